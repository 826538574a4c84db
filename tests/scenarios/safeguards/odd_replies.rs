//! A reply that is incomplete, contradicts itself or is wrong once changes nothing.

use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_clouds::{Fault, Moment, Omission};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::helpers::*;
use crate::support::{apply_all, assert_no_cloud_writes, cloud_names, id_of, sample, with_parameters};

const NO_LIST: Fault = Fault::Omit(Omission::ListAndCount);
/// No items, under a count that says that there are some.
const LOST_ITEMS: Fault = Fault::Omit(Omission::Items(usize::MAX));

/// Ten groups or five clusters, of both scopes, as they are stored once they have settled.
async fn establish_fleet(world: &World, vendor: Vendor) -> Vec<Value> {
    let size = match vendor {
        Vendor::Spot => 10,
        Vendor::Tencent => 5,
    };
    let mut fleet = Vec::from(in_both_scopes(world, vendor).await);
    fleet.extend((fleet.len()..size).map(|number| sample(vendor, &format!("member-{number}"))));
    apply_all(world, &fleet).await;
    sleep(5 * MINUTE).await;
    for resource in &mut fleet {
        *resource = until_converged(world, resource).await;
    }
    forget_calls(world);
    fleet
}

async fn assert_fleet_is_unharmed(world: &World, fleet: &[Value]) {
    sleep(5 * MINUTE).await;
    assert_faults_were_met(world);
    assert_no_cloud_writes(world);
    for resource in fleet {
        assert_eq!(id_of(&until_converged(world, resource).await), id_of(resource));
    }
    world.assert_quiet().await;
}

async fn survives_four_seconds_of(vendor: Vendor, fault: Fault) {
    let world = world().await;
    let fleet = establish_fleet(&world, vendor).await;

    spoil_reads(&world, vendor, &fault);
    for resource in &fleet {
        request_pass(&world, resource).await;
    }
    sleep(4 * SECOND).await;
    lift_faults(&world);

    assert_fleet_is_unharmed(&world, &fleet).await;
}

async fn reports_an_error_during(vendor: Vendor, fault: Fault) {
    let world = world().await;
    let fleet = establish_fleet(&world, vendor).await;

    spoil_reads(&world, vendor, &fault);
    for resource in &fleet {
        request_pass(&world, resource).await;
    }
    sleep(20 * MINUTE).await;
    assert_no_cloud_writes(&world);
    for resource in &fleet {
        assert_condition(&world, resource, Condition::is_false("Synced")).await;
    }
    lift_faults(&world);

    assert_fleet_is_unharmed(&world, &fleet).await;
}

/// The resource is deleted while reads are spoilt for `seconds`.
async fn deletes_the_object_despite(vendor: Vendor, fault: Fault, seconds: u32) {
    let world = world().await;
    let resource = sample(vendor, "doomed");
    establish(&world, &resource).await;

    spoil_reads(&world, vendor, &fault);
    world.delete(&resource).await;
    sleep(seconds * SECOND).await;
    lift_faults(&world);
    world.until_gone(&resource).await;

    assert!(cloud_names(&world).is_empty(), "the resource went, and its object stayed");
    world.assert_quiet().await;
}

async fn finds_a_lost_create_despite(vendor: Vendor, fault: Fault) {
    let world = world().await;
    let resource = sample(vendor, "lost");
    crash_at(&world, Moment::After, create_action(vendor), &resource).await;
    // The client token expires meanwhile, so only a search can find the object.
    sleep(10 * MINUTE).await;

    spoil_reads(&world, vendor, &fault);
    world.start_rivet().await;
    sleep(30 * MINUTE).await;
    assert_eq!(objects_created(&world), 1);
    lift_faults(&world);

    until_converged(&world, &resource).await;
    assert_eq!(objects_created(&world), 1);
    world.assert_quiet().await;
}

/// Makes a test for each cloud.
macro_rules! in_each_cloud {
    ($($name:ident: $scenario:ident($($argument:expr),+);)+) => {$(
        mod $name {
            use super::*;

            #[tokio::test(start_paused = true)]
            async fn spot() {
                $scenario(Vendor::Spot, $($argument),+).await;
            }

            #[tokio::test(start_paused = true)]
            async fn emr() {
                $scenario(Vendor::Tencent, $($argument),+).await;
            }
        }
    )+};
}

