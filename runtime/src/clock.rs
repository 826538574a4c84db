//! Time and chance, passed in so that a simulation can replay them.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio::time::Instant;

/// Tells the time, and draws random numbers.
#[derive(Clone)]
pub struct Clock {
    /// Ties the date to tokio's clock, which tests can pause.
    epoch: Option<(Timestamp, Instant)>,
    chance: Arc<Mutex<fastrand::Rng>>,
}

impl Clock {
    /// The real time.
    pub fn system() -> Self {
        Self { epoch: None, ..Self::simulated(Timestamp::UNIX_EPOCH, RandomState::new().hash_one(0)) }
    }

    /// A clock that reads `now` at this moment and then follows tokio's.
    pub fn simulated(now: Timestamp, seed: u64) -> Self {
        Self {
            epoch: Some((now, Instant::now())),
            chance: Arc::new(Mutex::new(fastrand::Rng::with_seed(seed))),
        }
    }

    /// The time.
    pub fn now(&self) -> Timestamp {
        match self.epoch {
            Some((then, instant)) => then.saturating_add(instant.elapsed()).unwrap_or(then),
            None => Timestamp::now(),
        }
    }

    /// How long ago `then` was; zero if it is still to come.
    pub fn since(&self, then: Timestamp) -> Duration {
        self.now().duration_since(then).try_into().unwrap_or_default()
    }

    /// The time in RFC 3339, to the second, as Kubernetes writes it.
    pub(crate) fn stamp(&self) -> String {
        format!("{:.0}", self.now())
    }

    /// A fresh UUID.
    pub(crate) fn token(&self) -> String {
        uuid::Builder::from_random_bytes(self.chance.lock().u128(..).to_le_bytes()).into_uuid().to_string()
    }

    /// `wait`, give or take a tenth.
    pub(crate) fn jitter(&self, wait: Duration) -> Duration {
        wait.mul_f64(0.9 + 0.2 * self.chance.lock().f64())
    }
}

/// `first`, doubled for each earlier attempt, and at most `longest`.
pub(crate) fn backoff(first: Duration, longest: Duration, earlier_attempts: u32) -> Duration {
    let delays = ExponentialBuilder::new().with_min_delay(first.min(longest)).with_max_delay(longest);
    delays.with_max_times(32).build().nth(earlier_attempts as usize).unwrap_or(longest)
}
