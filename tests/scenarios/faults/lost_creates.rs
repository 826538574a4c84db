//! Creates whose outcome is unknown.

use futures::future::join_all;
use rivet_clouds::{Fault, Moment, Verdict, WritePoint, spot, tencent};
use rivet_testkit::manifest::{self, external_name, merged};
use rivet_testkit::{Condition, Vendor, World};
use serde_json::json;
use tokio::time::sleep;

use super::case::{Case, FINALIZER, RECORD, annotated, each_kind, each_variant, named};
use super::kinds::{EmrClusters, KINDS, Kind, LaunchSpecs, hook};
use super::time::{HOURS, promptly, unhurried_world, unhurried_world_with};
use crate::support::{namespaced, world, world_with};

const IN_DOUBT: &str = "cannot determine creation result";
const OWNER_TAG: &str = "rivet-owner";

/// Faults that leave the client in doubt, although the cloud has acted.
pub fn after_the_effect() -> [(&'static str, Fault); 2] {
    [("reply-lost", Fault::LoseReply), ("late-error", Fault::ErrorAfter(500))]
}

/// Faults that look the same to the client, although the cloud has done nothing.
pub fn before_the_effect() -> [(&'static str, Fault); 3] {
    [("never-arrived", Fault::Cut), ("early-error", Fault::ErrorBefore(503)), ("gateway", Fault::Html(504))]
}

/// Every unconfirmed point goes against Rivet, except the one that would refuse each first create.
pub async fn contrary_world() -> World {
    let tencent = tencent::Readings { tags_not_found: false, ..tencent::Readings::contrary() };
    world_with(|world| world.spot_readings(spot::Readings::contrary()).tencent_readings(tencent)).await
}

async fn assert_found_again(world: &World, faults: &[(&str, Fault)]) {
    each_variant(world, faults, async |case, fault| {
        let fault = case.inject(fault.clone().on(case.kind.actions().create));
        let id = promptly(case.create()).await;
        assert_eq!(case.cloud().hits(fault), 1);
        case.assert_objects(&[&id]);
    })
    .await;
    world.assert_quiet().await;
}

#[tokio::test(start_paused = true)]
async fn a_create_that_took_effect_is_found_again() {
    let refused = Fault::RefuseAfter { code: "GENERAL_ERROR".into(), message: "Something failed".into() };
    assert_found_again(&world().await, &[&after_the_effect()[..], &[("refused-after", refused)]].concat())
        .await;
}

#[tokio::test(start_paused = true)]
async fn a_create_is_found_again_although_reads_lag_and_tokens_are_refused() {
    assert_found_again(&contrary_world().await, &after_the_effect()).await;
}

#[tokio::test(start_paused = true)]
async fn a_create_that_made_nothing_is_made_once_and_takes_no_older_look_alike() {
    let world = world().await;
    each_variant(&world, &before_the_effect(), async |case, fault| {
        let strangers = case.seed();
        let fault = case.inject(fault.clone().on(case.kind.actions().create));
        case.apply().await;
        case.until_hit(fault).await;

        let id = case.until_ready().await;

        case.assert_objects(&[&strangers, &id]);
        assert_eq!(case.writes_to(&strangers), [""; 0]);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_create_that_is_never_answered_times_out_and_is_found_again() {
    let world = world().await;
    each_kind(&world, "unanswered", async |case| {
        case.cloud().on_write(hook(async |write| match write.moment {
            Moment::Before => Verdict::Proceed,
            Moment::After => std::future::pending().await,
        }));
        let id = promptly(case.create()).await;
        case.assert_objects(&[&id]);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_create_is_settled_by_search_once_its_token_has_expired() {
    let world = unhurried_world().await;
    for kind in KINDS {
        for (name, moment, attempts) in [("was-made", Moment::After, 1), ("not-made", Moment::Before, 2)] {
            let case = Case::new(&world, kind, name).await;
            case.crash_at(moment, kind.actions().create, case.apply()).await;
            sleep(HOURS).await;
            world.start_rivet().await;

            case.assert_objects(&[&promptly(case.until_ready()).await]);
            let creates = case.creates();
            assert_eq!(creates.len(), attempts);
            let tokens: Vec<_> = creates.iter().filter_map(|call| call.body.get("ClientToken")).collect();
            assert!(tokens.windows(2).all(|pair| pair[0] != pair[1]), "an expired token was sent again");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_resource_deleted_while_its_create_is_in_doubt_leaves_nothing() {
    let world = unhurried_world().await;
    for kind in KINDS {
        for (name, moment) in [("was-made", Moment::After), ("not-made", Moment::Before)] {
            let case = Case::new(&world, kind, name).await;
            case.crash_at(moment, kind.actions().create, case.apply()).await;
            case.delete().await;
            world.start_rivet().await;

            if moment == Moment::Before {
                // The object may yet appear.
                case.until_failing(&[IN_DOUBT]).await;
                sleep(HOURS).await;
            }
            promptly(case.until_deleted()).await;
            assert_eq!(case.creates().len(), 1);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_ambiguous_create_names_the_candidates_and_takes_the_users_answer() {
    let world = unhurried_world().await;
    each_kind(&world, "ambiguous", async |case| {
        let fault = case.inject(Fault::Cut.on(case.kind.actions().create).until_lifted());
        case.apply().await;
        case.until_failing(&[IN_DOUBT]).await;
        let [one, other] = [case.seed(), case.seed()];
        sleep(HOURS).await;
        case.until_failing(&[&one, &other, "external-name"]).await;

        case.cloud().lift(fault);
        for _ in 0..3 {
            case.reconcile().await;
        }
        case.patch(named(&other)).await;

        case.assert_manages(&other).await;
        case.assert_objects(&[&one, &other]);
        assert_eq!(case.writes_to(&one), [""; 0]);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn resources_with_one_name_in_the_cloud_each_find_their_own_object() {
    let world = world().await;
    each_kind(&world, "namesake", async |case| {
        let fault = case.inject(Fault::LoseReply.on(case.kind.actions().create).times(3));
        let twins = ["first", "second", "third"].map(|name| case.twin(name));
        let ids = promptly(join_all(twins.iter().map(Case::create))).await;
        assert_eq!(case.cloud().hits(fault), 3);
        case.assert_objects(&[&ids[0], &ids[1], &ids[2]]);
    })
    .await;
}

/// Leaves Rivet dead, and two twins in doubt of which only the second has made an object, with no marker.
/// That happens when the first one's intent lands late.
async fn both_in_doubt<'a>(world: &'a World, kind: &'static dyn Kind, name: &str) -> [Case<'a>; 2] {
    let (case, create) = (Case::new(world, kind, name).await, kind.actions().create);
    let twins = ["first", "second"].map(|place| case.twin(&format!("{name}-{place}")));
    let crash = async |twin: &Case<'_>, moment| {
        let is_fatal = move |write: &WritePoint| {
            write.moment == moment && write.action == create && !write.body.to_string().contains(OWNER_TAG)
        };
        twin.crash_if(is_fatal, twin.apply()).await;
    };
    crash(&twins[0], Moment::Before).await;
    let intent = twins[0].get().await["metadata"]["annotations"][RECORD].take();
    twins[0].patch(annotated(json!({RECORD: null, "crossplane.io/paused": "true"}))).await;
    world.patch_status(&twins[0].get().await, json!({"record": null})).await;
    world.start_rivet().await;
    crash(&twins[1], Moment::After).await;
    twins[0].patch(annotated(json!({RECORD: intent, "crossplane.io/paused": null}))).await;
    twins
}

async fn world_without_tags() -> World {
    unhurried_world_with(|world| {
        world.tencent_readings(tencent::Readings { tags_not_found: true, ..Default::default() })
    })
    .await
}

#[tokio::test(start_paused = true)]
async fn a_client_token_decides_between_two_creates_that_could_have_made_one_cluster() {
    let world = world_without_tags().await;
    let [first, second] = both_in_doubt(&world, &EmrClusters, "decided").await;
    let made = second.objects();
    world.start_rivet().await;

    assert_eq!([promptly(second.until_ready()).await], *made);
    first.assert_objects(&[&made[0], &promptly(first.until_ready()).await]);
}

#[tokio::test(start_paused = true)]
async fn without_a_token_a_person_decides_between_two_creates_that_could_have_made_one_object() {
    let world = world_without_tags().await;
    for kind in KINDS {
        let [first, second] = both_in_doubt(&world, kind, "undecided").await;
        let made = second.objects().remove(0);
        sleep(HOURS).await;
        world.start_rivet().await;
        first.until_failing(&[&made, "undecided-second"]).await;
        second.until_failing(&[&made, "undecided-first"]).await;

        second.patch(named(&made)).await;

        second.assert_manages(&made).await;
        first.assert_objects(&[&made, &first.until_ready().await]);
    }
}

#[tokio::test(start_paused = true)]
async fn an_object_that_a_tenant_has_recorded_but_not_yet_reported_is_not_taken_on_a_guess() {
    let world = world().await;
    let doubting = Case::new(&world, &LaunchSpecs, "namesake").await;
    doubting.crash_at(Moment::Before, LaunchSpecs.actions().create, doubting.apply()).await;
    let id = doubting.seed();
    let record = json!({"v": 1, "of": "OceanAwsLaunchSpec/tenant/maker", "id": id, "holds": true});
    let stopped = annotated(json!({RECORD: record.to_string(), "crossplane.io/paused": "true"}));
    let maker = merged(namespaced(Vendor::Spot, "tenant", "maker"), stopped);
    world.apply(&manifest::namespace("tenant")).await;
    world.apply(&maker).await;
    let failed = json!({"type": "Synced", "status": "False", "reason": "ReconcileError", "lastTransitionTime": "2026-01-01T00:00:00Z"});
    world.patch_status(&maker, json!({"conditions": [failed]})).await;
    let adopting = doubting.twin("adopting").with(annotated(json!({"rivet.crossplane.io/adopt": "by-name"})));
    adopting.apply().await;
    world.start_rivet().await;

    for case in [&doubting, &adopting] {
        case.until_failing(&[&id, "tenant/maker"]).await;
        assert_eq!(external_name(&case.get().await), None);
    }
}

/// What a peer leaves when it dies between its create and the external name.
fn left_by_a_peer(case: Case<'_>) -> Case<'_> {
    let stamp = format!("{:.0}", case.world.now());
    let case = case.with(annotated(json!({"crossplane.io/external-create-pending": stamp})));
    case.with(json!({"metadata": {"finalizers": [FINALIZER]}}))
}

#[tokio::test(start_paused = true)]
async fn a_create_that_a_peer_left_unfinished_is_settled() {
    let world = unhurried_world_with(|world| world.without_rivet()).await;
    let mut cases = Vec::new();
    for kind in KINDS {
        let account = Case::new(&world, kind, "account").await;
        let seeded =
            [("one-made", 1), ("none-made", 0), ("two-made", 2), ("deleted", 1)].map(|(name, count)| {
                let case = left_by_a_peer(account.sibling(name));
                let ids: Vec<_> = (0..count).map(|_| case.seed()).collect();
                (case, ids)
            });
        join_all(seeded.iter().map(|(case, _)| case.apply())).await;
        seeded[3].0.delete().await;
        cases.push(seeded);
    }
    world.start_rivet().await;

    for [(one, id), (none, _), (two, ids), (deleted, _)] in &cases {
        assert_eq!(one.until_ready().await, id[0]);
        assert_eq!(one.writes_to(&id[0]), [""; 0]);
        two.until_failing(&[&ids[0], &ids[1]]).await;
        deleted.until_deleted().await;
        none.until_failing(&[IN_DOUBT]).await;
        assert!([one, none, two, deleted].iter().all(|case| case.creates().is_empty()));
    }

    sleep(HOURS).await;
    for [_, (none, _), ..] in &cases {
        none.assert_objects(&[&none.until_ready().await]);
    }
}

#[tokio::test(start_paused = true)]
async fn only_a_cluster_that_rivet_creates_carries_a_marker_and_nobody_sees_it_as_drift() {
    let world = world().await;
    let group = Case::new(&world, &LaunchSpecs, "group").await;
    let made = Case::new(&world, &EmrClusters, "made").await;
    let taken = made.sibling("taken");
    let seeded = taken.seed();
    let taken = taken.with(named(&seeded));
    let (group_id, made_id, _) = tokio::join!(group.create(), made.create(), taken.create());
    tokio::join!(made.assert_manages(&made_id), taken.assert_manages(&seeded));

    let stored = world.spot.launch_spec(&group_id).expect("the group exists");
    assert_eq!(stored["tags"], json!([{"tagKey": "team", "tagValue": "data"}]));
    assert_eq!(stored["labels"], group.resource["spec"]["forProvider"]["labels"]);
    assert_eq!(Vec::from_iter(world.tencent.tags(&made_id).into_keys()), [OWNER_TAG, "team"]);
    assert_eq!(Vec::from_iter(world.tencent.tags(&seeded).into_keys()), ["team"]);
    let reported = world.until_condition(&made.resource, Condition::is_true("UpToDate")).await;
    assert_eq!(reported["status"]["atProvider"]["tags"], json!({"team": made.team(&made_id)}));
    assert_eq!(reported["spec"]["forProvider"]["tags"], reported["status"]["atProvider"]["tags"]);
}

#[tokio::test(start_paused = true)]
async fn a_cluster_that_had_to_be_ordered_without_tags_is_found_again_too() {
    let world = world().await;
    let (case, create) = (Case::new(&world, &EmrClusters, "untagged").await, EmrClusters.actions().create);
    case.inject(Fault::refuse("ResourceNotFound.TagsNotFound", "No such tag.").on(create));
    case.inject(Fault::LoseReply.on(create));

    let id = promptly(case.create()).await;

    case.assert_objects(&[&id]);
    case.until_team(&id, "data").await;
}
