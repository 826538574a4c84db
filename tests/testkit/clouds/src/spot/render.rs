//! How a stored group looks in a reply, under the chosen readings.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::Spot;
use crate::{random::Random, schema::Members};

const ORDERED_LISTS: [&str; 3] = ["blockDeviceMappings", "preferredSpotTypes", "preferredOnDemandTypes"];

impl Spot {
    pub(super) fn stamp(&self, time: Timestamp) -> String {
        let time = time + self.skew;
        match self.readings.whole_second_timestamps {
            true => time.strftime("%Y-%m-%dT%H:%M:%S.000Z").to_string(),
            false => format!("{time:.3}"),
        }
    }

    /// For a get or a list.
    pub(super) fn render_read(&mut self, mut spec: Value) -> Value {
        for name in ["createdAt", "updatedAt"] {
            if self.readings.reads_drop_milliseconds
                && let Some((seconds, _)) = spec.text(name).split_once('.')
            {
                spec[name] = format!("{seconds}.000Z").into();
            }
        }
        self.render(spec)
    }

    pub(super) fn render(&mut self, mut spec: Value) -> Value {
        if self.readings.upper_case_volume_types {
            let devices =
                spec.get_mut("blockDeviceMappings").and_then(Value::as_array_mut).into_iter().flatten();
            for kind in devices.filter_map(|device| device.pointer_mut("/ebs/volumeType")) {
                *kind = kind.as_str().map(str::to_uppercase).into();
            }
        }
        if self.readings.echoes_defaults {
            fill_defaults(&mut spec);
        }
        if self.readings.echoes_empties {
            let empties = json!({
                "labels": [], "taints": [], "startupTaints": [], "tags": [], "subnetIds": [],
                "loadBalancers": [], "autoScale": { "headrooms": [] }, "scheduling": {}, "resourceLimits": {},
                "imageId": null, "instanceTypes": null, "elasticIpPool": null, "userData": null,
            });
            fill(&mut spec, &empties);
        }
        if self.readings.drops_false_restrict_scale_down
            && spec["restrictScaleDown"] == false
            && let Some(members) = spec.as_object_mut()
        {
            members.remove("restrictScaleDown");
        }
        if self.readings.both_profile_forms
            && let Some(profile) = spec.get_mut("iamInstanceProfile")
        {
            complete_profile(profile);
        }
        if self.readings.reorders_replies {
            shuffle_sets(&mut spec, &mut self.random);
        }
        spec
    }
}

fn fill_defaults(spec: &mut Value) {
    let defaults = json!({
        "associatePublicIpAddress": false,
        "reservedENIs": 0,
        "restrictScaleDown": false,
        "strategy": {
            "spotPercentage": 100,
            "drainingTimeout": 300,
            "utilizeReservedInstances": true,
            "utilizeCommitments": false,
            "orientation": { "availabilityVsCost": "balanced" },
        },
    });
    fill(spec, &defaults);
    if let Some(filters) = spec.get_mut("instanceTypesFilters") {
        fill(filters, &json!({ "excludeMetal": false }));
    }
    if let Some(down) = spec.pointer_mut("/autoScale/down") {
        fill(down, &json!({ "aggressiveScaleDown": { "isEnabled": false } }));
    }
}

/// Adds whatever `target` lacks, at any depth.
fn fill(target: &mut Value, filler: &Value) {
    let (Some(target), Some(filler)) = (target.as_object_mut(), filler.as_object()) else { return };
    for (name, value) in filler {
        target.entry(name).and_modify(|present| fill(present, value)).or_insert_with(|| value.clone());
    }
}

fn complete_profile(profile: &mut Value) {
    if let Some((_, name)) = profile.text("arn").rsplit_once('/') {
        let name = json!({ "name": name });
        fill(profile, &name);
    } else if profile.has("name") {
        let arn = format!("arn:aws:iam::123456789012:instance-profile/{}", profile.text("name"));
        fill(profile, &json!({ "arn": arn }));
    }
}

fn shuffle_sets(value: &mut Value, random: &mut Random) {
    match value {
        Value::Array(items) => {
            random.shuffle(items);
            items.iter_mut().for_each(|item| shuffle_sets(item, random));
        }
        Value::Object(members) => {
            let unordered = members.iter_mut().filter(|(name, _)| !ORDERED_LISTS.contains(&name.as_str()));
            unordered.for_each(|(_, member)| shuffle_sets(member, random));
        }
        _ => {}
    }
}
