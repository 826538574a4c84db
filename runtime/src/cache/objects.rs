//! The resources of one kind, kept compactly and equal to the API server's.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::StreamExt;
use parking_lot::Mutex;
use rivet_apis::Scope;
use rivet_apis::managed::{Condition, Spec};
use serde::Deserialize;
use tokio::sync::SetOnce;

use super::claims::Claims;
use super::{Claimant, ConfigKey, InputId, Inputs, Subject};
use crate::annotations::{EXTERNAL_NAME, FINALIZER};
use crate::digest::fingerprint;
use crate::kind::Info;
use crate::kube::{Detail, Key, Kube, Object, Seen};
use crate::metrics::{Counted, KindMetrics};
use crate::policy::Policy;

pub(crate) struct Objects {
    pub info: Info,
    inputs: Arc<Inputs>,
    /// By scope. A cache that is kept only for references counts nothing.
    metrics: Option<Arc<[KindMetrics; 2]>>,
    state: Mutex<State>,
    /// By scope: the watch has listed the resources once.
    pub(super) listed: [SetOnce<()>; 2],
    /// Some reference has looked here, so changes are worth telling.
    pub(super) is_referenced: AtomicBool,
}

#[derive(Default)]
struct State {
    entries: BTreeMap<Key, Box<Cached>>,
    claims: Claims,
    /// The claims of every resource of the kind, when this process has only a shard of them.
    all_claims: Claims,
}

/// One resource, and the little of it that is needed without a pass.
pub(crate) struct Cached {
    /// Compressed JSON. The status repeats the spec, so this takes a small part of the room of a parsed object.
    packed: Box<[u8]>,
    pub uid: u64,
    pub version: u64,
    /// See [`essence`].
    pub essence: u64,
    pub external_name: Option<Box<str>>,
    pub config: Option<InputId>,
    pub has_finalizer: bool,
    /// The fingerprint of each label with its value.
    labels: Box<[u64]>,
    counted: Counted,
}

/// The little of a status that is needed without a pass.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Summary {
    conditions: Vec<Condition>,
    pub at_provider: Identified,
    pub record: Option<String>,
}

#[derive(Default, Deserialize)]
pub(crate) struct Identified {
    pub id: Option<String>,
}

impl Summary {
    pub fn has(&self, kind: &str, status: &str) -> bool {
        self.conditions.iter().any(|one| one.r#type == kind && one.status == status)
    }
}

/// Covers all that calls for a pass when it changes.
pub(crate) fn essence(object: &Object) -> u64 {
    let meta = &object.metadata;
    fingerprint((
        &meta.uid,
        meta.generation,
        meta.deletion_timestamp,
        &meta.labels,
        &meta.annotations,
        &meta.finalizers,
        &meta.undeclared,
    ))
}

/// Hears what a watch changes in the cache.
pub(crate) trait Observer: Sync {
    /// Whether a pass may be writing the resource right now.
    fn is_busy(&self, _key: &Key) -> bool {
        false
    }
    /// `essence_before` is `None` for a resource that is new to the cache.
    fn applied(&self, _object: &Object, _essence_before: Option<u64>, _is_listing: bool) {}
    fn removed(&self, _key: &Key) {}
}

impl Observer for () {}

impl Cached {
    pub fn unpack(&self) -> Object {
        let json = lz4_flex::block::decompress_size_prepended(&self.packed).unwrap_or_default();
        serde_json::from_slice(&json).unwrap_or_default()
    }
}

impl Objects {
    pub fn new(info: Info, inputs: Arc<Inputs>, metrics: Option<Arc<[KindMetrics; 2]>>) -> Self {
        Self {
            info,
            inputs,
            metrics,
            state: Mutex::default(),
            listed: Default::default(),
            is_referenced: AtomicBool::new(false),
        }
    }

    /// Looks at one resource.
    pub fn with<T>(&self, key: &Key, look: impl FnOnce(&Cached) -> T) -> Option<T> {
        self.state.lock().entries.get(key).map(|cached| look(cached))
    }

