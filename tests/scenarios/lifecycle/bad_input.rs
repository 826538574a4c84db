//! A resource that cannot be created says why, holds up no other, and recovers when the cause is mended.

use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::manifest::{self, text};
use rivet_testkit::{Condition, NAMESPACE, Vendor, World};
use serde_json::{Value, json};

use crate::support::{
    LOGIN_PASSWORD, apply_all, cloud_names, cloud_writes, emr_cluster, failure, id_of, launch_spec,
    make_ready, remove_all, sample, with_parameters, with_spec, world,
};

struct Case {
    resource: Value,
    message: &'static [&'static str],
    event: &'static str,
    /// The object whose apply mends it.
    remedy: Value,
}

async fn until_reported(world: &World, resource: &Value, message: &[&str], reason: &str) -> Value {
    let stored = world.until_condition(resource, failure(message)).await;
    let event = world.until_event(resource, reason).await;
    assert_eq!(event["type"], "Warning");
    assert!(message.iter().all(|fragment| text(&event["message"]).contains(fragment)), "{event}");
    stored
}

fn with_core_count(name: &str, count: f64) -> Value {
    let mut cluster = emr_cluster(name);
    cluster["spec"]["forProvider"]["resourceSpec"][0]["coreCount"] = count.into();
    cluster
}

fn with_limit(name: &str, count: f64) -> Value {
    with_parameters(launch_spec(name), json!({"resourceLimits": [{"maxInstanceCount": count}]}))
}

fn half_inputs() -> Vec<Case> {
    let logging_in =
        |name: &str| with_parameters(emr_cluster(name), json!({"loginSettingsSecretRef": {"name": name}}));
    let login =
        |name| manifest::secret(NAMESPACE, name, &[("password", &format!("\u{feff}{LOGIN_PASSWORD}\r\n"))]);
    let script_key = json!({"namespace": NAMESPACE, "name": "cos", "key": "key"});
    let script = json!({"preExecutedFileSettings": [{"cosSecretKeySecretRef": script_key}]});
    let uncreated =
        |resource, message, remedy| Case { resource, message, event: "CannotCreateExternalResource", remedy };
    let unconfigured = Vendor::ALL.map(|vendor| Case {
        resource: with_spec(sample(vendor, "no-config"), json!({"providerConfigRef": {"name": "later"}})),
        message: &["connect failed: ", "ProviderConfig later"],
        event: "CannotConnectToProvider",
        remedy: vendor.provider_config("later"),
    });
    let mut cases = vec![
        uncreated(logging_in("no-login"), &["Secret crossplane-system/no-login"], login("no-login")),
        uncreated(
            logging_in("empty-login"),
            &["empty-login", "password", "public_key_id"],
            login("empty-login"),
        ),
        uncreated(
            with_parameters(emr_cluster("no-script-key"), script),
            &["Secret crossplane-system/cos"],
            manifest::secret(NAMESPACE, "cos", &[("key", "cos-key-5d1e")]),
        ),
        uncreated(
            with_core_count("half-node", 2.5),
            &["resourceSpec[0].coreCount"],
            with_core_count("half-node", 2.0),
        ),
        uncreated(
            with_limit("half-limit", 1.5),
            &["resourceLimits[0].maxInstanceCount"],
            with_limit("half-limit", 2.0),
        ),
        uncreated(
            with_parameters(emr_cluster("no-subnet"), json!({"vpcSettings": {"subnet_id": null}})),
            &["vpcSettings.subnet_id"],
            emr_cluster("no-subnet"),
        ),
    ];
    cases.extend(unconfigured);
    cases
}

#[tokio::test(start_paused = true)]
async fn nothing_is_created_from_half_an_input() {
    let world = world().await;
    world.apply(&manifest::secret(NAMESPACE, "empty-login", &[("Password", LOGIN_PASSWORD)])).await;
    let cases = half_inputs();

    apply_all(&world, cases.iter().map(|case| &case.resource)).await;
    for case in &cases {
        until_reported(&world, &case.resource, case.message, case.event).await;
    }
    for vendor in Vendor::ALL {
        make_ready(&world, &sample(vendor, "healthy")).await;
    }
    world.assert_quiet().await;
    assert_eq!(cloud_writes(&world), [route::CREATE, "CreateInstance"]);

    apply_all(&world, cases.iter().map(|case| &case.remedy)).await;
    for case in &cases {
        world.until_ready(&case.resource).await;
    }
    assert_eq!(cloud_names(&world).len(), cases.len() + 2);
    for order in world.tencent.calls_to("CreateInstance") {
        assert_eq!(order.body["LoginSettings"], json!({"Password": LOGIN_PASSWORD}));
    }
}

#[tokio::test(start_paused = true)]
async fn a_resource_that_never_connected_can_be_deleted() {
    let world = world().await;
    let resource = with_spec(launch_spec("stray"), json!({"providerConfigRef": {"name": "absent"}}));
    world.apply(&resource).await;
    world.until_condition(&resource, failure(&["ProviderConfig absent"])).await;

    remove_all(&world, &[resource]).await;
}

#[tokio::test(start_paused = true)]
async fn a_fractional_count_in_an_edit_changes_nothing() {
    let world = world().await;
    let id = id_of(&make_ready(&world, &with_limit("edited", 4.0)).await);

    let edited = world.apply(&with_parameters(with_limit("edited", 4.5), json!({"name": "renamed"}))).await;
    let stored = until_reported(&world, &edited, &["maxInstanceCount"], "CannotUpdateExternalResource").await;
    assert!(Condition::is_true("Ready").holds_for(&stored));
    assert_eq!(cloud_writes(&world), [route::CREATE]);

    make_ready(&world, &with_limit("edited", 5.0)).await;
    assert_eq!(world.spot.launch_spec(&id).unwrap()["resourceLimits"], json!({"maxInstanceCount": 5}));
}

#[tokio::test(start_paused = true)]
async fn a_refusal_by_the_cloud_shows_its_code_and_is_retried_with_backoff() {
    const POLLS: u32 = 10;
    let world = world().await;
    let refusal = |code, action| Fault::refuse(code, "no").on(action).containing("refused").until_lifted();
    let codes = ["ValidationError", "ResourceInsufficient.InstanceInsufficient"];
    world.spot.inject(refusal(codes[0], route::CREATE));
    world.tencent.inject(refusal(codes[1], "CreateInstance"));
    let refused = Vendor::ALL.map(|vendor| sample(vendor, "refused"));

    apply_all(&world, &refused).await;
    for (resource, code) in refused.iter().zip(codes) {
        let stored =
            until_reported(&world, resource, &["create failed: ", code], "CannotCreateExternalResource")
                .await;
        assert!(stored["metadata"]["annotations"]["crossplane.io/external-create-failed"].is_string());
        assert_eq!(manifest::external_name(&stored), None);
    }
    make_ready(&world, &launch_spec("healthy")).await;
    let before = world.spot.counts().of(route::CREATE);
    world.wait_polls(POLLS).await;
    assert!(world.spot.counts().of(route::CREATE) - before <= u64::from(POLLS / 2));
    assert_eq!(world.events(&refused[0]).await.len(), 1, "a retry repeats no warning");

    world.spot.lift_all();
    world.tencent.lift_all();
    for resource in &refused {
        world.until_ready(resource).await;
    }
    assert_eq!(cloud_names(&world).len(), 3);
}
