//! A costly step that no edit explains needs two direct reads that agree, at least five seconds apart.

use std::time::Duration;

use rivet_clouds::spot::route;
use rivet_clouds::tencent::{Readings, Role};
use rivet_clouds::{Fault, Omission};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::Value;
use tokio::time::sleep;

use super::helpers::*;
use crate::support::{assert_no_cloud_writes, drift, has_drifted, id_of, sample};

/// Just less than the least time between the two reads.
const TOO_SOON: Duration = Duration::from_millis(4900);
/// Long enough for a pass, and too short for a second read.
const AT_ONCE: Duration = Duration::from_secs(2);

/// Has Rivet read a change that was made in the cloud, and shows that it waits before it makes `writes`.
async fn assert_mends_after_a_second_read(world: &World, resource: &Value, field: &str, writes: &[&str]) {
    forget_calls(world);
    request_pass(world, resource).await;
    sleep(TOO_SOON).await;

    assert_no_cloud_writes(world);
    assert_condition(world, resource, Condition::is_false("UpToDate").message(field)).await;
    assert_condition(world, resource, Condition::is_true("Synced")).await;

    within(30 * SECOND, "the drift is mended", async || !accepted_writes(world).is_empty()).await;
    until_converged(world, resource).await;
    assert_eq!(accepted_writes(world), writes);
    world.assert_no_warning(resource).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn drift_that_needs_a_roll_is_mended_after_a_second_read() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;

    set_image(&world, &id, "ami-by-hand");

    assert_mends_after_a_second_read(&world, &group, "imageId", &[route::UPDATE, route::CREATE_ROLL]).await;
}

#[tokio::test(start_paused = true)]
async fn a_lost_node_is_bought_again_after_a_second_read() {
    let world = world().await;
    let cluster = sized_cluster("etl", 4, 0);
    let id = establish(&world, &cluster).await;

    lose_core_node(&world, &id);

    assert_mends_after_a_second_read(&world, &cluster, "coreCount", &[SCALE_OUT]).await;
}

#[tokio::test(start_paused = true)]
async fn a_surplus_node_is_removed_after_a_second_read() {
    let world = world().await;
    let id = establish(&world, &sized_cluster("etl", 2, 2)).await;
    let cluster = expendable(&world, sized_cluster("etl", 2, 2), &id, Role::Task);
    establish(&world, &cluster).await;

    world.tencent.add_nodes(&id, Role::Task, 1);

    assert_mends_after_a_second_read(&world, &cluster, "taskCount", &[SCALE_IN]).await;
}

#[tokio::test(start_paused = true)]
async fn a_vanished_group_is_created_again_after_a_second_read() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    forget_calls(&world);

    world.spot.remove(&id);
    request_pass(&world, &group).await;
    sleep(TOO_SOON).await;
    assert_no_cloud_writes(&world);

    within(30 * SECOND, "the group is created again", async || objects_created(&world) == 2).await;
    assert_ne!(id_of(&until_converged(&world, &group).await), id);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn drift_that_is_gone_by_the_second_read_is_left_alone() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    forget_calls(&world);

    set_image(&world, &id, "ami-by-hand");
    request_pass(&world, &group).await;
    sleep(3 * SECOND).await;
    set_image(&world, &id, "ami-12345");
    sleep(5 * MINUTE).await;

    assert_no_cloud_writes(&world);
    until_converged(&world, &group).await;
    world.assert_no_warning(&group).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn two_reads_that_differ_from_each_other_are_no_evidence() {
    let world = world().await;
    let cluster = sized_cluster("etl", 5, 0);
    let id = establish(&world, &cluster).await;
    forget_calls(&world);

    lose_core_node(&world, &id);
    request_pass(&world, &cluster).await;
    sleep(3 * SECOND).await;
    assert_no_cloud_writes(&world);
    lose_core_node(&world, &id);

    assert_mends_after_a_second_read(&world, &cluster, "coreCount", &[SCALE_OUT]).await;
}

