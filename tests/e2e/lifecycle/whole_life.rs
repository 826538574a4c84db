//! One resource of each kind, from apply through drift and an edit to deletion.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_testkit::manifest::{condition, merged, text};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World};
use serde_json::{Value, json};

use crate::support::{
    FINALIZER, cloud_names, cloud_writes, drift, emr_cluster, has_finalizer, id_of, launch_spec,
    make_all_ready, make_ready, managed_resource, remove_all, sample, until_repaired, with_spec, world,
};

/// The fields and values of the Spot provider's own example.
fn peers_launch_spec() -> Value {
    let machine = json!({
        "images": [{"imageId": "ami-12345"}, {"imageId": "ami-54321"}],
        "userData": "echo Hello, world!",
        "iamInstanceProfile": "eks-12345-54321-7890-0987",
        "instanceMetadataOptions": [{"httpTokens": "required", "httpPutResponseHopLimit": 10}],
        "blockDeviceMappings": [{"deviceName": "/dev/xvda", "ebs": [{
            "volumeType": "gp3", "volumeSize": 20, "throughput": 125,
            "encrypted": false, "deleteOnTermination": true,
        }]}],
        "associatePublicIpAddress": true,
        "securityGroups": ["sg-12345"],
        "subnetIds": ["subnet-12345", "subnet-54321"],
        "labels": [{"key": "key1", "value": "value1"}],
        "taints": [{"key": "key1", "value": "NoSchedule", "effect": "NoExecute"}],
        "tags": [{"key": "Env", "value": "prod"}],
    });
    let capacity = json!({
        "oceanId": "o-123456",
        "name": "testvng",
        "createOptions": [{"initialNodes": 1}],
        "resourceLimits": [{"minInstanceCount": 0, "maxInstanceCount": 4}],
        "strategy": [{"spotPercentage": 80, "utilizeReservedInstances": true}],
        "restrictScaleDown": true,
        "autoscaleDown": [{"maxScaleDownPercentage": 20}],
        "autoscaleHeadrooms": [{"numOfUnits": 2, "cpuPerUnit": 1024, "gpuPerUnit": 0, "memoryPerUnit": 512}],
        "autoscaleHeadroomsAutomatic": [{"autoHeadroomPercentage": 5}],
        "schedulingShutdownHours": [
            {"isEnabled": false, "timeWindows": ["Sat:08:00-Sat:08:30", "Sun:08:00-Sun:08:30"]},
        ],
        "schedulingTask": [{
            "isEnabled": true, "cronExpression": "0 1 * * *", "taskType": "manualHeadroomUpdate",
            "taskHeadroom": [{"numOfUnits": 5, "cpuPerUnit": 1000, "gpuPerUnit": 0, "memoryPerUnit": 2048}],
        }],
    });
    let envelope = json!({
        "metadata": {"labels": {"testing.upbound.io/example-name": "example"}},
        "spec": {"providerConfigRef": {"name": "default"}},
    });
    merged(managed_resource(Vendor::Spot, "testvng", merged(machine, capacity)), envelope)
}

/// Waits until the status describes the newest spec as Ready, Synced and up to date.
async fn until_converged(world: &World, resource: &Value) -> Value {
    world.until_condition(resource, Condition::is_true("UpToDate")).await;
    let stored = world.until_ready(resource).await;
    let generation = &stored["metadata"]["generation"];
    assert_eq!(&stored["status"]["observedGeneration"], generation);
    for (kind, reason) in
        [("Ready", "Available"), ("Synced", "ReconcileSuccess"), ("UpToDate", "ObserveMatched")]
    {
        let found = condition(&stored, kind).unwrap();
        assert_eq!((text(&found["reason"]), &found["observedGeneration"]), (reason, generation), "{kind}");
    }
    stored
}

