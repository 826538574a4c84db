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
use crate::support::{assert_no_cloud_writes, importing, seed, with_spec};

fn renamed(old: &Value, id: &str) -> Value {
    importing(merged(old.clone(), json!({"metadata": {"name": "renamed"}})), id)
}

async fn rename(world: &World, old: &Value, id: &str) -> Value {
    let new = renamed(old, id);
    world.apply(&new).await;
    world.delete(old).await;
    world.until_gone(old).await;
    new
}

#[tokio::test(start_paused = true)]
async fn a_roll_that_is_owed_is_made_once() {
    for (deletion_policy, observes_first) in [("Delete", false), ("Orphan", false), ("Delete", true)] {
        let world = world().await;
        let group = with_spec(rolling_group("pool"), json!({"deletionPolicy": deletion_policy}));
        let id = establish(&world, &group).await;
        world.spot.inject(Fault::Throttle.on(route::CREATE_ROLL).until_lifted());
        let edited = with_image(&group, "ami-new");
        world.apply(&edited).await;
        if observes_first {
            world.apply(&with_spec(renamed(&edited, &id), json!({"managementPolicies": ["Observe"]}))).await;
        }
        sleep(MINUTE).await;

        let renamed = rename(&world, &edited, &id).await;
        assert_eq!(rolls(&world, &id), 0);
        lift_faults(&world);
        sleep(HOUR).await;

        until_converged(&world, &renamed).await;
        assert_eq!(rolls(&world, &id), 1, "{deletion_policy} {observes_first}");
    }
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
