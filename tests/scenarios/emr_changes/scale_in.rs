//! Removing nodes.

use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use serde_json::json;

use super::cluster::{Cluster, SCALE_IN, SCALE_OUT, and, each, naming, nodes, tasks};

scenarios! {
    only_the_named_nodes_go_and_they_drain_first,
    a_lower_count_that_names_no_node_is_refused,
    a_list_left_in_place_never_takes_the_count_below_the_spec,
    too_few_names_remove_those_and_ask_for_the_rest,
    a_protected_node_stays,
    nodes_of_another_role_or_cluster_stay,
    nodes_are_added_before_any_is_removed,
    core_nodes_go_one_at_a_time_and_task_nodes_together,
    wrong_ids_are_named_beside_the_right_ones,
}

async fn only_the_named_nodes_go_and_they_drain_first(world: &World) {
    let counts = json!({"masterCount": 2, "coreCount": 3, "taskCount": 3});
    let mut cluster = Cluster::create(world, "named", nodes(counts)).await;
    let roles = [Role::Master, Role::Core, Role::Task];
    let mut before = roles.map(|role| cluster.nodes(role));
    let [master, core, task] = before.each_mut().map(|ids| ids.remove(1));
    let named = json!({"terminateNodeInfo": [
        {"nodeFlag": "MASTER", "cvmInstanceIds": [master]},
        {"nodeFlag": "core", "cvmInstanceIds": ["ins-00000000", core]},
        {"cvmInstanceIds": [task, task]},
    ]});

    cluster.change(and(tasks(2), named)).await;

    assert_eq!(roles.map(|role| cluster.nodes(role)), before);
    assert_eq!(cluster.writes(), [SCALE_IN; 3]);
    assert_eq!(each(&cluster.accepted(SCALE_IN), "GraceDownFlag"), json!([true, true, true]));
    cluster.until_event_says(&format!("drain and remove the core nodes {core}")).await;
}

/// The peer reports success and does nothing.
async fn a_lower_count_that_names_no_node_is_refused(world: &World) {
    let mut cluster = Cluster::create(world, "unnamed", tasks(3)).await;

    cluster.edit(tasks(1)).await;
    let refusal = ["resourceSpec[0].taskCount is 1 in the spec but 3 in the cloud", "terminateNodeInfo"];
    cluster.until_not("Synced", &refusal).await;
    cluster.change(tasks(3)).await;

    cluster.assert_untouched();
}

/// The peer sends the list again at the next change of a count, even a rise.
async fn a_list_left_in_place_never_takes_the_count_below_the_spec(world: &World) {
    let mut cluster = Cluster::create(world, "left", tasks(3)).await;
    let ids = cluster.nodes(Role::Task);

    cluster.change(naming("TASK", &ids)).await;
    cluster.assert_untouched();
    cluster.change(tasks(2)).await;
    assert_eq!(cluster.nodes(Role::Task), ids[1..]);
    cluster.change(tasks(4)).await;
    assert_eq!(cluster.nodes(Role::Task)[..2], ids[1..]);
    cluster.change(tasks(3)).await;

    assert_eq!(each(&cluster.accepted(SCALE_IN), "CvmInstanceIds"), json!([[ids[0]], [ids[1]]]));
}

async fn too_few_names_remove_those_and_ask_for_the_rest(world: &World) {
    let mut cluster = Cluster::create(world, "few", tasks(4)).await;
    let ids = cluster.nodes(Role::Task);

    cluster.edit(and(tasks(1), naming("TASK", &ids[..1]))).await;

    cluster.until_not("Synced", &["1 in the spec but 3 in the cloud", "name 2 of the task nodes"]).await;
    assert_eq!(cluster.nodes(Role::Task), ids[1..]);
}

async fn a_protected_node_stays(world: &World) {
    let mut cluster = Cluster::create(world, "protected", tasks(2)).await;
    let ids = cluster.nodes(Role::Task);
    world.tencent.edit_node(&cluster.id, &ids[0], |node| node.protected = true);

    cluster.edit(and(tasks(0), naming("TASK", &ids))).await;

    cluster.until_not("Synced", &[&format!("the cloud does not allow removing {}", ids[0])]).await;
    assert_eq!(cluster.nodes(Role::Task), ids[..1]);
    assert_eq!(cluster.writes(), [SCALE_IN]);
}

async fn nodes_of_another_role_or_cluster_stay(world: &World) {
    let parameters = nodes(json!({"coreCount": 3, "taskCount": 1}));
    let (mut cluster, other) = tokio::join!(
        Cluster::create(world, "mixed-up", parameters),
        Cluster::create(world, "other", tasks(1))
    );
    let named = json!({"terminateNodeInfo": [
        {"nodeFlag": "TASK", "cvmInstanceIds": [cluster.nodes(Role::Core)[0], other.nodes(Role::Task)[0]]},
        {"nodeFlag": "CORE", "cvmInstanceIds": cluster.nodes(Role::Task)},
    ]});

    cluster.edit(and(tasks(0), named)).await;

    cluster.until_not("Synced", &["name 1 of the core nodes", "name 1 of the task nodes"]).await;
    cluster.assert_untouched();
    other.assert_untouched();
}

async fn nodes_are_added_before_any_is_removed(world: &World) {
    let mut cluster = Cluster::create(world, "swap", nodes(json!({"coreCount": 3}))).await;

    cluster.change(and(tasks(2), naming("CORE", &cluster.nodes(Role::Core)))).await;

    assert!(cluster.writes().ends_with(&[SCALE_OUT.into(), SCALE_IN.into()]), "{:?}", cluster.writes());
    assert_eq!([Role::Core, Role::Task].map(|role| cluster.nodes(role).len()), [2, 2]);
}

async fn core_nodes_go_one_at_a_time_and_task_nodes_together(world: &World) {
    let mut cluster = Cluster::create(world, "gradual", nodes(json!({"coreCount": 6, "taskCount": 3}))).await;
    let [core, task] = [Role::Core, Role::Task].map(|role| cluster.nodes(role));
    let named = json!({"terminateNodeInfo": [{"cvmInstanceIds": core}, {"cvmInstanceIds": task}]});

    cluster.change(and(tasks(0), named)).await;

    let flows = json!([[core[0]], [core[1]], [core[2]], [core[3]], task]);
    assert_eq!(each(&cluster.accepted(SCALE_IN), "CvmInstanceIds"), flows);
}

async fn wrong_ids_are_named_beside_the_right_ones(world: &World) {
    let mut cluster = Cluster::create(world, "mistyped", tasks(2)).await;
    let core = cluster.nodes(Role::Core).remove(0);

    cluster.edit(and(tasks(1), naming("TASK", &["ins-mistyped", core.as_str()]))).await;

    let (ignored, tasks) = (format!("or zone: ins-mistyped, {core}"), cluster.nodes(Role::Task));
    cluster.until_not("Synced", &["ignored", &ignored, "these can go", &tasks[0], &tasks[1]]).await;
    cluster.assert_untouched();
}
