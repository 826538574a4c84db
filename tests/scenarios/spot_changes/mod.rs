//! Changes to a launch spec that exists: each lands safely, or is refused by name.

/// Makes a test for each reading of Spot's open points: the default ones, the contrary ones, and each
/// listed switch by itself. A test runs all the promises side by side in one world, which must then be quiet.
macro_rules! scenario {
    ($name:ident: $promises:tt $(, and under $($switch:ident),+)?) => {
        mod $name {
            use rivet_clouds::spot::Readings;

            scenario!(@test default_readings, Readings::default(), $promises);
            scenario!(@test contrary_readings, Readings::contrary(), $promises);
            $($(scenario!(@test $switch, Readings { $switch: true, ..Readings::default() }, $promises);)+)?
        }
    };
    (@test $test:ident, $readings:expr, [$($promise:ident),+ $(,)?]) => {
        #[tokio::test(start_paused = true)]
        async fn $test() {
            use futures::FutureExt;
            let scene = $crate::spot_changes::scene::Scene::start($readings).await;
            let promises = [$((stringify!($promise), super::$promise(&scene).boxed_local())),+];
            $crate::spot_changes::scene::side_by_side(promises).await;
            scene.assert_quiet().await;
        }
    };
}

mod automation;
mod examples;
mod fields;
mod foreign_keys;
mod group;
mod nodes;
mod odd_lists;
mod owed_rolls;
mod ownership;
mod reporting;
mod rolls;
mod scene;
mod spellings;
mod wire;
