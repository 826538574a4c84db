//! What a stored group means, by Spot's documentation and not by Rivet's mapping or comparison.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rivet_apis::{Attribute, Shape, Type};
use rivet_testkit::manifest::{items, text};
use serde_json::{Map, Value, json};

use super::launch_specs::shape;

/// Where a field is, from the object that holds its parent's other fields.
fn pointer(parent: &str, name: &str) -> String {
    let place = match (parent, name) {
        ("images", "imageId") => "id",
        ("tags", "key") => "tagKey",
        ("tags", "value") => "tagValue",
        (_, "securityGroups") => "securityGroupIds",
        (_, "preferredOdTypes") => "preferredOnDemandTypes",
        (_, "reservedEnis") => "reservedENIs",
        (_, "autoscaleHeadrooms") => "autoScale/headrooms",
        (_, "autoscaleHeadroomsAutomatic") => "autoScale",
        (_, "autoscaleDown") => "autoScale/down",
        (_, "isAggressiveScaleDownEnabled") => "aggressiveScaleDown/isEnabled",
        (_, "ephemeralStorageDeviceName") => "deviceName",
        (_, "instanceStorePolicyType") => "type",
        (_, "minMemoryGib") => "minMemoryGiB",
        (_, "maxMemoryGib") => "maxMemoryGiB",
        (_, "schedulingShutdownHours") => "scheduling/shutdownHours",
        (_, "schedulingTask") => "scheduling/tasks",
        (_, "optimizationWindows") => "scheduling/optimizationWindows",
        (_, "taskHeadroom") => "config/headrooms",
        _ => name,
    };
    format!("/{place}")
}

/// The group in the spec's names.
pub fn read(name: &str, shape: &Shape, wire: &Value) -> Value {
    match (&shape.ty, name) {
        (Type::Object(_), _) => shape
            .fields()
            .filter_map(|(key, field)| Some((key, read(key, field, wire.pointer(&pointer(name, key))?))))
            .collect(),
        (Type::List(item), _) => items(wire).iter().map(|one| read(name, item, one)).collect(),
        (_, "userData") => String::from_utf8(BASE64_STANDARD.decode(text(wire)).unwrap()).unwrap().into(),
        (_, "iamInstanceProfile") => {
            let is_arn = |value: &Value| text(value).starts_with("arn:");
            if is_arn(&wire["arn"]) {
                wire["arn"].clone()
            } else {
                Some(wire["name"].clone()).filter(|name| !is_arn(name)).into()
            }
        }
        (_, "isEnaSupported") => wire.to_string().into(),
        _ => wire.clone(),
    }
}

/// The value with its sets sorted, and without what equals absence. Where replies echo the documented
/// defaults, no client can tell those from absence either.
pub fn meaning(name: &str, shape: &Shape, value: &Value, echoes_defaults: bool) -> Option<Value> {
    let defaults = json!({
        "associatePublicIpAddress": false, "spotPercentage": 100, "drainingTimeout": 300,
        "utilizeReservedInstances": true, "utilizeCommitments": false, "availabilityVsCost": "balanced",
    });
    match &shape.ty {
        Type::Object(_) => {
            let stored = shape.fields().filter(|(_, field)| field.is_readable());
            let members = stored.filter_map(|(key, field)| {
                Some((key.to_owned(), meaning(key, field, value.get(key)?, echoes_defaults)?))
            });
            Some(members.collect::<Map<_, _>>()).filter(|members| !members.is_empty()).map(Value::from)
        }
        Type::List(item) => {
            let each =
                items(value).iter().map(|one| meaning(name, item, one, echoes_defaults).unwrap_or_default());
            let mut each: Vec<_> = each.collect();
            if shape.is_set() {
                each.sort_by_key(Value::to_string);
                each.dedup();
            }
            Some(each.into())
        }
        _ if shape.is(Attribute::AbsentIsZero) && [json!(0), json!(false), json!("")].contains(value) => None,
        _ if echoes_defaults && defaults[name] == *value => None,
        _ => Some(value.clone()),
    }
}

/// Whether each node that a group with the `old` meaning could start, one with the `new` could start too.
pub fn nodes_still_fit(old: &Value, new: &Value) -> bool {
    let within = |some: &Value, all: &Value| items(some).iter().all(|one| items(all).contains(one));
    let allows = |old: &Value, new: &Value| old == new || !old.is_null() && within(old, new);
    let images = |group: &Value| match &group["imageId"] {
        Value::Null => group["images"].clone(),
        id => json!([{"imageId": id}]),
    };
    let passes = |(filter, limit): (&String, &Value)| {
        let before = &old["instanceTypesFilters"][filter];
        match limit {
            _ if before.is_null() => false,
            Value::Number(_) if filter.starts_with("min") => limit.as_f64() <= before.as_f64(),
            Value::Number(_) => limit.as_f64() >= before.as_f64(),
            Value::Array(_) if filter.starts_with("exclude") => within(limit, before),
            Value::Array(_) => within(before, limit),
            _ => limit == before,
        }
    };
    shape().fields().filter(|(_, field)| field.is(Attribute::NewNodes)).all(|(name, _)| match name {
        "imageId" | "images" => allows(&images(old), &images(new)),
        "instanceTypes" | "subnetIds" => allows(&old[name], &new[name]),
        "instanceTypesFilters" => new[name].as_object().into_iter().flatten().all(passes),
        _ => old[name] == new[name],
    })
}
