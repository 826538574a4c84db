//! Leader election on a Lease, in the way of client-go, so that Rivet and a peer exclude each other.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rivet_apis::Resource;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Key, Kube, Object};
use crate::clock::Clock;
use crate::error::{Class, Error, Result};

const LEASES: Resource =
    Resource { group: "coordination.k8s.io", version: "v1", kind: "Lease", plural: "leases" };
const DURATION: Duration = Duration::from_secs(60);
/// A leader that cannot renew stops this long after its last success. The rest of [`DURATION`] lets a
/// cloud call that had just been cleared wait its turn and leave.
const RENEW_DEADLINE: Duration = Duration::from_secs(50);
const RETRY: Duration = Duration::from_secs(2);

/// Asked before every write. A timer alone would not do: a process that wakes from a long pause runs its
/// other tasks before the timer's.
#[derive(Clone, Default)]
pub(crate) struct Fence(Option<Arc<Mutex<Instant>>>);

impl Fence {
    /// For a process that must never write.
    pub fn closed() -> Self {
        Self(Some(Arc::new(Mutex::new(Instant::now()))))
    }

    pub fn check(&self) -> Result<()> {
        match &self.0 {
            Some(until) if *until.lock() <= Instant::now() => {
                Err(Error::new(Class::Transient, "no longer the leader"))
            }
            _ => Ok(()),
        }
    }
}

pub(crate) struct Lease {
    kube: Kube,
    key: Key,
    identity: String,
    leads_until: Arc<Mutex<Instant>>,
    /// The version last seen, and since when. Expiry is measured on our own clock, not the holder's.
    unchanged: Option<(String, Instant)>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Terms {
    holder_identity: String,
    lease_duration_seconds: u32,
    lease_transitions: i32,
}

impl Lease {
    pub fn new(client: kube::Client, clock: &Clock, key: Key, host: &str) -> Self {
        Self {
            // A client of its own, so that renewal never waits behind the controllers' requests.
            kube: Kube::new(client, clock.clone(), Fence::default()),
            key,
            identity: format!("{host}_{}", clock.token()),
            leads_until: Arc::new(Mutex::new(Instant::now())),
            unchanged: None,
        }
    }

    pub fn fence(&self) -> Fence {
        Fence(Some(self.leads_until.clone()))
    }

    pub async fn acquire(&mut self) {
        tracing::info!(lease = %self.key, "waiting to lead");
        while self.claim().await != Some(true) {
            sleep(self.kube.clock.jitter(RETRY)).await;
        }
        tracing::info!(lease = %self.key, identity = self.identity, "leading");
    }

    /// Returns when the lease is lost.
    pub async fn keep(&mut self) {
        loop {
            let until = *self.leads_until.lock();
            let renewal = async {
                sleep(RETRY).await;
                self.claim().await
            };
            if matches!(timeout_at(until, renewal).await, Ok(Some(false)) | Err(_)) {
                break;
            }
        }
        *self.leads_until.lock() = Instant::now();
        tracing::warn!(lease = %self.key, "lost the lease");
    }

    /// Lets the next leader start at once.
    pub async fn release(&self) {
        // A renewal that was cut short may still land between the read and the write.
        if self.vacate().await.is_err_and(|error| error.class == Class::Stale) {
            let _ = self.vacate().await;
        }
    }

    async fn vacate(&self) -> Result<()> {
        if let Some(lease) = self.kube.get(LEASES, &self.key).await?
            && lease.spec::<Terms>()?.holder_identity == self.identity
        {
            let vacant = json!({"spec": {"holderIdentity": "", "leaseDurationSeconds": 1}});
            self.kube.patch(LEASES, &lease, vacant).await?;
        }
        Ok(())
    }

    /// Whether we hold the lease now; `None` if the API server did not say.
    async fn claim(&mut self) -> Option<bool> {
        let started = Instant::now();
        let held =
            self.write().await.inspect_err(|error| tracing::warn!(%error, "cannot claim the lease")).ok()?;
        if held {
            *self.leads_until.lock() = started + RENEW_DEADLINE;
        }
        Some(held)
    }

    async fn write(&mut self) -> Result<bool> {
        let now = format!("{:.6}", self.kube.clock.now());
        let mut spec = json!({"holderIdentity": self.identity, "leaseDurationSeconds": DURATION.as_secs(), "renewTime": now});
        let Some(lease) = self.kube.get(LEASES, &self.key).await? else {
            spec["acquireTime"] = now.into();
            return self.kube.create(LEASES, &self.key, json!({"spec": spec})).await.map(|_| true);
        };
        let terms: Terms = lease.spec()?;
        if terms.holder_identity != self.identity {
            if !terms.holder_identity.is_empty() && !self.has_expired(&lease, &terms) {
                return Ok(false);
            }
            spec["acquireTime"] = now.into();
            spec["leaseTransitions"] = terms.lease_transitions.saturating_add(1).into();
        }
        self.kube.patch(LEASES, &lease, json!({"spec": spec})).await.map(|_| true)
    }

    fn has_expired(&mut self, lease: &Object, terms: &Terms) -> bool {
        let version = &lease.metadata.resource_version;
        self.unchanged.take_if(|(seen, _)| seen != version);
        let (_, since) = self.unchanged.get_or_insert_with(|| (version.clone(), Instant::now()));
        since.elapsed() > Duration::from_secs(terms.lease_duration_seconds.into())
    }
}
