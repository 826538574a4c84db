//! The real runtime and both real kinds under a paused clock, with faults drawn from a seed.
//!
//! ```text
//! user ──► World: API server, Spot, Tencent ◄── network (faults, crashes) ◄── Rivet
//!            └─► referee: judges each write as it lands, and the state at rest
//! ```
//!
//! `RIVET_SEEDS=0..10000` chooses the seeds. `RIVET_SEEDS=42` runs one and prints its history.

mod api;
mod journal;
mod kinds;
mod network;
mod process;
mod referee;
mod run;
mod user;
mod weather;
#[path = "../scenarios/wiring.rs"]
#[expect(dead_code, reason = "the simulation reads no metrics and no readiness")]
mod wiring;
mod world;

use std::ops::Range;

use self::journal::Tally;

const QUICK_SET: Range<u64> = 0..24;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("RIVET_SEEDS") else { return QUICK_SET };
    let number = |text: &str| text.parse::<u64>().expect("RIVET_SEEDS is a number, or FIRST..END");
    match text.split_once("..") {
        Some((first, end)) => number(first)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

#[test]
fn nothing_is_leaked_doubled_or_lost() {
    let seeds = seeds();
    let count = seeds.clone().count();
    assert!(count > 0, "RIVET_SEEDS holds no seed");
    let (mut totals, mut failures) = (Tally::default(), Vec::new());
    for seed in seeds {
        let journal = run::run(seed);
        if count == 1 || failures.is_empty() && journal.breach.is_some() {
            println!("The history of seed {seed}:\n{}\n", journal.lines.join("\n"));
        }
        totals.absorb(&journal.tally);
        failures.extend(journal.breach.map(|breach| format!("RIVET_SEEDS={seed}: {breach}")));
    }
    println!("Totals of {count} seeds:\n{totals}");
    assert!(failures.is_empty(), "{} of {count} seeds failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_seed_replays_the_same_way() {
    let [first, second] = [0, 1].map(|seed| {
        let (once, again) = (run::run(seed), run::run(seed));
        for (once, again) in once.lines.iter().zip(&again.lines) {
            assert_eq!(once, again, "seed {seed} took another turn");
        }
        assert_eq!((once.lines.len(), &once.tally), (again.lines.len(), &again.tally));
        once.lines
    });
    assert!(first != second, "two seeds gave one history");
}
