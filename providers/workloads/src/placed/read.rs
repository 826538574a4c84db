//! From what a target has, or no longer has, to a [`Read`].

use std::sync::Arc;
use std::time::Duration;

use rivet_runtime::{Cx, Details, Finding, Health, Patience, Read, Result, fingerprint};
use serde_json::{Value, json};

use super::memory::Memory;
use super::run::{MARK, Run, runs_once};
use super::workload::{Sight, Workload};
use super::{Placed, collection};
use crate::provider::Site;
use crate::target::{Collection, Object};

/// An API server's reads never lag, so only a create that is still on its way can be missed.
const PATIENCE: Patience = Patience {
    repeat_within: Duration::ZERO,
    shows_within: Duration::ZERO,
    stays_missing_for: Duration::ZERO,
};
/// kubectl's copy of the manifest holds the whole spec.
const UNSHOWN: [&str; 2] = ["kubectl.kubernetes.io/last-applied-configuration", MARK];

pub struct Found {
    pub(super) object: Object,
    companion: Option<Result<Option<Object>>>,
}

pub struct Observed {
    /// `None` for a job that is gone.
    pub(super) found: Option<Arc<Found>>,
}

impl Found {
    pub(super) async fn new<W: Workload>(site: &Site, object: Object) -> Arc<Self> {
        let mut companion = None;
        if let Some((resource, name)) = W::COMPANION {
            let beside = Collection { resource, namespace: &object.metadata.namespace };
            companion = Some(site.target.get(beside, name).await);
        }
        Arc::new(Self { object, companion })
    }

    pub(super) fn fingerprint(found: Option<&Self>) -> u64 {
        fn version(object: &Object) -> (&str, &str) {
            (&object.metadata.uid, &object.metadata.resource_version)
        }
        fingerprint(found.map(|Self { object, companion }| {
            let companion = companion.as_ref().and_then(|read| read.as_ref().ok());
            (version(object), companion.map(|companion| companion.as_ref().map(version)))
        }))
    }
}

pub(super) fn present<W: Workload>(cx: &mut Cx<'_, Placed<W>>, found: Arc<Found>) -> Read<Observed> {
    if let Some(doubt) = &cx.doubt {
        cx.memory = doubt.intent.memory.clone();
    }
    let Found { object, companion } = &*found;
    let memory = &mut cx.memory;
    let metadata = &object.metadata;
    let (spec, mut status) = (object.spec(), object.status());
    let mut outdated = false;
    if W::RUNS_ONCE {
        let run;
        (run, outdated) = Run::seen(memory.run.as_ref(), object);
        memory.run = runs_once(&spec).then_some(run);
    }
    if outdated {
        status = Value::Null;
    }
    let must_complete = cx.params.ready_when.as_deref() == Some("Completed");
    let (mut state, mut health) =
        W::report(&Sight { spec: &spec, status: &status, companion: companion.as_ref(), must_complete });
    if outdated {
        health = Health::Unavailable(
            "the spec has changed, and the operator has not run the job again yet".into(),
        );
    } else if object.is_deleting() && memory.run.as_ref().is_none_or(|run| run.result.is_none()) {
        health = Health::Deleting;
    }
    let mut annotations = metadata.annotations.clone();
    annotations.retain(|name, _| !UNSHOWN.contains(&&**name));
    state["namespace"] = json!(metadata.namespace);
    state["labels"] = json!(metadata.labels);
    state["annotations"] = json!(annotations);
    state["spec"] = spec;

    Read {
        state,
        health,
        fingerprint: Found::fingerprint(Some(&found)),
        details: details::<W>(&metadata.namespace, &metadata.name, &status),
        finding: Finding::Happened,
        observed: Observed { found: Some(found) },
    }
}

/// A job that has been submitted still exists for Rivet when its object does not.
pub(super) fn gone<W: Workload>(site: &Site, cx: &mut Cx<'_, Placed<W>>) -> Option<Read<Observed>> {
    let namespace = collection(cx).namespace.to_owned();
    let ending = site.endings.of(&namespace, cx.id);
    let mut finding = Finding::NotFound(PATIENCE);
    if let Some(doubt) = cx.doubt.as_ref().filter(|doubt| doubt.intent.may_have_run(ending.as_ref(), cx.now))
    {
        cx.memory = doubt.intent.memory.clone();
        finding = Finding::Happened;
    }
    // A replace under an earlier release has dropped the record, and only the status shows that the job was there.
    let is_forgotten =
        cx.memory == Memory::default() && cx.reported["id"] == cx.id && cx.reported["namespace"] == namespace;
    if !W::RUNS_ONCE || cx.memory.run.is_none() && !is_forgotten {
        return None;
    }
    let run = cx.memory.run.take().unwrap_or_default().gone(ending);
    let status = run.result.clone().unwrap_or_default();
    let (mut state, mut health) =
        W::report(&Sight { spec: &Value::Null, status: &status, companion: None, must_complete: true });
    if run.result.is_none() {
        health = Health::Unavailable(
            "the outcome is unknown: the job is not on the target, and Rivet did not see it end; to run it again, \
             give the annotation rivet.crossplane.io/rerun a new value"
                .into(),
        );
    }
    state["namespace"] = json!(namespace);
    state["removed"] = true.into();
    cx.memory.run = Some(run);

    let details = details::<W>(&namespace, cx.id, &status);
    let observed = Observed { found: None };
    Some(Read { observed, state, health, fingerprint: Found::fingerprint(None), details, finding })
}

fn details<W: Workload>(namespace: &str, name: &str, status: &Value) -> Details {
    let mut details = W::details(status);
    details.extend([("name", name), ("namespace", namespace)].map(|(key, value)| (key.into(), value.into())));
    details
}