in_each_cloud! {
    four_seconds_of_replies_with_no_list_create_nothing: survives_four_seconds_of(NO_LIST);
    four_seconds_of_empty_lists_create_nothing: survives_four_seconds_of(Fault::EmptyList);
    replies_with_no_list_are_an_error_however_long_they_last: reports_an_error_during(NO_LIST);
    lists_shorter_than_their_count_are_an_error_however_long_they_last: reports_an_error_during(LOST_ITEMS);
    replies_with_no_list_do_not_end_a_deletion: deletes_the_object_despite(NO_LIST, 600);
    four_seconds_of_empty_lists_do_not_end_a_deletion: deletes_the_object_despite(Fault::EmptyList, 4);
    replies_with_no_list_do_not_prove_that_a_create_made_nothing: finds_a_lost_create_despite(NO_LIST);
    short_lists_do_not_prove_that_a_create_made_nothing: finds_a_lost_create_despite(LOST_ITEMS);
}

#[tokio::test(start_paused = true)]
async fn an_incomplete_list_of_rolls_does_not_prove_that_a_lost_roll_never_started() {
    for fault in [NO_LIST, LOST_ITEMS] {
        let world = world().await;
        let group = rolling_group("web");
        let id = establish(&world, &group).await;
        crash_at(&world, Moment::After, route::CREATE_ROLL, &with_image(&group, "ami-67890")).await;

        world.spot.inject(fault.clone().on(route::LIST_ROLLS).until_lifted());
        world.start_rivet().await;
        sleep(10 * MINUTE).await;
        lift_faults(&world);
        until_converged(&world, &group).await;

        assert_eq!(rolls(&world, &id), 1, "after {fault:?}");
        world.assert_quiet().await;
    }
}

