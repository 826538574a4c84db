//! What a deletion needs, and what holds it.

use rivet_clouds::tencent::MetaDbState;
use rivet_clouds::{Fault, Moment};
use rivet_testkit::{Condition, Vendor};
use serde_json::json;
use tokio::time::sleep;

use super::case::{Case, annotated, each_kind, each_variant, orphaning};
use super::kinds::{EmrClusters, for_provider};
use super::lost_creates::{after_the_effect, before_the_effect};
use super::parameters::with_meta_database;
use super::time::{HOURS, unhurried_world};
use crate::support::{login_secret, world};

const PROTECTION: &str = "rivet.crossplane.io/deletion-protection";

#[tokio::test(start_paused = true)]
async fn deletion_needs_neither_a_valid_spec_nor_the_login_secret() {
    let world = world().await;
    let both_exist = tokio::sync::Barrier::new(Vendor::ALL.len());
    each_kind(&world, "broken", async |case| {
        case.create().await;
        if both_exist.wait().await.is_leader() {
            world.delete(&login_secret()).await;
        }
        let broken = match case.kind.vendor() {
            Vendor::Spot => json!({"oceanId": "o-elsewhere", "rootVolumeSize": 1.5}),
            Vendor::Tencent => json!({"vpcSettings": {"vpc_id": null}, "productId": 1.5}),
        };
        case.patch(for_provider(broken)).await;
        case.until_failing(&[]).await;

        case.delete().await;
        case.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn deletion_waits_for_missing_credentials_and_resumes_when_they_are_back() {
    let world = unhurried_world().await;
    each_kind(&world, "locked-out", async |case| {
        let id = case.create().await;
        sleep(HOURS).await;
        world.delete(&case.credentials("")).await;
        case.until_failing(&["Secret", &case.config_name()]).await;

        case.delete().await;
        case.reconcile().await;
        case.until_failing(&["Secret", &case.config_name()]).await;
        case.assert_objects(&[&id]);

        world.apply(&case.new_credentials()).await;
        case.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_delete_that_fails_or_is_in_doubt_keeps_the_finalizer_until_the_object_is_gone() {
    let world = unhurried_world().await;
    let refused = [("refused", Fault::refuse("CANT_DELETE_OCEAN_LAUNCH_SPEC", "Not now"))];
    let faults = [&after_the_effect()[..], &before_the_effect(), &refused].concat();
    each_variant(&world, &faults, async |case, fault| {
        case.create().await;
        sleep(HOURS).await;
        let fault = case.inject(fault.clone().on(case.kind.actions().delete));
        case.delete().await;
        case.until_deleted().await;
        assert_eq!(case.cloud().hits(fault), 1);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_meta_database_that_was_dropped_before_a_crash_is_not_reported_as_left_behind() {
    let world = unhurried_world().await;
    let case = Case::new(&world, &EmrClusters, "hive").await.with(for_provider(with_meta_database()));
    case.create().await;
    sleep(HOURS).await;
    case.crash_at(Moment::After, "OfflineIsolatedInstances", case.delete()).await;
    world.start_rivet().await;

    case.until_deleted().await;
    assert_eq!(Vec::from_iter(world.tencent.meta_dbs().into_values()), [MetaDbState::Offline]);
    let events = world.events(&case.resource).await;
    let warnings = events.iter().filter(|event| event["type"] == "Warning");
    assert_eq!(Vec::from_iter(warnings.map(|event| &event["message"])), [""; 0]);
}

#[tokio::test(start_paused = true)]
async fn protection_holds_the_object_and_the_finalizer_until_it_is_lifted() {
    let world = world().await;
    let lifts = [("removed", json!(null)), ("set-to-false", json!("false"))];
    each_variant(&world, &lifts, async |case, lifted| {
        let case = case.with(annotated(json!({PROTECTION: "true"})));
        let id = case.create().await;
        case.assert_manages(&id).await;
        world.until_condition(&case.resource, Condition::is_true("UpToDate")).await;
        let writes = case.writes_to(&id);

        case.delete().await;
        case.reconcile().await;
        case.until_failing(&["remove the annotation", PROTECTION]).await;
        assert_eq!(case.writes_to(&id), writes);

        case.patch(annotated(json!({PROTECTION: lifted}))).await;
        case.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn orphaning_releases_a_protected_resource_and_keeps_its_object() {
    let world = world().await;
    each_kind(&world, "orphan", async |case| {
        let case = case.with(annotated(json!({PROTECTION: "true"})));
        let id = case.create().await;
        case.delete().await;
        case.until_failing(&[PROTECTION, "keep its cloud object", "deletionPolicy: Orphan"]).await;

        case.patch(orphaning()).await;
        world.until_gone(&case.resource).await;
        assert_eq!(case.writes_to(&id), [""; 0]);
    })
    .await;
}