#[tokio::test(start_paused = true)]
async fn many_reads_within_five_seconds_are_no_evidence() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    forget_calls(&world);

    set_image(&world, &id, "ami-by-hand");
    for _ in 0..8 {
        request_pass(&world, &group).await;
        sleep(SECOND / 2).await;
    }
    assert_no_cloud_writes(&world);

    until_converged(&world, &group).await;
    assert_eq!(rolls(&world, &id), 1);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn the_first_read_after_a_restart_is_no_evidence() {
    let world = world().await;
    let group = rolling_group("web");
    establish(&world, &group).await;
    world.rivet().kill();
    forget_calls(&world);

    for action in [route::LIST, route::GET] {
        world.spot.inject(Fault::Omit(Omission::Member("imageId")).on(action));
    }
    world.start_rivet().await;
    sleep(5 * MINUTE).await;

    assert_faults_were_met(&world);
    assert_no_cloud_writes(&world);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn an_edit_of_a_settled_resource_goes_at_once() {
    let world = world().await;
    let group = rolling_group("web");
    let group_id = establish(&world, &group).await;
    establish(&world, &sized_cluster("growing", 2, 0)).await;
    let shrinking_id = establish(&world, &sized_cluster("shrinking", 2, 2)).await;
    forget_calls(&world);

    world.apply(&with_image(&group, "ami-67890")).await;
    world.apply(&sized_cluster("growing", 3, 0)).await;
    world.apply(&expendable(&world, sized_cluster("shrinking", 2, 1), &shrinking_id, Role::Task)).await;
    sleep(AT_ONCE).await;

    assert_eq!(rolls(&world, &group_id), 1);
    assert_eq!([SCALE_OUT, SCALE_IN].map(|action| world.tencent.calls_to(action).len()), [1, 1]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn harmless_drift_is_mended_at_once() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "drifting");
        let id = establish(&world, &resource).await;

        drift(&world, vendor, &id);
        request_pass(&world, &resource).await;
        sleep(AT_ONCE).await;

        assert!(!has_drifted(&world, &id));
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_node_list_that_stays_below_the_clusters_own_counts_for_nine_minutes_buys_nothing() {
    let world = world().await;
    let cluster = sized_cluster("etl", 4, 0);
    establish(&world, &cluster).await;
    forget_calls(&world);

    world.tencent.inject(Fault::Omit(Omission::ItemsAndTheirCount(2)).on(LIST_NODES).until_lifted());
    request_pass(&world, &cluster).await;
    sleep(9 * MINUTE).await;
    assert_no_cloud_writes(&world);
    assert_condition(&world, &cluster, Condition::is_false("UpToDate").message("coreCount")).await;
    lift_faults(&world);
    sleep(15 * MINUTE).await;

    assert_no_cloud_writes(&world);
    until_converged(&world, &cluster).await;
    world.assert_no_warning(&cluster).await;
    world.assert_quiet().await;
}

/// The counts that come with a cluster may never follow its nodes, so they cannot forbid a purchase for good.
#[tokio::test(start_paused = true)]
async fn a_lost_node_that_the_clusters_own_counts_still_include_is_bought_after_ten_minutes() {
    let world = world().await;
    world.tencent.set_readings(Readings { stale_node_sizes: true, ..Readings::default() });
    let cluster = sized_cluster("etl", 4, 0);
    let id = establish(&world, &cluster).await;
    forget_calls(&world);

    lose_core_node(&world, &id);
    request_pass(&world, &cluster).await;
    sleep(10 * MINUTE - SECOND).await;
    assert_no_cloud_writes(&world);
    sleep(3 * MINUTE).await;

    assert_eq!(accepted_writes(&world), [SCALE_OUT]);
    assert_eq!(node_counts(&world, &id), [4, 0]);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn an_edit_buys_at_once_although_the_clusters_own_counts_are_out_of_date() {
    let world = world().await;
    world.tencent.set_readings(Readings { stale_node_sizes: true, ..Readings::default() });
    let id = establish(&world, &sized_cluster("etl", 2, 4)).await;
    establish(&world, &expendable(&world, sized_cluster("etl", 2, 1), &id, Role::Task)).await;
    forget_calls(&world);

    world.apply(&sized_cluster("etl", 2, 3)).await;
    sleep(AT_ONCE).await;

    assert_eq!(accepted_writes(&world), [SCALE_OUT]);
    assert_eq!(node_counts(&world, &id), [2, 3]);
    world.assert_quiet().await;
}
