//! Lists with an item that does not decode, and lists stamped by a clock that is not ours.

use std::time::Duration;

use jiff::SignedDuration;
use rivet_clouds::spot::{RollEnd, route};
use rivet_clouds::{Fault, Omission};
use rivet_testkit::Condition;
use rivet_testkit::manifest::merged;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::group::Group;
use super::scene::Scene;
use crate::support::annotation;

scenario!(an_unreadable_item: [
    of_a_stranger_holds_up_no_create_and_no_deletion,
    that_was_there_before_is_not_taken_for_a_lost_create,
    that_may_be_a_lost_create_makes_no_second_group,
    that_may_be_the_group_to_adopt_makes_no_twin,
    that_may_be_a_missing_group_does_not_prove_it_gone,
    of_our_own_is_named_and_not_rewritten,
    among_old_rolls_holds_up_no_roll,
    that_may_be_a_lost_roll_makes_no_second_roll,
]);
scenario!(with_spots_clock_hours_off: [lost_replies_double_nothing_and_old_groups_are_not_taken]);

/// Longer than Rivet looks for a call whose reply was lost.
const LONG: Duration = Duration::from_mins(10);

fn namesakes(scene: &Scene, group: &Group<'_>) -> usize {
    let name = &group.resource["metadata"]["name"];
    scene.spot.launch_specs().iter().filter(|other| other["name"] == *name).count()
}

/// Aims a fault at the calls of a route that name the group's Ocean cluster.
fn spoil(scene: &Scene, group: &Group<'_>, fault: Fault, route: &str) -> rivet_clouds::FaultId {
    scene.spot.inject(fault.on(route).containing(group.ocean()).until_lifted())
}

async fn of_a_stranger_holds_up_no_create_and_no_deletion(scene: &Scene) {
    let group = Group::rolling(scene, "beside");
    for item in [json!({"id": "ols-odd", "name": 7}), json!({"name": "theirs"}), json!({"id": 7})] {
        scene.spot.add_odd_item(group.ocean(), route::LIST, item);
    }
    let group = group.create("imageId: ami-1").await;
    scene.delete(&group.resource).await;
    scene.until_gone(&group.resource).await;
    assert_eq!(namesakes(scene, &group), 0);
}

async fn that_was_there_before_is_not_taken_for_a_lost_create(scene: &Scene) {
    for (name, fault) in [("never-arrived", Fault::Cut), ("reply-lost", Fault::LoseReply)] {
        let group = Group::rolling(scene, name);
        scene.spot.add_odd_item(group.ocean(), route::LIST, Value::Null);
        scene.spot.inject(fault.on(route::CREATE).containing(name));
        let group = group.create("imageId: ami-1").await;
        assert_eq!(namesakes(scene, &group), 1);
    }
}

async fn that_may_be_a_lost_create_makes_no_second_group(scene: &Scene) {
    let group = Group::rolling(scene, "hidden");
    scene.spot.inject(Fault::LoseReply.on(route::CREATE).containing("o-hidden"));
    let fault = spoil(scene, &group, Fault::Omit(Omission::Member("id")), route::LIST);
    group.apply("imageId: ami-1").await;
    group.until(Condition::is_false("Synced").message("unreadable item 1")).await;
    sleep(LONG).await;

    scene.spot.lift(fault);
    let group = group.created().await;
    assert_eq!(namesakes(scene, &group), 1);
}

async fn that_may_be_the_group_to_adopt_makes_no_twin(scene: &Scene) {
    let mut group = Group::rolling(scene, "wanted");
    let id = scene.spot.seed(json!({"oceanId": group.ocean(), "name": "wanted"}));
    group.resource = merged(group.resource, annotation("rivet.crossplane.io/adopt", "by-name"));
    let fault = spoil(scene, &group, Fault::Omit(Omission::Member("id")), route::LIST);
    group.apply("").await;
    group.until(Condition::is_false("Synced").message("\"wanted\", which has no id")).await;

    scene.spot.lift(fault);
    assert_eq!(group.created().await.id, id);
}

