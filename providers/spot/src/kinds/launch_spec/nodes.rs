//! What a launch spec means for nodes: which changes leave the running ones behind, and what new ones will lack.

use std::collections::BTreeSet;

use rivet_runtime::Update;
use rivet_runtime::fields::Change;
use serde_json::Value;

use super::lookups::image_ids;
use super::{Observed, mapping};

/// The fields that tell Ocean what a node will have. Only `userData` can give it to the node.
const PROMISES: [&str; 3] = ["labels", "taints", "startupTaints"];

/// Whether a running node may no longer fit the group after the change. `retags` says that Spot is to give them
/// new tags.
pub fn must_be_replaced(change: &Change, update: &Update<'_, Observed>, retags: bool) -> bool {
    match change.field() {
        "tags" => !retags,
        "imageId" | "images" => !grows(&image_ids(update.actual), &image_ids(update.target)),
        "instanceTypes" | "subnetIds" => !grows(&texts(&change.actual), &texts(&change.wanted)),
        "instanceTypesFilters" => !loosens_filter(change),
        _ => change.needs_new_nodes,
    }
}

/// An empty list stands for the cluster's, which may hold anything.
fn grows<T: Ord>(old: &BTreeSet<T>, new: &BTreeSet<T>) -> bool {
    !old.is_empty() && old.is_subset(new)
}

/// Whether every instance type that passed the filter still does.
fn loosens_filter(Change { path, actual, wanted, .. }: &Change) -> bool {
    let filter = path.last().map_or("", String::as_str);
    match (actual, wanted) {
        (_, None) => true,
        (Some(Value::Number(old)), Some(Value::Number(new))) if filter.starts_with("min") => {
            new.as_f64() <= old.as_f64()
        }
        (Some(Value::Number(old)), Some(Value::Number(new))) => new.as_f64() >= old.as_f64(),
        (Some(Value::Array(_)), _) if filter.starts_with("exclude") => {
            texts(wanted).is_subset(&texts(actual))
        }
        (Some(Value::Array(_)), _) => texts(actual).is_subset(&texts(wanted)),
        (_, Some(new)) => filter == "excludeMetal" && *new == false,
    }
}

fn texts(list: &Option<Value>) -> BTreeSet<&str> {
    list.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str).collect()
}

/// Whether a change of this field can alter what [`advice`] says.
pub fn bears_on_advice(field: &str) -> bool {
    field == "userData" || PROMISES.contains(&field)
}

/// Names the labels and taints that the group's own `userData` never mentions, if that is text.
pub fn advice(parameters: &Value) -> Vec<String> {
    let script =
        parameters["userData"].as_str().and_then(|text| String::from_utf8(mapping::script(text)).ok());
    let Some(script) = script else { return Vec::new() };
    let note = |field: &str| {
        let pairs = parameters[field].as_array()?.iter();
        let pairs = pairs.map(|one| ["key", "value"].map(|part| one[part].as_str().unwrap_or_default()));
        let unmentioned: Vec<_> = pairs
            .filter(|pair| !pair.iter().all(|part| script.contains(part)))
            .map(|pair| pair.join("="))
            .collect();
        (!unmentioned.is_empty()).then(|| {
            format!(
                "userData never mentions the {field} {}; Spot does not put them on the nodes, so the script must",
                unmentioned.join(", ")
            )
        })
    };
    PROMISES.into_iter().filter_map(note).collect()
}
