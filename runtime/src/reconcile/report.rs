//! The writes that even a read-only pass makes: the usage, the connection Secrets, the status and the events.

use std::time::Duration;

use jiff::Timestamp;
use prometheus_client::metrics::histogram::Histogram;
use rivet_apis::managed::Status;
use serde_json::Value;

use super::apply::Took;
use super::decide::Decision;
use super::failure::{At, Failure, Stage, explain};
use super::managed::{Draft, Managed};
use super::publish::Publisher;
use super::state::State;
use super::status::{self, Ending, Line, Report};
use super::stored::Stored;
use super::{Finished, Mode, Next, Reconciler, RetryState};
use crate::annotations::{RECONCILE_REQUESTED, UPJET_TEST};
use crate::cache::Reader;
use crate::error::Class;
use crate::kube::{Conditions, Event, Key};
use crate::metrics::KindMetrics;

/// A rate limit is worth reporting only when it lasts.
const QUIET_THROTTLES: u32 = 3;
const QUIET_WAIT: Duration = Duration::from_secs(8);

impl Reconciler {
    /// Ties the resource to its config, which then cannot be deleted before it.
    pub(super) async fn track_usage(&self, managed: &Managed, draft: &Draft) -> Result<(), Failure> {
        let Some(config) = &draft.config else { return Ok(()) };
        let resource = self.info.definition.resource(managed.key.scope());
        self.shared.usages.track(resource, &managed.object, config).await.at(Stage::Connect)
    }