    pub fn any(&self, test: impl Fn(&Cached) -> bool) -> bool {
        self.state.lock().entries.values().any(|cached| test(cached))
    }

    /// The resources in a namespace, or the cluster-scoped ones, that have all these labels, in order of name.
    pub fn labelled(&self, namespace: Option<&str>, labels: &BTreeMap<String, String>) -> Vec<Object> {
        let wanted: Vec<u64> = labels.iter().map(fingerprint).collect();
        let state = self.state.lock();
        let from = state.entries.range(Key::new(namespace, "")..);
        from.take_while(|(key, _)| key.namespace.as_deref() == namespace)
            .filter(|(_, cached)| wanted.iter().all(|label| cached.labels.contains(label)))
            .map(|(_, cached)| cached.unpack())
            .collect()
    }

    /// The other resources, in any scope or shard, that claim `subject`.
    pub fn claimants(&self, ours: &Key, subject: Subject) -> Vec<Claimant> {
        let state = self.state.lock();
        let elsewhere = state.all_claims.on(subject).filter(|(key, _)| !state.entries.contains_key(key));
        let others = state.claims.on(subject).chain(elsewhere).filter(|(key, _)| *key != ours);
        others
            .map(|(key, claim)| {
                let is_believed =
                    !claim.unfounded || key.namespace.is_none() || key.namespace == ours.namespace;
                Claimant { key: key.clone(), claim, is_believed }
            })
            .collect()
    }

    /// Takes in what a pass wrote or read after the version `replaces`, without waiting for the watch.
    pub fn keep(&self, object: &Object, replaces: u64) {
        let uid = fingerprint(&object.metadata.uid);
        self.put_if(object, |cached| {
            cached.is_some_and(|cached| {
                cached.uid == uid && (cached.version < object.version() || cached.version == replaces)
            })
        });
    }

    /// Keeps this version of a resource in place of any other, if `admits` lets it. Says whether it did.
    pub fn put_if(&self, object: &Object, admits: impl FnOnce(Option<&Cached>) -> bool) -> bool {
        let key = object.key();
        let mut state = self.state.lock();
        if !admits(state.entries.get(&key).map(Box::as_ref)) {
            return false;
        }
        let spec: Spec = object.spec().unwrap_or_default();
        let summary: Summary = object.status();
        let config = ConfigKey::resolve(
            self.info.definition.provider,
            key.namespace.as_deref(),
            &spec.provider_config_ref,
        );
        let json = serde_json::to_vec(object).unwrap_or_default();
        let cached = Cached {
            packed: lz4_flex::block::compress_prepend_size(&json).as_slice().into(),
            uid: fingerprint(&object.metadata.uid),
            version: object.version(),
            essence: essence(object),
            external_name: object.annotation(EXTERNAL_NAME).map(Box::from),
            config: config.ok().map(|config| config.id()),
            has_finalizer: object.has_finalizer(FINALIZER),
            labels: object.metadata.labels.iter().map(fingerprint).collect(),
            counted: [
                true,
                summary.has("Ready", "True"),
                summary.has("Synced", "True"),
                summary.has("UpToDate", "False"),
            ],
        };
        let manages = Policy::of(&spec, true).is_ok_and(Policy::manages);
        let touched = state.claims.set(&key, Claims::of(&self.info, object, manages, &summary));
        let (counted, labels) = (cached.counted, cached.labels.clone());
        let before = state.entries.insert(key.clone(), Box::new(cached));
        drop(state);
        self.count(&key, before.as_ref().map(|before| before.counted).unwrap_or_default(), counted);
        self.tell(&key, &touched, before.is_none_or(|before| before.labels != labels));
        true
    }

    fn remove(&self, key: &Key) {
        let mut state = self.state.lock();
        let (before, touched) = (state.entries.remove(key), state.claims.set(key, Vec::new()));
        drop(state);
        self.count(key, before.map(|before| before.counted).unwrap_or_default(), Counted::default());
        self.tell(key, &touched, true);
    }

    fn count(&self, key: &Key, from: Counted, to: Counted) {
        if let Some(metrics) = &self.metrics {
            metrics[key.scope() as usize].moved(from, to);
        }
    }

