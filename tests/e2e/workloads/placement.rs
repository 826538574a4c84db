//! Node groups become node selectors and tolerations, and editing one throws no work away.

use futures::future::join_all;
use rivet_testkit::manifest::merged;
use rivet_testkit::{ApiFault, Condition};
use serde_json::{Value, json};

use super::manifests::{parameters, rerun, spec};
use super::operators::spark;
use super::rig::{Rig, generation};
use crate::support::launch_spec;

/// Its nodes have the label `pool=<name>` and the taint that [`toleration`] tolerates.
pub fn node_group(name: &str) -> Value {
    let taints = parameters(json!({"taints": [{"key": "dedicated", "value": name, "effect": "NoSchedule"}]}));
    merged(merged(launch_spec(name), taints), json!({"metadata": {"labels": {"tier": "spot"}}}))
}

pub fn toleration(group: &str) -> Value {
    json!({"key": "dedicated", "operator": "Equal", "value": group, "effect": "NoSchedule"})
}

pub fn on(group: &str) -> Value {
    parameters(json!({"nodeGroupRef": {"name": group}}))
}

fn pinned(group: &str) -> Value {
    json!({"nodeSelector": {"pool": group}, "tolerations": [toleration(group)]})
}

fn pod(scaled_job: &Value) -> &Value {
    &scaled_job["spec"]["jobTargetRef"]["template"]["spec"]
}

#[tokio::test]
async fn labels_become_the_selector_and_taints_tolerations() {
    let rig = Rig::start().await;
    for name in ["batch", "steady"] {
        rig.world.apply(&node_group(name)).await;
    }
    let steady_driver = merged(on("batch"), parameters(json!({"driverNodeGroupRef": {"name": "steady"}})));
    let own = json!({"key": "spot", "operator": "Exists"});
    let split = merged(
        merged(rig.spark("split"), steady_driver.clone()),
        spec(json!({"executor": {"tolerations": [own]}})),
    );
    let shared =
        merged(merged(rig.spark("shared"), on("batch")), spec(json!({"nodeSelector": {"arch": "arm64"}})));
    let schedule = merged(rig.schedule("nightly"), steady_driver);
    let selecting = merged(
        rig.scaled_job("queue"),
        parameters(json!({"nodeGroupSelector": {"matchLabels": {"tier": "spot"}}})),
    );

    let (split, shared, schedule, scaled) =
        tokio::join!(rig.create(&split), rig.create(&shared), rig.create(&schedule), rig.create(&selecting));

    assert_eq!(split["spec"]["driver"], pinned("steady"));
    assert_eq!(
        split["spec"]["executor"],
        merged(pinned("batch"), json!({"tolerations": [own, toleration("batch")]}))
    );
    assert_eq!(shared["spec"]["nodeSelector"], json!({"arch": "arm64", "pool": "batch"}));
    assert_eq!(shared["spec"]["driver"], json!({"tolerations": [toleration("batch")]}));
    let template = &schedule["spec"]["template"];
    assert_eq!([&template["driver"], &template["executor"]], [&pinned("steady"), &pinned("batch")]);
    assert_eq!(merged(pod(&scaled).clone(), json!({"containers": null})), pinned("batch"));
    assert_eq!(rig.world.get(&selecting).await["spec"]["forProvider"]["nodeGroupRef"]["name"], "batch");
    rig.assert_quiet().await;
}

