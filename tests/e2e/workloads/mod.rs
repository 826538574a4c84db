//! The workload kinds, against a second real API server. The tests play the operators' parts.

mod access;
mod eks;
mod examples;
pub mod manifests;
pub mod placement;
mod refusals;
mod remediation;
pub mod rig;
mod run_once;
mod scaled_jobs;
mod status;

pub use rivet_testkit::operators;
