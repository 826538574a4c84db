//! Resources, actions and measurements that the tests of the safeguards share.

use std::future::ready;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_clouds::{Call, Fault, FaultId, Injection, Moment, Outcome, Verdict, WritePoint};
use rivet_testkit::manifest::{self, merged, text};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::support::{
    FINALIZER, LOGIN_PASSWORD, LOGIN_SECRET, annotation, emr_cluster, id_of, launch_spec, namespaced, sample,
    with_parameters, world_with,
};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub const HOUR: Duration = Duration::from_hours(1);

pub const RECORD: &str = "rivet.crossplane.io/record";
pub const APPLY_NOW: &str = "rivet.crossplane.io/apply-now";

pub const SCALE_OUT: &str = "ScaleOutInstance";
pub const SCALE_IN: &str = "TerminateClusterNodes";
pub const LIST_NODES: &str = "DescribeClusterNodes";

/// A world that polls once a minute, as the binary does by default.
pub async fn world() -> World {
    world_with(|world| world.poll(MINUTE)).await
}

pub async fn world_without_rivet() -> World {
    world_with(|world| world.poll(MINUTE).without_rivet()).await
}

/// A launch spec whose nodes are rolled after a change that needs new ones.
pub fn rolling_group(name: &str) -> Value {
    let policy = json!([{"shouldRoll": true, "rollConfig": [{"batchSizePercentage": 25}]}]);
    with_parameters(launch_spec(name), json!({"updatePolicy": policy}))
}

pub fn with_image(group: &Value, image: &str) -> Value {
    with_parameters(group.clone(), json!({"imageId": image}))
}

/// An EMR cluster with one master, and this many core and task nodes.
pub fn sized_cluster(name: &str, core: usize, task: usize) -> Value {
    resized(&emr_cluster(name), core, task)
}

pub fn resized(cluster: &Value, core: usize, task: usize) -> Value {
    let mut cluster = cluster.clone();
    let nodes = &mut cluster["spec"]["forProvider"]["resourceSpec"][0];
    nodes["taskResourceSpec"] = nodes["coreResourceSpec"].clone();
    nodes["coreCount"] = core.into();
    nodes["taskCount"] = task.into();
    cluster
}

/// The cluster, with leave to remove any node that this role has now.
pub fn expendable(world: &World, cluster: Value, id: &str, role: Role) -> Value {
    let flag = format!("{role:?}").to_uppercase();
    let selection = json!([{"nodeFlag": flag, "cvmInstanceIds": world.tencent.node_ids(id, role)}]);
    with_parameters(cluster, json!({"terminateNodeInfo": selection}))
}

/// A cluster-scoped resource and a namespaced one, not yet applied.
pub async fn in_both_scopes(world: &World, vendor: Vendor) -> [Value; 2] {
    world.apply(&manifest::namespace("team-a")).await;
    world.apply(&manifest::secret("team-a", LOGIN_SECRET, &[("password", LOGIN_PASSWORD)])).await;
    [sample(vendor, "shared"), namespaced(vendor, "team-a", "tenant")]
}

/// Applies a resource, and returns its id once Rivet no longer allows for reads that lag behind the create.
pub async fn establish(world: &World, resource: &Value) -> String {
    world.apply(resource).await;
    until_converged(world, resource).await;
    sleep(3 * MINUTE).await;
    id_of(&world.get(resource).await)
}

/// Stores a resource with the marks that a peer leaves on one that it has created.
pub async fn store_as_a_peer(world: &World, resource: &Value) {
    let created = "2026-03-01T10:00:00Z";
    let annotations = json!({
        "crossplane.io/external-create-pending": created,
        "crossplane.io/external-create-succeeded": created,
    });
    let conditions = [("Ready", "Available"), ("Synced", "ReconcileSuccess")].map(|(kind, reason)| {
        json!({"type": kind, "status": "True", "reason": reason, "lastTransitionTime": created})
    });
    world.apply(resource).await;
    world.patch(resource, json!({"metadata": {"annotations": annotations, "finalizers": [FINALIZER]}})).await;
    world.patch_status(resource, json!({"conditions": conditions})).await;
}

pub fn held() -> Condition {
    Condition::is_false("UpToDate").reason("UpdateHeld").message(APPLY_NOW)
}

pub fn is_converged(resource: &Value) -> bool {
    ["Ready", "Synced", "UpToDate"].iter().all(|kind| Condition::is_true(kind).holds_for(resource))
}

pub async fn until_converged(world: &World, resource: &Value) -> Value {
    world.until_object(resource, "Ready, Synced and UpToDate", is_converged).await
}

pub async fn assert_condition(world: &World, resource: &Value, condition: Condition) {
    let holds = condition.holds_for(&world.get(resource).await);
    assert!(holds, "expected {condition}:\n{}", world.describe(resource).await);
}

/// Waits no longer than `limit`, and looks often enough to act while a reply is on its way.
pub async fn within(limit: Duration, expectation: &str, mut holds: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < limit, "expected within {limit:?} that {expectation}");
        sleep(Duration::from_millis(20)).await;
    }
}

/// Makes Rivet read the cloud object now, and not at the next poll.
pub async fn request_pass(world: &World, resource: &Value) {
    let request = world.spot.now().to_string();
    world.patch(resource, annotation("crossplane.io/reconcile-requested-at", request)).await;
}