#[tokio::test]
async fn an_edited_node_group_is_followed_only_where_that_harms_no_running_work() {
    let rig = Rig::start().await;
    let group = rig.world.apply(&node_group("batch")).await;
    let gradual = merged(rig.scaled_job("gradual"), spec(json!({"rollout": {"strategy": "gradual"}})));
    let all =
        [rig.spark("job"), rig.spark("done"), rig.scaled_job("abrupt"), gradual, rig.schedule("nightly")];
    let all = all.map(|resource| merged(resource, on("batch")));
    join_all(all.iter().map(|resource| rig.create(resource))).await;
    let [job, done, abrupt, gradual, schedule] = &all;
    rig.report(done, spark("COMPLETED", 1)).await;
    rig.remove(done).await;

    let moved = json!({"labels": [{"key": "pool", "value": "bulk"}], "taints": [{"key": "dedicated", "value": "bulk", "effect": "NoSchedule"}]});
    rig.world.patch(&group, parameters(moved)).await;

    rig.until_object(gradual, "moved", |object| pod(object)["nodeSelector"]["pool"] == "bulk").await;
    rig.until_object(schedule, "moved", |object| object["spec"]["template"]["driver"] == pinned("bulk"))
        .await;
    for held in [job, abrupt] {
        rig.world.patch(held, parameters(json!({"labels": {"team": "data"}}))).await;
        let deferred = Condition::is_false("UpToDate")
            .message("nodeSelector.pool")
            .message("the node group has changed");
        assert!(Condition::is_true("Synced").holds_for(&rig.world.until_condition(held, deferred).await));
    }
    rig.world.restart_rivet().await;
    rig.reconcile(done).await;
    rig.assert_quiet().await;
    for held in [job, abrupt] {
        let object = rig.object(held).await.unwrap();
        assert_eq!((generation(&object), &object["metadata"]["labels"]), (1, &json!({"team": "data"})));
    }
    assert_eq!(rig.creates(done), 1);

    let edited = rig.edit(abrupt, spec(json!({"maxReplicaCount": 3}))).await;
    assert_eq!((generation(&edited), &pod(&edited)["tolerations"]), (2, &json!([toleration("bulk")])));
    rig.world.patch(done, rerun("1")).await;
    assert_eq!(rig.until_object(done, "ran again", |_| true).await["spec"]["driver"], pinned("bulk"));
}

#[tokio::test]
async fn a_group_that_cannot_be_used_applies_nothing() {
    let rig = Rig::start().await;
    let bare = merged(node_group("bare"), parameters(json!({"labels": null})));
    for group in [node_group("batch"), bare] {
        rig.world.apply(&group).await;
    }
    // This is the list by which Rivet tries its rights, before it first follows another provider's kind.
    rig.world.proxy.fail(ApiFault::Refuse(403), |request| {
        request.path.ends_with("/oceanawslaunchspecs") && request.query == "limit=1"
    });
    let foreign = rig.world.apply(&merged(rig.spark("foreign"), on("batch"))).await;
    rig.until_refused(&foreign, "the same registry and organisation").await;
    rig.world.delete(&foreign).await;
    rig.world.until_gone(&foreign).await;
    rig.world.proxy.clear_faults();

    let elsewhere = spec(json!({"driver": {"nodeSelector": {"pool": "other"}}}));
    let cases = [
        ("early", on("late"), "OceanAwsLaunchSpec late does not exist"),
        (
            "unmatched",
            parameters(json!({"nodeGroupSelector": {"matchLabels": {"tier": "none"}}})),
            "no OceanAwsLaunchSpec matches",
        ),
        ("unlabelled", on("bare"), "bare has no labels"),
        ("torn", merged(on("batch"), elsewhere), "wants pool=other, but the node group has pool=batch"),
    ];
    join_all(cases.map(async |(name, patch, why)| {
        let job = rig.world.apply(&merged(rig.spark(name), patch)).await;
        rig.until_refused(&job, why).await;
    }))
    .await;
    assert!(rig.proxy.writes().is_empty());

    let (job, group) = (rig.spark("early"), rig.world.apply(&node_group("late")).await);
    rig.until_object(&job, "came", |object| object["spec"]["driver"] == pinned("late")).await;
    rig.world.delete(&group).await;
    rig.until_refused(&job, "late does not exist").await;
    // The result is kept even so.
    rig.report(&job, spark("COMPLETED", 1)).await;
    let finished = rig.world.until_condition(&job, Condition::is_true("Ready")).await;
    assert!(
        finished["metadata"]["annotations"]["rivet.crossplane.io/record"].to_string().contains("COMPLETED")
    );
    assert_eq!(generation(&rig.object(&job).await.unwrap()), 1);
}
