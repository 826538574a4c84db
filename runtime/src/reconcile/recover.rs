//! The one protocol for a call in doubt, be it a create, a roll, an order or a run. Nothing here does I/O.
//!
//! The call is recorded before it is sent. If its outcome is lost, each later read is searched for it, and the
//! kind says what it finds. Until the call has shown, or has stayed missing for long enough, no other such call
//! is sent. The same call may be sent again while its token makes that safe.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rivet_apis::managed::Status;
use serde_json::Value;

use super::Next;
use super::failure::{Failure, Stage};
use super::gate::READ_GAP;
use super::managed::stamp;
use crate::annotations::{CREATE_FAILED, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME};
use crate::fields;
use crate::kind::{Candidate, Identity, Match};
use crate::kube::Object;
use crate::record::{Answer, Call, Finding, Patience};

pub(super) const IN_DOUBT: &str = "cannot determine creation result";
/// Our clock and the cloud's may disagree by this much.
const CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);
/// A cloud that has admitted to a call gets this many times as long to show it.
const ADMITTED: u32 = 4;
/// How long a create that was on its way to a store with no lag may take to land.
const IN_FLIGHT: Duration = Duration::from_secs(2);

/// What became of a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    Happened,
    DidNotHappen,
    Unknown { may_repeat: bool },
}

/// Weighs what one direct read shows of the call.
pub(super) fn weigh(call: &mut Call, finding: Finding, now: Timestamp) -> Fate {
    let patience = match finding {
        Finding::Happened => return Fate::Happened,
        Finding::Unclear => {
            call.missing_since = None;
            return Fate::Unknown { may_repeat: false };
        }
        // After a refusal one search is enough. What appears later is someone else's.
        Finding::NotFound(_) if matches!(call.answer, Answer::Refused(_)) => return Fate::DidNotHappen,
        Finding::NotFound(patience) => patience,
    };
    if age(call, now).is_some_and(|age| age >= shows_within(call, patience)) {
        let missing_for = now.duration_since(*call.missing_since.get_or_insert(now));
        if missing_for.unsigned_abs() >= patience.stays_missing_for.max(READ_GAP) {
            return Fate::DidNotHappen;
        }
    }
    Fate::Unknown { may_repeat: may_repeat(call, patience, now) }
}

/// A time in the future was written by a clock that cannot be trusted with a token's life.
fn age(call: &Call, now: Timestamp) -> Option<Duration> {
    now.duration_since(call.at).try_into().ok()
}

fn may_repeat(call: &Call, patience: Patience, now: Timestamp) -> bool {
    call.answer == Answer::None && age(call, now).is_some_and(|age| age < patience.repeat_within)
}

fn shows_within(call: &Call, patience: Patience) -> Duration {
    patience.shows_within * if call.answer == Answer::Duplicate { ADMITTED } else { 1 }
}

fn patience_for_create(identity: Identity) -> Patience {
    let (repeat_within, shows_within) = match identity {
        Identity::ByName => (Duration::ZERO, IN_FLIGHT),
        Identity::ByMark { lasts, settles } => (lasts, settles),
        Identity::ByContent { settles } => (Duration::ZERO, settles),
    };
    Patience { repeat_within, shows_within, stays_missing_for: Duration::ZERO }
}

/// Whether the object of this create, if it made one, had turned up by `time`.
pub(super) fn had_time_to_show(call: &Call, identity: Identity, time: Timestamp) -> bool {
    age(call, time).is_some_and(|age| age >= shows_within(call, patience_for_create(identity)))
}

/// The candidates that fit the create best, in order of id. `is_excluded` names objects known to be others'.
pub(super) fn shortlist(
    call: &Call,
    mut candidates: Vec<Candidate<Value>>,
    is_excluded: impl Fn(&str) -> bool,
) -> Vec<Candidate<Value>> {
    let existed = |id: &String| call.create.as_ref().is_some_and(|create| create.known.contains(id));
    let was_refused = call.answer.refusal().is_some();
    candidates.retain(|one| {
        !(existed(&one.id) || is_excluded(&one.id) || was_refused && one.matches == Match::Name)
    });
    let best = candidates.iter().map(|one| one.matches).max();
    candidates.retain(|one| Some(one.matches) == best);
    candidates.sort_by(|one, other| one.id.cmp(&other.id));
    candidates
}

