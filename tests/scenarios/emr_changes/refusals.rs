//! Changes that cannot be made.

use rivet_clouds::tencent::Role;
use rivet_testkit::World;
use rivet_testkit::manifest::condition;
use serde_json::{Value, json};

use super::cluster::{Cluster, and, nodes, size};

scenarios! {
    each_fixed_field_is_refused_by_name_and_clears_on_revert,
    a_refusal_does_not_block_the_other_changes,
    a_public_master_that_the_spec_does_not_want_is_named,
}

async fn each_fixed_field_is_refused_by_name_and_clears_on_revert(world: &World) {
    let mut cluster =
        Cluster::create(world, "fixed", json!({"sgId": "sg-1", "sceneName": "Hadoop-Hbase"})).await;
    let original = cluster.manifest.clone();
    let core = |patch: Value| nodes(json!({"coreResourceSpec": size(patch)}));
    let disks = json!({"multiDisks": [{"diskType": "CLOUD_SSD", "volume": 300, "count": 1}]});
    let cases = [
        (json!({"productId": 44}), "productId is 44 in the spec but 38 in the cloud"),
        (json!({"supportHa": 1}), "supportHa is 1 in the spec but 0 in the cloud"),
        (json!({"payMode": 1, "timeUnit": "m"}), "payMode is 1 in the spec but 0 in the cloud"),
        (json!({"sgId": "sg-2"}), r#"sgId is "sg-2" in the spec but "sg-1" in the cloud"#),
        (json!({"sceneName": "Hadoop-Kudu"}), r#"sceneName is "Hadoop-Kudu" in the spec but "Hadoop-Hbase""#),
        (json!({"softwares": ["hive-2.3.9"]}), r#"softwares is ["hive-2.3.9"] in the spec but ["#),
        (
            json!({"vpcSettings": {"subnet_id": "subnet-2"}}),
            r#"subnet_id is "subnet-2" in the spec but "subnet-a"#,
        ),
        (
            json!({"placementInfo": [{"zone": "ap-guangzhou-4"}]}),
            r#"zone is "ap-guangzhou-4" in the spec but"#,
        ),
        (json!({"multiZone": true}), "multiZone is true in the spec but false in the cloud"),
        (nodes(json!({"commonCount": 3})), "commonCount is 3 in the spec but 0 in the cloud"),
        (core(json!({"memSize": 16384})), "coreResourceSpec[0].memSize is 16384 in the spec but 8192"),
        (core(json!({"diskSize": 200})), "coreResourceSpec[0].diskSize is 200 in the spec but 100"),
        (core(disks), "coreResourceSpec[0].multiDisks is [{"),
    ];

    for (change, refusal) in cases {
        cluster.manifest = original.clone();
        cluster.edit(change).await;
        cluster.until_not("Synced", &[refusal, "cannot be changed after creation"]).await;
    }
    world.apply(&original).await;

    cluster.until_converged().await;
    cluster.assert_untouched();
}

async fn a_refusal_does_not_block_the_other_changes(world: &World) {
    let mut cluster = Cluster::create(world, "mixed", nodes(json!({"taskCount": 2}))).await;
    let others = json!({"productId": 44, "instanceName": "renamed-anyway", "tags": {"team": "search"}});

    cluster.edit(and(nodes(json!({"coreCount": 3, "taskCount": 1})), others)).await;

    let remaining = "differs from the cloud in productId, resourceSpec[0].taskCount";
    let says = |found: &Value| condition(found, "UpToDate").unwrap()["message"] == remaining;
    cluster.until("only the refused changes remain", says).await;
    cluster.until_not("Synced", &["productId is 44", "taskCount is 1"]).await;
    assert_eq!(cluster.in_cloud()["ClusterName"], "renamed-anyway");
    assert_eq!([Role::Core, Role::Task].map(|role| cluster.nodes(role).len()), [3, 2]);
    cluster.assert_tags(&json!({"team": "search"}));
}

async fn a_public_master_that_the_spec_does_not_want_is_named(world: &World) {
    let mut cluster = Cluster::create(world, "exposed", json!({"needMasterWan": "NEED_MASTER_WAN"})).await;

    cluster.edit(json!({"needMasterWan": "NOT_NEED_MASTER_WAN"})).await;

    cluster.until_not("UpToDate", &["needMasterWan"]).await;
    cluster.until_not("Synced", &[r#"but "NEED_MASTER_WAN" in the cloud"#]).await;
    cluster.assert_untouched();
}
