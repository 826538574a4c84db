//! The choice of an image that a record in format 1 holds.

use rivet_testkit::Condition;

use super::moto::{OLD_X86, X86};
use super::*;
use crate::fixtures;

#[tokio::test]
async fn a_pinned_image_stays_pinned() {
    let Scene { world, .. } = &Scene::start().await;
    world.rivet().kill();
    let fixture = fixtures::moved_to(&fixtures::read("launch-spec-pinned-image"), world.spot.now());
    let id = world.spot.seed(fixture["group"].clone());
    let fixture = fixtures::substituted(&fixture, text(&fixture["group"]["id"]), &id);
    let resource = fixtures::store(world, &fixture).await;

    world.start_rivet().await;
    world.assert_quiet().await;

    let stored = world.until_condition(&resource, Condition::is_true("UpToDate")).await;
    assert_eq!(selected(&stored)["images"][0]["imageId"], OLD_X86);
    assert_eq!(selected(&stored)["newerImages"][0]["imageId"], X86);
    support::assert_no_cloud_writes(world);

    // Without the pin, Rivet would keep any image that the terms match.
    world.spot.edit(&id, |group| group["imageId"] = X86.into());
    world
        .until("the pinned image is back", || world.spot.launch_spec(&id).unwrap()["imageId"] == OLD_X86)
        .await;
    world.assert_quiet().await;
}
