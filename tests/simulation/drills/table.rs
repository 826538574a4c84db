//! The drills, grouped by the safeguard without which they fail.

use rivet_clouds::spot::route;
use rivet_testkit::Vendor::{Spot, Tencent};

use super::Deed::{Apply, Delete, NewImage, Nothing, Restart, ScaleIn, ScaleOut, ShiftNodes};
use super::Drill;
use super::Trouble::{
    CrashThenEdit, Drifts, FailedRoll, Garbled, LagAlone, Lies, Meddling, Obstructed, ReplaceWhileRollWaits,
    SoldOut, Struck, Swap, Throttled,
};
use crate::drift::Drift;
use crate::kinds::emr;
use crate::replies::Garble::{NoCount, NoList, NoListOrCount, ShortList};
use crate::replies::{Lie, Spell};
use crate::trap::Blow::{Crash, Replace, ReplaceAndCrash};
use crate::trap::{BRIEFLY, FOR_LONG};

pub const DRILLS: &[Drill] = &[
    // A create in doubt is recovered.
    Drill(Spot, Apply, Struck(route::CREATE, Crash, BRIEFLY)),
    Drill(Tencent, Apply, Struck(emr::CREATE, Crash, BRIEFLY)),
    Drill(Tencent, Apply, Struck(emr::CREATE, Crash, FOR_LONG)),
    // A roll is recorded as owed before the update.
    Drill(Spot, NewImage, Struck(route::UPDATE, Crash, BRIEFLY)),
    Drill(Spot, NewImage, Struck(route::UPDATE, Crash, FOR_LONG)),
    // The intent of a roll is recorded.
    Drill(Spot, NewImage, Struck(route::CREATE_ROLL, Crash, FOR_LONG)),
    Drill(Spot, NewImage, CrashThenEdit),
    // The intent of a scaling is recorded.
    Drill(Tencent, ScaleOut, Struck(emr::SCALE_OUT, Crash, BRIEFLY)),
    Drill(Tencent, ScaleIn, Struck(emr::SCALE_IN, Crash, BRIEFLY)),
    // The finalizer stays until the object has gone.
    Drill(Spot, Delete, Struck(route::DELETE, Crash, BRIEFLY)),
    Drill(Tencent, Delete, Struck(emr::TERMINATE, Crash, BRIEFLY)),
    // The record is mirrored in status.
    Drill(Spot, Apply, Struck(route::CREATE, ReplaceAndCrash, BRIEFLY)),
    Drill(Tencent, Apply, Struck(emr::CREATE, ReplaceAndCrash, BRIEFLY)),
    Drill(Tencent, Apply, Struck(emr::CREATE, Replace, BRIEFLY)),
    Drill(Spot, NewImage, Struck(route::UPDATE, ReplaceAndCrash, FOR_LONG)),
    Drill(Spot, NewImage, Struck(route::CREATE_ROLL, ReplaceAndCrash, FOR_LONG)),
    Drill(Spot, NewImage, ReplaceWhileRollWaits),
    Drill(Tencent, ScaleOut, Struck(emr::SCALE_OUT, ReplaceAndCrash, BRIEFLY)),
    // A read that is older than our write is not believed.
    Drill(Spot, Apply, LagAlone),
    Drill(Spot, NewImage, LagAlone),
    Drill(Tencent, ScaleOut, LagAlone),
    // A costly step needs evidence.
    Drill(Spot, Nothing, Lies(Lie::NoImage)),
    Drill(Spot, Nothing, Lies(Lie::OtherImage)),
    Drill(Spot, Nothing, Lies(Lie::BriefDrift)),
    Drill(Tencent, Restart, Lies(Lie::FewerNodes)),
    Drill(Tencent, ScaleOut, Lies(Lie::FewerNodes)),
    // So does "gone".
    Drill(Spot, Nothing, Lies(Lie::Gone)),
    Drill(Spot, Delete, Lies(Lie::Gone)),
    Drill(Tencent, Nothing, Lies(Lie::Gone)),
    // Replies are read strictly.
    Drill(Spot, Nothing, Garbled(Spell::GROUPS, [NoListOrCount, ShortList])),
    Drill(Spot, Nothing, Garbled(Spell::GROUPS, [NoCount, NoList])),
    Drill(Tencent, Nothing, Garbled(Spell::CLUSTERS, [NoList, NoListOrCount])),
    Drill(Tencent, Restart, Garbled(Spell::NODES, [ShortList, NoCount])),
    // Purchases come before removals.
    Drill(Tencent, ShiftNodes, Throttled),
    Drill(Tencent, ShiftNodes, SoldOut),
    Drill(Tencent, ShiftNodes, Obstructed),
    // What differed at a takeover is held.
    Drill(Spot, Restart, Swap(Drift::Image)),
    Drill(Tencent, Restart, Swap(Drift::NodeRemoved)),
    // For all that caution, the work gets done, and what fails is named.
    Drill(Spot, Nothing, Drifts(&[Drift::Tag, Drift::Image])),
    Drill(Spot, Nothing, Drifts(&[Drift::Deleted])),
    Drill(Tencent, Restart, Drifts(&[Drift::Tag, Drift::NodeRemoved])),
    Drill(Spot, NewImage, FailedRoll),
    Drill(Spot, Apply, Meddling),
];
