//! Replies that spell things differently, and bodies as Spot's own clients send them.

use std::time::Duration;

use serde_json::{Value, json};

use super::group::{Group, object};
use super::scene::Scene;

scenario!(the_case_of_a_word: [
    in_a_reply_is_no_difference,
    in_a_spec_is_no_difference_and_is_not_sent,
], and under upper_case_volume_types);
scenario!(a_profile: [
    changes_between_its_forms,
    with_an_old_key_beside_the_new_one_is_drift,
], and under merges_profile_keys, refuses_null_profile_key);
scenario!(a_body: [turns_switches_off, has_every_member_of_an_item]);
scenario!(timestamps: [do_not_delay_a_roll], and under reads_drop_milliseconds);

const OLD_ARN: &str = "arn:aws:iam::123456789012:instance-profile/old";

fn volume(kind: &str, size: u8) -> String {
    format!(
        "blockDeviceMappings: [{{deviceName: /dev/xvda, ebs: [{{volumeType: {kind}, volumeSize: {size}}}]}}]"
    )
}

fn last_body(group: &Group<'_>) -> Value {
    group.updates().pop().expect("an update").body["launchSpec"].take()
}

async fn in_a_reply_is_no_difference(scene: &Scene) {
    let words = "taints: [{key: a, effect: NoSchedule}], instanceTypesFilters: [{diskTypes: [NVMe]}]";
    let group = Group::rolling(scene, "replied").always(&*volume("gp3", 64)).always(words);
    let group = group.create("imageId: ami-1").await;
    group.tamper("taints: [{key: a, effect: NOSCHEDULE}], instanceTypesFilters: {diskTypes: [nvme]}");
    group.assert_never_rolled().await;
    assert!(group.updates().is_empty());
    group.until_reported("/blockDeviceMappings/0/ebs/0/volumeType", "gp3").await;

    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;
    assert_eq!(last_body(&group), json!({"imageId": "ami-2"}));
}

/// The peer copies replies into specs, and admission takes weekdays in any case.
async fn in_a_spec_is_no_difference_and_is_not_sent(scene: &Scene) {
    let hours = "schedulingShutdownHours: [{isEnabled: true, timeWindows: ['fri:20:00-MON:06:00']}]";
    let group = Group::rolling(scene, "copied").always(hours).create(&*volume("GP3", 64)).await;
    group.assert_never_rolled().await;
    assert!(group.updates().is_empty());
    assert_eq!(group.stored()["scheduling"]["shutdownHours"]["timeWindows"], json!(["Fri:20:00-Mon:06:00"]));

    group.apply(&*volume("GP3", 99)).await;
    group.complete_roll(1).await;
    assert_eq!(last_body(&group)["blockDeviceMappings"][0]["ebs"]["volumeType"], "gp3");
}

async fn changes_between_its_forms(scene: &Scene) {
    let by_arn = format!("iamInstanceProfile: '{OLD_ARN}'");
    let group = Group::rolling(scene, "switched").create(&*by_arn).await;
    group.apply("iamInstanceProfile: new").await;
    group.complete_roll(1).await;
    group.assert_holds("iamInstanceProfile: {name: new}");

    group.apply(&*by_arn).await;
    group.complete_roll(2).await;
    group.assert_holds(&format!("iamInstanceProfile: {{arn: '{OLD_ARN}'}}"));
}

async fn with_an_old_key_beside_the_new_one_is_drift(scene: &Scene) {
    for (name, wanted, key) in [("stale-arn", "new", "name"), ("stale-name", OLD_ARN, "arn")] {
        let group = Group::rolling(scene, name)
            .existing(&format!("iamInstanceProfile: {{arn: '{OLD_ARN}', name: new}}"));
        group.apply(&*format!("iamInstanceProfile: '{wanted}'")).await;
        group.complete_roll(1).await;
        assert_eq!(group.settings(), json!({"iamInstanceProfile": {key: wanted}}));
    }
}

async fn turns_switches_off(scene: &Scene) {
    let on = "autoscaleDown: [{maxScaleDownPercentage: 20, isAggressiveScaleDownEnabled: true}],
        instanceTypesFilters: [{minVcpu: 2, excludeMetal: true}]";
    let group = Group::new(scene, "switches").create(on).await;
    group.change("autoscaleDown: [{maxScaleDownPercentage: 20}], instanceTypesFilters: [{minVcpu: 2}]").await;
    let off = "autoScale: {down: {maxScaleDownPercentage: 20, aggressiveScaleDown: {isEnabled: false}}},
        instanceTypesFilters: {minVcpu: 2, excludeMetal: false}";
    assert_eq!(last_body(&group), object(off));

    group.change(on).await;
    group.change("").await;
    assert_eq!(last_body(&group), object("autoScale: {down: null}, instanceTypesFilters: null"));
}

async fn has_every_member_of_an_item(scene: &Scene) {
    let spec = "labels: [{key: a}], tags: [{key: b}], taints: [{key: c, effect: NoSchedule}],
        startupTaints: [{key: d, effect: NoSchedule}], autoscaleHeadrooms: [{cpuPerUnit: 500, numOfUnits: 1}]";
    let wire = "labels: [{key: a, value: ''}], tags: [{tagKey: b, tagValue: ''}],
        taints: [{key: c, value: '', effect: NoSchedule}], startupTaints: [{key: d, value: '', effect: NoSchedule}],
        autoScale: {headrooms: [{cpuPerUnit: 500, gpuPerUnit: 0, memoryPerUnit: 0, numOfUnits: 1}]}";
    Group::new(scene, "created").create(spec).await.assert_holds(wire);

    let group = Group::new(scene, "updated").create("").await;
    group.change(spec).await;
    assert_eq!(last_body(&group), object(wire));
}

async fn do_not_delay_a_roll(scene: &Scene) {
    let group = Group::rolling(scene, "prompt").create("imageId: ami-1").await;
    // The update then falls between two whole seconds.
    while scene.spot.now().subsec_millisecond() / 100 != 4 {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    group.apply("imageId: ami-2").await;
    group.complete_roll(1).await;

    let waited = group.roll_requests()[0].at.duration_since(group.updates()[0].at).as_secs();
    let allowed = if scene.readings.lags_after_update { 20 } else { 1 };
    assert!(waited <= allowed, "the roll came {waited} s after the update");
}
