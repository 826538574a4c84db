//! For any valid spec and any edit of it, Rivet makes the cloud hold what the spec says, and one more pass
//! changes nothing.
//!
//! A seed decides the specs and the readings. `RIVET_SEEDS=7..8` replays one, and a wider range searches
//! further.

mod emr;
mod launch_specs;
mod spot;
mod spot_wire;

use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::FutureExt;
use rivet_testkit::{Condition, World};
use serde_json::Value;

use crate::support::{annotation, cloud_writes};

/// Few polls keep many seeds cheap. Rivet looks sooner by itself while it waits for the cloud.
const POLL: Duration = Duration::from_mins(1);
/// Longer than a simulator's work and the lag of its reads.
const BETWEEN_PASSES: Duration = Duration::from_secs(10);

/// Runs the property for each seed, and names those that fail.
async fn for_seeds(usual: Range<u64>, property: impl AsyncFn(u64)) {
    let seeds = std::env::var("RIVET_SEEDS").map_or(usual, |range| {
        let (first, end) = range.split_once("..").expect("RIVET_SEEDS is a range such as 0..100");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let mut failed = Vec::new();
    for seed in seeds {
        if AssertUnwindSafe(property(seed)).catch_unwind().await.is_err() {
            eprintln!("(that was seed {seed})");
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

/// Applies the manifest, and returns the resource once it has converged with no trouble on the way.
async fn converge(world: &World, manifest: &Value) -> Value {
    let conditions = ["Ready", "Synced", "UpToDate"].map(Condition::is_true);
    let has_converged = |found: &Value| conditions.iter().all(|one| one.holds_for(found));
    world.apply(manifest).await;
    let converged = world.until_object(manifest, "it has converged", has_converged).await;
    let writes = cloud_writes(world);

    let after = one_more_pass(world, manifest).await;

    assert!(has_converged(&after), "{}", world.describe(manifest).await);
    assert_eq!(cloud_writes(world), writes, "Rivet wrote after it had converged");
    let record = |found: &Value| found["metadata"]["annotations"]["rivet.crossplane.io/record"].clone();
    assert_eq!(record(&after), record(&converged), "the record still changes");
    world.assert_no_warning(manifest).await;
    for write in world.proxy.writes() {
        let body = String::from_utf8_lossy(&write.body);
        assert!(!body.contains("ReconcileError"), "Rivet failed on the way: {body}\nof {manifest}");
    }
    after
}

async fn one_more_pass(world: &World, resource: &Value) -> Value {
    tokio::time::sleep(BETWEEN_PASSES).await;
    let request = world.now().to_string();
    world.patch(resource, annotation("crossplane.io/reconcile-requested-at", request.as_str())).await;
    let is_handled = |found: &Value| found["status"]["lastHandledReconcileAt"] == request;
    world.until_object(resource, "the request is handled", is_handled).await
}
