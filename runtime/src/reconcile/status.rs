//! What a pass reports, and when the next is due. Nothing here does I/O.

use std::time::Duration;

use super::Next;
use super::apply::Took;
use super::failure::{Failure, Obstacle, Stage};
use super::gate::{Hold, Refusal, Verdict};
use super::state::State;
use crate::annotations::{APPLY_NOW, EXTERNAL_NAME, PROTECTION};
use crate::fields::enumerate;
use crate::kind::{Health, Plan, Planned, Purpose, Standing, Step};
use crate::kube::Event;
use crate::policy::Policy;

/// A long wait for evidence is filled with reads this far apart, any of which may end it.
const LONGEST_GAP: Duration = Duration::from_secs(30);

/// How a pass ended.
pub(super) struct Ending<'a, A> {
    pub state: &'a State,
    pub obstacle: Option<&'a Obstacle>,
    pub plan: &'a Plan<A>,
    pub verdicts: &'a [Verdict],
    pub took: &'a Result<Took, Failure>,
    pub id: Option<&'a str>,
    /// The object's health and fingerprint, if it was read.
    pub read: Option<(&'a Health, u64)>,
    /// Why the connection details could not be published.
    pub unpublished: Option<Failure>,
    pub was_ready: bool,
    pub policy: Policy,
    pub is_deleting: bool,
    pub is_read_only: bool,
    pub tells_of_changes: bool,
}

/// A condition's status, reason and message.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line(pub bool, pub &'static str, pub String);

/// The conditions that are not set stay as they are.
#[derive(Debug)]
pub(super) struct Report {
    pub ready: Option<Line>,
    pub up_to_date: Option<Line>,
    pub failure: Option<Failure>,
    pub next: Next,
    /// It goes out only if Ready changes.
    pub event: Option<Event>,
    /// The pass has nothing to tell yet, or nobody is left to tell.
    pub is_silent: bool,
}

pub(super) fn of<A>(ending: &Ending<'_, A>) -> Report {
    let id = ending.id.unwrap_or_default();
    let in_progress = if ending.is_deleting { "Deleting" } else { "Creating" };
    let mut report = match ending.state {
        State::Paused(_) => Report::then(Next::Idle),
        State::Released => Report { is_silent: true, ..Report::then(Next::Idle) },
        State::Blocked(failure) => Report::failed(failure.clone()),
        State::NeverSeen(failure) => {
            Report::failed(failure.clone()).not_ready("Unavailable", format!("{id} was not found"))
        }
        State::Vanished(failure) => Report::failed(failure.clone())
            .not_ready("Unavailable", format!("{id} no longer exists"))
            .outdated("UpdateHeld", &failure.error.message),
        State::CreateInDoubt(unsettled) => {
            Report::failed(unsettled.failure.clone()).not_ready(in_progress, "")
        }
        State::NotYetVisible if matches!(ending.took, Ok(Took::Step)) => {
            Report::then(Next::Soon).not_ready("Creating", "")
        }
        State::NotYetVisible => {
            let waiting = not_yet_visible(id);
            let event = Some(Event::normal("PendingExternalResource", &waiting));
            Report { event, ..Report::then(Next::Soon).not_ready(in_progress, waiting) }
        }
        State::Missing(wait) => Report::then(Next::After(*wait)).outdated(
            "UpdateRequested",
            format!("a read did not find {id}; waiting for a second read to confirm that"),
        ),
        State::Absent if !ending.policy.creates => missing(ending.id, ending.policy),
        State::Absent => creating(ending),
        State::Present => present(ending),
        State::Deleting
        | State::HandingOver(_)
        | State::Gone
        | State::DeletionBarred
        | State::Orphaning
        | State::Uninstalling => deleting(ending),
    };
    if let Some(Obstacle::Failed(failure)) = ending.obstacle {
        report.failure = Some(failure.clone());
    }
    if let Err(failure) = ending.took {
        report.failure = Some(failure.clone());
        report.is_silent = false;
    }
    report
}

impl Report {
    fn then(next: Next) -> Self {
        Self { ready: None, up_to_date: None, failure: None, next, event: None, is_silent: false }
    }

    fn failed(failure: Failure) -> Self {
        Self { failure: Some(failure), ..Self::then(Next::Idle) }
    }

    fn not_ready(self, reason: &'static str, message: impl Into<String>) -> Self {
        Self { ready: Some(Line(false, reason, message.into())), ..self }
    }

    fn outdated(self, reason: &'static str, message: impl Into<String>) -> Self {
        Self { up_to_date: Some(Line(false, reason, message.into())), ..self }
    }
}

