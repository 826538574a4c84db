//! What to do about the differences, and what that does to running work.

use rivet_runtime::fields::Change;
use rivet_runtime::{Cx, Impact, Plan, Planned, Standing, Step, Update};
use serde_json::{Map, Value, json};

use super::Placed;
use super::act::Action;
use super::memory::{Basis, Memory, Submission};
use super::placement::put;
use super::read::Observed;
use super::run::{Edit, is_final, stamp};
use super::workload::{Effect, Workload};
use crate::target::Object;

pub(super) fn create(submission: &Submission) -> Step<Action> {
    Step::new(Action::Create(submission.memory.clone()), "create").impact(Impact::Buys(0))
}

pub(super) fn delete<W: Workload>(cx: &Cx<'_, Placed<W>>, observed: &Observed, plan: &mut Plan<Action>) {
    let (action, impact) = match observed.found.clone() {
        None => (Action::Forget, Impact::Harmless),
        Some(found) if W::RELEASED => (
            Action::Release { found, patch: release::<W>(&cx.desired.managed) },
            Impact::Disrupts("gives the object its defaults back".into()),
        ),
        Some(found) if found.object.is_deleting() => {
            plan.waiting = Some(format!(
                "waiting for finalizers on the target: {}",
                found.object.metadata.finalizers.join(", ")
            ));
            return;
        }
        Some(found) => (Action::Delete(found), Impact::Destroys("the object and its running work".into())),
    };
    plan.steps.push(Step::new(action, "delete").impact(impact));
}

pub(super) fn update<W: Workload>(
    cx: &mut Cx<'_, Placed<W>>,
    update: &Update<'_, Observed>,
    plan: &mut Plan<Action>,
) {
    let basis = Basis::of(&cx.desired.initial);
    // A token that is there when an object is adopted asks for nothing.
    let handled = if W::RUNS_ONCE { cx.memory.rerun.get_or_insert_with(|| basis.rerun.clone()) } else { "" };
    let is_asked_again = !basis.rerun.is_empty() && basis.rerun != *handled;
    if is_asked_again {
        add_reason_to_run("annotation rivet.crossplane.io/rerun", &basis.rerun, true, plan);
    }
    let Some(found) = &update.observed.found else { return resubmit(cx, basis, is_asked_again, plan) };

    let is_being_sent = cx
        .memory
        .run
        .as_ref()
        .and_then(|run| run.edit.as_ref())
        .is_some_and(|edit| edit.spec == basis.source.spec);
    for planned in &mut plan.changes {
        if let Effect::Interrupts(how) | Effect::Destroys(how) = effect::<W>(update, &planned.change) {
            planned.impact = Impact::Disrupts(how.to_owned());
            planned.is_under_way = is_being_sent || is_asked_again;
        }
    }
    if found.object.is_deleting() {
        plan.waiting = Some("the object is being deleted on the target".to_owned());
    } else if is_asked_again {
        // The new driver takes the name of the old one, which must have stopped by then.
        let action = Action::Clear { found: found.clone(), pods_first: !is_final(&found.object.status()) };
        plan.steps.push(step(plan, action, "removed the last run").explained(true));
    } else if let Some((owing, after)) = prepare_patch(cx, update, &found.object, basis, plan) {
        let patch =
            merge_patch::<W>(&cx.desired.managed, update.target, plan.open().map(|(_, change)| change));
        let action =
            Action::Patch { found: found.clone(), patch, before: Box::new(cx.memory.clone()), after };
        plan.steps.push(step(plan, action, "updated the object").owing(owing));
    }
}

/// If a patch is due, what to remember before and after it.
fn prepare_patch<W: Workload>(
    cx: &mut Cx<'_, Placed<W>>,
    update: &Update<'_, Observed>,
    object: &Object,
    basis: Basis,
    plan: &mut Plan<Action>,
) -> Option<(Memory, Memory)> {
    let destroys = |change: &Change| matches!(effect::<W>(update, change), Effect::Destroys(_));
    let is_placement = |change: &Change| W::PODS.iter().any(|pods| pods.writes(&change.path[1..]));
    let only_groups_changed = cx.memory.written.as_ref().is_some_and(|written| *written != basis.source)
        && !cx.memory.is_edited(&basis)
        && plan.open().all(|(_, change)| !destroys(change) || is_placement(change));
    for planned in &mut plan.changes {
        if only_groups_changed && planned.standing == Standing::Open && destroys(&planned.change) {
            let how = &planned.impact;
            planned.standing = Standing::Deferred(format!(
                "the node group has changed; following it {how}, so that waits for an edit of the spec"
            ));
        }
    }
    // A change that is held is no edit either, and must not run the job again once its object is gone.
    if plan
        .changes
        .iter()
        .all(|planned| planned.change.field() != "spec" || planned.standing == Standing::Held)
    {
        cx.memory.written = Some(basis.source.clone());
    }
    plan.open().next()?;

    let mut owing = cx.memory.clone();
    if let Some(run) = &mut owing.run
        && plan.open().any(|(_, change)| destroys(change))
    {
        run.edit = Some(Edit {
            spec: basis.source.spec.clone(),
            generation: object.metadata.generation,
            status: stamp(&object.status()),
        });
        run.result = None;
    }
    let leaves_some = plan.changes.iter().any(|planned| matches!(planned.standing, Standing::Deferred(_)));
    let after = Memory {
        written: if leaves_some { owing.written.clone() } else { Some(basis.source) },
        ..owing.clone()
    };
    Some((owing, after))
}

