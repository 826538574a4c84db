//! Connects, resolves references and reads. It writes nothing, and leaves the judging to the other stages.

mod complete;
mod others;
mod search;

use rivet_apis::Attribute;
use serde_json::Value;
use tokio::sync::OwnedMutexGuard;

pub(super) use self::complete::{Completed, Create};
use super::failure::{At, Failure, Stage};
use super::managed::{Draft, Managed};
use super::publish::Publisher;
use super::state::Seen;
use super::{Mode, Reconciler, identity};
use crate::annotations::EXTERNAL_NAME;
use crate::cache::{self, ConfigKey, InputId, Reader};
use crate::error::Result;
use crate::fields::{self, Desired};
use crate::kind::{Context, Doubt, Health, Identity, Info, Read};
use crate::provider::{Location, Opaque};
use crate::redact::Redactor;
use crate::references::{self, Finder, Unresolved};

/// All that a pass has learnt.
pub(super) struct Facts {
    pub client: Opaque,
    pub context: Context,
    pub location: Location,
    pub seen: Seen,
    pub found: Option<Found>,
    /// Why the spec's references lead nowhere. That holds up only what needs the spec.
    pub unresolved: Option<Unresolved>,
    /// Keeps other creates of the same slot waiting until this pass has recorded what it found or made.
    pub turn: Option<OwnedMutexGuard<()>>,
}

/// The cloud object.
pub(super) struct Found {
    pub read: Read<Opaque>,
    /// Its parameters in normal form.
    pub actual: Value,
    /// The kind's memory, with this read taken in.
    pub memory: Value,
    /// The read was made for this pass. A batch, or the reply to a create, may be older than the pass.
    pub is_direct: bool,
}

pub(super) struct Gatherer<'a> {
    pub reconciler: &'a Reconciler,
    pub managed: &'a Managed,
    pub reader: &'a Reader<'a>,
}

