//! What every managed resource has around its parameters.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shape::{Attribute::*, is};

/// What the user wants of the resource.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Spec {
    /// Whether deleting this resource deletes the cloud object. It counts only while managementPolicies
    /// is ["*"]; an explicit list deletes exactly when it holds Delete.
    #[schemars(transform = is![ClusterOnly, Defaults(r#""Delete""#)])]
    pub deletion_policy: DeletionPolicy,
    /// What Rivet may do to the cloud object. "*" allows everything, ["Observe"] only reports, and an
    /// empty list pauses the resource.
    #[schemars(transform = is![Defaults(r#"["*"]"#)])]
    pub management_policies: Option<Vec<Action>>,
    /// The config that holds the credentials for this resource.
    pub provider_config_ref: ConfigRef,
    /// Publishes the connection details through a StoreConfig. Only the Kubernetes store is supported.
    #[schemars(transform = is![ClusterOnly])]
    pub publish_connection_details_to: Option<Publication>,
    /// The Secret to write the connection details to. It is removed together with this resource.
    pub write_connection_secret_to_ref: Option<SecretName>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub enum DeletionPolicy {
    Orphan,
    #[default]
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
pub enum Action {
    Observe,
    Create,
    Update,
    Delete,
    LateInitialize,
    #[serde(rename = "*")]
    All,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ConfigRef {
    /// ProviderConfig for one in the resource's namespace, or ClusterProviderConfig.
    #[schemars(required, transform = is![NamespacedOnly])]
    pub kind: Option<String>,
    /// The config's name.
    pub name: String,
    /// Accepted for compatibility with Crossplane's references. The config is always required.
    #[schemars(transform = is![ClusterOnly])]
    pub policy: Option<ReferencePolicy>,
}

impl Default for ConfigRef {
    fn default() -> Self {
        Self { kind: None, name: "default".to_owned(), policy: None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Reference {
    /// The resource's name.
    pub name: String,
    /// The resource's namespace; this resource's own if unset.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = is![NamespacedOnly])]
    pub namespace: Option<String>,
    /// How the reference is resolved.
    #[serde(default, skip_serializing)]
    pub policy: Option<ReferencePolicy>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
#[schemars(transform = is![MayBeEmpty])]
pub struct Selector {
    /// Chooses only among resources with the same controller as this one, as those of one composite have.
    pub match_controller_ref: Option<bool>,
    /// The labels that a resource must have.
    pub match_labels: BTreeMap<String, String>,
    /// The namespace to choose in; this resource's own if unset.
    #[schemars(transform = is![NamespacedOnly])]
    pub namespace: Option<String>,
    /// How the choice is made.
    pub policy: Option<ReferencePolicy>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ReferencePolicy {
    /// Whether a reference that cannot be resolved is an error.
    #[schemars(transform = is![Defaults(r#""Required""#)])]
    pub resolution: Option<Resolution>,
    /// Whether the reference is resolved on every pass or only while its value is missing.
    pub resolve: Option<Resolve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Resolution {
    Required,
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Resolve {
    Always,
    IfNotPresent,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Publication {
    /// The StoreConfig that says where to publish.
    #[serde(default)]
    #[schemars(transform = is![Defaults(r#"{"name":"default"}"#)])]
    pub config_ref: ConfigRef,
    /// Labels, annotations and type for the published Secret.
    #[serde(default)]
    pub metadata: SecretMetadata,
    /// The published Secret's name. Its namespace is the StoreConfig's defaultScope.
    pub name: String,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SecretMetadata {
    /// Annotations to put on the Secret.
    pub annotations: BTreeMap<String, String>,
    /// Labels to put on the Secret.
    pub labels: BTreeMap<String, String>,
    /// The Secret's type; connection.crossplane.io/v1alpha1 if unset.
    pub r#type: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SecretName {
    /// The Secret's name.
    pub name: String,
    /// The Secret's namespace.
    #[schemars(required, transform = is![ClusterOnly])]
    pub namespace: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SecretKey {
    #[serde(flatten)]
    pub secret: SecretName,
    /// The key within the Secret.
    pub key: String,
}

/// What Rivet last saw and did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Status {
    /// Ready follows the cloud's state, Synced says whether the last pass worked, and UpToDate names
    /// the fields that differ from the cloud.
    #[schemars(transform = is![MergedBy("type")])]
    pub conditions: Vec<Condition>,
    /// The last value of the crossplane.io/reconcile-requested-at annotation that was acted on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_handled_reconcile_at: Option<String>,
    /// The generation of the spec that this status describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// A copy of the annotation rivet.crossplane.io/record, from which Rivet restores it after a replace.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    /// Where users name the objects: a digest of the one that this resource's credentials last reached, and of its
    /// location. Other tenants give way only to a resource that has reached the object.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reached: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    /// When the status, reason or message last changed.
    #[schemars(extend("format" = "date-time"))]
    pub last_transition_time: String,
    /// The details, for a person.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub message: String,
    /// The generation of the spec that this condition describes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed_generation: Option<i64>,
    /// The cause in one word, for a program.
    pub reason: String,
    /// True, False or Unknown.
    pub status: String,
    /// Which aspect of the resource this is about.
    pub r#type: String,
}
