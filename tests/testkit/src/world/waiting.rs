//! Waiting for objects, and explaining a wait that fails.

use std::fmt::{self, Write};

use serde_json::Value;

use super::World;
use crate::manifest::{self, text, title};
use crate::wait::{eventually, patience};

/// A condition to wait for, such as `Condition::is_false("Synced").message("ProviderConfig")`.
///
/// One that was set for an earlier generation of the object does not count.
#[derive(Clone, Debug)]
pub struct Condition {
    kind: String,
    status: &'static str,
    reason: Option<String>,
    fragments: Vec<String>,
}

impl Condition {
    pub fn is_true(kind: &str) -> Self {
        Self { kind: kind.to_owned(), status: "True", reason: None, fragments: Vec::new() }
    }

    pub fn is_false(kind: &str) -> Self {
        Self { status: "False", ..Self::is_true(kind) }
    }

    pub fn reason(self, reason: &str) -> Self {
        Self { reason: Some(reason.to_owned()), ..self }
    }

    /// Adds a fragment that the message must contain.
    pub fn message(mut self, fragment: &str) -> Self {
        self.fragments.push(fragment.to_owned());
        self
    }

    pub fn holds_for(&self, object: &Value) -> bool {
        manifest::condition(object, &self.kind).is_some_and(|found| {
            found["status"] == self.status
                && found
                    .get("observedGeneration")
                    .is_none_or(|seen| *seen == object["metadata"]["generation"])
                && self.reason.as_ref().is_none_or(|reason| found["reason"] == *reason)
                && self.fragments.iter().all(|fragment| text(&found["message"]).contains(fragment))
        })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.kind, self.status)?;
        if let Some(reason) = &self.reason {
            write!(f, "/{reason}")?;
        }
        self.fragments.iter().try_for_each(|fragment| write!(f, " {fragment:?}"))
    }
}

impl World {
    /// Waits for something outside Kubernetes, such as the state of a cloud.
    pub async fn until(&self, description: &str, mut predicate: impl FnMut() -> bool) {
        if eventually(async || predicate().then_some(())).await.is_none() {
            self.give_up(description, &self.managed_resources().await).await;
        }
    }

    /// Waits until the object exists and satisfies the predicate, and returns it.
    pub async fn until_object(
        &self,
        object: &Value,
        description: &str,
        mut predicate: impl FnMut(&Value) -> bool,
    ) -> Value {
        match eventually(async || self.try_get(object).await.filter(&mut predicate)).await {
            Some(found) => found,
            None => self.give_up(&format!("{}: {description}", title(object)), [object]).await,
        }
    }

    pub async fn until_condition(&self, object: &Value, condition: Condition) -> Value {
        self.until_object(object, &condition.to_string(), |found| condition.holds_for(found)).await
    }

    /// Waits until the object is both Ready and Synced, and returns it.
    pub async fn until_ready(&self, object: &Value) -> Value {
        self.until_object(object, "Ready and Synced", is_ready_and_synced).await
    }

    pub async fn until_gone(&self, object: &Value) {
        if eventually(async || self.try_get(object).await.is_none().then_some(())).await.is_none() {
            self.give_up(&format!("{} is gone", title(object)), [object]).await;
        }
    }

    /// Waits for an event with this reason, and returns the latest.
    pub async fn until_event(&self, object: &Value, reason: &str) -> Value {
        let latest = async || self.events(object).await.into_iter().rfind(|event| event["reason"] == reason);
        match eventually(latest).await {
            Some(event) => event,
            None => self.give_up(&format!("{} has a {reason} event", title(object)), [object]).await,
        }
    }

    /// The object as it is now, and its events.
    pub async fn describe(&self, object: &Value) -> String {
        let mut description = match self.try_get(object).await {
            Some(found) => {
                let found = manifest::merged(found, serde_json::json!({"metadata": {"managedFields": null}}));
                serde_saphyr::to_string(&found).unwrap_or_else(|_| found.to_string())
            }
            None => format!("{} does not exist\n", title(object)),
        };
        for event in self.events(object).await {
            let [kind, reason, message] = ["type", "reason", "message"].map(|field| text(&event[field]));
            let _ = writeln!(description, "event: {kind} {reason}: {message}");
        }
        description
    }

    /// Rivet's log follows when the panic drops the world.
    async fn give_up(&self, description: &str, objects: impl IntoIterator<Item = &Value>) -> ! {
        let mut report = format!("waited {:?} in vain until {description}\n", patience());
        for object in objects {
            report += &format!("---\n{}", self.describe(object).await);
        }
        panic!("{report}")
    }
}

pub(super) fn is_ready_and_synced(object: &Value) -> bool {
    ["Ready", "Synced"].iter().all(|kind| Condition::is_true(kind).holds_for(object))
}
