//! What a plan says, and that the controller then does just that.

use rivet_clouds::spot::{self, route};
use rivet_clouds::tencent::Role;
use rivet_testkit::manifest::{external_name, merged};
use rivet_testkit::{Condition, World};
use serde_json::{Value, json};

use super::{Shell, cloud_writes, forget_calls, stream};
use crate::support::{emr_cluster, launch_spec, world};

fn with(manifest: &Value, for_provider: Value) -> Value {
    merged(manifest.clone(), json!({"spec": {"forProvider": for_provider}}))
}

async fn create(world: &World, manifest: &Value) -> String {
    world.apply(manifest).await;
    external_name(&world.until_ready(manifest).await).unwrap().to_owned()
}

#[tokio::test]
async fn the_controller_does_what_the_plan_says() {
    let world = world().await;
    let policy = json!([{"shouldRoll": true, "rollConfig": [{"batchSizePercentage": 50}]}]);
    let pool = with(&launch_spec("pool"), json!({"updatePolicy": policy, "userData": "echo old-Zebra-4417"}));
    let mut etl = emr_cluster("etl");
    etl["spec"]["forProvider"]["resourceSpec"][0]["coreCount"] = 4.into();
    let (pool_id, etl_id) = tokio::join!(create(&world, &pool), create(&world, &etl));
    let doomed = world.tencent.node_ids(&etl_id, Role::Core).pop().unwrap();

    let pool =
        with(&pool, json!({"imageId": "ami-67890", "labels": null, "userData": "echo new-Zebra-9925"}));
    let mut etl = with(
        &etl,
        json!({"productId": 44, "terminateNodeInfo": [{"nodeFlag": "CORE", "cvmInstanceIds": [doomed]}]}),
    );
    let nodes = &mut etl["spec"]["forProvider"]["resourceSpec"][0];
    (nodes["coreCount"], nodes["taskCount"], nodes["taskResourceSpec"]) =
        (3.into(), 2.into(), nodes["coreResourceSpec"].clone());
    let fresh = emr_cluster("fresh");
    world.settle().await;
    let (resources, bought) = (world.managed_resources().await, world.tencent.totals().nodes_bought);
    forget_calls(&world);

    let shell = Shell::in_cluster(&world);
    let run = shell.plan(&[&pool, &etl, &fresh]).await;
    assert_eq!(run.code, 2, "{run:?}");
    let plan = run.json();
    let [etl_plan, fresh_plan, pool_plan] = [0, 1, 2].map(|index| &plan["resources"][index]);
    assert_eq!((&fresh_plan["action"], &fresh_plan["buysNodes"]), (&json!("create"), &json!(3)));
    assert_eq!(
        etl_plan["changes"],
        json!([
            {"field": "productId", "from": 38, "to": 44, "consequence": "refused", "reason": "it cannot be changed after creation"},
            {"field": "resourceSpec[0].coreCount", "from": 4, "to": 3, "consequence": "removesNodes", "nodes": [doomed]},
            {"field": "resourceSpec[0].taskCount", "from": 0, "to": 2, "consequence": "buysNodes", "count": 2},
        ])
    );
    assert_eq!(
        pool_plan["changes"],
        json!([
            {"field": "imageId", "from": "ami-12345", "to": "ami-67890", "consequence": "rolls"},
            {"field": "labels", "from": [{"key": "pool", "value": "pool"}], "to": null, "consequence": "inPlace"},
            {"field": "userData", "from": "(sensitive)", "to": "(sensitive)", "consequence": "rolls"},
        ])
    );
    let text = shell.run(&["plan", "-f", "-"], stream(&[&pool, &etl, &fresh])).await.out;
    for line in [
        "    imageId: \"ami-12345\" -> \"ami-67890\"  [rolls the group]",
        "    userData: changed  [rolls the group]",
        "+ EmrCluster fresh: create, buys 3 nodes",
        "Plan: 1 to create, 2 to update.",
    ] {
        assert!(text.lines().any(|printed| printed == line), "{line} in {text}");
    }
    assert!(!text.contains("Zebra") && !text.contains('\x1b'), "{text}");
    assert_eq!(cloud_writes(&world), [""; 0]);
    assert_eq!(world.managed_resources().await, resources);

    for manifest in [&pool, &etl, &fresh] {
        world.apply(manifest).await;
    }
    world.until_ready(&fresh).await;
    world
        .until_object(&pool, "rolled", |pool| pool["status"]["atProvider"]["roll"]["status"] == "COMPLETED")
        .await;
    world.until("the scale-in", || world.tencent.totals().nodes_removed > 0).await;
    let refused = |etl: &Value| {
        Condition::is_false("UpToDate").reason("UpdateRestricted").holds_for(etl)
            && etl["status"]["atProvider"]["resourceSpec"][0]["coreCount"] == 3
    };
    world.until_object(&etl, "only the refusal is left", refused).await;
    world.assert_quiet().await;
    let totals = world.tencent.totals();
    assert_eq!((totals.nodes_bought - bought, totals.nodes_removed), (3 + 2, 1));
    assert!(!world.tencent.node_ids(&etl_id, Role::Core).contains(&doomed));
    assert_eq!(world.spot.totals().rolls[&pool_id].len(), 1);
    let updates = world.spot.calls_to(route::UPDATE);
    let sent: Vec<Vec<_>> =
        updates.iter().map(|call| call.body["launchSpec"].as_object().unwrap().keys().collect()).collect();
    assert_eq!(sent, [["imageId", "labels", "userData"]]);

    let after = shell.plan(&[&pool, &etl, &fresh]).await.json();
    assert_eq!((&after["summary"]["none"], &after["summary"]["refused"]), (&json!(2), &json!(1)));
    assert_eq!(shell.plan(&[&pool, &fresh]).await.code, 0);
}

