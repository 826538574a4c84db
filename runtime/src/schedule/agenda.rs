//! What each resource of one kind is waiting for: a timer, a sweep of its batch, or a change of an input.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::queue::{Queue, Urgency};
use crate::cache::{ConfigKey, InputId, Objects};
use crate::kube::Key;
use crate::provider::Opaque;
use crate::reconcile::RetryState;

/// When more resources than this depend on one input, as on an account's credentials, one sweep reads for all.
const FEW_DEPENDENTS: usize = 8;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Job {
    Pass(Key),
    Sweep(Arc<Batch>),
}

/// Resources that one read of the cloud covers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Batch {
    pub config: ConfigKey,
    pub name: String,
    pub every: Duration,
}

#[derive(Default)]
pub(super) struct Entry {
    /// Tells the resource from an earlier one of the same name.
    pub uid: u64,
    batch: Option<Arc<Batch>>,
    /// The cloud object's fingerprint when a pass last left nothing to do, and until when that counts.
    pub settled: Option<(u64, Instant)>,
    /// What a sweep read, for the next pass.
    pub listed: Option<Opaque>,
    /// Counts passes, so that a sweep can tell that its read has been overtaken.
    pub passes: u32,
    /// A running pass has taken it, and puts it back when it ends.
    pub retry: RetryState,
    inputs: Vec<InputId>,
}

pub(super) struct Agenda {
    objects: Arc<Objects>,
    pub entries: BTreeMap<Key, Box<Entry>>,
    pub queue: Queue<Job>,
    pub batches: BTreeMap<Arc<Batch>, BTreeSet<Key>>,
    dependents: BTreeSet<(InputId, Key)>,
}

impl Agenda {
    pub fn new(objects: Arc<Objects>) -> Self {
        Self {
            objects,
            entries: BTreeMap::new(),
            queue: Queue::default(),
            batches: BTreeMap::new(),
            dependents: BTreeSet::new(),
        }
    }

    /// Starts afresh with a resource.
    pub fn add(&mut self, key: &Key, uid: u64) {
        self.remove(key);
        self.entries.insert(key.clone(), Box::new(Entry { uid, ..Entry::default() }));
    }

    pub fn remove(&mut self, key: &Key) {
        self.join(key, None, Instant::now());
        self.depend_only_on(key, &[]);
        self.entries.remove(key);
    }

    /// Queues a pass that reads the cloud by itself.
    pub fn wake(&mut self, key: &Key, urgency: Urgency) {
        if let Some(entry) = self.entries.get_mut(key) {
            entry.settled = None;
            entry.listed = None;
            self.schedule(key, Instant::now(), urgency);
        }
    }

    pub fn schedule(&mut self, key: &Key, at: Instant, urgency: Urgency) {
        if let Some(place) = self.objects.with(key, |cached| (cached.config, cached.batch)) {
            self.queue.add(Job::Pass(key.clone()), at, (urgency, place));
        }
    }

    pub fn sweep_at(&mut self, batch: &Arc<Batch>, at: Instant) {
        self.queue.add(Job::Sweep(batch.clone()), at, (Urgency::Sweep, (Some(batch.config.id()), 0)));
    }

    /// Moves a resource to a batch. One that had no members is first swept at `first_sweep`.
    pub fn join(&mut self, key: &Key, batch: Option<Batch>, first_sweep: Instant) {
        let Some(entry) = self.entries.get_mut(key).filter(|entry| entry.batch.as_deref() != batch.as_ref())
        else {
            return;
        };
        if let Some(left) = entry.batch.take()
            && self.batches.get_mut(&left).is_some_and(|members| members.remove(key) && members.is_empty())
        {
            self.batches.remove(&left);
        }
        let Some(batch) = batch else { return };
        let existing = self.batches.get_key_value(&batch).map(|(batch, _)| batch.clone());
        let is_new = existing.is_none();
        let batch = existing.unwrap_or_else(|| Arc::new(batch));
        self.batches.entry(batch.clone()).or_default().insert(key.clone());
        entry.batch = Some(batch.clone());
        if is_new {
            self.sweep_at(&batch, first_sweep);
        }
    }

    pub fn depend_on(&mut self, key: &Key, input: InputId) {
        if let Some(entry) = self.entries.get_mut(key).filter(|entry| !entry.inputs.contains(&input)) {
            entry.inputs.push(input);
            self.dependents.insert((input, key.clone()));
        }
    }

    pub fn depend_only_on(&mut self, key: &Key, inputs: &[InputId]) {
        let Some(entry) = self.entries.get_mut(key) else { return };
        for unused in entry.inputs.extract_if(.., |input| !inputs.contains(input)) {
            self.dependents.remove(&(unused, key.clone()));
        }
    }

    pub fn inputs(&self) -> BTreeSet<InputId> {
        self.dependents.iter().map(|(input, _)| *input).collect()
    }

    pub fn input_changed(&mut self, input: InputId) {
        let from = self.dependents.range((input, Key::new(None, ""))..);
        let keys: Vec<Key> =
            from.take_while(|(other, _)| *other == input).map(|(_, key)| key.clone()).collect();
        for key in &keys {
            let is_idle = !self.queue.holds(&Job::Pass(key.clone()));
            let Some(entry) = self.entries.get_mut(key) else { continue };
            entry.retry.start_over();
            match entry.batch.clone() {
                Some(batch) if is_idle && keys.len() > FEW_DEPENDENTS => {
                    entry.settled = None;
                    self.sweep_at(&batch, Instant::now());
                }
                _ => self.wake(key, Urgency::Routine),
            }
        }
    }
}