impl Gatherer<'_> {
    /// Finds out whether there is an object, and reads it.
    pub async fn read(
        &self,
        draft: &mut Draft,
        listed: Option<Opaque>,
        write_was_shown: bool,
    ) -> Result<Facts, Failure> {
        let Reconciler { info, shared, .. } = self.reconciler;
        let is_by_name = info.identity == Identity::ByName;
        let mut facts = self.connect(draft).await?;
        let named = self.managed.named.clone()?;
        if is_by_name {
            let name = facts.context.id.clone();
            self.reader.depend_on(InputId::external(info.definition.kind, &facts.location, &name));
            // Elsewhere the same name is another object.
            if draft.record.holds {
                self.check_location(&mut facts, &draft.record.location.clone().unwrap_or_default(), &name)
                    .await?;
            }
            if self.managed.object.annotation(EXTERNAL_NAME).is_none() {
                draft.annotations.insert(EXTERNAL_NAME, name);
            }
        }
        facts.seen.id = named.id;
        if !named.is_users_answer {
            self.recover_create(draft, &mut facts).await?;
        }
        if facts.seen.unsettled.is_some() {
            return Ok(facts);
        }
        if facts.seen.id.is_none() && identity::wants_to_adopt(&self.managed.object)? {
            self.adopt(draft, &mut facts).await?;
        }

        // A batch was read for the external name as it stood, and may be from before a call in doubt.
        let is_at_rest = draft.annotations.is_empty() && !draft.record.unseen && draft.record.call.is_none();
        let listed = if is_at_rest && !self.managed.is_deleting() { listed } else { None };
        if listed.is_none() {
            shared.environment.pace().await;
        }
        let Some(id) = facts.seen.id.clone() else { return Ok(facts) };
        self.observe(draft, &mut facts, &id, listed).await?;

        let is_recorded = draft.record.id.as_ref() == Some(&id);
        if is_recorded && let Some(write) = &draft.record.last_write {
            let actual = facts.found.as_ref().map(|found| &found.actual);
            facts.seen.is_older =
                write.is_ahead_of(&info.definition.parameters, actual, write_was_shown, facts.context.now);
        }
        if facts.found.is_none() && is_by_name && facts.turn.is_none() {
            // With the turn in hand, the claims below include any create of this name that came just before.
            facts.turn = Some(self.reconciler.slots.lock(&self.slot(&facts, &id)).await);
        } else if facts.found.is_none() && !is_by_name && is_recorded {
            let recorded = draft.record.location.clone().unwrap_or_default();
            facts.seen.elsewhere = self.check_location(&mut facts, &recorded, &id).await.err();
        }
        if self.managed.policy.manages() {
            let claimants = self.claimants(&facts, &id).await?;
            let rival =
                identity::rival(&claimants, &self.managed.object, is_recorded.then_some(&draft.record));
            facts.seen.rival = rival.map(|rival| identity::rival_failure(rival, &id, &draft.record));
        }
        Ok(facts)
    }

    async fn connect(&self, draft: &mut Draft) -> Result<Facts, Failure> {
        let Reconciler { kind, info, shared, .. } = self.reconciler;
        let Managed { key, object, spec, .. } = self.managed;
        let shape = &*info.definition.parameters;
        let config =
            ConfigKey::resolve(info.definition.provider, key.namespace.as_deref(), &spec.provider_config_ref)
                .at(Stage::Connect)?;
        // A namespace that is being deleted takes no new usage.
        if !object.is_deleting()
            && self.reader.get(config.resource, &config.key).await.at(Stage::Connect)?.is_some()
        {
            draft.config = Some(config.clone());
        }
        let client = shared.connect(self.reader, &config).await.at(Stage::Connect)?;

        let mut raw_spec: Value = object.spec().at(Stage::Spec)?;
        let sites = if object.is_deleting() { Vec::new() } else { references::sites(shape, &raw_spec) };
        let finder = Finder::new(object, &sites, &shared.targets, self.reader).await;
        let referenced = references::resolve(&sites, &finder, &mut raw_spec, &mut draft.spec);
        let desired = Desired::read(shape, &raw_spec);
        hide_sensitive(info, &desired.managed, &mut draft.redactor);
        hide_sensitive(info, &desired.init_only, &mut draft.redactor);

        let (mut secrets, loaded) = self.reader.secrets(shape, &desired.initial, key.namespace.clone()).await;
        if !object.is_deleting() {
            loaded.at(Stage::Connect)?;
        }
        secrets.assumes_missing = shared.mode == Mode::DryRun { has_cluster: false };
        secrets.values().for_each(|value| draft.redactor.hide(value));

        let (referenced, unresolved) = match referenced {
            Ok(referenced) => (referenced, None),
            Err(unresolved) => (Default::default(), Some(unresolved)),
        };
        let mut published = Default::default();
        if info.reads_published && !object.is_deleting() {
            let publisher = Publisher::new(self.reconciler, self.managed, &draft.record, self.reader);
            published = publisher.published().await.at(Stage::Publish)?;
        }
        let context = Context {
            id: self.managed.named.clone()?.id.unwrap_or_default(),
            metadata: object.metadata.clone(),
            desired,
            secrets,
            referenced,
            reported: draft.reported.clone(),
            published,
            doubt: None,
            token: shared.environment.clock.token(),
            now: self.reconciler.now(),
        };
        let location = kind.location(&client, &context).at(Stage::Connect)?;
        let seen = Seen { config: config.to_string(), ..Seen::default() };
        Ok(Facts { client, context, location, seen, found: None, unresolved, turn: None })
    }

    async fn observe(
        &self,
        draft: &mut Draft,
        facts: &mut Facts,
        id: &str,
        listed: Option<Opaque>,
    ) -> Result<(), Failure> {
        let Reconciler { kind, info, .. } = self.reconciler;
        let mut memory = Value::Null;
        if draft.record.id.as_deref() == Some(id) {
            memory = draft.record.memory.clone();
            let call = draft.record.call.as_ref().filter(|call| call.create.is_none());
            facts.context.doubt = call.map(|call| Doubt {
                intent: call.intent.clone(),
                at: call.at,
                token: call.token.clone(),
            });
        }
        facts.context.id = id.to_owned();
        facts.context.now = self.reconciler.now();
        let read = kind
            .observe(&facts.client, &facts.context, &mut memory, listed.as_ref())
            .await
            .at(Stage::Observe)?;
        facts.context.now = self.reconciler.now();
        // The read may have taught the client its account.
        facts.location = kind.location(&facts.client, &facts.context).at(Stage::Connect)?;
        facts.seen.location = facts.location.to_string();
        draft.reached = cache::reached(info, &facts.location, id);
        if let Some(read) = read {
            facts.take_in(info, draft, read, memory, listed.is_none());
        }
        Ok(())
    }

    /// Not finding `what` says nothing unless the search was made where it is.
    async fn check_location(
        &self,
        facts: &mut Facts,
        recorded: &Location,
        what: &str,
    ) -> Result<(), Failure> {
        let Reconciler { kind, info, shared, .. } = self.reconciler;
        if !facts.location.is(recorded) {
            shared.connections.provider.locate(&facts.client).await.at(Stage::Observe)?;
            facts.location = kind.location(&facts.client, &facts.context).at(Stage::Connect)?;
        }
        let here = &facts.location;
        if here.is(recorded) {
            return Ok(());
        }
        Err(Stage::Observe.fail(match info.batch_field {
            Some(field) if info.identity == Identity::ByName && here.account == recorded.account => format!(
                "spec.forProvider.{field} is {}, but the object is in {} and cannot be moved; set it back",
                here.region, recorded.region
            ),
            _ => format!("{what} is in {recorded}, but {} now points to {here}; point it back, or orphan this resource", facts.seen.config),
        }))
    }
}

