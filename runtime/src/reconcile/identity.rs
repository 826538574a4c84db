//! Which cloud object is ours. Nothing here does I/O.

use std::cmp::Reverse;

use jiff::Timestamp;
use rivet_apis::managed::Spec;
use serde_json::Value;

use super::Next;
use super::failure::{Failure, Stage};
use super::managed::Draft;
use crate::annotations::{ADOPT, CREATE_SUCCEEDED, EXTERNAL_NAME, RECORD};
use crate::cache::{Claimant, ConfigKey, Summary, parameter};
use crate::fields;
use crate::kind::{Identity, Info};
use crate::kube::{Event, Object};
use crate::policy::Policy;
use crate::provider::Location;
use crate::record::{LastWrite, Record};

/// The object that a resource names.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Named {
    pub id: Option<String>,
    /// The user has named an object other than the recorded one, which answers any doubt about a create.
    pub is_users_answer: bool,
}

/// Works the id out from the external name, the record and the id in the status.
pub(super) fn name(
    identity: Identity,
    object: &Object,
    record: &Record,
    reported: Option<&str>,
    is_held_by_another: impl Fn(&str) -> bool,
) -> Result<Named, Failure> {
    let external = object.annotation(EXTERNAL_NAME);
    let recorded = record.id.as_deref();
    let known = |id: Option<&str>| Ok(Named { id: id.map(str::to_owned), is_users_answer: false });
    let stop = |message| Err(Stage::Observe.fail(message).then(Next::Idle));

    if identity == Identity::ByName {
        return match (external, recorded) {
            (Some(other), Some(held)) if record.holds && other != held && !object.is_deleting() => {
                stop(format!(
                    "the external name is {other}, but this resource manages {held}, which cannot be renamed; set it back"
                ))
            }
            (_, Some(held)) if record.holds => known(Some(held)),
            _ => known(external.or(reported).or(Some(&object.metadata.name))),
        };
    }
    match (external, recorded) {
        (Some(dead), Some(live)) if dead != live && record.dead.iter().any(|id| id == dead) => {
            if object.is_deleting() {
                return known(recorded);
            }
            stop(format!(
                "the external name is {dead}, which no longer exists and was created again as {live}; set the \
                 annotation {EXTERNAL_NAME} to {live}, or remove it from the manifest"
            ))
        }
        (Some(named), _) => Ok(Named { id: Some(named.to_owned()), is_users_answer: external != recorded }),
        // A clone that has given up the original's name is asking for an object of its own.
        (None, _) => known(recorded.or(reported.filter(|id| !is_held_by_another(id)))),
    }
}

/// The resource that has a better claim on the object than ours: one that holds it, or else one whose record names
/// it, or else an older one. `record` is ours, if it names the object.
pub(super) fn rival<'a>(
    claimants: &'a [Claimant],
    ours: &Object,
    record: Option<&Record>,
) -> Option<&'a Claimant> {
    let our_key = ours.key();
    let our_rank = (record.is_some(), Reverse((ours.metadata.creation_timestamp, &our_key)));
    let ranks_higher =
        |other: &Claimant| (other.claim.is_recorded, Reverse((other.claim.since, &other.key))) > our_rank;
    let we_hold = record.is_some_and(|record| record.holds);
    let rivals = claimants
        .iter()
        .filter(|other| other.is_believed && (other.claim.holds || !we_hold && ranks_higher(other)));
    rivals.max_by_key(|other| other.claim.holds)
}

/// `record` is ours.
pub(super) fn rival_failure(Claimant { title: rival, .. }: &Claimant, id: &str, record: &Record) -> Failure {
    let make_new = match record.id.as_deref() == Some(id) {
        true if record.holds => {
            return Stage::Observe.fail(format!(
                "both this resource and {rival} have recorded {id} as theirs, so neither changes or deletes \
                 it; set managementPolicies to [\"Observe\"] on one of them"
            ));
        }
        true => {
            format!("delete this resource, which leaves {id} alone, and apply it without {EXTERNAL_NAME}")
        }
        false => format!("remove the annotations {EXTERNAL_NAME} and {RECORD}"),
    };
    Stage::Observe.fail(format!(
        "{id} is managed by {rival}; to make a new object {make_new}, and to watch this one set \
         managementPolicies to [\"Observe\"]"
    ))
}