/// Spoils the next `action`, has Rivet read, and shows that it writes nothing to the cloud.
async fn assert_ignores_one(
    world: &World,
    vendor: Vendor,
    resource: &Value,
    action: &str,
    omission: Omission,
) {
    forget_calls(world);
    inject(world, vendor, Fault::Omit(omission).on(action));
    request_pass(world, resource).await;
    sleep(15 * MINUTE).await;

    assert_faults_were_met(world);
    assert_no_cloud_writes(world);
    until_converged(world, resource).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn one_node_list_that_lacks_two_nodes_buys_none() {
    let world = world().await;
    let cluster = sized_cluster("etl", 4, 0);
    establish(&world, &cluster).await;

    assert_ignores_one(&world, Vendor::Tencent, &cluster, LIST_NODES, Omission::ItemsAndTheirCount(2)).await;
}

#[tokio::test(start_paused = true)]
async fn one_node_list_that_lacks_the_roles_buys_no_node() {
    let world = world().await;
    let cluster = sized_cluster("etl", 4, 0);
    establish(&world, &cluster).await;

    assert_ignores_one(&world, Vendor::Tencent, &cluster, LIST_NODES, Omission::Member("Flag")).await;
}

/// Without `AutoFlag`, the autoscaler's nodes look like a surplus.
#[tokio::test(start_paused = true)]
async fn one_node_list_that_does_not_mark_the_autoscalers_nodes_removes_none() {
    let world = world().await;
    let id = establish(&world, &sized_cluster("etl", 2, 2)).await;
    let cluster = expendable(&world, sized_cluster("etl", 2, 2), &id, Role::Task);
    world.tencent.add_autoscaler_nodes(&id, 2);
    establish(&world, &cluster).await;

    assert_ignores_one(&world, Vendor::Tencent, &cluster, LIST_NODES, Omission::Member("AutoFlag")).await;
}

#[tokio::test(start_paused = true)]
async fn replies_that_keep_lacking_a_member_that_decides_a_purchase_are_errors() {
    for (action, member) in [("DescribeInstances", "ChargeType"), (LIST_NODES, "AutoFlag")] {
        let world = world().await;
        establish(&world, &sized_cluster("etl", 2, 0)).await;
        forget_calls(&world);

        world.tencent.inject(Fault::Omit(Omission::Member(member)).on(action).until_lifted());
        let larger = world.apply(&sized_cluster("etl", 3, 0)).await;
        sleep(10 * MINUTE).await;

        assert_condition(&world, &larger, Condition::is_false("Synced").message("lacks a required member"))
            .await;
        assert_no_cloud_writes(&world);
    }
}

#[tokio::test(start_paused = true)]
async fn an_update_whose_reply_has_no_group_still_owes_its_roll() {
    let readings = rivet_clouds::spot::Readings { lags_after_update: true, ..Default::default() };
    let world = crate::support::world_with(|world| world.poll(MINUTE).spot_readings(readings)).await;
    let group = rolling_group("web");
    let id = establish(&world, &with_parameters(group.clone(), json!({"userData": "#!/bin/sh"}))).await;

    world.spot.inject(Fault::Omit(Omission::ItemsAndTheirCount(1)).on(route::UPDATE));
    world.apply(&group).await;
    sleep(10 * MINUTE).await;

    assert_faults_were_met(&world);
    until_converged(&world, &group).await;
    assert_eq!(rolls(&world, &id), 1);
}

#[tokio::test(start_paused = true)]
async fn one_read_that_lacks_a_setting_of_the_nodes_rolls_nothing() {
    for member in ["imageId", "securityGroupIds"] {
        let world = world().await;
        let group = rolling_group("web");
        establish(&world, &group).await;

        assert_ignores_one(&world, Vendor::Spot, &group, route::GET, Omission::Member(member)).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_harmless_edit_that_meets_a_read_with_no_image_rolls_nothing() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;

    world.spot.inject(Fault::Omit(Omission::Member("imageId")).on(route::GET));
    world.patch(&group, json!({"spec": {"forProvider": {"name": "renamed"}}})).await;
    sleep(5 * MINUTE).await;

    assert_faults_were_met(&world);
    assert_eq!(stored_group(&world, &id)["name"], "renamed");
    assert_eq!(rolls(&world, &id), 0);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn an_edit_that_meets_a_short_node_list_buys_only_what_it_asks_for() {
    let world = world().await;
    let id = establish(&world, &sized_cluster("etl", 4, 0)).await;

    world.tencent.inject(Fault::Omit(Omission::ItemsAndTheirCount(2)).on(LIST_NODES));
    world.apply(&sized_cluster("etl", 5, 0)).await;
    sleep(15 * MINUTE).await;

    assert_faults_were_met(&world);
    assert_eq!(node_counts(&world, &id), [5, 0]);
    world.assert_quiet().await;
}

async fn keeps_the_finalizer_despite(vendor: Vendor, refusal: Fault) {
    let world = world().await;
    let resources = in_both_scopes(&world, vendor).await;
    for resource in &resources {
        establish(&world, resource).await;
    }
    inject(&world, vendor, refusal.on(delete_action(vendor)).until_lifted());

    for resource in &resources {
        world.delete(resource).await;
    }
    sleep(5 * MINUTE).await;
    assert_faults_were_met(&world);
    for resource in &resources {
        assert!(world.try_get(resource).await.is_some(), "the resource went, and its object stayed");
    }

    lift_faults(&world);
    for resource in &resources {
        world.until_gone(resource).await;
    }
    assert!(cloud_names(&world).is_empty());
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_refused_delete_that_says_an_instance_does_not_exist_keeps_the_finalizer() {
    let refusal =
        Fault::refuse("CANT_DELETE_OCEAN_LAUNCH_SPEC", "Instance i-0a1b2c3d4e5f60718 does not exist");
    keeps_the_finalizer_despite(Vendor::Spot, refusal).await;
}

#[tokio::test(start_paused = true)]
async fn a_refused_delete_that_denies_a_group_which_reads_still_show_keeps_the_finalizer() {
    let refusal = Fault::refuse("CANT_GET_OCEAN_LAUNCH_SPEC", "The launch spec does not exist");
    keeps_the_finalizer_despite(Vendor::Spot, refusal).await;
}

#[tokio::test(start_paused = true)]
async fn a_refused_delete_that_denies_a_cluster_which_reads_still_show_keeps_the_finalizer() {
    let refusal = Fault::refuse("ResourceNotFound.InstanceNotFound", "No such cluster.");
    keeps_the_finalizer_despite(Vendor::Tencent, refusal).await;
}
