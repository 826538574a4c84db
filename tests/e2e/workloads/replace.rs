//! `kubectl replace` makes Rivet forget nothing about a workload.

use rivet_testkit::manifest::{external_name, merged};
use rivet_testkit::{ApiFault, Condition};
use serde_json::{Value, json};

use super::manifests::{rerun, spec};
use super::operators::spark;
use super::rig::Rig;
use crate::support::{FINALIZER, has_finalizer};

const RECORD: &str = "rivet.crossplane.io/record";

fn is_whole(resource: &Value) -> bool {
    let record = &resource["metadata"]["annotations"][RECORD];
    record.is_string()
        && *record == resource["status"]["record"]
        && external_name(resource).is_some()
        && has_finalizer(resource, FINALIZER)
}

async fn replace(rig: &Rig, manifest: &Value) {
    rig.world.try_kubectl(&["replace", "--filename=-"], &manifest.to_string()).await.unwrap();
}

#[tokio::test]
async fn a_finished_job_keeps_its_result_and_does_not_run_again() {
    let rig = Rig::start().await;
    let job = merged(merged(rig.spark("job"), rerun("a")), spec(json!({"timeToLiveSeconds": 0})));
    rig.create(&job).await;
    rig.report(&job, spark("COMPLETED", 1)).await;
    rig.remove(&job).await;
    rig.world
        .until_object(&job, "is removed", |found| found["status"]["atProvider"]["removed"] == true)
        .await;

    rig.world.rivet().kill();
    replace(&rig, &job).await;
    rig.world.start_rivet().await;

    let stored = rig.reconcile(&job).await;
    assert!(Condition::is_true("Ready").holds_for(&stored), "{}", rig.world.describe(&job).await);
    assert_eq!(stored["status"]["atProvider"]["state"], "COMPLETED");
    rig.assert_quiet().await;
    assert_eq!(rig.creates(&job), 1);

    // The token that was last acted on is remembered too, so a new one is known to be new.
    replace(&rig, &merged(job.clone(), rerun("b"))).await;
    rig.until_object(&job, "ran again", |_| true).await;
    rig.assert_quiet().await;
    assert_eq!(rig.creates(&job), 2);
}

#[tokio::test]
async fn every_kind_gets_its_record_name_and_finalizer_back_while_the_target_is_down() {
    let rig = Rig::start().await;
    let resources =
        [rig.spark("job"), rig.schedule("nightly"), rig.scaled_job("queue"), rig.remediation("agents")];
    for resource in &resources {
        rig.create(resource).await;
    }
    rig.proxy.fail(ApiFault::Refuse(503), |_| true);

    for resource in &resources {
        replace(&rig, resource).await;
        rig.world.until_object(resource, "has its record, name and finalizer", is_whole).await;
    }

    rig.proxy.clear_faults();
    for resource in &resources {
        rig.reconcile(resource).await;
        rig.until_synced(resource).await;
    }
    rig.assert_quiet().await;
}

#[tokio::test]
async fn a_field_that_the_replace_leaves_out_is_cleared() {
    let rig = Rig::start().await;
    let scaled = rig.scaled_job("queue");
    rig.create(&merged(scaled.clone(), spec(json!({"maxReplicaCount": 7})))).await;

    replace(&rig, &scaled).await;
    rig.until_synced(&scaled).await;

    assert_eq!(rig.object(&scaled).await.unwrap()["spec"]["maxReplicaCount"], Value::Null);
    rig.assert_quiet().await;
}
