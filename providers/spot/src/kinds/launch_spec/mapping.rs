//! Between the resource's parameters, in normal form, and the API's `launchSpec`.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_runtime::fields;
use serde_json::{Map, Value, json};

/// The fields whose place differs: the list whose items hold the field, if any, its place in the spec,
/// and its place on the wire. Every other field keeps its name.
const MOVES: [(Option<&str>, &str, &str); 18] = [
    (Some("images"), "imageId", "id"),
    (Some("tags"), "key", "tagKey"),
    (Some("tags"), "value", "tagValue"),
    (Some("schedulingTask"), "taskHeadroom", "config.headrooms"),
    (None, "securityGroups", "securityGroupIds"),
    (None, "preferredOdTypes", "preferredOnDemandTypes"),
    (None, "reservedEnis", "reservedENIs"),
    (None, "autoscaleHeadrooms", "autoScale.headrooms"),
    (None, "autoscaleHeadroomsAutomatic.autoHeadroomPercentage", "autoScale.autoHeadroomPercentage"),
    (None, "autoscaleDown.isAggressiveScaleDownEnabled", "autoscaleDown.aggressiveScaleDown.isEnabled"),
    (None, "autoscaleDown", "autoScale.down"),
    (None, "ephemeralStorage.ephemeralStorageDeviceName", "ephemeralStorage.deviceName"),
    (None, "instanceStorePolicy.instanceStorePolicyType", "instanceStorePolicy.type"),
    (None, "instanceTypesFilters.minMemoryGib", "instanceTypesFilters.minMemoryGiB"),
    (None, "instanceTypesFilters.maxMemoryGib", "instanceTypesFilters.maxMemoryGiB"),
    (None, "schedulingShutdownHours", "scheduling.shutdownHours"),
    (None, "schedulingTask", "scheduling.tasks"),
    (None, "optimizationWindows", "scheduling.optimizationWindows"),
];
const ENA: &str = "/instanceTypesFilters/isEnaSupported";

/// As lenient as Go's decoder, by which the peer tells base64 from plain text.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

pub fn to_wire(mut value: Value) -> Value {
    for (name, _) in OCEAN_AWS_LAUNCH_SPEC.parameters.fields().filter(|(_, field)| !field.is_readable()) {
        take(&mut value, name);
    }
    convert(&mut value, "/userData", |text| {
        let text = text.as_str()?;
        Some(if decode(text).is_some() { text.into() } else { BASE64.encode(text).into() })
    });
    convert(&mut value, "/iamInstanceProfile", |profile| {
        let key = if profile.as_str()?.starts_with("arn:") { "arn" } else { "name" };
        Some(json!({key: profile}))
    });
    convert(&mut value, ENA, |text| Some((text == "true").into()));
    // The peer writes an empty noDevice on every device. Beside a volume it means nothing.
    for device in items(&mut value, "blockDeviceMappings") {
        if device["noDevice"] == "" && has_volume(device) {
            take(device, "noDevice");
        }
    }
    // Spot documents no default for this, and the wrong one would shut nodes down.
    if let Some(Value::Object(hours)) = value.get_mut("schedulingShutdownHours") {
        hours.entry("isEnabled").or_insert(false.into());
    }
    MOVES.iter().for_each(|(list, spec, wire)| relocate(&mut value, *list, spec, wire));
    value
}

/// Keys that are no parameters stay in, for the runtime to drop.
pub fn from_wire(mut value: Value) -> Value {
    MOVES.iter().rev().for_each(|(list, spec, wire)| relocate(&mut value, *list, wire, spec));
    convert(&mut value, "/iamInstanceProfile", |profile| Some(spellings(profile).next()?.into()));
    convert(&mut value, ENA, |flag| Some(flag.as_bool()?.to_string().into()));
    value
}

/// Only the parameters, in normal form.
pub fn parameters(wire: Value) -> Value {
    fields::observed(&OCEAN_AWS_LAUNCH_SPEC.parameters, &from_wire(wire))
}

