//! What conditions and events say about a change, and about one that cannot be made.

use rivet_clouds::Fault;
use rivet_clouds::spot::{ACCOUNT, route};
use rivet_testkit::Condition;
use rivet_testkit::manifest::{condition, text};
use serde_json::json;

use super::group::{Group, object};
use super::scene::Scene;

scenario!(a_change_that_cannot_be_made: [
    another_ocean_is_refused_by_name_and_blocks_nothing_else,
    a_fraction_in_a_whole_number_is_refused_by_name,
    the_clouds_refusal_is_quoted_until_the_change_is_reverted,
]);
scenario!(status: [
    names_the_fields_that_differ_where_rivet_may_not_update,
    an_event_says_what_each_update_changed,
]);

async fn another_ocean_is_refused_by_name_and_blocks_nothing_else(scene: &Scene) {
    let group = Group::rolling(scene, "home").create("reservedEnis: 1").await;
    scene.spot.add_ocean(ACCOUNT, "o-elsewhere");
    let refused =
        || Condition::is_false("Synced").message("oceanId").message("o-elsewhere").message("o-home");

    group.apply("oceanId: o-elsewhere, reservedEnis: 1").await;
    let found = group.until(refused()).await;
    assert!(Condition::is_true("Ready").holds_for(&found));
    assert!(Condition::is_false("UpToDate").message("oceanId").holds_for(&found));
    scene.wait_polls(3).await;
    assert!(group.updates().is_empty());

    group.apply("oceanId: o-elsewhere, reservedEnis: 2").await;
    group.until_reported("/reservedEnis", 2).await;
    group.until(refused()).await;

    group.change("reservedEnis: 2").await;
    group.assert_never_rolled().await;
    assert_eq!(group.updates().len(), 1);
    assert!(scene.spot.calls().iter().all(|call| !format!("{call:?}").contains("o-elsewhere")));
}

async fn a_fraction_in_a_whole_number_is_refused_by_name(scene: &Scene) {
    let group = Group::new(scene, "fraction").create("rootVolumeSize: 20").await;
    group.apply("rootVolumeSize: 20.5").await;
    group.until(Condition::is_false("Synced").message("rootVolumeSize").message("20.5")).await;
    group.change("rootVolumeSize: 20").await;
    assert!(group.updates().is_empty());
}

async fn the_clouds_refusal_is_quoted_until_the_change_is_reverted(scene: &Scene) {
    let group = Group::rolling(scene, "refused").create("imageId: ami-1").await;
    let refusal = Fault::refuse("InvalidAMIID.NotFound", "no image ami-typo");
    scene.spot.inject(refusal.on(route::UPDATE).containing("ami-typo").until_lifted());

    group.apply("imageId: ami-typo").await;
    let found = group.until(Condition::is_false("Synced").message("no image ami-typo")).await;
    assert!(Condition::is_false("UpToDate").message("imageId").holds_for(&found));

    group.change("imageId: ami-1").await;
    group.assert_never_rolled().await;
    // Nor does the debt lie in wait for the next update.
    group.change("imageId: ami-1, reservedEnis: 1").await;
    group.assert_never_rolled().await;
}

async fn names_the_fields_that_differ_where_rivet_may_not_update(scene: &Scene) {
    let wanted =
        "imageId: ami-1, rootVolumeSize: 20, userData: echo s3cret, strategy: [{spotPercentage: 10}]";
    let cases = [("observed", json!(["Observe"])), ("no-update", json!(["Observe", "Create", "Delete"]))];
    for (name, policies) in cases {
        let group = Group::rolling(scene, name).existing("imageId: ami-2, rootVolumeSize: 20");
        group.apply(json!({"managementPolicies": policies, "forProvider": object(wanted)})).await;
        let differs = Condition::is_false("UpToDate").message("imageId").message("userData");
        let found = group.until(differs.message("strategy[0].spotPercentage")).await;
        let message = text(&condition(&found, "UpToDate").unwrap()["message"]);
        assert!(!message.contains("rootVolumeSize") && !message.contains("s3cret"), "{message}");
        assert!(Condition::is_true("Synced").holds_for(&found));

        group.tamper("imageId: ami-1, userData: ZWNobyBzM2NyZXQ=, strategy: {spotPercentage: 10}");
        group.assert_never_rolled().await;
        assert!(group.updates().is_empty());
    }
}

async fn an_event_says_what_each_update_changed(scene: &Scene) {
    let group =
        Group::new(scene, "events").create("imageId: ami-1, reservedEnis: 1, userData: echo old").await;
    group.change("imageId: ami-2, userData: echo s3cret").await;
    group.change("imageId: ami-2, userData: echo s3cret, resourceLimits: [{maxInstanceCount: 7}]").await;

    let updates = rivet_testkit::eventually(async || {
        let mut events = scene.events(&group.resource).await;
        events.retain(|event| event["reason"] == "UpdatedExternalResource");
        (events.len() >= 2).then_some(events)
    });
    let updates = updates.await.expect("an event for each update");
    assert_eq!(
        updates.iter().map(|event| text(&event["message"])).collect::<Vec<_>>(),
        [
            r#"updated: imageId from "ami-1" to "ami-2"; reservedEnis cleared; userData changed"#,
            "updated: resourceLimits[0].maxInstanceCount from unset to 7",
        ]
    );
}
