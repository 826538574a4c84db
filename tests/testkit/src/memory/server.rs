//! A [`Store`] behind a Kubernetes client, with a garbage collector.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use bytes::Bytes;
use futures::StreamExt;
use http::{Request, Response};
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::{Answer, Store, route, watch_line};
use crate::{NAMESPACE, manifest};

/// Each way. Without it nothing could happen between a request and its reply.
const LATENCY: Duration = Duration::from_millis(2);
/// The real garbage collector also acts a moment after the fact.
const COLLECTION_DELAY: Duration = Duration::from_millis(100);
/// What kube's client asks for.
const WATCH_LIFETIME: Duration = Duration::from_secs(290);

#[derive(Clone)]
pub(crate) struct MemoryServer {
    store: Arc<Mutex<Store>>,
    written: Arc<Notify>,
}

impl MemoryServer {
    /// Starts with the namespaces that a control plane has.
    pub fn start(now: Timestamp) -> Self {
        let mut store = Store::checking(now);
        for namespace in ["default", NAMESPACE] {
            store.create(manifest::namespace(namespace)).expect("the store is empty");
        }
        let server = Self { store: Arc::new(Mutex::new(store)), written: Arc::default() };
        tokio::spawn(server.clone().collect_garbage());
        server
    }

    pub fn client(&self) -> kube::Client {
        let server = self.clone();
        let serve = move |request: Request<kube::client::Body>| {
            let server = server.clone();
            async move {
                let (head, body) = request.into_parts();
                let request = Request::from_parts(head, body.collect_bytes().await?);
                sleep(LATENCY).await;
                let response = server.respond(&request);
                sleep(LATENCY).await;
                Ok::<_, kube::Error>(response)
            }
        };
        kube::Client::new(tower::service_fn(serve), "default")
    }

    fn respond(&self, request: &Request<Bytes>) -> Response<Body> {
        if !request.method().is_safe() {
            self.written.notify_one();
        }
        let (status, body) = match route(&mut self.store.lock(), request, usize::MAX) {
            Ok(Answer::Whole(object)) => (200, object.to_string().into()),
            Ok(Answer::Watch { changes, metadata_only }) => {
                let lines = changes.map(move |change| watch_line(change.verb, &change.object, metadata_only));
                (200, Body::from_stream(lines.take_until(sleep(WATCH_LIFETIME)).map(Ok::<_, Infallible>)))
            }
            Err(refusal) => (refusal.code, refusal.status().to_string().into()),
        };
        Response::builder().status(status).body(body).expect("a valid status")
    }

    async fn collect_garbage(self) {
        loop {
            self.written.notified().await;
            sleep(COLLECTION_DELAY).await;
            let mut store = self.store.lock();
            let version = store.version();
            store.collect_garbage();
            // What has just gone may have owned something.
            if store.version() != version {
                self.written.notify_one();
            }
        }
    }
}
