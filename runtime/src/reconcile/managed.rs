//! The resource as a pass finds it, and what the pass has to write to it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rivet_apis::managed::{Spec, Status};
use serde::Deserialize;
use serde_json::Value;

use super::Next;
use super::failure::{At, Failure, Stage};
use super::identity::{self, Named};
use crate::annotations::{
    APPLY_NOW, CREATE_FAILED, CREATE_PENDING, CREATE_SUCCEEDED, EXTERNAL_NAME, FINALIZER, PAUSED, RECORD,
};
use crate::cache::{ConfigKey, Objects, Subject};
use crate::digest::digest;
use crate::error::Result;
use crate::fields::Copied;
use crate::kind::{AnyKind, Doubt, Upgraded};
use crate::kube::{Event, Key, Object};
use crate::policy::Policy;
use crate::provider::Location;
use crate::record::{Call, LastWrite, Record, StoredRecord};
use crate::redact::Redactor;

/// A managed resource at the start of a pass.
pub(super) struct Managed {
    pub key: Key,
    pub object: Object,
    pub spec: Spec,
    pub status: Status,
    pub policy: Policy,
    /// Why the spec or its policies cannot be used.
    pub spec_fault: Option<Failure>,
    /// Why the record cannot be used. The draft then has a blank one, which is never saved.
    pub record_fault: Option<Failure>,
    /// The record's text as the status should mirror it.
    pub mirror: Option<String>,
    /// The annotation must be written even if the record does not change.
    pub annotation_is_outdated: bool,
    /// The resource has lost its record, its external name or its finalizer.
    pub needs_restoring: bool,
    /// It carries another resource's record, and so that one's create annotations too.
    pub is_clone: bool,
    pub named: Result<Named, Failure>,
}

/// What a pass has to write.
#[derive(Default)]
pub(super) struct Draft {
    pub record: Record,
    pub annotations: BTreeMap<&'static str, String>,
    /// Whether the resource is to have our finalizer, if the pass has a say.
    pub finalizer: Option<bool>,
    /// A merge patch of the spec, from late initialisation and references.
    pub spec: Value,
    /// `status.atProvider`.
    pub reported: Value,
    /// `status.reached`, if this pass has reached the object.
    pub reached: Option<String>,
    /// The config that a usage must tie the resource to.
    pub config: Option<ConfigKey>,
    /// About what the pass has done. They are sent only once the draft is saved.
    pub events: Vec<Event>,
    /// Knows the secrets that must be kept out of all of the above.
    pub redactor: Redactor,
}

impl Managed {
    pub fn open(
        kind: &dyn AnyKind,
        objects: &Objects,
        object: Object,
        policies_enabled: bool,
        now: Timestamp,
    ) -> (Self, Draft) {
        let info = kind.info();
        let mut raw_status: Value = object.status();
        let reported = raw_status.get_mut("atProvider").map(Value::take).unwrap_or_default();
        let status = Status::deserialize(raw_status).unwrap_or_default();
        let spec = object.spec::<Spec>().at(Stage::Spec);
        let policy = spec.clone().and_then(|spec| {
            Policy::of(&spec, policies_enabled).at(Stage::Policy).map_err(|failure| failure.then(Next::Idle))
        });

        let stored = read_record(kind, &object, status.record.as_deref(), now).at(Stage::Spec);
        let own = stored.as_ref().ok().and_then(Option::as_ref);
        let is_clone = object.annotation(RECORD).is_some() && own.is_none_or(|own| own.is_mirror);
        let mut record = match own {
            Some(own) => own.record.clone(),
            None => {
                let mut blank = Record::new(info.definition.kind, &object);
                blank.takeover = !is_clone && had_a_controller(&object, &status);
                blank
            }
        };
        // A value that is there from the start was not given for anything that this release holds.
        if own.is_none_or(|own| own.is_format_1) {
            record.apply_now = object.annotation(APPLY_NOW).map(digest);
            if record.takeover {
                record.copied = Copied::of(&info.definition.parameters, &object);
                // Format 1 owned all that the spec had.
                record.copied.disown(&object, &mut record.owned);
            }
        }
        let mirror = match &stored {
            Ok(Some(own)) => Some(own.text.clone()),
            Ok(None) => Some(record.to_text()),
            Err(_) => status.record.clone(),
        };
        // A record that has never been saved says too little to need an annotation.
        let lost_annotation = own.is_some_and(|own| own.is_mirror && (own.is_format_1 || own.record.rev > 0));

        let key = object.key();
        let policy_or_none = policy.clone().unwrap_or_default();
        let is_held_by_another = |id: &str| {
            let claimants = objects.claimants(&key, Subject::object(&info, &Location::default(), id), now);
            policy_or_none.manages() && claimants.iter().any(|other| other.is_believed && other.claim.holds)
        };
        let named =
            identity::name(info.identity, &object, &record, reported["id"].as_str(), is_held_by_another);
        let mut managed = Self {
            key,
            spec: spec.unwrap_or_default(),
            status,
            policy: policy_or_none,
            spec_fault: policy.err(),
            mirror,
            annotation_is_outdated: lost_annotation || own.is_some_and(|own| own.is_format_1),
            needs_restoring: false,
            is_clone,
            named,
            record_fault: stored.err(),
            object,
        };
        let mut draft = Draft { record, reported, ..Draft::default() };
        managed.needs_restoring = managed.restore(&mut draft, lost_annotation);
        (managed, draft)
    }

