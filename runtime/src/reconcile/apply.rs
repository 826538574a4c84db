//! The only writer: it records the intent, takes the one step that the gate has let through, and records the result.
//!
//! The process may die after any line, and a replace may drop the annotations at any time. So the record is in
//! both the annotation and the status before any call leaves.

use serde_json::{Value, json};

use super::decide::{self, Decision};
use super::failure::{At, Failure, Stage, explain};
use super::gather::{Create, Facts};
use super::identity::{self, Made};
use super::managed::{Draft, Managed};
use super::recover::IN_DOUBT;
use super::state::State;
use super::stored::Stored;
use super::{Reconciler, RetryState, gate};
use crate::annotations::{CREATE_FAILED, CREATE_PENDING, RECORD};
use crate::cache::Summary;
use crate::error::{Class, Error, Result};
use crate::fields::{self, Owned};
use crate::kind::{Acted, Plan, Planned, Purpose, Search, Step};
use crate::kube::{Event, Object};
use crate::provider::Opaque;
use crate::record::{Answer, Call, Creation, LastWrite};

/// Beyond this many look-alikes, the record leaves out those that other resources claim.
const FEW_LOOK_ALIKES: usize = 50;

/// What the last step of a pass achieved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Took {
    Nothing,
    /// The cloud has taken the call, and a read will show what it does.
    Step,
    /// The object is gone, or a part of what it left behind.
    Removal,
    /// The finalizer is off.
    Release,
}

/// One step on its way through the writer.
struct Writer<'a, 'b> {
    reconciler: &'a Reconciler,
    managed: &'a Managed,
    stored: &'a mut Stored<'b>,
    draft: &'a mut Draft,
    retry: &'a mut RetryState,
    plan: &'a Plan<Opaque>,
    step: &'a Step<Opaque>,
    /// The step is the call in doubt, sent again.
    is_repeat: bool,
}

impl Reconciler {
    /// Saves the draft and takes a step. If the reply itself tells the next state, that is planned for at once.
    pub(super) async fn apply(
        &self,
        managed: &Managed,
        stored: &mut Stored<'_>,
        draft: &mut Draft,
        decision: &mut Decision,
        retry: &mut RetryState,
    ) -> Result<Took, Failure> {
        if matches!(decision.state, State::Paused(_) | State::Released) {
            return Ok(Took::Nothing);
        }
        loop {
            let Decision { state, heir, plan, verdicts, facts, completed, .. } = &mut *decision;
            let Some(step) = gate::choose(plan, verdicts, &retry.steps).map(|index| &plan.steps[index])
            else {
                return stored.save(draft).await.at(Stage::Save).map(|_| Took::Nothing);
            };
            let purpose = step.purpose;
            if purpose == Purpose::Release {
                if let Some(heir) = heir {
                    self.hand_over(heir, draft).await.at(Stage::Delete)?;
                }
                if let (State::Uninstalling, Some(id)) = (&*state, &draft.record.id) {
                    let message =
                        format!("{id} stays in the cloud, because this resource was deleted with its CRD");
                    draft.events.push(Event::warning("OrphanedExternalResource", message));
                }
                draft.events.extend(plan.leftovers.iter().map(|what| Event::normal("LeftInTheCloud", what)));
                return self.release(managed, stored, draft).await;
            }
            let Some(facts) = facts else { return Ok(Took::Nothing) };
            let is_repeat =
                step.intent.is_some() && draft.record.call.as_ref().is_some_and(Call::is_in_doubt);
            let writer = Writer { reconciler: self, managed, stored, draft, retry, plan, step, is_repeat };
            let took = writer.take(facts, completed.create.as_ref()).await?;
            facts.turn = None;
            decision.state = match (purpose, took) {
                (Purpose::Create, Took::Step) if facts.found.is_some() => State::Present,
                (Purpose::Create, Took::Step) => State::NotYetVisible,
                (_, Took::Removal) => State::Gone,
                _ => return Ok(took),
            };
            self.plan_and_judge(managed, draft, retry, decision);
            if matches!(decision.state, State::NotYetVisible) {
                return Ok(took);
            }
        }
    }

