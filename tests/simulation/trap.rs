//! Trouble that is aimed at the next cloud write of one kind.

use std::ops::Range;
use std::time::Duration;

use fastrand::Rng;
use rivet_clouds::spot::route;

use crate::kinds::emr;
use crate::weather::{Mishap, pick, seconds};

/// The cloud writes that must be neither repeated nor forgotten.
pub const TARGETS: [&str; 8] = [
    route::CREATE,
    route::UPDATE,
    route::CREATE_ROLL,
    route::DELETE,
    emr::CREATE,
    emr::SCALE_OUT,
    emr::SCALE_IN,
    emr::TERMINATE,
];

/// Seconds of downtime after which reads still lag behind the write.
pub const BRIEFLY: Range<u64> = 0..2;
/// Seconds of downtime that outlast a client token and a roll.
pub const FOR_LONG: Range<u64> = 500..700;

/// Where a request stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Before,
    /// The request still lands, perhaps after the restart.
    During,
    After,
}

impl Moment {
    /// Those at which a forgotten call does most harm come first.
    pub const ALL: [Self; 3] = [Self::After, Self::During, Self::Before];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Crash,
    /// The user runs `kubectl replace` on every resource.
    Replace,
    /// Leaves nothing but the status to remember the call by.
    ReplaceAndCrash,
}

/// What happens around a request, as opposed to what happens to it.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub moment: Moment,
    pub blow: Blow,
    /// Left to chance if unset.
    pub downtime: Option<Duration>,
}

#[derive(Clone)]
pub enum Effect {
    Strike(Strike),
    Mishap(Mishap),
}

pub struct Trap {
    /// One of [`TARGETS`].
    pub action: &'static str,
    pub effect: Effect,
}

impl Trap {
    pub fn draw(dice: &mut Rng) -> Self {
        let downtime = pick(dice, &[BRIEFLY, BRIEFLY, FOR_LONG]);
        let strike = Strike {
            moment: pick(dice, &Moment::ALL),
            blow: pick(dice, &[Blow::Crash, Blow::Replace, Blow::ReplaceAndCrash]),
            downtime: Some(seconds(dice, downtime)),
        };
        Self { action: pick(dice, &TARGETS), effect: Effect::Strike(strike) }
    }
}
