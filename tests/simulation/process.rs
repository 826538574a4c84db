//! Runs Rivet as the binary does, and starts it again whenever it dies.

use std::sync::Arc;
use std::time::Duration;

use rivet_apis::{Scope, spot, tencentcloud};
use rivet_runtime::http::Http;
use rivet_runtime::{Clock, Environment, Manager, Metrics, Options};
use rivet_spot::LaunchSpecs;
use rivet_tencentcloud::EmrClusters;
use rivet_testkit::NAMESPACE;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::network::Link;
use crate::weather::{Peer, pick, seconds};
use crate::world::Shared;

pub async fn supervise(world: Shared) {
    loop {
        let death = CancellationToken::new();
        let clock = {
            let world = &mut *world.lock();
            world.death = death.clone();
            world.journal.note("rivet", "starts");
            Clock::simulated(world.spot.now(), world.weather.dice.u64(..))
        };
        let link = |peer| Link { world: world.clone(), peer, death: death.clone() };
        tokio::select! { biased; () = death.cancelled() => {}, () = rivet(clock, link) => {} }
        let downtime = {
            let world = &mut *world.lock();
            // The longest outlasts a client token, and a whole flow.
            let longest =
                if world.is_calm { 2 } else { pick(&mut world.weather.dice, &[2, 2, 30, 30, 1200]) };
            world.next_downtime.take().unwrap_or_else(|| seconds(&mut world.weather.dice, 0..longest))
        };
        sleep(downtime).await;
    }
}

async fn rivet(clock: Clock, link: impl Fn(Peer) -> Link) {
    let metrics = Arc::new(Metrics::default());
    let http =
        |peer| Http { transport: Arc::new(link(peer)), clock: clock.clone(), metrics: metrics.clone() };
    let options = Options {
        poll: Duration::from_mins(1),
        sync: Duration::from_hours(1),
        max_reconcile_rate: 10,
        management_policies: true,
        read_only: false,
        scopes: Scope::ALL.to_vec(),
        selector: None,
        namespace: NAMESPACE.to_owned(),
        election: None,
    };
    let environment =
        Environment::new(link(Peer::Kube).kube_client(), clock.clone(), options, metrics.clone());
    let endpoint = || "http://127.0.0.1/".parse().ok();
    let spot = Manager::new(&spot::PROVIDER, environment.clone())
        .manage(LaunchSpecs::new(http(Peer::Spot), endpoint()));
    let tencent = Manager::new(&tencentcloud::PROVIDER, environment)
        .manage(EmrClusters::new(http(Peer::Tencent), endpoint()));
    // Dropping the set ends both at once.
    let providers = [spot, tencent].map(|manager| manager.run(CancellationToken::new()));
    tokio::task::JoinSet::from_iter(providers).join_all().await;
}
