//! Prometheus metrics, under the names that Crossplane's dashboards use.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use rivet_apis::Resource;

use crate::error::{Class, Result};

type Labels = Vec<(&'static str, String)>;
type Histograms = Family<Labels, Histogram, fn() -> Histogram>;

/// The metrics of one process.
pub struct Metrics {
    registry: Registry,
    fleet: [Family<Labels, Gauge>; 4],
    first_reconcile: Histograms,
    first_readiness: Histograms,
    deletion: Histograms,
    drift: Histograms,
    reconciles: Family<Labels, Counter>,
    reconcile_errors: Family<Labels, Counter>,
    reconcile_time: Histograms,
    active_workers: Family<Labels, Gauge>,
    max_workers: Family<Labels, Gauge>,
    queue_depth: Family<Labels, Gauge>,
    queue_adds: Family<Labels, Counter>,
    queue_retries: Family<Labels, Counter>,
    queue_time: Histograms,
    work_time: Histograms,
    calls: Family<Labels, Counter>,
    throttles: Family<Labels, Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::default();
        macro_rules! register {
            ($name:literal, $help:literal, $family:expr) => {{
                let family = $family;
                registry.register($name, $help, family.clone());
                family
            }};
        }
        let (gauges, counters) = (Family::<Labels, Gauge>::default, Family::<Labels, Counter>::default);
        let quick =
            || Histograms::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 4.0, 9)));
        let slow = || Histograms::new_with_constructor(|| Histogram::new(exponential_buckets(0.25, 3.0, 10)));
        Self {
            fleet: [
                register!("crossplane_managed_resource_exists", "Managed resources", gauges()),
                register!("crossplane_managed_resource_ready", "Managed resources that are Ready", gauges()),
                register!(
                    "crossplane_managed_resource_synced",
                    "Managed resources that are Synced",
                    gauges()
                ),
                register!(
                    "rivet_managed_resource_drifted",
                    "Managed resources that are not UpToDate",
                    gauges()
                ),
            ],
            first_reconcile: register!(
                "crossplane_managed_resource_first_time_to_reconcile_seconds",
                "From a resource's creation to its first pass",
                slow()
            ),
            first_readiness: register!(
                "crossplane_managed_resource_first_time_to_readiness_seconds",
                "From a resource's creation to Ready",
                slow()
            ),
            deletion: register!(
                "crossplane_managed_resource_deletion_seconds",
                "From a resource's deletion to the removal of its finalizer",
                slow()
            ),
            drift: register!(
                "crossplane_managed_resource_drift_seconds",
                "From the last read that showed no drift to the update that repairs it",
                slow()
            ),
            reconciles: register!("controller_runtime_reconcile", "Passes, by result", counters()),
            reconcile_errors: register!(
                "controller_runtime_reconcile_errors",
                "Passes that failed",
                counters()
            ),
            reconcile_time: register!(
                "controller_runtime_reconcile_time_seconds",
                "Length of a pass",
                quick()
            ),
            active_workers: register!("controller_runtime_active_workers", "Passes under way", gauges()),
            max_workers: register!(
                "controller_runtime_max_concurrent_reconciles",
                "The most passes at once for one ProviderConfig",
                gauges()
            ),
            queue_depth: register!("workqueue_depth", "Passes that are due and wait for a worker", gauges()),
            queue_adds: register!("workqueue_adds", "Passes taken from the queue", counters()),
            queue_retries: register!("workqueue_retries", "Passes queued again after a failure", counters()),
            queue_time: register!("workqueue_queue_duration_seconds", "Wait for a worker", quick()),
            work_time: register!("workqueue_work_duration_seconds", "Length of a pass", quick()),
            calls: register!("rivet_cloud_calls", "Calls to a cloud, by outcome", counters()),
            throttles: register!(
                "rivet_cloud_throttles",
                "Calls that a cloud's rate limit turned away",
                counters()
            ),
            registry,
        }
    }
}

impl Metrics {
    /// In the OpenMetrics text format.
    /// Every series, in the OpenMetrics text format.
    pub fn render(&self) -> String {
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }

