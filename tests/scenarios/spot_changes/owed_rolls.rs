//! A roll that cannot start at once is neither lost nor made twice.

use futures::future::join_all;
use rivet_clouds::spot::{RollEnd, route};
use rivet_clouds::{Fault, Moment, Outcome, Verdict};
use rivet_testkit::Condition;
use serde_json::json;

use super::group::Group;
use super::scene::Scene;

scenario!(an_owed_roll: [
    queues_with_the_others_of_its_cluster,
    waits_for_someone_elses_and_serves_all_changes_made_meanwhile,
    follows_the_groups_own_running_roll,
    waits_quietly_when_another_slips_in_first,
    survives_a_refusal,
    survives_a_lost_reply,
    is_dropped_when_should_roll_is_turned_off,
    does_not_hold_up_deletion,
]);
scenario!(a_restart: [neither_loses_nor_repeats_a_roll]);

/// A group that has been changed while someone else's roll holds its cluster.
async fn queued<'a>(scene: &'a Scene, name: &str) -> Group<'a> {
    let group = Group::rolling(scene, name).create("imageId: ami-1").await;
    scene.spot.start_roll(group.ocean(), json!({"instanceIds": ["i-theirs"]}));
    group.apply("imageId: ami-2").await;
    group.until_reported("/roll/status", "PENDING").await;
    group.until(Condition::is_false("UpToDate").message("waits for scr-")).await;
    group
}

async fn queues_with_the_others_of_its_cluster(scene: &Scene) {
    let create = |name| Group::rolling(scene, name).in_ocean("o-shared").create("imageId: ami-1");
    let groups = join_all(["first", "second", "third"].map(create)).await;
    let apart = Group::rolling(scene, "apart").create("imageId: ami-1").await;
    join_all(groups.iter().map(|group| group.apply("imageId: ami-2"))).await;

    for turn in 1..=groups.len() {
        scene.until("the next roll starts", || scene.spot.rolls("o-shared").len() == turn).await;
        if turn == 1 {
            apart.apply("imageId: ami-2").await;
            apart.complete_roll(1).await;
        }
        scene.spot.end_roll("o-shared", RollEnd::Completed);
    }
    for group in &groups {
        group.until_current().await;
        assert_eq!((group.rolls(), group.roll_requests().len()), (1, 1));
    }
}

async fn waits_for_someone_elses_and_serves_all_changes_made_meanwhile(scene: &Scene) {
    let group = queued(scene, "behind").await;
    group.apply("imageId: ami-3, rootVolumeSize: 30").await;
    group.until_reported("/imageId", "ami-3").await;
    group.until(Condition::is_true("Synced")).await;
    assert!(group.roll_requests().is_empty());

    scene.spot.end_roll(group.ocean(), RollEnd::Failed);
    group.complete_roll(1).await;
}

async fn follows_the_groups_own_running_roll(scene: &Scene) {
    let group = Group::rolling(scene, "twice").create("imageId: ami-1").await;
    group.apply("imageId: ami-2").await;
    group.until_rolling(1).await;
    group.apply("imageId: ami-3").await;
    group.until_reported("/imageId", "ami-3").await;

    group.end_roll(1, RollEnd::Completed).await;
    group.complete_roll(2).await;
}

async fn waits_quietly_when_another_slips_in_first(scene: &Scene) {
    let group = Group::rolling(scene, "overtaken").create("imageId: ami-1").await;
    let spot = scene.spot.clone();
    scene.spot.on_write(move |write| {
        if write.path.ends_with("o-overtaken/roll") && spot.rolls("o-overtaken").is_empty() {
            spot.start_roll("o-overtaken", json!({"instanceIds": ["i-theirs"]}));
        }
        async { Verdict::Proceed }
    });
    group.apply("imageId: ami-2").await;
    group.until(Condition::is_false("UpToDate").message("waits for scr-")).await;
    assert!(matches!(group.roll_requests()[0].outcome, Outcome::Refused(_)));

    scene.spot.end_roll(group.ocean(), RollEnd::Completed);
    group.complete_roll(1).await;
    scene.assert_no_warning(&group.resource).await;
}

/// The peer sees no difference after its update, and so never asks again.
async fn survives_a_refusal(scene: &Scene) {
    let group = Group::rolling(scene, "refused").create("imageId: ami-1").await;
    let refusal = Fault::refuse("CANT_ROLL_CLUSTER", "the controller is not reporting");
    let fault = scene.spot.inject(group.aim(refusal, route::CREATE_ROLL).until_lifted());
    group.apply("imageId: ami-2").await;
    let found = group.until(Condition::is_false("Synced").message("the controller is not reporting")).await;
    assert_eq!(found["status"]["atProvider"]["roll"]["status"], "PENDING");
    assert!(Condition::is_false("UpToDate").message("roll").holds_for(&found));

    scene.spot.lift(fault);
    group.complete_roll(1).await;
    assert_eq!(group.updates().len(), 1);
}

async fn survives_a_lost_reply(scene: &Scene) {
    for (name, route) in [("lost-update", route::UPDATE), ("lost-roll", route::CREATE_ROLL)] {
        let group = Group::rolling(scene, name).create("imageId: ami-1").await;
        scene.spot.inject(group.aim(Fault::LoseReply, route));
        group.apply("imageId: ami-2").await;
        group.complete_roll(1).await;
        assert_eq!(group.roll_requests().len(), 1);
    }
}

async fn is_dropped_when_should_roll_is_turned_off(scene: &Scene) {
    let group = queued(scene, "called-off").await;
    group.change("imageId: ami-2, updatePolicy: [{shouldRoll: false}]").await;
    scene.spot.end_roll(group.ocean(), RollEnd::Completed);
    group.change("imageId: ami-2").await;
    group.assert_never_rolled().await;
}

async fn does_not_hold_up_deletion(scene: &Scene) {
    let group = queued(scene, "deleted").await;
    scene.delete(&group.resource).await;
    scene.until_gone(&group.resource).await;
    assert_eq!((scene.spot.launch_spec(&group.id), group.rolls()), (None, 0));
}

async fn neither_loses_nor_repeats_a_roll(scene: &Scene) {
    let waiting = queued(scene, "waiting").await;
    let deaths = [
        ("before-the-update", route::UPDATE, Moment::Before),
        ("after-the-update", route::UPDATE, Moment::After),
        ("after-the-roll", route::CREATE_ROLL, Moment::After),
    ];
    let create = deaths.map(|(name, ..)| Group::rolling(scene, name).create("imageId: ami-1"));
    let groups = join_all(create).await;

    for (group, (_, route, moment)) in groups.iter().zip(deaths) {
        let (rivet, id) = (scene.rivet(), group.id.clone());
        scene.spot.on_write(move |write| {
            let is_ours = format!("{} {}", write.path, write.body).contains(&id);
            let dies =
                is_ours && write.action == route && write.moment == moment && rivet.exit_status().is_none();
            if dies {
                rivet.kill();
            }
            async move { if dies { Verdict::Cut } else { Verdict::Proceed } }
        });
        group.apply("imageId: ami-2").await;
        scene.rivet().until_exited().await;
        scene.start_rivet().await;
        // Its roll then runs through the restarts that follow.
        group.until_reported("/roll/status", "IN_PROGRESS").await;
    }

    scene.spot.end_roll(waiting.ocean(), RollEnd::Completed);
    for group in groups.iter().chain([&waiting]) {
        group.complete_roll(1).await;
        group.assert_holds("imageId: ami-2");
    }
}
