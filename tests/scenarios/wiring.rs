//! Puts Rivet together as the binary does, around clients of a test's choosing.

use std::sync::Arc;
use std::time::Duration;

use rivet_apis::Scope;
use rivet_runtime::http::{Http, Transport};
use rivet_runtime::{Clock, Environment, Manager, Metrics, Options, Readiness};
use rivet_testkit::{NAMESPACE, Vendor};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub struct Wired {
    pub managers: Vec<Manager>,
    pub readiness: Readiness,
    pub metrics: Arc<Metrics>,
}

/// The binary's defaults, but for a lower rate.
pub fn options() -> Options {
    Options {
        poll: Duration::from_mins(1),
        sync: Duration::from_hours(1),
        max_reconcile_rate: 10,
        management_policies: true,
        read_only: false,
        scopes: Scope::ALL.to_vec(),
        selector: None,
        namespace: NAMESPACE.to_owned(),
        election: None,
    }
}

/// The providers of both clouds.
pub fn wire(
    kubernetes: kube::Client,
    clock: Clock,
    options: Options,
    transport: impl Fn(Vendor) -> Arc<dyn Transport>,
) -> Wired {
    let metrics = Arc::new(Metrics::default());
    let http = |vendor| Http { transport: transport(vendor), clock: clock.clone(), metrics: metrics.clone() };
    let environment = Environment::new(kubernetes, clock.clone(), options, metrics.clone());
    // The transport carries every request, so nothing connects to this.
    let endpoint = || "http://127.0.0.1/".parse().ok();
    let managers = vec![
        Manager::new(rivet_spot::register(http(Vendor::Spot), endpoint()), environment.clone()),
        Manager::new(rivet_tencentcloud::register(http(Vendor::Tencent), endpoint()), environment.clone()),
    ];
    Wired { managers, readiness: environment.readiness, metrics }
}

/// Returns once `stop` is cancelled and the passes have finished. Dropping the future ends all at once.
pub async fn run(managers: Vec<Manager>, stop: CancellationToken) {
    JoinSet::from_iter(managers.into_iter().map(|manager| manager.run(stop.clone()))).join_all().await;
}
