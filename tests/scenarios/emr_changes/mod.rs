//! Changes to an EMR cluster that exists.
//!
//! A scenario is a function of a world, named for its promise. A comment that begins "The peer" tells what
//! provider-tencentcloud does in the same case.

/// Makes a test for the default readings, one for the contrary ones, and one for each switch after `also`,
/// which is for those that the other switches would hide. Each test runs the scenarios side by side.
macro_rules! scenarios {
    ($($scenario:ident),+ $(,)? $(; also $($switch:ident),+)?) => {
        async fn scenarios(readings: rivet_clouds::tencent::Readings) {
            let world = super::world_under(readings, |world| world).await;
            tokio::join!($(Box::pin($scenario(&world))),+);
            world.assert_quiet().await;
        }
        under_each_reading!(scenarios $($(, $switch)+)?);
    };
}

macro_rules! under_each_reading {
    ($run:ident $(, $switch:ident)*) => {
        mod $run {
            use rivet_clouds::tencent::Readings;

            #[tokio::test(start_paused = true)]
            async fn default_readings() {
                super::$run(Readings::default()).await;
            }

            #[tokio::test(start_paused = true)]
            async fn contrary_readings() {
                super::$run(Readings::contrary()).await;
            }

            $(#[tokio::test(start_paused = true)]
            async fn $switch() {
                super::$run(Readings { $switch: true, ..Readings::default() }).await;
            })*
        }
    };
}

mod cluster;
mod creation;
mod credentials;
mod deletion;
mod failures;
mod login;
mod orders;
mod ownership;
mod random_edits;
mod refusals;
mod scale_in;
mod scale_out;
mod settings;
mod sizes;
mod tags;
mod termination;
mod unreadable;
mod zones;

use std::time::Duration;

use rivet_clouds::tencent::{Readings, Timing};
use rivet_testkit::{World, WorldBuilder};

use crate::support::world_with;

/// Flows and lags outlast a poll, so that Rivet meets every state between a call and its end.
async fn world_under(readings: Readings, configure: impl FnOnce(WorldBuilder) -> WorldBuilder) -> World {
    let world = world_with(|world| configure(world.tencent_readings(readings))).await;
    world.tencent.set_timing(Timing::all(Duration::from_secs(7)));
    world
}
