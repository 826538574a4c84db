//! Who owns a field, row by row. `fields` shows setting and clearing for each one.

use std::time::Duration;

use rivet_clouds::spot::{OCEAN, Timing};
use rivet_testkit::Condition;
use serde_json::{Value, json};

use super::group::{Group, object};
use super::scene::{Scene, TIMING, side_by_side};

scenario!(the_table: [
    zero_false_and_unset_stay_distinct,
    init_provider_is_sent_at_creation_and_then_ignored,
    init_provider_fills_the_items_of_a_list_by_position,
    a_field_moved_to_init_provider_is_let_go,
    a_field_that_was_never_set_is_left_alone,
    a_removed_field_is_cleared_only_once,
    a_field_set_only_while_update_was_forbidden_is_not_cleared,
    a_field_removed_while_update_is_forbidden_is_cleared_once_it_is_allowed,
    removing_the_name_or_a_create_only_field_only_stops_managing_it,
    late_initialisation_copies_only_what_cannot_change,
    exclusive_fields_switch_in_one_update,
]);
scenario!(across_a_restart: [a_field_removed_while_rivet_is_down_is_cleared]);
scenario!(across_a_restart_while_reads_lag: [a_cleared_key_does_not_come_back]);
scenario!(while_reads_lag: [
    a_field_removed_right_after_it_was_added_is_cleared,
    a_cleared_key_does_not_come_back_with_the_next_update,
]);

fn blocks(for_provider: &str, init_provider: &str) -> Value {
    json!({"forProvider": object(for_provider), "initProvider": object(init_provider)})
}

fn under(policies: &[&str], for_provider: &str) -> Value {
    json!({"managementPolicies": policies, "forProvider": object(for_provider)})
}

async fn zero_false_and_unset_stay_distinct(scene: &Scene) {
    let group = Group::new(scene, "zeroes").create("").await;
    let zeroes = "resourceLimits: [{minInstanceCount: 0}],
        strategy: [{spotPercentage: 0, utilizeReservedInstances: false}]";
    group.change(zeroes).await;
    group.assert_holds(&zeroes.replace(['[', ']'], ""));
    group.change("").await;
    group.assert_holds("");
}

async fn init_provider_is_sent_at_creation_and_then_ignored(scene: &Scene) {
    let initial = "imageId: ami-1, rootVolumeSize: 20, resourceLimits: [{minInstanceCount: 1}]";
    let group = Group::new(scene, "initial");
    let group =
        group.create(blocks("rootVolumeSize: 30, resourceLimits: [{maxInstanceCount: 5}]", initial)).await;
    group.assert_holds(
        "imageId: ami-1, rootVolumeSize: 30, resourceLimits: {minInstanceCount: 1, maxInstanceCount: 5}",
    );

    group.tamper("imageId: ami-theirs, resourceLimits: {minInstanceCount: 3}");
    group.until_reported("/imageId", "ami-theirs").await;
    let edited = "imageId: ami-2, reservedEnis: 1, resourceLimits: [{minInstanceCount: 2}]";
    group.change(blocks("rootVolumeSize: 30, resourceLimits: [{maxInstanceCount: 6}]", edited)).await;
    group.change("rootVolumeSize: 30, resourceLimits: [{maxInstanceCount: 6}]").await;
    group.assert_holds(
        "imageId: ami-theirs, rootVolumeSize: 30, resourceLimits: {minInstanceCount: 3, maxInstanceCount: 6}",
    );
    assert_eq!(group.updates().len(), 1);
}

async fn init_provider_fills_the_items_of_a_list_by_position(scene: &Scene) {
    let spec = blocks(
        "blockDeviceMappings: [{deviceName: a, ebs: [{volumeSize: 10}]}, {deviceName: b, ebs: [{volumeSize: 20}]}]",
        "blockDeviceMappings: [{}, {ebs: [{snapshotId: snap-1}]}]",
    );
    Group::new(scene, "by-position").create(spec).await.assert_holds(
        "blockDeviceMappings: [
            {deviceName: a, ebs: {volumeSize: 10}}, {deviceName: b, ebs: {volumeSize: 20, snapshotId: snap-1}}]",
    );
}

