//! The steps for each state: create, update, delete and clean-up alike. Nothing here does I/O.

use std::collections::BTreeSet;
use std::sync::Arc;

use rivet_apis::{Attribute, Shape};
use serde_json::{Value, json};

use super::decide::Decision;
use super::failure::{At, Failure, Stage};
use super::gate::takeover;
use super::gather::{Create, Facts, Found, show_report};
use super::managed::{Draft, Managed};
use super::retry::StepTries;
use super::state::State;
use crate::fields::{self, Change};
use crate::kind::{
    AnyGoal, AnyKind, Context, Impact, Plan, Planned, Purpose, Resolution, Standing, Step, Update,
};
use crate::provider::Opaque;
use crate::record::LastWrite;

/// Plans for the decision's state, and notes in the draft what planning has learnt.
pub(super) fn make(
    kind: &dyn AnyKind,
    managed: &Managed,
    decision: &Decision,
    draft: &mut Draft,
    tries: &StepTries,
) -> Result<Plan<Opaque>, Failure> {
    let Decision { state, facts, completed, .. } = decision;
    let found = facts.as_ref().and_then(|facts| facts.found.as_ref());
    let mut plan = match (state, facts, found, &completed.create) {
        (State::Absent, Some(facts), _, Some(create)) => self::create(kind, managed, facts, create, draft)?,
        // If the same request can no longer be built, the search goes on alone.
        (State::CreateInDoubt(_), Some(facts), _, Some(create)) => {
            self::create(kind, managed, facts, create, draft).unwrap_or_default()
        }
        (State::Present, Some(facts), Some(found), _) => {
            update(kind, managed, facts, found, &completed.resolution, draft)?
        }
        (State::Deleting, Some(facts), Some(found), _) => {
            let goal = AnyGoal::Delete(&found.read.observed);
            let mut plan =
                kind.plan(&facts.context, &mut draft.record.memory, goal, Vec::new()).at(Stage::Delete)?;
            for step in &mut plan.steps {
                step.purpose = Purpose::Delete;
                step.summary = format!("delete {}", facts.context.id);
            }
            plan
        }
        (State::Gone, Some(facts), ..) => clean_up(kind, facts, draft, tries)?,
        (State::DeletionBarred, ..) => only(own_step(Purpose::Delete, "delete the object")),
        (State::HandingOver(heir), Some(facts), ..) => {
            only(own_step(Purpose::Release, &format!("hand {} over to {heir}", facts.context.id)))
        }
        (State::Orphaning | State::Uninstalling, ..) => only(release()),
        _ => Plan::default(),
    };
    for text in [&mut plan.waiting, &mut plan.trouble].into_iter().flatten() {
        *text = draft.redactor.clean(text);
    }
    Ok(plan)
}

fn create(
    kind: &dyn AnyKind,
    managed: &Managed,
    facts: &Facts,
    create: &Create,
    draft: &mut Draft,
) -> Result<Plan<Opaque>, Failure> {
    let mut plan = kind
        .plan(&facts.context, &mut Value::Null, AnyGoal::Create(&create.sought), Vec::new())
        .at(Stage::Create)?;
    for step in &mut plan.steps {
        step.purpose = Purpose::Create;
        step.intent = Some(create.sought.clone());
        step.summary = match &draft.record.id {
            Some(gone) => format!("create {gone} again"),
            None => "create the object".to_owned(),
        };
    }
    takeover::review_create(&mut draft.record, &managed.object, &facts.context.desired.initial);
    Ok(plan)
}

fn update(
    kind: &dyn AnyKind,
    managed: &Managed,
    facts: &Facts,
    found: &Found,
    resolution: &Resolution,
    draft: &mut Draft,
) -> Result<Plan<Opaque>, Failure> {
    let Context { desired, doubt, .. } = &facts.context;
    let shape = &*kind.info().definition.parameters;
    show_report(&kind.info(), &resolution.report.clone().into(), &mut draft.reported);
    let mut actual = found.actual.clone();
    kind.align(&facts.context, &draft.record.memory, &found.read.observed, &mut actual).at(Stage::Update)?;
    draft.record.copied.disown(&managed.object, &mut draft.record.owned);
    let wanted = draft.record.copied.give_way(shape, &desired.managed);
    let comparison = fields::compare(shape, &wanted, &desired.init_only, &actual, &draft.record.owned);
    let plan_with = |changes: Vec<Planned>, mut memory: Value| {
        let update = Update { observed: &found.read.observed, actual: &actual, target: &comparison.target };
        let plan =
            kind.plan(&facts.context, &mut memory, AnyGoal::Update(update), changes).at(Stage::Update)?;
        Ok::<_, Failure>((plan, memory))
    };
    let changes: Vec<_> = comparison.changes.iter().map(|change| standing(change, resolution)).collect();
    let (mut plan, mut memory) = plan_with(changes.clone(), draft.record.memory.clone())?;

    plan.is_partial |= facts.seen.is_older || resolution.trouble.is_some();
    let held = takeover::held_changes(&mut draft.record, &plan, &managed.object);
    if !held.is_empty() {
        // The kind plans once more without them, so that no step carries a held change along.
        let is_partial = plan.is_partial;
        (plan, memory) = plan_with(with_held(changes, &plan.changes, &held), draft.record.memory.clone())?;
        plan.is_partial = is_partial;
    }
    give_steps_their_impact(&mut plan);

    let code = draft.record.call.as_ref().and_then(|call| call.code.as_deref());
    let likely_cause = kind.info().likely_cause(code).map(str::to_owned);
    let troubles = [plan.trouble.take(), resolution.trouble.clone(), likely_cause];
    plan.trouble = fields::enumerate(troubles.into_iter().flatten(), "; ");
    if facts.seen.is_older {
        let written = fields::enumerate(draft.record.last_write.iter().flat_map(LastWrite::fields), ", ");
        let written = written.unwrap_or_default();
        plan.waiting.get_or_insert(format!("the cloud's reads do not show the update of {written} yet"));
    } else if doubt.is_some() {
        plan.waiting
            .get_or_insert_with(|| "looking for the outcome of a call whose reply was lost".to_owned());
    }
    if !facts.seen.is_older {
        draft.record.memory = memory;
    }
    if managed.policy.updates {
        draft.record.owned = comparison.owned;
        draft.record.copied.disown(&managed.object, &mut draft.record.owned);
    }
    if managed.policy.late_initializes {
        late_initialize(shape, managed, &desired.initial, &actual, &mut draft.spec);
    }
    Ok(plan)
}

