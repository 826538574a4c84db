//! How the API server says no.

use serde_json::{Value, json};

/// An HTTP status, with Kubernetes' reason and message.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub code: u16,
    pub reason: &'static str,
    pub message: String,
}

impl Refusal {
    /// One whose message only repeats the reason.
    pub fn new(code: u16, reason: &'static str) -> Self {
        Self { code, reason, message: reason.to_owned() }
    }

    pub(super) fn not_found(plural: &str, name: &str) -> Self {
        Self { message: format!("{plural} {name:?} not found"), ..Self::new(404, "NotFound") }
    }

    pub(super) fn conflict() -> Self {
        Self { message: "the object has been modified".to_owned(), ..Self::new(409, "Conflict") }
    }

    pub(super) fn invalid(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::new(422, "Invalid") }
    }

    /// The body of the reply.
    pub fn status(&self) -> Value {
        let Self { code, reason, message } = self;
        json!({"kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": message})
    }
}
