//! Ways of writing a spec on which the peer loops, crashes or sends the wrong thing.

use rivet_clouds::spot::route;
use rivet_clouds::{Moment, Outcome, Verdict};
use serde_json::json;

use super::group::{Group, object};
use super::scene::Scene;

scenario!(what_trips_the_peer: [
    taint_drift_is_repaired_in_a_group_without_labels,
    a_missing_hop_limit_is_no_difference,
    emptied_security_groups_are_cleared_once,
    order_and_repeats_in_a_set_are_no_difference,
    sentinels_and_empty_forms_are_never_sent,
    a_sentinel_or_an_empty_form_clears_a_field,
    a_device_without_a_volume_is_sent_as_written,
    omitted_flags_are_not_sent_as_false,
    an_arn_of_any_partition_is_sent_as_an_arn,
    what_the_peer_filled_in_is_no_drift,
    another_spelling_of_the_same_script_is_no_difference,
], and under echoes_defaults);
scenario!(a_delete: [that_finds_the_group_gone_succeeds], and under gone_is_404);

const UNSET: &str = r#"imageId: "", rootVolumeSize: 0, reservedEnis: 0, userData: "", iamInstanceProfile: "",
    labels: [], images: [], instanceTypes: [], elasticIpPool: [{}], autoscaleDown: [],
    strategy: [{spotPercentage: -1, drainingTimeout: -1}],
    autoscaleHeadroomsAutomatic: [{autoHeadroomPercentage: -1}],
    resourceLimits: [{minInstanceCount: -1, maxInstanceCount: -1}],
    instanceTypesFilters: [{minVcpu: -1, maxMemoryGib: -1, isEnaSupported: "", categories: []}],
    instanceMetadataOptions: [{httpTokens: required, httpPutResponseHopLimit: 1357997531}],
    blockDeviceMappings: [{deviceName: a, virtualName: "", noDevice: "",
        ebs: [{encrypted: true, iops: 0, throughput: 0, volumeSize: 0, kmsKeyId: "", dynamicVolumeSize: []}]}]"#;
const UNSET_ON_THE_WIRE: &str = "instanceMetadataOptions: {httpTokens: required},
    blockDeviceMappings: [{deviceName: a, ebs: {encrypted: true}}]";

async fn assert_untouched(group: &Group<'_>) {
    group.assert_never_rolled().await;
    assert!(group.updates().is_empty(), "{:?}", group.updates());
}

async fn taint_drift_is_repaired_in_a_group_without_labels(scene: &Scene) {
    let taints = "taints: [{key: gpu, value: a, effect: NoSchedule}]";
    let group = Group::new(scene, "taints").create(taints).await;
    group.tamper("taints: [{key: gpu, value: b, effect: NoExecute}]");
    group.until_holds(&object(taints)).await;
    scene.wait_polls(5).await;
}

async fn a_missing_hop_limit_is_no_difference(scene: &Scene) {
    let group =
        Group::rolling(scene, "hops").create("instanceMetadataOptions: [{httpTokens: required}]").await;
    group.change("instanceMetadataOptions: [{httpTokens: required, httpPutResponseHopLimit: 0}]").await;
    assert_untouched(&group).await;
}

async fn emptied_security_groups_are_cleared_once(scene: &Scene) {
    let group = Group::rolling(scene, "emptied").create("securityGroups: [sg-1]").await;
    group.apply("securityGroups: []").await;
    if scene.readings.null_keeps_security_groups {
        // The nodes are as new ones would be.
        group.assert_never_rolled().await;
    } else {
        group.complete_roll(1).await;
        group.assert_holds("");
    }
    let bodies: Vec<_> = group.updates().into_iter().map(|call| call.body).collect();
    assert_eq!(bodies, [json!({"launchSpec": {"securityGroupIds": null}})]);
}

async fn order_and_repeats_in_a_set_are_no_difference(scene: &Scene) {
    let sets = |order: &[u8]| {
        let list = |item: &str| {
            order.iter().map(|n| item.replace('#', &n.to_string())).collect::<Vec<_>>().join(",")
        };
        let (pairs, rooms) = (list("{key: k#, value: v}"), list("{numOfUnits: #}"));
        let (ids, images) = (list("id-#"), list("{imageId: ami-#}"));
        let (taints, windows) = (list("{key: k#, effect: NoSchedule}"), list("'Mon:0#:00-Mon:0#:30'"));
        format!(
            "securityGroups: [{ids}], subnetIds: [{ids}], instanceTypes: [{ids}], images: [{images}],
             labels: [{pairs}], tags: [{pairs}], taints: [{taints}], autoscaleHeadrooms: [{rooms}],
             schedulingShutdownHours: [{{timeWindows: [{windows}]}}]"
        )
    };
    let group = Group::rolling(scene, "sets").create(&*sets(&[1, 2, 3])).await;
    group.change(&*sets(&[3, 1, 2, 1])).await;
    assert_untouched(&group).await;
}

async fn sentinels_and_empty_forms_are_never_sent(scene: &Scene) {
    let group = Group::rolling(scene, "sentinels").create(UNSET).await;
    group.assert_holds(UNSET_ON_THE_WIRE);
    assert_untouched(&group).await;
}

