//! Events, in core `v1`: Crossplane grants a provider nothing in `events.k8s.io`.

use rivet_apis::Resource;
use serde_json::json;

use super::{Key, Kube, Object};
use crate::annotations::EXTERNAL_NAME;

const EVENTS: Resource = Resource { group: "", version: "v1", kind: "Event", plural: "events" };

#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub warning: bool,
    pub reason: &'static str,
    pub message: String,
}

impl Event {
    pub fn normal(reason: &'static str, message: impl Into<String>) -> Self {
        Self { warning: false, reason, message: message.into() }
    }

    pub fn warning(reason: &'static str, message: impl Into<String>) -> Self {
        Self { warning: true, ..Self::normal(reason, message) }
    }
}

impl Kube {
    /// Logs the event and records it. Nothing depends on an event, so a failure is only logged.
    pub async fn record(
        &self,
        resource: Resource,
        about: &Object,
        Event { warning, reason, message }: Event,
    ) {
        let (kind, name, meta) = (resource.kind, about.key(), &about.metadata);
        let line = message.replace(char::is_control, " ");
        match warning {
            true => tracing::warn!(kind, %name, reason, "{line}"),
            false => tracing::info!(kind, %name, reason, "{line}"),
        }
        let now = self.clock.stamp();
        let external_name = about.annotation(EXTERNAL_NAME).unwrap_or_default();
        let event = json!({
            "metadata": {"annotations": {"external-name": external_name}},
            "involvedObject": {
                "apiVersion": resource.api_version(),
                "kind": kind,
                "namespace": meta.namespace,
                "name": meta.name,
                "uid": meta.uid,
            },
            "type": if warning { "Warning" } else { "Normal" },
            "reason": reason,
            "message": message,
            "source": {"component": format!("managed/{}.{}", kind.to_lowercase(), resource.group)},
            "firstTimestamp": now,
            "lastTimestamp": now,
            "count": 1,
        });
        // Names sort by time, as those of Kubernetes' own events do, and have at most 253 characters.
        let stem = meta.name[..meta.name.floor_char_boundary(220)].trim_end_matches(['.', '-']);
        let unique = format!("{stem}.{:x}{}", self.clock.now().as_nanosecond(), &self.clock.token()[..4]);
        let key = Key::new(Some(meta.namespace.as_deref().unwrap_or("default")), &unique);
        if let Err(error) = self.create(EVENTS, &key, event).await {
            tracing::debug!(%error, "an event was lost");
        }
    }
}