    #[expect(clippy::too_many_arguments, reason = "the end of a pass takes in all of its parts")]
    pub(super) async fn report(
        &self,
        managed: &Managed,
        mut stored: Stored<'_>,
        draft: Draft,
        mut decision: Decision,
        took: Result<Took, Failure>,
        retry: &mut RetryState,
        reader: &Reader<'_>,
    ) -> Finished {
        if let Some(facts) = &mut decision.facts {
            facts.turn = None;
        }
        let read = decision.facts.as_ref().and_then(|facts| facts.found.as_ref()).map(|found| &found.read);
        let mut unpublished = None;
        if let (State::Present, Some(read)) = (&decision.state, read) {
            let publisher = Publisher::new(self, managed, &draft.record, reader);
            unpublished = publisher.publish(&read.details).await.at(Stage::Publish).err();
        }
        let was_ready = managed.status.conditions.iter().find(|one| one.r#type == "Ready");
        let is_read_only = self.shared.mode != Mode::Live;
        let mut report = status::of(&Ending {
            state: &decision.state,
            obstacle: decision.obstacle.as_ref(),
            plan: &decision.plan,
            verdicts: &decision.verdicts,
            took: &took,
            id: decision.id(),
            read: read.map(|read| (&read.health, read.fingerprint)),
            unpublished,
            was_ready: was_ready.is_some_and(|ready| ready.status == "True"),
            policy: managed.policy,
            is_deleting: managed.is_deleting(),
            is_read_only,
            tells_of_changes: self.info.tells_of_changes,
        });
        let mut next = time_the_next(&mut report, retry.failures);
        // A sweep goes by the external name, which a read-only pass has not saved.
        if is_read_only && matches!(next, Next::Settled(_)) && !draft.annotations.is_empty() {
            next = Next::Poll;
        }

        let is_gone = matches!(decision.state, State::Released) || matches!(took, Ok(Took::Release));
        let (now, generation) = (self.now(), stored.generation);
        let saved = if !report.is_silent {
            let render = |status| render(status, &report, &decision.state, managed, &draft, generation, now);
            stored.save_status(&draft.reported, retry, render).await
        } else if !is_gone && stored.object.version() != managed.object.version() {
            stored.save_mirror(&stored.object.status::<Value>()["atProvider"], retry).await
        } else {
            Ok(())
        };
        match saved {
            Ok(())
                if report.ready.as_ref().is_some_and(|ready| ready.0)
                    && was_ready.is_none_or(|before| before.reason == "Creating") =>
            {
                self.time_since(&managed.key, managed.object.metadata.creation_timestamp, |metrics| {
                    &metrics.first_readiness
                });
            }
            Ok(()) => {}
            Err(error) if error.class == Class::Stale => next = Next::Again,
            Err(error) => {
                tracing::warn!("{}", explain(&error, &draft.redactor));
                next = Next::Retry(Duration::ZERO);
            }
        }
        let resource = self.info.definition.resource(managed.key.scope());
        for event in std::mem::take(&mut stored.events) {
            self.shared.kube.record(resource, &stored.object, event).await;
        }
        Finished {
            next,
            object: stored.object,
            was_edited: stored.is_overtaken,
            reported: draft.reported,
            fresh_for: decision.completed.resolution.fresh_for,
        }
    }

    pub(super) fn time_since(
        &self,
        key: &Key,
        start: Option<Timestamp>,
        histogram: fn(&KindMetrics) -> &Histogram,
    ) {
        if let Some(start) = start {
            histogram(self.metrics(key)).observe(self.shared.environment.clock.since(start).as_secs_f64());
        }
    }
}

/// When the next pass is due. A conflict, or a short rate limit, also silences the report.
fn time_the_next(report: &mut Report, earlier_failures: u32) -> Next {
    let Some(failure) = &report.failure else { return report.next };
    match failure.error.class {
        Class::Stale => {
            report.is_silent = true;
            Next::Again
        }
        Class::Throttled(wait) => {
            report.is_silent = earlier_failures < QUIET_THROTTLES && wait < QUIET_WAIT;
            failure.next.unwrap_or(Next::Retry(wait))
        }
        _ => failure.next.unwrap_or(Next::Retry(Duration::ZERO)),
    }
}

/// The stored status with the report put into it, and an event for each piece of news.
fn render(
    stored: Status,
    report: &Report,
    state: &State,
    managed: &Managed,
    Draft { redactor, reached, .. }: &Draft,
    generation: i64,
    now: Timestamp,
) -> (Status, Vec<Event>) {
    let mut conditions = Conditions::new(stored.conditions, now, generation);
    let mut handled = stored.last_handled_reconcile_at;
    let mut events = Vec::new();
    if let Some(requested) = managed.object.annotation(RECONCILE_REQUESTED)
        && !matches!(state, State::Paused(_))
        && handled.replace(requested.to_owned()).as_deref() != Some(requested)
    {
        events.push(Event::normal("ReconcileRequestHandled", "reconciled on request"));
    }
    if matches!(state, State::Present | State::Deleting) {
        // These were the peer's, and would stay stale for ever.
        conditions.remove("AsyncOperation");
        conditions.remove("LastAsyncOperation");
    }
    if let Some(Line(status, reason, message)) = &report.ready
        && conditions.set("Ready", *status, reason, message)
    {
        events.extend(report.event.clone());
    }
    match &report.up_to_date {
        Some(Line(status, reason, message)) => {
            conditions.set("UpToDate", *status, reason, message);
            if *status && managed.object.annotation(UPJET_TEST) == Some("true") {
                conditions.set("Test", true, "UpToDate", "");
            }
        }
        None if report.failure.is_some() && conditions.get("UpToDate").is_some() => {
            conditions.set(
                "UpToDate",
                None,
                "ReconcileError",
                "the spec could not be compared with the cloud",
            );
        }
        // The hold that it named has been lifted.
        None if !matches!(state, State::Paused(_))
            && conditions.get("UpToDate").is_some_and(|one| one.reason == "UpdateHeld") =>
        {
            conditions.remove("UpToDate");
        }
        None => {}
    }

    if let Some(Failure { stage, error, .. }) = &report.failure {
        let (reason, opening) = stage.words();
        let message = format!("{opening}{}", explain(error, redactor));
        let request = redactor.clean(&error.request_id);
        tracing::debug!(request, "{}", message.replace(char::is_control, " "));
        if conditions.set("Synced", false, "ReconcileError", &message) {
            let message = if request.is_empty() { message } else { format!("{message} (request {request})") };
            events.push(Event::warning(reason, message));
        }
    } else if let State::Paused(why) = state {
        if conditions.set("Synced", false, "ReconcilePaused", why) {
            events.push(Event::normal("ReconciliationPaused", *why));
        }
    } else {
        conditions.set("Synced", true, "ReconcileSuccess", "");
    }
    let status = Status {
        conditions: conditions.to_vec(),
        last_handled_reconcile_at: handled,
        observed_generation: Some(generation),
        record: None,
        reached: reached.clone().or(stored.reached),
    };
    (status, events)
}
