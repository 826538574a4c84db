//! Searches the cloud for an object whose id is not known: that of a create in doubt, or one to adopt.

use serde_json::Value;

use super::{Facts, Gatherer};
use crate::annotations::{ADOPT, EXTERNAL_NAME};
use crate::cache::{Subject, Summary};
use crate::digest::{digest, quoted};
use crate::kind::{Candidate, Identity, Match, Search};
use crate::kube::Event;
use crate::provider::Location;
use crate::reconcile::failure::{At, Failure, Stage};
use crate::reconcile::identity::{self, Made};
use crate::reconcile::managed::Draft;
use crate::reconcile::recover::{self, Unsettled};
use crate::reconcile::{Mode, Reconciler};
use crate::record::{Answer, Call, Creation, Record};

const ANY_AGE: Search = Search::Existing { since: None };

impl Gatherer<'_> {
    /// Looks for the object of a create in doubt, if there is one.
    pub(super) async fn recover_create(&self, draft: &mut Draft, facts: &mut Facts) -> Result<(), Failure> {
        let Reconciler { kind, info, shared, slots, .. } = self.reconciler;
        if facts.seen.id.is_none() && draft.record.call.is_none() && !self.managed.is_clone {
            draft.record.call = self.unrecorded_create(facts)?;
        }
        let Some((call, create)) = draft.record.create().filter(|(call, _)| call.is_in_doubt()) else {
            return Ok(());
        };
        let (mut call, create) = (call.clone(), create.clone());
        // These modes save no record, so no search could ever count as the second.
        if shared.mode != Mode::Live {
            call.missing_since = Some(call.at);
        }

        let turn = slots.lock(&create.slot).await;
        let search = Search::Existing { since: create.since };
        let found =
            kind.search(&facts.client, &facts.context, &call.intent, search).await.at(Stage::Observe)?;
        // A cloud does not give out an id twice, so the object that this create was to replace is not its.
        let replaced = if info.identity == Identity::ByName { None } else { draft.record.id.as_deref() };
        let is_excluded = |id: &str| {
            replaced == Some(id) || self.reconciler.is_claimed(&self.managed.key, &facts.location, id)
        };
        let shortlist = recover::shortlist(&call, found, is_excluded);
        let contender = match &shortlist[..] {
            [Candidate { id, matches: Match::Content, .. }] => {
                self.contender(facts, &call, &create, id).await?
            }
            _ => None,
        };

        let now = self.reconciler.now();
        if let Some(Candidate { id, memory, .. }) = recover::made(&shortlist, contender.as_deref()) {
            draft.events.push(Event::normal(
                "CreatedExternalResource",
                format!("found {id}, which an earlier create made"),
            ));
            let made = Made { id: id.clone(), location: facts.location.clone(), memory: memory.clone() };
            identity::note_created(draft, info.identity, made, self.managed.policy.manages(), now);
            facts.seen.id = Some(id.clone());
            facts.turn = Some(turn);
            return Ok(());
        }
        let left_nothing = shortlist.is_empty() && call.answer.refusal().is_some();
        if !left_nothing
            && let Err(failure) =
                self.check_location(facts, &create.location, "the object that was being created").await
        {
            facts.seen.unsettled = Some(Unsettled { failure, may_repeat: false });
            return Ok(());
        }
        facts.seen.unsettled =
            recover::weigh_create(&mut call, info.identity, &shortlist, contender.as_deref(), now);
        if let Some(Unsettled { failure, .. }) = &mut facts.seen.unsettled {
            if let Some(cause) = info.likely_cause(call.code.as_deref()) {
                failure.error.message += &format!("; {cause}");
            }
            facts.turn = Some(turn);
        }
        draft.record.call = Some(call);
        Ok(())
    }

    fn unrecorded_create(&self, facts: &mut Facts) -> Result<Option<Call>, Failure> {
        let Some(create) = recover::unrecorded_create(&self.managed.object, &self.managed.status) else {
            return Ok(None);
        };
        let desired = facts.context.desired.clone();
        // The peers ignore initProvider.
        if create.is_a_peers {
            facts.context.desired.initial = desired.managed.clone();
        }
        let sought = self.reconciler.kind.sought(&facts.context, None);
        facts.context.desired = desired;
        let (sought, slot) = sought.at(Stage::Spec)?;
        Ok(Some(Call {
            answer: if create.was_refused { Answer::Refused(String::new()) } else { Answer::None },
            create: Some(Creation {
                location: facts.location.clone(),
                slot: self.slot(facts, &slot),
                since: Some(create.since),
                ..Creation::default()
            }),
            ..Call::new(create.at, "", sought)
        }))
    }

    /// Another resource whose create could as well have made `id`.
    ///
    /// Creates of one slot take turns. But process A may record its intent and die, and B can then start a create
    /// of the same name before its cache shows A's intent. So the others' records are read afresh here.
    async fn contender(
        &self,
        facts: &Facts,
        our_call: &Call,
        ours: &Creation,
        id: &str,
    ) -> Result<Option<String>, Failure> {
        let Reconciler { kind, info, objects, .. } = self.reconciler;
        // Where creates carry a mark, an object that has only the name may be one whose mark has not bound yet.
        let least =
            if matches!(info.identity, Identity::ByMark { .. }) { Match::Name } else { Match::Content };
        for other in objects.claimants(&self.managed.key, Subject::slot(&ours.slot), self.reconciler.now()) {
            let Some(object) = self.read_resource(&other.key).await? else { continue };
            let mirror = object.status::<Summary>().record;
            let Ok(Some(theirs)) = Record::read(info.definition.kind, &object, mirror.as_deref()) else {
                continue;
            };
            if theirs.record.holds && theirs.record.id.as_deref() == Some(id) {
                return Ok(Some(other.title));
            }
            let Some((call, create)) = theirs.record.create() else { continue };
            // What they made would then have been among the look-alikes that we listed before our own create.
            if ours.since.is_none() && recover::had_time_to_show(call, info.identity, our_call.at) {
                continue;
            }
            // Their record is theirs to mend if it does not decode, and must not stop us.
            if create.known.iter().any(|known| known == id) || kind.check(&theirs.record).is_err() {
                continue;
            }
            let found =
                kind.search(&facts.client, &facts.context, &call.intent, ANY_AGE).await.at(Stage::Observe)?;
            if found.iter().any(|one| one.id == id && one.matches >= least) {
                return Ok(Some(other.title));
            }
        }
        // Even a claim that is not believed is reason enough not to take the object on a guess.
        Ok(self
            .claimants(facts, id)
            .await?
            .into_iter()
            .find(|other| other.claim.holds)
            .map(|other| other.title))
    }

    /// Takes over the one unclaimed object that has the spec's name, if there is one.
    pub(super) async fn adopt(&self, draft: &mut Draft, facts: &mut Facts) -> Result<(), Failure> {
        let Reconciler { kind, info, slots, .. } = self.reconciler;
        let name = info.name_field.map_or(&Value::Null, |field| &facts.context.desired.initial[field]);
        let Some(name) = name.as_str() else {
            return Err(Stage::Spec
                .fail(format!("the annotation {ADOPT} needs the cloud object's name in spec.forProvider")));
        };
        let (sought, slot) = kind.sought(&facts.context, None).at(Stage::Spec)?;
        let turn = slots.lock(&self.slot(facts, &slot)).await;
        let found = kind.search(&facts.client, &facts.context, &sought, ANY_AGE).await.at(Stage::Observe)?;
        let mut namesakes = Vec::new();
        for Candidate { id, .. } in found {
            let claimants =
                if self.managed.policy.manages() { self.claimants(facts, &id).await? } else { Vec::new() };
            namesakes.push((id, claimants));
        }
        let Some(id) = identity::choose_to_adopt(name, namesakes)? else {
            return Ok(());
        };
        draft
            .events
            .push(Event::normal("AdoptedExternalResource", format!("adopted {id}, which is named {name:?}")));
        draft.annotations.insert(EXTERNAL_NAME, id.clone());
        facts.seen.id = Some(id);
        facts.turn = Some(turn);
        Ok(())
    }

    /// The slot of a create, from the kind's own text for it. Records hold it, so its form is fixed.
    pub(super) fn slot(&self, facts: &Facts, kinds_own: &str) -> String {
        let Location { account, region, key } = &facts.location;
        // Whoever shares credentials shares look-alikes, whatever the namespace.
        let owner =
            if self.reconciler.info.identity == Identity::ByName || key.is_empty() { account } else { key };
        digest(format!("({}, {}, {})", quoted(owner), quoted(region), quoted(kinds_own)))
    }
}
