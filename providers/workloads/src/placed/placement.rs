//! From node groups to node selectors and tolerations.

use std::collections::{BTreeMap, BTreeSet};

use rivet_runtime::{Desired, Error, Referenced, Result, Target};
use serde_json::{Value, json};

/// Pods that are placed together. Paths start at the operator's spec.
pub struct Pods {
    /// The reference fields that may name their groups, each with its selector. The first that is set counts.
    pub chosen_by: &'static [(&'static str, &'static str)],
    pub tolerations: &'static [&'static str],
    /// Where the node selector goes: the first of these that the user has set, or else the last.
    pub selectors: &'static [&'static [&'static str]],
}

impl Pods {
    /// Whether placement writes at or below this path.
    pub(super) fn writes(&self, path: &[String]) -> bool {
        let within =
            |place: &&[&str]| path.len() >= place.len() && path.iter().zip(*place).all(|(a, b)| a == b);
        self.selectors.iter().chain([&self.tolerations]).any(within)
    }
}

/// Sorted, because Spot's lists have no order and a new order would count as an edit.
#[derive(Default)]
struct Placement<'a> {
    labels: BTreeMap<&'a str, &'a str>,
    taints: BTreeSet<[&'a str; 3]>,
}

/// Merges the groups' placement into the spec. Gives how they were chosen, and what they said.
pub(super) fn place(all: &[Pods], desired: &mut Desired, referenced: &Referenced) -> Result<(Value, Value)> {
    let (own, mut choices, mut placements) = (desired.initial.clone(), Vec::new(), Vec::new());
    let mut shared_selector = None;
    for pods in all {
        let is_set = |block: &Value, (reference, selector): (&str, &str)| {
            block.get(reference).or(block.get(selector)).is_some()
        };
        let chosen = pods.chosen_by.iter().copied().find(|fields| is_set(&own, *fields));
        let groups =
            chosen.and_then(|(reference, _)| referenced.get(reference)).map_or(&[][..], Vec::as_slice);
        let placement = read(groups, !pods.selectors.is_empty())?;
        let path =
            pods.selectors.iter().find(|path| !at(&own["spec"], path).is_null()).or(pods.selectors.last());
        if let Some(path) = path {
            check_agreement(at(&own["spec"], path), path, &placement)?;
            let earlier = shared_selector.replace((path, placement.labels.clone()));
            if earlier.is_some_and(|(other, labels)| other == path && labels != placement.labels) {
                return Err(Error::refused(format!(
                    "spec.forProvider.spec.{} holds for all pods, but they have different node groups; move it to \
                     the driver and the executor",
                    path.join(".")
                )));
            }
        }
        let Some(fields @ (reference, selector)) = chosen else { continue };

        let is_managed = is_set(&desired.managed, fields);
        let tolerations = placement.tolerations(at(&own["spec"], pods.tolerations));
        for (block, applies) in [(&mut desired.initial, true), (&mut desired.managed, is_managed)] {
            for (path, (key, value)) in
                path.iter().flat_map(|path| placement.labels.iter().map(move |one| (path, one)))
            {
                if applies {
                    put(block, ["spec"].iter().chain(**path).chain([key]), (*value).into());
                }
            }
            // A list is owned whole, so one that forProvider sets must keep what initProvider's group added.
            if !placement.taints.is_empty() && (applies || !at(&block["spec"], pods.tolerations).is_null()) {
                put(block, ["spec"].iter().chain(pods.tolerations), tolerations.clone());
            }
        }
        if is_managed {
            // A selector's choice is saved in the reference, and may follow the groups' own labels.
            choices.push(
                own.get(selector).map_or_else(|| names(&own[reference]), |one| one["matchLabels"].clone()),
            );
        }
        placements.push(json!([placement.labels, placement.taints]));
    }
    Ok((choices.into(), placements.into()))
}

fn names(references: &Value) -> Value {
    match references {
        Value::Array(references) => references.iter().map(names).collect(),
        reference => json!([reference["namespace"], reference["name"]]),
    }
}

fn read(groups: &[Target], selects: bool) -> Result<Placement<'_>> {
    let mut placement = Placement::default();
    for Target { name, parameters: group, .. } in groups {
        let items = |list: &str| group[list].as_array().into_iter().flatten();
        placement
            .taints
            .extend(items("taints").map(|taint| ["key", "value", "effect"].map(|part| text(&taint[part]))));
        if selects {
            let labels: BTreeSet<_> =
                items("labels").map(|label| (text(&label["key"]), text(&label["value"]))).collect();
            if labels.is_empty() {
                return Err(Error::refused(format!(
                    "OceanAwsLaunchSpec {name} has no labels, so no node selector can keep pods on its nodes"
                )));
            }
            placement.labels.extend(labels);
        }
    }
    Ok(placement)
}

fn check_agreement(selector: &Value, path: &[&str], placement: &Placement<'_>) -> Result<()> {
    match placement.labels.iter().find(|(key, value)| selector.get(key).is_some_and(|own| own != **value)) {
        Some((key, value)) => Err(Error::refused(format!(
            "spec.forProvider.spec.{} wants {key}={}, but the node group has {key}={value}",
            path.join("."),
            text(&selector[key]),
        ))),
        None => Ok(()),
    }
}

impl Placement<'_> {
    /// The user's own, and then one for each taint that is not among them.
    fn tolerations(&self, own: &Value) -> Value {
        let mut all = own.as_array().cloned().unwrap_or_default();
        for taint @ [key, value, effect] in &self.taints {
            if !all.iter().any(|one| ["key", "value", "effect"].map(|part| text(&one[part])) == *taint) {
                let mut toleration = json!({"key": key, "operator": "Equal", "effect": effect});
                if !value.is_empty() {
                    toleration["value"] = (*value).into();
                }
                all.push(toleration);
            }
        }
        all.into()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn at<'a>(value: &'a Value, path: &[&str]) -> &'a Value {
    path.iter().fold(value, |value, key| &value[key])
}

/// Makes an object of whatever is in the way.
pub(super) fn put(root: &mut Value, path: impl IntoIterator<Item = impl AsRef<str>>, value: Value) {
    let place = path.into_iter().fold(root, |parent, key| {
        if !parent.is_object() {
            *parent = json!({});
        }
        &mut parent[key.as_ref()]
    });
    *place = value;
}
