//! Secrets stay secret, and other people's Secrets stay theirs.

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::future::join_all;
use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::manifest::{self, merged};
use rivet_testkit::{Condition, NAMESPACE, World};
use serde_json::{Value, json};

use super::case::{Case, each_kind, each_variant, named, observing};
use super::kinds::{EmrClusters, KINDS, Kind, LaunchSpecs, for_provider};
use super::parameters::{core_nodes, rolling};
use crate::support::{world, world_with};

/// Every secret holds this, and nothing else does.
const MARKER: &str = "Zq7Xv9Kw";
const ECHOED: &str = "Rejected:";

fn marked(what: &str) -> String {
    format!("{what}{MARKER}{}", what.len())
}

/// The marker as it is, and as it shows in base64 at each offset.
fn traces() -> Vec<String> {
    let encoded = (0..3).map(|skip| BASE64_STANDARD.encode(&MARKER[skip..skip + 6]));
    encoded.chain([MARKER.to_owned()]).collect()
}

/// Looks in all that Rivet ever wrote, and not only in what is still there.
async fn assert_nothing_leaked(world: &World) {
    let writes = world.proxy.writes().into_iter().filter(|write| !write.path.contains("/secrets"));
    let written = writes.map(|write| {
        let mut body = write.json();
        drop_mirrored_script(&mut body);
        format!("{} {body}", write.path)
    });
    let (log, metrics) = (world.rivet_log(), world.rivet().metrics().await);
    assert!(log.contains("DEBUG"), "the log has no debug lines");
    let traces = traces();
    for text in written.chain(log.lines().chain(metrics.lines()).map(str::to_owned)) {
        assert!(!traces.iter().any(|trace| text.contains(trace)), "a secret shows in: {text}");
    }
}

fn drop_mirrored_script(value: &mut Value) {
    if let Some(script) = value.pointer_mut("/atProvider/userData") {
        script.take();
    }
    match value {
        Value::Object(members) => members.values_mut().for_each(drop_mirrored_script),
        Value::Array(items) => items.iter_mut().for_each(drop_mirrored_script),
        _ => {}
    }
}

async fn with_marked_key<'a>(world: &'a World, kind: &'static dyn Kind, name: &str) -> Case<'a> {
    let case = Case::unconfigured(world, kind, name).with_connection_secret();
    let key = marked(&format!("key{:x}", case.account));
    world.apply(&case.credentials(&kind.set_key(world, case.account, &key))).await;
    world.apply(&case.config()).await;
    case
}

/// Has the cloud refuse an action by repeating the request, until Rivet has reported that.
async fn echo<T>(case: &Case<'_>, action: &str, cause: impl Future<Output = T>) {
    let fault = case.inject(Fault::Echo { code: "InvalidParameter".into() }.on(action).until_lifted());
    cause.await;
    case.until_hit(fault).await;
    case.until_failing(&[ECHOED]).await;
    case.cloud().lift(fault);
    case.world.until_condition(&case.resource, Condition::is_true("UpToDate")).await;
}

/// Takes a resource through its life with each of these changes, and with every call echoed.
async fn live_with_echoes(case: &Case<'_>, changes: &[(&str, Value)]) {
    let actions = case.kind.actions();
    echo(case, actions.create, case.apply()).await;
    case.until_ready().await;
    echo(case, actions.get, case.reconcile()).await;
    for (action, change) in changes {
        echo(case, action, case.patch(for_provider(change.clone()))).await;
    }
    case.inject(Fault::Echo { code: "InvalidParameter".into() }.on(actions.delete).until_lifted());
    case.delete().await;
    case.until_failing(&["delete failed", ECHOED]).await;
}