    /// Drafts the external name and the finalizer, where the record or the status shows that they were there.
    /// Says whether anything had been lost.
    fn restore(&self, draft: &mut Draft, lost_annotation: bool) -> bool {
        // Pausing a resource and removing its finalizer is how people let go of one by hand.
        if self.record_fault.is_some() || self.pause().is_some() && !lost_annotation {
            return false;
        }
        let id = self.named.as_ref().ok().and_then(|named| named.id.as_ref());
        let was_known = id.is_some_and(|id| draft.record.id.is_some() || draft.reported["id"] == **id);
        let is_creating = draft.record.create().is_some_and(|(call, _)| call.is_in_doubt());
        // While a create is in doubt, any id on record is of the object that it replaces.
        let lost_name = was_known && !is_creating && self.object.annotation(EXTERNAL_NAME).is_none();
        if lost_name {
            draft.annotations.extend(id.map(|id| (EXTERNAL_NAME, id.clone())));
        }
        let needs_finalizer = lost_name || is_creating || draft.record.id.is_some();
        let lost_finalizer = needs_finalizer && !self.object.has_finalizer(FINALIZER);
        if lost_finalizer {
            draft.finalizer = Some(true);
        }
        (lost_annotation || lost_name || lost_finalizer) && !(self.is_deleting() && lost_finalizer)
    }

    /// Why the resource is paused, if it is.
    pub fn pause(&self) -> Option<&'static str> {
        if self.object.metadata.annotations.get(PAUSED).is_some_and(|paused| paused == "true") {
            Some("the annotation crossplane.io/paused is \"true\"")
        } else if self.policy.paused {
            Some("spec.managementPolicies is empty")
        } else {
            None
        }
    }

    pub fn is_deleting(&self) -> bool {
        self.object.is_deleting()
    }
}

/// One of Crossplane's create annotations. A value that does not parse counts as absent.
pub(super) fn stamp(object: &Object, name: &str) -> Option<Timestamp> {
    object.annotation(name)?.parse().ok()
}

/// Whether a peer or an earlier release has worked on a resource that has no record.
fn had_a_controller(object: &Object, status: &Status) -> bool {
    let is_stamped =
        [CREATE_PENDING, CREATE_SUCCEEDED, CREATE_FAILED].iter().any(|name| stamp(object, name).is_some());
    is_stamped || object.has_finalizer(FINALIZER) || !status.conditions.is_empty()
}

/// The resource's own record, in today's format and with a memory that the kind can read.
fn read_record(
    kind: &dyn AnyKind,
    object: &Object,
    mirror: Option<&str>,
    now: Timestamp,
) -> Result<Option<StoredRecord>> {
    let info = kind.info();
    let Some(mut stored) = Record::read(info.definition.kind, object, mirror)? else { return Ok(None) };
    let record = &mut stored.record;
    if stored.is_format_1 {
        let Upgraded { doubt, last_write } = kind.upgrade(&mut record.memory, now)?;
        if let Some(Doubt { intent, at, token }) = doubt {
            record.call.get_or_insert(Call::new(at, &token, intent));
        }
        let created =
            stamp(object, CREATE_SUCCEEDED).and_then(|at| identity::create_write(info.identity, at));
        record.last_write = last_write.or(created);
        if !record.unseen {
            record.last_write.iter_mut().for_each(LastWrite::note_object_seen);
        }
    }
    kind.check(record)?;
    Ok(Some(stored))
}
