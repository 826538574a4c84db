//! A roll replaces running nodes that no longer fit, and no others.

use std::time::Duration;

use rivet_clouds::Fault;
use rivet_clouds::spot::{RollEnd, route};
use rivet_testkit::Condition;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::group::Group;
use super::scene::{Scene, side_by_side};

scenario!(a_change: [
    that_only_allows_more_rolls_nothing_and_its_reverse_rolls,
    of_an_inherited_list_rolls,
    of_tags_rolls_if_nodes_are_not_retagged,
]);
scenario!(a_group_without_nodes: [
    owes_no_roll,
    does_not_queue_behind_another_roll,
    spares_nodes_that_come_between_the_reads,
    is_not_believed_on_one_reply,
    is_not_believed_on_one_refusal,
    is_not_assumed_for_ever_when_the_second_read_fails,
], and under refuses_empty_group_roll);
scenario!(a_disruption_budget: [is_respected_by_default_and_reported_until_the_node_is_gone]);

async fn that_only_allows_more_rolls_nothing_and_its_reverse_rolls(scene: &Scene) {
    let filters = |filters: &str| format!("instanceTypesFilters: [{{minEnis: 1, {filters}}}]");
    let plain = |name, narrow: &str, wide: &str| (name, narrow.to_owned(), wide.to_owned());
    let cases = [
        plain("types", "instanceTypes: [m5.large]", "instanceTypes: [c5.large, m5.large]"),
        plain("subnets", "subnetIds: [subnet-1]", "subnetIds: [subnet-1, subnet-2]"),
        plain("images", "imageId: ami-x86", "images: [{imageId: ami-x86}, {imageId: ami-arm}]"),
        ("least", filters("minVcpu: 4"), filters("minVcpu: 2")),
        ("most", filters("maxMemoryGib: 7.5"), filters("maxMemoryGib: 64")),
        ("included", filters("includeFamilies: [m5]"), filters("includeFamilies: [m5, c5]")),
        ("excluded", filters("excludeFamilies: [t2, t3]"), filters("excludeFamilies: [t2]")),
        ("metal", filters("excludeMetal: true"), filters("excludeMetal: false")),
        ("dropped", filters("maxGpu: 1"), filters("")),
    ];
    let run = async |(name, narrow, wide): &(&str, String, String)| {
        let group = Group::rolling(scene, name).create(&**narrow).await;
        group.change(&**wide).await;
        group.assert_never_rolled().await;
        assert_eq!(group.updates().len(), 1);

        group.apply(&**narrow).await;
        group.complete_roll(1).await;
    };
    side_by_side(cases.iter().map(|case| (case.0, run(case)))).await;
}

/// The nodes may be in any of the cluster's subnets.
async fn of_an_inherited_list_rolls(scene: &Scene) {
    let group = Group::rolling(scene, "inherited").create("").await;
    group.apply("subnetIds: [subnet-1]").await;
    group.complete_roll(1).await;
}

async fn of_tags_rolls_if_nodes_are_not_retagged(scene: &Scene) {
    let policy =
        "updatePolicy: [{shouldRoll: true, autoApplyTags: false, rollConfig: [{batchSizePercentage: 25}]}]";
    let group = Group::rolling(scene, "tags").always(policy).create("tags: [{key: team, value: old}]").await;
    scene.spot.inject(group.aim(Fault::LoseReply, route::UPDATE));
    group.apply("tags: [{key: team, value: new}]").await;
    group.complete_roll(1).await;
    assert_eq!(scene.spot.node_tags(&group.id), json!([{"tagKey": "team", "tagValue": "new"}]));
}

async fn empty<'a>(scene: &'a Scene, name: &str) -> Group<'a> {
    let group = Group::rolling(scene, name).create("imageId: ami-1").await;
    scene.spot.set_group_nodes(&group.id, 0);
    group
}

async fn assert_spares_new_nodes(scene: &Scene, group: &Group<'_>) {
    scene.spot.set_group_nodes(&group.id, 2);
    group.assert_never_rolled().await;
    assert!(group.roll_requests().is_empty());
    scene.assert_no_warning(&group.resource).await;
}

async fn owes_no_roll(scene: &Scene) {
    let group = empty(scene, "idle").await;
    Group::new(scene, "neighbour").in_ocean(group.ocean()).create("").await;
    group.change("imageId: ami-2").await;
    assert_spares_new_nodes(scene, &group).await;
}

async fn does_not_queue_behind_another_roll(scene: &Scene) {
    let group = empty(scene, "behind").await;
    scene.spot.start_roll(group.ocean(), json!({"instanceIds": ["i-theirs"]}));
    group.change("imageId: ami-2").await;
    scene.spot.end_roll(group.ocean(), RollEnd::Completed);
    assert_spares_new_nodes(scene, &group).await;
}

async fn spares_nodes_that_come_between_the_reads(scene: &Scene) {
    let group = empty(scene, "waking").await;
    group.apply("imageId: ami-2").await;
    group.until(Condition::is_false("UpToDate").message("no nodes to roll")).await;
    sleep(Duration::from_secs(1)).await;
    assert_spares_new_nodes(scene, &group).await;
}

async fn is_not_believed_on_one_reply(scene: &Scene) {
    let group = Group::rolling(scene, "misread").create("imageId: ami-1").await;
    let lie = scene.spot.inject(group.aim(Fault::EmptyList, route::LIST_NODES));
    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;
    assert_eq!(scene.spot.hits(lie), 1);
}

async fn is_not_believed_on_one_refusal(scene: &Scene) {
    let group = Group::rolling(scene, "misjudged").create("imageId: ami-1").await;
    scene
        .spot
        .inject(group.aim(Fault::refuse("CLUSTER_HAS_NO_ACTIVE_INSTANCES", "None."), route::CREATE_ROLL));
    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;
    assert_eq!(group.roll_requests().len(), 2);
}

async fn is_not_assumed_for_ever_when_the_second_read_fails(scene: &Scene) {
    let group = Group::rolling(scene, "unconfirmed").create("imageId: ami-1").await;
    scene.spot.inject(group.aim(Fault::EmptyList, route::LIST_NODES));
    let outage = scene.spot.inject(group.aim(Fault::ErrorBefore(503), route::LIST_NODES).until_lifted());
    group.apply("imageId: ami-2").await;
    group.until_rolling(1).await;
    scene.spot.lift(outage);
    group.complete_roll(1).await;
}

async fn is_respected_by_default_and_reported_until_the_node_is_gone(scene: &Scene) {
    scene.spot.set_timing(Default::default());
    let group = Group::rolling(scene, "budget").create("imageId: ami-1").await;
    scene.spot.protect_node(&group.id);
    group.apply("imageId: ami-2").await;
    group.until_reported("/roll/nodesNotReplaced", 1).await;
    group.until(Condition::is_false("Synced").message("some nodes keep the old settings")).await;
    assert_eq!(scene.spot.totals().budgets_broken, 0);

    // The protected node is the oldest. Rivet looks at its next pass, which any edit brings about.
    scene.spot.set_group_nodes(&group.id, 0);
    scene.spot.set_group_nodes(&group.id, 2);
    let found = group.change("imageId: ami-2, reservedEnis: 1").await;
    assert_eq!((&found["status"]["atProvider"]["roll"], group.rolls()), (&Value::Null, 1));
}
