//! What one tenant, or one Ocean cluster, cannot do to another.

use std::time::Duration;

use rivet_clouds::spot::route;
use rivet_clouds::{Fault, Moment};
use rivet_testkit::manifest::{self, merged, text};
use rivet_testkit::{Condition, World};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::case::{Case, FINALIZER, RECORD, annotated, each_variant, named};
use super::kinds::{KINDS, LaunchSpecs, for_provider};
use crate::support::{login_secret, world, world_with};

async fn add_tenants(world: &World) {
    for namespace in ["red", "blue"] {
        world.apply(&manifest::namespace(namespace)).await;
        world.apply(&merged(login_secret(), json!({"metadata": {"namespace": namespace}}))).await;
    }
}

/// A resource in `blue` that has no credentials, and a record which says that it holds the object.
async fn forger<'a>(victim: &Case<'a>, id: &str) -> Case<'a> {
    let name = format!("forger-{}", victim.account);
    let record = json!({"v": 1, "of": format!("{}/blue/{name}", victim.kind.vendor().kind()), "id": id, "holds": true});
    let no_credentials = json!({"spec": {"providerConfigRef": {"kind": "ProviderConfig", "name": "none"}}});
    let twin = victim.sibling(&name).in_namespace("blue", &name).await;
    twin.with(named(id)).with(annotated(json!({RECORD: record.to_string()}))).with(no_credentials)
}

/// The finalizers with which the forger is deleted. None of them lets a pass get as far as failing.
fn lingering() -> [(&'static str, Value); 3] {
    [
        ("own-finalizer", json!(["example.org/held"])),
        ("both-finalizers", json!([FINALIZER, "example.org/held"])),
        ("rivets-finalizer", json!([FINALIZER])),
    ]
}

async fn assert_forgers_stop_nothing(world: &World, victims_shard: &str, forgers_shard: &str) {
    add_tenants(world).await;
    let shard = |name| json!({"metadata": {"labels": {"shard": name}}});
    each_variant(world, &lingering(), async |case, finalizers| {
        let victim =
            case.in_namespace("red", &format!("victim-{}", case.account)).await.with(shard(victims_shard));
        let id = victim.create().await;
        let forger = forger(&case, &id).await.with(shard(forgers_shard));
        let forger = forger.with(json!({"metadata": {"finalizers": finalizers}}));
        forger.apply().await;
        forger.delete().await;

        victim.assert_manages(&id).await;
        victim.delete().await;
        victim.until_deleted().await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_forged_record_holds_up_neither_an_update_nor_a_delete() {
    assert_forgers_stop_nothing(&world().await, "a", "a").await;
}

#[tokio::test(start_paused = true)]
async fn nor_does_one_in_another_shard() {
    let world = world_with(|world| world.without_rivet()).await;
    world.spawn_rivet(&["--watch-selector=shard=a"]).until_ready().await;
    world.spawn_rivet(&["--watch-selector=shard=b"]).until_ready().await;
    assert_forgers_stop_nothing(&world, "a", "b").await;
}

#[tokio::test(start_paused = true)]
async fn a_paused_create_in_doubt_holds_up_a_namesake_for_a_bounded_time_and_is_not_named_to_it() {
    let world = world().await;
    add_tenants(&world).await;
    let nameless =
        Case::new(&world, &LaunchSpecs, "nameless").await.with(for_provider(json!({"name": null})));
    let mut cases = vec![nameless];
    for kind in KINDS {
        cases.push(Case::new(&world, kind, "popular").await);
    }
    for case in cases {
        let first = case.in_namespace("red", &format!("private-{}", case.account)).await;
        first.crash_at(Moment::After, case.kind.actions().create, first.apply()).await;
        first.patch(annotated(json!({"crossplane.io/paused": "true"}))).await;
        world.start_rivet().await;

        let second = case.in_namespace("blue", &format!("second-{}", case.account)).await;
        second.apply().await;
        second.until_failing(&["waiting for a resource outside this namespace"]).await;
        sleep(Duration::from_mins(15)).await;
        let id = second.until_ready().await;
        let told = world.describe(&second.resource).await;
        assert!(!told.contains("private-") && !told.contains("red/"), "{told}");

        first.patch(annotated(json!({"crossplane.io/paused": null}))).await;
        assert_ne!(first.until_ready().await, id);
    }
    assert_eq!((world.spot.totals().groups_created, world.tencent.totals().clusters_created), (4, 2));
}

#[tokio::test(start_paused = true)]
async fn creates_that_hang_on_one_ocean_cluster_hold_up_no_edit_in_another() {
    let world = world().await;
    let healthy = Case::new(&world, &LaunchSpecs, "healthy").await;
    let id = healthy.create().await;
    world.spot.add_ocean(&format!("act-{}", healthy.account), "o-stuck");
    let hang = world.spot.inject(Fault::Hang.on(route::CREATE).containing("o-stuck").until_lifted());
    for number in 0..70 {
        healthy
            .sibling(&format!("stuck-{number}"))
            .with(for_provider(json!({"oceanId": "o-stuck"})))
            .apply()
            .await;
    }
    sleep(Duration::from_secs(5)).await;
    assert!(world.spot.hits(hang) >= 64, "{} creates hang", world.spot.hits(hang));

    let start = Instant::now();
    healthy.ask_for_team("prompt").await;
    healthy.until_team(&id, "prompt").await;
    assert!(start.elapsed() < Duration::from_secs(3), "{:?}", start.elapsed());
}

#[tokio::test(start_paused = true)]
async fn a_config_outlasts_a_resource_of_another_shard_whose_usage_went_first() {
    let world = world_with(|world| world.without_rivet()).await;
    world.spawn_rivet(&["--watch-selector=shard=a"]).until_ready().await;
    world.spawn_rivet(&["--watch-selector=shard=idle"]).until_ready().await;
    for kind in KINDS {
        let metadata = json!({"metadata": {"labels": {"shard": "a"}, "finalizers": ["example.org/held"]}});
        let case = Case::new(&world, kind, "slow").await.with(metadata);
        case.create().await;
        world.settle().await;
        let uid = case.get().await["metadata"]["uid"].take();

        // As a deletion in the foreground does it.
        world.delete(&case.config()).await;
        case.delete().await;
        world.until_condition(&case.resource, Condition::is_false("Ready").reason("Deleting")).await;
        let usages = kind.vendor().config_api_version();
        world.delete(&manifest::reference(usages, "ProviderConfigUsage", None, text(&uid))).await;
        sleep(Duration::from_mins(1)).await;
        assert!(world.try_get(&case.config()).await.is_some(), "the config has gone");

        case.patch(json!({"metadata": {"finalizers": [FINALIZER]}})).await;
        case.until_deleted().await;
        world.until_gone(&case.config()).await;
    }
}