/// Deletes the resource, and checks that its events tell of nothing but these changes.
async fn end_life(world: &World, resource: &Value, updates: usize) {
    world.assert_quiet().await;
    remove_all(world, std::slice::from_ref(resource)).await;
    assert_eq!(cloud_names(world), BTreeMap::new());

    world.until_event(resource, "DeletedExternalResource").await;
    let events = world.events(resource).await;
    let mut wanted = vec!["UpdatedExternalResource"; updates];
    wanted.insert(0, "CreatedExternalResource");
    wanted.push("DeletedExternalResource");
    assert_eq!(Vec::from_iter(events.iter().map(|event| text(&event["reason"]))), wanted);
    for event in &events {
        assert_eq!(event["type"], "Normal");
        assert_eq!(event["metadata"]["annotations"]["external-name"], id_of(resource));
        assert_eq!(event["involvedObject"]["uid"], resource["metadata"]["uid"]);
    }
}

#[tokio::test]
async fn the_peers_launch_spec_is_created_repaired_edited_and_deleted() {
    let world = world().await;
    let manifest = peers_launch_spec();
    world.kubectl_apply(&manifest).await;

    let created = until_converged(&world, &manifest).await;
    let id = id_of(&created);
    let group = || world.spot.launch_spec(&id).unwrap();
    assert_eq!(created["status"]["atProvider"]["id"], id);
    assert_eq!(created["spec"]["forProvider"], manifest["spec"]["forProvider"]);
    assert_eq!(group()["userData"], "ZWNobyBIZWxsbywgd29ybGQh");
    assert_eq!(world.spot.totals().nodes_bought, 1);
    world.assert_quiet().await;

    // The peer misses a field that vanishes whole.
    world.spot.edit(&id, |group| {
        group["tags"] = Value::Null;
        group["strategy"]["spotPercentage"] = 5.into();
    });
    world.until("the drift is repaired", || group()["strategy"]["spotPercentage"] == 80).await;
    assert_eq!(group()["tags"], json!([{"tagKey": "Env", "tagValue": "prod"}]));

    let mut edited = manifest.clone();
    edited["spec"]["forProvider"]["resourceLimits"][0]["maxInstanceCount"] = 9.into();
    world.kubectl_apply(&edited).await;
    let stored = until_converged(&world, &manifest).await;
    assert_eq!(group()["resourceLimits"], json!({"minInstanceCount": 0, "maxInstanceCount": 9}));
    assert_eq!(stored["status"]["atProvider"]["resourceLimits"][0]["maxInstanceCount"], 9);
    let ready_since = |resource| &condition(resource, "Ready").unwrap()["lastTransitionTime"];
    assert_eq!(ready_since(&stored), ready_since(&created));

    end_life(&world, &stored, 2).await;
    assert_eq!(cloud_writes(&world), [route::CREATE, route::UPDATE, route::UPDATE, route::DELETE]);
    assert_eq!(world.spot.totals().nodes_removed, 0, "nodes go only under deleteOptions");
}

#[tokio::test]
async fn an_emr_cluster_of_twelve_core_nodes_is_created_repaired_scaled_out_and_deleted() {
    let world = world().await;
    let with_cores = |count: u32| {
        let mut manifest = emr_cluster("dozen");
        manifest["spec"]["forProvider"]["resourceSpec"][0]["coreCount"] = count.into();
        manifest
    };
    let counts = |stored: &Value| {
        ["masterCount", "coreCount"]
            .map(|role| stored["status"]["atProvider"]["resourceSpec"][0][role].clone())
    };
    let manifest = with_cores(12);
    world.kubectl_apply(&manifest).await;

    let created = until_converged(&world, &manifest).await;
    let id = id_of(&created);
    assert_eq!(created["status"]["atProvider"]["id"], id);
    assert_eq!(counts(&created), [1, 12]);
    // The peer sees ten nodes, and buys the rest again on every pass.
    world.assert_quiet().await;
    assert_eq!(cloud_writes(&world), ["CreateInstance"]);

    drift(&world, Vendor::Tencent, &id);
    until_repaired(&world, &id).await;

    world.kubectl_apply(&with_cores(14)).await;
    let stored = until_converged(&world, &manifest).await;
    assert_eq!(counts(&stored), [1, 14]);
    assert_eq!(world.tencent.node_ids(&id, Role::Core).len(), 14);
    assert_eq!(world.tencent.calls_to("ScaleOutInstance")[0].body["CoreCount"], 2);

    end_life(&world, &stored, 2).await;
    let writes = ["CreateInstance", "ModifyInstanceBasic", "ScaleOutInstance", "TerminateInstance"];
    assert_eq!(cloud_writes(&world), writes);
}

