//! Restored and cloned resources, and others that would manage the same cloud object.

use futures::future::join_all;
use rivet_clouds::Moment;
use rivet_testkit::manifest::{self, merged, text};
use rivet_testkit::{Condition, NAMESPACE};
use serde_json::{Value, json};

use super::case::{Case, EXTERNAL_NAME, RECORD, annotated, each_kind, each_variant, named, observing};
use super::kinds::{KINDS, for_provider};
use crate::support::{world, world_with};

/// What a backup or `kubectl get` keeps of a resource: no UID and no status.
async fn exported(case: &Case<'_>) -> Value {
    let stored = case.get().await;
    let meta = &stored["metadata"];
    json!({"metadata": {"annotations": meta["annotations"], "finalizers": meta["finalizers"]}, "spec": stored["spec"]})
}

/// Takes the resource out of the cluster while Rivet is down, and puts its backup in.
async fn restore(case: &Case<'_>) {
    let backup = merged(case.resource.clone(), exported(case).await);
    case.patch(json!({"metadata": {"finalizers": null}})).await;
    case.delete().await;
    case.world.until_gone(&case.resource).await;
    case.world.apply(&backup).await;
}

#[tokio::test(start_paused = true)]
async fn a_restored_resource_keeps_its_object_and_takes_back_its_connection_secret() {
    let world = world().await;
    let cases =
        join_all(KINDS.map(async |kind| Case::new(&world, kind, "restored").await.with_connection_secret()))
            .await;
    let ids = join_all(cases.iter().map(Case::create)).await;
    world.rivet().kill();
    for case in &cases {
        // Garbage collection would race with Rivet for a Secret whose owner is gone.
        let held = json!({"metadata": {"finalizers": ["example.org/held"]}});
        world.patch(&case.connection_secret(), held).await;
        restore(case).await;
    }
    world.start_rivet().await;

    for (case, id) in cases.iter().zip(&ids) {
        assert_eq!(case.until_ready().await, *id);
        let secret = world.get(&case.connection_secret()).await;
        let owners = manifest::items(&secret["metadata"]["ownerReferences"]);
        assert_eq!(
            Vec::from_iter(owners.iter().map(|owner| &owner["uid"])),
            [&case.get().await["metadata"]["uid"]]
        );

        world.patch(&secret, json!({"metadata": {"finalizers": null}})).await;
        let lasts = |secret: &Value| secret["metadata"]["deletionTimestamp"].is_null();
        world.until_object(&secret, "is there to stay", lasts).await;
        assert!(case.published().await.contains(id));
        assert_eq!((case.creates().len(), case.writes_to(id).len()), (1, 0));
    }
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_backup_taken_during_a_create_finds_the_object() {
    let world = world().await;
    for kind in KINDS {
        let case = Case::new(&world, kind, "half-made").await;
        case.crash_at(Moment::After, kind.actions().create, case.apply()).await;
        restore(&case).await;
        world.start_rivet().await;

        case.assert_objects(&[&case.until_ready().await]);
        assert_eq!(case.creates().len(), 1);
    }
}

/// The rival asks for a change, is turned away, and is deleted. None of that may touch the object.
async fn assert_takes_nothing(rival: Case<'_>, holder: &Case<'_>, id: &str) {
    let rival = rival.with(for_provider(holder.kind.with_team("rival")));
    rival.apply().await;
    let is_same_tenant = rival.resource["metadata"]["namespace"].is_null();
    let holders_name =
        if is_same_tenant { text(&holder.resource["metadata"]["name"]) } else { "outside this namespace" };
    rival.until_failing(&[id, holders_name]).await;
    rival.delete().await;
    rival.world.until_gone(&rival.resource).await;
    assert_eq!(holder.writes_to(id), [""; 0]);
    holder.assert_manages(id).await;
    holder.assert_objects(&[id]);
}

#[tokio::test(start_paused = true)]
async fn a_clone_takes_nothing_from_the_original() {
    let world = world().await;
    let whole = each_kind(&world, "original", async |case| {
        let case = case.with_connection_secret();
        let id = case.create().await;
        let secret = world.get(&case.connection_secret()).await;
        assert_takes_nothing(case.twin("clone").with(exported(&case).await), &case, &id).await;
        assert_eq!(
            world.get(&secret).await["metadata"]["ownerReferences"],
            secret["metadata"]["ownerReferences"]
        );
    });
    let unnamed = each_kind(&world, "template", async |case| {
        let id = case.create().await;
        let clone =
            case.twin("unnamed").with(exported(&case).await).with(annotated(json!({EXTERNAL_NAME: null})));
        case.assert_objects(&[&id, &clone.create().await]);
        clone.delete().await;
        world.until_gone(&clone.resource).await;
        case.assert_objects(&[&id]);
    });
    tokio::join!(whole, unnamed);
}

#[tokio::test(start_paused = true)]
async fn a_second_resource_in_either_scope_may_observe_an_object_but_not_manage_it() {
    let world = world().await;
    each_variant(&world, &[("same-scope", false), ("other-scope", true)], async |case, namespaced| {
        let id = case.create().await;
        let name = format!("second-{namespaced}");
        let second = if *namespaced { case.in_namespace(NAMESPACE, &name).await } else { case.twin(&name) };
        let second = second.with(named(&id));
        let observer = second.twin(&format!("observer-{namespaced}")).with(observing());
        assert_eq!(observer.create().await, id);
        assert_takes_nothing(second, &case, &id).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_resource_of_another_shard_cannot_take_an_object() {
    let world = world_with(|world| world.without_rivet()).await;
    world.spawn_rivet(&["--watch-selector=shard=a"]).until_ready().await;
    world.spawn_rivet(&["--watch-selector=shard=b"]).until_ready().await;
    let shard = |name| json!({"metadata": {"labels": {"shard": name}}});
    each_kind(&world, "holder", async |case| {
        let case = case.with(shard("a"));
        let id = case.create().await;
        assert_takes_nothing(case.twin("rival").with(named(&id)).with(shard("b")), &case, &id).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn of_two_resources_with_a_record_of_one_object_neither_writes_or_deletes() {
    let world = world().await;
    each_kind(&world, "elder", async |elder| {
        let id = elder.create().await;
        let copy = exported(&elder).await;
        let record = text(&copy["metadata"]["annotations"][RECORD]).replace("/elder", "/younger");
        let younger = elder.twin("younger").with(copy).with(annotated(json!({RECORD: record})));
        younger.apply().await;
        for (case, other) in [(&younger, "elder"), (&elder, "younger")] {
            case.until_failing(&[&id, other]).await;
            case.ask_for_team(other).await;
            case.until_failing(&[&id, other]).await;
        }
        younger.delete().await;
        younger.reconcile().await;
        world.until_condition(&younger.resource, Condition::is_false("Synced")).await;
        assert_eq!(elder.writes_to(&id), [""; 0]);

        younger.patch(observing()).await;
        world.until_gone(&younger.resource).await;
        elder.assert_manages(&id).await;
    })
    .await;
}
