//! What one pass tells the next. Losing it, as a restart does, costs only time.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::Instant;

use super::gate::Evidence;
use crate::clock::backoff;

/// How long a step that the cloud accepted to no effect rests before it is sent again. It doubles each time.
const FIRST_REST: Duration = Duration::from_secs(15);
const LONGEST_REST: Duration = Duration::from_secs(3600);
/// A clean-up is given up once it has failed this often, over at least this long.
const CLEAN_UP_TRIES: u32 = 6;
const CLEAN_UP_TIME: Duration = Duration::from_secs(25);

/// When the resource needs its next pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Next {
    /// When it is edited.
    Idle,
    /// When its cloud object no longer has this fingerprint.
    Settled(u64),
    /// At once.
    Again,
    /// In a while: the cloud is working.
    Soon,
    /// When this time has passed.
    After(Duration),
    /// After the poll interval.
    Poll,
    /// After a backoff of at least this long.
    Retry(Duration),
}

#[derive(Default)]
pub(crate) struct RetryState {
    /// Passes in a row that failed.
    pub failures: u32,
    /// Passes in a row that asked for another at once.
    pub reruns: u32,
    /// Passes in a row that found the cloud still working.
    pub looks: u32,
    /// When the cloud object was last known to need nothing.
    pub matched: Option<Instant>,
    /// A read has shown our last write.
    pub write_was_shown: bool,
    /// When a pass first saw that the resource is being deleted.
    pub(super) deletion_seen: Option<Timestamp>,
    /// The fingerprint of the status that was written last, and the version that this gave.
    pub(super) status_sent: (u64, u64),
    pub(super) evidence: Evidence,
    pub(super) steps: StepTries,
}

impl RetryState {
    pub(super) fn is_new(&self) -> bool {
        self.failures + self.reruns + self.looks == 0 && self.matched.is_none()
    }

    /// Something has changed that may be the cure, and an edit is no loop, so every backoff starts over.
    pub fn start_over(&mut self) {
        (self.failures, self.reruns, self.looks) = (0, 0, 0);
    }

    pub fn count(&mut self, next: Next) {
        let streak = |count: u32, goes_on: bool| if goes_on { count.saturating_add(1) } else { 0 };
        self.reruns = streak(self.reruns, next == Next::Again);
        self.failures = streak(self.failures, matches!(next, Next::Retry(_)));
        self.looks = streak(self.looks, next == Next::Soon);
    }
}

/// How each step that is still planned has fared, by its key. Each step has counters of its own.
#[derive(Default)]
pub(super) struct StepTries(Vec<(u64, Tries)>);

#[derive(Clone, Copy, Default)]
pub(super) struct Tries {
    /// Tries that failed or were skipped, and when the first of them was.
    pub failed: u32,
    first_failure: Option<Timestamp>,
    /// How often the cloud has accepted the step, although it is still planned, and when last.
    pub accepted: u32,
    last_accepted: Option<Timestamp>,
}

impl StepTries {
    pub fn of(&self, step: u64) -> Tries {
        self.0.iter().find(|(key, _)| *key == step).map(|(_, tries)| *tries).unwrap_or_default()
    }

    pub fn fail(&mut self, step: u64, now: Timestamp) {
        let tries = self.of(step);
        self.set(
            step,
            Tries { failed: tries.failed + 1, first_failure: tries.first_failure.or(Some(now)), ..tries },
        );
    }

    pub fn accept(&mut self, step: u64, now: Timestamp) {
        let accepted = self.of(step).accepted + 1;
        self.set(step, Tries { accepted, last_accepted: Some(now), ..Tries::default() });
    }

    /// Forgets the steps that are no longer needed.
    pub fn keep_only(&mut self, planned: &[u64]) {
        self.0.retain(|(key, _)| planned.contains(key));
        self.0.shrink_to_fit();
    }

    fn set(&mut self, step: u64, tries: Tries) {
        self.0.retain(|(key, _)| *key != step);
        self.0.push((step, tries));
    }
}

impl Tries {
    /// A step that is planned again after it was accepted meets a cloud that does not keep the value. Sending
    /// it on every pass would not help.
    pub fn is_resting(&self, now: Timestamp) -> bool {
        let rest = backoff(FIRST_REST, LONGEST_REST, self.accepted.saturating_sub(1));
        self.last_accepted.is_some_and(|then| now.duration_since(then).unsigned_abs() < rest)
    }

    /// Whether a clean-up has used up its budget.
    pub fn is_exhausted(&self, now: Timestamp) -> bool {
        self.failed >= CLEAN_UP_TRIES
            && self
                .first_failure
                .is_some_and(|first| now.duration_since(first).unsigned_abs() >= CLEAN_UP_TIME)
    }
}
