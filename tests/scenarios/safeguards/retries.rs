//! Each kind of failure has its own count, so that one does not use up the retries of another.

use std::time::Duration;

use rivet_clouds::spot::route;
use rivet_clouds::tencent::MetaDbState;
use rivet_clouds::{Fault, Moment, Verdict};
use rivet_testkit::manifest::text;
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::helpers::*;
use crate::support::{annotation, cloud_names, emr_cluster, sample, with_disposable_hive, with_parameters};

/// Longer than the time between two heartbeats of [`amid_heartbeats`].
const ROUND_TRIP: Duration = Duration::from_millis(400);
const EDITS: usize = 16;

fn slow_down_clouds(world: &World) {
    world.spot.set_latency(ROUND_TRIP);
    world.tencent.set_latency(ROUND_TRIP);
}

/// Runs `work` while another controller patches the resource's metadata three times a second.
async fn amid_heartbeats(world: &World, resource: &Value, work: impl Future<Output = ()>) {
    let heartbeats = async {
        while world.try_get(resource).await.is_some() {
            let now = world.spot.now().to_string();
            world.patch(resource, annotation("example.com/heartbeat", now)).await;
            sleep(SECOND / 3).await;
        }
        std::future::pending().await
    };
    tokio::select! { () = work => {}, () = heartbeats => {} }
}

#[tokio::test(start_paused = true)]
async fn failed_reads_during_a_deletion_do_not_use_up_the_tries_of_its_clean_up() {
    let world = world().await;
    let cluster = with_parameters(emr_cluster("etl"), with_disposable_hive());
    let id = establish(&world, &cluster).await;
    let database = text(&world.tencent.cluster(&id).unwrap()["MetaDb"]).to_owned();
    let tencent = world.tencent.clone();
    world.tencent.on_write(move |write| {
        if write.moment == Moment::After && write.action == "TerminateInstance" {
            tencent.inject(Fault::ErrorBefore(500).on("DescribeInstances").until_lifted());
        }
        async { Verdict::Proceed }
    });

    world.delete(&cluster).await;
    sleep(5 * MINUTE).await;
    lift_faults(&world);
    let fault = world.tencent.inject(Fault::ErrorBefore(500).on("OfflineIsolatedInstances"));
    world.until_gone(&cluster).await;

    assert_eq!(world.tencent.hits(fault), 1);
    assert_eq!(world.tencent.meta_dbs()[&database], MetaDbState::Offline);
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn edits_of_a_group_in_quick_succession_are_not_taken_for_a_loop() {
    let world = world().await;
    let group = rolling_group("web");
    let id = establish(&world, &group).await;
    slow_down_clouds(&world);

    for edit in 1..=EDITS {
        let image = format!("ami-{edit}");
        world.apply(&with_image(&group, &image)).await;
        let is_stored = async || stored_group(&world, &id)["imageId"] == image;
        within(5 * SECOND, &format!("edit {edit} reaches the cloud"), is_stored).await;
    }

    let last_update = world.spot.calls_to(route::UPDATE).pop().unwrap().at;
    let is_rolling =
        async || world.spot.calls_to(route::CREATE_ROLL).iter().any(|call| call.at > last_update);
    within(10 * SECOND, "the roll starts", is_rolling).await;
    within(30 * SECOND, "the status is current", async || is_converged(&world.get(&group).await)).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn edits_of_a_cluster_in_quick_succession_are_not_taken_for_a_loop() {
    let world = world().await;
    let cluster = emr_cluster("etl");
    let id = establish(&world, &cluster).await;
    slow_down_clouds(&world);

    for edit in 1..=EDITS {
        let name = format!("cluster-{edit}");
        world.apply(&with_parameters(cluster.clone(), json!({"instanceName": name}))).await;
        let is_stored = async || cloud_names(&world)[&id] == name;
        within(5 * SECOND, &format!("edit {edit} reaches the cloud"), is_stored).await;
    }

    within(10 * SECOND, "the status is current", async || is_converged(&world.get(&cluster).await)).await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_create_goes_through_while_another_controller_keeps_patching_the_metadata() {
    for vendor in Vendor::ALL {
        let world = world().await;
        slow_down_clouds(&world);
        let resource = sample(vendor, "busy");

        world.apply(&resource).await;
        let is_ready = async || is_converged(&world.get(&resource).await);
        amid_heartbeats(&world, &resource, within(MINUTE, "the resource is ready", is_ready)).await;

        assert_eq!(accepted_writes(&world), [create_action(vendor)]);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_costly_edit_goes_through_while_another_controller_keeps_patching_the_metadata() {
    let cases = [
        (
            rolling_group("web"),
            with_image(&rolling_group("web"), "ami-67890"),
            &[route::UPDATE, route::CREATE_ROLL][..],
        ),
        (sized_cluster("etl", 2, 0), sized_cluster("etl", 3, 0), &[SCALE_OUT]),
    ];
    for (resource, edited, writes) in cases {
        let world = world().await;
        establish(&world, &resource).await;
        forget_calls(&world);
        slow_down_clouds(&world);

        world.apply(&edited).await;
        let is_done = async || is_converged(&world.get(&resource).await);
        amid_heartbeats(&world, &resource, within(MINUTE, "the edit is carried out", is_done)).await;

        assert_eq!(accepted_writes(&world), writes);
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_deletion_goes_through_while_another_controller_keeps_patching_the_metadata() {
    for vendor in Vendor::ALL {
        let world = world().await;
        let resource = sample(vendor, "busy");
        establish(&world, &resource).await;
        slow_down_clouds(&world);

        world.delete(&resource).await;
        let is_gone = async || world.try_get(&resource).await.is_none();
        amid_heartbeats(&world, &resource, within(MINUTE, "the resource is gone", is_gone)).await;

        assert!(cloud_names(&world).is_empty());
        world.assert_quiet().await;
    }
}

#[tokio::test(start_paused = true)]
async fn every_step_that_the_cloud_accepts_and_ignores_is_sent_less_and_less_often() {
    const IGNORED: [&str; 3] = ["ModifyInstanceBasic", "ModifyAutoRenewFlag", "ModifyResourcesTags"];
    let world = world().await;
    let prepaid = json!({"payMode": 1, "timeUnit": "m", "timeSpan": 3, "autoRenew": 0});
    let cluster = with_parameters(sized_cluster("etl", 2, 0), prepaid);
    let id = establish(&world, &cluster).await;
    for action in IGNORED.into_iter().chain(["ModifyResourceTags"]) {
        world.tencent.inject(Fault::EmptyList.on(action).until_lifted());
    }

    // The fourth step takes effect, and must not push any of the others out of Rivet's memory.
    let edit = json!({"instanceName": "cluster-renamed", "autoRenew": 1, "tags": {"team": "ml"}});
    world.apply(&with_parameters(resized(&cluster, 3, 0), edit)).await;
    sleep(HOUR).await;
    assert_eq!(node_counts(&world, &id), [3, 0]);
    forget_calls(&world);
    sleep(HOUR).await;

    for action in IGNORED {
        let sent = world.tencent.calls_to(action).len();
        assert!(sent <= 2, "{action} was sent {sent} times in the second hour");
    }
    let fields = ["instanceName", "autoRenew", "tags"];
    let differs = fields.into_iter().fold(Condition::is_false("UpToDate"), Condition::message);
    assert_condition(&world, &cluster, differs).await;
}
