//! Names the situation that a resource is in. Nothing here does I/O.

use std::time::Duration;

use jiff::Timestamp;

use super::Next;
use super::failure::{Failure, Stage};
use super::gate::{self, Evidence};
use super::managed::Managed;
use super::recover::Unsettled;
use crate::annotations::{EXTERNAL_NAME, FINALIZER, RECREATE};
use crate::record::Record;

#[derive(Clone, Debug)]
pub(super) enum State {
    /// With the reason.
    Paused(&'static str),
    /// Nothing can be planned until this is mended.
    Blocked(Failure),
    /// The external name is of an object that no read has ever shown.
    NeverSeen(Failure),
    CreateInDoubt(Unsettled),
    /// We have just made or changed the object, and reads do not show it.
    NotYetVisible,
    /// One read says that our object is gone. A second must agree after this long.
    Missing(Duration),
    /// There is no object, for certain.
    Absent,
    /// Our object is gone, and another is made only with the user's consent.
    Vanished(Failure),
    Present,
    /// The resource is being deleted, and its object exists.
    Deleting,
    /// The resource is being deleted, and this other one is to have its object.
    HandingOver(String),
    /// The resource is being deleted, and has no object.
    Gone,
    /// The resource is being deleted, and the gate lets no delete through, whatever the cloud has.
    DeletionBarred,
    /// The resource is being deleted, and its object stays: the policies say so, or it is another's.
    Orphaning,
    /// The resource is being deleted together with its CRD, which is no wish to destroy its object.
    Uninstalling,
    /// The resource is being deleted, and our finalizer is off.
    Released,
}

/// The states that need neither credentials nor a read.
pub(super) fn without_cloud(
    managed: &Managed,
    deletion_seen: Option<Timestamp>,
    now: Timestamp,
) -> Option<State> {
    if let Some(why) = managed.pause() {
        return Some(State::Paused(why));
    }
    if let Some(fault) = &managed.spec_fault {
        return Some(State::Blocked(fault.clone()));
    }
    if managed.is_deleting() {
        if !managed.object.has_finalizer(FINALIZER) {
            return Some(State::Released);
        }
        if !managed.policy.deletes {
            return Some(State::Orphaning);
        }
        if gate::bar_to_deletion(&managed.object, deletion_seen, now).is_some() {
            return Some(State::DeletionBarred);
        }
    }
    managed.record_fault.clone().map(State::Blocked)
}

/// What the reads of one pass have shown.
#[derive(Default)]
pub(super) struct Seen {
    /// The object that was looked for.
    pub id: Option<String>,
    pub is_found: bool,
    /// The read is from before our last write.
    pub is_older: bool,
    pub unsettled: Option<Unsettled>,
    /// Another resource has the better claim on the object.
    pub rival: Option<Failure>,
    /// Another resource of the tenant names the object, and may manage it.
    pub heir: Option<String>,
    /// The config no longer reaches the place where the object was.
    pub elsewhere: Option<Failure>,
    /// Where it was looked for, and through which config.
    pub location: String,
    pub config: String,
}

/// What else the state depends on.
pub(super) struct Background<'a> {
    pub record: &'a Record,
    pub is_deleting: bool,
    /// Users name the objects, so one that does not exist is simply created.
    pub is_by_name: bool,
    /// The kind asks before it makes a vanished object again, and the user has not agreed.
    pub needs_consent: bool,
    pub now: Timestamp,
}

pub(super) fn of(seen: &Seen, background: &Background<'_>, evidence: &mut Evidence) -> State {
    let Background { record, is_deleting, is_by_name, needs_consent, now } = *background;
    let nothing = if is_deleting { State::Gone } else { State::Absent };
    if let Some(unsettled) = &seen.unsettled {
        return State::CreateInDoubt(unsettled.clone());
    }
    let Some(id) = &seen.id else { return nothing };
    let is_recorded = record.id.as_ref() == Some(id);
    if let Some(rival) = &seen.rival {
        let is_ours_too = is_recorded && record.holds;
        return if is_deleting && !is_ours_too { State::Orphaning } else { State::Blocked(rival.clone()) };
    }
    if seen.is_found {
        evidence.saw_object();
        return match &seen.heir {
            Some(heir) => State::HandingOver(heir.clone()),
            None if is_deleting => State::Deleting,
            None => State::Present,
        };
    }

    if let Some(elsewhere) = &seen.elsewhere {
        return State::Blocked(elsewhere.clone());
    }
    if is_by_name && !is_recorded {
        return nothing;
    }
    if seen.is_older {
        return State::NotYetVisible;
    }
    if !is_by_name && (!is_recorded || record.unseen) {
        return State::NeverSeen(never_seen(seen, id, background));
    }
    // Even after our own delete: that may be only the first of several calls.
    match evidence.saw_no_object(now) {
        Some(wait) => State::Missing(wait),
        None if needs_consent && !is_deleting => State::Vanished(vanished(id)),
        None => nothing,
    }
}

pub(super) fn vanished(id: &str) -> Failure {
    let message = format!(
        "{id} no longer exists, and a new one would come without its data; to buy one all the same, set the \
         annotation {RECREATE} to {id}, and otherwise delete this resource"
    );
    Stage::Observe.fail(message).then(Next::Poll)
}

fn never_seen(Seen { location, config, .. }: &Seen, id: &str, background: &Background<'_>) -> Failure {
    let way_out = match background.record.id.as_deref() {
        _ if background.is_deleting => "to let go of it, orphan this resource".to_owned(),
        Some(recorded) if recorded == id => {
            "a create gave out that id, so to start over, orphan this resource and apply it again".to_owned()
        }
        Some(recorded) => format!("this resource's own object is {recorded}"),
        None => "nothing is created while it is set".to_owned(),
    };
    Stage::Observe.fail(format!(
        "external resource does not exist: {id} has never been seen in {location}; check the annotation \
         {EXTERNAL_NAME} and {config}; {way_out}"
    ))
}

#[cfg(test)]
mod tests;
