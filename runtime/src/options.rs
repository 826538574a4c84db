//! The settings of a process, and what its providers share.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use rivet_apis::Scope;
use tokio::time::{Instant, sleep_until};

use crate::clock::Clock;
use crate::metrics::Metrics;

/// What the flags set.
#[derive(Clone)]
pub struct Options {
    /// How often the cloud is asked whether anything changed.
    pub poll: Duration,
    /// How often a resource gets a full pass although nothing seems to have changed.
    pub sync: Duration,
    /// Passes a second that read the cloud by themselves.
    pub max_reconcile_rate: u32,
    /// Whether `spec.managementPolicies` is honoured.
    pub management_policies: bool,
    /// Report what would be done, change nothing in the cloud, and leave finalizers as they are.
    pub read_only: bool,
    /// The scopes whose resources are managed.
    pub scopes: Vec<Scope>,
    /// A label selector that narrows this process to one shard of the resources.
    pub selector: Option<String>,
    /// Holds the lease, and is the scope of the default secret store.
    pub namespace: String,
    /// Set if the process acts only while it holds a lease.
    pub election: Option<Election>,
}

/// How a process takes part in leader election.
#[derive(Clone)]
pub struct Election {
    /// Names this process in the lease.
    pub host: String,
}

/// What all providers of a process share.
#[derive(Clone)]
pub struct Environment {
    pub(crate) client: kube::Client,
    pub(crate) clock: Clock,
    pub(crate) options: Options,
    pub(crate) metrics: Arc<Metrics>,
    /// For the readiness probe.
    pub readiness: Readiness,
    next_pass: Arc<Mutex<Option<Instant>>>,
}

impl Environment {
    /// `client` reaches the cluster that holds the resources.
    pub fn new(client: kube::Client, clock: Clock, options: Options, metrics: Arc<Metrics>) -> Self {
        Self { client, clock, options, metrics, readiness: Readiness::default(), next_pass: Arc::default() }
    }

    /// Waits for a turn under `max_reconcile_rate`, of which ten seconds' worth may go at once.
    pub(crate) async fn pace(&self) {
        const BURST: Duration = Duration::from_secs(10);
        let (now, gap) = (Instant::now(), Duration::from_secs(1) / self.options.max_reconcile_rate.max(1));
        let due = {
            let mut next = self.next_pass.lock();
            let due = next.map_or(now, |next| next.max(now)) + gap;
            *next.insert(due)
        };
        if due > now + BURST {
            sleep_until(due - BURST).await;
        }
    }
}

/// Ready once the API server has answered and, on the leader, the caches are full.
#[derive(Clone, Default)]
pub struct Readiness(Arc<AtomicUsize>);

impl Readiness {
    /// Whether nothing is still starting.
    pub fn is_ready(&self) -> bool {
        self.0.load(Ordering::Relaxed) == 0
    }

    pub(crate) fn hold(&self) -> Unready {
        self.0.fetch_add(1, Ordering::Relaxed);
        Unready(self.clone())
    }
}

/// Keeps the process unready until it is dropped.
pub(crate) struct Unready(Readiness);

impl Drop for Unready {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}
