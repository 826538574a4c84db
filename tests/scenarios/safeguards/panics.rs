//! A bug that one resource triggers is reported on that resource, and costs no worker.

use std::sync::Arc;

use bytes::Bytes;
use futures::future::BoxFuture;
use futures::{FutureExt, TryFutureExt};
use http::{Request, Response};
use rivet_runtime::http::Transport;
use rivet_runtime::{Class, Clock, Error};
use rivet_testkit::{CloudLink, Condition, Started, Surroundings, Vendor, World};
use serde_json::json;
use tokio::time::sleep;

use super::helpers::{MINUTE, assert_condition, establish, until_converged};
use crate::support::{launch_spec, with_parameters};
use crate::wiring::{self, Wired, wire};

const TRIGGER: &str = "triggers-a-bug";

/// Panics inside the pass that sends [`TRIGGER`].
struct BuggyLink(CloudLink);

impl Transport for BuggyLink {
    fn send(&self, request: Request<Bytes>) -> BoxFuture<'_, rivet_runtime::Result<Response<Bytes>>> {
        assert!(!String::from_utf8_lossy(request.body()).contains(TRIGGER), "the bug that this test plays");
        self.0.send(request).map_err(|cut| Error::new(Class::Transient, cut.to_string())).boxed()
    }
}

fn start_buggy_rivet(around: Surroundings) -> Started {
    let clock = Clock::simulated(around.now, around.number as u64);
    let Wired { managers, readiness, metrics } =
        wire(around.kubernetes, clock, wiring::options(), |vendor| match vendor {
            Vendor::Spot => Arc::new(BuggyLink(around.spot.clone())),
            Vendor::Tencent => Arc::new(BuggyLink(around.tencent.clone())),
        });
    Started {
        run: wiring::run(managers, around.stop).boxed(),
        is_ready: Box::new(move || readiness.is_ready()),
        metrics: Box::new(move || metrics.render()),
    }
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_pass_sets_a_condition_and_frees_its_worker() {
    let world = World::in_virtual_time(start_buggy_rivet).poll(MINUTE).start().await;
    let group = launch_spec("web");
    establish(&world, &group).await;

    world.apply(&with_parameters(group.clone(), json!({"name": TRIGGER}))).await;
    sleep(5 * MINUTE).await;
    assert_condition(&world, &group, Condition::is_false("Synced")).await;

    world.apply(&group).await;
    until_converged(&world, &group).await;
    world.assert_quiet().await;
    let metrics = world.rivet().metrics().await;
    let gauges: Vec<_> =
        metrics.lines().filter(|line| line.starts_with("controller_runtime_active_workers")).collect();
    assert!(!gauges.is_empty() && gauges.iter().all(|gauge| gauge.ends_with(" 0")), "{gauges:?}");
}
