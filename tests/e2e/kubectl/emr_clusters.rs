//! EMR clusters under `kubectl`.

use std::time::Duration;

use rivet_clouds::tencent::{Readings, Timing};
use rivet_testkit::{Condition, World};
use serde_json::json;

use crate::cluster::{Cluster, and, manifest, nodes, size, tasks};
use crate::support::world_with;

#[tokio::test]
async fn default_readings() {
    all_under(Readings::default()).await;
}

#[tokio::test]
async fn contrary_readings() {
    all_under(Readings::contrary()).await;
}

async fn all_under(readings: Readings) {
    let world = world_with(|world| world.tencent_readings(readings)).await;
    world.tencent.set_timing(Timing::all(Duration::from_millis(700)));
    tokio::join!(applying_again_starts_no_fight(&world), kubectl_get_shows_the_state_and_the_counts(&world));
    world.assert_quiet().await;
}

async fn applying_again_starts_no_fight(world: &World) {
    // As the peer reads back a role without nodes.
    let zeroes =
        json!([{"cpu": 0, "memSize": 0, "diskSize": 0, "rootSize": 0, "storageType": 0, "spec": ""}]);
    let sizes = json!({"taskResourceSpec": zeroes, "commonResourceSpec": [], "coreResourceSpec": size(json!({"multiDisks": []}))});
    let blanks = json!({"sgId": "", "terminateNodeInfo": [], "preExecutedFileSettings": [], "placement": {}});
    let [server_side, client_side] =
        ["server-side", "client-side"].map(|name| manifest(name, and(nodes(sizes.clone()), blanks.clone())));
    world.kubectl_apply(&client_side).await;
    let cluster = Cluster::converge(world, server_side).await;

    let before = world.get(&cluster.manifest).await;
    assert_eq!(before["spec"]["forProvider"]["sceneName"], "Hadoop-Default", "it is late-initialised");
    assert_eq!(
        world.apply(&cluster.manifest).await["metadata"]["generation"],
        before["metadata"]["generation"]
    );
    cluster.assert_untouched();

    let before = world.until_condition(&client_side, Condition::is_true("UpToDate")).await;
    world.kubectl_apply(&client_side).await;
    assert_eq!(world.get(&client_side).await["metadata"]["generation"], before["metadata"]["generation"]);
}

async fn kubectl_get_shows_the_state_and_the_counts(world: &World) {
    let cluster = Cluster::create(world, "columns", tasks(7)).await;

    let table =
        world.kubectl(&["get", "emrclusters.emr.tencentcloud.crossplane.io", "columns", "-o", "wide"]).await;

    let (head, row) = table.split_once('\n').unwrap();
    let cell = |title| row[head.find(title).unwrap()..].split(' ').next().unwrap();
    assert_eq!(
        ["READY", "EXTERNAL-NAME", "STATE", "CORE", "TASK", "ZONE"].map(cell),
        ["True", &cluster.id, "running", "2", "7", "ap-guangzhou-3"]
    );
}
