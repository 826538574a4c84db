//! How the clouds behave throughout one seed: which readings they follow, and how long things take.

use std::time::Duration;

use fastrand::Rng;
use rivet_clouds::{spot, tencent};

use crate::weather::{pick, seconds};

#[derive(Debug)]
pub struct Climate {
    pub spot_readings: spot::Readings,
    pub spot_timing: spot::Timing,
    /// Spot's, in calls a minute.
    pub rate_limit: Option<usize>,
    pub roll_list_lag: Duration,
    pub tencent_readings: tencent::Readings,
    pub tencent_timing: tencent::Timing,
    pub node_list_lag: Duration,
}

impl Climate {
    pub fn draw(dice: &mut Rng) -> Self {
        let spot_timing = spot::Timing { roll: seconds(dice, 60..480), lag: seconds(dice, 1..30) };
        let tencent_timing = tencent::Timing {
            create: seconds(dice, 240..720),
            scale: seconds(dice, 180..1200),
            retag: seconds(dice, 2..60),
            terminate: seconds(dice, 30..240),
            lag: seconds(dice, 1..180),
        };
        Self {
            spot_readings: spot::Readings::random(dice.u64(..)),
            spot_timing,
            rate_limit: pick(dice, &[None, Some(100), Some(10)]),
            roll_list_lag: pick(dice, &[Duration::ZERO, spot_timing.lag]),
            tencent_readings: tencent::Readings::random(dice.u64(..)),
            tencent_timing,
            node_list_lag: pick(dice, &[Duration::ZERO, tencent_timing.lag]),
        }
    }
}
