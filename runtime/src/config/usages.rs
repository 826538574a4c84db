//! The ProviderConfigs' own controller: usages, the count of users and the in-use finalizer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use parking_lot::Mutex;
use rivet_apis::config::ConfigStatus;
use rivet_apis::managed::ConfigRef;
use rivet_apis::{Provider, Resource, Scope};
use serde_json::json;
use tokio::sync::{Notify, watch};

use super::held_secrets::KeptFor;
use super::users::Users;
use crate::cache::{ConfigKey, InputId, Inputs};
use crate::clock::{Clock, backoff};
use crate::digest::fingerprint;
use crate::error::{Class, Result};
use crate::kube::{Conditions, Detail, Event, Key, Kube, Object, Seen};

const IN_USE: &str = "in-use.crossplane.io";
const NAME_LABEL: &str = "crossplane.io/provider-config";
const KIND_LABEL: &str = "crossplane.io/provider-config-kind";
/// Gathers the usages of a large apply into few status writes.
const PACE: Duration = Duration::from_millis(500);
/// How long a config or a Secret may outlast a user whose end no watch tells of.
const LONGEST_REST: Duration = Duration::from_secs(10);

pub(crate) struct Usages {
    pub(super) provider: &'static Provider,
    pub(super) kube: Kube,
    pub(super) clock: Clock,
    pub(super) inputs: Arc<Inputs>,
    pub(super) users: Users,
    /// By the UID of each deleted Secret that is kept.
    pub(super) kept_secrets: Mutex<BTreeMap<String, KeptFor>>,
    /// Finalizers are left as they are.
    read_only: bool,
    state: Mutex<State>,
    changed: Notify,
    listed: watch::Sender<bool>,
}

#[derive(Default)]
struct State {
    configs: BTreeMap<ConfigKey, Object>,
    /// The config that each usage names, by the fingerprint of the usage's key.
    usages: BTreeMap<(Scope, u64), InputId>,
}

impl Usages {
    /// `sharded` are the collections of managed resources of which this process has only a part.
    pub fn new(
        provider: &'static Provider,
        kube: Kube,
        clock: Clock,
        inputs: Arc<Inputs>,
        sharded: Vec<Resource>,
        read_only: bool,
    ) -> Self {
        Self {
            users: Users::new(provider, kube.clone(), inputs.clone(), sharded),
            provider,
            kube,
            clock,
            inputs,
            read_only,
            kept_secrets: Mutex::default(),
            state: Mutex::default(),
            changed: Notify::new(),
            listed: watch::Sender::new(false),
        }
    }

    pub async fn until_listed(&self) {
        let _ = self.listed.subscribe().wait_for(|listed| *listed).await;
    }

    /// Makes sure that a usage ties `user` to `config`.
    pub async fn track(&self, resource: Resource, user: &Object, config: &ConfigKey) -> Result<()> {
        let key = Key::new(user.metadata.namespace.as_deref(), &user.metadata.uid);
        let (scope, slot) = (key.scope(), (key.scope(), fingerprint(&key)));
        if self.state.lock().usages.get(&slot) == Some(&config.id()) {
            return Ok(());
        }
        let mut usage = json!({
            "metadata": {"labels": {NAME_LABEL: *config.key.name}, "ownerReferences": [user.as_controller(resource)]},
            "providerConfigRef": {"name": *config.key.name},
            "resourceRef": {"apiVersion": resource.api_version(), "kind": resource.kind, "name": user.metadata.name},
        });
        if scope == Scope::Namespaced {
            usage["metadata"]["labels"][KIND_LABEL] = config.resource.kind.into();
            usage["providerConfigRef"]["kind"] = config.resource.kind.into();
        }
        let usages = self.provider.usage(scope);
        // Noted first: the watch may tell of the usage's removal before the reply to its create comes.
        self.state.lock().usages.insert(slot, config.id());
        let saved = async {
            match self.kube.create(usages, &key, usage.clone()).await {
                Err(error) if error.class == Class::Stale => {
                    let existing = self.kube.get(usages, &key).await?.ok_or(error)?;
                    self.kube.patch(usages, &existing, usage).await
                }
                created => created,
            }
        };
        let saved = saved.await.map(drop).inspect_err(|_| _ = self.state.lock().usages.remove(&slot));
        self.changed.notify_one();
        saved
    }

    pub async fn run(&self, scopes: &[Scope]) {
        tokio::join!(self.follow(scopes), async {
            self.until_listed().await;
            let mut unsettled_rounds = 0;
            loop {
                let is_settled = self.settle_all(scopes).await;
                let rest = tokio::time::sleep(backoff(PACE, LONGEST_REST, unsettled_rounds));
                unsettled_rounds = tokio::select! {
                    biased;
                    () = self.changed.notified() => 0,
                    () = self.inputs.secret_changed.notified() => 0,
                    () = rest, if !is_settled => unsettled_rounds.saturating_add(1),
                };
                tokio::time::sleep(PACE).await;
            }
        });
    }