#[tokio::test]
async fn emr_tags_are_repaired_added_and_removed() {
    let world = world().await;
    let cluster = make_ready(&world, &emr_cluster("tagged")).await;
    let id = id_of(&cluster);

    world.tencent.edit_tags(&id, |tags| drop(tags.insert("team".into(), "other".into())));
    world.until("the tag is repaired", || world.tencent.tags(&id)["team"] == "data").await;

    world.patch(&cluster, json!({"spec": {"forProvider": {"tags": {"team": null, "tier": "gold"}}}})).await;
    let stored = until_converged(&world, &cluster).await;
    assert_eq!(stored["status"]["atProvider"]["tags"], json!({"tier": "gold"}));
    let tags = world.tencent.tags(&id);
    assert_eq!((tags.get("team"), &*tags["tier"]), (None, "gold"));
    world.assert_quiet().await;
}

#[tokio::test]
async fn the_create_is_stamped_and_the_finalizer_stored_before_the_cloud_is_called() {
    let world = world().await;
    let stamp = |object: &Value, name: &str| {
        let stamp =
            object["metadata"]["annotations"][format!("crossplane.io/external-create-{name}")].as_str()?;
        assert_eq!(stamp.len(), "2025-01-01T00:00:00Z".len(), "{stamp} is not to the second");
        Some(stamp.parse::<Timestamp>().unwrap())
    };
    let (release, held) = tokio::sync::watch::channel(false);
    let hold = move |_| {
        let mut held = held.clone();
        async move {
            let _ = held.wait_for(|released| *released).await;
            rivet_clouds::Verdict::Proceed
        }
    };
    world.spot.on_write(hold.clone());
    world.tencent.on_write(hold);
    let resources = Vendor::ALL.map(|vendor| sample(vendor, "stamped"));

    for resource in &resources {
        world.apply(resource).await;
        let stored =
            world.until_object(resource, "is pending", |found| stamp(found, "pending").is_some()).await;
        assert!(has_finalizer(&stored, FINALIZER));
        assert_eq!(stamp(&stored, "succeeded"), None);
        assert_eq!(rivet_testkit::manifest::external_name(&stored), None);
    }
    release.send_replace(true);

    for stored in make_all_ready(&world, &resources).await {
        assert!(stamp(&stored, "pending").unwrap() <= stamp(&stored, "succeeded").unwrap());
        assert_eq!(stamp(&stored, "failed"), None);
        assert!(cloud_names(&world).contains_key(&id_of(&stored)));
    }
}

#[tokio::test]
async fn a_launch_spec_takes_six_kubernetes_writes_and_a_connection_secret_one_more() {
    let world = world().await;
    let secret = json!({"writeConnectionSecretToRef": {"namespace": NAMESPACE, "name": "details"}});

    for (resource, wanted) in [(launch_spec("plain"), 6), (with_spec(launch_spec("published"), secret), 7)] {
        let before = world.proxy.writes().len();
        make_ready(&world, &resource).await;
        world.until_event(&resource, "CreatedExternalResource").await;
        world.settle().await;

        // The config's count of users, and its Secret's finalizer, are each one write for however many resources
        // arrive together.
        let writes = world.proxy.writes().split_off(before).into_iter();
        let writes = writes.filter(|write| {
            !write.path.contains("providerconfigs/") && !write.path.ends_with("-credentials")
        });
        let writes = Vec::from_iter(writes.map(|write| write.to_string()));
        assert_eq!(writes.len(), wanted, "{writes:#?}");
    }
}
