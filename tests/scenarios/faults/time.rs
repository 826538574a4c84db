//! Long waits, and bounds on short ones.

use std::time::Duration;

use rivet_testkit::{World, WorldBuilder};

use crate::support::world_with;

/// Longer than any of Rivet's waits for a create or a read.
pub const HOURS: Duration = Duration::from_hours(2);
/// Shorter than Rivet waits before it concludes that EMR never carried a call out.
const PROMPT: Duration = Duration::from_mins(6);

/// A world that polls once a minute, as the binary does by default, so that [`HOURS`] are quick to run.
pub async fn unhurried_world() -> World {
    unhurried_world_with(|world| world).await
}

pub async fn unhurried_world_with(configure: impl FnOnce(WorldBuilder) -> WorldBuilder) -> World {
    world_with(|world| configure(world.poll(Duration::from_mins(1)))).await
}

/// Fails if the wait ends only because Rivet has sat a long timeout out.
pub async fn promptly<T>(wait: impl Future<Output = T>) -> T {
    tokio::time::timeout(PROMPT, wait).await.unwrap_or_else(|_| panic!("Rivet took more than {PROMPT:?}"))
}
