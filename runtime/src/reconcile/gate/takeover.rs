//! An upgrade or a swap does nothing costly by itself.
//!
//! What already differs when Rivet takes a resource over from a peer or an earlier release may have been left so
//! on purpose, or may only read differently now. If mending it is costly, it is held until that field is edited or
//! `apply-now` is given. Work that the record owes goes on.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::annotations::APPLY_NOW;
use crate::digest::digest;
use crate::kind::{Impact, Plan, Planned, Purpose, Standing, Step};
use crate::kube::Object;
use crate::record::{Inherited, Record};

/// Nobody is still waiting for a deletion that is older than this.
const FORGOTTEN_DELETION: SignedDuration = SignedDuration::from_hours(24);
/// Stands among the inherited fields for an object that is missing altogether. No field has this name.
const WHOLE_OBJECT: &str = "*";

/// Lifts the holds if `apply-now` has a new value, which this uses up, or if the resource was deleted lately.
pub(in crate::reconcile) fn release(record: &mut Record, object: &Object, now: Timestamp) {
    let asked = object.annotation(APPLY_NOW).map(digest);
    if asked.is_some() && asked != record.apply_now {
        record.apply_now = asked;
        record.takeover = false;
        record.inherited = Inherited::default();
    }
    if object
        .metadata
        .deletion_timestamp
        .is_some_and(|deleted| now.duration_since(deleted) <= FORGOTTEN_DELETION)
    {
        record.takeover = false;
    }
}

/// Whether a create, a delete or a clean-up is held. Updates are held change by change.
pub(super) fn holds<A>(record: &Record, step: &Step<A>) -> bool {
    record.takeover && step.is_costly() && step.purpose != Purpose::Update
}

/// Lets a create through if one was already under way, if the user has asked for it, or once the parameters have
/// been edited.
pub(in crate::reconcile) fn review_create(record: &mut Record, object: &Object, parameters: &Value) {
    if !record.takeover {
        return;
    }
    let was_under_way = record.create().is_some_and(|(call, _)| call.answer.refusal().is_none());
    let wanted = digest(parameters.to_string());
    if was_under_way
        || super::may_recreate(object, record)
        || *record.inherited.fields.entry(WHOLE_OBJECT.to_owned()).or_insert(wanted.clone()) != wanted
    {
        record.takeover = false;
        record.inherited = Inherited::default();
    }
}

/// Brings the record's inherited differences up to date with a plan, and gives the names of the changes to hold.
pub(in crate::reconcile) fn held_changes<A>(
    record: &mut Record,
    plan: &Plan<A>,
    object: &Object,
) -> BTreeSet<String> {
    let wanted = |planned: &Planned| digest(json!(planned.change.wanted).to_string());
    let inherited = &mut record.inherited;
    if record.takeover {
        let spec: Value = object.spec().unwrap_or_default();
        let parameters = spec["forProvider"].as_object().into_iter().flatten();
        let now: BTreeMap<_, _> =
            parameters.map(|(name, value)| (name.clone(), digest(value.to_string()))).collect();
        let then = inherited.spec.take().unwrap_or_else(|| now.clone());
        let is_unedited = |field| then.get(field) == now.get(field);
        // An update that was under way was to send such text as it read then.
        let is_owed = |planned: &Planned| planned.is_under_way && !planned.change.has_template;
        for planned in plan.changes.iter().filter(|one| !is_owed(one) && is_unedited(one.change.field())) {
            inherited.fields.entry(planned.change.name.clone()).or_insert_with(|| wanted(planned));
        }
        record.takeover = plan.is_partial;
        inherited.spec = plan.is_partial.then_some(then);
    }
    let generation = object.metadata.generation;
    let is_inherited = |fields: &BTreeMap<String, String>, planned: &Planned| {
        fields.get(&planned.change.name) == Some(&wanted(planned))
    };
    // One read that shows no difference may be an odd one, so only an edit of the spec ends a hold.
    if inherited.generation != generation && !plan.is_partial {
        let still = plan.changes.iter().filter(|planned| is_inherited(&inherited.fields, planned));
        inherited.fields = still.map(|planned| (planned.change.name.clone(), wanted(planned))).collect();
        inherited.generation = generation;
    }
    if inherited.fields.is_empty() && inherited.spec.is_none() {
        *inherited = Inherited::default();
    }
    let is_held = |planned: &&Planned| {
        planned.standing == Standing::Open
            && (planned.impact != Impact::Harmless || planned.change.has_template)
            && is_inherited(&inherited.fields, planned)
    };
    plan.changes.iter().filter(is_held).map(|planned| planned.change.name.clone()).collect()
}