    /// Passes the record on, so that the heir finishes what is owed and repeats nothing that is done.
    async fn hand_over(&self, heir: &Object, draft: &mut Draft) -> Result<()> {
        let (definition, key) = (self.info.definition, heir.key());
        if let Some(record) =
            draft.record.bequeathed(definition.kind, heir, heir.status::<Summary>().record.as_deref())
        {
            let patch = json!({"metadata": {"annotations": {RECORD: record.to_text()}}});
            self.shared.kube.patch(definition.resource(key.scope()), heir, patch).await?;
        }
        let id = draft.record.id.as_deref().unwrap_or_default();
        let message = format!("handed {id} over to {} {key}, which names it", definition.kind);
        draft.events.push(Event::normal("HandedOverExternalResource", message));
        Ok(())
    }

    /// Drops the finalizer. Garbage collection then takes the usage and the connection Secrets.
    async fn release(
        &self,
        managed: &Managed,
        stored: &mut Stored<'_>,
        draft: &mut Draft,
    ) -> Result<Took, Failure> {
        draft.finalizer = Some(false);
        stored.save(draft).await.at(Stage::Save)?;
        self.time_since(&managed.key, managed.object.metadata.deletion_timestamp, |metrics| {
            &metrics.deletion
        });
        Ok(Took::Release)
    }
}

impl Writer<'_, '_> {
    async fn take(mut self, facts: &mut Facts, create: Option<&Create>) -> Result<Took, Failure> {
        let stage = match self.step.purpose {
            Purpose::Create => Stage::Create,
            Purpose::Update => Stage::Update,
            Purpose::Delete | Purpose::CleanUp | Purpose::Release => Stage::Delete,
        };
        self.draft_intent(facts, create).await.at(stage)?;
        let was_guarded = self.stored.save(self.draft).await.at(Stage::Save)?;
        if let Err(error) = self.make_ready(was_guarded).await {
            self.note_no_effect(None);
            let _ = self.stored.save_result(self.draft).await;
            return Err(Stage::Save.failure(error));
        }

        facts.context.now = self.reconciler.now();
        let mut memory =
            if self.step.purpose == Purpose::Create { Value::Null } else { self.draft.record.memory.clone() };
        let acted =
            self.reconciler.kind.act(&facts.client, &facts.context, &mut memory, &self.step.action).await;
        if self.step.purpose != Purpose::Create {
            self.draft.record.memory = memory.take();
        }
        let took = match acted {
            Ok(acted) => Ok(self.note_result(facts, acted, memory)),
            Err(error) => self.note_failure(facts, error),
        };
        // After a removal the next step follows at once, and its write carries the result.
        if !matches!(took, Ok(Took::Removal)) {
            self.stored.save_result(self.draft).await.at(Stage::Save)?;
        } else {
            self.stored.events.append(&mut self.draft.events);
        }
        took.at(stage)
    }

