//! Keeps the calls on one route of one account within the cloud's limit.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::clock::{Clock, backoff};
use crate::error::{Class, Error, Result};

/// A call that would wait longer than this gives its worker back and is tried again later.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);
/// How long the first call on a route goes alone, so that its reply can tell the quota.
const PROBE: Duration = Duration::from_millis(500);
const SECOND: Duration = Duration::from_secs(1);
/// A call that is still unanswered is taken to have arrived after this, so that hung ones do not shut the route.
const LONGEST_WAY: Duration = SECOND;

/// Paces the calls of one route.
pub struct Limiter {
    clock: Clock,
    per_second: Option<NonZeroU32>,
    /// Callers wait here in order of arrival.
    turn: tokio::sync::Mutex<()>,
    state: Mutex<State>,
    replied: Notify,
}

struct State {
    next: Instant,
    /// The last `per_second` calls, each with the latest time at which it can have reached the cloud. Calls
    /// that leave evenly can arrive in a bunch, so a second is counted from then.
    recent: VecDeque<(u64, Instant)>,
    paused_until: Instant,
    strikes: u32,
    sent: u64,
    in_flight: u64,
    /// Set while the first call is out.
    probing_until: Option<Instant>,
    /// What the cloud last said is left, and on which call.
    remaining: Option<(u64, u64)>,
}

impl Limiter {
    /// `per_second` is the limit that the cloud publishes, if any.
    pub fn new(clock: Clock, per_second: Option<NonZeroU32>) -> Self {
        let now = Instant::now();
        let state = State {
            next: now,
            recent: VecDeque::new(),
            paused_until: now,
            strikes: 0,
            sent: 0,
            in_flight: 0,
            probing_until: None,
            remaining: None,
        };
        Self {
            clock,
            per_second,
            turn: tokio::sync::Mutex::default(),
            state: Mutex::new(state),
            replied: Notify::new(),
        }
    }

    /// Fails if a call made now would be turned away.
    pub fn check(&self) -> Result<()> {
        let wait = self.state.lock().paused_until.saturating_duration_since(Instant::now());
        if wait >= LONGEST_WAIT { Err(throttled(wait)) } else { Ok(()) }
    }

    /// Waits for a turn, or fails as throttled if that would take too long.
    pub async fn admit(&self) -> Result<Permit<'_>> {
        let admitted = async {
            let _turn = self.turn.lock().await;
            loop {
                self.check()?;
                let replied = self.replied.notified();
                match self.try_admit() {
                    Ok(number) => return Ok(Permit { limiter: self, number }),
                    Err(until) => {
                        tokio::select! { biased; () = replied => {}, () = sleep_until(until) => {} }
                    }
                }
            }
        };
        timeout_at(Instant::now() + LONGEST_WAIT, admitted)
            .await
            .unwrap_or(Err(throttled(Duration::from_secs(1))))
    }

    /// The call's number, or when to ask again.
    fn try_admit(&self) -> Result<u64, Instant> {
        let (mut state, now) = (self.state.lock(), Instant::now());
        let is_full = self.per_second.is_some_and(|most| state.recent.len() >= most.get() as usize);
        let has_room = state.recent.front().filter(|_| is_full).map_or(now, |(_, arrived)| *arrived + SECOND);
        let opens = state.next.max(has_room).max(state.paused_until).max(state.probing_until.unwrap_or(now));
        if opens > now {
            return Err(opens);
        }
        // With nothing left and the pause over, one call goes to ask.
        if state.remaining.is_some_and(|(remaining, _)| state.in_flight >= remaining.max(1)) {
            return Err(now + LONGEST_WAIT);
        }
        state.probing_until = (state.sent == 0).then_some(now + PROBE);
        state.in_flight += 1;
        state.sent += 1;
        let number = state.sent;
        if let Some(most) = self.per_second {
            state.next = now + SECOND / most.get();
            state.recent.pop_front_if(|_| is_full);
            state.recent.push_back((number, now + LONGEST_WAY));
        }
        Ok(number)
    }

    fn pause(&self, state: &mut State, wait: Duration) -> Duration {
        // Jitter only lengthens the wait: a call made too early extends a block.
        let wait = wait.min(LONGEST_PAUSE) + self.clock.jitter(Duration::from_millis(200));
        state.paused_until = state.paused_until.max(Instant::now() + wait);
        wait
    }
}

fn throttled(wait: Duration) -> Error {
    Error::new(Class::Throttled(wait), "waiting for the cloud's rate limit")
}

/// One call in flight.
pub struct Permit<'a> {
    limiter: &'a Limiter,
    number: u64,
}

impl Permit<'_> {
    /// The call went through. `quota` is how many more may, and how long until there are more.
    pub fn passed(self, quota: Option<(u64, Duration)>) {
        let mut state = self.limiter.state.lock();
        state.strikes = 0;
        let Some((remaining, reset)) = quota else { return };
        state.remaining = Some(match state.remaining {
            // Replies overtake each other, and an older one must not raise the count.
            Some((known, number)) if number > self.number => (known.min(remaining), number),
            _ => (remaining, self.number),
        });
        if remaining == 0 {
            self.limiter.pause(&mut state, reset);
        }
    }

    /// The call was turned away. Pauses the whole route, and says for how long.
    pub fn throttled(self, reset: Option<Duration>) -> Duration {
        let mut state = self.limiter.state.lock();
        let guess = backoff(Duration::from_secs(1), Duration::from_secs(64), state.strikes);
        // Calls that were already out when the pause began are no new evidence.
        state.strikes += u32::from(state.paused_until <= Instant::now());
        state.remaining = state.remaining.map(|_| (0, self.number));
        self.limiter.pause(&mut state, reset.filter(|reset| !reset.is_zero()).unwrap_or(guess))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut state = self.limiter.state.lock();
        state.in_flight -= 1;
        state.probing_until = None;
        if let Some((_, arrived)) = state.recent.iter_mut().find(|(number, _)| *number == self.number) {
            *arrived = Instant::now().min(*arrived);
        }
        self.limiter.replied.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use tokio::time::sleep;

    use super::*;

    /// When each of 60 calls reaches a cloud that allows 20 a second, if the first ten take `way` to get there.
    async fn arrivals(way: Duration) -> Vec<Duration> {
        let (limiter, start) = (Limiter::new(Clock::system(), NonZeroU32::new(20)), Instant::now());
        let call = async |number| {
            let _permit = limiter.admit().await.unwrap();
            sleep(if (1..=10).contains(&number) { way } else { Duration::ZERO }).await;
            start.elapsed()
        };
        let mut times = join_all((0..60).map(call)).await;
        times.sort();
        times
    }

    #[tokio::test(start_paused = true)]
    async fn calls_that_bunch_up_on_the_way_stay_within_the_limit() {
        let times = arrivals(Duration::from_millis(900)).await;
        assert!(times.windows(21).all(|calls| calls[20] - calls[0] >= SECOND), "{times:?}");
    }

    #[tokio::test(start_paused = true)]
    async fn calls_that_hang_do_not_shut_the_route() {
        assert!(arrivals(Duration::from_secs(30)).await[49] < 5 * SECOND);
    }
}
