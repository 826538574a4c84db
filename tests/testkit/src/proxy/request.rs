//! What the proxy remembers of a request.

use std::fmt;

use bytes::Bytes;
use http::Method;
use serde_json::Value;

use super::ApiFault;

/// A request from Rivet to the API server.
#[derive(Clone, Debug)]
pub struct ApiRequest {
    /// Which Rivet sent it: see [`crate::Rivet::number`].
    pub rivet: usize,
    pub method: Method,
    pub path: String,
    pub query: String,
    pub body: Bytes,
    /// What the server answered, even if the reply was then lost, or the status of an injected refusal.
    pub status: Option<u16>,
    pub fault: Option<ApiFault>,
}

impl ApiRequest {
    /// Whether it asks to change something. Access reviews and dry runs are posted, but are only questions.
    pub fn is_write(&self) -> bool {
        !self.method.is_safe() && !self.path.starts_with("/apis/authorization.k8s.io/") && !self.is_dry_run()
    }

    pub fn is_dry_run(&self) -> bool {
        self.query.split('&').any(|parameter| parameter == "dryRun=All")
    }

    pub fn is_watch(&self) -> bool {
        self.query.split('&').any(|parameter| matches!(parameter, "watch=true" | "watch=1"))
    }

    pub fn is_lease(&self) -> bool {
        self.path.starts_with("/apis/coordination.k8s.io/")
    }

    /// The body, or `null` if it is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_default()
    }
}

impl fmt::Display for ApiRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_watch() { "WATCH" } else { self.method.as_str() }, self.path)?;
        if let Some(status) = self.status {
            write!(f, " -> {status}")?;
        }
        if let Some(fault) = self.fault {
            write!(f, " (injected: {fault:?})")?;
        }
        write!(f, " {:.400}", String::from_utf8_lossy(&self.body))
    }
}
