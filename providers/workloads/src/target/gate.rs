//! Keeps a target that does not answer from tying up the workers that other targets need.

use std::pin::pin;
use std::time::Duration;

use parking_lot::Mutex;
use rivet_runtime::{Class, Error, Result};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout, timeout_at};

const DEADLINE: Duration = Duration::from_secs(15);
const MOST_REQUESTS: usize = 8;
/// Nobody queues behind requests that have all gone unanswered for this long.
const SILENCE: Duration = Duration::from_secs(1);
/// One broken connection says little.
const FAILURES_UNTIL_DOWN: u32 = 2;

pub(super) struct Gate {
    slots: Semaphore,
    /// While the target is down, one request at a time finds out whether it is back.
    probe: Semaphore,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    silent_since: Option<Instant>,
    /// How many requests in a row had no answer, and the last one's error.
    failures: Option<(u32, Error)>,
}

impl Default for Gate {
    fn default() -> Self {
        Self { slots: Semaphore::new(MOST_REQUESTS), probe: Semaphore::new(1), state: Mutex::default() }
    }
}

impl Gate {
    /// `request` fails as [`Class::Unknown`] only if the target gives no answer at all.
    pub async fn pass<T>(&self, request: impl Future<Output = Result<T>>) -> Result<T> {
        let _turn = self.admit().await?;
        self.silent_since();
        let late =
            || Error::new(Class::Unknown, "cannot reach the target cluster: it does not answer in time");
        let result = timeout(DEADLINE, request).await.unwrap_or_else(|_| Err(late()));
        let mut state = self.state.lock();
        match &result {
            Ok(_) => *state = State::default(),
            Err(error) if error.class == Class::Unknown => {
                let earlier = state.failures.as_ref().map_or(0, |(count, _)| *count);
                state.failures = Some((earlier.saturating_add(1), error.clone()));
            }
            Err(_) => {}
        }
        result
    }

    async fn admit(&self) -> Result<SemaphorePermit<'_>> {
        let down = self.state.lock().failures.clone().filter(|(count, _)| *count >= FAILURES_UNTIL_DOWN);
        if let Some((_, error)) = down {
            return self.probe.try_acquire().map_err(|_| Error { class: Class::Transient, ..error });
        }
        let mut slot = pin!(self.slots.acquire());
        loop {
            let since = self.silent_since();
            match timeout_at(since + SILENCE, &mut slot).await {
                Ok(Ok(slot)) => return Ok(slot),
                Err(_) if self.silent_since() != since => {}
                _ => {
                    return Err(Error::new(
                        Class::Throttled(SILENCE),
                        "the target cluster is slow to answer",
                    ));
                }
            }
        }
    }

    fn silent_since(&self) -> Instant {
        *self.state.lock().silent_since.get_or_insert_with(Instant::now)
    }
}