async fn a_field_moved_to_init_provider_is_let_go(scene: &Scene) {
    let fields = "imageId: ami-1, resourceLimits: [{maxInstanceCount: 5}]";
    let group = Group::new(scene, "moved").create(fields).await;
    group.change(blocks("", fields)).await;
    group.tamper("imageId: ami-theirs");
    group.until_reported("/imageId", "ami-theirs").await;
    group.until_current().await;
    group.assert_holds("imageId: ami-theirs, resourceLimits: {maxInstanceCount: 5}");
    assert!(group.updates().is_empty());
}

async fn a_field_that_was_never_set_is_left_alone(scene: &Scene) {
    let group = Group::new(scene, "never-set").existing("imageId: ami-theirs, subnetIds: [subnet-1]");
    group.change("rootVolumeSize: 20").await;
    group.tamper("reservedENIs: 2");
    group.until_reported("/reservedEnis", 2).await;
    group.change("").await;
    group.assert_holds("imageId: ami-theirs, subnetIds: [subnet-1], reservedENIs: 2");
}

async fn a_removed_field_is_cleared_only_once(scene: &Scene) {
    let group = Group::new(scene, "once").create("imageId: ami-1").await;
    group.change("").await;
    group.assert_holds("");
    group.tamper("imageId: ami-theirs");
    group.until_reported("/imageId", "ami-theirs").await;
    group.until_current().await;
    assert_eq!(group.updates().len(), 1);
}

async fn a_field_set_only_while_update_was_forbidden_is_not_cleared(scene: &Scene) {
    let group = Group::new(scene, "watched").existing("imageId: ami-1");
    group.change(under(&["Observe"], "imageId: ami-1")).await;
    group.change("").await;
    group.assert_holds("imageId: ami-1");

    let group = Group::new(scene, "made").create(under(&["Observe", "Create"], "imageId: ami-1")).await;
    group.change("").await;
    group.assert_holds("imageId: ami-1");
}

async fn a_field_removed_while_update_is_forbidden_is_cleared_once_it_is_allowed(scene: &Scene) {
    let group = Group::new(scene, "deferred").create("imageId: ami-1").await;
    group.apply(under(&["Observe", "Create", "Delete"], "")).await;
    group.until(Condition::is_false("UpToDate").message("imageId")).await;
    group.assert_holds("imageId: ami-1");
    group.change("").await;
    group.assert_holds("");
}

async fn removing_the_name_or_a_create_only_field_only_stops_managing_it(scene: &Scene) {
    let group = Group::new(scene, "kept").create("createOptions: [{initialNodes: 2}]").await;
    group.change("name: renamed, createOptions: [{initialNodes: 5}]").await;
    group.change("name: null").await;
    assert_eq!(group.stored()["name"], "renamed");
    group.tamper("name: theirs");
    group.until_reported("/name", "theirs").await;
    group.until_current().await;
    assert_eq!((group.updates().len(), scene.spot.totals().nodes_bought), (1, 2));
}

async fn late_initialisation_copies_only_what_cannot_change(scene: &Scene) {
    let cases: [(_, &[_], _); 2] = [
        ("late", &["Observe", "LateInitialize"], json!({"oceanId": OCEAN})),
        ("not-late", &["Observe"], json!({})),
    ];
    for (name, policies, expected) in cases {
        let group = Group::new(scene, name).existing("imageId: ami-1, strategy: {spotPercentage: 50}");
        let found = group.change(under(policies, "oceanId: null, name: null")).await;
        assert_eq!(found["spec"]["forProvider"], expected);
        assert_eq!(found["status"]["atProvider"]["imageId"], "ami-1");
    }
}

