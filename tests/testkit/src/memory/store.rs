//! The API server's objects: versions, generations, finalizers and garbage collection.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::filter::Filter;
use super::{Refusal, apply, kinds, schema};
use crate::manifest::{self, items, text};

/// The metadata that only the server sets.
const SERVERS_OWN: [&str; 5] =
    ["uid", "generation", "creationTimestamp", "deletionTimestamp", "resourceVersion"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    /// `apiVersion/plural`.
    pub collection: String,
    pub namespace: Option<String>,
    pub name: String,
}

impl Address {
    pub fn of(object: &Value) -> Self {
        Self {
            collection: format!("{}/{}", text(&object["apiVersion"]), kinds::plural(text(&object["kind"]))),
            namespace: object["metadata"]["namespace"].as_str().map(str::to_owned),
            name: text(&object["metadata"]["name"]).to_owned(),
        }
    }

    pub(super) fn not_found(&self) -> Refusal {
        Refusal::not_found(self.collection.rsplit('/').next().unwrap_or_default(), &self.name)
    }
}

/// One event of a watch.
#[derive(Clone)]
pub struct Change {
    pub verb: &'static str,
    pub object: Arc<Value>,
}

struct Entry {
    address: Address,
    before: Option<Arc<Value>>,
    change: Change,
}

pub struct Store {
    /// The date, and the reading of tokio's clock at that date.
    epoch: (Timestamp, Instant),
    checks_objects: bool,
    objects: BTreeMap<Address, Arc<Value>>,
    /// The manifest that was last applied to each object.
    applied: BTreeMap<Address, Value>,
    /// The entry at index `n` made version `n + 1`.
    log: Vec<Entry>,
    watchers: Vec<(Filter, UnboundedSender<Change>)>,
}

impl Store {
    /// A store whose clock reads `now`, and that takes objects as they come.
    pub fn new(now: Timestamp) -> Self {
        Self {
            epoch: (now, Instant::now()),
            checks_objects: false,
            objects: BTreeMap::new(),
            applied: BTreeMap::new(),
            log: Vec::new(),
            watchers: Vec::new(),
        }
    }

    /// One that fills in the CRDs' defaults, and refuses what fits no schema or has no namespace to go in.
    pub fn checking(now: Timestamp) -> Self {
        Self { checks_objects: true, ..Self::new(now) }
    }

    pub fn version(&self) -> usize {
        self.log.len()
    }

    pub fn get(&self, address: &Address) -> Option<Arc<Value>> {
        self.objects.get(address).cloned()
    }

    /// The objects as they were at `version`, so that the pages of a list agree.
    pub(super) fn list(&self, filter: &Filter, version: usize) -> Vec<&Value> {
        let in_collection = |address: &Address| address.collection == filter.collection;
        let current = self.objects.iter().filter(|(address, _)| in_collection(address));
        let mut objects: BTreeMap<_, _> = current.collect();
        for entry in self.log[version..].iter().rev().filter(|entry| in_collection(&entry.address)) {
            match &entry.before {
                Some(before) => objects.insert(&entry.address, before),
                None => objects.remove(&entry.address),
            };
        }
        objects.retain(|address, object| filter.admits(address, object));
        objects.into_values().map(Arc::as_ref).collect()
    }

    pub(super) fn watch(&mut self, filter: Filter, after: usize) -> UnboundedReceiver<Change> {
        let (sender, receiver) = unbounded();
        for change in self.log[after..].iter().filter_map(|entry| entry.seen_through(&filter)) {
            sender.unbounded_send(change).expect("the receiver is at hand");
        }
        self.watchers.retain(|(_, sender)| !sender.is_closed());
        self.watchers.push((filter, sender));
        receiver
    }

    /// Like the real one, it takes neither status nor UID from the manifest.
    pub fn create(&mut self, mut object: Value) -> Result<Arc<Value>, Refusal> {
        let address = Address::of(&object);
        if self.objects.contains_key(&address) {
            return Err(Refusal::new(409, "AlreadyExists"));
        }
        let fresh = json!({
            "status": null,
            "metadata": {"uid": format!("uid-{}", self.version()), "generation": 1, "creationTimestamp": self.stamp()},
        });
        json_patch::merge(&mut object, &fresh);
        if self.checks_objects {
            if let Some(namespace) = &address.namespace {
                let namespace = Address::of(&manifest::namespace(namespace));
                self.get(&namespace).ok_or_else(|| namespace.not_found())?;
            }
            schema::admit(&mut object)?;
        }
        Ok(self.commit("ADDED", object))
    }

