//! Runs Rivet as the binary does, and starts it again whenever it dies.

use std::sync::Arc;

use rivet_runtime::Clock;
use rivet_testkit::Vendor;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::network::Link;
use crate::weather::{Peer, pick, seconds};
use crate::wiring::{self, wire};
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
    let wired = wire(link(Peer::Kube).kube_client(), clock, wiring::options(), |vendor| match vendor {
        Vendor::Spot => Arc::new(link(Peer::Spot)),
        Vendor::Tencent => Arc::new(link(Peer::Tencent)),
    });
    wiring::run(wired.managers, CancellationToken::new()).await;
}
