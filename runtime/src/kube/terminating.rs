//! Whether a namespace or a CRD is being deleted.
//!
//! Rivet may have the right to read neither. But each then refuses every new object, and says why, even in a dry run.

use http::Method;
use rivet_apis::{Resource, Scope};
use serde::de::IgnoredAny;
use serde_json::json;

use super::{Kube, SECRETS, path};
use crate::error::{Class, Result};

impl Kube {
    pub async fn is_namespace_terminating(&self, namespace: &str) -> Result<bool> {
        self.refuses_new(SECRETS, Some(namespace), "because it is being terminated").await
    }

    pub async fn is_kind_terminating(&self, resource: Resource, scope: Scope) -> Result<bool> {
        // Any other namespace may itself be being deleted, and would say that instead.
        let namespace = (scope == Scope::Namespaced).then_some("default");
        self.refuses_new(resource, namespace, "custom resource definition is terminating").await
    }

    async fn refuses_new(&self, resource: Resource, namespace: Option<&str>, why: &str) -> Result<bool> {
        let probe = json!({"apiVersion": resource.api_version(), "kind": resource.kind, "metadata": {"name": "rivet-dry-run"}});
        let path = format!("{}?dryRun=All", path(resource, namespace, &[])?);
        match self.request::<IgnoredAny>(Method::POST, &path, Some(("application/json", probe))).await {
            Err(error) if error.class == Class::Refused || error.code == "Forbidden" => {
                Ok(error.quote.contains(why))
            }
            Err(error) if error.code == "AlreadyExists" => Ok(false),
            reply => reply.map(|_| false),
        }
    }
}
