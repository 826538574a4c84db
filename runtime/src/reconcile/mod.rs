//! One pass over one resource.
//!
//! ```text
//! gather ─► state ─► plan ─► gate ─► apply ─► status
//!  I/O      pure     pure    pure    the only  pure
//!                                    writer
//! ```
//!
//! A dry run is the pass up to the gate, and read-only mode is the pass without `apply`.

mod apply;
mod decide;
mod failure;
mod gate;
mod gather;
mod identity;
mod managed;
mod plan;
mod preview;
mod publish;
mod recover;
mod report;
mod retry;
#[cfg(test)]
mod samples;
mod shared;
mod state;
mod status;
mod stored;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use jiff::Timestamp;
use serde_json::Value;
use tracing::Instrument;

use self::apply::Took;
use self::decide::Decision;
use self::failure::Stage;
use self::managed::{Draft, Managed};
pub use self::preview::{Outcome, Preview};
pub(crate) use self::retry::{Next, RetryState};
pub(crate) use self::shared::{Mode, Shared};
use self::state::State;
use self::stored::Stored;
use crate::cache::{Cached, InputId, Objects, Reader};
use crate::kind::{AnyKind, Info};
use crate::kube::{Key, Object};
use crate::metrics::KindMetrics;
use crate::per_key::PerKey;
use crate::provider::Opaque;

/// Runs the passes of one kind.
pub(crate) struct Reconciler {
    pub shared: Arc<Shared>,
    pub kind: Arc<dyn AnyKind>,
    pub info: Info,
    pub objects: Arc<Objects>,
    /// By scope.
    pub metrics: Arc<[KindMetrics; 2]>,
    /// One create, recovery or adoption at a time for each slot.
    slots: PerKey<tokio::sync::Mutex<()>>,
}

/// What a pass leaves for whoever schedules the next.
pub(crate) struct Finished {
    pub next: Next,
    /// The newest version that the pass read or wrote.
    pub object: Object,
    /// Someone changed the resource during the pass, in a way that bears on it.
    pub was_edited: bool,
    /// `status.atProvider`.
    pub reported: Value,
    /// How long a settled resource may go without a pass, if its look-ups set a limit.
    pub fresh_for: Option<Duration>,
}

impl Reconciler {
    /// One whole pass. `listed` is the object if a batched read has just given it, and `note` hears of each input.
    pub async fn reconcile(
        &self,
        object: Object,
        retry: &mut RetryState,
        listed: Option<Opaque>,
        note: &(dyn Fn(InputId) + Sync),
    ) -> Finished {
        let key = object.key();
        let reader = Reader::new(&self.shared.inputs, note);
        let span = tracing::info_span!("pass", kind = self.info.definition.kind, resource = %key);
        let pass = async {
            if let Ok(finished) =
                AssertUnwindSafe(self.pass(object, retry, listed, &reader)).catch_unwind().await
            {
                return finished;
            }
            // A bug that one resource triggers must show on that resource, and harm no other.
            let (managed, draft) = self.open(self.objects.with(&key, Cached::unpack).unwrap_or_default());
            let bug = Stage::Spec.fail("a bug in Rivet stopped this pass; its log has the details");
            let stored = Stored::new(self, &managed, &draft);
            self.report(
                &managed,
                stored,
                draft,
                Decision::early(State::Blocked(bug)),
                Ok(Took::Nothing),
                retry,
                &reader,
            )
            .await
        };
        pass.instrument(span).await
    }

    async fn pass(
        &self,
        object: Object,
        retry: &mut RetryState,
        listed: Option<Opaque>,
        reader: &Reader<'_>,
    ) -> Finished {
        if object.status.is_none() && retry.is_new() {
            self.time_since(&object.key(), object.metadata.creation_timestamp, |metrics| {
                &metrics.first_reconcile
            });
        }
        let is_live = self.shared.mode == Mode::Live;
        let (managed, mut draft) = self.open(object);
        let mut stored = Stored::new(self, &managed, &draft);

        // What a replace dropped goes back first, since the cloud may be down and a delete may come next.
        let restored =
            if is_live && managed.needs_restoring { stored.save(&mut draft).await.map(drop) } else { Ok(()) };
        let mut decision = match restored {
            Ok(()) => self.decide(&managed, &mut draft, retry, listed, reader).await,
            Err(error) => Decision::early(State::Blocked(Stage::Save.failure(error))),
        };
        let mut took = self.track_usage(&managed, &draft).await.map(|()| Took::Nothing);
        if is_live && took.is_ok() {
            took = self.apply(&managed, &mut stored, &mut draft, &mut decision, retry).await;
        }
        self.report(&managed, stored, draft, decision, took, retry, reader).await
    }

    /// What a pass would do. Nothing is written.
    pub async fn preview(&self, object: Object, listed: Option<Opaque>) -> Preview {
        let (managed, mut draft) = self.open(object);
        let reader = Reader::new(&self.shared.inputs, &|_| {});
        let decision = self.decide(&managed, &mut draft, &mut RetryState::default(), listed, &reader).await;
        Preview::of(&self.info, managed.policy, decision, &draft.redactor)
    }

    fn open(&self, object: Object) -> (Managed, Draft) {
        let options = &self.shared.environment.options;
        Managed::open(&*self.kind, &self.objects, object, options.management_policies, self.now())
    }

    fn now(&self) -> Timestamp {
        self.shared.environment.clock.now()
    }

    pub fn metrics(&self, key: &Key) -> &KindMetrics {
        &self.metrics[key.scope() as usize]
    }
}
