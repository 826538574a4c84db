//! What the record holds for a placed object.

use jiff::{SignedDuration, Timestamp};
use rivet_runtime::{Cx, Desired, Doubt, Result, Upgraded};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Placed;
use super::run::{Ending, Run, runs_once};
use super::workload::Workload;

/// Where [`Basis`] travels in a resolved spec. No parameter has this name, so nothing compares or shows it.
pub(super) const BASIS: &str = "basis";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// What the object's spec was last made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) written: Option<Source>,
    /// Digest of the last re-run token that was acted on. Empty if there has been none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rerun: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) run: Option<Run>,
}

/// Digests that tell an edit of the resource from an edit of its node groups.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Source {
    /// The user's spec, and which groups it names.
    pub spec: String,
    /// Those groups' labels and taints.
    pub groups: String,
}

/// What a resolved spec was made from.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Basis {
    pub source: Source,
    pub rerun: String,
}

impl Basis {
    pub fn of(parameters: &Value) -> Self {
        Self::deserialize(&parameters[BASIS]).unwrap_or_default()
    }
}

impl Memory {
    /// Whether the user has changed the spec since it was last written.
    pub(super) fn is_edited(&self, basis: &Basis) -> bool {
        self.written.as_ref().is_some_and(|written| written.spec != basis.source.spec)
    }
}

/// A create on the target, be it the first or one that runs a job again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Submission {
    attempt: Trace,
    /// What to remember if it has happened.
    pub(super) memory: Memory,
}

#[derive(Clone, Serialize, Deserialize)]
struct Trace {
    /// From when the job could have run and been removed without a trace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    traceable_until: Option<Timestamp>,
}

impl Submission {
    pub(super) fn new<W: Workload>(cx: &Cx<'_, Placed<W>>) -> Self {
        let parameters = &cx.desired.initial;
        let Basis { source, rerun } = Basis::of(parameters);
        let run = (W::RUNS_ONCE && runs_once(&parameters["spec"])).then(|| Run::marked(cx.token));
        let ttl = run.as_ref().and(parameters["spec"]["timeToLiveSeconds"].as_i64());
        let traceable_until =
            ttl.and_then(|ttl| cx.now.checked_add(SignedDuration::from_secs(ttl.max(0))).ok());
        Self {
            attempt: Trace { traceable_until },
            memory: Memory { written: Some(source), rerun: W::RUNS_ONCE.then_some(rerun), run },
        }
    }

    /// Whether the job may have run although its object is not there. Better no run than a second one.
    pub(super) fn may_have_run(&self, last_seen: Option<&Ending>, now: Timestamp) -> bool {
        last_seen.zip(self.memory.run.as_ref()).is_some_and(|(ending, run)| ending.is(&run.id))
            || self.attempt.traceable_until.is_some_and(|until| now >= until)
    }
}

/// Format 1 kept a submission in doubt with the run, and had already forgotten what asked for it.
pub(super) fn upgrade(stored: &mut Value, now: Timestamp) -> Result<Upgraded<Submission>> {
    let mut memory = Desired::typed::<Option<Memory>>(stored)?.unwrap_or_default();
    let attempt: Option<Trace> = Desired::typed(&stored["run"]["attempt"])?;
    let doubt = attempt.map(|attempt| Doubt {
        intent: Submission { attempt, memory: memory.clone() },
        at: now,
        token: String::new(),
    });
    if doubt.is_some() {
        // Until it is found, the job counts as edited since its last run.
        memory.written = Some(Source::default());
    }
    *stored = json!(memory);
    Ok(Upgraded { doubt, last_write: None })
}
