//! The scenarios, grouped by the safeguard without which they fail.

use rivet_clouds::spot::route;
use rivet_testkit::Vendor::{Spot, Tencent};

use super::Deed::{Apply, Delete, NewImage, Nothing, ScaleIn, ScaleOut, ShiftNodes};
use super::Scenario;
use super::Trouble::{
    CrashThenEdit, Drifts, FailedRoll, Garbled, LagAlone, Lies, Meddling, Obstructed, ReplaceWhileRollWaits,
    SoldOut, Struck, Throttled,
};
use crate::drift::Drift;
use crate::kinds::emr;
use crate::replies::Garble::{NoCount, NoList, NoListOrCount, ShortList};
use crate::replies::{Lie, Spell};
use crate::trap::Blow::{Crash, Replace, ReplaceAndCrash};
use crate::trap::{BRIEFLY, FOR_LONG};

pub const SCENARIOS: &[Scenario] = &[
    // A create in doubt is recovered.
    Scenario(Spot, Apply, Struck(route::CREATE, Crash, BRIEFLY)),
    Scenario(Tencent, Apply, Struck(emr::CREATE, Crash, BRIEFLY)),
    Scenario(Tencent, Apply, Struck(emr::CREATE, Crash, FOR_LONG)),
    // A roll is recorded as owed before the update.
    Scenario(Spot, NewImage, Struck(route::UPDATE, Crash, BRIEFLY)),
    Scenario(Spot, NewImage, Struck(route::UPDATE, Crash, FOR_LONG)),
    // The intent of a roll is recorded.
    Scenario(Spot, NewImage, Struck(route::CREATE_ROLL, Crash, FOR_LONG)),
    Scenario(Spot, NewImage, CrashThenEdit),
    // The intent of a scaling is recorded.
    Scenario(Tencent, ScaleOut, Struck(emr::SCALE_OUT, Crash, BRIEFLY)),
    Scenario(Tencent, ScaleIn, Struck(emr::SCALE_IN, Crash, BRIEFLY)),
    // The finalizer stays until the object has gone.
    Scenario(Spot, Delete, Struck(route::DELETE, Crash, BRIEFLY)),
    Scenario(Tencent, Delete, Struck(emr::TERMINATE, Crash, BRIEFLY)),
    // The record is mirrored in status.
    Scenario(Spot, Apply, Struck(route::CREATE, ReplaceAndCrash, BRIEFLY)),
    Scenario(Tencent, Apply, Struck(emr::CREATE, ReplaceAndCrash, BRIEFLY)),
    Scenario(Tencent, Apply, Struck(emr::CREATE, Replace, BRIEFLY)),
    Scenario(Spot, NewImage, Struck(route::UPDATE, ReplaceAndCrash, BRIEFLY)),
    Scenario(Spot, NewImage, Struck(route::CREATE_ROLL, ReplaceAndCrash, FOR_LONG)),
    Scenario(Spot, NewImage, ReplaceWhileRollWaits),
    Scenario(Tencent, ScaleOut, Struck(emr::SCALE_OUT, ReplaceAndCrash, BRIEFLY)),
    // A read that is older than our write is not believed.
    Scenario(Spot, Apply, LagAlone),
    Scenario(Spot, NewImage, LagAlone),
    Scenario(Tencent, ScaleOut, LagAlone),
    // A costly step needs evidence.
    Scenario(Spot, Nothing, Lies(Lie::NoImage)),
    Scenario(Spot, Nothing, Lies(Lie::OtherImage)),
    Scenario(Spot, Nothing, Lies(Lie::BriefDrift)),
    Scenario(Tencent, Nothing, Lies(Lie::FewerNodes)),
    Scenario(Tencent, ScaleOut, Lies(Lie::FewerNodes)),
    // So does "gone".
    Scenario(Spot, Nothing, Lies(Lie::Gone)),
    Scenario(Spot, Delete, Lies(Lie::Gone)),
    Scenario(Tencent, Nothing, Lies(Lie::Gone)),
    // Replies are read strictly.
    Scenario(Spot, Nothing, Garbled(Spell::GROUPS, [NoListOrCount, ShortList])),
    Scenario(Tencent, Nothing, Garbled(Spell::CLUSTERS, [NoList, NoListOrCount])),
    Scenario(Tencent, Nothing, Garbled(Spell::NODES, [ShortList, NoCount])),
    // Purchases come before removals.
    Scenario(Tencent, ShiftNodes, Throttled),
    Scenario(Tencent, ShiftNodes, SoldOut),
    Scenario(Tencent, ShiftNodes, Obstructed),
    // For all that caution, the work gets done, and what fails is named.
    Scenario(Spot, Nothing, Drifts(&[Drift::Tag, Drift::Image])),
    Scenario(Spot, Nothing, Drifts(&[Drift::Deleted])),
    Scenario(Tencent, Nothing, Drifts(&[Drift::Tag, Drift::NodeRemoved])),
    Scenario(Spot, NewImage, FailedRoll),
    Scenario(Spot, Apply, Meddling),
];
