//! Plans the one PUT that makes all changes.

use std::collections::BTreeSet;
use std::time::Duration;

use rivet_runtime::{Acted, Cx, Impact, Plan, Result, Standing, Step, Update};
use serde_json::{Map, Value, json};

use super::mapping::{from_wire, items, take, to_wire};
use super::{Action, LaunchSpecs, Observed, automation, lookups, nodes, profile, rolls};
use crate::client::{Client, INVALID};

/// How long Spot's reads may lag behind an update. Planning from such a read would send cleared keys back.
pub const READ_LAG: Duration = Duration::from_secs(60);

/// One PUT.
pub struct Put {
    /// The top-level fields that it changes.
    fields: BTreeSet<String>,
    changes: Value,
    retag_nodes: bool,
}

pub fn plan(cx: &mut Cx<'_, LaunchSpecs>, update: &Update<'_, Observed>, plan: &mut Plan<Action>) {
    automation::plan(cx, update, &mut plan.changes);
    let group = &update.observed.group;
    let should_roll = rolls::should_roll(&cx.managed);
    let retags =
        cx.managed.update_policy.as_ref().and_then(|policy| policy.auto_apply_tags).unwrap_or(should_roll);
    let held = plan.changes.iter().filter(|planned| planned.standing == Standing::Held);
    let held: Vec<String> = held.map(|planned| planned.change.field().to_owned()).collect();
    for planned in plan.changes.iter_mut().filter(|planned| planned.standing == Standing::Open) {
        planned.change.needs_new_nodes = nodes::must_be_replaced(&planned.change, update, retags);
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
    let fields: BTreeSet<String> = plan.open().map(|(_, change)| change.field().to_owned()).collect();
    let of_nodes = plan.open().filter(|(_, change)| change.needs_new_nodes);
    let of_nodes: BTreeSet<String> = of_nodes.map(|(_, change)| change.field().to_owned()).collect();
    if should_roll && of_nodes.iter().any(|field| lookups::chooses(&cx.desired.managed, field)) {
        // After this long, the second look at EC2 cannot be the first one's reply from the cache.
        (plan.rests_on_look_up, plan.confirm_for) = (true, lookups::RECENT);
    }
    if fields.iter().any(|field| nodes::bears_on_advice(field)) {
        plan.advice = nodes::advice(update.target);
    }
    rolls::plan(cx, update.observed, !of_nodes.is_empty(), plan);
    if !covers.is_empty() {
        let retag_nodes = retags && fields.contains("tags");
        let changes = body(&cx.desired.managed, update, &fields);
        let summary = if retag_nodes { "updated, and retagged the running nodes" } else { "updated" };
        let mut memory = cx.memory.clone();
        // Should the outcome be lost, what the PUT wrote must not pass for the work of a task.
        memory
            .automation
            .iter_mut()
            .for_each(|automation| automation.note_update(&fields, &cx.desired.managed, false));
        if should_roll && !of_nodes.is_empty() {
            memory.rolls = rolls::Memory::owing(cx, group, of_nodes);
        }
        let action = Action::Update(Put { fields, changes, retag_nodes });
        let step = Step::new(action, summary).covering(covers).read_lag(READ_LAG).owing(memory);
        // New nodes should get the harmless changes too, so the PUT goes before any roll.
        plan.steps.insert(0, step);
    }
}

pub async fn send(client: &Client, cx: &mut Cx<'_, LaunchSpecs>, put: &Put) -> Result<Acted<Observed>> {
    let mut reply = client.update(cx.id, &put.changes, put.retag_nodes).await;
    // Spot's own clients never clear one key of a profile, so it may refuse that. It then replaces both.
    if reply.as_ref().is_err_and(|error| error.code == INVALID && error.quote.contains(profile::FIELD))
        && let Some(changes) = profile::with_one_key(&put.changes)
    {
        reply = client.update(cx.id, &changes, put.retag_nodes).await;
    }
    let group = reply?;
    if let Some(memory) = &mut cx.memory.automation {
        memory.note_update(&put.fields, &cx.desired.managed, true);
    }
    cx.memory.rolls.note_update(group.as_ref());
    Ok(Acted::Accepted(group.map(|group| from_wire(group.body()))))
}

/// Each changed field whole, with the keys that others have set and each key to drop cleared. That is
/// right whether Spot merges an object or replaces it.
fn body(managed: &Value, update: &Update<'_, Observed>, fields: &BTreeSet<String>) -> Value {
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
    clear_the_rest(&mut new, &old);
    profile::clear_other_key(&mut new, &update.observed.group.body()[profile::FIELD]);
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

/// Clears each key that only `old` has, in the way that Spot's own clients do.
fn clear_the_rest(new: &mut Value, old: &Value) {
    let (Some(new), Some(old)) = (new.as_object_mut(), old.as_object()) else { return };
    for (key, old) in old {
        let cleared = match key.as_str() {
            // These hold keys of several fields, or that Spot fills in itself, so they are cleared key by key.
            "autoScale" | "scheduling" | "strategy" => json!({}),
            "aggressiveScaleDown" => json!({"isEnabled": false}),
            "excludeMetal" => json!(false),
            _ => Value::Null,
        };
        clear_the_rest(new.entry(key).or_insert(cleared), old);
    }
}
