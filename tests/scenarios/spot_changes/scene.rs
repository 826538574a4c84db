//! A world that many cases share.

use std::ops::Deref;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::FutureExt;
use futures::future::join_all;
use rivet_clouds::spot::{Readings, Timing};
use rivet_testkit::World;

use crate::support::world_with;

/// A roll outlasts any test, which ends it when it has seen enough.
pub const TIMING: Timing = Timing { roll: Duration::from_hours(24), lag: Duration::from_secs(10) };

pub struct Scene {
    world: World,
    pub readings: Readings,
}

impl Scene {
    pub async fn start(readings: Readings) -> Self {
        let world = world_with(|world| world.spot_readings(readings)).await;
        world.spot.set_timing(TIMING);
        Self { world, readings }
    }
}

impl Deref for Scene {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

/// Runs every case to its end, so that one failure does not hide another, and names those that failed.
pub async fn side_by_side<'a, F: Future<Output = ()>>(cases: impl IntoIterator<Item = (&'a str, F)>) {
    let run =
        async |(name, case): (&'a str, F)| AssertUnwindSafe(case).catch_unwind().await.err().map(|_| name);
    let failed: Vec<&str> = join_all(cases.into_iter().map(run)).await.into_iter().flatten().collect();
    assert!(failed.is_empty(), "these cases failed: {failed:?}");
}
