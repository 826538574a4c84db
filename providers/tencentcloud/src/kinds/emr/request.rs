//! The CreateInstance request.

use std::collections::BTreeMap;

use rivet_apis::tencentcloud::{EmrCluster, NodeSize, Nodes, Script};
use rivet_runtime::{Error, Result, Secrets};
use secrecy::ExposeSecret;
use serde_json::{Map, Value, json};

use super::role::Role;
use super::size::merge_disks;
use super::wire::disk_number;

/// Holds the UID of the resource that made the cluster. Tag keys may not contain a slash.
pub const OWNER_TAG: &str = "rivet-owner";
pub const MOST_TAGS: usize = 50;
const MOST_ZONES: usize = 3;

fn required<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::refused(format!("spec.forProvider.{field} is a required parameter")))
}

/// `tags` are the ones to send, which may be none of the spec's.
pub fn build(
    spec: &EmrCluster,
    secrets: &Secrets,
    tags: &BTreeMap<String, String>,
    token: &str,
) -> Result<Value> {
    let prepaid = required(spec.pay_mode, "payMode")? == 1;
    let (time_unit, time_span) = term(spec, prepaid)?;
    let project = match (spec.placement_info.as_ref(), spec.placement.get("project_id")) {
        (None, Some(text)) => Some(text.trim().parse::<i64>().map_err(|_| {
            Error::refused(format!(
                "spec.forProvider.placement.project_id is {text:?}, but must be a whole number"
            ))
        })?),
        (info, _) => info.and_then(|info| info.project_id),
    };
    let placement = |zone: &String| json!({"Zone": zone, "ProjectId": project.unwrap_or_default()});
    let zone =
        spec.placement_info.as_ref().and_then(|info| info.zone.as_ref()).or(spec.placement.get("zone"));
    let scripts =
        spec.pre_executed_file_settings.iter().map(|one| script(one, secrets)).collect::<Result<Vec<_>>>()?;
    let tags: Vec<_> = tags.iter().map(|(key, value)| json!({"TagKey": key, "TagValue": value})).collect();

    let mut request = json!({
        "ClientToken": token,
        "InstanceName": required(spec.instance_name.as_ref(), "instanceName")?,
        "ProductId": required(spec.product_id, "productId")?,
        "Software": required(some(spec.softwares.clone()), "softwares")?,
        "SupportHA": required(spec.support_ha, "supportHa")?,
        "PayMode": spec.pay_mode,
        "TimeUnit": time_unit,
        "TimeSpan": time_span,
        "AutoRenew": spec.auto_renew,
        "LoginSettings": login(spec, secrets)?,
        "Placement": zone.map(placement),
        "SgId": spec.sg_id,
        // The cloud's own default is a public address.
        "NeedMasterWan": spec.need_master_wan.as_deref().unwrap_or("NOT_NEED_MASTER_WAN"),
        "SceneName": spec.scene_name,
        "ExtendFsField": spec.extend_fs_field,
        "PreExecutedFileSettings": some(scripts),
        "Tags": some(tags),
    });
    if spec.multi_zone_setting.is_empty() || !spec.vpc_settings.is_empty() {
        request["VPCSettings"] = network(&spec.vpc_settings, "vpcSettings")?;
    }
    if spec.multi_zone_setting.is_empty() && spec.multi_zone != Some(true) {
        request["ResourceSpec"] =
            json!(spec.resource_spec.as_ref().map(|nodes| resources(nodes, "resourceSpec[0]")).transpose()?);
        return Ok(request);
    }
    let fewest_zones = if spec.multi_zone == Some(true) { 2 } else { 1 };
    if !(fewest_zones..=MOST_ZONES).contains(&spec.multi_zone_setting.len()) {
        return Err(Error::refused(
            "spec.forProvider.multiZoneSetting must list two or three zones for multiZone: primary, standby and arbiter",
        ));
    }
    let zones = spec.multi_zone_setting.iter().enumerate().map(|(index, setting)| {
        let path = format!("multiZoneSetting[{index}]");
        let zone = setting.placement.as_ref().and_then(|placement| placement.zone.as_ref());
        let nodes =
            setting.resource_spec.as_ref().map(|nodes| resources(nodes, &format!("{path}.resourceSpec[0]")));
        Ok(json!({
            "Placement": placement(required(zone, &format!("{path}.placement[0].zone"))?),
            "VPCSettings": network(&setting.vpc_settings, &format!("{path}.vpcSettings"))?,
            "ResourceSpec": nodes.transpose()?,
        }))
    });
    request["MultiZoneSettings"] = zones.collect::<Result<_>>()?;
    // Tencent's Terraform provider sends these beside the zones' own, so the cloud may need them.
    for member in ["Placement", "VPCSettings"] {
        if request[member].is_null() {
            request[member] = request["MultiZoneSettings"][0][member].clone();
        }
    }
    request["MultiZone"] = (spec.multi_zone_setting.len() > 1).into();
    request["VersionID"] = 1.into();
    Ok(request)
}

