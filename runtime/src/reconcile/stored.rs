//! The resource on the API server, and the guarded writes to it.
//!
//! Every write names the version that it rests on. After a conflict the resource is read again, and the write is
//! sent again if nothing that steers Rivet has changed, so that another controller's patches starve nothing.

use std::time::Duration;

use rivet_apis::Resource;
use rivet_apis::managed::Status;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, sleep};

use super::managed::{Draft, Managed};
use super::{Reconciler, RetryState};
use crate::annotations::{FINALIZER, RECORD, steers_rivet};
use crate::cache::Summary;
use crate::clock::backoff;
use crate::digest::fingerprint;
use crate::error::{Class, Error, Result};
use crate::kube::{Event, Object};
use crate::record::Record;

/// How long a result from the cloud is offered to an API server that does not take it.
const PERSISTENCE: Duration = Duration::from_secs(90);
/// How many conflicts in a row one write rides out.
const CONFLICTS: u32 = 8;
/// In bytes. etcd stores at most 1.5 MiB, and the metadata and the conditions need the rest.
const SPEC_AND_REPORT: usize = 1 << 20;
const SMALLEST_REPORT: usize = 16 << 10;

pub(super) struct Stored<'a> {
    reconciler: &'a Reconciler,
    resource: Resource,
    /// The newest version that this pass has read or written.
    pub object: Object,
    /// The record as it was opened or last saved, and the text that the status should mirror.
    record: Record,
    mirror: Option<String>,
    annotation_is_outdated: bool,
    /// The generation of the spec that this pass works from.
    pub generation: i64,
    /// Something that steers Rivet has changed since the pass began.
    pub is_overtaken: bool,
    /// The resource was read again, and so may hold a record that this pass has not worked from.
    was_refreshed: bool,
    /// The events about what has been saved.
    pub events: Vec<Event>,
}

impl<'a> Stored<'a> {
    pub fn new(reconciler: &'a Reconciler, managed: &Managed, draft: &Draft) -> Self {
        Self {
            reconciler,
            resource: reconciler.info.definition.resource(managed.key.scope()),
            object: managed.object.clone(),
            record: draft.record.clone(),
            mirror: managed.mirror.clone(),
            annotation_is_outdated: managed.annotation_is_outdated,
            generation: managed.object.metadata.generation,
            is_overtaken: false,
            was_refreshed: false,
            events: Vec::new(),
        }
    }

    /// Writes the draft, provided that the pass has not been overtaken. Says whether there was anything to write.
    pub async fn save(&mut self, draft: &mut Draft) -> Result<bool> {
        let mut saved = self.patch(draft).await;
        for _ in 0..CONFLICTS {
            match &saved {
                Err(error) if error.class == Class::Stale && self.refresh().await? && !self.is_overtaken => {}
                // It may have landed, and whoever waits for our slot must see that before its turn comes.
                Err(error) if error.class == Class::Unknown => return self.refresh().await.and(saved),
                _ => break,
            }
            saved = self.patch(draft).await;
        }
        saved
    }

    /// Records what the cloud has already done, through edits and short outages.
    pub async fn save_result(&mut self, draft: &mut Draft) -> Result<()> {
        let deadline = Instant::now() + PERSISTENCE;
        let mut attempt = 0;
        loop {
            let Err(error) = self.patch(draft).await else { return Ok(()) };
            let is_conflict = error.class == Class::Stale;
            let is_gone = is_conflict && matches!(self.refresh().await, Ok(false));
            if is_gone || error.class == Class::Refused || Instant::now() > deadline {
                return Err(error);
            }
            if !is_conflict || attempt >= CONFLICTS {
                sleep(backoff(Duration::from_millis(100), Duration::from_secs(2), attempt)).await;
            }
            attempt += 1;
        }
    }

    /// Reads the resource afresh, and says whether it is still there.
    pub async fn refresh(&mut self) -> Result<bool> {
        let fresh = self.reconciler.shared.kube.get(self.resource, &self.object.key()).await?;
        let Some(fresh) = fresh.filter(|fresh| fresh.metadata.uid == self.object.metadata.uid) else {
            self.is_overtaken = true;
            return Ok(false);
        };
        self.is_overtaken |= steering(&fresh) != steering(&self.object);
        self.was_refreshed = true;
        self.advance(fresh);
        Ok(true)
    }

    /// Brings the mirror up to date, with the id and the kind's report from `reported`. The parameters in
    /// `atProvider` are left as they are.
    pub async fn save_mirror(&mut self, reported: &Value, retry: &mut RetryState) -> Result<()> {
        let mut kept = self.object.status::<Value>()["atProvider"].clone();
        if kept["id"] != reported["id"] {
            kept = Value::Null;
        }
        let report = self.reconciler.info.definition.report.fields().map(|(name, _)| name);
        for name in report.chain(["id"]).filter(|name| reported.get(name).is_some()) {
            kept[name] = reported[name].clone();
        }
        self.save_status(&kept, retry, |status| (status, Vec::new())).await
    }

