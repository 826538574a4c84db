//! The troubles that a set of seeds must have met, so that a pass is not an empty one.

use crate::drift::Drift;
use crate::journal::Tally;
use crate::kinds::emr;
use crate::replies::{Garble, Lie};
use crate::trap::TARGETS;
use crate::weather::MISHAPS;

const OTHERS: [&str; 17] = [
    "crash before a request",
    "crash during a request",
    "crash after a request",
    "outage",
    "broken watch",
    "expired watch",
    "stale watch",
    "replace",
    "restore",
    "revert",
    "keeps patching metadata",
    "rolls a node",
    "the next roll fails",
    "turns rolling off",
    "sold out",
    "out of stock",
    emr::SHIFT,
];

pub fn missing(totals: &Tally) -> Vec<&'static str> {
    let mut troubles = Vec::from(OTHERS);
    troubles.extend(TARGETS);
    troubles.extend(MISHAPS.map(|mishap| mishap.name));
    troubles.extend(Garble::ALL.map(Garble::name));
    troubles.extend(Lie::ALL.map(Lie::name));
    troubles.extend(Drift::ALL.map(Drift::name));
    troubles.retain(|trouble| !totals.has(trouble));
    troubles
}
