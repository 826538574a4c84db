//! The kinds that are served: the CRDs of the two clouds, and a few built-in ones.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::checkout;
use crate::manifest::text;

pub(super) struct Kind {
    pub api_version: String,
    pub name: String,
    pub plural: String,
    pub namespaced: bool,
    /// Built-in kinds have none.
    pub schema: Option<Value>,
}

/// The API version, the name, and whether its objects have a namespace.
const BUILT_IN: [(&str, &str, bool); 5] = [
    ("v1", "Namespace", false),
    ("v1", "Secret", true),
    ("v1", "ConfigMap", true),
    ("v1", "Event", true),
    ("coordination.k8s.io/v1", "Lease", true),
];

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let built_in = BUILT_IN.map(|(api_version, name, namespaced)| Kind {
        api_version: api_version.to_owned(),
        name: name.to_owned(),
        plural: plural(name),
        namespaced,
        schema: None,
    });
    let read = |folder| checkout::manifests(folder).expect("the CRDs are generated");
    let crds = ["package/spot/crds", "package/tencentcloud/crds"].into_iter().flat_map(read);
    built_in.into_iter().chain(crds.map(defined_by)).collect()
});

fn defined_by(mut crd: Value) -> Kind {
    let schema = crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"].take();
    let spec = &crd["spec"];
    Kind {
        api_version: format!("{}/{}", text(&spec["group"]), text(&spec["versions"][0]["name"])),
        name: text(&spec["names"]["kind"]).to_owned(),
        plural: text(&spec["names"]["plural"]).to_owned(),
        namespaced: spec["scope"] == "Namespaced",
        schema: Some(schema),
    }
}

pub(super) fn plural(kind: &str) -> String {
    format!("{}s", kind.to_lowercase())
}

pub(super) fn of(object: &Value) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| object["kind"] == kind.name && object["apiVersion"] == kind.api_version)
}

/// What discovery says of a group, if it is served.
pub(super) fn discover(api_version: &str) -> Option<Value> {
    let describe = |kind: &Kind| {
        let Kind { name, plural, namespaced, .. } = kind;
        json!({"name": plural, "singularName": "", "kind": name, "namespaced": namespaced, "verbs": []})
    };
    let resources: Vec<_> =
        KINDS.iter().filter(|kind| kind.api_version == api_version).map(describe).collect();
    (!resources.is_empty()).then(|| json!({"groupVersion": api_version, "resources": resources}))
}