/// There is no object, and the policies do not allow creating one.
pub(super) fn missing(id: Option<&str>, policy: Policy) -> Report {
    let missing = match id {
        Some(id) => format!("external resource does not exist: there is no {id}"),
        None => format!("external resource does not exist: the annotation {EXTERNAL_NAME} names none"),
    };
    let message = format!("{missing}, and managementPolicies does not allow Create");
    // These are the lists for which Crossplane's own loop fails, and in which stage.
    let report = if policy.updates {
        Report::failed(Stage::Update.fail(&message))
    } else if policy.deletes || policy.late_initializes {
        Report::then(Next::Poll)
    } else {
        Report::failed(Stage::Observe.fail(&message))
    };
    report.not_ready("Unavailable", missing).outdated("UpdateRestricted", message)
}

fn creating<A>(ending: &Ending<'_, A>) -> Report {
    let reason = if ending.is_read_only { "Unavailable" } else { "Creating" };
    if let Some(Obstacle::Waiting(why)) = ending.obstacle {
        return Report::then(Next::Poll).not_ready(reason, why);
    }
    match ending.plan.steps.first().zip(ending.verdicts.first()) {
        Some((step, Verdict::Hold(hold @ (Hold::Takeover | Hold::ReadOnly)))) => {
            withheld(step, hold).not_ready("Unavailable", "")
        }
        Some((_, Verdict::Hold(Hold::Namesake(other)))) => {
            let waiting = format!(
                "waiting for {other} to find the object that it created, which could be mistaken for this one"
            );
            Report::failed(Stage::Create.fail(&waiting).then(Next::Soon)).not_ready(reason, waiting)
        }
        _ => Report::then(Next::Soon).not_ready(reason, ""),
    }
}

fn deleting<A>(ending: &Ending<'_, A>) -> Report {
    if matches!(ending.took, Ok(Took::Release)) {
        return Report { is_silent: true, ..Report::then(Next::Idle) };
    }
    match ending.plan.steps.first().zip(ending.verdicts.first()) {
        Some((_, Verdict::Refuse(Refusal::Protection))) => {
            Report::failed(Stage::Delete.fail(protected()).then(Next::Idle))
        }
        Some((_, Verdict::Hold(Hold::Finalizers(others)))) => {
            Report::then(Next::Idle).not_ready("Deleting", format!("waiting for other finalizers: {others}"))
        }
        Some((_, Verdict::Hold(Hold::Rename(wait)))) => {
            Report::then(Next::After(*wait)).not_ready("Deleting", "")
        }
        Some((step, Verdict::Hold(hold @ (Hold::Takeover | Hold::ReadOnly)))) => withheld(step, hold),
        _ => Report::then(Next::Soon).not_ready("Deleting", ending.plan.waiting.clone().unwrap_or_default()),
    }
}

pub(super) fn protected() -> String {
    format!(
        "deletion protection is on; to let this resource go and keep its cloud object, orphan it (deletionPolicy: \
         Orphan, or managementPolicies without Delete); to destroy the object, remove the annotation {PROTECTION}"
    )
}

pub(super) fn not_yet_visible(id: &str) -> String {
    format!("{id} was written a moment ago, and reads do not show it")
}

/// A create, a delete or a release that waits for a person.
fn withheld<A>(step: &Step<A>, hold: &Hold) -> Report {
    let report = Report::then(if step.purpose == Purpose::Release { Next::Idle } else { Next::Poll });
    match hold {
        Hold::Takeover => report.outdated("UpdateHeld", held_step(step)),
        _ => report.outdated("UpdateRestricted", format!("Rivet is read-only, and would {}", step.summary)),
    }
}

pub(super) fn held_step<A>(step: &Step<A>) -> String {
    let (why, or) = match step.purpose {
        Purpose::Create => ("it was already missing", "or edit the spec"),
        _ => ("the deletion was more than a day old", "or orphan this resource to keep what is in the cloud"),
    };
    format!(
        "Rivet would {}, but {why} when Rivet took this resource over; to go ahead, give the annotation {APPLY_NOW} a \
         new value, {or}",
        step.summary
    )
}

