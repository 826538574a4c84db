//! `kubectl replace` drops the annotations and the finalizer. Rivet gets them back from the status.

use rivet_clouds::spot::{self, OCEAN, RollEnd, route};
use rivet_clouds::tencent::{self, FlowEnd};
use rivet_clouds::{Fault, Moment, Omission};
use rivet_testkit::manifest::external_name;
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::helpers::*;
use crate::support::{
    FINALIZER, assert_no_cloud_writes, cloud_names, has_finalizer, id_of, importing, sample, seed,
    with_parameters,
};

/// New objects are missing from reads for a minute.
fn delay_new_objects(world: &World) {
    world.spot.set_readings(spot::Readings { lags_after_create: true, ..Default::default() });
    world.spot.set_timing(spot::Timing { lag: MINUTE, ..Default::default() });
    world.tencent.set_readings(tencent::Readings { lags_after_create: true, ..Default::default() });
    world.tencent.set_timing(tencent::Timing { lag: MINUTE, ..Default::default() });
}

async fn assert_ends_with_one_object_each(world: &World, resources: &[Value]) {
    sleep(30 * MINUTE).await;
    assert_eq!(objects_created(world), resources.len());
    for resource in resources {
        let stored = until_converged(world, resource).await;
        assert!(cloud_names(world).contains_key(&id_of(&stored)));
        assert!(has_finalizer(&stored, FINALIZER));
    }
    world.assert_quiet().await;
}

