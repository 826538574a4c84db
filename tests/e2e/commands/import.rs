//! Imported manifests describe what exists, and applying them changes nothing.

use std::collections::BTreeSet;

use rivet_clouds::spot::{self, OCEAN, route};
use rivet_clouds::tencent;
use rivet_testkit::manifest::{self, external_name, text};
use rivet_testkit::{Condition, World};
use serde_json::{Value, json};

use super::{Shell, cloud_writes, forget_calls};
use crate::support::{emr_cluster, launch_spec, world, world_with};

/// Text that YAML could take for something else.
const TRICKY: [&str; 16] = [
    "yes",
    "No",
    "on",
    "null",
    "~",
    "0644",
    "1e3",
    "1_000",
    "12:30:45",
    "0x1F",
    "2027-01-02",
    "a: b # c",
    "- x",
    "*star",
    " padded ",
    "line\n---\nkind: Secret\n",
];

#[tokio::test]
async fn an_import_names_the_clusters_that_do_not_decode_and_gives_the_others() {
    let cloud = rivet_clouds::TencentSim::default();
    let [sound, odd, nameless] = ["cluster-sound", "cluster-odd", "cluster-nameless"]
        .map(|name| cloud.seed(&tencent::sample_order(name)));
    cloud.garble(&odd, "Tags", json!(7));
    cloud.garble(&nameless, "ClusterId", json!(7));
    let server = cloud.serve().await.unwrap();
    let shell = Shell::new(server.url(), server.url()).with_vendor_variables();

    let run = shell.run(&["import", "tencentcloud", "--no-cluster"], "").await;

    assert!(
        run.code == 0 && run.err.contains(&odd) && run.err.contains("ClusterId does not decode"),
        "{run:?}"
    );
    let [imported] = manifest::parse(&run.out).unwrap().try_into().unwrap();
    assert_eq!(external_name(&imported), Some(&*sound));
}

/// Applies with the real kubectl, which has a YAML reader of its own.
async fn apply_and_settle(world: &World, yaml: &str) -> Vec<Value> {
    world.try_kubectl(&["apply", "--server-side", "-f", "-"], yaml).await.unwrap();
    let mut stored = Vec::new();
    for manifest in manifest::parse(yaml).unwrap() {
        world.until_ready(&manifest).await;
        stored.push(world.until_condition(&manifest, Condition::is_true("UpToDate")).await);
    }
    stored
}

#[tokio::test]
async fn imported_launch_specs_apply_with_no_cloud_write() {
    let world = world_with(|world| world.spot_readings(spot::Readings::contrary())).await;
    let labels: Vec<_> = TRICKY
        .iter()
        .enumerate()
        .map(|(index, value)| json!({"key": format!("k{index:02}"), "value": value}))
        .collect();
    let rich = json!({
        "oceanId": OCEAN,
        "name": "Spark Pool",
        "labels": labels,
        "userData": "IyEvYmluL3NoCmVjaG8gaGkK",
        "iamInstanceProfile": {"name": "nodes"},
        "strategy": {"spotPercentage": 80},
        "blockDeviceMappings": [{"deviceName": "/dev/xvda", "ebs": {"volumeType": "gp3", "volumeSize": 40}}],
    });
    let rich = world.spot.seed(rich);
    for name in [json!("spark_pool"), json!("节点"), Value::Null, json!("x".repeat(300)), json!("taken")] {
        world.spot.seed(json!({"oceanId": OCEAN, "name": name}));
    }
    world.spot.add_ocean(spot::ACCOUNT, "o-other");
    let other =
        manifest::merged(launch_spec("taken"), json!({"spec": {"forProvider": {"oceanId": "o-other"}}}));
    world.apply(&other).await;
    let other_before = world.until_ready(&other).await;
    world.rivet().kill();
    forget_calls(&world);

    let shell = Shell::in_cluster(&world);
    let observed = shell.run(&["import", "spot", "--ocean-id", OCEAN], "").await;
    assert_eq!(observed.code, 0, "{observed:?}");
    assert_eq!(world.spot.calls().iter().map(|call| &*call.action).collect::<Vec<_>>(), [route::LIST]);
    assert!(
        observed.out.contains("# The cloud cannot give back: createOptions, deleteOptions"),
        "{}",
        observed.out
    );
    world.start_rivet().await;
    let stored = apply_and_settle(&world, &observed.out).await;
    let names: BTreeSet<_> = stored.iter().map(|one| text(&one["metadata"]["name"]).to_owned()).collect();
    assert_eq!(names.len(), 6);
    assert!(stored.iter().all(|one| one["apiVersion"] == rivet_testkit::Vendor::Spot.api_version()));
    assert!(stored.iter().all(|one| one["spec"]["managementPolicies"] == json!(["Observe"])));
    assert_eq!(world.get(&other).await["spec"], other_before["spec"], "a name in use was not taken");
    let pool = &stored.iter().find(|one| external_name(one) == Some(&rich)).unwrap()["spec"]["forProvider"];
    assert_eq!((&pool["labels"], &pool["userData"]), (&json!(labels), &json!("#!/bin/sh\necho hi\n")));
    assert_eq!(pool["strategy"], json!([{"spotPercentage": 80}]), "echoed defaults are not pinned");

    let managed = shell.run(&["import", "spot", "--ocean-id", OCEAN, "--manage"], "").await.out;
    assert_eq!(shell.run(&["plan", "-f", "-"], &managed).await.out, "Plan: 6 unchanged.\n");
    let stored = apply_and_settle(&world, &managed).await;
    assert!(stored.iter().all(|one| names.contains(text(&one["metadata"]["name"]))
        && one["spec"]["managementPolicies"] == json!(["*"])));
    world.assert_quiet().await;
    assert_eq!(cloud_writes(&world), [""; 0]);
}

