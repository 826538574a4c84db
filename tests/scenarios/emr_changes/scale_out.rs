//! Buying nodes.

use std::collections::BTreeSet;

use rivet_clouds::Fault;
use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use serde_json::json;

use super::cluster::{Cluster, SCALE_OUT, and, each, naming, nodes, prepaid, size, tasks};

scenarios! {
    each_role_grows_by_an_order_of_its_own,
    many_task_nodes_are_bought_twenty_at_a_time,
    every_node_of_a_large_cluster_is_counted,
    a_role_without_a_default_size_gets_the_specs,
    prepaid_nodes_need_a_term_and_renew_like_the_rest,
    the_autoscalers_nodes_are_neither_counted_nor_removed,
    a_lost_node_is_bought_again,
    a_sold_out_size_is_reported_and_holds_nothing_else_up,
}

/// The peer fails any update unless `timeUnit` and `timeSpan` are set.
async fn each_role_grows_by_an_order_of_its_own(world: &World) {
    let mut cluster = Cluster::create(world, "roles", json!({"timeUnit": null, "timeSpan": null})).await;

    cluster.change(nodes(json!({"masterCount": 2, "coreCount": 5, "taskCount": 4}))).await;

    assert_eq!([Role::Master, Role::Core, Role::Task].map(|role| cluster.nodes(role).len()), [2, 5, 4]);
    let orders = cluster.accepted(SCALE_OUT);
    let tokens: BTreeSet<_> = orders.iter().filter_map(|order| order["ClientToken"].as_str()).collect();
    assert_eq!((orders.len(), tokens.len()), (3, 3));
    cluster.until_event_says("add 3 core nodes: resourceSpec[0].coreCount from 2 to 5").await;
}

async fn many_task_nodes_are_bought_twenty_at_a_time(world: &World) {
    let mut cluster = Cluster::create(world, "many", tasks(0)).await;

    let status = cluster.change(tasks(45)).await["status"].take();

    assert_eq!(each(&cluster.accepted(SCALE_OUT), "TaskCount"), json!([20, 20, 5]));
    assert_eq!(status["atProvider"]["resourceSpec"][0]["taskCount"], 45);
}

/// The peer reads ten nodes, and then buys more on every pass or loses sight of the master.
async fn every_node_of_a_large_cluster_is_counted(world: &World) {
    let mut cluster =
        Cluster::create(world, "large", nodes(json!({"coreCount": 12, "taskCount": 112}))).await;
    cluster.resync().await;
    cluster.assert_untouched();

    cluster.change(nodes(json!({"coreCount": 13, "taskCount": 112}))).await;

    assert_eq!(each(&cluster.accepted(SCALE_OUT), "CoreCount"), json!([1]));
    assert_eq!(cluster.of_nodes("Flag").len(), 126);
}

async fn a_role_without_a_default_size_gets_the_specs(world: &World) {
    let mut cluster = Cluster::create(world, "unsized", json!({})).await;
    // The first disk is not the smallest, and the cluster's own figures say nothing of this role.
    let large = json!({"cpu": 16, "multiDisks": [{"diskType": "CLOUD_PREMIUM", "volume": 50, "count": 2}]});

    cluster.edit(nodes(json!({"taskCount": 2, "taskResourceSpec": null}))).await;
    cluster.until_not("Synced", &["new nodes need a complete taskResourceSpec"]).await;
    cluster.change(nodes(json!({"taskCount": 2, "taskResourceSpec": size(large)}))).await;

    assert_eq!(each(&cluster.accepted("AddNodeResourceConfig"), "ResourceType"), json!(["TASK"]));
    assert_eq!(cluster.of_nodes("CpuNum"), [4, 4, 16, 16, 4]);
}

/// The peer passes no `AutoRenew`, so its new nodes expire.
async fn prepaid_nodes_need_a_term_and_renew_like_the_rest(world: &World) {
    let mut cluster = Cluster::create(world, "prepaid", prepaid(1)).await;

    cluster.edit(and(nodes(json!({"coreCount": 3})), json!({"timeSpan": null}))).await;
    cluster.until_not("Synced", &["coreCount is 3 in the spec but 2 in the cloud", "timeSpan"]).await;
    cluster.assert_untouched();
    cluster.change(json!({"timeSpan": 6})).await;

    assert_eq!(cluster.writes(), [SCALE_OUT]);
    assert_eq!(each(&cluster.accepted(SCALE_OUT), "TimeSpan"), json!([6]));
    assert_eq!(cluster.of_nodes("ChargeType"), [1; 4]);
    assert_eq!(cluster.of_nodes("IsAutoRenew"), [1; 4]);
}

async fn the_autoscalers_nodes_are_neither_counted_nor_removed(world: &World) {
    let mut cluster = Cluster::create(world, "autoscaled", tasks(1)).await;
    let theirs = world.tencent.add_autoscaler_nodes(&cluster.id, 3);
    cluster.resync().await;
    cluster.until_converged().await;

    cluster.edit(and(tasks(0), naming("TASK", &theirs))).await;
    cluster.until_not("Synced", &["taskCount is 0 in the spec but 1 in the cloud"]).await;
    cluster.assert_untouched();
    cluster.change(tasks(2)).await;

    assert_eq!(each(&cluster.accepted(SCALE_OUT), "TaskCount"), json!([1]));
    assert_eq!(cluster.nodes(Role::Task).len(), 5);
}

async fn a_lost_node_is_bought_again(world: &World) {
    let cluster = Cluster::create(world, "lossy", tasks(2)).await;

    world.tencent.remove_node(&cluster.id, &cluster.nodes(Role::Task)[0]);
    cluster.resync().await;
    cluster.until_converged().await;

    assert_eq!(each(&cluster.accepted(SCALE_OUT), "TaskCount"), json!([1]));
}

async fn a_sold_out_size_is_reported_and_holds_nothing_else_up(world: &World) {
    let mut cluster = Cluster::create(world, "sold-out", json!({})).await;
    let sold_out = Fault::refuse("ResourcesSoldOut.CvmSoldOut", "None left.").on(SCALE_OUT);
    let sold_out = world.tencent.inject(sold_out.containing(&cluster.id).until_lifted());

    cluster.edit(nodes(json!({"coreCount": 3}))).await;
    cluster.until_not("Synced", &["ResourcesSoldOut.CvmSoldOut", "None left."]).await;
    cluster.edit(json!({"instanceName": "still-sold-out"})).await;
    cluster.until_named("still-sold-out").await;
    world.tencent.lift(sold_out);

    cluster.until_converged().await;
    assert_eq!(cluster.nodes(Role::Core).len(), 3);
}
