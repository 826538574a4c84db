//! When a reference to a node group resolves, and where a selector's choice is kept.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::Condition;
use rivet_testkit::manifest::merged;
use serde_json::{Value, json};

use super::manifests::parameters;
use super::placement::{node_group, on};
use super::rig::Rig;
use crate::support::{failure, make_ready, with_spec};

fn selecting() -> Value {
    json!({"nodeGroupSelector": {"matchLabels": {"tier": "spot"}}})
}

fn pool(scaled_job: &Value) -> &Value {
    &scaled_job["spec"]["jobTargetRef"]["template"]["spec"]["nodeSelector"]["pool"]
}

#[tokio::test]
async fn a_workload_waits_quietly_until_its_node_group_exists_in_the_cloud() {
    let rig = Rig::start().await;
    let refusal = Fault::refuse("CANT_CREATE_OCEAN_LAUNCH_SPEC", "The subnet is full.");
    let fault = rig.world.spot.inject(refusal.on(route::CREATE).until_lifted());
    let group = node_group("batch");
    rig.world.apply(&group).await;
    rig.world.until_condition(&group, failure(&["The subnet is full."])).await;
    let workloads = [
        merged(rig.scaled_job("named"), on("batch")),
        merged(rig.scaled_job("selecting"), parameters(selecting())),
    ];

    for workload in &workloads {
        rig.world.apply(workload).await;
        rig.world.until_condition(workload, Condition::is_false("Ready")).await;
        rig.reconcile(workload).await;
        assert_eq!(rig.object(workload).await, None);
    }

    rig.world.spot.lift(fault);
    for workload in &workloads {
        rig.until_object(workload, "was placed", |object| pool(object) == "batch").await;
        rig.world.assert_no_warning(workload).await;
    }
    rig.assert_quiet().await;
}

#[tokio::test]
async fn the_choice_of_a_selector_in_init_provider_is_saved_there_and_not_managed_afterwards() {
    let rig = Rig::start().await;
    make_ready(&rig.world, &node_group("batch")).await;
    let scaled = with_spec(rig.scaled_job("queue"), json!({"initProvider": selecting()}));

    assert_eq!(pool(&rig.create(&scaled).await), "batch");

    let stored = rig.reconcile(&scaled).await;
    assert_eq!(stored["spec"]["forProvider"]["nodeGroupRef"], Value::Null);
    assert_eq!(stored["spec"]["initProvider"]["nodeGroupRef"]["name"], "batch");

    let pod = json!({"nodeSelector": {"pool": "by-hand"}});
    rig.rewrite(&scaled, json!({"spec": {"jobTargetRef": {"template": {"spec": pod}}}})).await;
    assert!(Condition::is_true("UpToDate").holds_for(&rig.reconcile(&scaled).await));
    rig.assert_quiet().await;
    assert_eq!(pool(&rig.object(&scaled).await.unwrap()), "by-hand");
}
