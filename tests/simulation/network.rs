//! Carries one process's requests through the weather.

use std::future::pending;
use std::time::Duration;

use bytes::Bytes;
use futures::FutureExt;
use futures::future::BoxFuture;
use http::{Request, Response};
use rivet_clouds::spot::Spot;
use rivet_clouds::{Cloud, Cut};
use rivet_runtime::http::Transport;
use rivet_runtime::{Class, Error};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::api;
use crate::trap::{Blow, Moment};
use crate::weather::{Fate, Peer};
use crate::world::{Shared, World};

/// Longer than any of Rivet's deadlines.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Link {
    pub world: Shared,
    pub peer: Peer,
    pub death: CancellationToken,
}

type Deliver<T> = fn(&mut World, Peer, &Request<Bytes>, &Fate) -> Result<T, Cut>;

impl Link {
    pub fn kube_client(self) -> kube::Client {
        let serve = move |request: Request<kube::client::Body>| {
            let link = self.clone();
            async move {
                let (head, body) = request.into_parts();
                let request = Request::from_parts(head, body.collect_bytes().await.map_err(|_| Cut)?);
                let answer =
                    link.carry(request, |world, _, request, fate| world.ask_kube(request, fate.fault()));
                answer.await.map(|answer| -> Response<api::Body> { api::respond(answer, link.world.clone()) })
            }
        };
        kube::Client::new(tower::service_fn(serve), "default")
    }

    async fn carry<T: Send + 'static>(&self, request: Request<Bytes>, deliver: Deliver<T>) -> Result<T, Cut> {
        if self.death.is_cancelled() {
            return pending().await;
        }
        let action = request.headers().get("x-tc-action").and_then(|action| action.to_str().ok());
        let is_write = action.map_or(!request.method().is_safe(), |action| {
            !action.starts_with("Describe") && !action.starts_with("Get")
        });
        let title =
            action.map_or_else(|| format!("{} {}", request.method(), request.uri().path()), Into::into);
        let fate = {
            let world = &mut *self.world.lock();
            let mut fate = world.weather.fate(self.peer, is_write);
            let action = if self.peer == Peer::Spot { Spot::identify(&request).0 } else { title.clone() };
            if let Some(target) = world.weather.spring(&action, &mut fate) {
                world.journal.deed("trap", target, &title);
            }
            fate
        };

        self.strike(&fate, Moment::Before, &title).await;
        let (world, peer, subject, its_fate) = (self.world.clone(), self.peer, title.clone(), fate.clone());
        // A task of its own, because a request that has left arrives whatever becomes of its sender.
        let delivery = tokio::spawn(async move {
            sleep(its_fate.one_way).await;
            let world = &mut *world.lock();
            world.count_request(peer, is_write);
            if let Some(mishap) = &its_fate.mishap {
                world.withheld_identity |= subject == "GetCallerIdentity";
                world.upset(peer.name(), mishap.name, subject);
            }
            deliver(world, peer, &request, &its_fate)
        });
        self.strike(&fate, Moment::During, &title).await;
        let reply = delivery.await.expect("the world does not panic");
        self.strike(&fate, Moment::After, &title).await;
        let hangs = fate.mishap.as_ref().is_some_and(|mishap| mishap.hangs);
        sleep(if hangs { CONNECTION_TIMEOUT } else { fate.one_way }).await;
        reply
    }

    /// Deals the blow that is due at this moment, if any. Never returns from a crash.
    async fn strike(&self, fate: &Fate, moment: Moment, request: &str) {
        let Some(strike) = fate.strike.filter(|strike| strike.moment == moment) else { return };
        if self.death.is_cancelled() {
            return;
        }
        if strike.blow != Blow::Crash {
            self.world.lock().replace_all();
        }
        if strike.blow != Blow::Replace {
            let deed = match moment {
                Moment::Before => "crash before a request",
                Moment::During => "crash during a request",
                Moment::After => "crash after a request",
            };
            self.world.lock().upset("rivet", deed, request);
            self.world.lock().next_downtime = strike.downtime;
            self.death.cancel();
            pending::<()>().await;
        }
    }
}

impl Transport for Link {
    fn send(&self, request: Request<Bytes>) -> BoxFuture<'_, rivet_runtime::Result<Response<Bytes>>> {
        let reply = self.carry(request, World::ask_cloud);
        reply.map(|reply| reply.map_err(|cut| Error::new(Class::Unknown, cut.to_string()))).boxed()
    }
}