    /// Wakes the resources that claim what this one claims, and those that refer to it.
    fn tell(&self, changed: &Key, subjects: &[Subject], labels_changed: bool) {
        let claimants: BTreeSet<Key> = {
            let state = self.state.lock();
            subjects
                .iter()
                .flat_map(|subject| state.claims.on(*subject))
                .map(|(key, _)| key.clone())
                .collect()
        };
        for key in claimants.iter().filter(|key| *key != changed) {
            self.inputs.recheck(self.info.definition.kind, key);
        }
        if self.is_referenced.load(Ordering::SeqCst) {
            let resource = self.info.definition.resource(changed.scope());
            self.inputs.tell(InputId::of(resource, changed));
            if labels_changed {
                self.inputs.tell(InputId::members_of(resource));
            }
        }
    }

    pub async fn until_listed(&self, scope: Scope) {
        self.listed[scope as usize].wait().await;
    }

    /// Keeps the cache equal to the resources of one scope that have the labels. It never returns.
    pub async fn follow(&self, kube: &Kube, scope: Scope, labels: Option<String>, observer: &dyn Observer) {
        let mut events = pin!(kube.watch(self.info.definition.resource(scope), Detail::Whole, labels));
        let mut unlisted: Option<BTreeSet<Key>> = None;
        let remove = |key: &Key| {
            self.remove(key);
            observer.removed(key);
        };
        while let Some(seen) = events.next().await {
            match seen {
                Seen::Listing => {
                    unlisted = Some(
                        self.state
                            .lock()
                            .entries
                            .keys()
                            .filter(|key| key.scope() == scope)
                            .cloned()
                            .collect(),
                    );
                }
                Seen::Applied(object) => {
                    if let Some(keys) = &mut unlisted {
                        keys.remove(&object.key());
                    }
                    self.apply(&object, unlisted.is_some(), observer);
                }
                Seen::Deleted(object) => remove(&object.key()),
                Seen::Listed => {
                    unlisted.take().iter().flatten().for_each(remove);
                    let _ = self.listed[scope as usize].set(());
                }
            }
        }
    }

    fn apply(&self, object: &Object, is_listing: bool, observer: &dyn Observer) {
        // A watch lags behind our own writes. Only a list can take a version back, after etcd is restored.
        let may_rewind = is_listing && !observer.is_busy(&object.key());
        let (uid, version) = (fingerprint(&object.metadata.uid), object.version());
        let mut essence_before = None;
        let is_news = self.put_if(object, |cached| {
            let same = cached.filter(|cached| cached.uid == uid);
            essence_before = same.map(|cached| cached.essence);
            same.is_none_or(|cached| version > cached.version || version < cached.version && may_rewind)
        });
        if is_news {
            observer.applied(object, essence_before, is_listing);
        }
    }

    /// Follows the claims of all shards, so that ours takes no object that a resource of another holds. `listed` is
    /// set once all are known. It never returns.
    pub async fn follow_all_claims(&self, kube: &Kube, scope: Scope, listed: &SetOnce<()>) {
        let mut events = pin!(kube.watch(self.info.definition.resource(scope), Detail::Metadata, None));
        let mut unlisted = BTreeSet::new();
        let set = |key: &Key, claims| {
            let touched = self.state.lock().all_claims.set(key, claims);
            self.tell(key, &touched, false);
        };
        while let Some(seen) = events.next().await {
            match seen {
                Seen::Listing => {
                    unlisted = self
                        .state
                        .lock()
                        .all_claims
                        .resources()
                        .filter(|key| key.scope() == scope)
                        .cloned()
                        .collect();
                }
                Seen::Applied(object) => {
                    unlisted.remove(&object.key());
                    set(&object.key(), Claims::of(&self.info, &object, false, &Summary::default()));
                }
                Seen::Deleted(object) => set(&object.key(), Vec::new()),
                Seen::Listed => {
                    std::mem::take(&mut unlisted).iter().for_each(|key| set(key, Vec::new()));
                    let _ = listed.set(());
                }
            }
        }
    }
}
