//! The fields that a peer has copied from the cloud into a spec.
//!
//! The peers late-initialise every field that a manifest leaves out. No user asked for those, and they drop out of
//! the spec by accident, as when a manifest is applied over a restored backup. So Rivet keeps the cloud equal to
//! them, as the peer did, but does not own them: removing one clears nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rivet_apis::{Attribute, Shape};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Owned;
use super::escapes::unescape;
use super::owned::is_kept;
use crate::digest::digest;
use crate::kube::Object;

/// By `field` or `field.key`, the digest of the value at the takeover.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Copied(BTreeMap<String, String>);

impl Copied {
    /// The fields of a resource that is being taken over, as far as no manifest is known to declare them.
    pub fn of(shape: &Shape, object: &Object) -> Self {
        if !shape.is(Attribute::FromTerraform) {
            return Self::default();
        }
        let spec: Value = object.spec().unwrap_or_default();
        let can_be_cleared = |path: &&String| {
            shape.field(split(path).0).is_some_and(|field| field.is_readable() && !is_kept(field))
        };
        let paths = object.metadata.undeclared.iter().filter(can_be_cleared);
        Self(paths.filter_map(|path| Some((path.clone(), digest_at(&spec, path)?))).collect())
    }

    /// Forgets the fields that a user has edited or declared since, and takes the others out of `owned`.
    pub fn disown(&mut self, object: &Object, owned: &mut Owned) {
        if self.0.is_empty() {
            return;
        }
        let spec: Value = object.spec().unwrap_or_default();
        self.0.retain(|path, then| {
            // A field that has left the spec may come back with a backup.
            let Some(now) = digest_at(&spec, path) else { return true };
            let is_still_a_copy = now == *then && object.metadata.undeclared.contains(path);
            if is_still_a_copy {
                let (field, key) = split(path);
                owned.release(&Vec::from_iter([field].into_iter().chain(key).map(unescape)));
            }
            is_still_a_copy
        });
    }

    /// `wanted` without the copies that a user's own field excludes. The peers' CRDs admitted such pairs.
    pub fn give_way<'a>(&self, shape: &Shape, wanted: &'a Value) -> Cow<'a, Value> {
        let is_declared = |name: &str| wanted.get(name).is_some() && !self.0.contains_key(name);
        let mut wanted = Cow::Borrowed(wanted);
        for name in self.0.keys() {
            if shape.excluded_by(name).any(|(rival, field)| field.is_readable() && is_declared(rival))
                && let Some(members) = wanted.to_mut().as_object_mut()
            {
                members.remove(name);
            }
        }
        wanted
    }
}

/// A field's name has no dot, though a key may.
fn split(path: &str) -> (&str, Option<&str>) {
    path.split_once('.').map_or((path, None), |(field, key)| (field, Some(key)))
}

fn digest_at(spec: &Value, path: &str) -> Option<String> {
    let (field, key) = split(path);
    let value = spec["forProvider"].get(field)?;
    Some(digest(key.map_or(Some(value), |key| value.get(key))?.to_string()))
}