fn present<A>(ending: &Ending<'_, A>) -> Report {
    let Ending { plan, verdicts, policy, .. } = ending;
    let (health, fingerprint) = ending.read.unwrap_or((&Health::Creating, 0));
    let ready = Some(readiness(health, ending.unpublished.is_none() || ending.was_ready));
    match ending.obstacle {
        Some(Obstacle::Waiting(why)) => {
            return Report {
                ready,
                ..Report::then(Next::Settled(fingerprint)).outdated("UpdateRequested", why)
            };
        }
        Some(Obstacle::Failed(_)) => return Report { ready, ..Report::then(Next::Idle) },
        None if verdicts.contains(&Verdict::Hold(Hold::IndirectRead)) => {
            return Report { is_silent: true, ..Report::then(Next::Again) };
        }
        None => {}
    }

    let evidence = verdicts.iter().filter_map(|verdict| match verdict {
        Verdict::Hold(Hold::Evidence(wait)) => Some(*wait),
        _ => None,
    });
    let evidence = evidence.min();
    let may_update = policy.updates && !ending.is_read_only;
    let is_in_transit = !ending.tells_of_changes && matches!(health, Health::Creating | Health::Deleting);
    let next = match (ending.took, evidence) {
        (Ok(Took::Step), _) => Next::Again,
        (_, Some(wait)) => Next::After(wait.min(LONGEST_GAP)),
        _ if may_update && !plan.steps.is_empty() || plan.waiting.is_some() || is_in_transit => Next::Soon,
        _ => Next::Settled(fingerprint),
    };

    let refusals = if policy.updates { refusals(plan) } else { None };
    let trouble = if policy.manages() { plan.trouble.clone() } else { None };
    // The first time, the reads may only be late.
    let ignored = plan.steps.iter().zip(*verdicts).find_map(|(step, verdict)| match verdict {
        Verdict::Hold(Hold::NoEffect(2..)) => {
            Some(format!("the cloud accepts this, but reads do not show it: {}", plan.describe(step)))
        }
        _ => None,
    });
    let step_failed = ending.took.as_ref().is_err_and(|failure| failure.stage == Stage::Update);
    let reason = if step_failed || trouble.is_some() || ignored.is_some() {
        "UpdateFailed"
    } else if refusals.is_some() || !policy.updates {
        "UpdateRestricted"
    } else if held_changes(plan).is_some() {
        "UpdateHeld"
    } else if deferral(plan).is_some() || ending.is_read_only {
        "UpdateRestricted"
    } else {
        "UpdateRequested"
    };
    let up_to_date = match outstanding(ending, evidence.is_some()) {
        Some(message) => Line(false, reason, message),
        None => Line(true, "ObserveMatched", String::new()),
    };
    let complaint = enumerate([trouble, refusals, ignored].into_iter().flatten(), "; ");
    let failure = ending.unpublished.clone().or(complaint.map(|message| Stage::Update.fail(message)));
    // A step that went through calls for the next pass at once, whatever else is wrong.
    let failure = failure.map(|failure| {
        if failure.stage == Stage::Update || next == Next::Again { failure.then(next) } else { failure }
    });
    Report { ready, up_to_date: Some(up_to_date), failure, ..Report::then(next) }
}

/// Compositions take Ready to mean that the connection details are there.
fn readiness(health: &Health, is_published: bool) -> Line {
    match health {
        Health::Available if is_published => Line(true, "Available", String::new()),
        Health::Available => Line(false, "Creating", "the connection details are not published yet".into()),
        Health::Creating => Line(false, "Creating", String::new()),
        Health::Deleting => Line(false, "Deleting", "the cloud is deleting the object".into()),
        Health::Unavailable(why) => Line(false, "Unavailable", why.clone()),
    }
}

/// All that keeps the object from being up to date.
fn outstanding<A>(
    Ending { plan, policy, is_read_only, .. }: &Ending<'_, A>,
    awaits_evidence: bool,
) -> Option<String> {
    let name = |planned: &Planned| match is_read_only {
        true => format!("{} ({})", planned.change.name, planned.consequence()),
        false => planned.change.name.clone(),
    };
    let parts = [
        enumerate(plan.changes.iter().map(name), ", ")
            .map(|fields| format!("differs from the cloud in {fields}")),
        if policy.updates { held_changes(plan) } else { None },
        if *is_read_only { None } else { deferral(plan) },
        awaits_evidence.then(|| "no edit explains this, so another read must confirm it first".to_owned()),
    ];
    enumerate(parts.into_iter().flatten().chain(notes(plan)), "; ")
}

/// What is outstanding beyond the fields that differ.
pub(super) fn notes<A>(plan: &Plan<A>) -> impl Iterator<Item = String> {
    let owed = plan.steps.iter().filter(|step| step.purpose == Purpose::Update && step.covers.is_empty());
    let owed = owed.map(|step| format!("still to do: {}", step.summary));
    owed.chain(plan.waiting.clone()).chain(plan.trouble.clone())
}

pub(super) fn held_changes<A>(plan: &Plan<A>) -> Option<String> {
    let held = plan.changes.iter().filter(|planned| planned.standing == Standing::Held);
    let fields =
        enumerate(held.map(|planned| format!("{} ({})", planned.change.name, planned.impact)), ", ")?;
    Some(format!(
        "held, because it already differed when Rivet took this resource over: {fields}; to go ahead, edit the \
         field, or give the annotation {APPLY_NOW} a new value"
    ))
}

fn refusals<A>(plan: &Plan<A>) -> Option<String> {
    let refusal = |Planned { change, standing, .. }: &Planned| match standing {
        Standing::Refused(why) => Some(format!("{change}: {why}")),
        _ => None,
    };
    enumerate(plan.changes.iter().filter_map(refusal), "; ")
}

fn deferral<A>(plan: &Plan<A>) -> Option<String> {
    plan.changes.iter().find_map(|planned| match &planned.standing {
        Standing::Deferred(why) => Some(why.clone()),
        _ => None,
    })
}

#[cfg(test)]
mod tests;