/// Does what `kubectl replace` does: the status stays, and annotations, finalizers and parameters become the
/// manifest's.
pub async fn replace(world: &World, manifest: &Value) {
    let replaced = |object: &Value| {
        let metadata = &object["metadata"];
        json!({
            "metadata": {"annotations": metadata["annotations"], "finalizers": metadata["finalizers"]},
            "spec": {"forProvider": object["spec"]["forProvider"]},
        })
    };
    let stored = world.get(manifest).await;
    world.patch(manifest, merge_patch(&replaced(&stored), &replaced(manifest))).await;
}

fn merge_patch(from: &Value, to: &Value) -> Value {
    let (Some(from), Some(to)) = (from.as_object(), to.as_object()) else { return to.clone() };
    let member = |name: &String| {
        let [old, new] = [from, to].map(|members| members.get(name).unwrap_or(&Value::Null));
        (name.clone(), merge_patch(old, new))
    };
    from.keys().chain(to.keys()).map(member).collect()
}

/// Does what a restore from backup does while Rivet is down: the status is lost, and the rest is kept.
pub async fn restore(world: &World, resource: &Value) {
    world.rivet().kill();
    let stored = world.get(resource).await;
    world.patch(resource, json!({"metadata": {"finalizers": null}})).await;
    world.delete(resource).await;
    world.until_gone(resource).await;
    let metadata = &stored["metadata"];
    let kept = json!({"annotations": metadata["annotations"], "finalizers": metadata["finalizers"]});
    world.apply(&merged(resource.clone(), json!({"metadata": kept, "spec": stored["spec"]}))).await;
    world.start_rivet().await;
}

/// Applies the resource, kills Rivet at this moment of the call that follows, and leaves it dead.
pub async fn crash_at(world: &World, moment: Moment, action: &'static str, resource: &Value) {
    let rivet = world.rivet();
    let died = Arc::new(AtomicBool::new(false));
    let has_died = died.clone();
    let hook = move |write: WritePoint| {
        let is_fatal =
            write.moment == moment && write.action == action && !died.swap(true, Ordering::Relaxed);
        if is_fatal {
            rivet.kill();
        }
        ready(if is_fatal { Verdict::Cut } else { Verdict::Proceed })
    };
    world.spot.on_write(hook.clone());
    world.tencent.on_write(hook);
    world.apply(resource).await;
    world.until(&format!("Rivet sends {action}"), || has_died.load(Ordering::Relaxed)).await;
}

/// The record in the annotation.
#[track_caller]
pub fn record(resource: &Value) -> Value {
    serde_json::from_str(text(&resource["metadata"]["annotations"][RECORD])).expect("a record")
}

pub fn create_action(vendor: Vendor) -> &'static str {
    match vendor {
        Vendor::Spot => route::CREATE,
        Vendor::Tencent => "CreateInstance",
    }
}

pub fn delete_action(vendor: Vendor) -> &'static str {
    match vendor {
        Vendor::Spot => route::DELETE,
        Vendor::Tencent => "TerminateInstance",
    }
}

pub fn inject(world: &World, vendor: Vendor, injection: Injection) -> FaultId {
    match vendor {
        Vendor::Spot => world.spot.inject(injection),
        Vendor::Tencent => world.tencent.inject(injection),
    }
}

/// Spoils every read and list of a cloud's objects, until [`lift_faults`].
pub fn spoil_reads(world: &World, vendor: Vendor, fault: &Fault) {
    let reads = match vendor {
        Vendor::Spot => [route::GET, route::LIST],
        Vendor::Tencent => ["DescribeInstances", "DescribeInstancesList"],
    };
    for action in reads {
        inject(world, vendor, fault.clone().on(action).until_lifted());
    }
}

pub fn lift_faults(world: &World) {
    world.spot.lift_all();
    world.tencent.lift_all();
}

/// The calls of either cloud, Spot's first.
pub fn calls(world: &World) -> Vec<Call> {
    [world.spot.calls(), world.tencent.calls()].concat()
}

#[track_caller]
pub fn assert_faults_were_met(world: &World) {
    assert!(calls(world).iter().any(|call| call.fault.is_some()), "no call met a fault");
}

/// Empties both call logs, so that a test sees only what follows.
pub fn forget_calls(world: &World) {
    world.spot.take_calls();
    world.tencent.take_calls();
}

/// The actions of the writes that a cloud carried out, in order.
pub fn accepted_writes(world: &World) -> Vec<String> {
    let accepted = calls(world).into_iter().filter(|call| call.is_write && call.outcome == Outcome::Done);
    accepted.map(|call| call.action).collect()
}

pub fn objects_created(world: &World) -> usize {
    world.spot.totals().groups_created + world.tencent.totals().clusters_created
}

pub fn rolls(world: &World, id: &str) -> usize {
    world.spot.totals().rolls.get(id).map_or(0, Vec::len)
}

#[track_caller]
pub fn stored_group(world: &World, id: &str) -> Value {
    world.spot.launch_spec(id).expect("the group exists")
}

/// Changes a group's image behind Rivet's back.
pub fn set_image(world: &World, id: &str, image: &str) {
    world.spot.edit(id, |group| group["imageId"] = image.into());
}

/// Removes a cluster's newest core node behind Rivet's back.
pub fn lose_core_node(world: &World, id: &str) {
    let newest = world.tencent.node_ids(id, Role::Core).pop().expect("a core node");
    world.tencent.remove_node(id, &newest);
}

/// How many core and task nodes a cluster has.
pub fn node_counts(world: &World, id: &str) -> [usize; 2] {
    [Role::Core, Role::Task].map(|role| world.tencent.node_ids(id, role).len())
}
