//! Which fields Rivet keeps, and what it says of those that differ.

use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use rivet_testkit::manifest::merged;
use serde_json::json;

use super::cluster::{Cluster, and, manifest, nodes, tasks};

scenarios! {
    init_provider_counts_only_at_creation,
    removing_a_count_or_a_fixed_field_only_stops_managing_it,
    drift_is_named_where_it_may_not_be_fixed,
}

async fn init_provider_counts_only_at_creation(world: &World) {
    let initial = json!({"resourceSpec": [{"taskCount": 2}], "tags": {"born": "today"}});
    let manifest = merged(manifest("initial", nodes(json!({}))), json!({"spec": {"initProvider": initial}}));
    let cluster = Cluster::converge(world, manifest).await;
    assert_eq!(cluster.nodes(Role::Task).len(), 2);

    world.tencent.remove_node(&cluster.id, &cluster.nodes(Role::Task)[0]);
    world.tencent.edit_tags(&cluster.id, |tags| drop(tags.insert("born".into(), "earlier".into())));
    cluster.resync().await;

    cluster.until_converged().await;
    cluster.assert_untouched();
}

async fn removing_a_count_or_a_fixed_field_only_stops_managing_it(world: &World) {
    let mut cluster = Cluster::create(world, "dropped", and(tasks(2), json!({"sgId": "sg-1"}))).await;

    cluster.change(and(nodes(json!({})), json!({"sgId": null}))).await;
    world.tencent.add_nodes(&cluster.id, Role::Task, 1);
    cluster.resync().await;

    let reported = cluster.until_converged().await["status"]["atProvider"].take();
    assert_eq!((&reported["resourceSpec"][0]["taskCount"], &reported["sgId"]), (&json!(3), &json!("sg-1")));
    cluster.assert_untouched();
}

async fn drift_is_named_where_it_may_not_be_fixed(world: &World) {
    let differing =
        json!({"instanceName": "another-name", "resourceSpec": [{"coreCount": 5}], "tags": {"a": "b"}});
    for (name, policies) in
        [("observed", json!(["Observe"])), ("no-update", json!(["Observe", "Create", "Delete"]))]
    {
        let cluster =
            Cluster::import(world, name, json!({"managementPolicies": policies, "forProvider": differing}))
                .await;

        cluster.until_not("UpToDate", &["instanceName", "resourceSpec[0].coreCount", "tags.a"]).await;

        world.until_ready(&cluster.manifest).await;
        cluster.assert_untouched();
    }
}
