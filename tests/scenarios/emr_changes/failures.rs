//! Flows that end badly, and states that take no changes. The peer waits half an hour for a failed or
//! skipping flow, and takes a cluster in any state for ready.

use rivet_clouds::Fault;
use rivet_clouds::tencent::{FlowEnd, Readings, Role};
use rivet_testkit::{Condition, World};
use serde_json::json;

use super::cluster::{Cluster, SCALE_IN, SCALE_OUT, and, manifest, naming, nodes, tasks};

scenarios! {
    a_failed_create_gives_its_reason_and_waits_to_be_deleted,
    a_failed_scale_out_gives_its_reason_and_is_not_sent_again_at_once,
    a_new_count_after_a_failed_scale_out_is_tried_once,
    a_failed_scale_in_gives_its_reason_and_clears_on_revert,
    a_blocked_flow_is_reported_until_it_moves,
    a_flow_that_skips_steps_is_done,
    an_isolated_cluster_is_a_failure_with_a_warning,
    a_cluster_in_another_state_is_changed_only_once_it_runs;
    also failed_scale_out_accepts_changes, failed_scale_out_clears
}

fn cores(count: usize) -> serde_json::Value {
    nodes(json!({"coreCount": count}))
}

async fn a_failed_create_gives_its_reason_and_waits_to_be_deleted(world: &World) {
    world.tencent.end_next_flow_of(
        "cluster-stillborn",
        "CreateInstance",
        FlowEnd::Failed("subnet is full".into()),
    );

    let mut cluster = Cluster::start(world, manifest("stillborn", json!({}))).await;

    cluster.until_not("Ready", &["status 301", "subnet is full"]).await;
    cluster.edit(cores(3)).await;
    cluster.until_not("Synced", &["subnet is full"]).await;
    cluster.delete().await;
    assert_eq!(cluster.writes(), ["TerminateInstance"]);
    assert!(world.tencent.clusters().iter().all(|other| other["ClusterName"] != "cluster-stillborn"));
}

async fn fail_to_scale_out<'w>(world: &'w World, name: &str) -> Cluster<'w> {
    let mut cluster = Cluster::create(world, name, json!({})).await;
    cluster.end_next_flow(SCALE_OUT, FlowEnd::Failed("disks ran out".into()));
    cluster.edit(cores(3)).await;
    cluster.until_not("Synced", &["the last scaling failed: disks ran out"]).await;
    cluster
}

async fn a_failed_scale_out_gives_its_reason_and_is_not_sent_again_at_once(world: &World) {
    let cluster = fail_to_scale_out(world, "failed-out").await;

    cluster.until_not("UpToDate", &["coreCount", "trying again 5 minutes after the failure"]).await;
    cluster.resync().await;

    assert_eq!(cluster.writes(), [SCALE_OUT]);
    let truthful =
        |found: &_| Condition::is_true("Ready").holds_for(found) == (cluster.in_cloud()["Status"] == 2);
    cluster.until("Ready follows the status", truthful).await;
}

/// Whether the cloud takes the order depends on the reading. Where it does not, Rivet must go quiet.
#[tokio::test(start_paused = true)]
async fn tag_changes_that_meet_a_busy_cluster_do_not_lengthen_the_pause() {
    let readings = Readings { failed_scale_out_clears: true, ..Readings::default() };
    let world = super::world_under(readings, |world| world).await;
    let mut cluster = fail_to_scale_out(&world, "retagged").await;
    cluster.until("it runs again", |found| found["status"]["atProvider"]["status"] == 2).await;
    let busy = Fault::refuse("ResourceInUse.InstanceInProcess", "Busy.").on("ModifyResourcesTags").times(6);
    let busy = world.tencent.inject(busy);

    cluster.change(json!({"tags": {"team": "other"}})).await;

    assert_eq!((world.tencent.hits(busy), cluster.nodes(Role::Core).len()), (6, 3));
}

