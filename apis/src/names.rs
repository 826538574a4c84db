//! Groups, versions and kinds.

use std::sync::LazyLock;

use crate::Shape;

/// Crossplane v1 has only cluster-scoped kinds; v2 adds namespaced twins in `.m.` groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Cluster,
    Namespaced,
}

impl Scope {
    pub const ALL: [Scope; 2] = [Scope::Cluster, Scope::Namespaced];

    fn pick(self, [cluster, namespaced]: [&'static str; 2]) -> &'static str {
        match self {
            Scope::Cluster => cluster,
            Scope::Namespaced => namespaced,
        }
    }
}

/// One collection on the API server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Resource {
    pub group: &'static str,
    pub version: &'static str,
    pub kind: &'static str,
    pub plural: &'static str,
}

impl Resource {
    pub fn api_version(&self) -> String {
        match self.group {
            "" => self.version.to_owned(),
            group => format!("{group}/{}", self.version),
        }
    }
}

/// What the kinds of one cloud share.
pub struct Provider {
    pub name: &'static str,
    /// The leader-election lease of the provider that this one replaces.
    pub lease: &'static str,
    pub(crate) groups: [&'static str; 2],
    pub(crate) version: &'static str,
    /// A ProviderConfig's `spec`.
    pub config_spec: LazyLock<Shape>,
}

impl Provider {
    fn resource(&self, scope: Scope, kind: &'static str, plural: &'static str) -> Resource {
        Resource { group: scope.pick(self.groups), version: self.version, kind, plural }
    }

    pub fn config(&self, scope: Scope) -> Resource {
        self.resource(scope, "ProviderConfig", "providerconfigs")
    }

    /// The config that namespaced resources of every namespace may use.
    pub fn cluster_config(&self) -> Resource {
        self.resource(Scope::Namespaced, "ClusterProviderConfig", "clusterproviderconfigs")
    }

    pub fn usage(&self, scope: Scope) -> Resource {
        self.resource(scope, "ProviderConfigUsage", "providerconfigusages")
    }

    pub fn store_config(&self) -> Resource {
        Resource { version: "v1alpha1", ..self.resource(Scope::Cluster, "StoreConfig", "storeconfigs") }
    }
}

/// A managed kind, in both scopes.
pub struct Definition {
    pub provider: &'static Provider,
    pub kind: &'static str,
    pub(crate) groups: [&'static str; 2],
    pub(crate) plural: &'static str,
    /// `forProvider` and `initProvider`.
    pub parameters: LazyLock<Shape>,
    /// What `atProvider` holds beyond the parameters.
    pub report: LazyLock<Shape>,
    pub(crate) columns: &'static [Column],
}

impl Definition {
    pub fn resource(&self, scope: Scope) -> Resource {
        Resource { group: scope.pick(self.groups), version: "v1alpha1", kind: self.kind, plural: self.plural }
    }
}

/// A column of `kubectl get`.
#[derive(Clone, Copy)]
pub struct Column {
    pub(crate) name: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) path: &'static str,
    pub(crate) wide_only: bool,
}

impl Column {
    pub(crate) const fn text(name: &'static str, path: &'static str) -> Self {
        Self { name, kind: "string", path, wide_only: false }
    }

    pub(crate) const fn count(name: &'static str, path: &'static str) -> Self {
        Self { kind: "integer", ..Self::text(name, path) }
    }

    pub(crate) const fn wide(self) -> Self {
        Self { wide_only: true, ..self }
    }
}
