//! A renamed workload keeps its object and its result.

use rivet_testkit::Condition;
use rivet_testkit::manifest::merged;
use serde_json::json;

use super::manifests::spec;
use super::operators::spark;
use super::rig::Rig;
use crate::support::importing;

#[tokio::test]
async fn a_running_job_goes_on_and_a_finished_one_does_not_run_again() {
    let rig = Rig::start().await;
    let (running, finished) =
        (rig.spark("running"), merged(rig.spark("finished"), spec(json!({"timeToLiveSeconds": 0}))));
    let object = rig.create(&running).await;
    rig.report(&running, spark("RUNNING", 1)).await;
    rig.create(&finished).await;
    rig.report(&finished, spark("COMPLETED", 1)).await;
    rig.remove(&finished).await;
    rig.world
        .until_object(&finished, "is removed", |found| found["status"]["atProvider"]["removed"] == true)
        .await;

    for (old, name, state) in [(&running, "running", "RUNNING"), (&finished, "finished", "COMPLETED")] {
        let new = importing(merged(old.clone(), json!({"metadata": {"name": format!("new-{name}")}})), name);
        rig.world.apply(&new).await;
        rig.world.delete(old).await;
        rig.world.until_gone(old).await;

        let stored = rig.world.until_condition(&new, Condition::is_true("UpToDate")).await;
        assert_eq!(stored["status"]["atProvider"]["state"], state);
        assert_eq!(rig.creates(old), 1);
    }
    assert_eq!(rig.object(&running).await.unwrap()["metadata"]["uid"], object["metadata"]["uid"]);
}
