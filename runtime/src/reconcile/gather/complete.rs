//! The reads that only a plan needs: the kind's look-ups, and what a create must know first.

use serde_json::Value;

use super::{Facts, Gatherer};
use crate::cache::Subject;
use crate::digest::digest;
use crate::fields;
use crate::kind::{Attempt, Context, Resolution};
use crate::reconcile::failure::{At, Obstacle, Stage};
use crate::reconcile::managed::Draft;
use crate::reconcile::publish::Publisher;
use crate::reconcile::state::State;
use crate::reconcile::{Next, Reconciler};
use crate::references::Unresolved;

/// What a plan needs beyond the facts.
#[derive(Default)]
pub(in crate::reconcile) struct Completed {
    pub resolution: Resolution,
    /// Set if a create may be planned.
    pub create: Option<Create>,
}

/// A create, as the record would hold it.
pub(in crate::reconcile) struct Create {
    pub sought: Value,
    pub slot: String,
    /// The digest of its token and its parameters.
    pub parameters: String,
    /// Another resource whose create is in doubt, and whose object could be mistaken for ours.
    pub namesake: Option<String>,
}

impl Gatherer<'_> {
    pub async fn complete(
        &self,
        state: &State,
        draft: &mut Draft,
        facts: &mut Facts,
    ) -> Result<Completed, Obstacle> {
        let may_create = self.managed.policy.creates && !self.managed.is_deleting();
        match state {
            State::Present => self.for_update(draft, facts).await,
            State::Absent if may_create => self.for_create(draft, facts).await,
            State::CreateInDoubt(unsettled) if may_create && unsettled.may_repeat => {
                Ok(self.for_repeat(draft, facts).await)
            }
            _ => Ok(Completed::default()),
        }
    }

    async fn for_update(&self, draft: &mut Draft, facts: &mut Facts) -> Result<Completed, Obstacle> {
        // A field that is faulty is missing from the spec, and would be taken for removed.
        if let Some(faults) = fields::enumerate(facts.context.desired.faults.iter().cloned(), "; ") {
            let unchanged =
                facts.found.as_ref().map_or(Next::Idle, |found| Next::Settled(found.read.fingerprint));
            return Err(Stage::Update.fail(faults).then(unchanged).into());
        }
        let resolution = self.resolve(facts, &mut draft.record.memory).await?;
        Ok(Completed { resolution, create: None })
    }

    async fn for_create(&self, draft: &mut Draft, facts: &mut Facts) -> Result<Completed, Obstacle> {
        let Reconciler { kind, info, shared, objects, slots, .. } = self.reconciler;
        let resolution = self.resolve_for_create(draft, facts).await?;
        if !shared.mode.is_dry_run() {
            Publisher::new(self.reconciler, self.managed, &draft.record, self.reader)
                .check()
                .await
                .at(Stage::Publish)?;
        }
        let refusal = draft.record.create().and_then(|(call, _)| call.answer.refusal());
        let attempt = Attempt { token: &facts.context.token, refusal };
        let (sought, slot) = kind.sought(&facts.context, Some(attempt)).at(Stage::Create)?;
        let slot = self.slot(facts, &slot);
        if facts.turn.is_none() {
            facts.turn = Some(slots.lock(&slot).await);
        }
        // Once their object has had time to turn up, our own search will know it from ours.
        let now = self.reconciler.now();
        let mut others = objects.claimants(&self.managed.key, Subject::slot(&slot), now).into_iter();
        let namesake = others.find(|other| other.claim.is_settling(info, now)).map(|other| other.title);
        let create = Create { sought, slot, parameters: digest_of_create(&facts.context), namesake };
        Ok(Completed { resolution, create: Some(create) })
    }

    /// The create in doubt once more, if the spec still asks for the very same.
    async fn for_repeat(&self, draft: &mut Draft, facts: &mut Facts) -> Completed {
        let Ok(resolution) = self.resolve_for_create(draft, facts).await else { return Completed::default() };
        let Some((call, recorded)) = draft.record.create() else { return Completed::default() };
        facts.context.token.clone_from(&call.token);
        let parameters = digest_of_create(&facts.context);
        let is_same = parameters == recorded.parameters;
        let create =
            Create { sought: call.intent.clone(), slot: recorded.slot.clone(), parameters, namesake: None };
        Completed { resolution, create: is_same.then_some(create) }
    }

    /// Nothing is created from half an input.
    async fn resolve_for_create(&self, draft: &Draft, facts: &mut Facts) -> Result<Resolution, Obstacle> {
        let desired = &facts.context.desired;
        if let Some(faults) =
            fields::enumerate(desired.faults.iter().chain(&desired.init_faults).cloned(), "; ")
        {
            return Err(Stage::Create.fail(faults).then(Next::Idle).into());
        }
        let resolution = self.resolve(facts, &mut draft.record.memory.clone()).await?;
        let refused = resolution.refused.iter().map(|(field, why)| format!("{field}: {why}"));
        match fields::enumerate(refused.chain(resolution.trouble.clone()), "; ") {
            Some(message) => Err(Stage::Create.fail(draft.redactor.clean(&message)).into()),
            None => Ok(resolution),
        }
    }

    async fn resolve(&self, facts: &mut Facts, memory: &mut Value) -> Result<Resolution, Obstacle> {
        match facts.unresolved.take() {
            Some(Unresolved::Failed(error)) => return Err(Stage::Resolve.failure(error).into()),
            Some(Unresolved::Waiting(why)) => return Err(Obstacle::Waiting(why)),
            None => {}
        }
        let observed = facts.found.as_ref().map(|found| &found.read.observed);
        let resolving = self.reconciler.kind.resolve(&facts.client, &facts.context, memory, observed);
        let mut resolution = resolving.await.at(Stage::Resolve)?;
        if let Some(desired) = resolution.desired.take() {
            facts.context.desired = desired;
        }
        Ok(resolution)
    }
}

fn digest_of_create(context: &Context) -> String {
    digest(format!("{}{}", context.token, context.desired.initial))
}
