//! Paces a request that is repeated until it works, and says when its failures are worth a warning.

use std::time::Duration;

use rivet_apis::Resource;
use tokio::time::{Instant, sleep};

use crate::clock::{Clock, backoff};
use crate::error::Error;

const FIRST_PAUSE: Duration = Duration::from_millis(200);
/// Failures that are further apart than this have nothing to do with each other.
const CALM: Duration = Duration::from_secs(90);
/// A few failures are normal: the API server answers 429 while it fills the cache of a new CRD, a new pod may
/// start before its rights arrive, and watches expire.
const HARMLESS_FAILURES: u32 = 5;
const WARNING_GAP: Duration = Duration::from_secs(60);

pub(super) struct Retry<'a> {
    clock: &'a Clock,
    resource: Resource,
    pauses: u32,
    resumed: Instant,
    warned: Option<Instant>,
}

impl<'a> Retry<'a> {
    pub fn new(clock: &'a Clock, resource: Resource) -> Self {
        Self { clock, resource, pauses: 0, resumed: Instant::now(), warned: None }
    }

    /// Logs the failure in plain words, and pauses for at most `longest`.
    pub async fn after(&mut self, what: &str, error: Error, longest: Duration) {
        let Resource { kind, group, .. } = self.resource;
        let error = error.with_quote_shown();
        if self.in_a_row() >= HARMLESS_FAILURES && self.warned.is_none_or(|at| at.elapsed() >= WARNING_GAP) {
            self.warned = Some(Instant::now());
            tracing::warn!(kind, group, %error, "{what}");
        } else {
            tracing::debug!(kind, group, %error, "{what}");
        }
        self.pause(FIRST_PAUSE, longest).await;
    }

    /// Sleeps for `first`, doubled for each earlier pause in a row.
    pub async fn pause(&mut self, first: Duration, longest: Duration) {
        let earlier = self.in_a_row();
        sleep(self.clock.jitter(backoff(first, longest, earlier))).await;
        self.pauses = earlier.saturating_add(1);
        self.resumed = Instant::now();
    }

    /// Notes that the request works again.
    pub fn reset(&mut self) {
        self.pauses = 0;
    }

    fn in_a_row(&self) -> u32 {
        if self.resumed.elapsed() > CALM { 0 } else { self.pauses }
    }
}
