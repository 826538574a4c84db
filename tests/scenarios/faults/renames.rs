//! A manifest gets another name, and keeps its cloud object.

use std::time::Duration;

use rivet_testkit::manifest::{self, text};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::case::{Case, annotated, each_kind, each_variant, named, observing};
use crate::support::{world, world_with};

type Naming = fn(&str) -> Value;

const NAMINGS: [(&str, Naming); 2] =
    [("by-id", named), ("by-name", |_| annotated(json!({"rivet.crossplane.io/adopt": "by-name"})))];

/// The old resource has gone, and the new one manages the very same object.
async fn assert_handed_over(old: &Case<'_>, new: &Case<'_>, id: &str) {
    old.world.until_gone(&old.resource).await;
    assert_eq!(new.until_ready().await, id);
    assert_eq!((old.creates().len(), old.writes_to(id).len()), (1, 0));
    let event = old.world.until_event(&old.resource, "HandedOverExternalResource").await;
    assert!(text(&event["message"]).contains(text(&new.resource["metadata"]["name"])), "{event}");

    new.assert_manages(id).await;
    new.delete().await;
    new.until_deleted().await;
}

fn renamed<'a>(old: &Case<'a>) -> Case<'a> {
    old.twin(&format!("renamed-{}", old.account))
}

#[tokio::test(start_paused = true)]
async fn applying_the_new_name_and_then_pruning_the_old_hands_the_object_over() {
    let world = world().await;
    each_variant(&world, &NAMINGS, async |old, naming| {
        let old = old.with_connection_secret();
        let id = old.create().await;
        let new = renamed(&old).with(naming(&id));
        new.apply().await;
        new.until_failing(&[&id, text(&old.resource["metadata"]["name"])]).await;
        old.assert_objects(&[&id]);

        old.delete().await;
        assert_handed_over(&old, &new, &id).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn pruning_the_old_name_a_moment_before_applying_the_new_hands_the_object_over() {
    let world = world().await;
    each_variant(&world, &NAMINGS, async |old, naming| {
        let id = old.create().await;
        let new = renamed(&old).with(naming(&id));
        old.delete().await;
        sleep(Duration::from_secs(1)).await;
        new.apply().await;
        assert_handed_over(&old, &new, &id).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_rename_into_another_shard_hands_the_object_over() {
    let world = world_with(|world| world.without_rivet()).await;
    world.spawn_rivet(&["--watch-selector=shard=a"]).until_ready().await;
    world.spawn_rivet(&["--watch-selector=shard=b"]).until_ready().await;
    let shard = |name| json!({"metadata": {"labels": {"shard": name}}});
    each_variant(&world, &NAMINGS, async |old, naming| {
        let old = old.with(shard("a"));
        let id = old.create().await;
        let new = renamed(&old).with(naming(&id)).with(shard("b"));
        new.apply().await;
        old.delete().await;
        assert_handed_over(&old, &new, &id).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_new_name_that_is_paused_keeps_the_object_alive() {
    let world = world().await;
    each_kind(&world, "waiting", async |old| {
        let id = old.create().await;
        renamed(&old).with(named(&id)).with(annotated(json!({"crossplane.io/paused": "true"}))).apply().await;
        old.delete().await;
        world.until_gone(&old.resource).await;
        old.assert_objects(&[&id]);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn deleting_both_in_either_order_deletes_the_object() {
    let world = world().await;
    each_variant(&world, &[("old-first", [0, 1]), ("new-first", [1, 0])], async |old, order| {
        let id = old.create().await;
        let new = renamed(&old).with(named(&id));
        new.apply().await;
        new.until_failing(&[&id]).await;
        for index in order {
            [&old, &new][*index].delete().await;
            sleep(Duration::from_millis(500)).await;
        }
        old.until_deleted().await;
        world.until_gone(&new.resource).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn neither_an_observer_nor_another_tenant_keeps_an_object_alive() {
    let world = world().await;
    world.apply(&manifest::namespace("other")).await;
    each_kind(&world, "doomed", async |case| {
        let id = case.create().await;
        case.twin("observer").with(named(&id)).with(observing()).create().await;
        case.in_namespace("other", "stranger").await.with(named(&id)).apply().await;

        case.delete().await;
        case.until_deleted().await;
    })
    .await;
}