    /// Puts into the draft what must be on record before the call leaves.
    async fn draft_intent(&mut self, facts: &mut Facts, create: Option<&Create>) -> Result<()> {
        if let Some(memory) = &self.step.memory {
            self.draft.record.memory = memory.clone();
        }
        let Some(intent) = &self.step.intent else { return Ok(()) };
        if let (true, Some(call)) = (self.is_repeat, &self.draft.record.call) {
            facts.context.token.clone_from(&call.token);
            return Ok(());
        }
        let mut creation = None;
        if let (Purpose::Create, Some(Create { slot, parameters, .. })) = (self.step.purpose, create) {
            let Reconciler { kind, info, shared, .. } = self.reconciler;
            let look_alikes =
                kind.search(&facts.client, &facts.context, intent, Search::BeforeCreate).await?;
            let mut known: Vec<_> = look_alikes.into_iter().map(|one| one.id).collect();
            if known.len() > FEW_LOOK_ALIKES {
                known.retain(|id| !self.reconciler.is_claimed(&self.managed.key, &facts.location, id));
            }
            let (location, slot, parameters) = (facts.location.clone(), slot.clone(), parameters.clone());
            creation = Some(Creation { location, slot, parameters, known, since: None });
            self.draft.record.owned = match self.managed.policy.updates {
                true => Owned::of(&info.definition.parameters, &facts.context.desired.managed),
                false => Owned::default(),
            };
            self.draft.annotations.insert(CREATE_PENDING, shared.environment.clock.stamp());
            self.draft.finalizer = Some(true);
        }
        let call = Call::new(self.reconciler.now(), &facts.context.token, intent.clone());
        self.draft.record.call = Some(Call { create: creation, ..call });
        Ok(())
    }

    /// The last checks before the call. `was_guarded` says whether a write has just proved our copy current.
    async fn make_ready(&mut self, was_guarded: bool) -> Result<()> {
        let step = self.step;
        self.stored.save_mirror(&self.draft.reported, self.retry).await?;
        // The user may have just reverted, orphaned, paused or protected the resource.
        if step.is_costly() && !was_guarded {
            self.stored.refresh().await?;
        }
        if step.is_costly() && self.stored.is_overtaken {
            return Err(Error::new(Class::Stale, "the resource changed during the pass"));
        }
        self.reconciler.shared.kube.may_write()
    }

    fn note_result(&mut self, facts: &mut Facts, acted: Acted<Opaque>, memory: Value) -> Took {
        let (key, now) = (self.plan.key(self.step), self.reconciler.now());
        match (acted, self.step.purpose) {
            (Acted::Skipped, _) => {
                self.retry.steps.fail(key, now);
                self.note_no_effect(None);
                Took::Nothing
            }
            (Acted::Created { id, .. }, _)
                if self.is_repeat && self.reconciler.is_claimed(&self.managed.key, &facts.location, &id) =>
            {
                Took::Nothing
            }
            (Acted::Created { id, read }, _) => {
                let replaced =
                    self.draft.record.id.as_ref().map(|gone| format!(" in place of {gone}, which is gone"));
                let message = format!("created {id}{}", replaced.unwrap_or_default());
                self.draft.events.push(Event::normal("CreatedExternalResource", message));
                let info = &self.reconciler.info;
                let made = Made { id: id.clone(), location: facts.location.clone(), memory: memory.clone() };
                identity::note_created(self.draft, info.identity, made, self.managed.policy.manages(), now);
                self.retry.write_was_shown = false;
                self.retry.evidence = Default::default();
                facts.seen.id = Some(id.clone());
                facts.context.id = id;
                if let Some(read) = read {
                    facts.take_in(info, self.draft, read, memory, false);
                    decide::take_as_ours(self.managed, self.draft, facts);
                }
                Took::Step
            }
            (_, Purpose::CleanUp) => {
                self.retry.steps.accept(key, now);
                Took::Removal
            }
            (acted, Purpose::Delete) => {
                if self.retry.steps.of(key).accepted == 0 {
                    let message = format!("deleted {}", facts.context.id);
                    self.draft.events.push(Event::normal("DeletedExternalResource", message));
                }
                self.retry.steps.accept(key, now);
                // From here on, a read that misses the object is no sign of lag.
                self.draft.record.last_write = None;
                facts.context.reported = self.draft.reported.clone();
                if matches!(acted, Acted::Deleted) { Took::Removal } else { Took::Step }
            }
            (Acted::Accepted(reply), _) => self.note_update(facts, reply),
            (Acted::Deleted, _) => self.note_update(facts, None),
        }
    }

