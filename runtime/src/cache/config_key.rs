//! Names one config, of any of a provider's three kinds of config.

use std::fmt;

use rivet_apis::managed::ConfigRef;
use rivet_apis::{Provider, Resource, Scope};

use super::InputId;
use crate::error::{Error, Result};
use crate::kube::Key;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ConfigKey {
    pub resource: Resource,
    pub key: Key,
}

impl ConfigKey {
    /// The config that a resource in `namespace` means.
    pub fn resolve(provider: &Provider, namespace: Option<&str>, reference: &ConfigRef) -> Result<Self> {
        let (resource, namespace) = match (namespace, reference.kind.as_deref()) {
            (None, _) => (provider.config(Scope::Cluster), None),
            (Some(_), None | Some("ClusterProviderConfig")) => (provider.cluster_config(), None),
            (Some(_), Some("ProviderConfig")) => (provider.config(Scope::Namespaced), namespace),
            (Some(_), Some(other)) => {
                return Err(Error::refused(format!(
                    "spec.providerConfigRef.kind is {other:?}, but must be ProviderConfig or ClusterProviderConfig"
                )));
            }
        };
        Ok(Self { resource, key: Key::new(namespace, &reference.name) })
    }

    /// The collections that hold the configs of resources in these scopes.
    pub fn resources(provider: &Provider, scopes: &[Scope]) -> Vec<Resource> {
        let cluster_wide = scopes.contains(&Scope::Namespaced).then(|| provider.cluster_config());
        scopes.iter().map(|scope| provider.config(*scope)).chain(cluster_wide).collect()
    }

    pub fn id(&self) -> InputId {
        InputId::of(self.resource, &self.key)
    }
}

impl fmt::Display for ConfigKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.resource.kind, self.key)
    }
}
