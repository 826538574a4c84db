//! Tells the parameters that a user has declared from those that a controller or a backup has put in the spec.
//!
//! The evidence is `managedFields` and kubectl's copy of the last manifest. Both are large, so they are read as an
//! object is decoded, and only the answer is kept.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::FIELD_MANAGER;
use crate::annotations::{CREATE_PENDING, CREATE_SUCCEEDED, FINALIZER, RECORD};

/// The peers write under the name of their binary.
const PEERS_MANAGER: &str = "provider";
/// Only controllers set these, so a manifest that has one was exported from a cluster.
const CONTROLLERS_ANNOTATIONS: [&str; 4] =
    ["upjet.crossplane.io/provider-meta", CREATE_PENDING, CREATE_SUCCEEDED, RECORD];

/// One entry of `managedFields`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct FieldManager {
    manager: String,
    operation: String,
    fields_v1: Written,
}

/// What one writer has set: a manifest, or a set of fields, in which each name starts with `f:`.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Written {
    #[serde(alias = "f:metadata")]
    metadata: WrittenMetadata,
    #[serde(alias = "f:spec")]
    spec: WrittenSpec,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct WrittenMetadata {
    #[serde(alias = "f:annotations")]
    annotations: Value,
    #[serde(alias = "f:finalizers")]
    finalizers: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct WrittenSpec {
    #[serde(rename = "forProvider", alias = "f:forProvider")]
    parameters: Option<Box<RawValue>>,
}

struct Author<'a> {
    written: &'a Written,
    /// What each name in `written` starts with.
    prefix: &'static str,
    /// It applies whole manifests.
    applies: bool,
    is_peer: bool,
}

impl Author<'_> {
    fn is_controller_or_backup(&self) -> bool {
        let WrittenMetadata { annotations, finalizers } = &self.written.metadata;
        let has = |name: &&str| annotations.get(format!("{}{name}", self.prefix)).is_some();
        self.is_peer || CONTROLLERS_ANNOTATIONS.iter().any(has) || finalizers.to_string().contains(FINALIZER)
    }

    /// Each parameter as `field`, or as `field.key` for each key of a map.
    fn paths(&self) -> Vec<String> {
        let text = self.written.spec.parameters.as_ref().map_or("{}", |raw| raw.get());
        let parameters: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
        let mut paths = Vec::new();
        for (name, value) in &parameters {
            let Some(field) = name.strip_prefix(self.prefix) else { continue };
            let keys = value.as_object().into_iter().flat_map(Map::keys);
            let keys: Vec<_> = keys.filter_map(|key| key.strip_prefix(self.prefix)).collect();
            if keys.is_empty() {
                paths.push(field.to_owned());
            }
            paths.extend(keys.iter().map(|key| format!("{field}.{key}")));
        }
        paths
    }
}

/// The parameters that a peer or a backup has set, and that no user's manifest names.
pub(super) fn undeclared(managers: &[FieldManager], last_applied: Option<&str>) -> BTreeSet<String> {
    let manifest: Option<Written> = last_applied.and_then(|text| serde_json::from_str(text).ok());
    let client_side =
        manifest.iter().map(|written| Author { written, prefix: "", applies: true, is_peer: false });
    let server_side = managers.iter().filter(|one| one.manager != FIELD_MANAGER).map(|one| Author {
        written: &one.fields_v1,
        prefix: "f:",
        applies: one.operation == "Apply",
        is_peer: one.manager == PEERS_MANAGER,
    });
    let (copiers, users): (Vec<_>, Vec<_>) =
        client_side.chain(server_side).partition(Author::is_controller_or_backup);

    let mut paths: BTreeSet<String> = copiers.iter().flat_map(Author::paths).collect();
    if !paths.is_empty() {
        for declared in users.iter().filter(|user| user.applies).flat_map(Author::paths) {
            paths.remove(&declared);
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::kube::Object;

    #[test]
    fn an_object_keeps_the_answer_and_none_of_the_evidence() {
        let manifest = json!({"spec": {"forProvider": {"name": "web", "tags": {"ours": "from-git"}}}});
        let copied = json!({"f:imageId": {}, "f:name": {}, "f:tags": {".": {}, "f:ours": {}, "f:a.b": {}}});
        let entry = |manager, parameters| json!({"manager": manager, "operation": "Update", "fieldsV1": {"f:spec": {"f:forProvider": parameters}}});
        let stored = json!({"metadata": {
            "annotations": {"kubectl.kubernetes.io/last-applied-configuration": manifest.to_string()},
            "managedFields": [entry("provider", copied), entry("kubectl-edit", json!({"f:labels": {}}))],
        }});

        let object: Object = serde_json::from_str(&stored.to_string()).unwrap();
        let cached = serde_json::to_string(&object).unwrap();
        let unpacked: Object = serde_json::from_str(&cached).unwrap();

        assert_eq!(Vec::from_iter(unpacked.metadata.undeclared), ["imageId", "tags.a.b"]);
        assert!(!cached.contains("f:") && !cached.contains("from-git"), "{cached}");
    }
}
