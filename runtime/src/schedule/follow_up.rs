//! From the end of one pass to the time of the next.

use std::time::Duration;

use rivet_apis::managed::Spec;
use serde_json::Value;
use tokio::time::Instant;

use super::agenda::Agenda;
use super::queue::Urgency;
use super::{Batch, LONGEST_RETRY, SECOND, Scheduler};
use crate::annotations::{EXTERNAL_NAME, POLL_INTERVAL};
use crate::cache::{ConfigKey, essence};
use crate::clock::backoff;
use crate::digest::fingerprint;
use crate::duration::parse_duration;
use crate::kube::Object;
use crate::options::Environment;
use crate::reconcile::{Finished, Next, Reconciler, RetryState};

/// How long the cloud's work may be finished before a pass notices.
const LONGEST_LOOK: Duration = Duration::from_secs(30);
/// After this many looks at the cloud's work, the sweep follows it, since that reads for many at once.
const OWN_LOOKS: u32 = 5;
/// More passes in a row than this, with no edit between them, may be a loop.
const PROMPT_RERUNS: u32 = 6;
/// Makes up for the jitter, where a wait must not be cut short.
const AT_LEAST: f64 = 1.12;

impl Batch {
    /// `parameters` say where the object is.
    pub fn of(reconciler: &Reconciler, object: &Object, parameters: &Value) -> Option<Self> {
        let reference = object.spec::<Spec>().ok()?.provider_config_ref;
        let provider = reconciler.info.definition.provider;
        let config = ConfigKey::resolve(provider, object.metadata.namespace.as_deref(), &reference).ok()?;
        let every = poll_interval(object, reconciler.shared.environment.options.poll);
        Some(Self { config, name: reconciler.info.batch_of(parameters).to_owned(), every })
    }
}

fn poll_interval(object: &Object, default: Duration) -> Duration {
    let asked = object.annotation(POLL_INTERVAL).and_then(|text| parse_duration(text).ok());
    asked.map_or(default, |asked| asked.max(default.min(SECOND)))
}

impl Scheduler {
    pub(super) fn follow_up(
        &self,
        agenda: &mut Agenda,
        finished: Finished,
        mut retry: RetryState,
        batch: Option<Batch>,
        urgency: Urgency,
    ) {
        let Finished { next, object, was_edited, reported, fresh_for } = finished;
        let (key, uid) = (object.key(), fingerprint(&object.metadata.uid));
        let Some(entry) = agenda.entries.get_mut(&key).filter(|entry| entry.uid == uid) else { return };
        let cached = self.reconciler.objects.with(&key, |cached| (cached.version, cached.essence));
        let is_current = cached.is_some_and(|(version, _)| version == object.version());
        let has_changed = !is_current && cached.is_some_and(|(_, cached)| cached != essence(&object));

        let Environment { clock, options, .. } = self.environment();
        let now = Instant::now();
        let poll = poll_interval(&object, options.poll);
        let is_left_to_sweeps = next == Next::Soon
            && retry.looks >= OWN_LOOKS
            && poll <= LONGEST_RETRY
            && batch.is_some()
            && object.annotation(EXTERNAL_NAME).is_some_and(|id| reported["id"] == id)
            && !object.is_deleting();
        let wait = match next {
            Next::Idle | Next::Settled(_) => None,
            Next::Again if retry.reruns < PROMPT_RERUNS => Some(Duration::ZERO),
            Next::Again => Some(backoff(Duration::from_millis(10), LONGEST_RETRY, retry.reruns)),
            Next::Soon if is_left_to_sweeps => None,
            Next::Soon => Some(backoff(SECOND, poll.min(LONGEST_LOOK), retry.looks)),
            Next::After(wait) => Some(wait.mul_f64(AT_LEAST)),
            Next::Poll => Some(poll),
            Next::Retry(least) => {
                Some(backoff(SECOND, LONGEST_RETRY, retry.failures).max(least.mul_f64(AT_LEAST)))
            }
        };
        retry.count(next);
        if was_edited || has_changed {
            retry.start_over();
        }
        if let Next::Settled(cloud) = next {
            let fresh_for = fresh_for.unwrap_or(options.sync).min(options.sync);
            // Someone else's write to the status is looked at by the next sweep.
            entry.settled = is_current.then_some((cloud, now + fresh_for));
            retry.matched = Some(now);
        }
        entry.retry = retry;

        if matches!(next, Next::Settled(_)) || is_left_to_sweeps {
            agenda.join(&key, batch, now + clock.jitter(poll));
        } else if next == Next::Idle {
            agenda.join(&key, None, now);
        }
        if let Some(wait) = wait {
            let urgency = if next == Next::Again { urgency } else { Urgency::Routine };
            agenda.schedule(&key, now + clock.jitter(wait), urgency);
        }
        if was_edited || has_changed {
            agenda.wake(&key, Urgency::Edit);
        }
    }
}