    /// Writes the status that `render` makes of the stored one, if that changes it. Its events go only with it.
    pub async fn save_status(
        &mut self,
        reported: &Value,
        retry: &mut RetryState,
        render: impl Fn(Status) -> (Status, Vec<Event>),
    ) -> Result<()> {
        let mut conflicts = 0;
        loop {
            let (status, events) = render(self.object.status());
            let mut status = json!(Status { record: self.mirror.clone(), ..status });
            if !reported.is_null() {
                status["atProvider"] = fitted(reported, &self.object);
            }
            // The API server may store a value in another spelling, or an older CRD may drop it.
            let sent = fingerprint(&status);
            if status == self.object.status::<Value>() || retry.status_sent == (sent, self.object.version()) {
                return Ok(());
            }
            if self.was_refreshed && self.newest_revision() > self.record.rev {
                return Err(Error::new(Class::Stale, "another process has written a newer record"));
            }
            match self.reconciler.shared.kube.put_status(self.resource, &self.object, status).await {
                Ok(saved) => {
                    retry.status_sent = (sent, saved.version());
                    self.advance(saved);
                    self.events.extend(events);
                    return Ok(());
                }
                // A status names the generation that it describes, so an edit does not make it untrue.
                Err(error) if error.class == Class::Stale && conflicts < CONFLICTS => {
                    if !self.refresh().await? {
                        return Err(error);
                    }
                    conflicts += 1;
                }
                Err(error) => return Err(error),
            }
        }
    }

    async fn patch(&mut self, draft: &mut Draft) -> Result<bool, Error> {
        let mut patch = Value::Null;
        let mut record = None;
        if draft.record.memory == json!({}) {
            draft.record.memory = Value::Null;
        }
        if draft.record != self.record || self.annotation_is_outdated {
            let mut next = draft.record.clone();
            next.rev = self.record.rev.max(self.newest_revision()).saturating_add(1);
            next.last_write.take_if(|write| write.has_expired(self.reconciler.now()));
            record = Some((next.to_text(), next));
        }
        let annotations: Map<_, _> = (draft.annotations.iter().map(|(name, value)| (*name, value)))
            .chain(record.iter().map(|(text, _)| (RECORD, text)))
            .filter(|(name, value)| self.object.metadata.annotations.get(*name) != Some(value))
            .map(|(name, value)| (name.to_owned(), value.as_str().into()))
            .collect();
        if !annotations.is_empty() {
            patch["metadata"]["annotations"] = annotations.into();
        }
        // The API server takes no new finalizer on an object that is being deleted.
        if let Some(wanted) = draft.finalizer
            && !(wanted && self.object.is_deleting())
            && let Some(finalizers) = self.object.finalizers_with(FINALIZER, wanted)
        {
            patch["metadata"]["finalizers"] = finalizers.into();
        }
        let changes_spec = !draft.spec.is_null() && !self.is_overtaken;
        if changes_spec {
            patch["spec"] = draft.spec.clone();
        }

        let is_news = !patch.is_null();
        if is_news {
            let saved = self.reconciler.shared.kube.patch(self.resource, &self.object, patch).await?;
            if changes_spec {
                self.generation = saved.metadata.generation;
            }
            self.advance(saved);
        }
        if let Some((text, record)) = record {
            draft.record = record.clone();
            self.record = record;
            self.mirror = Some(text);
            self.annotation_is_outdated = false;
        }
        draft.spec = Value::Null;
        self.events.append(&mut draft.events);
        Ok(is_news)
    }

    fn newest_revision(&self) -> u64 {
        let mirror = self.object.status::<Summary>().record;
        let stored = Record::read(self.resource.kind, &self.object, mirror.as_deref());
        stored.ok().flatten().map_or(0, |stored| stored.record.rev)
    }

    fn advance(&mut self, object: Object) {
        self.reconciler.objects.keep(&object, self.object.version());
        self.object = object;
    }
}

/// `atProvider` without its largest members, if they would make the resource too large to store.
fn fitted(reported: &Value, object: &Object) -> Value {
    let spec = object.spec.as_ref().map_or(0, |spec| spec.get().len());
    let mut room = SPEC_AND_REPORT.saturating_sub(spec).max(SMALLEST_REPORT);
    let members = reported.as_object().into_iter().flatten();
    let mut members: Vec<_> = members.map(|(name, value)| (value.to_string().len(), name, value)).collect();
    members.sort_by_key(|(size, ..)| *size);
    let fitting = members.into_iter().map_while(|(size, name, value)| {
        room = room.checked_sub(size)?;
        Some((name.clone(), value.clone()))
    });
    fitting.collect()
}

/// Covers all of a resource that can change what a pass decides.
fn steering(object: &Object) -> u64 {
    let meta = &object.metadata;
    let annotations: Vec<_> = meta.annotations.iter().filter(|(name, _)| steers_rivet(name)).collect();
    // Only while the resource is being deleted does another controller's finalizer matter.
    let finalizers: Vec<_> =
        meta.finalizers.iter().filter(|one| object.is_deleting() || *one == FINALIZER).collect();
    fingerprint((meta.generation, meta.deletion_timestamp, annotations, finalizers))
}
