//! The record is kept in an annotation and in the status. The later one wins, and one that does not decode
//! stops the resource.

use rivet_clouds::Verdict;
use rivet_testkit::manifest::{merged, text};
use rivet_testkit::{ApiFault, Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::fixture::Fixture;
use super::helpers::*;
use crate::support::{
    annotation, assert_no_cloud_writes, cloud_names, drift, id_of, sample, with_parameters,
};

/// The text of the record, which must be the same in both places.
async fn mirrored(world: &World, resource: &Value) -> String {
    let stored = world.get(resource).await;
    assert_eq!(stored["status"]["record"], stored["metadata"]["annotations"][RECORD]);
    text(&stored["status"]["record"]).to_owned()
}

async fn revision(world: &World, resource: &Value) -> u64 {
    record(&world.get(resource).await)["rev"].as_u64().expect("a revision")
}

#[tokio::test(start_paused = true)]
async fn the_status_holds_the_same_record_as_the_annotation() {
    for vendor in Vendor::ALL {
        let world = world().await;
        for resource in in_both_scopes(&world, vendor).await {
            let id = establish(&world, &resource).await;

            assert!(mirrored(&world, &resource).await.contains(&id));
            assert_eq!(record(&world.get(&resource).await)["v"], 2);
        }
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_restore_brings_the_mirror_back() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "restored");
        let id = establish(&world, &resource).await;
        forget_calls(&world);

        restore(&world, &resource).await;
        until_converged(&world, &resource).await;

        assert!(mirrored(&world, &resource).await.contains(&id));
        assert_no_cloud_writes(&world);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_older_record_in_the_status_gives_way_to_the_annotation() {
    let world = world().await;
    let group = sample(Vendor::Spot, "web");
    let id = establish(&world, &group).await;
    let older = mirrored(&world, &group).await;
    let older_revision = revision(&world, &group).await;
    establish(&world, &with_parameters(group.clone(), json!({"rootVolumeSize": 30}))).await;
    assert!(revision(&world, &group).await > older_revision);

    world.rivet().kill();
    world.patch_status(&group, json!({"record": older})).await;
    world.apply(&group).await;
    world.start_rivet().await;
    until_converged(&world, &group).await;

    // Only the newer record knows that the field was Rivet's to clear.
    assert_eq!(stored_group(&world, &id)["rootVolumeSize"], Value::Null);
    assert_ne!(mirrored(&world, &group).await, older);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn the_annotation_wins_when_both_records_have_the_same_revision() {
    let world = world().await;
    let group = sample(Vendor::Spot, "web");
    let id = establish(&world, &group).await;
    let altered = mirrored(&world, &group).await.replace(&id, "ols-00000000");
    forget_calls(&world);

    world.patch_status(&group, json!({"record": altered})).await;
    request_pass(&world, &group).await;
    sleep(5 * MINUTE).await;

    assert!(mirrored(&world, &group).await.contains(&id));
    assert_eq!(id_of(&until_converged(&world, &group).await), id);
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}

async fn assert_stopped(world: &World, resource: &Value, damaged: &str) {
    sleep(30 * MINUTE).await;
    assert_condition(world, resource, Condition::is_false("Synced").message(RECORD)).await;
    assert_no_cloud_writes(world);
    assert_eq!(world.get(resource).await["metadata"]["annotations"][RECORD], damaged);
}

async fn stops_until_it_is_mended(damage: fn(Value) -> String) {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "damaged");
        let id = establish(&world, &resource).await;
        let stored = world.get(&resource).await;
        let names = cloud_names(&world);
        forget_calls(&world);

        let damaged = damage(record(&stored));
        world.patch(&resource, annotation(RECORD, &*damaged)).await;
        drift(&world, vendor, &id);
        assert_stopped(&world, &resource, &damaged).await;

        world.patch(&resource, annotation(RECORD, stored["metadata"]["annotations"][RECORD].clone())).await;
        until_converged(&world, &resource).await;
        assert_eq!(cloud_names(&world), names);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_record_that_is_not_json_stops_the_resource_until_it_is_mended() {
    stops_until_it_is_mended(|record| record.to_string().replace('"', "")).await;
}

#[tokio::test(start_paused = true)]
async fn a_record_of_a_later_release_stops_the_resource_until_it_is_mended() {
    stops_until_it_is_mended(|record| merged(record, json!({"v": 99})).to_string()).await;
}

#[tokio::test(start_paused = true)]
async fn a_memory_that_does_not_decode_stops_the_resource_until_it_is_mended() {
    stops_until_it_is_mended(|record| merged(record, json!({"memory": "damaged"})).to_string()).await;
}

#[tokio::test(start_paused = true)]
async fn a_damaged_memory_of_an_accepted_scale_out_is_not_dropped() {
    let Fixture { world, resource } = &Fixture::load("scale-out-running").await;
    let damage = json!({"memory": {"scaling": {"at": "yesterday"}}});
    let damaged = merged(record(&world.get(resource).await), damage).to_string();

    world.patch(resource, annotation(RECORD, &*damaged)).await;
    world.start_rivet().await;

    assert_stopped(world, resource, &damaged).await;
}

#[tokio::test(start_paused = true)]
async fn a_damaged_memory_of_an_owed_roll_is_not_dropped() {
    let Fixture { world, resource } = &Fixture::load("roll-owed-after-update").await;
    let damage = json!({"memory": {"owed": {"token": 7}}});
    let damaged = merged(record(&world.get(resource).await), damage).to_string();

    world.patch(resource, annotation(RECORD, &*damaged)).await;
    world.start_rivet().await;

    assert_stopped(world, resource, &damaged).await;
}

#[tokio::test(start_paused = true)]
async fn a_pause_between_the_intent_and_its_mirror_stops_the_create() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let (release, released) = tokio::sync::watch::channel(false);
        world.proxy.on_write(move |_, request| {
            let mut released = released.clone();
            async move {
                if request.path.ends_with("/paused/status") {
                    released.wait_for(|is_released| *is_released).await.unwrap();
                }
                Verdict::Proceed
            }
        });
        let resource = world.apply(&sample(vendor, "paused")).await;
        let has_intent = |found: &Value| found["metadata"]["annotations"][RECORD].is_string();
        world.until_object(&resource, "has an intent", has_intent).await;

        world.patch(&resource, annotation("crossplane.io/paused", "true")).await;
        release.send_replace(true);
        sleep(5 * MINUTE).await;
        assert_no_cloud_writes(&world);

        world.patch(&resource, annotation("crossplane.io/paused", "false")).await;
        until_converged(&world, &resource).await;
        assert_eq!(objects_created(&world), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_status_that_is_too_large_to_store_blocks_neither_a_roll_nor_the_deletion() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    world.proxy.fail(ApiFault::Refuse(413), |request| {
        request.path.ends_with("/status") && String::from_utf8_lossy(&request.body).contains("ami-huge")
    });

    world.apply(&with_image(&group, "ami-huge")).await;
    world.until("the group is rolled", || rolls(&world, &id) == 1).await;
    world.delete(&group).await;
    world.until_gone(&group).await;

    assert_eq!(world.spot.launch_spec(&id), None);
}

#[tokio::test(start_paused = true)]
async fn a_read_only_rivet_settles_a_peers_old_create_although_it_saves_no_record() {
    let world = world_without_rivet().await;
    let pending = annotation("crossplane.io/external-create-pending", "2026-03-01T10:00:00Z");
    let group = world.apply(&merged(sample(Vendor::Spot, "web"), pending)).await;

    world.spawn_rivet(&["--read-only"]);

    world.until_condition(&group, Condition::is_false("UpToDate").message("would create")).await;
    assert_no_cloud_writes(&world);
}
