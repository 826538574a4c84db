//! Completes and checks a spec before any of it reaches the target.

use rivet_runtime::{Cx, Desired, Error, Result, digest};
use serde_json::{Value, json};

use super::Placed;
use super::memory::{BASIS, Basis, Source};
use super::placement::{place, put};
use super::read::Observed;
use super::workload::{Effect, Workload};

/// Under `rivet.crossplane.io/`.
pub(super) const RERUN: &str = "rerun";

pub(super) fn resolve<W: Workload>(cx: &Cx<'_, Placed<W>>, observed: Option<&Observed>) -> Result<Desired> {
    let name = cx.id;
    let mut desired = cx.desired.clone();
    let mut own = desired.managed["spec"].as_object().cloned().unwrap_or_default();
    // What would not run a job again while its object exists must not do so once that is gone.
    own.retain(|field, _| !W::RUNS_ONCE || matches!(W::effect(field, &Value::Null), Effect::Destroys(_)));
    let (choices, placements) = place(W::PODS, &mut desired, cx.referenced)?;
    for (field, value) in W::NEVER_UNSET {
        if desired.initial["spec"][field].is_null() {
            put(&mut desired.initial, ["spec", field], (*value).into());
        }
    }

    let faults = match observed {
        Some(Observed { found }) => W::faults(
            &desired.managed["spec"],
            &found.as_ref().map(|found| found.object.spec()).unwrap_or_default(),
        ),
        None => {
            if let Some(demand) = W::name_fault(name) {
                return Err(Error::refused(format!(
                    "the name on the target is {name:?}, but must be {demand}; set the annotation \
                     crossplane.io/external-name"
                )));
            }
            let spec = &desired.initial["spec"];
            let missing = W::REQUIRED.iter().filter(|pointer| spec.pointer(pointer).is_none());
            let missing =
                missing.map(|pointer| format!("{} is a required parameter", pointer[1..].replace('/', ".")));
            missing.chain(W::faults(spec, &Value::Null)).collect()
        }
    };
    if !faults.is_empty() {
        let shown: Vec<_> =
            faults.iter().take(10).map(|fault| format!("spec.forProvider.spec.{fault}")).collect();
        return Err(Error::refused(shown.join("; ")));
    }

    let source =
        Source { spec: digest(json!([own, choices]).to_string()), groups: digest(placements.to_string()) };
    let token = cx.annotation(RERUN).filter(|token| W::RUNS_ONCE && !token.is_empty());
    let basis = json!(Basis { source, rerun: token.map(digest).unwrap_or_default() });
    for block in [&mut desired.managed, &mut desired.initial] {
        put(block, [BASIS], basis.clone());
    }
    Ok(desired)
}