    /// Fails as a conflict if `edit` sets any version but the current one.
    pub fn update(
        &mut self,
        address: &Address,
        edit: impl FnOnce(&mut Value) -> Result<(), Refusal>,
    ) -> Result<Arc<Value>, Refusal> {
        let old = self.get(address).ok_or_else(|| address.not_found())?;
        let mut new = (*old).clone();
        edit(&mut new)?;
        if old["metadata"]["resourceVersion"] != new["metadata"]["resourceVersion"] {
            return Err(Refusal::conflict());
        }
        if self.checks_objects {
            schema::admit(&mut new)?;
        }
        if old["kind"] == "Secret" && old["type"] != new["type"] {
            return Err(Refusal::invalid("type: field is immutable"));
        }
        let (before, after) = (&old["metadata"], &new["metadata"]);
        let (held, holds) = (items(&before["finalizers"]), items(&after["finalizers"]));
        let deleting = !after["deletionTimestamp"].is_null();
        if deleting && holds.iter().any(|finalizer| !held.contains(finalizer)) {
            return Err(Refusal::invalid("no new finalizers can be added if the object is being deleted"));
        }
        let verb = if deleting && holds.is_empty() { "DELETED" } else { "MODIFIED" };
        if old["spec"] != new["spec"] || before["deletionTimestamp"] != after["deletionTimestamp"] {
            new["metadata"]["generation"] = (before["generation"].as_i64().unwrap_or_default() + 1).into();
        }
        Ok(if new == *old { old } else { self.commit(verb, new) })
    }

    /// As `kubectl apply --server-side --force-conflicts` does.
    pub fn apply(&mut self, mut manifest: Value) -> Result<Arc<Value>, Refusal> {
        json_patch::merge(&mut manifest, &json!({"status": null}));
        let address = Address::of(&manifest);
        let stored = if self.objects.contains_key(&address) {
            let previous = self.applied.get(&address).cloned().unwrap_or_default();
            self.update(&address, |object| {
                apply::apply(object, &previous, &manifest);
                Ok(())
            })?
        } else {
            self.create(manifest.clone())?
        };
        self.applied.insert(address, manifest);
        Ok(stored)
    }

    /// As `kubectl replace` does: annotations, labels, finalizers and spec are the manifest's, and the status stays.
    pub fn replace(&mut self, mut manifest: Value) -> Result<Arc<Value>, Refusal> {
        let version = manifest["metadata"].get("resourceVersion").cloned();
        self.update(&Address::of(&manifest), |object| {
            for name in SERVERS_OWN {
                json_patch::merge(&mut manifest, &json!({"metadata": {name: object["metadata"][name]}}));
            }
            if let Some(version) = version {
                manifest["metadata"]["resourceVersion"] = version;
            }
            match object.get("status") {
                Some(status) => manifest["status"] = status.clone(),
                None => json_patch::merge(&mut manifest, &json!({"status": null})),
            }
            *object = manifest;
            Ok(())
        })
    }

    /// Asks for deletion, which finalizers hold up. The object must exist.
    pub fn delete(&mut self, address: &Address) {
        let now = self.stamp();
        let marked = self.update(address, |object| {
            if object["metadata"]["deletionTimestamp"].is_null() {
                object["metadata"]["deletionTimestamp"] = now.into();
            }
            Ok(())
        });
        marked.expect("the object exists");
    }

    /// Puts a copy in the object's place, under a new UID. What the old one owned stays.
    pub fn restore(&mut self, address: &Address) {
        let backup = (*self.objects[address]).clone();
        self.commit("DELETED", backup.clone());
        self.create(backup).expect("the name is free");
    }

    /// Deletes what has lost its owner.
    pub fn collect_garbage(&mut self) {
        let uids: BTreeSet<_> =
            self.objects.values().map(|object| text(&object["metadata"]["uid"])).collect();
        let is_orphan = |object: &Value| {
            let owners = items(&object["metadata"]["ownerReferences"]);
            !owners.is_empty() && !owners.iter().any(|owner| uids.contains(text(&owner["uid"])))
        };
        let orphans = self.objects.iter().filter(|(_, object)| is_orphan(object));
        for address in orphans.map(|(address, _)| address.clone()).collect::<Vec<_>>() {
            self.delete(&address);
        }
    }

    fn commit(&mut self, verb: &'static str, mut object: Value) -> Arc<Value> {
        object["metadata"]["resourceVersion"] = (self.version() + 1).to_string().into();
        let (address, object) = (Address::of(&object), Arc::new(object));
        let before = if verb == "DELETED" {
            self.applied.remove(&address);
            self.objects.remove(&address)
        } else {
            self.objects.insert(address.clone(), object.clone())
        };
        let entry = Entry { address, before, change: Change { verb, object: object.clone() } };
        self.watchers.retain(|(filter, sender)| {
            entry.seen_through(filter).is_none_or(|change| sender.unbounded_send(change).is_ok())
        });
        self.log.push(entry);
        object
    }

    fn stamp(&self) -> String {
        let (then, instant) = self.epoch;
        format!("{:.0}", then + instant.elapsed())
    }
}

impl Entry {
    fn seen_through(&self, filter: &Filter) -> Option<Change> {
        filter.view(&self.address, self.before.as_deref(), &self.change)
    }
}
