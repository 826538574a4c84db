//! What Rivet must remember about a resource.
//!
//! The record is an annotation, which a restore from backup keeps, and is mirrored in the status, which
//! `kubectl replace` keeps. It holds ids, names, field paths, times and digests, and no other values.

mod call;
mod format_1;
mod last_write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::call::{Answer, Call, Creation};
pub use self::call::{Finding, Patience};
pub use self::last_write::LastWrite;
use crate::annotations::{APPLY_NOW, RECORD};
use crate::digest::digest;
use crate::error::{Error, Result};
use crate::fields::{Copied, Owned};
use crate::kube::Object;
use crate::provider::Location;

const FORMAT: u32 = 2;
const DEAD_IDS_KEPT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Record {
    v: u32,
    /// `Kind/namespace/name`. Annotations get copied, and a copy must not pass for the original.
    of: String,
    /// Rises with each write, to tell whether the annotation or its mirror is the newer.
    #[serde(skip_serializing_if = "is_default")]
    pub rev: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub location: Option<Location>,
    /// The cloud gave out `id`, but no read has shown the object yet.
    #[serde(skip_serializing_if = "is_default")]
    pub unseen: bool,
    /// This resource manages the object, and does not merely observe it.
    #[serde(skip_serializing_if = "is_default")]
    pub holds: bool,
    /// Ids of objects that vanished and were created again.
    #[serde(skip_serializing_if = "is_default")]
    pub dead: Vec<String>,
    /// The call whose outcome is not known, or the last create if that made nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub call: Option<Call>,
    #[serde(skip_serializing_if = "is_default")]
    pub last_write: Option<LastWrite>,
    /// The resource came from a peer or an earlier release, and has not been compared with the cloud since.
    #[serde(skip_serializing_if = "is_default")]
    pub takeover: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub inherited: Inherited,
    /// Digest of the last value of `apply-now` that was used.
    #[serde(skip_serializing_if = "is_default")]
    pub apply_now: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub owned: Owned,
    #[serde(skip_serializing_if = "is_default")]
    pub copied: Copied,
    /// The kind's own.
    #[serde(skip_serializing_if = "is_default")]
    pub memory: Value,
}

/// The differences that were already there at a takeover.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inherited {
    /// By field, the digest of what the spec wanted then.
    pub fields: BTreeMap<String, String>,
    /// The generation of the spec against which they were last checked.
    pub generation: i64,
    /// The digest of each parameter at the takeover, while the cloud has not shown the whole object since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spec: Option<BTreeMap<String, String>>,
}

/// A record as a resource stores it.
pub(crate) struct StoredRecord {
    pub record: Record,
    pub text: String,
    /// The annotation is missing, or older than this copy from the status.
    pub is_mirror: bool,
    /// It was written in format 1, and the kind has still to upgrade its memory.
    pub is_format_1: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Record {
    /// A record that says nothing yet.
    pub fn new(kind: &str, object: &Object) -> Self {
        let meta = &object.metadata;
        let of = format!("{kind}/{}/{}", meta.namespace.as_deref().unwrap_or_default(), meta.name);
        Self { v: FORMAT, of, ..Self::default() }
    }

    /// The newer of the annotation and its mirror. A record that was copied from another resource is none.
    pub fn read(kind: &str, object: &Object, mirror: Option<&str>) -> Result<Option<StoredRecord>> {
        let owner = Self::new(kind, object).of;
        let text = object.annotation(RECORD);
        let annotation = Self::parse(text, &owner, false).map_err(|why| {
            Error::refused(format!(
                "the annotation {RECORD} {why}; restore it, or remove it to go on with status.record"
            ))
        })?;
        if text == mirror {
            return Ok(annotation);
        }
        Ok(match (annotation, Self::parse(mirror, &owner, true)) {
            (Some(annotation), Ok(Some(mirror))) if mirror.record.rev > annotation.record.rev => Some(mirror),
            (Some(annotation), _) => Some(annotation),
            (None, mirror) => mirror.map_err(|why| {
                Error::refused(format!(
                    "status.record {why}, and the annotation {RECORD} is missing; restore it"
                ))
            })?,
        })
    }

    fn parse(text: Option<&str>, owner: &str, is_mirror: bool) -> Result<Option<StoredRecord>, &'static str> {
        let Some(text) = text else { return Ok(None) };
        let mut value: Value = serde_json::from_str(text).map_err(|_| "is not JSON")?;
        if value["of"].as_str().is_some_and(|of| of != owner) {
            return Ok(None);
        }
        let is_format_1 = value["v"] == 1;
        if value["of"].is_null() || !is_format_1 && value["v"] != FORMAT {
            return Err("is not in format 1 or 2, the only ones that this release reads");
        }
        if is_format_1 {
            value = format_1::upgrade(value);
        }
        let record = Self::deserialize(value).map_err(|_| "was altered")?;
        Ok(Some(StoredRecord { record, text: text.to_owned(), is_mirror, is_format_1 }))
    }

