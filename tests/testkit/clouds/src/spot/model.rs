//! What Spot accepts: the shape of each body, and the rules between fields.

use std::{collections::BTreeSet, sync::LazyLock};

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, GeneralPurposeConfig},
};
use serde_json::Value;

use super::{Readings, wire::Refusal};
use crate::schema::{Members, Model, Nulls};

// Spot documents only some lists as non-empty. The strict reading is the one that a client must survive.
const TABLE: &str = "
@Settings
    name imageId images:[Image]+ userData iamInstanceProfile:Profile securityGroupIds:[str]+ subnetIds:[str]+
    instanceTypes:[str]+ instanceTypesFilters:Filters preferredSpotTypes:[str]+ preferredOnDemandTypes:[str]+
    rootVolumeSize:int(1..) blockDeviceMappings:[Device]+ ephemeralStorage:Ephemeral instanceStorePolicy:Store
    reservedENIs:int(0..) associatePublicIpAddress:bool elasticIpPool:IpPool loadBalancers:[Balancer]+
    labels:[Label]+ taints:[Taint]+ startupTaints:[Taint]+ tags:[Tag]+ instanceMetadataOptions:Metadata
    autoScale:AutoScale resourceLimits:Limits strategy:Strategy restrictScaleDown:bool scheduling:Scheduling
    gpu:Gpu
@NewGroup   oceanId! ..Settings
@Create     launchSpec!:NewGroup
@Update     launchSpec!:Settings

@Image      id!
@Profile    arn name
@Label      key value
@Taint      key value effect:NoSchedule|PreferNoSchedule|NoExecute
@Tag        tagKey tagValue
@IpPool     tagSelector:Selector
@Selector   tagKey! tagValue
@Ephemeral  deviceName
@Store      type:|RAID0
@Balancer   type!:CLASSIC|TARGET_GROUP name arn
@Metadata   httpTokens!:optional|required httpPutResponseHopLimit:int(1..64)
@Limits     minInstanceCount:int(0..) maxInstanceCount:int(0..)
@Gpu        sharing:[Sharing]+
@Sharing    gpuSharingType:|timeSlicing config:Replicas
@Replicas   replicas:int(1..)
@Filters
    minVcpu:int(0..) maxVcpu:int(1..) minGpu:int(0..) maxGpu:int(1..) minEnis:int(0..)
    minMemoryGiB:num(0..) maxMemoryGiB:num(0..) minInstancePrice:num(0..) maxInstancePrice:num(0..)
    minNetworkPerformance:int(0..) maxNetworkPerformance:int(1..)
    includeFamilies:[str]+ excludeFamilies:[str]+ includeGenerations:[str]+ excludeGenerations:[str]+
    excludeMetal:bool isEnaSupported:bool encryptionInTransitSupported:bool
    virtualizationTypes:[hvm|paravirtual]+ hypervisor:[nitro|xen]+
    diskTypes:[NVMe|EBS|SSD|HDD]+ rootDeviceTypes:[ebs|instance-store]+
    categories:[Accelerated_computing|Compute_optimized|General_purpose|Memory_optimized|Storage_optimized]+

@Device     deviceName noDevice virtualName ebs:Ebs
@Ebs
    volumeType:standard|io1|io2|gp2|gp3|st1|sc1 volumeSize:int(1..) dynamicVolumeSize:DynamicSize
    iops:int(0..) dynamicIops:DynamicIops throughput:int(125..1000)
    deleteOnTermination:bool encrypted:bool kmsKeyId snapshotId
@DynamicSize  baseSize!:int sizePerResourceUnit!:int resource!:|CPU
@DynamicIops  baseSize!:int sizePerResourceUnit!:int resource!:CPU|memory

@AutoScale  headrooms:[Headroom]+ autoHeadroomPercentage:int(0..200) down:Down
@Headroom   cpuPerUnit:int(0..) gpuPerUnit:int(0..) memoryPerUnit:int(0..) numOfUnits:int(0..)
@Down       maxScaleDownPercentage:num(0.1..100) aggressiveScaleDown:Switch
@Switch     isEnabled:bool
@Strategy
    spotPercentage:int(0..100) drainingTimeout:int(300..) utilizeReservedInstances:bool
    utilizeCommitments:bool orientation:Orientation
@Orientation  availabilityVsCost:costOriented|balanced|cheapest

