//! The Secrets and configs that resources name. Each is read when first needed and kept until a watch
//! shows a change, so that a poll makes no request and unrelated Secrets take no memory.

use std::collections::{BTreeMap, BTreeSet};
use std::pin::pin;
use std::sync::{Arc, Weak};

use futures::StreamExt;
use parking_lot::Mutex;
use rivet_apis::Resource;
use tokio::sync::{Notify, SetOnce};

use super::User;
use crate::annotations::OUR_PREFIX;
use crate::digest::fingerprint;
use crate::error::Result;
use crate::kube::{Detail, Key, Kube, Object, SECRETS, Seen};
use crate::provider::{Changes, Location};

/// Stands for one object in the indexes of who depends on what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct InputId(u64);

impl InputId {
    pub fn of(resource: Resource, key: &Key) -> Self {
        Self(fingerprint((resource, key)))
    }

    /// Which objects a collection has, and with which labels.
    pub fn members_of(resource: Resource) -> Self {
        Self(fingerprint(resource))
    }

    /// The cloud object of a kind that tells of its changes.
    pub fn external(kind: &str, location: &Location, name: &str) -> Self {
        Self(fingerprint((kind, &location.account, &location.region, name)))
    }
}

/// A controller, as the parts that all controllers share see it.
pub(crate) trait Dependent: Send + Sync {
    fn input_changed(&self, input: InputId);
    /// Something that the resource made is gone, or another resource's claim on its object has changed.
    fn recheck(&self, kind: &str, key: &Key);
    /// Whether a resource passes the test, or `None` until all resources are known.
    fn has_user(&self, test: &dyn Fn(&User) -> bool) -> Option<bool>;
    /// The inputs that some resource depends on.
    fn inputs(&self) -> BTreeSet<InputId>;
}

/// Unread, or what the API server has. It is locked across a request, so that the watch event of our own
/// write finds the result.
type Slot = Arc<tokio::sync::Mutex<Option<Option<Arc<Object>>>>>;

pub(crate) struct Inputs {
    kube: Kube,
    slots: Mutex<BTreeMap<InputId, (&'static str, &'static str, Slot)>>,
    /// Set when the first Secret is asked for.
    wants_secrets: SetOnce<()>,
    /// The Secrets that have a finalizer of Rivet's.
    held_secrets: Mutex<BTreeSet<Key>>,
    /// One of those, or a Secret that was asked for, has changed.
    pub secret_changed: Notify,
    dependents: Mutex<Vec<Weak<dyn Dependent>>>,
    /// Manifests that stand in for objects that the cluster lacks.
    supplied: Mutex<BTreeMap<InputId, Arc<Object>>>,
}

impl Inputs {
    pub fn new(kube: Kube) -> Self {
        Self {
            kube,
            slots: Mutex::default(),
            wants_secrets: SetOnce::new(),
            held_secrets: Mutex::default(),
            secret_changed: Notify::new(),
            dependents: Mutex::default(),
            supplied: Mutex::default(),
        }
    }

    pub fn subscribe(&self, dependent: Weak<dyn Dependent>) {
        self.dependents.lock().push(dependent);
    }

    pub fn dependents(&self) -> Vec<Arc<dyn Dependent>> {
        self.dependents.lock().iter().filter_map(Weak::upgrade).collect()
    }

    pub async fn get(&self, resource: Resource, key: &Key) -> Result<Option<Arc<Object>>> {
        let slot = self.slot(resource, key);
        let mut slot = slot.lock().await;
        if slot.is_none() {
            *slot = Some(self.kube.get(resource, key).await?.map(Arc::new));
        }
        Ok(slot.clone().flatten().or_else(|| self.supplied.lock().get(&InputId::of(resource, key)).cloned()))
    }

    pub fn held_secrets(&self) -> BTreeSet<Key> {
        self.held_secrets.lock().clone()
    }

    pub fn supply(&self, resource: Resource, object: Object) {
        self.supplied.lock().insert(InputId::of(resource, &object.key()), Arc::new(object));
    }

