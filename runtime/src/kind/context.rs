//! What a kind is told about the resource that it works for.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::Value;

use super::{Details, Kind};
use crate::annotations::OUR_PREFIX;
use crate::fields::Desired;
use crate::kube::Metadata;
use crate::secrets::Secrets;

/// One resource, as its kind sees it.
pub struct Cx<'a, K: Kind> {
    /// The object's id, or its name under [`crate::Identity::ByName`]. Empty while there is no object to read.
    pub id: &'a str,
    /// `forProvider`, with its gaps filled from `initProvider`.
    pub params: K::Params,
    /// `forProvider` alone.
    pub managed: K::Params,
    /// The same in normal form, for mapping to a cloud's own JSON.
    pub desired: &'a Desired,
    /// The Secrets that the parameters name.
    pub secrets: &'a Secrets,
    /// The resources that the parameters refer to.
    pub referenced: &'a Referenced,
    /// `status.atProvider` as it was last written. Users cannot write it, so its ids are the cloud's own.
    pub reported: &'a Value,
    /// What the connection Secret holds now. Empty unless [`crate::Info::reads_published`] is set.
    pub published: &'a Details,
    /// The kind's part of the record.
    pub memory: K::Memory,
    /// The call whose outcome is not known, other than a create.
    pub doubt: Option<Doubt<K::Intent>>,
    /// Unused so far, unless the step repeats a call in doubt: then it is that call's own.
    pub token: &'a str,
    /// The time.
    pub now: Timestamp,
    pub(super) metadata: &'a Metadata,
}

impl<'a, K: Kind> Cx<'a, K> {
    /// The resource's own namespace, unless it is cluster-scoped.
    pub fn namespace(&self) -> Option<&'a str> {
        self.metadata.namespace.as_deref()
    }

    /// The resource's UID. It is empty in a dry run of a manifest that has not been applied.
    pub fn uid(&self) -> &'a str {
        &self.metadata.uid
    }

    /// Whether the resource is being deleted.
    pub fn is_deleting(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
    }

    /// The annotation `rivet.crossplane.io/<name>`.
    pub fn annotation(&self, name: &str) -> Option<&'a str> {
        self.metadata.annotations.get(&format!("{OUR_PREFIX}{name}")).map(String::as_str)
    }
}

/// A call that may or may not have reached the cloud.
#[derive(Clone)]
pub struct Doubt<I> {
    /// What it was to bring about.
    pub intent: I,
    /// When it was first sent.
    pub at: Timestamp,
    /// The token that it carried.
    pub token: String,
}

/// By the path of the reference field, such as `nodeGroupRef`: the resources that it leads to.
pub type Referenced = BTreeMap<String, Vec<Target>>;

/// A resource that another refers to.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// The resource's name.
    pub name: String,
    /// Its cloud object's id.
    pub id: String,
    /// In normal form: what its spec says, and for the rest what the cloud says.
    pub parameters: Value,
}

/// A [`Cx`] before the kind's types are put on it.
#[derive(Default)]
pub(crate) struct Context {
    pub id: String,
    pub metadata: Metadata,
    pub desired: Desired,
    pub secrets: Secrets,
    pub referenced: Referenced,
    pub reported: Value,
    pub published: Details,
    pub doubt: Option<Doubt<Value>>,
    pub token: String,
    pub now: Timestamp,
}