/// A change, refused if the field's attributes or the kind's look-ups say so.
fn standing(change: &Change, resolution: &Resolution) -> Planned {
    let standing = match resolution.refused.get(change.field()) {
        _ if change.immutable => Standing::Refused("it cannot be changed after creation".into()),
        Some(why) => Standing::Refused(why.clone()),
        None => Standing::Open,
    };
    Planned { standing, ..Planned::new(change.clone()) }
}

/// `changes`, in which those that are named in `held` stand as held, with the impact that the kind gave them.
fn with_held(mut changes: Vec<Planned>, judged: &[Planned], held: &BTreeSet<String>) -> Vec<Planned> {
    for planned in judged.iter().filter(|planned| held.contains(&planned.change.name)) {
        let mut held = Planned { standing: Standing::Held, ..planned.clone() };
        if held.impact == Impact::Harmless {
            held.impact = Impact::Disrupts("its ${ or %{ may have been read in another way".to_owned());
        }
        match changes.iter_mut().find(|other| other.change.name == held.change.name) {
            Some(other) => *other = held,
            None => changes.push(held),
        }
    }
    changes
}

fn give_steps_their_impact(plan: &mut Plan<Opaque>) {
    for step in plan.steps.iter_mut().filter(|step| !step.is_costly()) {
        let mut impacts =
            step.covers.iter().filter_map(|index| plan.changes.get(*index)).map(|planned| &planned.impact);
        step.impact = impacts.find(|impact| **impact != Impact::Harmless).cloned().unwrap_or_default();
    }
}

/// Copies into the spec the cloud's values of the fields that ask for it.
fn late_initialize(shape: &Shape, managed: &Managed, initial: &Value, actual: &Value, patch: &mut Value) {
    for (name, _) in
        shape.fields().filter(|(name, field)| field.is(Attribute::LateInit) && initial.get(name).is_none())
    {
        let Some(value) = actual.get(name) else { continue };
        // A field that the manifest spells as unset stays so, or each apply would undo our write.
        if managed.object.spec::<Value>().is_ok_and(|spec| spec["forProvider"].get(name).is_none()) {
            patch["forProvider"][name] = fields::manifest(shape, &json!({name: value}))[name].take();
        }
    }
}

/// What the object leaves behind goes first, and then the finalizer.
fn clean_up(
    kind: &dyn AnyKind,
    facts: &Facts,
    draft: &Draft,
    tries: &StepTries,
) -> Result<Plan<Opaque>, Failure> {
    let mut plan = Plan::default();
    if facts.seen.id.as_ref().is_some_and(|id| facts.context.reported["id"] == **id) {
        plan = kind
            .plan(&facts.context, &mut draft.record.memory.clone(), AnyGoal::CleanUp, Vec::new())
            .at(Stage::Delete)?;
    }
    plan.steps.iter_mut().for_each(|step| step.purpose = Purpose::CleanUp);
    let is_open = |step: &Step<Opaque>| tries.of(plan.key(step)).accepted == 0;
    let mut open: Vec<bool> = plan.steps.iter().map(is_open).rev().collect();
    plan.steps.retain(|_| open.pop() == Some(true));
    plan.steps.push(release().after(plan.steps.len().checked_sub(1)));
    Ok(plan)
}

fn release() -> Step<Opaque> {
    own_step(Purpose::Release, "drop the finalizer and leave the cloud as it is")
}

/// A step that no kind carries out.
fn own_step(purpose: Purpose, summary: &str) -> Step<Opaque> {
    Step { purpose, ..Step::new(Arc::new(()) as Opaque, summary) }
}

fn only(step: Step<Opaque>) -> Plan<Opaque> {
    Plan { steps: vec![step], ..Plan::default() }
}

#[cfg(test)]
mod tests;