/// Whether `other`, a resource of our tenant that asks for our object, would manage it once we are gone. That is
/// what a renamed manifest looks like. `name` is the object's name in the cloud, if that is not its id.
pub(super) fn is_heir(info: &Info, ours: &Object, name: Option<&str>, other: &Object) -> bool {
    let spec = |object: &Object| object.spec::<Spec>().unwrap_or_default();
    let namespace = ours.metadata.namespace.as_deref();
    let field = |object, field: Option<&str>| field.and_then(|field| parameter(object, field));
    let means_our_object = if info.identity == Identity::ByName {
        let place = |object| {
            let config =
                ConfigKey::resolve(info.definition.provider, namespace, &spec(object).provider_config_ref);
            (config.ok(), field(object, info.batch_field).or(namespace.map(str::to_owned)))
        };
        let reached = |object: &Object| object.status::<Summary>().reached;
        place(other) == place(ours) || reached(ours).is_some() && reached(other) == reached(ours)
    } else {
        // Its config may reach another account, but destroying the object on that guess would be the worse mistake.
        let adopts_it = field(other, info.name_field).as_deref() == name
            && field(other, info.batch_field) == field(ours, info.batch_field);
        other.annotation(EXTERNAL_NAME).is_some() || adopts_it
    };
    // A paused resource, or one whose policies are mistyped, may yet come to manage the object.
    let only_observes =
        Policy::of(&spec(other), true).is_ok_and(|policy| !policy.paused && !policy.manages());
    means_our_object && !other.is_deleting() && !only_observes
}

/// Whether the resource asks to adopt an object by its name.
pub(super) fn wants_to_adopt(object: &Object) -> Result<bool, Failure> {
    match object.annotation(ADOPT) {
        Some("by-name") => Ok(!object.is_deleting()),
        Some(other) if !object.is_deleting() => {
            Err(Stage::Spec.fail(format!("the annotation {ADOPT} is {other:?}, but must be \"by-name\"")))
        }
        _ => Ok(false),
    }
}

/// The one object to adopt among those that have the name, each given with the claims that stand in our way.
pub(super) fn choose_to_adopt(
    name: &str,
    mut namesakes: Vec<(String, Vec<Claimant>)>,
) -> Result<Option<String>, Failure> {
    namesakes.sort_by(|one, other| one.0.cmp(&other.0));
    let holder = |claimants: &[Claimant]| {
        claimants.iter().find(|other| other.is_believed).map(|other| other.title.clone())
    };
    let taken = namesakes.iter().find_map(|(id, claimants)| Some((id.clone(), holder(claimants)?)));
    namesakes.retain(|(_, claimants)| holder(claimants).is_none());
    match &namesakes[..] {
        [] => match taken {
            Some((id, holder)) => Err(Stage::Observe.fail(format!(
                "{id} is named {name:?}, but is managed by {holder}; to make a second object of that name, remove \
                 the annotation {ADOPT}"
            ))),
            None => Ok(None),
        },
        [(id, claimants)] => match claimants.iter().find(|other| other.claim.holds) {
            // The status of a resource that has just made the object may still show an earlier failure.
            Some(Claimant { title, .. }) => Err(Stage::Observe.fail(format!(
                "{id} is named {name:?}, but {title} has recorded it as its own; to adopt it all the same, set the \
                 annotation {EXTERNAL_NAME} to that id"
            ))),
            None => Ok(Some(id.clone())),
        },
        several => {
            let ids = fields::enumerate(several.iter().map(|(id, _)| id.clone()), ", ").unwrap_or_default();
            Err(Stage::Observe.fail(format!(
                "several objects are named {name:?}: {ids}; set the annotation {EXTERNAL_NAME} to the one to adopt"
            )))
        }
    }
}

/// The record of a create at this time, for a kind whose reads can lag behind one.
pub(super) fn create_write(identity: Identity, at: Timestamp) -> Option<LastWrite> {
    identity.settles().map(|settles| LastWrite::create(at, settles))
}

/// An object that our create made.
pub(super) struct Made {
    pub id: String,
    pub location: Location,
    pub memory: Value,
}

/// Records that our create made an object, which no read has shown yet.
pub(super) fn note_created(draft: &mut Draft, identity: Identity, made: Made, holds: bool, now: Timestamp) {
    let record = &mut draft.record;
    if identity != Identity::ByName {
        record.bury();
    }
    record.bind(&made.id);
    record.location = Some(made.location);
    record.unseen = true;
    record.holds = holds;
    record.last_write = create_write(identity, now);
    record.memory = made.memory;
    draft.annotations.extend([(EXTERNAL_NAME, made.id), (CREATE_SUCCEEDED, format!("{now:.0}"))]);
    draft.finalizer = Some(true);
}

/// Takes a read as proof of where our object is.
pub(super) fn note_seen(draft: &mut Draft, id: &str, here: &Location, holds: bool) {
    let record = &mut draft.record;
    if record.id.as_deref() != Some(id) {
        if let Some(former) = &record.id {
            let message = format!("the external name changed to {id}; {former} is left as it is, unmanaged");
            draft.events.push(Event::warning("ExternalNameChanged", message));
        }
        record.bind(id);
    }
    // New keys for the same account change nothing, or a rotation would rewrite every resource.
    let is_same =
        |known: &Location| known.is(here) && (known.account == here.account || here.account.is_empty());
    if !record.location.as_ref().is_some_and(is_same) {
        record.location = Some(here.clone());
    }
    if std::mem::take(&mut record.unseen) {
        record.last_write.iter_mut().for_each(LastWrite::note_object_seen);
    }
    record.call.take_if(|call| call.create.is_some());
    record.holds = holds;
    draft.finalizer = Some(true);
}

#[cfg(test)]
mod tests;