    async fn follow(&self, scopes: &[Scope]) {
        let configs =
            ConfigKey::resources(self.provider, scopes).into_iter().map(|resource| (resource, None));
        let sources: Vec<_> =
            configs.chain(scopes.iter().map(|scope| (self.provider.usage(*scope), Some(*scope)))).collect();
        let mut unlisted: BTreeSet<Resource> = sources.iter().map(|(resource, _)| *resource).collect();
        let mut events = stream::select_all(sources.into_iter().map(|(resource, usages_of)| {
            let detail = if usages_of.is_some() { Detail::Metadata } else { Detail::Whole };
            self.kube.watch(resource, detail, None).map(move |seen| (resource, usages_of, seen)).boxed()
        }));
        while let Some((resource, usages_of, seen)) = events.next().await {
            match (seen, usages_of) {
                (Seen::Listing, _) => {
                    // No count is believed, and so no finalizer dropped, until the list is whole.
                    unlisted.insert(resource);
                    let mut state = self.state.lock();
                    state.configs.retain(|config, _| config.resource != resource);
                    state.usages.retain(|(scope, _), _| Some(*scope) != usages_of);
                }
                (Seen::Listed, _) => drop(unlisted.remove(&resource)),
                (Seen::Applied(config), None) => {
                    self.state.lock().configs.insert(ConfigKey { resource, key: config.key() }, config);
                }
                (Seen::Deleted(config), None) => {
                    self.state.lock().configs.remove(&ConfigKey { resource, key: config.key() });
                }
                (Seen::Applied(usage), Some(_)) => self.note_usage(&usage, true),
                (Seen::Deleted(usage), Some(_)) => self.note_usage(&usage, false),
            }
            self.listed.send_if_modified(|listed| std::mem::replace(listed, unlisted.is_empty()) != *listed);
            self.changed.notify_one();
        }
    }

    fn note_usage(&self, usage: &Object, exists: bool) {
        let (key, labels) = (usage.key(), &usage.metadata.labels);
        let slot = (key.scope(), fingerprint(&key));
        let config =
            labels.get(NAME_LABEL).filter(|_| exists && usage.controller().is_some()).and_then(|name| {
                let reference =
                    ConfigRef { kind: labels.get(KIND_LABEL).cloned(), name: name.clone(), policy: None };
                ConfigKey::resolve(self.provider, key.namespace.as_deref(), &reference).ok()
            });
        match config {
            Some(config) => self.state.lock().usages.insert(slot, config.id()),
            None => self.state.lock().usages.remove(&slot),
        };
        if let Some(user) = usage.controller().filter(|_| !exists) {
            let user_key = Key::new(key.namespace.as_deref(), &user.name);
            self.inputs.recheck(&user.kind, &user_key);
        }
    }

    /// Whether nothing is left to do until the next change.
    async fn settle_all(&self, scopes: &[Scope]) -> bool {
        let (configs, users) = {
            let state = self.state.lock();
            let mut users = BTreeMap::<InputId, i64>::new();
            state.usages.values().for_each(|config| *users.entry(*config).or_default() += 1);
            (state.configs.clone(), users)
        };
        if !*self.listed.borrow() {
            return true;
        }
        let mut settled = true;
        for scope in scopes.iter().filter(|_| !self.read_only) {
            settled &= self.settle_secrets(*scope, &configs, &users).await;
        }
        for (config, object) in configs {
            let users = users.get(&config.id()).copied().unwrap_or_default();
            settled &= self.settle(&config, object, users).await.unwrap_or_else(|error| {
                tracing::debug!(%config, %error, "will try again");
                false
            });
        }
        settled
    }

    async fn settle(&self, config: &ConfigKey, mut object: Object, users: i64) -> Result<bool> {
        let deleting = object.is_deleting();
        let lingering = deleting && users == 0 && self.users.any(&|user| user.config == config.id()).await?;
        let held = !deleting || users > 0 || lingering;
        // The API server takes no new finalizer on an object that is being deleted.
        let may_change = !self.read_only && (!deleting || !held);
        if may_change && let Some(finalizers) = object.finalizers_with(IN_USE, held) {
            object = self
                .kube
                .patch(config.resource, &object, json!({"metadata": {"finalizers": finalizers}}))
                .await?;
        }
        if !held {
            return Ok(true);
        }

        let before: ConfigStatus = object.status();
        let mut conditions =
            Conditions::new(before.conditions.clone(), self.clock.now(), object.metadata.generation);
        let blocked = "managed resources still use this config; it goes when they do";
        let newly_blocked = deleting && conditions.set("Terminating", true, "InUse", blocked);
        let conditions = conditions.to_vec();
        if users != before.users || conditions != before.conditions || object.status.is_none() {
            self.kube
                .put_status(config.resource, &object, json!({"users": users, "conditions": conditions}))
                .await?;
        }
        if newly_blocked {
            self.kube.record(config.resource, &object, Event::warning("UsageAccounting", blocked)).await;
        }
        Ok(!lingering)
    }
}
