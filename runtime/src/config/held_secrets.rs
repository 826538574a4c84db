//! Keeps a config's Secrets for as long as the resources that were deleted with them need them.
//!
//! A finalizer cannot be added once a deletion has begun, so each Secret has one while its config is in use. If the
//! Secret is deleted by itself, as to rotate it, the finalizer is dropped.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use rivet_apis::config::{ConfigSpec, Source};
use rivet_apis::managed::SecretName;
use rivet_apis::{Attribute, Scope};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Usages;
use crate::annotations::OUR_PREFIX;
use crate::cache::{ConfigKey, InputId, User};
use crate::error::{Class, Result};
use crate::fields;
use crate::kube::{Key, Object, SECRETS};

/// The deletions of one command reach the API server within this time, whose clock shows only whole seconds.
const ONE_COMMAND: SignedDuration = SignedDuration::from_secs(2);
/// A resource that was deleted this long before the Secret still counts, unless it is failing: then the Secret may
/// be going so that better credentials can take its place.
const SHORTLY_BEFORE: SignedDuration = SignedDuration::from_mins(1);

/// Why a deleted Secret is kept.
#[derive(Clone, Copy)]
pub(super) enum KeptFor {
    DeletedUsers,
    Namespace,
}

/// The configs that name one Secret.
#[derive(Default)]
struct Readers {
    configs: BTreeSet<InputId>,
    have_usages: bool,
}

impl Usages {
    /// Gives the Secrets of the configs for `scope` their finalizer, or drops it. `counts` are the configs' usages.
    /// Says whether nothing is left to do until the next change.
    pub(super) async fn settle_secrets(
        &self,
        scope: Scope,
        configs: &BTreeMap<ConfigKey, Object>,
        counts: &BTreeMap<InputId, i64>,
    ) -> bool {
        let mut secrets: BTreeMap<Key, Readers> =
            self.inputs.held_secrets().into_iter().map(|key| (key, Readers::default())).collect();
        let resources = ConfigKey::resources(self.provider, &[scope]);
        for (config, object) in configs.iter().filter(|(config, _)| resources.contains(&config.resource)) {
            let has_usages = counts.contains_key(&config.id());
            let was_used = object.status::<Value>()["users"].as_i64().is_some_and(|users| users > 0);
            for key in self.secrets_of(config, object) {
                // The Secrets of a config that nobody uses are not even read.
                if has_usages || was_used || object.is_deleting() || secrets.contains_key(&key) {
                    let readers = secrets.entry(key).or_default();
                    readers.configs.insert(config.id());
                    readers.have_usages |= has_usages;
                }
            }
        }
        // Another process may serve the other scope, or another provider read the same Secret.
        let suffix = if scope == Scope::Namespaced { "-namespaced" } else { "" };
        let finalizer = format!("{OUR_PREFIX}{}{suffix}", self.provider.name);
        let mut is_settled = true;
        for (key, readers) in secrets {
            is_settled &= self.settle_secret(&key, &readers, &finalizer).await.unwrap_or_else(|error| {
                tracing::debug!(secret = %key, %error, "will try again");
                // A name that no Secret can have will not get better.
                error.class == Class::Refused
            });
        }
        is_settled
    }

    fn secrets_of(&self, config: &ConfigKey, object: &Object) -> Vec<Key> {
        let spec: Value = object.spec().unwrap_or_default();
        let credentials = ConfigSpec::deserialize(&spec).ok().map(|spec| spec.credentials);
        let login = credentials.filter(|one| one.source == Source::Secret).and_then(|one| one.secret_ref);
        let others = fields::marked(&self.provider.config_spec, &spec, Attribute::SecretRef);
        let others = others.into_iter().filter_map(|name| SecretName::deserialize(name).ok());
        let names = login.map(|login| login.secret).into_iter().chain(others);
        names.map(|name| Key::of_secret(&name, config.key.namespace.as_deref())).collect()
    }

    async fn settle_secret(&self, key: &Key, readers: &Readers, finalizer: &str) -> Result<bool> {
        let Some(secret) = self.inputs.get(SECRETS, key).await? else { return Ok(true) };
        let is_reader = |user: &User| readers.configs.contains(&user.config);
        // While a user without a usage holds the Secret, no watch of ours will tell when it has gone.
        let (is_held, is_lasting) = match secret.metadata.deletion_timestamp {
            None if readers.have_usages => (true, true),
            _ if !secret.has_finalizer(finalizer) => return Ok(true),
            _ if !self.users.any(&is_reader).await? => (false, true),
            None => (true, false),
            Some(deleted_at) => (self.is_needed(&secret, deleted_at, &is_reader).await?, false),
        };
        if let Some(finalizers) = secret.finalizers_with(finalizer, is_held) {
            let patch = json!({"metadata": {"finalizers": finalizers}});
            self.inputs.write(SECRETS, key, self.kube.patch(SECRETS, &secret, patch)).await?;
        }
        if !is_held {
            self.kept_secrets.lock().remove(&secret.metadata.uid);
        }
        Ok(is_lasting || !is_held)
    }

    /// Whether resources that were deleted together with the Secret still need it, or it is too early to tell.
    async fn is_needed(
        &self,
        secret: &Object,
        deleted_at: Timestamp,
        is_reader: &(dyn Fn(&User) -> bool + Sync),
    ) -> Result<bool> {
        let (key, uid) = (secret.key(), &secret.metadata.uid);
        let is_deleted = |user: &User| is_reader(user) && user.deleted_at.is_some();
        let is_beside_it = |user: &User| is_reader(user) && user.namespace == key.namespace;
        // The choice is made once, so that one failed call of a user cannot undo it.
        let choice = self.kept_secrets.lock().get(uid).copied();
        match choice {
            Some(KeptFor::Namespace) => {
                return self.users.any(&|user| is_beside_it(user) || is_deleted(user)).await;
            }
            Some(KeptFor::DeletedUsers) if self.users.any(&is_deleted).await? => return Ok(true),
            _ if self.clock.now().duration_since(deleted_at).abs() < ONE_COMMAND => return Ok(true),
            _ => {}
        }
        let went_too = |user: &User| {
            let longest = if user.is_synced { SHORTLY_BEFORE } else { ONE_COMMAND };
            is_reader(user) && user.deleted_at.is_some_and(|at| deleted_at.duration_since(at) <= longest)
        };
        // A namespace is emptied kind by kind, and its resources may be the last.
        let namespace = key.namespace.as_deref().unwrap_or_default();
        let choice = if self.users.any(&went_too).await? {
            KeptFor::DeletedUsers
        } else if self.users.any(&is_beside_it).await?
            && self.kube.is_namespace_terminating(namespace).await?
        {
            KeptFor::Namespace
        } else {
            return Ok(false);
        };
        self.kept_secrets.lock().insert(uid.clone(), choice);
        Ok(true)
    }
}
