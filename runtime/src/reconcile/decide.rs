//! The pass up to the gate: gather, state, plan, gate. Nothing is written.

use super::failure::{Obstacle, Stage};
use super::gate::{self, Rules, Verdict};
use super::gather::{Completed, Facts, Gatherer};
use super::managed::{Draft, Managed};
use super::recover::{self, Fate};
use super::state::{self, Background, State};
use super::{Mode, Reconciler, RetryState, identity, plan};
use crate::cache::Reader;
use crate::kind::{Health, Identity, Plan, Purpose, Step};
use crate::kube::Object;
use crate::provider::Opaque;

/// What a pass has found, and what it may do about it.
pub(super) struct Decision {
    pub state: State,
    pub facts: Option<Facts>,
    pub completed: Completed,
    /// The resource that gets the record when this one lets go.
    pub heir: Option<Object>,
    /// With an obstacle the plan is empty.
    pub obstacle: Option<Obstacle>,
    pub plan: Plan<Opaque>,
    /// One for each step.
    pub verdicts: Vec<Verdict>,
    /// The call in doubt may be sent again.
    may_repeat: bool,
}

impl Decision {
    /// A state that was clear before the cloud was read.
    pub fn early(state: State) -> Self {
        Self {
            state,
            facts: None,
            completed: Completed::default(),
            heir: None,
            obstacle: None,
            plan: Plan::default(),
            verdicts: Vec::new(),
            may_repeat: false,
        }
    }

    pub fn judged(&self) -> impl Iterator<Item = (&Step<Opaque>, &Verdict)> {
        self.plan.steps.iter().zip(&self.verdicts)
    }

    /// The id of the object that the pass looked for.
    pub fn id(&self) -> Option<&str> {
        self.facts.as_ref()?.seen.id.as_deref()
    }
}

impl Reconciler {
    pub(super) async fn decide(
        &self,
        managed: &Managed,
        draft: &mut Draft,
        retry: &mut RetryState,
        listed: Option<Opaque>,
        reader: &Reader<'_>,
    ) -> Decision {
        if managed.pause().is_none() && managed.record_fault.is_none() {
            gate::takeover::release(&mut draft.record, &managed.object, self.now());
        }
        let names_an_object = managed.named.as_ref().is_ok_and(|named| named.id.is_some());
        if managed.is_deleting() && names_an_object && self.shared.mode == Mode::Live {
            retry.deletion_seen.get_or_insert(self.now());
        }
        let gatherer = Gatherer { reconciler: self, managed, reader };
        let mut decision = match state::without_cloud(managed, retry.deletion_seen, self.now()) {
            Some(State::Orphaning) if draft.record.holds => match gatherer.heir(draft).await {
                Ok(heir) => Decision { heir, ..Decision::early(State::Orphaning) },
                Err(failure) => Decision::early(State::Blocked(failure)),
            },
            Some(state) => Decision::early(state),
            None => self.gather(gatherer, draft, retry, listed).await,
        };
        self.plan_and_judge(managed, draft, retry, &mut decision);
        if decision.judged().any(|(step, verdict)| step.purpose == Purpose::Delete && *verdict == Verdict::Go)
        {
            // Asked last, since it costs a request.
            let resource = self.info.definition.resource(managed.key.scope());
            decision.state = match self.shared.kube.is_kind_terminating(resource, managed.key.scope()).await {
                Ok(false) => return decision,
                Ok(true) => State::Uninstalling,
                Err(error) => State::Blocked(Stage::Delete.failure(error)),
            };
            self.plan_and_judge(managed, draft, retry, &mut decision);
        }
        decision
    }

