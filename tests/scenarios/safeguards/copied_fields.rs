//! Fields that a peer has copied into a spec. `tests/e2e/tenancy/backups.rs` has those that need real `managedFields`.

use rivet_testkit::{Vendor, World};
use serde_json::{Map, Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{assert_no_cloud_writes, id_of, importing, seed, with_parameters};

/// Says that the peer has written these fields.
async fn credit_to_peer(world: &World, resource: &Value, fields: &[&str]) {
    let fields: Map<_, _> = fields.iter().map(|name| (format!("f:{name}"), json!({}))).collect();
    let entry = json!({"manager": "provider", "operation": "Update", "fieldsV1": {"f:spec": {"f:forProvider": fields}}});
    world.patch(resource, json!({"metadata": {"managedFields": [entry]}})).await;
}

#[tokio::test(start_paused = true)]
async fn the_copies_that_an_earlier_release_owned_are_let_go() {
    let Fixture { world, resource } = Fixture::load("launch-spec-settled").await;
    credit_to_peer(&world, &resource, &["imageId", "resourceLimits"]).await;
    world.start_rivet().await;
    sleep(MINUTE).await;

    let removed = json!({"imageId": null, "resourceLimits": null, "labels": null});
    let id = establish(&world, &with_parameters(resource, removed)).await;

    let group = stored_group(&world, &id);
    assert!(
        group["imageId"].is_string() && group["resourceLimits"]["maxInstanceCount"].is_number(),
        "{group}"
    );
    assert!(group["labels"].is_null(), "{group}");
    assert_eq!(rolls(&world, &id), 0);
}

#[tokio::test(start_paused = true)]
async fn a_copy_that_is_stored_beside_a_declared_rival_gives_way() {
    let world = world_without_rivet().await;
    let id = seed(&world, Vendor::Spot, "web");
    world.spot.edit(&id, |group| {
        group.as_object_mut().unwrap().remove("imageId");
        group["images"] = json!([{"id": "ami-new"}]);
    });
    let group = with_parameters(rolling_group("web"), json!({"images": [{"imageId": "ami-new"}]}));
    let group = importing(group, &id);
    store_as_a_peer(&world, &group).await;
    credit_to_peer(&world, &group, &["imageId"]).await;

    world.start_rivet().await;

    assert_eq!(id_of(&until_converged(&world, &group).await), id);
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);
}