#[tokio::test]
async fn a_field_that_another_writer_set_is_not_planned_as_removed() {
    let world = world().await;
    let (client_side, server_side) = (launch_spec("client"), launch_spec("server"));
    world.kubectl_apply(&client_side).await;
    world.apply(&server_side).await;
    for pool in [&client_side, &server_side] {
        // As a peer's late initialisation does.
        world.patch(pool, json!({"spec": {"forProvider": {"restrictScaleDown": true}}})).await;
        world.until_condition(pool, Condition::is_true("UpToDate")).await;
    }
    let edited = [&client_side, &server_side].map(|pool| with(pool, json!({"tags": null})));
    let plan = Shell::in_cluster(&world).plan(&[&edited[0], &edited[1]]).await.json();
    for index in 0..2 {
        let fields: Vec<_> =
            plan["resources"][index]["changes"].as_array().unwrap().iter().map(|one| &one["field"]).collect();
        assert_eq!(fields, ["tags"], "{plan:#}");
    }
}

#[tokio::test]
async fn without_files_it_reports_the_drift_of_the_cluster_in_batched_reads() {
    let world = world().await;
    let mut ids = Vec::new();
    for name in ["a", "b", "c", "d"] {
        ids.push(create(&world, &launch_spec(name)).await);
    }
    world.patch(&launch_spec("b"), json!({"spec": {"managementPolicies": ["Observe"]}})).await;
    world
        .patch(&launch_spec("c"), json!({"metadata": {"annotations": {"crossplane.io/paused": "true"}}}))
        .await;
    world.settle().await;
    world.rivet().kill();
    let shell = Shell::in_cluster(&world);
    let quiet = shell.run(&["plan"], "").await;
    assert_eq!(quiet.code, 0);
    assert!(quiet.out.ends_with("Plan: 1 paused, 3 unchanged.\n"), "{quiet:?}");

    ids[..3].iter().for_each(|id| world.spot.edit(id, |group| group["imageId"] = "ami-other".into()));
    forget_calls(&world);
    let run = shell.run(&["plan", "-o", "json"], "").await;
    let actions: Vec<_> = (0..4).map(|index| run.json()["resources"][index]["action"].clone()).collect();
    assert_eq!((run.code, json!(actions)), (2, json!(["update", "drift", "paused", "none"])));
    // Each of the two images could be the work of the cluster's own task.
    let reads = [route::LIST, route::GET_CLUSTER, route::GET_CLUSTER];
    assert_eq!(world.spot.calls().iter().map(|call| &*call.action).collect::<Vec<_>>(), reads);

    let exported =
        world.kubectl(&["get", "oceanawslaunchspecs.oceanawslaunchspec.spot.upbound.io", "-o", "yaml"]).await;
    assert_eq!(shell.run(&["plan", "-f", "-", "-o", "json"], exported).await.json(), run.json());
}

#[tokio::test]
async fn what_the_controller_would_fail_on_is_an_error_that_spares_the_rest() {
    let world = world().await;
    let held = create(&world, &launch_spec("holder")).await;
    let named = |name, id: &str| {
        merged(launch_spec(name), json!({"metadata": {"annotations": {"crossplane.io/external-name": id}}}))
    };
    let cases = [
        (named("a-rival", &held), "is managed by OceanAwsLaunchSpec holder"),
        (named("b-typo", "ols-00000000"), "has never been seen"),
        (
            merged(launch_spec("c-config"), json!({"spec": {"providerConfigRef": {"name": "other"}}})),
            "ProviderConfig other does not exist",
        ),
        (with(&launch_spec("d-half"), json!({"rootVolumeSize": 20.5})), "rootVolumeSize is 20.5"),
    ];
    let good = with(&launch_spec("e-good"), json!({"oceanId": spot::OCEAN}));
    let manifests: Vec<_> = cases.iter().map(|(manifest, _)| manifest).chain([&good]).collect();
    let run = Shell::in_cluster(&world).plan(&manifests).await;
    let plan = run.json();
    for (index, (_, expected)) in cases.iter().enumerate() {
        assert!(
            plan["resources"][index]["error"].as_str().unwrap().contains(expected),
            "{expected} in {plan:#}"
        );
    }
    assert_eq!((run.code, &plan["resources"][4]["action"]), (1, &json!("create")));
}