    /// This record as that of a resource which takes the object over, unless that one remembers an object of its own.
    pub fn bequeathed(&self, kind: &str, heir: &Object, mirror: Option<&str>) -> Option<Self> {
        let theirs = Self::read(kind, heir, mirror).ok()?.map(|stored| stored.record).unwrap_or_default();
        let has_only_observed = theirs.id == self.id && !theirs.holds && theirs.owned == Owned::default();
        ((theirs.id.is_none() || has_only_observed) && theirs.call.is_none()).then(|| Self {
            of: Self::new(kind, heir).of,
            rev: theirs.rev.saturating_add(1),
            // It holds the object only once we have let go.
            holds: false,
            apply_now: heir.annotation(APPLY_NOW).map(digest),
            ..self.clone()
        })
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The resource that the record belongs to, as `Kind/namespace/name`.
    pub fn owner(&self) -> &str {
        &self.of
    }

    /// The create that is in doubt, or that was the last to make nothing.
    pub fn create(&self) -> Option<(&Call, &Creation)> {
        self.call.as_ref().and_then(|call| Some((call, call.create.as_ref()?)))
    }

    /// Forgets all that is known of the present cloud object, and starts on another.
    pub fn bind(&mut self, id: &str) {
        // A create that was in doubt has recorded which fields it sent.
        if self.create().is_none() {
            self.owned = Owned::default();
        }
        self.id = Some(id.to_owned());
        self.location = None;
        self.unseen = false;
        self.call = None;
        self.last_write = None;
        self.inherited = Inherited::default();
        self.memory = Value::Null;
    }

    /// Notes that the present object is gone for good.
    pub fn bury(&mut self) {
        self.dead.extend(self.id.take());
        if self.dead.len() > DEAD_IDS_KEPT {
            // The first dead id is the one most likely to be pinned in Git, so it is never forgotten.
            self.dead.remove(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(annotation: Option<Value>, mirror: Option<Value>) -> Result<Option<String>> {
        let mut object = Object::default();
        object.metadata.name = "pool".into();
        object.metadata.annotations.extend(annotation.map(|record| (RECORD.to_owned(), record.to_string())));
        let stored = Record::read("Kind", &object, mirror.map(|record| record.to_string()).as_deref())?;
        Ok(stored.and_then(|stored| stored.record.id))
    }

    fn record(id: &str, rev: u64) -> Option<Value> {
        Some(json!({"v": 2, "of": "Kind//pool", "rev": rev, "id": id}))
    }

    #[test]
    fn the_newer_copy_of_the_record_counts() {
        let foreign = Some(json!({"v": 2, "of": "Kind//other", "rev": 9, "id": "theirs"}));
        for (why, annotation, mirror, expected) in [
            ("a restore loses the status", record("a", 1), None, Some("a")),
            ("a replace loses the annotation", None, record("m", 1), Some("m")),
            ("the annotation is written first", record("a", 2), record("m", 1), Some("a")),
            ("an old export brings an old annotation", record("a", 1), record("m", 2), Some("m")),
            ("a person has mended the annotation", record("a", 2), record("m", 2), Some("a")),
            ("a copy belongs to the original", foreign.clone(), foreign.clone(), None),
            ("a copied annotation does not hide our mirror", foreign, record("m", 1), Some("m")),
            ("a broken mirror is written again", record("a", 1), Some(json!("?")), Some("a")),
        ] {
            assert_eq!(read(annotation, mirror).unwrap().as_deref(), expected, "{why}");
        }
    }

    #[test]
    fn a_record_that_cannot_be_read_is_an_error_and_not_an_empty_record() {
        let altered = Some(json!({"v": 2, "of": "Kind//pool", "id": 7}));
        for (annotation, mirror) in [
            (altered.clone(), record("m", 1)),
            (Some(json!({"v": 3, "of": "Kind//pool"})), None),
            (None, altered),
        ] {
            assert!(read(annotation, mirror).unwrap_err().message.contains(RECORD));
        }
    }
}
