//! The poll: one batched read, and a pass only for the resources whose cloud object has changed.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::agenda::{Agenda, Job};
use super::queue::Urgency;
use super::{Batch, SECOND, Scheduler};
use crate::cache::Reader;
use crate::error::{Class, Result};
use crate::kind::{Listed, Query};
use crate::kube::Key;
use crate::provider::Opaque;
use crate::reconcile::Reconciler;

/// By id.
type Listing = BTreeMap<String, Listed<Opaque>>;

struct Member {
    key: Key,
    id: Box<str>,
    passes: u32,
}

impl Batch {
    /// Reads these members in one call.
    pub async fn list(&self, reconciler: &Reconciler, mut ids: Vec<&str>) -> Result<Listing> {
        let Reconciler { kind, info, shared, .. } = reconciler;
        let span = tracing::info_span!("sweep", kind = info.definition.kind, config = %self.config, batch = self.name);
        let list = async {
            let client = shared.connect(&Reader::new(&shared.inputs, &|_| {}), &self.config).await?;
            ids.sort_unstable();
            ids.dedup();
            let query =
                Query { batch: Some(self.name.as_str()).filter(|name| !name.is_empty()), ids: Some(&ids) };
            Ok(kind.list(&client, query).await?.into_iter().map(|one| (one.id.clone(), one)).collect())
        };
        list.instrument(span).await
    }
}

impl Scheduler {
    pub(super) async fn sweep(&self, batch: &Arc<Batch>) {
        let (clock, started) = (&self.environment().clock, Instant::now());
        let mut pause = Duration::ZERO;
        for members in self.idle_members(batch).chunks(self.reconciler.info.batch_size) {
            let list = || batch.list(&self.reconciler, members.iter().map(|member| &*member.id).collect());
            let mut listed = list().await;
            // One more try is cheaper than a read for each member.
            if listed.as_ref().is_err_and(|error| matches!(error.class, Class::Transient | Class::Unknown)) {
                sleep(clock.jitter(batch.every.min(SECOND))).await;
                listed = list().await;
            }
            if let Err(error) = &listed
                && let Class::Throttled(wait) = error.class
            {
                pause = wait;
                break;
            }
            // After a failure each member finds out by itself, and reports its own failure if there is one.
            self.change(|agenda| compare(agenda, members, &listed.unwrap_or_default()));
        }
        let next = if pause.is_zero() { started + clock.jitter(batch.every) } else { Instant::now() + pause };
        self.change(|agenda| {
            if agenda.batches.contains_key(batch) {
                agenda.sweep_at(batch, next);
            }
        });
    }

    /// Those least recently confirmed come first, so that a sweep that is cut short starves none.
    fn idle_members(&self, batch: &Arc<Batch>) -> Vec<Member> {
        let agenda = self.agenda.lock();
        let keys = agenda.batches.get(batch).into_iter().flatten();
        let member = |key: &Key| {
            let entry = agenda.entries.get(key)?;
            let id = self.reconciler.objects.with(key, |cached| cached.external_name.clone())??;
            Some((entry.retry.matched, Member { key: key.clone(), id, passes: entry.passes }))
        };
        let mut members: Vec<_> =
            keys.filter(|key| !agenda.queue.holds(&Job::Pass((*key).clone()))).filter_map(member).collect();
        members.sort_by_key(|(matched, _)| *matched);
        members.into_iter().map(|(_, member)| member).collect()
    }
}

fn compare(agenda: &mut Agenda, members: &[Member], listing: &Listing) {
    let now = Instant::now();
    for Member { key, id, passes } in members {
        let is_queued = agenda.queue.holds(&Job::Pass(key.clone()));
        let Some(entry) = agenda.entries.get_mut(key) else { continue };
        if is_queued || entry.passes != *passes {
            continue;
        }
        let found = listing.get(&**id);
        if let (Some(found), Some((settled, until))) = (found, entry.settled)
            && found.fingerprint == settled
            && now < until
        {
            entry.retry.matched = Some(now);
            entry.retry.write_was_shown = true;
            continue;
        }
        entry.listed = found.and_then(|found| found.body.clone());
        agenda.schedule(key, now, Urgency::Routine);
    }
}
