//! Which cloud object is ours, when the object, the external name or the account changes under Rivet.

use rivet_clouds::{spot, tencent};
use rivet_testkit::manifest::{external_name, merged, text};
use rivet_testkit::{Condition, NAMESPACE, Vendor};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::case::{
    Case, EXTERNAL_NAME, FINALIZER, RECORD, annotated, each_kind, each_variant, named, orphaning,
};
use super::kinds::EmrClusters;
use super::time::{HOURS, unhurried_world};
use crate::support::world;

const RECREATE: &str = "rivet.crossplane.io/recreate";

/// Creates the object and removes it behind Rivet's back, long afterwards.
async fn create_and_lose(case: &Case<'_>, meanwhile: Value) -> String {
    let id = case.create().await;
    sleep(HOURS).await;
    case.patch(meanwhile).await;
    case.reconcile().await;
    case.kind.remove(case.world, &id);
    id
}

/// A cluster is made again only with consent.
async fn until_replaced(case: &Case<'_>, dead: &str) -> String {
    if case.kind.vendor() == Vendor::Tencent {
        case.until_failing(&[dead, RECREATE]).await;
        case.patch(annotated(json!({RECREATE: dead}))).await;
    }
    case.world.until_object(&case.resource, "has a new id", |found| external_name(found) != Some(dead)).await;
    case.until_ready().await
}

/// Deletes a resource that must not be let go, and then orphans it.
async fn assert_held_until_orphaned(case: &Case<'_>) {
    case.delete().await;
    case.reconcile().await;
    case.until_failing(&["orphan"]).await;
    case.patch(orphaning()).await;
    case.world.until_gone(&case.resource).await;
}

#[tokio::test(start_paused = true)]
async fn an_object_that_is_gone_is_created_again_if_the_policies_allow() {
    let world = unhurried_world().await;
    let allowed = each_kind(&world, "allowed", async |case| {
        let dead = create_and_lose(&case, json!({})).await;
        case.assert_objects(&[&until_replaced(&case, &dead).await]);
    });
    let forbidden = each_kind(&world, "forbidden", async |case| {
        let policies = json!({"spec": {"managementPolicies": ["Observe", "Update"]}});
        let dead = create_and_lose(&case, policies).await;
        case.until_failing(&[&dead, "Create"]).await;
        world.until_condition(&case.resource, Condition::is_false("Ready")).await;

        case.delete().await;
        case.until_deleted().await;
        assert_eq!(case.creates().len(), 1);
    });
    tokio::join!(allowed, forbidden);
}

#[tokio::test(start_paused = true)]
async fn a_vanished_cluster_is_bought_again_only_with_consent_that_names_it() {
    let world = unhurried_world().await;
    let case = Case::new(&world, &EmrClusters, "terminated").await;
    let mut consent = "true".to_owned();
    for clusters in 1..=2 {
        let dead = create_and_lose(&case, annotated(json!({RECREATE: consent}))).await;
        sleep(HOURS).await;
        world.restart_rivet().await;
        sleep(HOURS).await;

        case.until_failing(&[&dead, RECREATE]).await;
        world.until_condition(&case.resource, Condition::is_false("Ready").message(&dead)).await;
        let warning = world.until_event(&case.resource, "CannotObserveExternalResource").await;
        assert!(warning["type"] == "Warning" && text(&warning["message"]).contains(&dead), "{warning}");
        assert_eq!(case.creates().len(), clusters);

        // The consent stays on the resource, and must not cover the next loss.
        case.assert_objects(&[&until_replaced(&case, &dead).await]);
        consent = dead;
    }
}

#[tokio::test(start_paused = true)]
async fn an_imported_cluster_that_vanishes_asks_for_consent_and_not_for_a_login_secret() {
    let world = unhurried_world().await;
    let case = Case::new(&world, &EmrClusters, "imported").await;
    let id = case.seed();
    let case = case.with(named(&id)).with(json!({"spec": {"forProvider": {"loginSettingsSecretRef": null}}}));
    create_and_lose(&case, json!({})).await;

    case.until_failing(&[&id, RECREATE]).await;
    case.delete().await;
    case.until_deleted().await;
    assert!(case.creates().is_empty());
}

