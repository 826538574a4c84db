//! End-to-end tests: the real binary, a real control plane and the simulated clouds.
//!
//! They are one program, so that they link once and share a pool of control planes. They are slow, so a test
//! that can do without the real thing belongs in `tests/scenarios`.

mod admission;
#[allow(dead_code, reason = "shared with the scenarios, which use the rest")]
#[path = "../scenarios/emr_changes/cluster.rs"]
mod cluster;
mod commands;
mod convergence;
mod ec2;
mod examples;
mod faults;
#[allow(dead_code, reason = "shared with the scenarios, which use the rest")]
#[path = "../scenarios/spot_changes/group.rs"]
mod group;
mod harness;
mod kubectl;
mod lifecycle;
#[allow(dead_code, reason = "shared with the scenarios, which use the rest")]
#[path = "../scenarios/support.rs"]
mod support;
mod tenancy;
mod vendor_sdks;
mod workloads;

use rivet_testkit::{World, WorldBuilder};

fn world_builder() -> WorldBuilder {
    World::builder(env!("CARGO_BIN_EXE_rivet"))
}
