//! What a pass would do, as data.

use serde_json::Value;

use super::decide::Decision;
use super::failure::{Obstacle, explain};
use super::gate::{Hold, Refusal, Verdict};
use super::state::State;
use super::status;
use crate::fields;
use crate::kind::{Impact, Info, Planned, Purpose};
use crate::policy::Policy;
use crate::redact::Redactor;

/// The result of a dry run for one resource.
#[derive(Debug, Default)]
pub struct Preview {
    /// The cloud object, if there is one.
    pub id: Option<String>,
    /// What would become of it.
    pub outcome: Outcome,
    /// The fields that differ. Those that are sensitive come without their values.
    pub changes: Vec<Planned>,
    /// Work that is owed, held, under way or has failed, and that no field shows; then the kind's advice.
    pub notes: Vec<String>,
    /// Why the pass would fail.
    pub error: Option<String>,
}

/// What a pass would do to the cloud object.
#[derive(Debug, Default, PartialEq)]
pub enum Outcome {
    /// The pass failed before it could tell.
    #[default]
    Unknown,
    /// Nothing, since the resource is paused.
    Paused,
    /// Create it.
    Create {
        /// As a manifest writes them, with the sensitive ones masked.
        parameters: Value,
        /// How many nodes that buys.
        nodes: i64,
    },
    /// There is no object, and the policies do not allow creating one.
    Missing,
    /// The object exists, and the changes would be made.
    Update {
        /// There is more to do than those.
        owes: bool,
    },
    /// The object exists, and the policies do not allow updating it.
    Observe,
    /// Delete it.
    Delete,
    /// The resource would go, and the cloud stay as it is.
    Release,
    /// A create or a delete is due, and waits for a person.
    Held,
}

impl Preview {
    pub(super) fn of(info: &Info, policy: Policy, decision: Decision, redactor: &Redactor) -> Self {
        let Decision { state, facts, obstacle, plan, .. } = &decision;
        let id = decision.id().unwrap_or_default();
        let mut preview = Self::default();
        if matches!(state, State::Present | State::Deleting | State::HandingOver(_)) {
            preview.id = Some(id.to_owned());
        }
        preview.error = match (state, obstacle) {
            (State::Blocked(failure) | State::NeverSeen(failure) | State::Vanished(failure), _)
            | (_, Some(Obstacle::Failed(failure))) => Some(explain(&failure.error, redactor)),
            (State::CreateInDoubt(unsettled), _) => Some(explain(&unsettled.failure.error, redactor)),
            (State::NotYetVisible, _) => Some(status::not_yet_visible(id)),
            (State::Absent, _) if !policy.creates => {
                status::missing(decision.id(), policy).failure.map(|failure| failure.error.message)
            }
            (_, Some(Obstacle::Waiting(why))) => Some(why.clone()),
            _ => None,
        };
        preview.outcome = match (state, decision.judged().next()) {
            (State::Absent, _) if !policy.creates => Outcome::Missing,
            _ if preview.error.is_some() => Outcome::Unknown,
            (_, Some((_, Verdict::Refuse(Refusal::Protection)))) => {
                preview.error = Some(status::protected());
                Outcome::Unknown
            }
            (_, Some((step, Verdict::Hold(Hold::Takeover)))) => {
                preview.notes.push(status::held_step(step));
                Outcome::Held
            }
            (State::Paused(_), _) => Outcome::Paused,
            (State::Absent, Some((step, _))) => {
                let initial = facts.as_ref().map_or(&Value::Null, |facts| &facts.context.desired.initial);
                let nodes = if let Impact::Buys(nodes) = step.impact { nodes } else { 0 };
                Outcome::Create { parameters: fields::masked(&info.definition.parameters, initial), nodes }
            }
            (State::Present, _) if policy.updates => {
                Outcome::Update { owes: plan.steps.iter().any(|step| step.covers.is_empty()) }
            }
            (State::Present, _) => Outcome::Observe,
            (State::Released, _) => Outcome::Release,
            (State::HandingOver(_), Some((step, _))) => {
                preview.notes.push(format!("Rivet would {}", step.summary));
                Outcome::Release
            }
            (_, Some((step, _))) if step.purpose == Purpose::Release => Outcome::Release,
            (State::Deleting | State::DeletionBarred | State::Gone, _) => Outcome::Delete,
            _ => Outcome::Unknown,
        };
        if matches!(state, State::Present) {
            preview.notes.extend(status::held_changes(plan).into_iter().chain(status::notes(plan)));
        }
        preview.notes.extend_from_slice(&plan.advice);
        preview.changes = decision.plan.changes;
        for Planned { change, .. } in preview.changes.iter_mut().filter(|planned| planned.change.sensitive) {
            for value in [&mut change.wanted, &mut change.actual].into_iter().flatten() {
                *value = fields::MASK.into();
            }
        }
        preview
    }
}