/// The job's object is gone.
fn resubmit<W: Workload>(
    cx: &mut Cx<'_, Placed<W>>,
    basis: Basis,
    is_asked_again: bool,
    plan: &mut Plan<Action>,
) {
    // An edit that was being sent when the object went may have had its run.
    let edit = cx.memory.run.as_ref().and_then(|run| run.edit.as_ref());
    if cx.memory.written.is_none() || edit.is_some_and(|edit| edit.spec == basis.source.spec) {
        cx.memory.written = Some(basis.source.clone());
    }
    if cx.memory.is_edited(&basis) {
        add_reason_to_run("spec", &basis.source.spec, is_asked_again || cx.doubt.is_some(), plan);
    }
    if plan.open().next().is_none() {
        return;
    }
    let mut submission = Submission::new(cx);
    if basis.rerun.is_empty() {
        submission.memory.rerun = cx.memory.rerun.clone();
    }
    let step = step(plan, Action::Submit(submission.memory.clone()), "submitted the job again");
    plan.steps.push(step.intent(submission).explained(true));
}

fn effect<W: Workload>(update: &Update<'_, Observed>, change: &Change) -> Effect {
    match change.path.as_slice() {
        [top, field, ..] if top == "spec" => W::effect(field, &update.target["spec"]),
        _ => Effect::None,
    }
}

/// Names in the plan a cause that no comparison of fields shows, unless it is there already because it is held.
fn add_reason_to_run(name: &str, digest: &str, is_under_way: bool, plan: &mut Plan<Action>) {
    if plan.changes.iter().all(|planned| planned.change.name != name) {
        let change = Change {
            path: vec![name.to_owned()],
            name: name.to_owned(),
            wanted: Some(digest.into()),
            sensitive: true,
            ..Change::default()
        };
        plan.changes.push(Planned {
            impact: Impact::Disrupts("runs the job again".to_owned()),
            is_under_way,
            ..Planned::new(change)
        });
    }
}

fn step(plan: &Plan<Action>, action: Action, summary: &str) -> Step<Action> {
    Step::new(action, summary).covering(plan.open().map(|(index, _)| index).collect())
}

fn merge_patch<'a, W: Workload>(
    managed: &Value,
    target: &Value,
    changes: impl Iterator<Item = &'a Change>,
) -> Value {
    let mut patch = json!({});
    for Change { path, wanted, .. } in changes {
        let lacks = |root: &Value, depth: usize| {
            path[..depth].iter().try_fold(root, |value, key| value.get(key)).is_none()
        };
        // An object that loses its last field goes too, since the target may demand fields of it.
        let emptied = (2..path.len()).find(|depth| lacks(target, *depth) && lacks(managed, *depth));
        let path = &path[..if wanted.is_none() { emptied.unwrap_or(path.len()) } else { path.len() }];
        let fallback =
            W::NEVER_UNSET.iter().find(|(field, _)| path == ["spec", field]).map(|(_, value)| json!(value));
        let root = path.first().filter(|top| *top != "spec").map(|_| "metadata");
        put(
            &mut patch,
            root.into_iter().chain(path.iter().map(String::as_str)),
            wanted.clone().or(fallback).unwrap_or_default(),
        );
    }
    patch
}

/// Unsets all that the spec manages. The target's CRD then fills its defaults in again.
fn release<W: Workload>(managed: &Value) -> Value {
    let unset = |field: &str| -> Map<_, _> {
        managed[field].as_object().into_iter().flatten().map(|(key, _)| (key.clone(), Value::Null)).collect()
    };
    let mut patch = json!({"spec": unset("spec")});
    for field in ["labels", "annotations"].into_iter().filter(|field| managed.get(field).is_some()) {
        put(&mut patch, ["metadata", field], unset(field).into());
    }
    for pods in
        W::PODS.iter().filter(|pods| pods.chosen_by.iter().any(|(field, _)| managed.get(field).is_some()))
    {
        put(&mut patch, ["spec"].iter().chain(pods.tolerations), Value::Null);
    }
    patch
}