@Scheduling tasks:[Task]+ shutdownHours:Shutdown optimizationWindows:Optimization
@Task       isEnabled!:bool cronExpression! taskType!:|manualHeadroomUpdate config:TaskConfig
@TaskConfig headrooms!:[Headroom]+
@Shutdown   timeWindows!:[str]+ isEnabled:bool
@Optimization  isEnabled!:bool windows:[Window]
@Window     cronExpression! duration! effects!:[ignorePdb|ignoreRestrictScaleDown]+

@StartRoll  roll!:Roll
@Roll
    batchSizePercentage:int(0..100) batchMinHealthyPercentage:int(1..100) comment respectPdb:bool
    launchSpecIds:[str]+ instanceIds:[str]+ reportPartialCompletion:bool disableLaunchSpecAutoScaling:bool
@StopRoll   roll!:Stop
@Stop       status!:|STOPPED
";

static MODEL: LazyLock<Model> = LazyLock::new(|| Model::parse(TABLE, Nulls::MeanUnset));

const RESERVED_LABELS: [&str; 12] = [
    "beta.kubernetes.io/arch",
    "beta.kubernetes.io/instance-type",
    "beta.kubernetes.io/os",
    "failure-domain.beta.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone",
    "kubernetes.io/arch",
    "kubernetes.io/hostname",
    "kubernetes.io/os",
    "node.kubernetes.io/instance-type",
    "spotinst.io/node-lifecycle",
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
];

pub(super) fn check_body(shape: &str, body: &Value) -> Result<(), Refusal> {
    MODEL
        .check(shape, body)
        .map_err(|found| Refusal::invalid(format!("body:{}", found.path), found.to_string()))
}

/// The rules about a `launchSpec` as it is sent.
pub(super) fn check_members(sent: &Value, readings: Readings) -> Result<(), Refusal> {
    exclusive(&sent["iamInstanceProfile"], "iamInstanceProfile.", "arn", "name")?;
    let mut never_null = Vec::new();
    if readings.refuses_null_profile_key && !readings.merges_profile_keys {
        never_null.extend(["iamInstanceProfile.arn", "iamInstanceProfile.name"]);
    }
    if readings.refuses_null_switches {
        never_null.extend([
            "autoScale.down.aggressiveScaleDown",
            "autoScale.down.aggressiveScaleDown.isEnabled",
            "instanceTypesFilters.excludeMetal",
        ]);
    }
    for path in never_null {
        let value = path.split('.').try_fold(sent, |value, name| value.get(name));
        require(value != Some(&Value::Null), path, "must not be null")?;
    }
    if !readings.needs_every_member {
        return Ok(());
    }
    let complete = |owner: &Value, list: &str, members: &str| {
        let is_complete = |item: &Value| members.split(' ').all(|member| item.has(member));
        require(owner.list(list).iter().all(is_complete), list, &format!("needs all of {members}"))
    };
    complete(sent, "tags", "tagKey tagValue")?;
    ["labels", "taints", "startupTaints"].iter().try_for_each(|list| complete(sent, list, "key value"))?;
    let of_tasks = sent["scheduling"].list("tasks").iter().map(|task| &task["config"]);
    let mut owners = of_tasks.chain([&sent["autoScale"]]);
    owners
        .try_for_each(|owner| complete(owner, "headrooms", "cpuPerUnit gpuPerUnit memoryPerUnit numOfUnits"))
}

/// What a group may set only if its cluster does not.
pub(super) fn check_against_cluster(group: &Value, cluster: &Value) -> Result<(), Refusal> {
    let has =
        |object: &Value, path: &str| !path.split('.').fold(object, |value, name| &value[name]).is_null();
    for (ours, theirs) in [
        ("strategy.spotPercentage", "strategy.spotPercentage"),
        ("autoScale.down.maxScaleDownPercentage", "autoScaler.down.maxScaleDownPercentage"),
        ("instanceTypesFilters", "compute.instanceTypes.whitelist"),
        ("instanceTypesFilters", "compute.instanceTypes.blacklist"),
        ("instanceTypesFilters", "compute.instanceTypes.filters"),
    ] {
        let complaint = format!("cannot be set while the cluster has `{theirs}`");
        require(!(has(group, ours) && has(cluster, theirs)), ours, &complaint)?;
    }
    Ok(())
}

