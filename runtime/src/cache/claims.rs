//! Which resources would manage which cloud objects.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;

use super::Summary;
use crate::annotations::{ADOPT, EXTERNAL_NAME, FINALIZER};
use crate::digest::{digest, fingerprint, quoted};
use crate::kind::{Identity, Info};
use crate::kube::{Key, Object};
use crate::provider::Location;
use crate::record::{Answer, Record};

/// How long a resource gets to settle its create in doubt, once the object has had time to turn up.
const LAST_SEARCH: Duration = Duration::from_secs(60);
/// Our clock may be this far behind that of whoever wrote a time.
const CLOCK_SKEW: Duration = Duration::from_secs(5);
/// How long after a resource was made, as by a restore, it is still taken at its word without a pass.
const FIRST_PASS: Duration = Duration::from_secs(3600);

/// The wish of a resource that adopts by name in another shard, where its spec is not in view.
pub(crate) const UNKNOWN_NAME: &str = "";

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

    /// An id or a name that a resource of this tenant asks for, and does not hold yet.
    pub fn wish(tenant: Option<&str>, id_or_name: &str) -> Self {
        Self(fingerprint(("wish", tenant, id_or_name)))
    }
}

/// The value of `status.reached`, for a kind whose names mean something only in their location.
pub(crate) fn reached(
    info: &Info,
    Location { account, region, .. }: &Location,
    name: &str,
) -> Option<String> {
    (info.identity == Identity::ByName).then(|| digest([account, region, name].map(quoted).join(",")))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Claim {
    /// The resource's record says that it manages the object.
    pub holds: bool,
    /// The record names the object, as that of an heir does before it holds it.
    pub is_recorded: bool,
    /// When the resource was made.
    pub since: Option<Timestamp>,
    pub grounds: Grounds,
}

/// What speaks for a claim. A tenant can write any annotation, but not the status.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Grounds {
    /// Only the resource's own word.
    #[default]
    None,
    /// The status shows that the resource's credentials have reached the object.
    Proof,
    /// The resource has had no pass yet, and the first will settle it.
    Untried,
    /// A create was sent at this second, and its outcome is unknown.
    Create(i64),
}

impl Claim {
    /// Whether the claim is on a create whose object may not have turned up yet.
    pub fn is_settling(&self, info: &Info, now: Timestamp) -> bool {
        let Grounds::Create(sent) = self.grounds else { return false };
        is_within(sent, info.identity.settles().unwrap_or_default() + LAST_SEARCH, now)
    }

    /// Whether another tenant has to give way.
    fn binds_others(&self, info: &Info, now: Timestamp) -> bool {
        match self.grounds {
            Grounds::None => false,
            Grounds::Proof => true,
            Grounds::Untried => self.since.is_some_and(|since| is_within(since.as_second(), FIRST_PASS, now)),
            Grounds::Create(_) => self.is_settling(info, now),
        }
    }
}

fn is_within(second: i64, span: Duration, now: Timestamp) -> bool {
    let age = now.as_second().saturating_sub(second);
    age.unsigned_abs() <= if age < 0 { CLOCK_SKEW } else { span }.as_secs()
}

/// Another resource that claims what ours wants.
#[derive(Clone, Debug)]
pub(crate) struct Claimant {
    pub key: Key,
    pub claim: Claim,
    pub is_believed: bool,
    /// It belongs to another shard, and only its metadata is known.
    pub is_foreign: bool,
    /// How a message to our resource's owner may call it. It gives away nothing of another tenant's.
    pub title: String,
}

impl Claimant {
    /// Whoever can write cluster-scoped resources is trusted, and so is a tenant with its own.
    pub fn new(info: &Info, ours: &Key, key: &Key, claim: Claim, now: Timestamp) -> Self {
        let is_same_tenant = key.namespace == ours.namespace;
        let title = match is_same_tenant || ours.namespace.is_none() {
            true => format!("{} {key}", info.definition.kind),
            false => "a resource outside this namespace".to_owned(),
        };
        let is_believed = is_same_tenant || key.namespace.is_none() || claim.binds_others(info, now);
        Self { key: key.clone(), claim, is_believed, is_foreign: false, title }
    }
}

#[derive(Default)]
pub(super) struct Claims {
    by_subject: BTreeMap<(Subject, Key), Claim>,
    by_resource: BTreeMap<Key, Vec<(Subject, Claim)>>,
}

impl Claims {
    /// The external name counts only if the resource `manages` objects. What the record holds always counts.
    pub fn of(info: &Info, object: &Object, manages: bool, summary: &Summary) -> Vec<(Subject, Claim)> {
        // Rivet has let go of it, and only other finalizers keep it.
        if object.is_deleting() && !object.has_finalizer(FINALIZER) {
            return Vec::new();
        }
        let stored = Record::read(info.definition.kind, object, summary.record.as_deref());
        let record = stored.ok().flatten().map(|stored| stored.record).unwrap_or_default();
        let by_name = info.identity == Identity::ByName;
        let external_name = object.annotation(EXTERNAL_NAME);
        let reported = summary.at_provider.id.as_deref();
        let since = object.metadata.creation_timestamp;
        let on_object = |id: &str, holds| {
            let location = record.location.clone().unwrap_or_default();
            // Each pass of this release leaves a mirror of the record in the status.
            let is_untried = summary.record.is_none();
            let grounds =
                if reported == Some(id) && (is_untried || summary.reached == reached(info, &location, id)) {
                    Grounds::Proof
                } else if is_untried && !summary.has("Synced", "False") {
                    Grounds::Untried
                } else {
                    Grounds::None
                };
            (
                Subject::object(info, &location, id),
                Claim { holds, is_recorded: record.id.as_deref() == Some(id), since, grounds },
            )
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
            claims.push((
                subject,
                Claim {
                    holds: true,
                    is_recorded: false,
                    since,
                    grounds: Grounds::Create(call.at.as_second()),
                },
            ));
        }

        let wish = match external_name {
            Some(name) => Some(name.to_owned()),
            None if held.is_some() => None,
            None if by_name => Some(object.metadata.name.clone()),
            None if object.annotation(ADOPT).is_none() => None,
            None if object.spec.is_none() => Some(UNKNOWN_NAME.to_owned()),
            None => info.name_field.and_then(|field| super::parameter(object, field)),
        };
        if let Some(wish) = wish.filter(|wish| Some(wish.as_str()) != held) {
            claims.push((Subject::wish(object.metadata.namespace.as_deref(), &wish), Claim::default()));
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
