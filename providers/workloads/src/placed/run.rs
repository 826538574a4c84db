//! One run of a Spark job, which must outlive its object: the operator removes that when its TTL ends.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use rivet_runtime::digest;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::scrub::scrub;
use crate::target::Object;

/// On the target's object: the token of the create that made it.
pub(super) const MARK: &str = "rivet.crossplane.io/run";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Run {
    /// The object's UID or, until that is known, its mark.
    pub id: String,
    /// The gist of the final status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<Edit>,
}

/// An edit that makes the operator run the job again. The operator reports no observed generation, so for
/// a while the status still describes the run before.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Edit {
    /// Digest of the new spec.
    pub spec: String,
    /// The object's generation and [`stamp`] before it.
    pub generation: i64,
    pub status: String,
}

/// A job that restarts for ever has no end to remember.
pub(super) fn runs_once(spec: &Value) -> bool {
    spec["restartPolicy"]["type"] != "Always"
}

pub(super) fn is_final(status: &Value) -> bool {
    matches!(status["applicationState"]["state"].as_str(), Some("COMPLETED" | "FAILED"))
}

/// Differs from one run to the next. Empty before the first submission.
pub(super) fn stamp(status: &Value) -> String {
    let parts =
        json!([status["submissionID"], status["applicationState"]["state"], status["terminationTime"]]);
    if parts[0].is_null() && parts[2].is_null() { String::new() } else { digest(parts.to_string()) }
}

impl Run {
    pub fn marked(token: &str) -> Self {
        Self { id: token.to_owned(), ..Self::default() }
    }

    /// The run as an object shows it, and whether that object's status is left over from the run before.
    pub fn seen(earlier: Option<&Run>, object: &Object) -> (Self, bool) {
        let ending = Ending::of(object);
        let edit = earlier.filter(|run| run.id == ending.uid).and_then(|run| run.edit.clone());
        let edit = edit.filter(|edit| edit.status == ending.stamp);
        let outdated = edit.as_ref().is_some_and(|edit| ending.predates(edit));
        (Self { id: ending.uid, result: if outdated { None } else { ending.result }, edit }, outdated)
    }

    /// The run once its object is gone, with whatever the watch saw last.
    pub fn gone(&self, ending: Option<Ending>) -> Self {
        match ending.filter(|ending| ending.is(&self.id)) {
            Some(ending) if self.edit.as_ref().is_some_and(|edit| ending.predates(edit)) => {
                Self { result: None, ..self.clone() }
            }
            Some(Ending { uid, result, .. }) => Self { id: uid, result, edit: self.edit.clone() },
            None => self.clone(),
        }
    }
}

/// The last that was seen of a job.
#[derive(Clone)]
pub(super) struct Ending {
    uid: String,
    mark: Option<String>,
    generation: i64,
    stamp: String,
    result: Option<Value>,
}

impl Ending {
    fn of(object: &Object) -> Self {
        let (metadata, status) = (&object.metadata, object.status());
        Self {
            uid: metadata.uid.clone(),
            mark: metadata.annotations.get(MARK).cloned(),
            generation: metadata.generation,
            stamp: stamp(&status),
            result: is_final(&status).then(|| gist(&status, &object.spec())),
        }
    }

    pub fn is(&self, id: &str) -> bool {
        self.uid == id || self.mark.as_deref() == Some(id)
    }

    fn predates(&self, edit: &Edit) -> bool {
        self.generation > edit.generation && !self.stamp.is_empty() && self.stamp == edit.status
    }
}

fn gist(status: &Value, spec: &Value) -> Value {
    const KEPT: [&str; 5] =
        ["executionAttempts", "sparkApplicationId", "submissionAttempts", "submissionID", "terminationTime"];
    let short = |value: &&Value| value.is_number() || value.as_str().is_some_and(|text| text.len() <= 128);
    let kept = KEPT.into_iter().filter_map(|name| Some((name, status.get(name).filter(short)?.clone())));
    let (mut gist, state): (Value, _) = (kept.collect(), &status["applicationState"]);
    gist["applicationState"] = json!({"state": state["state"]});
    if let Some(message) = state["errorMessage"].as_str() {
        gist["applicationState"]["errorMessage"] = scrub(message, spec).into();
    }
    gist
}

/// The jobs that the watch has lately seen end. A short TTL removes one before a pass can read it.
#[derive(Default)]
pub struct Endings(Mutex<BTreeMap<(String, String), (Instant, Ending)>>);

impl Endings {
    const KEPT_FOR: Duration = Duration::from_secs(600);
    const MOST: usize = 10_000;

    pub fn note(&self, object: &Object, deleted: bool) {
        let (key, ending) =
            ((object.metadata.namespace.clone(), object.metadata.name.clone()), Ending::of(object));
        let mut endings = self.0.lock();
        endings.remove(&key);
        if deleted || ending.result.is_some() {
            endings.retain(|_, (at, _)| at.elapsed() < Self::KEPT_FOR);
            if endings.len() < Self::MOST {
                endings.insert(key, (Instant::now(), ending));
            }
        }
    }

    pub(super) fn of(&self, namespace: &str, name: &str) -> Option<Ending> {
        self.0.lock().get(&(namespace.to_owned(), name.to_owned())).map(|(_, ending)| ending.clone())
    }
}
