//! Says of each step: go, hold or refuse. Every rule about whether Rivet may write is here, and none does I/O.

mod evidence;
pub(super) mod takeover;

use std::time::Duration;

use jiff::Timestamp;

pub(super) use self::evidence::{Evidence, READ_GAP};
use super::retry::StepTries;
use crate::annotations::{FINALIZER, PROTECTION, RECREATE};
use crate::kind::{Plan, Purpose, Step};
use crate::kube::Object;
use crate::policy::Policy;
use crate::record::Record;

/// How long a deletion waits for the other half of a rename. Argo CD, for one, prunes before it applies.
const RENAME_GAP: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Verdict {
    Go,
    Hold(Hold),
    Refuse(Refusal),
}

/// Why a step must wait.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Hold {
    /// Until these other finalizers are gone.
    Finalizers(String),
    /// For this long, in case a resource that names the object is still to be applied, or to be deleted too.
    Rename(Duration),
    /// It was already due when Rivet took the resource over, and waits for a person.
    Takeover,
    ReadOnly,
    /// The step that it must follow is not done.
    Order,
    /// The read is from before our last write.
    OlderRead,
    /// The read came with a batch, so a direct one comes first.
    IndirectRead,
    /// Until the outcome of an earlier call is known.
    CallInDoubt,
    /// Until this resource, whose object could be mistaken for ours, has found what it created.
    Namesake(String),
    /// A second read must agree, after this long.
    Evidence(Duration),
    /// The cloud has accepted the step this often, and reads do not show it.
    NoEffect(u32),
}

/// Why a step is not taken at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Refusal {
    Policy,
    Protection,
}

/// All that the gate goes by.
pub(super) struct Rules<'a> {
    pub object: &'a Object,
    pub policy: Policy,
    pub is_read_only: bool,
    pub record: &'a Record,
    /// Since when this process has known of the resource's deletion.
    pub deletion_seen: Option<Timestamp>,
    pub read_is_older: bool,
    pub read_is_direct: bool,
    /// The call in doubt may be sent again.
    pub may_repeat: bool,
    pub namesake: Option<&'a str>,
    pub evidence: &'a Evidence,
    pub tries: &'a StepTries,
    pub now: Timestamp,
}

/// A verdict for each step.
pub(super) fn judge<A>(plan: &Plan<A>, rules: &Rules<'_>) -> Vec<Verdict> {
    let verdict = |step| match permission(step, rules) {
        Verdict::Go => wait(plan, step, rules).map_or(Verdict::Go, Verdict::Hold),
        barred => barred,
    };
    plan.steps.iter().map(verdict).collect()
}

/// Of the steps that may go, the one that has failed least, so that a step that the cloud refuses blocks no other.
pub(super) fn choose<A>(plan: &Plan<A>, verdicts: &[Verdict], tries: &StepTries) -> Option<usize> {
    let free = (0..plan.steps.len()).filter(|index| verdicts.get(*index) == Some(&Verdict::Go));
    free.min_by_key(|index| tries.of(plan.key(&plan.steps[*index])).failed)
}

/// What stands in the way of any delete, whatever the cloud has.
pub(super) fn bar_to_deletion(object: &Object, seen: Option<Timestamp>, now: Timestamp) -> Option<Verdict> {
    if is_protected(object) {
        return Some(Verdict::Refuse(Refusal::Protection));
    }
    let others = object.finalizers_with(FINALIZER, false).unwrap_or_default();
    if !others.is_empty() {
        return Some(Verdict::Hold(Hold::Finalizers(others.join(", "))));
    }
    wait_for_rename(seen, now)
}

fn wait_for_rename(seen: Option<Timestamp>, now: Timestamp) -> Option<Verdict> {
    let left = RENAME_GAP.saturating_sub(now.duration_since(seen?).unsigned_abs());
    (!left.is_zero()).then_some(Verdict::Hold(Hold::Rename(left)))
}

/// Whether the user has agreed that the recorded object, which is gone, is made again.
pub(super) fn may_recreate(object: &Object, record: &Record) -> bool {
    record.id.is_some() && object.annotation(RECREATE) == record.id.as_deref()
}

/// Whoever writes "True" or "yes" means protection too.
fn is_protected(object: &Object) -> bool {
    object.annotation(PROTECTION).is_some_and(|value| !value.eq_ignore_ascii_case("false"))
}

/// The rules that only a person can lift.
fn permission<A>(step: &Step<A>, rules: &Rules<'_>) -> Verdict {
    let is_allowed = match step.purpose {
        Purpose::Create => rules.policy.creates,
        Purpose::Update => rules.policy.updates,
        Purpose::Delete | Purpose::CleanUp => rules.policy.deletes,
        Purpose::Release => true,
    };
    let bar = match step.purpose {
        Purpose::Delete | Purpose::CleanUp => bar_to_deletion(rules.object, rules.deletion_seen, rules.now),
        Purpose::Release if rules.record.holds => wait_for_rename(rules.deletion_seen, rules.now),
        _ => None,
    };
    if !is_allowed {
        Verdict::Refuse(Refusal::Policy)
    } else if let Some(bar) = bar {
        bar
    } else if takeover::holds(rules.record, step) {
        Verdict::Hold(Hold::Takeover)
    } else if rules.is_read_only {
        Verdict::Hold(Hold::ReadOnly)
    } else {
        Verdict::Go
    }
}

/// The rules that time lifts.
fn wait<A>(plan: &Plan<A>, step: &Step<A>, rules: &Rules<'_>) -> Option<Hold> {
    if step.after.is_some() {
        return Some(Hold::Order);
    }
    if let Some(intent) = &step.intent
        && let Some(call) = &rules.record.call
        && call.is_in_doubt()
        && !(rules.may_repeat && call.intent == *intent)
    {
        return Some(Hold::CallInDoubt);
    }
    match step.purpose {
        Purpose::Create => rules.namesake.map(|other| Hold::Namesake(other.to_owned())),
        Purpose::Update if rules.read_is_older => Some(Hold::OlderRead),
        Purpose::Update if !rules.read_is_direct => Some(Hold::IndirectRead),
        Purpose::Update => {
            let tries = rules.tries.of(plan.key(step));
            if tries.is_resting(rules.now) {
                return Some(Hold::NoEffect(tries.accepted));
            }
            rules.evidence.wait_before(plan, step, rules.now).map(Hold::Evidence)
        }
        Purpose::Delete | Purpose::CleanUp | Purpose::Release => None,
    }
}

#[cfg(test)]
mod tests;
