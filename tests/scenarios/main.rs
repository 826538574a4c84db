//! Scenarios in virtual time: the production loop, an API server in memory and the simulated clouds.
//!
//! Each test is marked `#[tokio::test(start_paused = true)]`, so that waiting costs nothing. A test that needs
//! admission rules, rights, `kubectl`, sockets or the binary itself belongs in `tests/e2e`.

mod convergence;
mod crud;
mod emr_changes;
mod faults;
#[path = "../fixtures/mod.rs"]
mod fixtures;
mod lifecycle;
mod program;
mod safeguards;
mod spot_changes;
mod support;
mod tenancy;
mod wiring;

use rivet_testkit::{World, WorldBuilder};

fn world_builder() -> WorldBuilder {
    World::in_virtual_time(program::start)
}
