//! Plans the one PUT that makes all changes.

use std::time::Duration;

use rivet_runtime::{Cx, Impact, Plan, Standing, Step, Update};
use serde_json::{Map, Value, json};

use super::mapping::{items, take, to_wire};
use super::{Action, LaunchSpecs, Memory, Observed, lookups, rolls};

/// How long Spot's reads may lag behind an update. Planning from such a read would send cleared keys back.
pub const READ_LAG: Duration = Duration::from_secs(60);
/// Objects that hold keys of several fields, or that Spot fills in itself, so they are cleared key by key.
const NEVER_NULL: [&str; 4] = ["autoScale", "down", "scheduling", "strategy"];

pub fn plan(cx: &mut Cx<'_, LaunchSpecs>, update: &Update<'_, Observed>, plan: &mut Plan<Action>) {
    let group = &update.observed.group;
    let should_roll = rolls::should_roll(&cx.managed);
    let held = plan.changes.iter().filter(|planned| planned.standing == Standing::Held);
    let held: Vec<String> = held.map(|planned| planned.change.field().to_owned()).collect();
    for planned in plan.changes.iter_mut().filter(|planned| planned.standing == Standing::Open) {
        if should_roll && planned.change.needs_new_nodes {
            planned.impact = Impact::Rolls;
            planned.is_under_way = cx.memory.rolls.awaits_update(group);
        }
        if let Some(field) = held.iter().find(|field| *field == planned.change.field()) {
            planned.standing =
                Standing::Deferred(format!("Spot takes {field} only whole, and a part of it is held"));
        }
    }

    let covers: Vec<usize> = plan.open().map(|(index, _)| index).collect();
    let fields: Vec<String> = plan.open().map(|(_, change)| change.field().to_owned()).collect();
    let needs_new_nodes = plan.open().any(|(_, change)| change.needs_new_nodes);
    if should_roll && fields.iter().any(|field| lookups::chooses(&cx.desired.managed, field)) {
        // After this long, the second look at EC2 cannot be the first one's reply from the cache.
        (plan.rests_on_look_up, plan.confirm_for) = (true, lookups::RECENT);
    }
    rolls::plan(cx, update.observed, needs_new_nodes, plan);
    if !covers.is_empty() {
        let retags = cx
            .managed
            .update_policy
            .as_ref()
            .and_then(|policy| policy.auto_apply_tags)
            .unwrap_or(should_roll);
        let retag_nodes = retags && fields.iter().any(|field| field == "tags");
        let changes = body(&cx.desired.managed, update, &fields);
        let action = Action::Update { changes, retag_nodes, launched_with: rolls::launch_digest(group) };
        let summary = if retag_nodes { "updated, and retagged the running nodes" } else { "updated" };
        let mut step = Step::new(action, summary).covering(covers).read_lag(READ_LAG);
        if should_roll && needs_new_nodes {
            step = step.owing(Memory { rolls: rolls::Memory::owing(cx, group), ..cx.memory.clone() });
        }
        // New nodes should get the harmless changes too, so the PUT goes before any roll.
        plan.steps.insert(0, step);
    }
}

/// Each changed field whole, with the keys that others have set and a null for each key to drop. That is
/// right whether Spot merges an object or replaces it.
fn body(managed: &Value, update: &Update<'_, Observed>, fields: &[String]) -> Value {
    let pick = |from: &Value| -> Value {
        fields
            .iter()
            .filter_map(|field| Some((field.clone(), from.get(field)?.clone())))
            .collect::<Map<_, _>>()
            .into()
    };
    let (mut new, mut old) = (pick(update.target), pick(update.actual));
    for path in echoed_defaults(&old) {
        let pointer = format!("/{}", path.replace('.', "/"));
        if managed.pointer(&pointer).is_none() && new.pointer(&pointer).is_some() {
            take(&mut new, path);
            take(&mut old, path);
        }
    }
    // A device that the spec suppresses keeps no volume, not even for the keys that others have set.
    for (index, device) in items(&mut new, "blockDeviceMappings").enumerate() {
        let wanted = &managed["blockDeviceMappings"][index];
        if wanted.get("noDevice").is_some() && wanted.get("ebs").is_none() {
            take(device, "ebs");
        }
    }
    let (mut new, old) = (to_wire(new), to_wire(old));
    add_nulls(&mut new, &old);
    new
}

/// A reply that has every key with a documented default may be echoing defaults. Sending one back would
/// override what the group inherits from its cluster.
pub fn echoed_defaults(actual: &Value) -> Vec<&'static str> {
    let blocks = [
        vec![
            ("strategy.spotPercentage", json!(100)),
            ("strategy.drainingTimeout", json!(300)),
            ("strategy.utilizeReservedInstances", json!(true)),
            ("strategy.utilizeCommitments", json!(false)),
            ("strategy.orientation.availabilityVsCost", json!("balanced")),
        ],
        vec![("autoscaleDown.isAggressiveScaleDownEnabled", json!(false))],
        vec![("instanceTypesFilters.excludeMetal", json!(false))],
    ];
    let at = |path: &str| path.split('.').try_fold(actual, |value, key| value.get(key));
    let echoed = blocks.into_iter().filter(|block| block.iter().all(|(path, _)| at(path).is_some()));
    echoed.flatten().filter(|(path, default)| at(path) == Some(default)).map(|(path, _)| path).collect()
}

fn add_nulls(new: &mut Value, old: &Value) {
    let (Some(new), Some(old)) = (new.as_object_mut(), old.as_object()) else { return };
    for (key, old) in old {
        let cleared = if NEVER_NULL.contains(&key.as_str()) { json!({}) } else { Value::Null };
        let value = new.entry(key).or_insert(cleared);
        // A profile is given by exactly one of its two keys.
        if key != "iamInstanceProfile" {
            add_nulls(value, old);
        }
    }
}
