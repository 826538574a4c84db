//! What is given only at creation, and what comes back.

use rivet_clouds::tencent::Role;
use rivet_testkit::manifest::{merged, secret, text};
use rivet_testkit::{Condition, NAMESPACE, World};
use serde_json::{Value, json};

use super::cluster::{Cluster, and, each, manifest, nodes, size};
use crate::support::{LOGIN_PASSWORD, SOFTWARE};

scenarios! {
    cos_keys_reach_the_cloud_and_nothing_else,
    every_disk_type_and_spelling_reads_back_as_ordered,
    the_connection_secret_has_the_addresses_of_running_services,
}

/// The peer takes the key as plain text only, and copies it to the status.
async fn cos_keys_reach_the_cloud_and_nothing_else(world: &World) {
    const KEYS: [&str; 2] = ["referenced-cos-key", "inline-cos-key"];
    let reference = json!({"namespace": NAMESPACE, "name": "cos", "key": "key"});
    let scripts = json!([
        {"cosFileUri": "cos://scripts/one.sh", "cosSecretId": "id", "cosSecretKeySecretRef": reference},
        {"cosFileUri": "cos://scripts/two.sh", "cosSecretId": "id", "cosSecretKey": KEYS[1]},
    ]);
    let manifest = manifest("scripts", json!({"preExecutedFileSettings": scripts}));
    world.apply(&manifest).await;
    let missing = Condition::is_false("Synced").message("cosSecretKeySecretRef");
    world.until_condition(&manifest, missing).await;

    world.apply(&secret(NAMESPACE, "cos", &[("key", KEYS[0])])).await;
    let mut cluster = Cluster::converge(world, manifest).await;

    assert_eq!(
        each(cluster.order()["PreExecutedFileSettings"].as_array().unwrap(), "CosSecretKey"),
        json!(KEYS)
    );
    let stored = world.get(&cluster.manifest).await;
    let shown = json!([stored["status"], stored["metadata"], world.events(&stored).await, world.rivet_log()]);
    assert!(KEYS.iter().all(|key| !shown.to_string().contains(key)), "{shown}");
    cluster.change(json!({"preExecutedFileSettings": null})).await;
    cluster.assert_untouched();
}

/// The peer knows three disk types, and plans a replacement for any other.
async fn every_disk_type_and_spelling_reads_back_as_ordered(world: &World) {
    let disks =
        |kind: &str, volume: u32, count: u32| json!({"diskType": kind, "volume": volume, "count": count});
    let more = [disks("CLOUD_BSSD", 100, 2), disks("CLOUD_TSSD", 500, 1), disks("CLOUD_BSSD", 100, 1)];
    let sizes = nodes(json!({
        "masterResourceSpec": size(json!({"diskType": "CLOUD_THROUGHPUT", "storageType": 4})),
        "coreResourceSpec": size(json!({"diskType": "CLOUD_BSSD", "storageType": 13, "multiDisks": more})),
    }));
    let spellings = json!({
        "softwares": ["HDFS-2.8.5", "yarn", "zookeeper", "openldap", "Knox"],
        "placementInfo": null,
        "placement": {"zone": "ap-guangzhou-4", "project_id": "1234"},
    });

    let cluster = Cluster::create(world, "disks", and(sizes, spellings)).await;

    let reported = world.get(&cluster.manifest).await["status"]["atProvider"].take();
    let core = &reported["resourceSpec"][0]["coreResourceSpec"][0];
    assert_eq!((&core["diskType"], &core["diskSize"]), (&json!("CLOUD_BSSD"), &json!(100)));
    assert!(core["multiDisks"].as_array().unwrap().contains(&disks("CLOUD_BSSD", 100, 3)), "{core}");
    assert_eq!(reported["resourceSpec"][0]["masterResourceSpec"][0]["diskType"], "CLOUD_THROUGHPUT");
    assert_eq!(reported["placementInfo"], json!([{"zone": "ap-guangzhou-4", "projectId": 1234}]));
}

async fn the_connection_secret_has_the_addresses_of_running_services(world: &World) {
    let software = [&SOFTWARE[..], &["hive-2.3.9", "hbase-2.4.5"]].concat();
    let parameters = json!({"softwares": software, "needMasterWan": "NEED_MASTER_WAN"});
    let destination =
        json!({"spec": {"writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": "addresses"}}});
    let mut cluster = Cluster::converge(world, merged(manifest("addresses", parameters), destination)).await;
    let master = text(cluster.of_nodes("Ip").last().unwrap()).to_owned();
    let at = |port: u16| Value::from(format!("{master}:{port}"));

    let wanted = json!({
        "clusterId": cluster.id,
        "username": "root",
        "attribute.login_setting.password": LOGIN_PASSWORD,
        "masterPrivateIps": master,
        "masterPublicIps": cluster.in_cloud()["MasterIp"],
        "hdfsNameNode": at(4007),
        "yarnResourceManager": at(5000),
        "hiveServer2": at(7001),
        "hiveMetastore": at(7004),
        "hbaseMaster": at(6000),
        "zookeeper": at(2181),
        "knox": at(30002),
    });
    assert_eq!(json!(world.secret_data(NAMESPACE, "addresses").await), wanted);

    cluster.change(nodes(json!({"masterCount": 2}))).await;
    let name_nodes = &world.secret_data(NAMESPACE, "addresses").await["hdfsNameNode"];
    assert_eq!(name_nodes.split(',').count(), cluster.nodes(Role::Master).len());
}
