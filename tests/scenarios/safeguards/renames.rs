//! A renamed resource goes on where the old one left off.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::manifest::merged;
use rivet_testkit::{Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::helpers::{
    HOUR, MINUTE, assert_condition, establish, held, lift_faults, rolling_group, rolls, store_as_a_peer,
    until_converged, with_image, world, world_without_rivet,
};
use crate::support::{assert_no_cloud_writes, importing, seed};

async fn rename(world: &World, old: &Value, id: &str) -> Value {
    let new = importing(merged(old.clone(), json!({"metadata": {"name": "renamed"}})), id);
    world.apply(&new).await;
    world.delete(old).await;
    world.until_gone(old).await;
    new
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_is_owed_is_made_once() {
    let world = world().await;
    let group = rolling_group("pool");
    let id = establish(&world, &group).await;
    world.spot.inject(Fault::Throttle.on(route::CREATE_ROLL).until_lifted());
    let edited = with_image(&group, "ami-new");
    world.apply(&edited).await;
    sleep(MINUTE).await;

    let renamed = rename(&world, &edited, &id).await;
    assert_eq!(rolls(&world, &id), 0);
    lift_faults(&world);
    sleep(HOUR).await;

    until_converged(&world, &renamed).await;
    assert_eq!(rolls(&world, &id), 1);
}

#[tokio::test(start_paused = true)]
async fn a_change_that_a_takeover_holds_stays_held() {
    let world = world_without_rivet().await;
    let id = seed(&world, Vendor::Spot, "pool");
    let group = importing(with_image(&rolling_group("pool"), "ami-new"), &id);
    store_as_a_peer(&world, &group).await;
    world.start_rivet().await;
    world.until_condition(&group, held()).await;

    let renamed = rename(&world, &group, &id).await;
    sleep(HOUR).await;

    assert_condition(&world, &renamed, held()).await;
    assert_no_cloud_writes(&world);
}