#[tokio::test]
async fn no_secret_shows_anywhere_although_the_cloud_echoes_every_request() {
    let world = world_with(|world| world.flags(&["--debug"])).await;
    let script = |what| format!("#!/bin/sh\nexport TOKEN=\"{}\"\n", marked(what));
    let groups = [("plain", script("first")), ("encoded", BASE64_STANDARD.encode(script("packed")))];
    let groups = groups.map(async |(name, user_data)| {
        let parameters = merged(rolling(), json!({"userData": user_data}));
        let case = with_marked_key(&world, &LaunchSpecs, name).await.with(for_provider(parameters));
        let changes = [
            (route::UPDATE, json!({"userData": script("second")})),
            (route::CREATE_ROLL, json!({"userData": script("the-third")})),
            (route::UPDATE, json!({"userData": null})),
        ];
        live_with_echoes(&case, &changes).await;
    });
    let cluster = async {
        let (password, key) = (format!("{MARKER}@1a"), marked("cos-by-reference"));
        world.apply(&manifest::secret(NAMESPACE, "marked", &[("password", &password)])).await;
        world.apply(&manifest::secret(NAMESPACE, "cos", &[("key", &key)])).await;
        let file = json!({"cosFileName": "setup.sh", "cosFileUri": "https://cos.example/setup.sh", "whenRun": "clusterAfter"});
        let case = with_marked_key(&world, &EmrClusters, "echoed").await.with(for_provider(json!({
            "loginSettingsSecretRef": {"name": "marked"},
            "preExecutedFileSettings": [
                merged(file.clone(), json!({"cosSecretKey": marked("cos-inline")})),
                merged(file, json!({"cosSecretKeySecretRef": {"namespace": NAMESPACE, "name": "cos", "key": "key"}})),
            ],
        })));
        let changes = [
            ("ModifyInstanceBasic", json!({"instanceName": "renamed"})),
            ("ScaleOutInstance", core_nodes(3)),
        ];
        live_with_echoes(&case, &changes).await;
        let order = case.creates()[0].body.to_string();
        assert_eq!(order.matches(MARKER).count(), 3, "the order lacks a secret: {order}");
    };
    tokio::join!(join_all(groups), cluster);

    assert_nothing_leaked(&world).await;
}

#[tokio::test]
async fn no_secret_shows_in_reports_of_drift_or_of_malformed_credentials() {
    let world = world_with(|world| world.flags(&["--debug", "--log-format=text"])).await;
    let secret = marked("token");
    let keys = |value: Value| json!({"token": value, "secret_id": value, "secret_key": value}).to_string();
    let malformed = [
        ("not-json", secret.clone()),
        ("a-string", json!(secret).to_string()),
        ("cut-short", format!("{{\"token\": \"{secret}")),
        ("nested", keys(json!([secret]))),
        ("two-words", keys(json!(format!("Bearer {secret}")))),
        ("as-a-key", json!({&secret: 1}).to_string()),
    ];
    let credentials = each_variant(&world, &malformed, async |case, text| {
        world.apply(&case.credentials(text)).await;
        case.apply().await;
        case.until_failing(&[&case.config_name()]).await;
    });
    let drift = async {
        let case = Case::new(&world, &LaunchSpecs, "drifted").await;
        let id = case.seed();
        world
            .spot
            .edit(&id, |group| group["userData"] = BASE64_STANDARD.encode(marked("in-the-cloud")).into());
        let case =
            case.with(named(&id)).with(observing()).with(for_provider(json!({"userData": marked("wanted")})));
        case.apply().await;
        world.until_condition(&case.resource, Condition::is_false("UpToDate").message("userData")).await;
    };
    tokio::join!(credentials, drift);

    assert_nothing_leaked(&world).await;
}

#[tokio::test]
async fn a_connection_secret_that_belongs_to_something_else_is_never_overwritten() {
    let world = world().await;
    let unrelated = each_kind(&world, "squatter", async |case| {
        let case = case.with_connection_secret();
        let theirs =
            world.apply(&merged(case.connection_secret(), json!({"stringData": {"theirs": "1"}}))).await;
        case.apply().await;
        case.until_failing(&[manifest::text(&theirs["metadata"]["name"])]).await;
        assert_eq!(world.get(&theirs).await, theirs);

        world.delete(&theirs).await;
        let id = case.until_ready().await;
        assert!(case.published().await.contains(&id));
    });
    let anothers = KINDS.map(async |kind| {
        let owner = Case::new(&world, kind, "owner").await.with_connection_secret();
        let other = owner.sibling("other");
        tokio::join!(owner.create(), other.create());
        let theirs = world.get(&owner.connection_secret()).await;

        other
            .patch(json!({"spec": {"writeConnectionSecretToRef": owner.connection_secret()["metadata"]}}))
            .await;
        other.until_failing(&["belongs to", "owner"]).await;
        other.delete().await;
        other.until_deleted().await;
        assert_eq!(world.get(&theirs).await, theirs);
    });
    tokio::join!(unrelated, join_all(anothers));
}