async fn a_new_count_after_a_failed_scale_out_is_tried_once(world: &World) {
    let mut cluster = fail_to_scale_out(world, "second-try").await;

    cluster.edit(cores(4)).await;

    let outcomes = [Condition::is_true("UpToDate"), Condition::is_false("UpToDate").message("trying again")];
    let outcome =
        cluster.until("it grows or pauses", |found| outcomes.iter().any(|one| one.holds_for(found))).await;
    assert_eq!(cluster.nodes(Role::Core).len(), if outcomes[0].holds_for(&outcome) { 4 } else { 2 });
    assert_eq!(cluster.writes(), [SCALE_OUT; 2]);
}

async fn a_failed_scale_in_gives_its_reason_and_clears_on_revert(world: &World) {
    let mut cluster = Cluster::create(world, "failed-in", tasks(2)).await;
    cluster.end_next_flow(SCALE_IN, FlowEnd::Failed("a job would not drain".into()));

    cluster.edit(and(tasks(1), naming("TASK", &cluster.nodes(Role::Task)))).await;
    cluster.until_not("Synced", &["a job would not drain"]).await;
    cluster.edit(json!({"instanceName": "renamed-meanwhile"})).await;
    cluster.until_named("renamed-meanwhile").await;
    cluster.change(tasks(2)).await;

    assert_eq!(cluster.writes(), [SCALE_IN, "ModifyInstanceBasic"]);
}

async fn a_blocked_flow_is_reported_until_it_moves(world: &World) {
    let mut cluster = Cluster::create(world, "blocked", json!({})).await;
    cluster.end_next_flow(SCALE_OUT, FlowEnd::Blocked("waiting for approval".into()));

    cluster.edit(cores(3)).await;
    let blocked = cluster.until_not("Synced", &["add 1 core node is blocked: waiting for approval"]).await;
    assert!(Condition::is_true("Ready").holds_for(&blocked), "a cluster that is scaling out is usable");
    world.tencent.unblock(&cluster.id);

    cluster.until_converged().await;
    assert_eq!(cluster.writes(), [SCALE_OUT]);
}

async fn a_flow_that_skips_steps_is_done(world: &World) {
    let mut cluster = Cluster::create(world, "skipping", json!({})).await;
    cluster.end_next_flow(SCALE_OUT, FlowEnd::DoneWithSkips);
    cluster.end_next_flow(SCALE_IN, FlowEnd::DoneWithSkips);

    cluster.change(cores(3)).await;
    cluster.change(and(cores(2), naming("CORE", &cluster.nodes(Role::Core)))).await;

    assert_eq!(cluster.writes(), [SCALE_OUT, SCALE_IN]);
}

async fn a_cluster_in_another_state_is_changed_only_once_it_runs(world: &World) {
    let mut cluster = Cluster::create(world, "states", json!({})).await;

    for (status, is_ready) in [(8, true), (10, false), (23, false), (999, false)] {
        world.tencent.set_status(&cluster.id, status);
        cluster.edit(json!({"instanceName": format!("renamed-in-{status}")})).await;
        let waiting = cluster.until_not("UpToDate", &["instanceName", &format!("status {status}")]).await;
        assert_eq!(Condition::is_true("Ready").holds_for(&waiting), is_ready, "in status {status}");
    }
    cluster.assert_untouched();
    world.tencent.set_status(&cluster.id, 2);
    cluster.until_named("renamed-in-999").await;

    world.tencent.set_status(&cluster.id, 302);
    cluster.until_not("Ready", &["scale-out failed"]).await;
    cluster.until_not("Synced", &["status 302"]).await;
    world.tencent.set_status(&cluster.id, 2);
    cluster.until_converged().await;
}

async fn an_isolated_cluster_is_a_failure_with_a_warning(world: &World) {
    let cluster = Cluster::create(world, "in-arrears", json!({})).await;

    for (status, advice) in [(23, "unless it is restored"), (999, "a state that it does not know")] {
        world.tencent.set_status(&cluster.id, status);
        let stored = cluster.until_not("Synced", &[&format!("status {status}"), advice]).await;
        assert!(Condition::is_false("UpToDate").reason("UpdateFailed").holds_for(&stored));
        cluster.until_event_says(advice).await;
    }

    let events = world.events(&cluster.manifest).await;
    assert!(
        events
            .iter()
            .any(|event| event["type"] == "Warning" && event["message"].to_string().contains("isolated"))
    );
    world.tencent.set_status(&cluster.id, 2);
    cluster.until_converged().await;
}