/// Each switch is made both ways, from a value that Rivet set, that initProvider gave and that others set.
async fn exclusive_fields_switch_in_one_update(scene: &Scene) {
    let device = |ebs: &str| {
        let wire = ebs.replace(['[', ']'], "");
        [format!("[{{volumeType: gp3, {ebs}}}]"), format!("{{volumeType: gp3, {wire}}}")]
            .map(|ebs| format!("blockDeviceMappings: [{{deviceName: xvda, ebs: {ebs}}}]"))
    };
    let growing = "[{baseSize: 50, resource: CPU, sizePerResourceUnit: 5}]";
    let pair = |spec: &str, wire: &str| [spec.to_owned(), wire.to_owned()];
    let same = |both| pair(both, both);
    let rivals = [
        (same("imageId: ami-1"), pair("images: [{imageId: ami-2}]", "images: [{id: ami-2}]")),
        (same("rootVolumeSize: 20"), device("volumeSize: 30")),
        (
            same("instanceTypes: [m5.large]"),
            pair("instanceTypesFilters: [{minVcpu: 2}]", "instanceTypesFilters: {minVcpu: 2}"),
        ),
        (device("volumeSize: 30"), device(&format!("dynamicVolumeSize: {growing}"))),
        (device("iops: 3000"), device(&format!("dynamicIops: {growing}"))),
    ];
    let switches: Vec<_> = rivals.iter().flat_map(|(one, other)| [(one, other), (other, one)]).collect();
    let switch = async |index: usize| {
        let ([from, from_wire], [to, to_wire]) = switches[index];
        let group = |origin| Group::new(scene, &format!("switch-{index}-{origin}"));
        let groups = [
            (group("ours").create(&**from).await, ""),
            (group("initial").create(blocks("", from)).await, from),
            (group("theirs").existing(from_wire), ""),
        ];
        for (group, initial) in groups {
            group.change(blocks(to, initial)).await;
            group.assert_holds(to_wire);
            assert_eq!(group.updates().len(), 1);
        }
    };
    side_by_side(switches.iter().enumerate().map(|(index, (_, [to, _]))| (&**to, switch(index)))).await;
}

async fn a_field_removed_while_rivet_is_down_is_cleared(scene: &Scene) {
    let group = Group::new(scene, "down").create("imageId: ami-1, rootVolumeSize: 20").await;
    scene.rivet().kill();
    group.apply("imageId: ami-1").await;
    scene.start_rivet().await;
    group.until_current().await;
    group.assert_holds("imageId: ami-1");
}

/// Makes the second change as soon as Spot has taken the first, while lagging reads still hide that.
async fn change_twice(scene: &Scene, group: &Group<'_>, first: &str, second: &str) {
    scene.spot.set_timing(Timing { lag: Duration::from_secs(40), ..TIMING });
    group.apply(first).await;
    scene.until("the first update is sent", || !group.updates().is_empty()).await;
    group.apply(second).await;
}

async fn a_field_removed_right_after_it_was_added_is_cleared(scene: &Scene) {
    let group = Group::new(scene, "regretted").existing("");
    change_twice(scene, &group, "rootVolumeSize: 20", "").await;
    group.until_holds(&object("")).await;
    scene.wait_polls(15).await;
}

async fn a_cleared_key_does_not_come_back_with_the_next_update(scene: &Scene) {
    let group =
        Group::new(scene, "hasty").existing("resourceLimits: {minInstanceCount: 1, maxInstanceCount: 5}");
    group.change("resourceLimits: [{minInstanceCount: 1, maxInstanceCount: 5}]").await;
    let minimum = |count| format!("resourceLimits: [{{minInstanceCount: {count}}}]");
    change_twice(scene, &group, &minimum(1), &minimum(2)).await;
    group.until_holds(&object("resourceLimits: {minInstanceCount: 2}")).await;
    group.until_current().await;
}

async fn a_cleared_key_does_not_come_back(scene: &Scene) {
    let group =
        Group::new(scene, "forgetful").existing("resourceLimits: {minInstanceCount: 1, maxInstanceCount: 5}");
    group.change("resourceLimits: [{minInstanceCount: 1, maxInstanceCount: 5}]").await;
    scene.spot.set_timing(Timing { lag: Duration::from_secs(40), ..TIMING });
    group.apply("resourceLimits: [{minInstanceCount: 2}]").await;
    scene.until_event(&group.resource, "UpdatedExternalResource").await;

    scene.rivet().kill();
    group.apply("resourceLimits: [{minInstanceCount: 3}]").await;
    scene.start_rivet().await;

    group.until_current().await;
    group.assert_holds("resourceLimits: {minInstanceCount: 3}");
    let sent = Vec::from_iter(group.updates().into_iter().map(|update| update.body));
    assert!(
        sent.iter().all(|body| body["launchSpec"]["resourceLimits"]["maxInstanceCount"].is_null()),
        "{sent:?}"
    );
}
