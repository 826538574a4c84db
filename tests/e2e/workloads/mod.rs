//! The workload kinds, against a second real API server. The tests play the operators' parts.

mod access;
mod eks;
mod examples;
mod fixture;
mod format_1;
pub mod manifests;
pub mod placement;
mod references;
mod refusals;
mod remediation;
mod renames;
mod replace;
mod restarts;
pub mod rig;
mod run_once;
mod scaled_jobs;
mod status;

pub use rivet_testkit::operators;
