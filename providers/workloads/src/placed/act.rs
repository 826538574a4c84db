//! The writes to a target.

use std::sync::Arc;

use rivet_runtime::{Acted, Cx, Result};
use serde_json::{Value, json};

use super::memory::Memory;
use super::placement::put;
use super::read::{self, Found, Observed};
use super::run::MARK;
use super::scrub::scrub_error;
use super::workload::Workload;
use super::{Placed, collection};
use crate::provider::Site;
use crate::target::Object;

pub enum Action {
    /// With what to remember once it has succeeded.
    Create(Memory),
    /// The same for a job that has run before.
    Submit(Memory),
    /// `after` is remembered once the patch has succeeded, and `before` if it surely has not.
    Patch {
        found: Arc<Found>,
        patch: Value,
        before: Box<Memory>,
        after: Memory,
    },
    /// Makes room for a job to run again.
    Clear {
        found: Arc<Found>,
        pods_first: bool,
    },
    Delete(Arc<Found>),
    /// Takes our values out of an object that stays.
    Release {
        found: Arc<Found>,
        patch: Value,
    },
    /// Lets go of a job that is gone already.
    Forget,
}

pub(super) async fn act<W: Workload>(
    site: &Site,
    cx: &mut Cx<'_, Placed<W>>,
    action: &Action,
) -> Result<Acted<Observed>> {
    let of = collection(cx);
    match action {
        Action::Create(memory) => {
            let found = Found::new::<W>(site, create(site, cx, memory).await?).await;
            cx.memory = memory.clone();
            return Ok(Acted::Created { id: cx.id.to_owned(), read: Some(read::present(cx, found)) });
        }
        Action::Submit(memory) => {
            create(site, cx, memory).await?;
            cx.memory = memory.clone();
        }
        Action::Patch { found, patch, before, after } => {
            if let Err(error) = site.target.patch(of, &found.object, patch.clone()).await {
                if error.had_no_effect() {
                    cx.memory = (**before).clone();
                }
                return Err(scrub_error(scrub_error(error, &patch["spec"]), &found.object.spec()));
            }
            cx.memory = after.clone();
        }
        Action::Clear { found, pods_first } => {
            site.target.delete(of, &found.object, *pods_first).await?;
        }
        Action::Delete(found) => {
            if site.target.delete(of, &found.object, false).await? {
                return Ok(Acted::Deleted);
            }
        }
        Action::Release { found, patch } => {
            site.target.patch(of, &found.object, patch.clone()).await?;
            return Ok(Acted::Deleted);
        }
        Action::Forget => return Ok(Acted::Deleted),
    }
    Ok(Acted::Accepted(None))
}

async fn create<W: Workload>(site: &Site, cx: &Cx<'_, Placed<W>>, memory: &Memory) -> Result<Object> {
    let parameters = &cx.desired.initial;
    // Without a spec, a CRD fills in no defaults.
    let spec = parameters["spec"].as_object().cloned().unwrap_or_default();
    let metadata =
        json!({"name": cx.id, "labels": parameters["labels"], "annotations": parameters["annotations"]});
    let mut object = json!({"metadata": metadata, "spec": spec});
    if W::RUNS_ONCE {
        put(
            &mut object,
            ["metadata", "annotations", MARK],
            memory.run.as_ref().map_or(cx.token, |run| &run.id).into(),
        );
    }
    let created = site.target.create(collection(cx), object).await;
    created.map_err(|error| scrub_error(error, &parameters["spec"]))
}