/// `TimeUnit` and `TimeSpan`. An hourly cluster has only one choice; months in advance are never guessed.
pub fn term(spec: &EmrCluster, prepaid: bool) -> Result<(&'static str, i64)> {
    match (prepaid, spec.time_span) {
        (false, _) => Ok(("s", 3600)),
        (true, Some(months)) if spec.time_unit.as_deref() != Some("s") => Ok(("m", months)),
        (true, _) => Err(Error::refused(
            "a prepaid cluster needs spec.forProvider.timeSpan in months, with timeUnit m",
        )),
    }
}

/// The API refuses an empty list.
pub fn some<T>(items: Vec<T>) -> Option<Vec<T>> {
    Some(items).filter(|items| !items.is_empty())
}

fn login(spec: &EmrCluster, secrets: &Secrets) -> Result<Value> {
    let name = required(spec.login_settings_secret_ref.as_ref(), "loginSettingsSecretRef")?;
    let read = |key| secrets.optional(name, key).map_err(|error| error.within("loginSettingsSecretRef"));
    match (read("password")?, read("public_key_id")?) {
        (None, None) => Err(Error::refused(format!(
            "loginSettingsSecretRef: Secret {:?} has neither the key \"password\" nor \"public_key_id\"",
            name.name
        ))),
        (password, key) => Ok(json!({
            "Password": password.as_ref().map(ExposeSecret::expose_secret),
            "PublicKeyId": key.as_ref().map(ExposeSecret::expose_secret),
        })),
    }
}

fn network(settings: &BTreeMap<String, String>, path: &str) -> Result<Value> {
    let id = |key: &str| required(settings.get(key).filter(|id| !id.is_empty()), &format!("{path}.{key}"));
    Ok(json!({"VpcId": id("vpc_id")?, "SubnetId": id("subnet_id")?}))
}

fn script(script: &Script, secrets: &Secrets) -> Result<Value> {
    let referenced = script.cos_secret_key_secret_ref.as_ref().map(|key| secrets.required(key)).transpose();
    let referenced = referenced.map_err(|error| error.within("cosSecretKeySecretRef"))?;
    Ok(json!({
        "Args": some(script.args.clone()),
        "RunOrder": script.run_order,
        "WhenRun": script.when_run,
        "CosFileName": script.cos_file_name,
        "CosFileURI": script.cos_file_uri,
        "CosSecretId": script.cos_secret_id,
        "CosSecretKey": referenced.as_ref().or(script.cos_secret_key.as_ref()).map(ExposeSecret::expose_secret),
        "Remark": script.remark,
    }))
}

fn resources(nodes: &Nodes, path: &str) -> Result<Value> {
    let mut members = Map::new();
    for role in Role::ALL {
        let (count, size) = role.wanted(nodes);
        let path = format!("{path}.{}ResourceSpec[0]", role.name());
        let size = match count {
            Some(1..) => Some(resource(required(size, &path)?, &path)?),
            // A role without nodes may have a half-filled size, as the peer reads it back.
            _ => size.and_then(|size| resource(size, &path).ok()),
        };
        members.insert(format!("{role:?}Count"), json!(count));
        members.insert(format!("{role:?}ResourceSpec"), json!(size));
    }
    Ok(members.into())
}

pub fn resource(size: &NodeSize, path: &str) -> Result<Value> {
    let field = |name| format!("{path}.{name}");
    let disk_type = required(size.disk_type.as_ref(), &field("diskType"))?;
    let disks = merge_disks(&size.multi_disks).into_iter();
    let disks =
        disks.map(|((kind, volume), count)| json!({"DiskType": kind, "Volume": volume, "Count": count}));
    Ok(json!({
        "Spec": required(size.spec.as_ref(), &field("spec"))?,
        "Cpu": required(size.cpu, &field("cpu"))?,
        "MemSize": required(size.mem_size, &field("memSize"))?,
        "DiskType": disk_type,
        "DiskSize": required(size.disk_size, &field("diskSize"))?,
        "StorageType": required(size.storage_type.or(disk_number(disk_type)), &field("storageType"))?,
        "RootSize": size.root_size,
        "MultiDisks": some(disks.collect()),
    }))
}
