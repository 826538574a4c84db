//! OceanAwsLaunchSpec.

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use rivet_clouds::SpotSim;
use rivet_clouds::spot::OCEAN;
use rivet_testkit::manifest::{items, text};
use serde_json::{Value, json};

use super::{first_difference, pairs};
use crate::weather::pick;

pub fn parameters(dice: &mut Rng, name: &str, design: &str) -> Value {
    with_rolling(name, design, dice.u8(..5) > 0)
}

pub fn with_rolling(name: &str, design: &str, should_roll: bool) -> Value {
    json!({
        "oceanId": OCEAN,
        "name": name,
        "imageId": "ami-1",
        "securityGroups": ["sg-1"],
        "subnetIds": ["subnet-1", "subnet-2"],
        "labels": [{"key": "design", "value": design}],
        "tags": [{"key": "team", "value": "data"}],
        "resourceLimits": [{"maxInstanceCount": 5}],
        "createOptions": [{"initialNodes": 2}],
        "updatePolicy": [{"shouldRoll": should_roll, "rollConfig": [{"batchSizePercentage": 50}]}],
    })
}

/// Someone else's group, in wire form.
pub fn namesake(name: &str) -> Value {
    json!({"oceanId": OCEAN, "name": name, "imageId": "ami-9"})
}

pub fn design(group: &Value) -> &str {
    text(&group["labels"][0]["value"])
}

/// What kind of edit it is, and its merge patch. There are few values, so edits often undo each other.
pub fn edit(dice: &mut Rng, own_name: &str) -> (&'static str, Value) {
    let of_nodes = [
        json!({"imageId": format!("ami-{}", dice.u8(1..4))}),
        json!({"securityGroups": pick(dice, &[json!(["sg-1"]), json!(["sg-2", "sg-1"])])}),
        json!({"userData": pick(dice, &[None, Some("#!/bin/sh\njoin blue"), Some("#!/bin/sh\njoin green")])}),
    ];
    let tags =
        [json!(null), json!([{"key": "team", "value": "data"}]), json!([{"key": "team", "value": "web"}])];
    let in_place = [
        json!({"tags": pick(dice, &tags)}),
        json!({"resourceLimits": [{"maxInstanceCount": dice.u8(5..8)}]}),
        json!({"name": format!("{own_name}-{}", dice.u8(..2))}),
    ];
    match dice.u8(..3) {
        0 => ("edit in place", pick(dice, &in_place)),
        _ => ("edit that needs new nodes", pick(dice, &of_nodes)),
    }
}

pub fn should_roll(wanted: &Value) -> bool {
    wanted["updatePolicy"][0]["shouldRoll"] == true
}

/// What a node keeps until it is replaced.
pub fn launch_settings(group: &Value) -> Value {
    json!([group["imageId"], sorted(&group["securityGroupIds"]), group["userData"]])
}

/// The fields of a spec that decide its launch settings.
pub fn launch_fields(wanted: &Value) -> [&Value; 3] {
    [&wanted["imageId"], &wanted["securityGroups"], &wanted["userData"]]
}

/// The id of the group's last roll, if that has ended and left nodes as they were.
pub fn failed_roll(cloud: &SpotSim, id: &str) -> Option<String> {
    let roll = cloud.rolls(OCEAN).into_iter().rfind(|roll| roll["launchSpecIds"][0] == id)?;
    let nodes = items(&roll["progress"]["detailedStatus"]["oldInstances"]);
    let fell_short = matches!(text(&roll["status"]), "FAILED" | "PARTIALLY_COMPLETED")
        || nodes.iter().any(|node| node["status"] != "REPLACED");
    fell_short.then(|| text(&roll["id"]).to_owned())
}

pub fn difference(group: &Value, wanted: &Value) -> Option<String> {
    let script = wanted["userData"].as_str().map(|script| BASE64_STANDARD.encode(script));
    let tags = pairs(&group["tags"], "tagKey", "tagValue");
    let limit = |limits: &Value| limits["maxInstanceCount"].clone();
    first_difference([
        ("name", group["name"].clone(), wanted["name"].clone()),
        ("imageId", group["imageId"].clone(), wanted["imageId"].clone()),
        ("securityGroups", sorted(&group["securityGroupIds"]), sorted(&wanted["securityGroups"])),
        ("subnetIds", sorted(&group["subnetIds"]), sorted(&wanted["subnetIds"])),
        ("userData", group["userData"].clone(), script.into()),
        ("labels", group["labels"].clone(), wanted["labels"].clone()),
        ("tags", tags.into(), pairs(&wanted["tags"], "key", "value").into()),
        ("resourceLimits", limit(&group["resourceLimits"]), limit(&wanted["resourceLimits"][0])),
    ])
}

fn sorted(list: &Value) -> Value {
    let mut texts: Vec<_> = items(list).iter().map(text).collect();
    texts.sort_unstable();
    texts.into()
}
