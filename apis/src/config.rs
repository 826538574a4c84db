//! ProviderConfig, ProviderConfigUsage and StoreConfig, as far as all providers share them.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::managed::{Condition, ConfigRef, SecretKey};
use crate::shape::{Attribute::*, is};

/// How to sign in to the cloud.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ConfigSpec {
    /// Where the credentials, one JSON object, are kept.
    pub credentials: Credentials,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Credentials {
    /// For the source Environment: the variable of Rivet's pod to read.
    pub env: Option<EnvName>,
    /// For the source Filesystem: the file in Rivet's pod to read.
    pub fs: Option<FilePath>,
    /// For the source Secret: the key to read.
    pub secret_ref: Option<SecretKey>,
    /// Which of the other fields applies. A ProviderConfig in a namespace may use only Secret.
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Source {
    None,
    Secret,
    InjectedIdentity,
    Environment,
    Filesystem,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct EnvName {
    /// The variable's name.
    pub name: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct FilePath {
    /// The file's path.
    pub path: String,
}

/// Who uses this config.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ConfigStatus {
    /// Terminating appears while a deleted config still has users.
    #[schemars(transform = is![MergedBy("type")])]
    pub conditions: Vec<Condition>,
    /// How many managed resources use this config.
    pub users: i64,
}

/// Records that a managed resource uses a config, which keeps that config from being deleted.
#[derive(JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    /// The config in use.
    pub provider_config_ref: ConfigRef,
    /// The managed resource that uses it.
    pub resource_ref: UserRef,
}

#[derive(JsonSchema)]
pub struct UserRef {
    #[serde(flatten)]
    pub object: ObjectRef,
    /// The object's UID.
    pub uid: Option<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ObjectRef {
    /// The object's group and version.
    pub api_version: String,
    /// The object's kind.
    pub kind: String,
    /// The object's name.
    pub name: String,
}

/// Where publishConnectionDetailsTo writes.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StoreSpec {
    /// The namespace that published Secrets go to.
    pub default_scope: String,
    /// Another cluster to publish to. Rivet publishes only to its own, so leave this unset.
    pub kubernetes: Option<RemoteCluster>,
    /// A store plugin. Rivet does not support plugins.
    pub plugin: Option<Plugin>,
    /// The kind of store. Rivet supports only Kubernetes.
    #[serde(default)]
    #[schemars(transform = is![Defaults(r#""Kubernetes""#)])]
    pub r#type: StoreType,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub enum StoreType {
    #[default]
    Kubernetes,
    Vault,
    Plugin,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct RemoteCluster {
    /// Where the other cluster's kubeconfig is kept. The source None means this cluster.
    pub auth: Credentials,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Plugin {
    /// The plugin's own configuration object.
    pub config_ref: Option<ObjectRef>,
    /// The plugin's address.
    pub endpoint: Option<String>,
}

/// The store's state.
#[derive(JsonSchema)]
pub struct StoreStatus {
    /// Rivet sets none; a store's faults show on the resources that publish to it.
    #[schemars(transform = is![MergedBy("type")])]
    pub conditions: Option<Vec<Condition>>,
}
