//! One seed: a storm or a drill, a calm in which all must come to rest, and a silence.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use crate::climate::Climate;
use crate::drills::{DRILLS, Drill};
use crate::journal::Journal;
use crate::process::supervise;
use crate::storm::storm;
use crate::world::{Shared, World};

const LONGEST_CALM: Duration = Duration::from_hours(5);
/// A person looks in, and rest is declared, only after this long without a write.
const QUIET: Duration = Duration::from_mins(4);
const SILENCE: Duration = Duration::from_mins(5);

/// Seeds come in rounds that are as long as the table of drills. Of every five, the first two are drills.
const ROUNDS: usize = 5;
const DRILL_ROUNDS: usize = 2;
pub const FIRST_STORM: u64 = (DRILL_ROUNDS * DRILLS.len()) as u64;

/// The seed's drill and its round, unless it is a storm.
fn drill(seed: u64) -> Option<(&'static Drill, usize)> {
    let (round, index) = (seed as usize / DRILLS.len(), seed as usize % DRILLS.len());
    (round % ROUNDS < DRILL_ROUNDS).then_some((&DRILLS[index], round))
}

pub fn run(seed: u64) -> Journal {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    runtime.expect("a runtime").block_on(async {
        let mut dice = Rng::with_seed(seed);
        let mut climate = Climate::draw(&mut dice);
        if drill(seed).is_some() {
            Drill::adjust(&mut climate, &mut dice);
        }
        let world = Arc::new(Mutex::new(World::new(&climate, &mut dice)));
        let story = async {
            match drill(seed) {
                Some((drill, round)) => drill.play(&world, &mut dice, round).await?,
                None => storm(&world, &mut dice).await,
            }
            calm(&world).await?;
            silence(&world).await
        };
        let verdict = tokio::select! {
            biased;
            verdict = story => verdict,
            _ = tokio::spawn(supervise(world.clone())) => Err("Rivet panicked".to_owned()),
        };
        let journal = &mut world.lock().journal;
        verdict.unwrap_or_else(|breach| journal.broken(breach));
        std::mem::replace(journal, Journal::start())
    })
}

async fn calm(world: &Shared) -> Result<(), String> {
    let started = Instant::now();
    world.lock().calm_down();
    loop {
        sleep(QUIET / 2).await;
        let mut world = world.lock();
        if world.journal.breach.is_some() {
            return Err("the run ends here".to_owned());
        }
        let (version, is_late) = (world.store.version(), started.elapsed() > LONGEST_CALM);
        world.store.collect_garbage();
        if world.last_write.elapsed() > QUIET && !world.death.is_cancelled() {
            world.attend();
            // Rivet has yet to answer whatever has just changed.
            if world.store.version() == version && world.judge_rest().is_ok() {
                return Ok(());
            }
        }
        if is_late {
            return world.judge_rest().and(Err("never silent".to_owned()));
        }
    }
}

/// Polls write nothing, and nor does a fresh process.
async fn silence(world: &Shared) -> Result<(), String> {
    // A record that was made while STS was down gains its account from the next process, on purpose.
    if world.lock().withheld_identity {
        world.lock().kill("restart to learn the account");
        sleep(QUIET).await;
    }
    let started = Instant::now();
    world.lock().journal.note("world", "all is at rest");
    sleep(SILENCE).await;
    world.lock().kill("restart at rest");
    sleep(SILENCE).await;
    let world = world.lock();
    if world.last_write >= started {
        return Err("not silent: Rivet wrote with nothing to change".to_owned());
    }
    world.judge_rest()
}