#[tokio::test(start_paused = true)]
async fn an_object_that_is_gone_is_known_to_be_so_under_new_keys_for_its_account() {
    let world = unhurried_world().await;
    each_kind(&world, "rotated", async |case| {
        let dead = case.create().await;
        sleep(HOURS).await;
        let credentials = case.new_credentials();
        case.kind.remove(&world, &dead);
        world.apply(&credentials).await;
        case.assert_objects(&[&until_replaced(&case, &dead).await]);
    })
    .await;
}

/// Points the config elsewhere, back again, and elsewhere for good.
async fn assert_follows_no_move(case: &Case<'_>, elsewhere: impl Fn(&Value) -> String, place: &str) {
    let home = case.world.apply(&case.new_credentials()).await;
    let home_text = case.world.secret_data(NAMESPACE, text(&home["metadata"]["name"])).await;
    let home_text = &home_text["credentials"];
    let elsewhere = case.credentials(&elsewhere(&serde_json::from_str(home_text).expect("JSON")));
    let id = case.create().await;
    sleep(HOURS).await;

    case.world.apply(&elsewhere).await;
    case.until_failing(&[&id, &case.config_name(), place]).await;
    case.world.apply(&case.credentials(home_text)).await;
    assert_eq!(case.until_ready().await, id);

    case.world.apply(&elsewhere).await;
    case.until_failing(&[place]).await;
    assert_held_until_orphaned(case).await;
    case.assert_objects(&[&id]);
    assert_eq!(case.creates().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_config_that_points_elsewhere_creates_nothing_and_keeps_the_finalizer() {
    let world = unhurried_world().await;
    let account = each_kind(&world, "other-account", async |case| {
        let place = match case.kind.vendor() {
            Vendor::Spot => spot::ACCOUNT,
            Vendor::Tencent => tencent::UIN,
        };
        assert_follows_no_move(&case, |_| case.kind.vendor().credentials(), place).await;
    });
    let region = async {
        let case = Case::new(&world, &EmrClusters, "other-region").await;
        let moved = |home: &Value| merged(home.clone(), json!({"region": "ap-shanghai"})).to_string();
        assert_follows_no_move(&case, moved, "ap-shanghai").await;
    };
    tokio::join!(account, region);
}

#[tokio::test(start_paused = true)]
async fn an_external_name_that_the_cloud_never_had_creates_nothing() {
    let world = world().await;
    let finalizers = [("typo", json!([])), ("taken-over", json!([FINALIZER]))];
    each_variant(&world, &finalizers, async |case, finalizers| {
        let unknown = case.seed();
        case.kind.remove(&world, &unknown);
        let case = case.with(named(&unknown)).with(json!({"metadata": {"finalizers": finalizers}}));
        case.apply().await;
        case.reconcile().await;
        case.until_failing(&[&unknown, EXTERNAL_NAME]).await;

        if finalizers[0] == FINALIZER {
            assert_held_until_orphaned(&case).await;
        } else {
            case.delete().await;
            case.until_deleted().await;
        }
        assert!(case.creates().is_empty());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn an_external_name_pinned_to_a_dead_id_reports_both_ids_and_creates_no_third() {
    let world = unhurried_world().await;
    each_kind(&world, "pinned", async |case| {
        let dead = create_and_lose(&case, json!({})).await;
        let live = until_replaced(&case, &dead).await;
        sleep(HOURS).await;

        case.patch(named(&dead)).await;
        case.reconcile().await;
        case.until_failing(&[&dead, &live]).await;
        case.assert_objects(&[&live]);

        case.delete().await;
        case.until_deleted().await;
        assert_eq!(case.creates().len(), 2);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn an_external_name_that_has_vanished_is_restored() {
    let world = world().await;
    let from_the_record = each_kind(&world, "unnamed", async |case| {
        let id = case.create().await;
        case.patch(annotated(json!({EXTERNAL_NAME: null}))).await;
        assert_restored(&case, &id).await;
    });
    let from_the_status = each_kind(&world, "replaced", async |case| {
        let id = case.create().await;
        world.replace(&case.resource).await;
        assert_restored(&case, &id).await;
    });
    tokio::join!(from_the_record, from_the_status);
}

async fn assert_restored(case: &Case<'_>, id: &str) {
    let is_whole = |found: &Value| {
        let meta = &found["metadata"];
        external_name(found) == Some(id)
            && meta["finalizers"][0] == FINALIZER
            && meta["annotations"][RECORD].is_string()
    };
    case.world.until_object(&case.resource, "has its name, record and finalizer", is_whole).await;
    case.assert_manages(id).await;
    assert_eq!(case.creates().len(), 1);
}
