//! The annotations and the finalizer that Rivet reads and writes on a managed resource.

pub(crate) const FINALIZER: &str = "finalizer.managedresource.crossplane.io";

pub(crate) const EXTERNAL_NAME: &str = "crossplane.io/external-name";
pub(crate) const CREATE_PENDING: &str = "crossplane.io/external-create-pending";
pub(crate) const CREATE_SUCCEEDED: &str = "crossplane.io/external-create-succeeded";
pub(crate) const CREATE_FAILED: &str = "crossplane.io/external-create-failed";
pub(crate) const PAUSED: &str = "crossplane.io/paused";
pub(crate) const POLL_INTERVAL: &str = "crossplane.io/poll-interval";
pub(crate) const RECONCILE_REQUESTED: &str = "crossplane.io/reconcile-requested-at";
/// Asks for the condition that upjet's test tooling waits on.
pub(crate) const UPJET_TEST: &str = "upjet.upbound.io/test";

pub(crate) const OUR_PREFIX: &str = "rivet.crossplane.io/";
pub(crate) const RECORD: &str = "rivet.crossplane.io/record";
pub(crate) const ADOPT: &str = "rivet.crossplane.io/adopt";
pub(crate) const APPLY_NOW: &str = "rivet.crossplane.io/apply-now";
pub(crate) const RECREATE: &str = "rivet.crossplane.io/recreate";
pub(crate) const PROTECTION: &str = "rivet.crossplane.io/deletion-protection";

/// Whether an annotation can change what a pass decides.
pub(crate) fn steers_rivet(name: &str) -> bool {
    name.starts_with("crossplane.io/") || name.starts_with(OUR_PREFIX)
}
