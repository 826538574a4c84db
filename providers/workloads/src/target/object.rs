//! An object on the target, cut down to what Rivet reads.

use std::collections::BTreeMap;

use rivet_runtime::{Class, Error, Result};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// Most objects of a poll have not changed, so spec and status stay text until they are asked for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub metadata: Metadata,
    spec: Option<Box<RawValue>>,
    status: Option<Box<RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub name: String,
    pub namespace: String,
    pub uid: String,
    pub resource_version: String,
    pub generation: i64,
    pub deletion_timestamp: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub annotations: BTreeMap<String, String>,
    pub finalizers: Vec<String>,
    owner_references: Vec<Owner>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Owner {
    controller: bool,
}

impl Object {
    /// Any JSON object decodes, so that of a proxy or a cut reply must be told from a stored one.
    pub fn whole(self) -> Result<Self> {
        let Metadata { name, uid, resource_version, .. } = &self.metadata;
        match [name, uid, resource_version].iter().any(|member| member.is_empty()) {
            true => Err(Error::new(Class::Unknown, "the target's reply is not a Kubernetes object")),
            false => Ok(self),
        }
    }

    pub fn spec(&self) -> Value {
        parse(self.spec.as_deref())
    }

    pub fn status(&self) -> Value {
        parse(self.status.as_deref())
    }

    pub fn has_controller(&self) -> bool {
        self.metadata.owner_references.iter().any(|owner| owner.controller)
    }

    pub fn is_deleting(&self) -> bool {
        self.metadata.deletion_timestamp.is_some()
    }
}

/// Always an object.
fn parse(raw: Option<&RawValue>) -> Value {
    Value::Object(raw.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default())
}

/// Whether a namespace may have this name.
pub fn is_label(name: &str) -> bool {
    name.len() <= 63 && !name.contains('.') && is_subdomain(name)
}

/// Whether an object may have this name.
pub fn is_subdomain(name: &str) -> bool {
    let is_part = |part: &str| {
        !part.is_empty()
            && part.trim_matches('-') == part
            && part.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    name.len() <= 253 && name.split('.').all(is_part)
}

#[cfg(test)]
mod tests {
    use super::Object;

    #[test]
    fn a_reply_is_an_object_only_with_its_name_uid_and_version() {
        for (reply, is_whole) in [
            ("{}", false),
            (r#"{"kind": "Status", "metadata": {}}"#, false),
            (r#"{"metadata": {"name": "job", "resourceVersion": "1"}}"#, false),
            (r#"{"metadata": {"name": "job", "resourceVersion": "1", "uid": "u"}}"#, true),
        ] {
            assert_eq!(serde_json::from_str::<Object>(reply).unwrap().whole().is_ok(), is_whole, "{reply}");
        }
    }
}