/// The rules that hold for a group as stored, so after an update has been merged in.
pub(super) fn check_group(group: &Value) -> Result<(), Refusal> {
    exclusive(group, "", "imageId", "images")?;
    exclusive(group, "", "rootVolumeSize", "blockDeviceMappings")?;
    exclusive(group, "", "instanceTypes", "instanceTypesFilters")?;
    require(group.list("images").iter().all(|image| !image.text("id").is_empty()), "images", "needs ids")?;
    require(is_base64(group.text("userData")), "userData", "must be base64")?;
    let is_reserved = |label: &Value| RESERVED_LABELS.contains(&label.text("key"));
    require(!group.list("labels").iter().any(is_reserved), "labels", "has a reserved key")?;
    require(group["gpu"].list("sharing").len() <= 1, "gpu.sharing", "takes one item")?;

    let limit = |name: &str| group["resourceLimits"][name].as_i64();
    let crossed =
        limit("minInstanceCount").zip(limit("maxInstanceCount")).is_some_and(|(min, max)| min > max);
    require(!crossed, "resourceLimits", "has its minimum above its maximum")?;

    for balancer in group.list("loadBalancers") {
        let classic = balancer["type"] == "CLASSIC";
        let named_rightly = balancer.has("name") == classic && balancer.has("arn") != classic;
        require(named_rightly, "loadBalancers", "needs a name for CLASSIC and an arn for TARGET_GROUP")?;
    }
    for (index, device) in group.list("blockDeviceMappings").iter().enumerate() {
        check_volume(&device["ebs"], &format!("blockDeviceMappings.{index}.ebs."))?;
    }
    check_scheduling(&group["scheduling"])
}

fn check_volume(ebs: &Value, at: &str) -> Result<(), Refusal> {
    exclusive(ebs, at, "volumeSize", "dynamicVolumeSize")?;
    exclusive(ebs, at, "iops", "dynamicIops")?;
    require(!ebs.has("throughput") || ebs["volumeType"] == "gp3", &format!("{at}throughput"), "needs gp3")?;
    let is_dynamic = ebs.has("dynamicVolumeSize") || ebs.has("dynamicIops");
    require(!is_dynamic || ebs.has("volumeType"), &format!("{at}volumeType"), "is required")
}

fn check_scheduling(scheduling: &Value) -> Result<(), Refusal> {
    let optimization = &scheduling["optimizationWindows"];
    let windows = optimization.list("windows");
    let at = "scheduling.optimizationWindows.windows";
    require(optimization["isEnabled"] != true || !windows.is_empty(), at, "is required")?;
    let is_duration =
        |text: &str| text.strip_suffix(['m', 'h', 'd']).is_some_and(|n| n.parse::<u32>().is_ok());
    require(windows.iter().all(|window| is_duration(window.text("duration"))), at, "has a bad duration")?;

    let mut crons = scheduling.list("tasks").iter().chain(windows).map(|entry| entry.text("cronExpression"));
    require(
        crons.all(|cron| cron.split_whitespace().count() == 5),
        "scheduling",
        "has a bad cron expression",
    )?;

    let at = "scheduling.shutdownHours.timeWindows";
    let mut taken = BTreeSet::new();
    for window in scheduling["shutdownHours"].texts("timeWindows") {
        let ends = window.split_once('-').and_then(|(from, to)| minute_of_week(from).zip(minute_of_week(to)));
        let Some((from, to)) = ends else { return require(false, at, "must look like Fri:15:30-Sat:08:00") };
        let length = (to + WEEK - from) % WEEK;
        require((from..from + length).all(|minute| taken.insert(minute % WEEK)), at, "overlap")?;
    }
    Ok(())
}

const WEEK: usize = 7 * 24 * 60;

fn minute_of_week(text: &str) -> Option<usize> {
    let (day, time) = text.split_once(':')?;
    let (hour, minute) = time.split_once(':')?;
    let day = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"].iter().position(|name| *name == day)?;
    let (hour, minute) = (hour.parse::<usize>().ok()?, minute.parse::<usize>().ok()?);
    (hour < 24 && minute < 60).then(|| (day * 24 + hour) * 60 + minute)
}

fn is_base64(text: &str) -> bool {
    let config = GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true);
    GeneralPurpose::new(&alphabet::STANDARD, config).decode(text.replace(['\r', '\n'], "")).is_ok()
}

fn exclusive(object: &Value, at: &str, one: &str, other: &str) -> Result<(), Refusal> {
    match object.has(one) && object.has(other) {
        true => require(false, &format!("{at}{one}"), &format!("cannot be set together with `{other}`")),
        false => Ok(()),
    }
}

fn require(holds: bool, path: &str, complaint: &str) -> Result<(), Refusal> {
    match holds {
        true => Ok(()),
        false => Err(Refusal::invalid(format!("body:launchSpec.{path}"), format!("`{path}` {complaint}"))),
    }
}

#[test]
fn every_shape_is_defined() {
    assert_eq!(MODEL.undefined_shapes(), [""; 0]);
}
