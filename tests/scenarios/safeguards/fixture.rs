//! A world in which an earlier release of Rivet has just stopped.

use std::time::Duration;

use rivet_clouds::spot::{self, RollEnd};
use rivet_clouds::tencent::{self, FlowEnd};
use rivet_testkit::World;
use rivet_testkit::manifest::{self, items, text};
use serde_json::Value;
use tokio::time::sleep;

use super::helpers::{MINUTE, SECOND, world_without_rivet};
use crate::fixtures;

/// How long the work that a fixture has running takes in all.
const RUNNING: Duration = Duration::from_mins(2);
/// How long reads trail a write that a fixture has lagging.
const LAG: Duration = Duration::from_secs(30);

pub struct Fixture {
    /// Rivet has not been started in it.
    pub world: World,
    /// The manifest of the stored resource.
    pub resource: Value,
}

impl Fixture {
    pub async fn load(name: &str) -> Self {
        let world = world_without_rivet().await;
        world.tencent.waive_required_software();
        let captured = fixtures::read(name);
        // Every fixture's life is shorter than this, so all of it is still to come.
        let mut fixture = fixtures::moved_to(&captured, world.spot.now() + MINUTE);

        for index in 0..items(&fixture["cloudWrites"]).len() {
            let write = fixture["cloudWrites"][index].clone();
            sleep_until(&world, &write["at"]).await;
            let id = replay(&world, &write);
            if let Some(original) = write["gave"].as_str() {
                fixture = fixtures::substituted(&fixture, original, text(&id));
            }
        }
        sleep_until(&world, &fixture["capturedAt"]).await;
        world.spot.set_timing(spot::Timing::default());
        world.tencent.set_timing(tencent::Timing::default());

        if let Some(namespace) = fixture["resource"]["metadata"]["namespace"].as_str() {
            world.apply(&manifest::namespace(namespace)).await;
        }
        let resource = fixtures::store(&world, &fixture).await;
        Self { world, resource }
    }
}

async fn sleep_until(world: &World, time: &Value) {
    let remaining = fixtures::time(time).duration_since(world.spot.now());
    sleep(remaining.try_into().unwrap_or_default()).await;
}

/// Has the cloud carry out the write again, and returns the id that this gives.
fn replay(world: &World, write: &Value) -> Value {
    let (action, path, work) = (text(&write["action"]), text(&write["path"]), text(&write["work"]));
    if path.starts_with("/ocean/") {
        match work {
            "running" => world.spot.set_timing(spot::Timing { roll: RUNNING, lag: SECOND }),
            "lagging" => {
                world.spot.set_readings(spot::Readings { lags_after_update: true, ..Default::default() });
                world.spot.set_timing(spot::Timing { roll: SECOND, lag: LAG });
            }
            "failed" => {
                world.spot.set_timing(spot::Timing { roll: Duration::ZERO, lag: SECOND });
                world.spot.end_next_roll(RollEnd::Failed);
            }
            _ => {}
        }
        return world.spot.replay(action, path, &write["body"])["id"].take();
    }
    match work {
        "running" => world.tencent.set_timing(tencent::Timing::all(RUNNING)),
        "lagging" => {
            world.tencent.set_readings(tencent::Readings { stale_cluster_tags: true, ..Default::default() });
            world.tencent.set_timing(tencent::Timing::all(LAG));
        }
        "failed" => world.tencent.end_next_flow(action, FlowEnd::Failed("disks ran out".into())),
        _ => {}
    }
    let reply = world.tencent.replay(action, &write["body"]);
    reply.get("TraceId").unwrap_or(&reply["InstanceId"]).clone()
}