    async fn gather(
        &self,
        gatherer: Gatherer<'_>,
        draft: &mut Draft,
        retry: &mut RetryState,
        listed: Option<Opaque>,
    ) -> Decision {
        let managed = gatherer.managed;
        let write_before = draft.record.last_write.clone();
        let mut facts = match gatherer.read(draft, listed, retry.write_was_shown).await {
            Ok(facts) => facts,
            Err(failure) => return Decision::early(State::Blocked(failure)),
        };
        // An object that the cloud is already deleting is of no use to anyone.
        let is_usable = facts.found.as_ref().is_some_and(|found| found.read.health != Health::Deleting);
        let mut heir = None;
        if managed.is_deleting() && is_usable && facts.seen.rival.is_none() {
            heir = match gatherer.heir(draft).await {
                Ok(heir) => heir,
                Err(failure) => return Decision::early(State::Blocked(failure)),
            };
            facts.seen.heir =
                heir.as_ref().map(|heir| format!("{} {}", self.info.definition.kind, heir.key()));
        }
        retry.write_was_shown &= draft.record.last_write == write_before;

        let needs_consent = self.info.asks_before_recreating
            && managed.policy.creates
            && !gate::may_recreate(&managed.object, &draft.record);
        let background = Background {
            needs_consent,
            record: &draft.record,
            is_deleting: managed.is_deleting(),
            is_by_name: self.info.identity == Identity::ByName,
            now: self.now(),
        };
        let state = match state::of(&facts.seen, &background, &mut retry.evidence) {
            // A dry run says what would happen once a second read has agreed.
            State::Missing(_) if self.shared.mode.is_dry_run() && managed.is_deleting() => State::Gone,
            State::Missing(_) if self.shared.mode.is_dry_run() && needs_consent => {
                State::Vanished(state::vanished(&facts.context.id))
            }
            State::Missing(_) if self.shared.mode.is_dry_run() => State::Absent,
            state => state,
        };
        let may_repeat = match &state {
            State::Present | State::Deleting | State::HandingOver(_) => {
                retry.write_was_shown |= !facts.seen.is_older;
                take_as_ours(managed, draft, &mut facts)
            }
            State::Absent | State::Vanished(_) => {
                draft.reported = serde_json::Value::Null;
                // A call on an object that is gone no longer matters.
                draft.record.call.take_if(|call| call.create.is_none());
                facts.context.doubt = None;
                false
            }
            State::CreateInDoubt(unsettled) => unsettled.may_repeat,
            _ => false,
        };
        let (completed, obstacle) = match gatherer.complete(&state, draft, &mut facts).await {
            Ok(completed) => (completed, None),
            Err(obstacle) => (Completed::default(), Some(obstacle)),
        };
        Decision { facts: Some(facts), completed, heir, obstacle, may_repeat, ..Decision::early(state) }
    }

    /// Plans for the decision's state, and puts each step before the gate.
    pub(super) fn plan_and_judge(
        &self,
        managed: &Managed,
        draft: &mut Draft,
        retry: &mut RetryState,
        decision: &mut Decision,
    ) {
        let planned = match decision.obstacle {
            Some(_) => Ok(Plan::default()),
            None => plan::make(&*self.kind, managed, decision, draft, &retry.steps),
        };
        decision.plan = planned.unwrap_or_else(|failure| {
            decision.obstacle = Some(failure.into());
            Plan::default()
        });

        let Decision { state, facts, completed, obstacle, plan, .. } = &*decision;
        let found = facts.as_ref().and_then(|facts| facts.found.as_ref());
        let read_is_older = facts.as_ref().is_some_and(|facts| facts.seen.is_older);
        let now = self.now();
        if let (State::Present, Some(found), None, false) = (state, found, obstacle, read_is_older) {
            retry.evidence.weigh(&self.info.definition.parameters, &found.actual, plan, found.is_direct, now);
            if found.is_direct {
                retry.steps.keep_only(&plan.steps.iter().map(|step| plan.key(step)).collect::<Vec<_>>());
            }
        }
        let rules = Rules {
            object: &managed.object,
            policy: managed.policy,
            is_read_only: self.shared.mode != Mode::Live,
            record: &draft.record,
            deletion_seen: retry.deletion_seen,
            read_is_older,
            read_is_direct: found.is_some_and(|found| found.is_direct),
            may_repeat: decision.may_repeat,
            namesake: completed.create.as_ref().and_then(|create| create.namesake.as_deref()),
            evidence: &retry.evidence,
            tries: &retry.steps,
            now,
        };
        decision.verdicts = gate::judge(plan, &rules);
    }
}

/// Records the object that was read as ours, with what the read shows of a call in doubt. Says whether that call
/// may be sent again.
pub(super) fn take_as_ours(managed: &Managed, draft: &mut Draft, facts: &mut Facts) -> bool {
    let Some(found) = &facts.found else { return false };
    identity::note_seen(draft, &facts.context.id, &facts.location, managed.policy.manages());
    draft.record.memory = found.memory.clone();
    let Some(call) = &mut draft.record.call else { return false };
    match recover::weigh(call, found.read.finding, facts.context.now) {
        Fate::Unknown { may_repeat } => may_repeat,
        Fate::Happened | Fate::DidNotHappen => {
            draft.record.call = None;
            facts.context.doubt = None;
            false
        }
    }
}
