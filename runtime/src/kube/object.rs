//! Kubernetes objects, cut down to what Rivet reads. Any object decodes, whatever its spec holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use k8s_openapi::ByteString;
use rivet_apis::managed::SecretName;
use rivet_apis::{Resource, Scope};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::authors::{self, FieldManager};
use crate::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub namespace: Option<Arc<str>>,
    pub name: Arc<str>,
}

impl Key {
    pub fn new(namespace: Option<&str>, name: &str) -> Self {
        Self { namespace: namespace.map(Arc::from), name: name.into() }
    }

    /// An object in a namespace reaches only the Secrets of that namespace.
    pub fn of_secret(secret: &SecretName, confined_to: Option<&str>) -> Self {
        Self::new(Some(confined_to.or(secret.namespace.as_deref()).unwrap_or_default()), &secret.name)
    }

    pub fn scope(&self) -> Scope {
        if self.namespace.is_some() { Scope::Namespaced } else { Scope::Cluster }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{}/{}", namespace.escape_debug(), self.name.escape_debug()),
            None => write!(f, "{}", self.name.escape_debug()),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    #[serde(deserialize_with = "condensed")]
    pub metadata: Metadata,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spec: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Box<RawValue>>,
    /// Of a Secret.
    #[serde(skip_serializing)]
    pub r#type: String,
    /// Of a Secret.
    #[serde(skip_serializing)]
    pub data: BTreeMap<String, ByteString>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Metadata {
    pub name: String,
    pub namespace: Option<String>,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub creation_timestamp: Option<Timestamp>,
    pub deletion_timestamp: Option<Timestamp>,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub finalizers: Vec<String>,
    pub owner_references: Vec<Owner>,
    /// Empty once the object is decoded.
    #[serde(skip_serializing)]
    pub managed_fields: Vec<FieldManager>,
    /// The parameters, as `field` or `field.key`, that a peer or a backup has set and no user's manifest names.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub undeclared: BTreeSet<String>,
}

/// `managedFields` and kubectl's copy of the manifest each double an object's size, and on a Secret the copy holds
/// the data. So only what they show is kept.
fn condensed<'de, D: Deserializer<'de>>(source: D) -> Result<Metadata, D::Error> {
    let mut metadata = Metadata::deserialize(source)?;
    let last_applied = metadata.annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
    let managers = std::mem::take(&mut metadata.managed_fields);
    metadata.undeclared.extend(authors::undeclared(&managers, last_applied.as_deref()));
    Ok(metadata)
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Owner {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    pub uid: String,
    pub controller: bool,
    pub block_owner_deletion: bool,
}

impl Object {
    pub fn key(&self) -> Key {
        Key::new(self.metadata.namespace.as_deref(), &self.metadata.name)
    }

    /// An annotation that is not blank.
    pub fn annotation(&self, name: &str) -> Option<&str> {
        self.metadata.annotations.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn is_deleting(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
    }

    pub fn has_finalizer(&self, finalizer: &str) -> bool {
        self.metadata.finalizers.iter().any(|one| one == finalizer)
    }

    /// The finalizers with this one added or removed, if that changes them.
    pub fn finalizers_with<'a>(&'a self, finalizer: &'a str, wanted: bool) -> Option<Vec<&'a str>> {
        let others = self.metadata.finalizers.iter().map(String::as_str).filter(|one| *one != finalizer);
        (self.has_finalizer(finalizer) != wanted).then(|| others.chain(wanted.then_some(finalizer)).collect())
    }

    pub fn controller(&self) -> Option<&Owner> {
        self.metadata.owner_references.iter().find(|owner| owner.controller)
    }

    pub fn as_controller(&self, resource: Resource) -> Owner {
        Owner {
            api_version: resource.api_version(),
            kind: resource.kind.to_owned(),
            name: self.metadata.name.clone(),
            uid: self.metadata.uid.clone(),
            controller: true,
            block_owner_deletion: true,
        }
    }

    pub fn spec<T: DeserializeOwned>(&self) -> Result<T> {
        let text = self.spec.as_ref().map_or("{}", |raw| raw.get());
        serde_json::from_str(text)
            .map_err(|error| Error::refused(format!("the spec does not decode: {error}")))
    }

    /// A status that does not decode is as good as none: Rivet writes it afresh.
    pub fn status<T: DeserializeOwned + Default>(&self) -> T {
        self.status.as_ref().and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }

    /// Versions of one object rise with each write.
    pub fn version(&self) -> u64 {
        self.metadata.resource_version.parse().unwrap_or_default()
    }
}
