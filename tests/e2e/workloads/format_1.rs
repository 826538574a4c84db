//! A workload's record in format 1 opens whole: a run that is owed happens once, and no other.

use rivet_testkit::Condition;
use rivet_testkit::manifest::merged;
use serde_json::{Value, json};

use super::manifests::{parameters, spec};
use super::operators::spark;
use super::rig::{Rig, generation};

async fn start_with<const N: usize>(names: [&str; N]) -> (Rig, [Value; N]) {
    let rig = Rig::with(|world| world.without_rivet()).await;
    let mut resources = Vec::new();
    for name in names {
        resources.push(rig.load(name).await);
    }
    rig.world.start_rivet().await;
    (rig, resources.try_into().unwrap())
}

#[tokio::test]
async fn settled_workloads_are_left_alone_and_their_fields_are_still_owned() {
    let (rig, resources) = start_with(["spark-running", "spark-removed-by-ttl", "scaled-job-settled"]).await;
    for resource in &resources {
        let stored = rig.reconcile(resource).await;
        assert!(
            ["Ready", "Synced", "UpToDate"].iter().all(|kind| Condition::is_true(kind).holds_for(&stored))
        );
    }
    rig.assert_quiet().await;
    assert_eq!(rig.proxy.writes().len(), 0);
    let [running, removed, scaled] = resources;
    assert_eq!(rig.world.get(&removed).await["status"]["atProvider"]["state"], "COMPLETED");

    rig.world.apply(&merged(running.clone(), parameters(json!({"labels": null})))).await;
    rig.world.apply(&merged(scaled.clone(), spec(json!({"maxReplicaCount": null})))).await;

    let job = rig.until_object(&running, "lost its label", |job| job["metadata"]["labels"].is_null()).await;
    assert_eq!(generation(&job), 1);
    rig.until_object(&scaled, "lost its maximum", |object| object["spec"]["maxReplicaCount"].is_null()).await;
    rig.assert_quiet().await;
}

#[tokio::test]
async fn a_submission_in_doubt_ends_in_exactly_one_run() {
    let (rig, jobs) = start_with([
        "spark-create-never-arrived",
        "spark-rerun-never-arrived",
        "spark-create-unanswered",
        "spark-rerun-unanswered",
    ])
    .await;

    for job in &jobs {
        rig.until_object(job, "came", |_| true).await;
        rig.report(job, spark("COMPLETED", 2)).await;
        let has_result = |found: &Value| found["status"]["atProvider"]["sparkApplicationId"] == "spark-2";
        rig.world.until_object(job, "shows the new run", has_result).await;
        rig.until_synced(job).await;
    }

    rig.assert_quiet().await;
    assert_eq!(jobs.each_ref().map(|job| rig.creates(job)), [1, 1, 0, 0]);
    assert_eq!(rig.proxy.writes().len(), 2);
}

#[tokio::test]
async fn an_edit_in_flight_is_made_once_and_the_old_result_does_not_count_for_it() {
    let (rig, jobs) = start_with(["spark-edit-never-arrived", "spark-edit-unanswered"]).await;

    for job in &jobs {
        rig.until_object(job, "was edited", |object| object["spec"]["arguments"] == json!(["--full"])).await;
        rig.until_unready(job, "has not run the job again yet").await;
        rig.report(job, spark("COMPLETED", 2)).await;
        rig.world.until_ready(job).await;
        assert_eq!(generation(&rig.object(job).await.unwrap()), 2);
    }

    rig.assert_quiet().await;
    assert_eq!(rig.proxy.writes().len(), 1);
}

#[tokio::test]
async fn an_edit_from_before_the_upgrade_is_held_and_the_ttl_does_not_release_it() {
    let rig = Rig::with(|world| world.without_rivet()).await;
    let job = merged(rig.load("spark-running").await, spec(json!({"arguments": ["--full"]})));
    rig.world.apply(&job).await;
    rig.world.start_rivet().await;
    rig.world.until_condition(&job, Condition::is_false("UpToDate").reason("UpdateHeld")).await;

    rig.report(&job, spark("COMPLETED", 1)).await;
    rig.remove(&job).await;
    rig.world
        .until_object(&job, "is removed", |found| found["status"]["atProvider"]["removed"] == true)
        .await;

    rig.assert_quiet().await;
    assert_eq!(rig.proxy.writes().len(), 0);
}
