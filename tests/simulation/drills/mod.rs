//! One resource, one deed and one trouble aimed at it, in fair weather but with every read lagging.
//!
//! A storm seldom hits the moment that a safeguard is there for. A drill always does, and costs far less.

mod table;

use std::ops::Range;
use std::time::Duration;

use fastrand::Rng;
use rivet_clouds::Fault;
use rivet_clouds::spot::route;
use rivet_testkit::Vendor;
use serde_json::json;
use tokio::time::{Instant, sleep};

pub use self::table::DRILLS;
use crate::climate::Climate;
use crate::drift::Drift;
use crate::kinds::{emr, launch_spec};
use crate::meddler::meddle;
use crate::referee::Verdict;
use crate::replies::{Garble, Lie};
use crate::trap::{BRIEFLY, Blow, Effect, Moment, Strike, Trap};
use crate::weather::{Mishap, seconds};
use crate::world::{Shared, World};

/// The index of the one resource.
const IT: usize = 0;
/// Rivet has stopped making allowances for a new object by then.
const AGE: Duration = Duration::from_mins(3);
const PATIENCE: Duration = Duration::from_hours(2);
/// Longer than any wait for evidence.
const HOLD: Duration = Duration::from_mins(15);
const MEDDLING: Duration = Duration::from_secs(30);
/// Milliseconds each way, so that the metadata changes during every call.
const SLOWER_THAN_THE_MEDDLER: Range<u64> = 300..400;

#[derive(Debug)]
pub struct Drill(Vendor, Deed, Trouble);

/// What the user does. All but `Apply` start from a resource at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Apply,
    Nothing,
    /// Has Rivet read the nodes of a cluster at rest, which it otherwise does only once an hour.
    Restart,
    NewImage,
    ScaleOut,
    ScaleIn,
    /// One edit that grows one role and shrinks another.
    ShiftNodes,
    Delete,
}

#[derive(Debug)]
enum Trouble {
    LagAlone,
    /// At the first attempt of this action, with so many seconds of downtime.
    Struck(&'static str, Blow, Range<u64>),
    /// A crash after the start of a roll, and an edit that needs another roll before the first is listed.
    CrashThenEdit,
    ReplaceWhileRollWaits,
    Lies(Lie),
    /// For these actions, in each of these ways by turns.
    Garbled(&'static [&'static str], [Garble; 2]),
    Drifts(&'static [Drift]),
    /// The first order for nodes is throttled.
    Throttled,
    /// The first order for nodes is refused.
    SoldOut,
    /// The first order for nodes is accepted, and then fails.
    Obstructed,
    FailedRoll,
    Meddling,
    /// The next Rivet finds the resource as a peer would leave it: with no record, and with this drift.
    Swap(Drift),
}

impl Drill {
    /// Switches on the readings under which a forgotten call shows, and keeps flows short.
    pub fn adjust(climate: &mut Climate, dice: &mut Rng) {
        let Climate { spot_readings: spot, tencent_readings: tencent, .. } = climate;
        (spot.lags_after_create, spot.lags_after_update) = (true, true);
        (tencent.lags_after_create, tencent.lags_after_flow) = (true, true);
        // With a refusal of the second group, or a count to check the nodes by, the cloud would cover for Rivet.
        spot.refuses_duplicate_names = false;
        tencent.stale_node_sizes = true;
        tencent.failed_scale_out_clears = true;
        // A trap would be wasted on a first attempt that the cloud refuses.
        (tencent.tags_not_found, tencent.no_default_task_spec) = (false, false);
        climate.spot_timing.roll = seconds(dice, 60..180);
        climate.spot_timing.lag = seconds(dice, 20..30);
        climate.tencent_timing.create = seconds(dice, 240..300);
        climate.tencent_timing.scale = seconds(dice, 180..360);
        climate.tencent_timing.lag = seconds(dice, 100..180);
        climate.node_list_lag = climate.tencent_timing.lag;
        climate.roll_list_lag = climate.spot_timing.lag;
        climate.rate_limit = None;
    }

