//! Which resources would manage which cloud objects.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::Summary;
use crate::annotations::EXTERNAL_NAME;
use crate::digest::fingerprint;
use crate::kind::{Identity, Info};
use crate::kube::{Key, Object};
use crate::provider::Location;
use crate::record::{Answer, Record};

/// What a claim is on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Subject(u64);

impl Subject {
    pub fn object(info: &Info, location: &Location, id: &str) -> Self {
        // An id that the cloud gave out is the same object everywhere, and a name is not.
        let within = (info.identity == Identity::ByName).then_some((&location.account, &location.region));
        Self(fingerprint(("object", within, id)))
    }

    /// Stands for the object of a create whose outcome is unknown.
    pub fn slot(slot: &str) -> Self {
        Self(fingerprint(("slot", slot)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Claim {
    /// The resource's record says that it manages the object.
    pub holds: bool,
    /// When the resource was made.
    pub since: Option<Timestamp>,
    /// A pass has failed without ever reading the object.
    pub unfounded: bool,
}

/// Another resource that claims what ours wants.
#[derive(Clone, Debug)]
pub(crate) struct Claimant {
    pub key: Key,
    pub claim: Claim,
    /// A tenant can write any annotation, but not the status that shows that its credentials reach the object.
    /// So an unfounded claim from another namespace is not believed.
    pub is_believed: bool,
}

#[derive(Default)]
pub(super) struct Claims {
    by_subject: BTreeMap<(Subject, Key), Claim>,
    by_resource: BTreeMap<Key, Vec<(Subject, Claim)>>,
}

impl Claims {
    /// The external name counts only if the resource `manages` objects. What the record holds always counts.
    pub fn of(info: &Info, object: &Object, manages: bool, summary: &Summary) -> Vec<(Subject, Claim)> {
        let stored = Record::read(info.definition.kind, object, summary.record.as_deref());
        let record = stored.ok().flatten().map(|stored| stored.record).unwrap_or_default();
        let by_name = info.identity == Identity::ByName;
        let external_name = object.annotation(EXTERNAL_NAME);
        let reported = summary.at_provider.id.as_deref();
        let since = object.metadata.creation_timestamp;
        let on_object = |id: &str, holds| {
            let unfounded = summary.has("Synced", "False") && reported != Some(id);
            let location = record.location.clone().unwrap_or_default();
            (Subject::object(info, &location, id), Claim { holds, since, unfounded })
        };

        let mut claims = Vec::new();
        let held = if record.holds { record.id.as_deref() } else { None };
        // A name that users choose says nothing until the record has its location.
        if manages
            && !by_name
            && let Some(wanted) = external_name.or(reported)
            && Some(wanted) != held
        {
            claims.push(on_object(wanted, false));
        }
        claims.extend(held.map(|id| on_object(id, true)));
        if let Some((call, create)) = record.create()
            && matches!(call.answer, Answer::None | Answer::Duplicate)
        {
            let subject = match external_name {
                Some(name) if by_name => Subject::object(info, &create.location, name),
                _ => Subject::slot(&create.slot),
            };
            claims.push((subject, Claim { holds: true, since, unfounded: false }));
        }
        claims
    }

    /// Replaces a resource's claims, and returns the subjects that this touches.
    pub fn set(&mut self, key: &Key, mut claims: Vec<(Subject, Claim)>) -> Vec<Subject> {
        if self.by_resource.get(key).map_or(&[][..], Vec::as_slice) == claims {
            return Vec::new();
        }
        let before = self.by_resource.remove(key).unwrap_or_default();
        for (subject, _) in &before {
            self.by_subject.remove(&(*subject, key.clone()));
        }
        self.by_subject.extend(claims.iter().map(|(subject, claim)| ((*subject, key.clone()), *claim)));
        let touched = before.iter().chain(&claims).map(|(subject, _)| *subject).collect();
        if !claims.is_empty() {
            claims.shrink_to_fit();
            self.by_resource.insert(key.clone(), claims);
        }
        touched
    }

    pub fn on(&self, subject: Subject) -> impl Iterator<Item = (&Key, Claim)> {
        let claims = self.by_subject.range((subject, Key::new(None, ""))..);
        claims.take_while(move |((other, _), _)| *other == subject).map(|((_, key), claim)| (key, *claim))
    }

    pub fn resources(&self) -> impl Iterator<Item = &Key> {
        self.by_resource.keys()
    }
}
