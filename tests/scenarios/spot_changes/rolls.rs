//! How a roll is asked for and shown, and when running nodes are retagged instead.

use rivet_clouds::spot::{RollEnd, route};
use rivet_clouds::{Fault, Outcome};
use rivet_testkit::Condition;
use rivet_testkit::manifest::{merged, text};
use serde_json::json;

use super::group::{Group, object};
use super::scene::{Scene, side_by_side};

scenario!(a_roll: [
    shows_its_progress,
    carries_every_option,
    that_fails_is_reported_and_not_repeated,
    that_someone_stops_is_not_repeated,
    of_a_cluster_without_nodes_counts_as_done,
    follows_the_removal_of_a_field,
    does_not_follow_a_change_made_before_should_roll,
    is_replaced_by_retagging_for_a_change_of_tags,
]);

async fn shows_its_progress(scene: &Scene) {
    let group = Group::rolling(scene, "progress").create("imageId: ami-1").await;
    group.apply("imageId: ami-2").await;
    let advanced =
        |found: &serde_json::Value| found["status"]["atProvider"]["roll"]["progress"].as_f64() > Some(0.0);
    let found = scene.until_object(&group.resource, "the roll has advanced", advanced).await;

    let id = &scene.spot.rolls(group.ocean())[0]["id"];
    let shown = merged(found["status"]["atProvider"]["roll"].clone(), json!({"progress": null}));
    assert_eq!(shown, json!({"id": id, "status": "IN_PROGRESS", "currentBatch": 1, "numOfBatches": 4}));
    assert!(Condition::is_false("UpToDate").message(text(id)).holds_for(&found));
    assert!(["Ready", "Synced"].iter().all(|kind| Condition::is_true(kind).holds_for(&found)));

    group.complete_roll(1).await;
    group.until_reported("/roll/progress", 100).await;
    let sent = merged(group.roll_requests()[0].body["roll"].clone(), json!({"comment": null}));
    assert_eq!(sent, json!({"launchSpecIds": [group.id], "batchSizePercentage": 25, "respectPdb": true}));
}

async fn carries_every_option(scene: &Scene) {
    let options = "batchSizePercentage: 50, respectPdb: false, batchMinHealthyPercentage: 80,
        reportPartialCompletion: true, disableLaunchSpecAutoScaling: true";
    let policy = format!("updatePolicy: [{{shouldRoll: true, rollConfig: [{{{options}}}]}}]");
    let group = Group::rolling(scene, "options").always(&*policy).create("").await;
    group.apply("imageId: ami-1").await;
    group.complete_roll(1).await;
    let sent =
        merged(group.roll_requests()[0].body["roll"].clone(), object("comment: null, launchSpecIds: null"));
    assert_eq!(sent, object(options));
}

async fn that_fails_is_reported_and_not_repeated(scene: &Scene) {
    let fail = async |name, end, word| {
        let group = Group::rolling(scene, name).create("imageId: ami-1").await;
        group.apply("imageId: ami-2").await;
        group.end_roll(1, end).await;
        let reported = group.until_reported("/roll/status", word).await;
        let failed = || Condition::is_false("Synced").message(text(&reported["roll"]["id"])).message(word);
        assert!(Condition::is_true("Ready").holds_for(&group.until(failed()).await));

        // Other changes still land, and neither hide the failure nor roll again.
        group.apply("imageId: ami-2, reservedEnis: 1").await;
        group.until_reported("/reservedEnis", 1).await;
        group.until(failed()).await;
        assert_eq!(group.rolls(), 1);
        group
    };
    let (failed, partial, blocked) = tokio::join!(
        fail("failed", RollEnd::Failed, "FAILED"),
        fail("partial", RollEnd::PartiallyCompleted, "PARTIALLY_COMPLETED"),
        fail("blocked", RollEnd::CompletedWithNodeLeft, "COMPLETED"),
    );
    blocked.until_reported("/roll/nodesNotReplaced", 1).await;

    failed.apply("imageId: ami-3").await;
    failed.complete_roll(2).await;
    partial.change("imageId: ami-2, updatePolicy: [{shouldRoll: false}]").await;
    assert_eq!(partial.rolls(), 1);
}

async fn that_someone_stops_is_not_repeated(scene: &Scene) {
    let group = Group::rolling(scene, "stopped").create("").await;
    group.apply("imageId: ami-1").await;
    group.end_roll(1, RollEnd::Stopped).await;
    group.until_reported("/roll/status", "STOPPED").await;
    group.until_current().await;
    assert_eq!(group.roll_requests().len(), 1);
}

async fn of_a_cluster_without_nodes_counts_as_done(scene: &Scene) {
    let group = Group::rolling(scene, "empty").create("imageId: ami-1").await;
    // Only the refusal can tell, then.
    scene.spot.inject(group.aim(Fault::Unauthorized, route::LIST_NODES).until_lifted());
    scene.spot.remove_all_nodes(group.ocean());
    group.change("imageId: ami-2").await;

    // Nodes that start later have the new image already.
    scene.spot.set_group_nodes(&group.id, 2);
    group.assert_never_rolled().await;
    let outcomes: Vec<_> = group.roll_requests().into_iter().map(|call| call.outcome).collect();
    assert_eq!(outcomes, [Outcome::Refused("CLUSTER_HAS_NO_ACTIVE_INSTANCES".into())]);
    scene.assert_no_warning(&group.resource).await;
}

async fn follows_the_removal_of_a_field(scene: &Scene) {
    let group = Group::rolling(scene, "removal").create("imageId: ami-1").await;
    group.apply("").await;
    group.complete_roll(1).await;
    group.assert_holds("");
}

async fn does_not_follow_a_change_made_before_should_roll(scene: &Scene) {
    let group = Group::rolling(scene, "enabled-later").create("imageId: ami-1").await;
    group.change("imageId: ami-2, updatePolicy: null").await;
    group.change("imageId: ami-2").await;
    group.assert_never_rolled().await;
}

async fn is_replaced_by_retagging_for_a_change_of_tags(scene: &Scene) {
    let rolls = "shouldRoll: true, rollConfig: [{batchSizePercentage: 25}]";
    let cases = [
        ("retagged", rolls.to_owned(), "new"),
        ("opted-in", "shouldRoll: false, autoApplyTags: true".to_owned(), "new"),
        ("not-asked", String::new(), "old"),
    ];
    let retag = async |(name, policy, on_nodes): &(&str, String, &str)| {
        let group = Group::new(scene, name).always(&*format!("updatePolicy: [{{{policy}}}]"));
        let group = group.create("tags: [{key: team, value: old}]").await;
        group.change("tags: [{key: team, value: new}]").await;
        assert_eq!(scene.spot.node_tags(&group.id), json!([{"tagKey": "team", "tagValue": on_nodes}]));

        group.change("tags: [{key: team, value: new}], reservedEnis: 1").await;
        assert_eq!(group.updates()[1].query.get("autoApplyTags"), None);
        group.assert_never_rolled().await;
    };
    side_by_side(cases.iter().map(|case| (case.0, retag(case)))).await;
}