    /// Counts and logs one call to a cloud.
    pub fn cloud_call<T>(&self, provider: &'static str, operation: &'static str, result: &Result<T>) {
        let mut labels = vec![("provider", provider.to_owned()), ("operation", operation.to_owned())];
        let outcome = match result.as_ref().map_err(|error| error.class) {
            Ok(_) => "success",
            Err(Class::Throttled(_)) => {
                self.throttles.get_or_create(&labels).inc();
                "throttled"
            }
            Err(Class::Unauthorized) => "unauthorized",
            Err(Class::Refused | Class::Duplicate) => "refused",
            Err(Class::Transient | Class::Stale) => "failed",
            Err(Class::Unknown) => "unknown",
        };
        tracing::debug!(provider, operation, outcome, "cloud call");
        labels.push(("outcome", outcome.to_owned()));
        self.calls.get_or_create(&labels).inc();
    }

    pub(crate) fn of(&self, resource: Resource, most_workers: usize) -> KindMetrics {
        let gvk = format!("{}, Kind={}", resource.api_version(), resource.kind);
        let controller = format!("managed/{}", gvk.to_lowercase());
        let by_result =
            |result: &str| vec![("controller", controller.clone()), ("result", result.to_owned())];
        let [gvk, queue, by_controller] = [("gvk", &gvk), ("name", &controller), ("controller", &controller)]
            .map(|(name, value)| vec![(name, value.clone())]);
        self.max_workers.get_or_create(&by_controller).set(most_workers as i64);
        KindMetrics {
            fleet: self.fleet.each_ref().map(|family| family.get_or_create_owned(&gvk)),
            first_reconcile: self.first_reconcile.get_or_create_owned(&gvk),
            first_readiness: self.first_readiness.get_or_create_owned(&gvk),
            deletion: self.deletion.get_or_create_owned(&gvk),
            drift: self.drift.get_or_create_owned(&gvk),
            reconciles: ["success", "error", "requeue", "requeue_after"]
                .map(|result| self.reconciles.get_or_create_owned(&by_result(result))),
            reconcile_errors: self.reconcile_errors.get_or_create_owned(&by_controller),
            pass_times: [
                self.reconcile_time.get_or_create_owned(&by_controller),
                self.work_time.get_or_create_owned(&queue),
            ],
            active_workers: self.active_workers.get_or_create_owned(&by_controller),
            queue_depth: self.queue_depth.get_or_create_owned(&queue),
            queue_adds: self.queue_adds.get_or_create_owned(&queue),
            queue_retries: self.queue_retries.get_or_create_owned(&queue),
            queue_time: self.queue_time.get_or_create_owned(&queue),
        }
    }
}

/// The series of one kind in one scope.
pub(crate) struct KindMetrics {
    /// In the order of [`Counted`].
    fleet: [Gauge; 4],
    pub first_reconcile: Histogram,
    pub first_readiness: Histogram,
    pub deletion: Histogram,
    pub drift: Histogram,
    /// In the order of [`PassResult`].
    reconciles: [Counter; 4],
    reconcile_errors: Counter,
    pass_times: [Histogram; 2],
    pub active_workers: Gauge,
    pub queue_depth: Gauge,
    queue_adds: Counter,
    queue_retries: Counter,
    queue_time: Histogram,
}

/// Whether a resource exists, is Ready, is Synced, and has drifted.
pub(crate) type Counted = [bool; 4];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PassResult {
    Success,
    Error,
    Requeue,
    RequeueAfter,
}

impl KindMetrics {
    pub fn moved(&self, from: Counted, to: Counted) {
        for ((gauge, from), to) in self.fleet.iter().zip(from).zip(to) {
            gauge.inc_by(i64::from(to) - i64::from(from));
        }
    }

    pub fn passed(&self, result: PassResult, waited: Duration, took: Duration) {
        self.reconciles[result as usize].inc();
        self.queue_adds.inc();
        self.queue_time.observe(waited.as_secs_f64());
        self.pass_times.iter().for_each(|times| times.observe(took.as_secs_f64()));
        if result == PassResult::Error {
            self.reconcile_errors.inc();
            self.queue_retries.inc();
        }
    }
}