async fn replace_just_after_the_create(vendor: Vendor) {
    let world = world().await;
    delay_new_objects(&world);
    let resources = in_both_scopes(&world, vendor).await;

    for resource in &resources {
        world.apply(resource).await;
        within(MINUTE, "it has an id", async || external_name(&world.get(resource).await).is_some()).await;
        replace(&world, resource).await;
    }

    assert_ends_with_one_object_each(&world, &resources).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_just_after_a_create_while_reads_lag_makes_no_second_cluster() {
    replace_just_after_the_create(Vendor::Tencent).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_just_after_a_create_while_reads_lag_makes_no_second_group() {
    replace_just_after_the_create(Vendor::Spot).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_while_the_reply_to_a_create_is_on_its_way_makes_no_second_object() {
    for vendor in Vendor::ALL {
        let world = world().await;
        delay_new_objects(&world);
        world.spot.set_latency(SECOND);
        world.tencent.set_latency(SECOND);
        let resource = sample(vendor, "new");

        world.apply(&resource).await;
        within(MINUTE, "the cloud makes the object", async || objects_created(&world) == 1).await;
        replace(&world, &resource).await;

        assert_ends_with_one_object_each(&world, &[resource]).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_replace_after_a_crash_during_a_create_makes_no_second_object() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "new");
        crash_at(&world, Moment::After, create_action(vendor), &resource).await;

        replace(&world, &resource).await;
        world.start_rivet().await;

        assert_ends_with_one_object_each(&world, &[resource]).await;
    }
}

/// Gives the group a new image while someone else's roll holds the Ocean cluster. Returns the edited manifest.
async fn queue_a_roll(world: &World, group: &Value) -> Value {
    world.spot.set_timing(spot::Timing { roll: HOUR, ..Default::default() });
    world.spot.start_roll(OCEAN, json!({"instanceIds": ["i-theirs"]}));
    world.spot.set_timing(spot::Timing::default());
    let edited = with_image(group, "ami-67890");
    world.apply(&edited).await;
    world.until_condition(group, Condition::is_false("UpToDate").message("waits for scr-")).await;
    edited
}

async fn assert_rolls_once_in_its_turn(world: &World, group: &Value, id: &str) {
    sleep(2 * MINUTE).await;
    assert_condition(world, group, Condition::is_false("UpToDate").message("roll")).await;
    world.spot.end_roll(OCEAN, RollEnd::Completed);
    until_converged(world, group).await;
    assert_eq!(rolls(world, id), 1);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_while_a_roll_waits_its_turn_still_gives_one_roll() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    let edited = queue_a_roll(&world, &group).await;

    replace(&world, &edited).await;

    assert_rolls_once_in_its_turn(&world, &group, &id).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_from_an_export_with_an_older_record_does_not_forget_a_roll() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    let export = world.get(&group).await;
    queue_a_roll(&world, &group).await;

    replace(&world, &with_image(&export, "ami-67890")).await;

    assert_rolls_once_in_its_turn(&world, &group, &id).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_from_an_export_that_still_owes_a_roll_does_not_repeat_it() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    queue_a_roll(&world, &group).await;
    let export = world.get(&group).await;
    assert_rolls_once_in_its_turn(&world, &group, &id).await;
    let revision = record(&world.get(&group).await)["rev"].as_u64().expect("a revision");
    forget_calls(&world);

    replace(&world, &export).await;
    sleep(10 * MINUTE).await;

    assert_no_cloud_writes(&world);
    assert!(record(&world.get(&group).await)["rev"].as_u64() >= Some(revision));
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_after_a_crash_between_an_update_and_its_roll_still_gives_one_roll() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    let edited = with_image(&group, "ami-67890");
    crash_at(&world, Moment::After, route::UPDATE, &edited).await;

    replace(&world, &edited).await;
    world.start_rivet().await;
    sleep(10 * MINUTE).await;

    assert_eq!(rolls(&world, &id), 1);
    until_converged(&world, &group).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_during_a_scale_out_does_not_buy_the_nodes_twice() {
    let world = world().await;
    let id = establish(&world, &sized_cluster("etl", 2, 0)).await;
    let edited = sized_cluster("etl", 4, 0);
    world.tencent.set_timing(tencent::Timing { scale: 2 * MINUTE, ..Default::default() });
    world.apply(&edited).await;
    sleep(MINUTE).await;

    // The new nodes are missing from the list for some minutes after the flow has ended.
    world.tencent.inject(Fault::Omit(Omission::ItemsAndTheirCount(2)).on(LIST_NODES).until_lifted());
    world.tencent.set_readings(tencent::Readings { stale_node_sizes: true, ..Default::default() });
    replace(&world, &edited).await;
    sleep(5 * MINUTE).await;
    lift_faults(&world);
    sleep(15 * MINUTE).await;

    assert_eq!(node_counts(&world, &id), [4, 0]);
    until_converged(&world, &edited).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_does_not_end_the_pause_after_a_failed_scale_out() {
    let world = world().await;
    world.tencent.set_readings(tencent::Readings { failed_scale_out_clears: true, ..Default::default() });
    establish(&world, &sized_cluster("etl", 2, 0)).await;
    let edited = sized_cluster("etl", 4, 0);
    world.tencent.end_next_flow(SCALE_OUT, FlowEnd::Failed("disks ran out".into()));
    world.apply(&edited).await;
    sleep(MINUTE).await;

    replace(&world, &edited).await;
    sleep(3 * MINUTE).await;
    assert_eq!(world.tencent.calls_to(SCALE_OUT).len(), 1);
    assert_condition(&world, &edited, Condition::is_false("Synced").message("disks ran out")).await;

    sleep(5 * MINUTE).await;
    until_converged(&world, &edited).await;
    world.assert_quiet().await;
}

async fn replace_and_delete_while_the_cloud_is_down(vendor: Vendor, outage: Fault) {
    let world = world().await;
    let resources = in_both_scopes(&world, vendor).await;
    let mut ids = Vec::new();
    for resource in &resources {
        ids.push(establish(&world, resource).await);
    }
    inject(&world, vendor, outage.on_any().until_lifted());

    for (resource, id) in resources.iter().zip(&ids) {
        replace(&world, resource).await;
        let is_whole = async || {
            let stored = world.get(resource).await;
            has_finalizer(&stored, FINALIZER) && external_name(&stored) == Some(id)
        };
        within(5 * SECOND, "the finalizer and the external name return", is_whole).await;
        assert_eq!(record(&world.get(resource).await)["id"], *id);
        world.delete(resource).await;
    }
    sleep(5 * MINUTE).await;
    lift_faults(&world);

    for resource in &resources {
        world.until_gone(resource).await;
    }
    assert!(cloud_names(&world).is_empty());
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_and_a_delete_while_spot_is_down_leak_no_group() {
    replace_and_delete_while_the_cloud_is_down(Vendor::Spot, Fault::ErrorBefore(503)).await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_and_a_delete_while_emr_is_down_leak_no_cluster() {
    replace_and_delete_while_the_cloud_is_down(Vendor::Tencent, Fault::ErrorBefore(503)).await;
}

#[tokio::test(start_paused = true)]
async fn the_finalizer_returns_after_a_replace_although_the_credentials_are_missing() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "settled");
        let id = establish(&world, &resource).await;
        world.delete(&vendor.credentials_secret()).await;
        sleep(2 * MINUTE).await;

        replace(&world, &resource).await;
        sleep(5 * SECOND).await;

        let stored = world.get(&resource).await;
        assert!(has_finalizer(&stored, FINALIZER));
        assert_eq!(id_of(&stored), id);
        world.apply(&vendor.credentials_secret()).await;
        until_converged(&world, &resource).await;
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_field_that_a_replace_leaves_out_is_cleared() {
    let world = world().await;
    let group = sample(Vendor::Spot, "web");
    let cluster = sample(Vendor::Tencent, "etl");
    let group_id = establish(&world, &with_parameters(group.clone(), json!({"rootVolumeSize": 30}))).await;
    let cluster_id =
        establish(&world, &with_parameters(cluster.clone(), json!({"tags": {"stage": "dev"}}))).await;

    for resource in [&group, &cluster] {
        replace(&world, resource).await;
        until_converged(&world, resource).await;
    }

    assert_eq!(stored_group(&world, &group_id)["rootVolumeSize"], Value::Null);
    assert!(!world.tencent.tags(&cluster_id).contains_key("stage"));
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_replace_that_gives_another_external_name_is_obeyed() {
    let world = world().await;
    let group = sample(Vendor::Spot, "web");
    establish(&world, &group).await;
    let other = seed(&world, Vendor::Spot, "web");
    forget_calls(&world);

    replace(&world, &importing(group.clone(), &other)).await;
    sleep(2 * MINUTE).await;

    let stored = until_converged(&world, &group).await;
    assert_eq!(id_of(&stored), other);
    assert_eq!(stored["status"]["atProvider"]["id"], other);
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}
