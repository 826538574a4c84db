//! Values that `forProvider` does not give: `initProvider` and late initialisation.

use rivet_clouds::spot::route;
use rivet_clouds::tencent::Role;
use rivet_testkit::manifest::merged;
use rivet_testkit::{Condition, Vendor};
use serde_json::{Value, json};

use crate::support::{
    assert_no_cloud_writes, cloud_writes, drift, emr_cluster, id_of, importing, launch_spec, make_all_ready,
    make_ready, seed, until_repaired, with_parameters, with_spec, world,
};

#[tokio::test(start_paused = true)]
async fn init_provider_fills_gaps_at_creation_and_is_ignored_afterwards() {
    let world = world().await;
    let spec = json!({
        "forProvider": {"resourceLimits": [{"maxInstanceCount": 8}], "restrictScaleDown": false},
        "initProvider": {
            "name": "outvoted",
            "restrictScaleDown": true,
            "rootVolumeSize": 30,
            "resourceLimits": [{"minInstanceCount": 2, "maxInstanceCount": 3}],
        },
    });
    let resource = make_ready(&world, &with_spec(launch_spec("started"), spec)).await;
    let id = id_of(&resource);
    let values = || {
        let group = world.spot.launch_spec(&id).unwrap();
        json!(["name", "restrictScaleDown", "rootVolumeSize", "resourceLimits"].map(|field| &group[field]))
    };
    assert_eq!(values(), json!(["started", false, 30, {"minInstanceCount": 2, "maxInstanceCount": 8}]));

    world.patch(&resource, json!({"spec": {"initProvider": {"rootVolumeSize": 40}}})).await;
    world.spot.edit(&id, |group| {
        group["rootVolumeSize"] = 50.into();
        group["resourceLimits"] = json!({"minInstanceCount": 5, "maxInstanceCount": 6});
    });
    world.until("the managed limit is repaired", || values()[3]["maxInstanceCount"] == 8).await;
    world.assert_quiet().await;
    assert_eq!(values(), json!(["started", false, 50, {"minInstanceCount": 5, "maxInstanceCount": 8}]));
    assert_eq!(cloud_writes(&world), [route::CREATE, route::UPDATE]);
    assert_eq!(world.get(&resource).await["spec"]["forProvider"], resource["spec"]["forProvider"]);
}

#[tokio::test(start_paused = true)]
async fn a_node_count_in_init_provider_is_left_to_whoever_scales_the_cluster() {
    let world = world().await;
    let mut manifest =
        with_spec(emr_cluster("elastic"), json!({"initProvider": {"resourceSpec": [{"coreCount": 3}]}}));
    let nodes = &mut manifest["spec"]["forProvider"]["resourceSpec"][0];
    *nodes = merged(nodes.take(), json!({"coreCount": null}));
    let id = id_of(&make_ready(&world, &manifest).await);
    let cores = world.tencent.node_ids(&id, Role::Core);
    assert_eq!(cores.len(), 3);

    world.tencent.remove_node(&id, &cores[0]);
    drift(&world, Vendor::Tencent, &id);
    until_repaired(&world, &id).await;

    let reported = |found: &Value| found["status"]["atProvider"]["resourceSpec"][0]["coreCount"] == 2;
    world.until_object(&manifest, "reports two core nodes", reported).await;
    world.assert_quiet().await;
    assert_eq!(cloud_writes(&world), ["CreateInstance", "ModifyInstanceBasic"]);
}

#[tokio::test(start_paused = true)]
async fn init_provider_is_never_applied_to_an_object_that_exists() {
    let world = world().await;
    let resource = importing(launch_spec("old"), &seed(&world, Vendor::Spot, "old"));

    make_ready(&world, &with_spec(resource, json!({"initProvider": {"rootVolumeSize": 30}}))).await;

    world.assert_quiet().await;
    assert_no_cloud_writes(&world);
}

#[tokio::test(start_paused = true)]
async fn late_initialisation_copies_only_top_level_fields_that_cannot_change() {
    let world = world().await;
    let group = with_parameters(launch_spec("sparse"), json!({"imageId": null, "tags": null}));
    let cluster = with_parameters(emr_cluster("sparse"), json!({"tags": null}));
    let cluster_id = seed(&world, Vendor::Tencent, "sparse");
    let manifests =
        [importing(group, &seed(&world, Vendor::Spot, "sparse")), importing(cluster, &cluster_id)];

    let stored = make_all_ready(&world, &manifests).await;

    let security_group = &world.tencent.cluster(&cluster_id).unwrap()["ConfigDetail"]["SecurityGroup"];
    let filled_in = json!({"sgId": security_group.as_str().unwrap(), "sceneName": "Hadoop-Default"});
    assert_eq!(stored[0]["spec"]["forProvider"], manifests[0]["spec"]["forProvider"]);
    assert_eq!(
        stored[1]["spec"]["forProvider"],
        merged(manifests[1]["spec"]["forProvider"].clone(), filled_in)
    );
    assert_eq!(stored[0]["status"]["atProvider"]["imageId"], "ami-12345");
    assert_eq!(stored[1]["status"]["atProvider"]["tags"], json!({"team": "data"}));

    // The user's next apply must find nothing to fight over.
    let again = world.apply(&manifests[1]).await;
    assert_eq!(again["metadata"]["generation"], stored[1]["metadata"]["generation"]);
    assert!(Condition::is_true("UpToDate").holds_for(&again));
    world.assert_quiet().await;
    assert_no_cloud_writes(&world);
}
