//! Mending drift that restarts a job needs a second read, and after a takeover a person.

use std::time::{Duration, Instant};

use rivet_testkit::Condition;
use rivet_testkit::manifest::merged;
use serde_json::json;

use super::manifests::{parameters, spec};
use super::rig::{Rig, generation};
use crate::support::annotation;

const APPLY_NOW: &str = "rivet.crossplane.io/apply-now";

fn held(field: &str) -> Condition {
    Condition::is_false("UpToDate").reason("UpdateHeld").message(field).message(APPLY_NOW)
}

#[tokio::test]
async fn drift_whose_repair_restarts_jobs_is_mended_after_a_second_read() {
    let rig = Rig::start().await;
    let scaled = merged(rig.scaled_job("queue"), spec(json!({"maxReplicaCount": 7})));
    rig.create(&scaled).await;

    let drifted = Instant::now();
    rig.rewrite(&scaled, json!({"spec": {"maxReplicaCount": 9}})).await;
    rig.until_object(&scaled, "was mended", |object| object["spec"]["maxReplicaCount"] == 7).await;

    assert!(drifted.elapsed() >= Duration::from_secs(5), "it was mended after {:?}", drifted.elapsed());
    rig.world.assert_no_warning(&scaled).await;
    rig.assert_quiet().await;
}

#[tokio::test]
async fn a_difference_at_a_takeover_restarts_no_job_until_an_edit_or_apply_now() {
    let rig = Rig::with(|world| world.without_rivet()).await;
    let job = rig.load("spark-running").await;
    let scaled = rig.load("scaled-job-settled").await;
    let by_hand = rig.rewrite(&job, json!({"spec": {"arguments": ["--by-hand"]}})).await;
    rig.rewrite(&scaled, json!({"spec": {"maxReplicaCount": 9}})).await;

    rig.world.start_rivet().await;
    for (resource, field) in [(&job, "arguments"), (&scaled, "maxReplicaCount")] {
        let stored = rig.world.until_condition(resource, held(field)).await;
        assert!(Condition::is_true("Synced").holds_for(&stored));
    }
    rig.world.patch(&job, parameters(json!({"labels": {"team": "ml"}}))).await;
    rig.until_object(&job, "got its label", |object| object["metadata"]["labels"]["team"] == "ml").await;
    rig.assert_quiet().await;
    assert_eq!(generation(&rig.object(&job).await.unwrap()), generation(&by_hand));
    assert_eq!(rig.proxy.writes().len(), 1);

    rig.world.patch(&job, annotation(APPLY_NOW, "1")).await;
    rig.world.patch(&scaled, spec(json!({"maxReplicaCount": 8}))).await;

    rig.until_object(&job, "was mended", |object| object["spec"]["arguments"] == json!(["--daily"])).await;
    rig.until_object(&scaled, "followed", |object| object["spec"]["maxReplicaCount"] == 8).await;
    rig.assert_quiet().await;
}
