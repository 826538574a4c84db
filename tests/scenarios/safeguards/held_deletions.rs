//! A deletion that is more than a day old when Rivet takes the resource over waits for a person.

use std::time::Duration;

use rivet_testkit::{Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{annotation, assert_no_cloud_writes, cloud_names, importing, sample, seed};

const OVER_A_DAY: Duration = Duration::from_hours(25);

/// Runs the test on resources of both clouds and both origins that were deleted `age` before Rivet started.
async fn each_deletion(age: Duration, test: impl AsyncFn(&World, &Value)) {
    let run = async |world: World, resource: Value| {
        world.delete(&resource).await;
        sleep(age).await;
        world.start_rivet().await;
        test(&world, &resource).await;
        world.assert_quiet().await;
    };
    for vendor in Vendor::ALL {
        let world = world_without_rivet().await;
        let resource = importing(sample(vendor, "stranded"), &seed(&world, vendor, "stranded"));
        store_as_a_peer(&world, &resource).await;
        run(world, resource).await;
    }
    for name in ["launch-spec-settled", "cluster-settled"] {
        let Fixture { world, resource } = Fixture::load(name).await;
        run(world, resource).await;
    }
}

async fn assert_held(world: &World, resource: &Value) {
    sleep(15 * MINUTE).await;
    assert_no_cloud_writes(world);
    assert_condition(world, resource, held()).await;
}

#[tokio::test(start_paused = true)]
async fn an_old_deletion_is_held_until_apply_now() {
    each_deletion(OVER_A_DAY, async |world, resource| {
        assert_held(world, resource).await;
        world.assert_quiet().await;
        world.restart_rivet().await;
        assert_held(world, resource).await;

        world.patch(resource, annotation(APPLY_NOW, "1")).await;
        world.until_gone(resource).await;

        assert!(cloud_names(world).is_empty());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn orphaning_lets_a_held_deletion_go_and_keeps_the_object() {
    each_deletion(OVER_A_DAY, async |world, resource| {
        assert_held(world, resource).await;

        world.patch(resource, json!({"spec": {"deletionPolicy": "Orphan"}})).await;
        world.until_gone(resource).await;

        assert_no_cloud_writes(world);
        assert_eq!(cloud_names(world).len(), 1);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_deletion_of_less_than_a_day_goes_on() {
    each_deletion(23 * HOUR, async |world, resource| {
        world.until_gone(resource).await;

        assert!(cloud_names(world).is_empty());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn an_old_deletion_of_a_resource_that_was_already_ours_goes_on() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "ours");
        establish(&world, &resource).await;
        world.rivet().kill();
        world.delete(&resource).await;
        sleep(OVER_A_DAY).await;

        world.start_rivet().await;
        world.until_gone(&resource).await;

        assert!(cloud_names(&world).is_empty());
        world.assert_quiet().await;
    }
}