    /// `reply` is the object's parameters after the update, if the cloud gave them.
    fn note_update(&mut self, facts: &Facts, reply: Option<Value>) -> Took {
        let Self { reconciler, plan, step, draft, retry, .. } = self;
        let (shape, key, now) = (&*reconciler.info.definition.parameters, plan.key(step), reconciler.now());
        let record = &mut draft.record;
        if step.intent.is_some() {
            record.call = None;
        }
        for Planned { change, .. } in plan.covered_by(step) {
            record.inherited.fields.remove(&change.name);
            // A field is cleared only once.
            if change.wanted.is_none() {
                record.owned.release(&change.path);
            }
        }
        let reply = reply.map(|reply| fields::observed(shape, &reply));
        if let Some(reply) = &reply {
            retry.evidence.saw_reply(shape, reply);
        }
        // Reads did not show this step the last time either, so waiting for them would only hold up other steps.
        let had_no_effect = retry.steps.of(key).accepted > 0;
        if let (Some(found), false) = (&facts.found, had_no_effect || step.read_lag.is_zero()) {
            let changes = plan.covered_by(step).map(|planned| &planned.change);
            let replaced = LastWrite::replaced(shape, changes, &found.actual, reply.as_ref());
            if !replaced.is_empty() {
                record.last_write = Some(LastWrite::update(now, step.read_lag, replaced));
                retry.write_was_shown = false;
            }
        }
        retry.steps.accept(key, now);
        draft.events.push(Event::normal("UpdatedExternalResource", plan.describe(step)));
        if let Some(matched) = retry.matched.take() {
            reconciler.metrics(&self.managed.key).drift.observe(matched.elapsed().as_secs_f64());
        }
        Took::Step
    }

    fn note_failure(&mut self, facts: &Facts, mut error: Error) -> Result<Took> {
        let (key, now) = (self.plan.key(self.step), self.reconciler.now());
        self.retry.steps.fail(key, now);
        if self.step.purpose == Purpose::CleanUp && self.retry.steps.of(key).is_exhausted(now) {
            let why = explain(&error, &self.draft.redactor);
            let message = format!("{} is deleted, but what it leaves behind is not: {why}", facts.context.id);
            self.draft.events.push(Event::warning("CannotDeleteExternalResource", message));
            self.retry.steps.accept(key, now);
            return Ok(Took::Removal);
        }
        if error.class == Class::Duplicate
            && let Some(call) = &mut self.draft.record.call
        {
            call.answer = Answer::Duplicate;
            return Ok(Took::Nothing);
        }
        if error.had_no_effect() {
            self.note_no_effect(Some(&error));
        } else if self.step.intent.is_some()
            && let Some(call) = &mut self.draft.record.call
            && let Some(cause) = self.reconciler.info.likely_cause(Some(&error.code))
        {
            call.code = Some(error.code.clone());
            error = error.within(cause);
        }
        let is_create_in_doubt =
            self.step.purpose == Purpose::Create && (self.is_repeat || !error.had_no_effect());
        Err(if is_create_in_doubt { error.within(IN_DOUBT) } else { error })
    }

    /// Takes back the record of a call that is known to have done nothing. `refusal` is the cloud's, if it was asked.
    fn note_no_effect(&mut self, refusal: Option<&Error>) {
        // What becomes of a repeat says nothing about the first attempt.
        if self.step.intent.is_none() || self.is_repeat {
            return;
        }
        let Some(call) = self.draft.record.call.as_mut().filter(|call| call.create.is_some()) else {
            self.draft.record.call = None;
            return;
        };
        let is_clean = |error: &Error| {
            error.class != Class::Refused
                || self.reconciler.info.clean_refusals.contains(&error.code.as_str())
        };
        call.answer = match refusal {
            Some(error) if !is_clean(error) => Answer::Refused(error.code.clone()),
            _ => Answer::Void(refusal.map(|error| error.code.clone())),
        };
        self.draft.annotations.insert(CREATE_FAILED, self.reconciler.shared.environment.clock.stamp());
    }
}
