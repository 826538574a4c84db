//! What the API server does to an object before it stores it: defaults, pruning and checks of structure.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::{Refusal, kinds};
use crate::manifest::{items, text, title};

pub(super) fn admit(object: &mut Value) -> Result<(), Refusal> {
    let kind = kinds::of(object).ok_or_else(|| Refusal::not_found("kinds", text(&object["kind"])))?;
    if let Some(metadata) = object["metadata"].as_object_mut() {
        metadata.retain(|_, member| !is_empty(member));
    }
    if kind.name == "Secret" {
        complete_secret(object);
    }
    let Some(schema) = &kind.schema else { return Ok(()) };
    conform(object, schema)
        .map_err(|problem| Refusal::invalid(format!("{} is invalid: {problem}", title(object))))
}

fn is_empty(value: &Value) -> bool {
    value.is_null()
        || value.as_object().is_some_and(Map::is_empty)
        || value.as_array().is_some_and(Vec::is_empty)
}

fn complete_secret(secret: &mut Value) {
    let plain = secret.as_object_mut().and_then(|members| members.remove("stringData")).unwrap_or_default();
    for (key, value) in plain.as_object().into_iter().flatten() {
        secret["data"][key] = BASE64_STANDARD.encode(text(value)).into();
    }
    if secret["type"].is_null() {
        secret["type"] = "Opaque".into();
    }
}

/// An error is the path to the offending value, and what is wrong with it.
fn conform(value: &mut Value, schema: &Value) -> Result<(), String> {
    let has_its_type = match text(&schema["type"]) {
        "object" => value.is_object(),
        "array" => value.is_array(),
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        "number" => value.is_number(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        _ => true,
    };
    if !has_its_type {
        return Err(format!(": must be of type {}", schema["type"]));
    }
    if schema["enum"].as_array().is_some_and(|allowed| !allowed.contains(value)) {
        return Err(format!(": Unsupported value: {value}"));
    }
    match value {
        Value::Array(list) => list.iter_mut().enumerate().try_for_each(|(index, item)| {
            conform(item, &schema["items"]).map_err(|problem| format!("[{index}]{problem}"))
        }),
        Value::Object(members) => conform_members(members, schema),
        _ => Ok(()),
    }
}

/// The real server drops an unknown field in silence. Here it is refused, so that the loss fails a test.
fn conform_members(members: &mut Map<String, Value>, schema: &Value) -> Result<(), String> {
    let (known, others) = (schema["properties"].as_object(), schema.get("additionalProperties"));
    if known.is_none() && others.is_none() {
        return Ok(());
    }
    members.retain(|_, member| !member.is_null());
    for (name, field) in known.into_iter().flatten() {
        if let Some(default) = field.get("default") {
            members.entry(name).or_insert_with(|| default.clone());
        }
    }
    if let Some(missing) =
        items(&schema["required"]).iter().map(text).find(|name| !members.contains_key(*name))
    {
        return Err(format!(".{missing}: Required value"));
    }
    for (name, member) in members {
        match known.and_then(|known| known.get(name)).or(others) {
            Some(field) => conform(member, field).map_err(|problem| format!(".{name}{problem}"))?,
            None if schema["x-kubernetes-preserve-unknown-fields"] == true => {}
            None => return Err(format!(".{name}: field not declared in schema")),
        }
    }
    Ok(())
}
