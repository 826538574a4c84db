//! An API server that is away or unwilling, and objects that make no sense.

use futures::future::join_all;
use rivet_testkit::manifest::reference;
use rivet_testkit::{ApiFault, eventually};
use serde_json::json;

use super::case::{Case, RECORD, annotated, established};
use super::kinds::{KINDS, for_provider};
use crate::support::{world, world_with};

#[tokio::test]
async fn rivet_is_alive_but_not_ready_until_its_rights_arrive() {
    let world = world_with(|world| world.without_rivet()).await;
    let cases = join_all(KINDS.map(|kind| Case::new(&world, kind, "early"))).await;
    join_all(cases.iter().map(Case::apply)).await;
    // Discovery needs no rights.
    world.proxy.fail(ApiFault::Refuse(403), |request| request.path.matches('/').count() > 3);

    let rivet = world.spawn_rivet(&[]);
    let refused = || world.proxy.requests().into_iter().filter(|request| request.fault.is_some());
    world
        .until("Rivet has tried again", || {
            refused().filter(|one| one.path.ends_with("/emrclusters")).count() > 4
        })
        .await;
    assert_eq!((rivet.probe("/healthz").await, rivet.probe("/readyz").await), (Some(200), Some(503)));

    world.proxy.clear_faults();
    rivet.until_ready().await;
    for case in &cases {
        case.assert_objects(&[&case.until_ready().await]);
    }
}

#[tokio::test]
async fn rivet_rides_out_a_restart_of_the_api_server() {
    let world = world().await;
    let (cases, rivet) = (established(&world).await, world.rivet());

    world.stop_api_server();
    world.until("Rivet misses the API server", || rivet.log().contains("watch interrupted")).await;
    assert_eq!(rivet.probe("/healthz").await, Some(200));
    world.start_api_server().await;

    join_all(cases.iter().map(async |(case, id)| {
        // Secrets and configs are watched again too.
        world.apply(&case.new_credentials()).await;
        case.assert_manages(id).await;
        case.sibling("later").create().await;
        case.assert_objects(&[id]);
    }))
    .await;
    assert_eq!((rivet.exit_status(), rivet.probe("/readyz").await), (None, Some(200)));
    world.assert_quiet().await;
}

#[tokio::test]
async fn an_object_that_does_not_decode_affects_only_itself() {
    let world = world_with(|world| world.without_rivet().single_use()).await;
    let nonsense = [
        ("bad-policies", json!({"spec": {"managementPolicies": "all"}})),
        ("bad-field", for_provider(json!({"tags": 7}))),
        ("bad-record", annotated(json!({RECORD: "{"}))),
    ];
    let mut cases = Vec::new();
    for kind in KINDS {
        let good = Case::new(&world, kind, "good").await;
        // As if an older CRD had let these objects in.
        let group = kind.vendor().api_version().split('/').next().unwrap_or_default();
        let name = format!("{}s.{group}", kind.vendor().kind().to_lowercase());
        let mut crd =
            world.get(&reference("apiextensions.k8s.io/v1", "CustomResourceDefinition", None, &name)).await;
        let anything = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
        crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = anything;
        world.patch(&crd, json!({"spec": crd["spec"]})).await;

        let bad = nonsense.clone().map(|(name, patch)| good.sibling(name).with(patch));
        for case in &bad {
            eventually(async || world.try_apply(&case.resource).await.ok())
                .await
                .expect("the CRD is loosened");
        }
        good.apply().await;
        world.patch_status(&good.resource, json!({"conditions": "none", "atProvider": 7})).await;
        cases.push((good, bad));
    }
    world.start_rivet().await;

    for (good, bad) in &cases {
        good.assert_manages(&good.until_ready().await).await;
        for case in bad {
            case.until_failing(&[]).await;
            assert!(case.creates().is_empty());
            case.delete().await;
            case.until_deleted().await;
        }
    }
}