/// The object that the create made, if the shortlist leaves no doubt. `contender` could have made it too.
pub(super) fn made<'a>(
    shortlist: &'a [Candidate<Value>],
    contender: Option<&str>,
) -> Option<&'a Candidate<Value>> {
    match shortlist {
        [only] if only.matches > Match::Name && contender.is_none() => Some(only),
        _ => None,
    }
}

/// A create whose outcome is still not known.
#[derive(Clone, Debug)]
pub(super) struct Unsettled {
    pub failure: Failure,
    pub may_repeat: bool,
}

/// Weighs a search that did not settle on an object. `None` means that the create made nothing, for certain.
pub(super) fn weigh_create(
    call: &mut Call,
    identity: Identity,
    shortlist: &[Candidate<Value>],
    contender: Option<&str>,
    now: Timestamp,
) -> Option<Unsettled> {
    let patience = patience_for_create(identity);
    let Some(ids) = fields::enumerate(shortlist.iter().map(|one| one.id.clone()), ", ") else {
        let Fate::Unknown { may_repeat } = weigh(call, Finding::NotFound(patience), now) else {
            call.answer = Answer::Void(call.answer.refusal().map(str::to_owned));
            return None;
        };
        let seconds = shows_within(call, patience).as_secs();
        let message =
            format!("{IN_DOUBT} yet: looking for the object for {seconds} seconds after the attempt");
        return Some(Unsettled { failure: Stage::Create.fail(message).then(Next::Soon), may_repeat });
    };
    call.missing_since = None;
    let message = match contender {
        Some(other) => format!(
            "{IN_DOUBT}: either it or the create of {other} made {ids}; set the annotation {EXTERNAL_NAME} to that id \
             on the resource that is to have it"
        ),
        None => format!(
            "{IN_DOUBT}: it may have made {ids}; if one of them is this resource's, set the annotation \
             {EXTERNAL_NAME} to its id, and otherwise rename or delete them in the cloud"
        ),
    };
    // The answer to a repeat names the object, and so settles what the search could not.
    Some(Unsettled { failure: Stage::Create.fail(message), may_repeat: may_repeat(call, patience, now) })
}

/// A create that is in no record: a peer's, or one of format 1 whose annotations a replace dropped.
#[derive(Debug, PartialEq)]
pub(super) struct Unrecorded {
    /// When it was sent at the latest, and at the earliest.
    pub at: Timestamp,
    pub since: Timestamp,
    pub is_a_peers: bool,
    pub was_refused: bool,
}

pub(super) fn unrecorded_create(object: &Object, status: &Status) -> Option<Unrecorded> {
    let stamps = [CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED].map(|name| stamp(object, name));
    let is_a_peers = stamps.iter().any(Option::is_some);
    let doubted =
        status.conditions.iter().find(|one| one.r#type == "Synced" && one.message.contains(IN_DOUBT));
    let times: Vec<Timestamp> = match doubted {
        Some(synced) if !is_a_peers => synced.last_transition_time.parse().into_iter().collect(),
        _ => stamps.into_iter().flatten().collect(),
    };
    let at = *times.iter().max()?;
    let earliest = times.into_iter().chain(object.metadata.creation_timestamp).min()?;
    let [_, succeeded, failed] = stamps;
    let was_refused = failed == Some(at) && succeeded.is_none();
    Some(Unrecorded {
        at,
        since: earliest.saturating_sub(CLOCK_SKEW).unwrap_or(earliest),
        is_a_peers,
        was_refused,
    })
}

#[cfg(test)]
mod tests;
