//! What brings a pass from outside: an edit, a changed input, another resource's claim.

use std::collections::BTreeSet;

use serde_json::Value;
use tokio::time::Instant;

use super::agenda::Job;
use super::queue::Urgency;
use super::{Batch, Scheduler};
use crate::annotations::{EXTERNAL_NAME, FINALIZER};
use crate::cache::{Dependent, InputId, Observer, User, essence};
use crate::digest::fingerprint;
use crate::kube::{Key, Object};

impl Observer for Scheduler {
    fn is_busy(&self, key: &Key) -> bool {
        self.agenda.lock().queue.is_running(&Job::Pass(key.clone()))
    }

    fn applied(&self, object: &Object, essence_before: Option<u64>, is_listing: bool) {
        let key = object.key();
        self.change(|agenda| {
            let Some(essence_before) = essence_before else {
                agenda.add(&key, fingerprint(&object.metadata.uid));
                return match is_listing.then(|| self.batch_if_unedited(object)).flatten() {
                    Some(batch) => agenda.join(&key, Some(batch), Instant::now()),
                    None => agenda.wake(&key, Urgency::Edit),
                };
            };
            // A running pass may have caused this, and checks for itself when it ends.
            if agenda.queue.is_running(&Job::Pass(key.clone())) {
                return;
            }
            let Some(entry) = agenda.entries.get_mut(&key) else { return };
            entry.settled = None;
            if essence_before != essence(object) {
                entry.retry.start_over();
                agenda.wake(&key, Urgency::Edit);
            }
        });
    }

    fn removed(&self, key: &Key) {
        self.change(|agenda| agenda.remove(key));
    }
}

impl Scheduler {
    /// After a restart, a resource that nobody has touched is first read with its batch.
    fn batch_if_unedited(&self, object: &Object) -> Option<Batch> {
        let status: Value = object.status();
        let is_current =
            status["observedGeneration"].as_i64().is_none_or(|seen| seen == object.metadata.generation);
        let is_named =
            object.annotation(EXTERNAL_NAME).is_some_and(|name| status["atProvider"]["id"] == name);
        // One that has lost its finalizer gets it back at once, whatever becomes of the batch's read.
        if is_current && is_named && object.has_finalizer(FINALIZER) && !object.is_deleting() {
            Batch::of(&self.reconciler, object, &status["atProvider"])
        } else {
            None
        }
    }
}

impl Dependent for Scheduler {
    fn input_changed(&self, input: InputId) {
        self.change(|agenda| agenda.input_changed(input));
    }

    fn recheck(&self, kind: &str, key: &Key) {
        if kind == self.reconciler.info.definition.kind {
            self.change(|agenda| agenda.wake(key, Urgency::Routine));
        }
    }

    fn has_user(&self, test: &dyn Fn(&User) -> bool) -> Option<bool> {
        let is_listed = self.unready.lock().is_none();
        is_listed.then(|| self.reconciler.objects.has_user(test))
    }

    fn inputs(&self) -> BTreeSet<InputId> {
        self.agenda.lock().inputs()
    }
}
