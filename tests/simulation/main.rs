//! The real runtime and both real kinds under a paused clock, with faults drawn from a seed.
//!
//! ```text
//! user, drift ──► World: API server, Spot, Tencent ◄── network (faults, crashes, odd replies) ◄── Rivet
//!                   └─► referee: judges each write as it lands, and the state at rest
//! ```
//!
//! A seed is either a `storm`, where everything is left to chance, or one of the `drills`, which each aim at
//! one safeguard.
//!
//! `RIVET_SEEDS=0..10000` chooses the seeds. `RIVET_SEEDS=42` runs one and prints its history.

mod api;
mod climate;
mod coverage;
mod drift;
mod drills;
mod journal;
mod kinds;
mod meddler;
mod network;
mod process;
mod referee;
mod replies;
mod run;
mod storm;
mod trap;
mod user;
mod weather;
#[path = "../scenarios/wiring.rs"]
#[expect(dead_code, reason = "the simulation reads no metrics and no readiness")]
mod wiring;
mod world;

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use parking_lot::Mutex;

use self::journal::Tally;
use self::run::FIRST_STORM;

/// Each drill twice, and a few storms.
const QUICK_SET: Range<u64> = 0..FIRST_STORM + 10;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("RIVET_SEEDS") else { return QUICK_SET };
    let number = |text: &str| text.parse::<u64>().expect("RIVET_SEEDS is a number, or FIRST..END");
    match text.split_once("..") {
        Some((first, end)) => number(first)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

/// Runs the seeds on all cores. Returns what happened in them, and each breach with its seed, lowest first.
fn run_all(seeds: Range<u64>) -> (Tally, Vec<(u64, String)>) {
    let waiting = Mutex::new(seeds);
    let results = Mutex::new((Tally::default(), Vec::new()));
    let next = || waiting.lock().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| {
                while let Some(seed) = next() {
                    let journal = run::run(seed);
                    let (totals, breaches) = &mut *results.lock();
                    totals.absorb(&journal.tally);
                    breaches.extend(journal.breach.map(|breach| (seed, breach)));
                }
            });
        }
    });
    let (totals, mut breaches) = results.into_inner();
    breaches.sort();
    (totals, breaches)
}

#[test]
fn nothing_is_leaked_doubled_or_lost() {
    let seeds = seeds();
    let count = seeds.clone().count();
    assert!(count > 0, "RIVET_SEEDS holds no seed");
    let (totals, breaches) = run_all(seeds.clone());
    let shown = if count == 1 { Some(seeds.start) } else { breaches.first().map(|(seed, _)| *seed) };
    if let Some(seed) = shown {
        println!("The history of seed {seed}:\n{}\n", run::run(seed).lines.join("\n"));
    }
    println!("Totals of {count} seeds:\n{totals}");
    let failures: Vec<_> =
        breaches.iter().map(|(seed, breach)| format!("RIVET_SEEDS={seed}: {breach}")).collect();
    assert!(failures.is_empty(), "{} of {count} seeds failed:\n{}", failures.len(), failures.join("\n"));
    if seeds.start == QUICK_SET.start && seeds.end >= QUICK_SET.end {
        let missing = coverage::missing(&totals);
        assert!(missing.is_empty(), "no seed met {missing:?}");
    }
}

#[test]
fn a_seed_replays_the_same_way() {
    let [first, second] = [0, FIRST_STORM].map(|seed| {
        let (once, again) = (run::run(seed), run::run(seed));
        for (once, again) in once.lines.iter().zip(&again.lines) {
            assert_eq!(once, again, "seed {seed} took another turn");
        }
        assert_eq!((once.lines.len(), &once.tally), (again.lines.len(), &again.tally));
        once.lines
    });
    assert!(first != second, "two seeds gave one history");
}
