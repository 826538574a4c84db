//! The little of a resource that is needed without a pass.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use rivet_apis::Provider;
use rivet_apis::managed::{Condition, Spec};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{ConfigKey, InputId};
use crate::annotations::FINALIZER;
use crate::digest::fingerprint;
use crate::kube::Object;

/// Of the status.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Summary {
    conditions: Vec<Condition>,
    pub at_provider: Identified,
    pub record: Option<String>,
    pub reached: Option<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Identified {
    pub id: Option<String>,
}

impl Summary {
    pub fn has(&self, kind: &str, status: &str) -> bool {
        self.conditions.iter().any(|one| one.r#type == kind && one.status == status)
    }
}

/// A resource that needs its config, and that config's Secrets, to delete its cloud object.
pub(crate) struct User {
    pub config: InputId,
    pub namespace: Option<Arc<str>>,
    pub deleted_at: Option<Timestamp>,
    pub is_synced: bool,
}

impl User {
    pub fn of(provider: &Provider, object: &Object) -> Option<Self> {
        if !object.has_finalizer(FINALIZER) {
            return None;
        }
        let (namespace, spec) = (object.key().namespace, object.spec::<Spec>().ok()?);
        Some(Self {
            config: ConfigKey::resolve(provider, namespace.as_deref(), &spec.provider_config_ref).ok()?.id(),
            namespace,
            deleted_at: object.metadata.deletion_timestamp,
            is_synced: object.status::<Summary>().has("Synced", "True"),
        })
    }
}

/// Covers all that calls for a pass when it changes.
pub(crate) fn essence(object: &Object) -> u64 {
    let meta = &object.metadata;
    fingerprint((
        &meta.uid,
        meta.generation,
        meta.deletion_timestamp,
        &meta.labels,
        &meta.annotations,
        &meta.finalizers,
        &meta.undeclared,
    ))
}

/// A top-level text field of `forProvider` or else `initProvider`, read without decoding the others.
pub(crate) fn parameter(object: &Object, field: &str) -> Option<String> {
    fn member<'a>(object: &'a RawValue, name: &str) -> Option<&'a RawValue> {
        serde_json::from_str::<BTreeMap<&str, &RawValue>>(object.get()).ok()?.remove(name)
    }
    let spec = object.spec.as_deref()?;
    let text_in = |block| serde_json::from_str(member(member(spec, block)?, field)?.get()).ok();
    text_in("forProvider").or_else(|| text_in("initProvider"))
}