    pub fn changes(self: &Arc<Self>) -> Changes {
        let inputs = Arc::downgrade(self);
        Arc::new(move |kind, location, name| {
            inputs
                .upgrade()
                .into_iter()
                .for_each(|inputs| inputs.tell(InputId::external(kind, location, name)))
        })
    }

    pub fn recheck(&self, kind: &str, key: &Key) {
        self.dependents().iter().for_each(|dependent| dependent.recheck(kind, key));
    }

    pub fn tell(&self, changed: InputId) {
        self.dependents().iter().for_each(|dependent| dependent.input_changed(changed));
    }

    /// Runs a write of the object, and keeps what it returns.
    pub async fn write(
        &self,
        resource: Resource,
        key: &Key,
        write: impl Future<Output = Result<Object>>,
    ) -> Result<()> {
        let slot = self.slot(resource, key);
        let mut slot = slot.lock().await;
        *slot = None;
        *slot = Some(Some(Arc::new(write.await?)));
        Ok(())
    }

    fn slot(&self, resource: Resource, key: &Key) -> Slot {
        if resource == SECRETS {
            let _ = self.wants_secrets.set(());
        }
        let mut slots = self.slots.lock();
        slots
            .entry(InputId::of(resource, key))
            .or_insert((resource.group, resource.kind, Slot::default()))
            .2
            .clone()
    }

    pub async fn watch(&self, resource: Resource) {
        // A cluster may have many thousands, which a provider that nobody uses need not list.
        if resource == SECRETS {
            self.wants_secrets.wait().await;
        }
        let mut events = pin!(self.kube.watch(resource, Detail::Metadata, None));
        let mut unlisted = BTreeSet::new();
        while let Some(seen) = events.next().await {
            match seen {
                Seen::Listing => {
                    let slots = self.slots.lock();
                    let ours =
                        slots.iter().filter(|(_, slot)| (slot.0, slot.1) == (resource.group, resource.kind));
                    unlisted = ours.map(|(id, _)| *id).collect();
                    self.held_secrets.lock().retain(|_| resource != SECRETS);
                }
                Seen::Applied(object) => {
                    let id = InputId::of(resource, &object.key());
                    unlisted.remove(&id);
                    self.compare(resource, id, Some(&object)).await;
                    if resource == SECRETS
                        && object.metadata.finalizers.iter().any(|one| one.starts_with(OUR_PREFIX))
                    {
                        self.held_secrets.lock().insert(object.key());
                        self.secret_changed.notify_one();
                    } else if resource == SECRETS {
                        self.held_secrets.lock().remove(&object.key());
                    }
                }
                Seen::Deleted(object) => {
                    self.compare(resource, InputId::of(resource, &object.key()), None).await;
                    if resource == SECRETS {
                        self.held_secrets.lock().remove(&object.key());
                    }
                }
                Seen::Listed => {
                    for id in std::mem::take(&mut unlisted) {
                        self.compare(resource, id, None).await;
                    }
                }
            }
        }
    }

    async fn compare(&self, resource: Resource, id: InputId, latest: Option<&Object>) {
        let Some((.., slot)) = self.slots.lock().get(&id).cloned() else { return };
        let mut slot = slot.lock().await;
        let revision = |object| revision(resource, object);
        if slot.as_ref().is_some_and(|kept| kept.as_deref().map(revision) == latest.map(revision)) {
            return;
        }
        *slot = None;
        self.tell(id);
        if resource == SECRETS {
            self.secret_changed.notify_one();
        }
    }

    /// Forgets what no resource names any more, and gives the rest.
    pub fn prune(&self) -> BTreeSet<InputId> {
        let mut needed: BTreeSet<InputId> =
            self.dependents().iter().flat_map(|dependent| dependent.inputs()).collect();
        needed.extend(self.held_secrets.lock().iter().map(|key| InputId::of(SECRETS, key)));
        self.slots.lock().retain(|id, (.., slot)| needed.contains(id) || Arc::strong_count(slot) > 1);
        needed
    }
}

/// A config changes with its spec, and not with its count of users.
fn revision(resource: Resource, object: &Object) -> u64 {
    let meta = &object.metadata;
    if resource.kind.ends_with("Config") {
        fingerprint((&meta.uid, meta.generation))
    } else {
        object.version()
    }
}