async fn that_may_be_a_missing_group_does_not_prove_it_gone(scene: &Scene) {
    let group = Group::rolling(scene, "denied").create("").await;
    sleep(LONG).await;
    let denial = Fault::refuse("CANT_GET_OCEAN_LAUNCH_SPEC", "no such group");
    let faults = [
        scene.spot.inject(group.aim(denial, route::GET).until_lifted()),
        spoil(scene, &group, Fault::Omit(Omission::Member("id")), route::LIST),
    ];
    group.until(Condition::is_false("Synced").message("cannot tell whether")).await;
    sleep(LONG).await;

    faults.into_iter().for_each(|fault| scene.spot.lift(fault));
    group.until_current().await;
    assert_eq!(namesakes(scene, &group), 1);
}

async fn of_our_own_is_named_and_not_rewritten(scene: &Scene) {
    // Only a full decoding finds the second fault.
    let too_deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    for (name, member, odd) in [("odd-name", "name", json!(7)), ("odd-body", "extra", too_deep)] {
        let group = Group::rolling(scene, name).create("imageId: ami-1").await;
        let sound = group.stored();
        scene.spot.edit(&group.id, |stored| stored[member] = odd);
        group.until(Condition::is_false("Synced").message("does not decode").message(&group.id)).await;

        scene.spot.edit(&group.id, |stored| *stored = sound);
        group.assert_never_rolled().await;
        assert!(group.updates().is_empty());
    }
}

async fn among_old_rolls_holds_up_no_roll(scene: &Scene) {
    let group = Group::rolling(scene, "history").create("imageId: ami-1").await;
    for item in [json!({"id": "scr-old", "status": 3, "numOfBatches": "many"}), json!({"status": "FAILED"})] {
        scene.spot.add_odd_item(group.ocean(), route::LIST_ROLLS, item);
    }
    scene.spot.inject(group.aim(Fault::Cut, route::CREATE_ROLL));
    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;
}

async fn that_may_be_a_lost_roll_makes_no_second_roll(scene: &Scene) {
    let group = Group::rolling(scene, "lost-roll").create("imageId: ami-1").await;
    scene.spot.inject(group.aim(Fault::LoseReply, route::CREATE_ROLL));
    let fault = spoil(scene, &group, Fault::Omit(Omission::Member("id")), route::LIST_ROLLS);
    group.apply("imageId: ami-2").await;
    group.end_roll(1, RollEnd::Completed).await;
    group.until(Condition::is_false("Synced").message("cannot tell whether the roll has started")).await;
    sleep(LONG).await;

    scene.spot.lift(fault);
    group.until_current().await;
    assert_eq!(group.roll_requests().len(), 1);
}

/// A resource as a peer leaves it when the reply to its create is lost.
fn sent_by_a_peer<'a>(scene: &'a Scene, name: &str) -> Group<'a> {
    let mut group = Group::rolling(scene, name);
    let pending = annotation("crossplane.io/external-create-pending", format!("{:.0}", scene.now()));
    group.resource = merged(group.resource, pending);
    group
}

async fn lost_replies_double_nothing_and_old_groups_are_not_taken(scene: &Scene) {
    for (side, hours) in [("behind", -2), ("ahead", 2)] {
        scene.spot.set_clock_skew(SignedDuration::from_hours(hours));
        let seed = |group: &Group<'_>| {
            let name = &group.resource["metadata"]["name"];
            scene.spot.seed(json!({"oceanId": group.ocean(), "name": name, "imageId": "ami-1"}))
        };

        let ours = Group::rolling(scene, &format!("ours-{side}"));
        scene.spot.lose_next_reply(route::CREATE);
        let ours = ours.create("imageId: ami-1").await;
        assert_eq!(namesakes(scene, &ours), 1);
        scene.spot.lose_next_reply(route::CREATE_ROLL);
        ours.apply("imageId: ami-2").await;
        ours.complete_roll(1).await;

        let name = format!("peers-{side}");
        seed(&Group::rolling(scene, &name));
        sleep(Duration::from_mins(20)).await;
        let peers = sent_by_a_peer(scene, &name);
        let made = seed(&peers);
        assert_eq!(peers.create("imageId: ami-1").await.id, made);
    }
}
