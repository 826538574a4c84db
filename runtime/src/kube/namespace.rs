//! Whether a namespace is being deleted.

use http::Method;
use serde::de::IgnoredAny;
use serde_json::json;

use super::{Kube, SECRETS, path};
use crate::error::{Class, Result};

impl Kube {
    /// Crossplane lets no provider read namespaces. But one that is being deleted refuses every new object, and says
    /// why, even in a dry run.
    pub async fn is_terminating(&self, namespace: &str) -> Result<bool> {
        let probe = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "rivet-dry-run"}});
        let path = format!("{}?dryRun=All", path(SECRETS, Some(namespace), &[])?);
        match self.request::<IgnoredAny>(Method::POST, &path, Some(("application/json", probe))).await {
            Err(error) if error.class == Class::Unknown || error.code == "TooManyRequests" => Err(error),
            Err(error) => Ok(error.quote.contains("because it is being terminated")),
            Ok(_) => Ok(false),
        }
    }
}