/// `profile` is the wire's `iamInstanceProfile`.
pub fn align(wanted: &Value, profile: &Value, actual: &mut Value) {
    if let (Some(ours), Some(theirs)) = (wanted["userData"].as_str(), actual["userData"].as_str())
        && script(ours) == script(theirs)
    {
        put(actual, "userData", ours.into());
    }
    let ours = wanted["blockDeviceMappings"].as_array().map_or(&[][..], Vec::as_slice);
    for (index, theirs) in items(actual, "blockDeviceMappings").enumerate() {
        let named =
            ours.iter().find(|ours| ours.get("deviceName").is_some_and(|name| *name == theirs["deviceName"]));
        let twin = named.or(ours.get(index).filter(|ours| ours.get("deviceName").is_none()));
        if twin.is_some_and(|ours| ours["noDevice"] == "" && (has_volume(ours) || has_volume(theirs))) {
            put(theirs, "noDevice", "".into());
        }
    }
    if let Some(ours) = wanted["iamInstanceProfile"].as_str() {
        let in_use = profile[if ours.starts_with("arn:") { "arn" } else { "name" }]
            .as_str()
            .filter(|text| !text.is_empty());
        let same = || {
            spellings(profile)
                .next()
                .filter(|theirs| profile_name(theirs) == profile_name(ours))
                .and(Some(ours))
        };
        if let Some(theirs) = in_use.or_else(same) {
            put(actual, "iamInstanceProfile", theirs.into());
        }
    }
}

/// The bytes that a node receives for this `userData`.
pub fn script(user_data: &str) -> Vec<u8> {
    decode(user_data).unwrap_or_else(|| user_data.into())
}

/// The script as plain text, where that is sent as the same bytes.
pub fn readable(user_data: &str) -> String {
    let printable = |text: &String| text.chars().all(|c| !c.is_control() || matches!(c, '\n' | '\t'));
    let text =
        String::from_utf8(script(user_data)).ok().filter(|text| printable(text) && decode(text).is_none());
    text.unwrap_or_else(|| user_data.to_owned())
}

pub fn profile_name(arn_or_name: &str) -> &str {
    arn_or_name.rsplit('/').next().unwrap_or(arn_or_name)
}

fn has_volume(device: &Value) -> bool {
    device.get("ebs").is_some() || device.get("virtualName").is_some()
}

fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.replace(['\r', '\n'], "")).ok()
}

fn spellings(profile: &Value) -> impl Iterator<Item = &str> {
    ["arn", "name"].into_iter().filter_map(|key| profile[key].as_str()).filter(|text| !text.is_empty())
}

/// Replaces the value at a JSON pointer, if there is one.
pub fn convert(value: &mut Value, pointer: &str, change: impl FnOnce(&Value) -> Option<Value>) {
    if let Some(value) = value.pointer_mut(pointer) {
        *value = change(value).unwrap_or_default();
    }
}

pub fn items<'a>(value: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    value.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

fn relocate(value: &mut Value, list: Option<&str>, from: &str, to: &str) {
    match list {
        Some(list) => items(value, list).for_each(|item| relocate(item, None, from, to)),
        None => take(value, from).into_iter().for_each(|taken| put(value, to, taken)),
    }
}

/// Removes the value at a dotted path, and any object that this leaves empty.
pub fn take(value: &mut Value, path: &str) -> Option<Value> {
    let members = value.as_object_mut()?;
    let Some((first, rest)) = path.split_once('.') else { return members.remove(path) };
    let taken = take(members.get_mut(first)?, rest);
    if members[first].as_object().is_some_and(Map::is_empty) {
        members.remove(first);
    }
    taken
}

pub fn put(value: &mut Value, path: &str, new: Value) {
    let Some(members) = value.as_object_mut() else { return };
    match path.split_once('.') {
        Some((first, rest)) => put(members.entry(first).or_insert_with(|| json!({})), rest, new),
        None => drop(members.insert(path.to_owned(), new)),
    }
}