impl Facts {
    /// Takes in a read of the object `context.id`, and drafts `status.atProvider` from it.
    pub fn take_in(
        &mut self,
        info: &Info,
        draft: &mut Draft,
        mut read: Read<Opaque>,
        memory: Value,
        is_direct: bool,
    ) {
        let id = self.context.id.as_str();
        let actual = fields::observed(&info.definition.parameters, &read.state);
        hide_sensitive(info, &actual, &mut draft.redactor);
        if let Health::Unavailable(why) = &mut read.health {
            *why = draft.redactor.clean(why);
        }
        // A cloud forgets an object's details as it tears it down, and the clean-up needs them.
        if self.context.metadata.deletion_timestamp.is_none() || draft.reported["id"] != id {
            draft.reported = Value::Object(Default::default());
        }
        extend(&mut draft.reported, fields::present(&info.definition.parameters, &actual));
        show_report(info, &read.state, &mut draft.reported);
        draft.reported["id"] = id.into();
        self.seen.is_found = true;
        self.found = Some(Found { read, actual, memory, is_direct });
    }
}

/// Adds to `atProvider` the members of the kind's report that `state` has.
pub(super) fn show_report(info: &Info, state: &Value, reported: &mut Value) {
    let shape = &info.definition.report;
    extend(reported, fields::present(shape, &fields::observed(shape, state)));
}

fn extend(object: &mut Value, more: Value) {
    if let (Some(members), Value::Object(more)) = (object.as_object_mut(), more) {
        members.extend(more);
    }
}

fn hide_sensitive(info: &Info, parameters: &Value, redactor: &mut Redactor) {
    let sensitive = fields::marked(&info.definition.parameters, parameters, Attribute::Sensitive);
    if !sensitive.is_empty() {
        redactor.allow(fields::masked(&info.definition.parameters, parameters).to_string());
    }
    sensitive.into_iter().filter_map(Value::as_str).for_each(|text| redactor.hide_script(text));
}
