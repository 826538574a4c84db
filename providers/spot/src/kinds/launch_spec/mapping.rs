//! Between the resource's parameters, in normal form, and the API's `launchSpec`.

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_apis::{Attribute, Shape, Type};
use rivet_runtime::fields;
use serde_json::{Map, Value, json};

use super::profile;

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
    convert(&mut value, "/iamInstanceProfile", |text| Some(profile::to_wire(text.as_str()?)));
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
    complete_items(&OCEAN_AWS_LAUNCH_SPEC.parameters, &mut value);
    MOVES.iter().for_each(|(list, spec, wire)| relocate(&mut value, *list, spec, wire));
    value
}

/// Spot's own clients send each label, tag, taint and headroom with all of its members, empty or not.
fn complete_items(shape: &Shape, value: &mut Value) {
    for (name, field) in shape.fields() {
        let Type::List(item_shape) = &field.ty else { continue };
        for item in items(value, name) {
            for (name, member) in item_shape.fields().filter(|(_, one)| one.is(Attribute::AbsentIsZero)) {
                let zero = match member.ty {
                    Type::Text => json!(""),
                    Type::Bool => json!(false),
                    _ => json!(0),
                };
                if item.get(name).is_none() {
                    put(item, name, zero);
                }
            }
            complete_items(item_shape, item);
        }
    }
}

/// Keys that are no parameters stay in, for the runtime to drop.
pub fn from_wire(wire: Value) -> Value {
    let mut value = renamed(wire);
    respell(&mut value);
    value
}

/// The same, with each word in the case that Spot gave it.
pub fn renamed(mut value: Value) -> Value {
    MOVES.iter().rev().for_each(|(list, spec, wire)| relocate(&mut value, *list, wire, spec));
    convert(&mut value, "/iamInstanceProfile", |wire| Some(profile::from_wire(wire)?.into()));
    convert(&mut value, ENA, |flag| Some(flag.as_bool()?.to_string().into()));
    value
}

/// Puts the words of closed lists, and weekdays, in the case that Spot documents. Replies may say `GP3` for `gp3`,
/// and the peer copies that into specs.
pub fn respell(parameters: &mut Value) {
    respell_words(&OCEAN_AWS_LAUNCH_SPEC.parameters, parameters);
    let Some(hours) = parameters.get_mut("schedulingShutdownHours") else { return };
    for window in items(hours, "timeWindows") {
        let Value::String(window) = window else { continue };
        let days = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].into_iter();
        *window = days.fold(window.to_lowercase(), |text, day| text.replace(&day.to_lowercase(), day));
    }
}

fn respell_words(shape: &Shape, value: &mut Value) {
    match (value, &shape.ty) {
        (Value::Object(members), _) => {
            for (name, member) in members {
                shape.field(name).into_iter().for_each(|field| respell_words(field, member));
            }
        }
        (Value::Array(items), Type::List(item)) => {
            // A list of text carries the attributes of its items.
            let item = if matches!(item.ty, Type::Text) { shape } else { item };
            items.iter_mut().for_each(|one| respell_words(item, one));
        }
        (Value::String(text), _) => {
            for attribute in &shape.attributes {
                if let Attribute::OneOf(words) = attribute
                    && let Some(word) = words.split(' ').find(|word| word.eq_ignore_ascii_case(text))
                {
                    word.clone_into(text);
                }
            }
        }
        _ => {}
    }
}

/// Only the parameters, in normal form.
pub fn parameters(wire: Value) -> Value {
    fields::observed(&OCEAN_AWS_LAUNCH_SPEC.parameters, &from_wire(wire))
}

/// Rewrites in the spec's spelling whatever in `actual` means the same. `wire` is the group as Spot sent it.
pub fn align(wanted: &Value, wire: &Value, actual: &mut Value) {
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
    if let Some(ours) = wanted[profile::FIELD].as_str()
        && let Some(theirs) = profile::align(ours, &wire[profile::FIELD])
    {
        put(actual, profile::FIELD, theirs.into());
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

fn has_volume(device: &Value) -> bool {
    device.get("ebs").is_some() || device.get("virtualName").is_some()
}

fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.replace(['\r', '\n'], "")).ok()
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