#[tokio::test]
async fn imported_text_has_the_peers_escapes_and_applies_with_no_cloud_write() {
    let world = world().await;
    let tags = json!([{"tagKey": "${key}", "tagValue": "$${kept} %{code}"}]);
    world.spot.seed(json!({"oceanId": OCEAN, "name": "pool", "tags": tags, "userData": "ZWNobyAke0F9"}));

    let yaml = Shell::in_cluster(&world).run(&["import", "spot", "--manage"], "").await.out;

    let parameters = &apply_and_settle(&world, &yaml).await[0]["spec"]["forProvider"];
    assert_eq!(parameters["tags"], json!([{"key": "$${key}", "value": "$$${kept} %%{code}"}]));
    assert_eq!(parameters["userData"], "echo $${A}");
    assert_eq!(cloud_writes(&world), [""; 0]);
}

#[tokio::test]
async fn imported_clusters_apply_with_no_cloud_write_from_the_vendors_variables_too() {
    let world = world().await;
    world.tencent.seed(&tencent::sample_order("by-hand"));
    let orphan = manifest::merged(emr_cluster("etl"), json!({"spec": {"deletionPolicy": "Orphan"}}));
    world.apply(&orphan).await;
    world.until_ready(&orphan).await;
    world.delete(&orphan).await;
    world.until_gone(&orphan).await;
    let config = rivet_testkit::Vendor::Tencent.cluster_provider_config("shared");
    for object in [manifest::namespace("data"), config] {
        world.apply(&object).await;
    }
    forget_calls(&world);

    let arguments =
        ["import", "tencentcloud", "--manage", "--namespace", "data", "--provider-config", "shared"];
    let shell = Shell::in_cluster(&world);
    let yaml = shell.run(&arguments, "").await.out;
    let mut offline = shell.clone().with_vendor_variables();
    offline.0.retain(|(name, _)| *name != "KUBECONFIG");
    assert_eq!(offline.run(&arguments, "").await.out, yaml);
    assert!(yaml.contains("loginSettingsSecretRef") && !yaml.contains("rivet-owner"), "{yaml}");
    for shell in [shell, offline] {
        assert_eq!(shell.run(&["plan", "-f", "-"], &yaml).await.out, "Plan: 2 unchanged.\n");
    }

    let stored = apply_and_settle(&world, &yaml).await;
    let etl = &stored[1];
    assert_eq!(
        (&etl["metadata"]["namespace"], &etl["metadata"]["name"]),
        (&json!("data"), &json!("cluster-etl"))
    );
    assert_eq!(etl["spec"]["forProvider"]["resourceSpec"], orphan["spec"]["forProvider"]["resourceSpec"]);
    world.assert_quiet().await;
    assert_eq!(cloud_writes(&world), [""; 0]);
}