    /// `round` chooses among the variants of the drill.
    pub async fn play(&self, world: &Shared, dice: &mut Rng, round: usize) -> Verdict {
        let Self(vendor, deed, trouble) = self;
        {
            let mut world = world.lock();
            world.journal.note("world", format_args!("{self:?}"));
            world.weather.clear();
            world.add(dice, "apply", *vendor, "design00", parameters(*vendor));
        }
        if *deed != Deed::Apply {
            until(world, "the resource came to rest", |world| world.judge_rest().is_ok()).await?;
            sleep(AGE + seconds(dice, 0..60)).await;
        }
        trouble.prepare(&mut world.lock(), dice, round);
        deed.perform(&mut world.lock(), dice);
        trouble.see_through(world, dice).await
    }
}

/// A group that rolls, or a cluster with nodes to spare in both roles.
fn parameters(vendor: Vendor) -> serde_json::Value {
    match vendor {
        Vendor::Spot => launch_spec::with_rolling("the-only-one", "design00", true),
        Vendor::Tencent => emr::with_counts("the-only-one", "design00", false, [3, 2]),
    }
}

impl Deed {
    fn perform(self, world: &mut World, dice: &mut Rng) {
        let resource = &world.resources[IT];
        let [pool, other] = emr::shuffled_pools(dice);
        let wanted = resource.wanted();
        let (name, patch) = match self {
            Self::Apply | Self::Nothing => return,
            Self::Restart => return world.kill("restart"),
            Self::Delete => return world.delete(IT),
            Self::NewImage => ("edit that needs new nodes", json!({"imageId": "ami-2"})),
            Self::ScaleOut => ("scale-out", pool.grown(dice, wanted)),
            Self::ScaleIn => ("scale-in", pool.shrunk(dice, wanted, world.nodes(resource, pool))),
            Self::ShiftNodes => {
                (emr::SHIFT, pool.shrunk_for(other, dice, wanted, world.nodes(resource, pool)))
            }
        };
        world.patch(IT, name, patch);
    }
}

impl Trouble {
    fn prepare(&self, world: &mut World, dice: &mut Rng, round: usize) {
        let moment = Moment::ALL[round % Moment::ALL.len()];
        let mut strike = |action, moment, blow, downtime| {
            let downtime = Some(seconds(dice, downtime));
            Trap { action, effect: Effect::Strike(Strike { moment, blow, downtime }) }
        };
        let order_meets =
            |name, fault| Trap { action: emr::SCALE_OUT, effect: Effect::Mishap(Mishap::fault(name, fault)) };
        let traps = &mut world.weather.traps;
        match self {
            Self::Struck(action, blow, downtime) => {
                traps.push(strike(action, moment, *blow, downtime.clone()))
            }
            Self::CrashThenEdit => {
                traps.push(strike(route::CREATE_ROLL, Moment::After, Blow::Crash, BRIEFLY))
            }
            Self::Throttled => traps.push(order_meets("throttled", Fault::Throttle)),
            Self::SoldOut => {
                traps
                    .push(order_meets("sold out", Fault::refuse("ResourcesSoldOut.CvmSoldOut", "Sold out.")));
            }
            Self::ReplaceWhileRollWaits | Self::Obstructed => world.obstruct(IT),
            Self::FailedRoll => {
                world.fail_next_roll(dice);
                world.gives_up_rolling = round % 2 == 1;
            }
            Self::Lies(lie) => {
                let id = world.resources[IT].id.as_deref().expect("the resource is at rest");
                world.liar.plan(id, *lie, Lie::LONGEST);
            }
            Self::Garbled(actions, ways) => world.start_garbling(ways[round % ways.len()], actions, AGE),
            Self::Drifts(drifts) => drifts.iter().for_each(|drift| world.drift(IT, *drift)),
            Self::Meddling => world.weather.cloud_delay = SLOWER_THAN_THE_MEDDLER,
            Self::Swap(drift) => {
                let no_record = json!({"rivet.crossplane.io/record": null});
                world.patch_object(
                    IT,
                    json!({"metadata": {"annotations": no_record}, "status": {"record": null}}),
                );
                world.drift(IT, *drift);
            }
            Self::LagAlone => {}
        }
    }

    /// Returns once the trouble has struck, so that the calm cannot avert it.
    async fn see_through(&self, world: &Shared, dice: &mut Rng) -> Verdict {
        until(world, "the write was sent", |world| world.weather.traps.is_empty()).await?;
        until(world, "the object was read", |world| !world.liar.has_plans()).await?;
        match self {
            Self::CrashThenEdit => {
                world.lock().patch(IT, "edit that needs new nodes", json!({"imageId": "ami-3"}))
            }
            Self::ReplaceWhileRollWaits => {
                sleep(seconds(dice, 35..55)).await;
                world.lock().replace(IT);
            }
            Self::Garbled(..) => sleep(AGE).await,
            Self::Meddling => {
                meddle(world.clone(), IT, MEDDLING).await;
                if world.lock().objects.is_empty() {
                    return Err("starved: nothing was created while the metadata kept changing".to_owned());
                }
            }
            Self::Swap(_) => {
                until(world, "Rivet started again", |world| !world.death.is_cancelled()).await?;
                sleep(HOLD).await;
                let mut world = world.lock();
                if world.objects.values().any(|object| object.written.elapsed() < HOLD) {
                    return Err("unasked: the swap alone led to a costly write".to_owned());
                }
                world.patch_object(
                    IT,
                    json!({"metadata": {"annotations": {"rivet.crossplane.io/apply-now": "1"}}}),
                );
            }
            _ => {}
        }
        Ok(())
    }
}

/// Looks often at first, so that what follows can still meet a lagging read.
async fn until(world: &Shared, what: &str, holds: impl Fn(&World) -> bool) -> Verdict {
    let started = Instant::now();
    while !holds(&world.lock()) {
        if started.elapsed() > PATIENCE {
            return Err(format!("stuck: {PATIENCE:?} passed before {what}"));
        }
        sleep(Duration::from_millis(100) + started.elapsed() / 20).await;
    }
    Ok(())
}