async fn a_sentinel_or_an_empty_form_clears_a_field(scene: &Scene) {
    let set =
        "imageId: ami-1, reservedEnis: 2, labels: [{key: a, value: b}], strategy: [{spotPercentage: 5}],
        elasticIpPool: [{tagSelector: [{tagKey: a}]}], resourceLimits: [{maxInstanceCount: 3}],
        instanceTypesFilters: [{minVcpu: 2, isEnaSupported: 'true'}],
        instanceMetadataOptions: [{httpTokens: required, httpPutResponseHopLimit: 2}],
        blockDeviceMappings: [{deviceName: a, ebs: [{encrypted: true, iops: 3000, volumeSize: 20}]}]";
    let group = Group::new(scene, "unset").create(set).await;
    group.change(UNSET).await;
    group.assert_holds(UNSET_ON_THE_WIRE);
}

async fn a_device_without_a_volume_is_sent_as_written(scene: &Scene) {
    let devices =
        "blockDeviceMappings: [{deviceName: a, noDevice: ''}, {deviceName: b, virtualName: ephemeral0}]";
    Group::new(scene, "no-device").create(devices).await.assert_holds(devices);

    for (name, before) in [("had-a-volume", "ebs: [{volumeSize: 9}]"), ("was-bare", "")] {
        let before = devices.replace("noDevice: ''", before);
        let group = Group::new(scene, name).create(&*before).await;
        group.change(devices).await;
        group.assert_holds(devices);
    }
}

async fn omitted_flags_are_not_sent_as_false(scene: &Scene) {
    let spec = |n| {
        format!("strategy: [{{spotPercentage: {n}}}], blockDeviceMappings: [{{ebs: [{{volumeSize: {n}}}]}}]")
    };
    let wire =
        |n| format!("strategy: {{spotPercentage: {n}}}, blockDeviceMappings: [{{ebs: {{volumeSize: {n}}}}}]");
    let group = Group::new(scene, "flags").create(&*spec(50)).await;
    group.assert_holds(&wire(50));
    group.change(&*spec(60)).await;
    group.assert_holds(&wire(60));
}

async fn an_arn_of_any_partition_is_sent_as_an_arn(scene: &Scene) {
    let arn = |partition| format!("'arn:{partition}:iam::123456789012:instance-profile/nodes'");
    let group =
        Group::new(scene, "partitions").create(&*format!("iamInstanceProfile: {}", arn("aws-us-gov"))).await;
    group.assert_holds(&format!("iamInstanceProfile: {{arn: {}}}", arn("aws-us-gov")));
    group.change(&*format!("iamInstanceProfile: {}", arn("aws-cn"))).await;
    group.assert_holds(&format!("iamInstanceProfile: {{arn: {}}}", arn("aws-cn")));
}

async fn what_the_peer_filled_in_is_no_drift(scene: &Scene) {
    let group = Group::rolling(scene, "filled").existing(
        "autoScale: {headrooms: [{cpuPerUnit: 500, gpuPerUnit: 0, memoryPerUnit: 0, numOfUnits: 1}]},
         blockDeviceMappings: [{deviceName: a, ebs: {volumeSize: 20, deleteOnTermination: false, encrypted: false}}],
         strategy: {spotPercentage: 50, utilizeCommitments: false, utilizeReservedInstances: true},
         instanceTypesFilters: {minVcpu: 2, excludeMetal: false},
         scheduling: {shutdownHours: {isEnabled: false, timeWindows: ['Fri:20:00-Mon:06:00']}}",
    );
    let spec = "autoscaleHeadrooms: [{cpuPerUnit: 500, numOfUnits: 1}], strategy: [{spotPercentage: 50}],
        blockDeviceMappings: [{deviceName: a, ebs: [{volumeSize: 20}]}], instanceTypesFilters: [{minVcpu: 2}],
        schedulingShutdownHours: [{timeWindows: ['Fri:20:00-Mon:06:00']}]";
    group.change(spec).await;
    assert_untouched(&group).await;
}

async fn another_spelling_of_the_same_script_is_no_difference(scene: &Scene) {
    let group = Group::rolling(scene, "script").create("userData: echo hi").await;
    for encoded in ["userData: ZWNobyBoaQ==", r#"userData: "ZWNo\r\nbyBoaQ==\n""#] {
        group.change(encoded).await;
    }
    assert_untouched(&group).await;
}

async fn that_finds_the_group_gone_succeeds(scene: &Scene) {
    let early = Group::new(scene, "gone-before-the-read")
        .always(json!({"managementPolicies": ["Observe", "Delete"]}));
    let (early, late) =
        (early.existing("").create("").await, Group::new(scene, "gone-after").existing("").create("").await);
    let (spot, id) = (scene.spot.clone(), late.id.clone());
    scene.spot.on_write(move |write| {
        if write.moment == Moment::Before && write.path.ends_with(&id) && spot.launch_spec(&id).is_some() {
            spot.remove(&id);
        }
        async { Verdict::Proceed }
    });
    scene.spot.remove(&early.id);

    for group in [&early, &late] {
        scene.delete(&group.resource).await;
        scene.until_gone(&group.resource).await;
    }
    let outcomes: Vec<_> = scene.spot.calls_to(route::DELETE).into_iter().map(|call| call.outcome).collect();
    assert_eq!(outcomes, [Outcome::Refused("CANT_DELETE_OCEAN_LAUNCH_SPEC".into())]);
    scene.assert_no_warning(&late.resource).await;
}
