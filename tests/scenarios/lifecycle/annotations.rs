//! The annotations by which users steer a resource: pause, reconcile requests, poll intervals and import.

use std::time::Duration;

use rivet_testkit::manifest::{merged, text};
use rivet_testkit::{Condition, Vendor};
use serde_json::{Value, json};

use crate::support::{
    annotation, assert_no_cloud_writes, cloud_names, drift, failure, has_drifted, id_of, importing,
    launch_spec, make_all_ready, make_ready, managed_resource, remove_all, sample, seed, until_repaired,
    with_spec, world, world_with,
};

const PAUSED: &str = "crossplane.io/paused";

fn polled_every(name: &str, interval: &str) -> Value {
    merged(launch_spec(name), annotation("crossplane.io/poll-interval", interval))
}

#[tokio::test(start_paused = true)]
async fn a_pause_holds_up_creation_repair_and_deletion_until_it_is_lifted() {
    let world = world().await;
    let policies = |list: Value| json!({"spec": {"managementPolicies": list}});
    // Only the exact word pauses.
    let awake = make_ready(&world, &merged(launch_spec("awake"), annotation(PAUSED, "True"))).await;

    for (way, pause, resume) in [
        ("annotation", annotation(PAUSED, "true"), annotation(PAUSED, Value::Null)),
        ("policies", policies(json!([])), policies(json!(["*"]))),
    ] {
        let [new, drifted, deleted] =
            ["new", "drifted", "deleted"].map(|name| launch_spec(&format!("{way}-{name}")));
        let ids = Vec::from_iter(
            make_all_ready(&world, &[drifted.clone(), deleted.clone()]).await.iter().map(id_of),
        );
        world.apply(&merged(new.clone(), pause.clone())).await;
        for resource in [&new, &drifted, &deleted] {
            world.patch(resource, pause.clone()).await;
            world.until_condition(resource, Condition::is_false("Synced").reason("ReconcilePaused")).await;
            world.until_event(resource, "ReconciliationPaused").await;
        }

        drift(&world, Vendor::Spot, &ids[0]);
        world.delete(&deleted).await;
        let before = cloud_names(&world);
        drift(&world, Vendor::Spot, &id_of(&awake));
        until_repaired(&world, &id_of(&awake)).await;
        world.wait_polls(3).await;
        assert_eq!(cloud_names(&world), before, "{way}");

        for resource in [&new, &drifted, &deleted] {
            world.patch(resource, resume.clone()).await;
        }
        world.until_ready(&new).await;
        until_repaired(&world, &ids[0]).await;
        world.until_gone(&deleted).await;
        assert_eq!(world.spot.launch_spec(&ids[1]), None, "{way}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_long_poll_interval_leaves_drift_until_a_reconcile_is_requested_and_a_bad_one_is_ignored() {
    let world = world().await;
    let intervals = [("slow", "1h30m"), ("word", "soon"), ("negative", "-5m"), ("zero", "0s")];
    let stored =
        make_all_ready(&world, &intervals.map(|(name, interval)| polled_every(name, interval))).await;
    let (slow, ids) = (&stored[0], Vec::from_iter(stored.iter().map(id_of)));
    make_ready(&world, &launch_spec("usual")).await;
    world.settle().await;

    ids.iter().for_each(|id| drift(&world, Vendor::Spot, id));
    for id in &ids[1..] {
        until_repaired(&world, id).await;
    }
    world.wait_polls(5).await;
    assert!(has_drifted(&world, &ids[0]));

    for request in ["2025-06-01T12:00:00Z", "again"] {
        drift(&world, Vendor::Spot, &ids[0]);
        world.patch(slow, annotation("crossplane.io/reconcile-requested-at", request)).await;
        until_repaired(&world, &ids[0]).await;
        world
            .until_object(slow, "is handled", |found| found["status"]["lastHandledReconcileAt"] == request)
            .await;
    }
    world.assert_quiet().await;
    let events = world.events(slow).await;
    assert_eq!(events.iter().filter(|event| event["reason"] == "ReconcileRequestHandled").count(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_short_poll_interval_overrides_a_long_flag() {
    let world = world_with(|world| world.poll(Duration::from_secs(3600))).await;
    let id = id_of(&make_ready(&world, &polled_every("eager", "1s")).await);

    // Twice, because a pass that was still due could make the first repair.
    for _ in 0..2 {
        drift(&world, Vendor::Spot, &id);
        until_repaired(&world, &id).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_object_is_observed_with_no_parameters_and_then_imported_without_a_write() {
    let world = world().await;
    for (vendor, field, name) in
        [(Vendor::Spot, "name", "found"), (Vendor::Tencent, "instanceName", "cluster-found")]
    {
        let id = seed(&world, vendor, "found");
        let watcher = importing(managed_resource(vendor, "watcher", json!({})), &id);
        let watcher = with_spec(watcher, json!({"managementPolicies": ["Observe"]}));

        let stored = make_ready(&world, &watcher).await;
        assert_eq!(stored["spec"]["forProvider"], json!({}));
        assert_eq!(stored["status"]["atProvider"][field], name);

        let imported = make_ready(&world, &importing(sample(vendor, "found"), &id)).await;
        assert_eq!(text(&imported["status"]["atProvider"]["id"]), id);
        remove_all(&world, &[watcher]).await;
    }
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);
}

#[tokio::test(start_paused = true)]
async fn an_external_name_that_the_cloud_never_had_creates_nothing_and_can_be_corrected() {
    let world = world().await;
    for (vendor, typo) in [(Vendor::Spot, "ols-0badc0de"), (Vendor::Tencent, "emr-0badc0de")] {
        let resource = world.apply(&importing(sample(vendor, "typo"), typo)).await;
        world.until_condition(&resource, failure(&["external resource does not exist", typo])).await;

        make_ready(&world, &importing(sample(vendor, "typo"), &seed(&world, vendor, "typo"))).await;
    }
    assert_no_cloud_writes(&world);
}
