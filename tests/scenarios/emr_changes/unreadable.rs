//! An item of a list that does not decode harms only itself, is named, and is never taken for absent.

use std::time::Duration;

use rivet_clouds::tencent::{Readings, Role, sample_order};
use rivet_clouds::{Fault, Moment, Verdict};
use rivet_testkit::World;
use rivet_testkit::manifest::text;
use serde_json::json;
use tokio::time::sleep;

use super::cluster::{Cluster, manifest, nodes, tasks};
use super::world_under;
use crate::support::failure;

scenarios! {
    a_strangers_cluster_stops_no_create,
    our_own_cluster_is_named_and_not_taken_for_gone,
    a_node_is_named_and_not_bought_again,
    a_node_that_no_count_stands_for_stops_nothing,
}

const LONG: Duration = Duration::from_mins(20);

async fn a_strangers_cluster_stops_no_create(world: &World) {
    for (name, member) in
        [("cluster-etl", "Tags"), ("cluster-etl-2", "Status"), ("cluster-etl-3", "ClusterId")]
    {
        world.tencent.garble(&world.tencent.seed(&sample_order(name)), member, json!({"new": "shape"}));
    }

    let cluster = Cluster::create(world, "etl", json!({})).await;

    assert_eq!(cluster.order()["InstanceName"], "cluster-etl");
}

async fn our_own_cluster_is_named_and_not_taken_for_gone(world: &World) {
    let cluster = Cluster::create(world, "garbled", json!({})).await;

    world.tencent.garble(&cluster.id, "ProjectId", json!("default"));
    cluster.until_not("Synced", &[&format!("{}, whose ProjectId does not decode", cluster.id)]).await;
    world.tencent.garble(&cluster.id, "ClusterId", json!(7));
    cluster.until_not("Synced", &["an item, whose ClusterId does not decode"]).await;
    sleep(Duration::from_mins(5)).await;
    world.tencent.ungarble(&cluster.id);

    assert_eq!(cluster.until_converged().await["status"]["atProvider"]["id"], cluster.id);
}

async fn a_node_is_named_and_not_bought_again(world: &World) {
    let cluster = Cluster::create(world, "odd-node", tasks(2)).await;
    let node = cluster.nodes(Role::Task).remove(0);

    world.tencent.garble(&node, "Flag", json!("task"));
    cluster.resync().await;
    cluster.until_not("Synced", &[&format!("{node}, whose Flag does not decode")]).await;
    sleep(LONG).await;
    world.tencent.ungarble(&node);

    cluster.until_converged().await;
    cluster.assert_untouched();
}

async fn a_node_that_no_count_stands_for_stops_nothing(world: &World) {
    let mut cluster = Cluster::create(world, "odd-router", json!({})).await;
    world.tencent.garble(&world.tencent.add_nodes(&cluster.id, Role::Router, 1)[0], "MemSize", json!("8GB"));
    world.tencent.garble(&world.tencent.add_autoscaler_nodes(&cluster.id, 1)[0], "OrderNo", json!(null));

    cluster.change(nodes(json!({"coreCount": 3}))).await;

    assert_eq!(cluster.nodes(Role::Core).len(), 3);
}

#[tokio::test(start_paused = true)]
async fn the_cluster_of_a_lost_create_is_not_bought_again() {
    for member in ["Tags", "ClusterName", "ClusterId"] {
        let world =
            world_under(Readings { repeated_token_is_refused: true, ..Readings::default() }, |world| {
                world.poll(Duration::from_mins(1))
            })
            .await;
        let cloud = world.tencent.clone();
        world.tencent.inject(Fault::LoseReply.on("CreateInstance"));
        world.tencent.on_write(move |write| {
            if write.moment == Moment::After {
                cloud.garble(text(&cloud.clusters()[0]["ClusterId"]), member, json!(7));
            }
            async { Verdict::Proceed }
        });
        let lost = world.apply(&manifest("lost", json!({}))).await;

        sleep(5 * LONG).await;
        let id = text(&world.tencent.clusters()[0]["ClusterId"]).to_owned();
        world
            .until_condition(&lost, failure(&[if member == "ClusterId" { member } else { id.as_str() }]))
            .await;
        world.tencent.ungarble(&id);

        world.until_ready(&lost).await;
        assert_eq!(world.tencent.totals().clusters_created, 1, "with an odd {member}");
    }
}
