//! Runs one provider: its lease, its configs and a scheduler for each of its kinds.

use futures::FutureExt;
use futures::future::{join_all, select_all};
use parking_lot::Mutex;
use rivet_apis::{Provider, Scope};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::cache::ConfigKey;
use crate::digest::digest;
use crate::kube::{Fence, Key, Kube, Lease, SECRETS};
use crate::options::{Environment, Options, Unready};
use crate::reconcile::{Mode, Shared};
use crate::registration::Registration;
use crate::schedule::{Scheduler, WORKERS};

/// Runs one provider.
pub struct Manager {
    provider: &'static Provider,
    registration: Registration,
    environment: Environment,
    starting: Mutex<Option<Unready>>,
}

impl Manager {
    /// The process is not ready until [`Manager::run`] has started the provider, or found that it must wait.
    pub fn new(registration: Registration, environment: Environment) -> Self {
        let starting = Mutex::new(Some(environment.readiness.hold()));
        Self { provider: registration.provider.definition(), registration, environment, starting }
    }

    /// Returns once `stop` is cancelled and the passes under way have finished. Dropping the future ends
    /// everything at once.
    pub async fn run(self, stop: CancellationToken) {
        let Environment { client, clock, options, .. } = &self.environment;
        let kube = |fence| Kube::new(client.clone(), clock.clone(), fence);
        if stop.run_until_cancelled(self.until_installed(&kube(Fence::default()))).await.is_none() {
            return;
        }
        let Some(election) = &options.election else { return self.lead(kube(Fence::default()), &stop).await };
        let key = Key::new(Some(&options.namespace), &self.lease_name());
        let mut lease = Lease::new(client.clone(), clock, key, &election.host);
        self.starting.lock().take();
        while stop.run_until_cancelled(lease.acquire()).await.is_some() {
            let fenced = kube(lease.fence());
            tokio::select! { biased; () = lease.keep() => {}, () = self.lead(fenced, &stop) => {} }
        }
        lease.release().await;
    }

    /// A provider whose CRDs are absent takes no lease and watches nothing.
    async fn until_installed(&self, kube: &Kube) {
        let configs = ConfigKey::resources(self.provider, &self.environment.options.scopes);
        for config in &configs {
            if kube.is_served(*config).await {
                return;
            }
        }
        tracing::info!(provider = self.provider.name, "waiting for the provider's CRDs");
        self.starting.lock().take();
        select_all(configs.into_iter().map(|config| kube.until_served(config).boxed())).await;
    }

    /// The peer's own name wherever the peer's resources are in reach, so that the two never both act.
    fn lease_name(&self) -> String {
        let options = &self.environment.options;
        let name = match options.scopes.contains(&Scope::Cluster) {
            true => self.provider.lease.to_owned(),
            false => format!("crossplane-leader-election-rivet-{}-namespaced", self.provider.name),
        };
        options.selector.iter().fold(name, |name, selector| format!("{name}-{}", &digest(selector)[..10]))
    }

    async fn lead(&self, kube: Kube, stop: &CancellationToken) {
        let Registration { provider, kinds } = &self.registration;
        let Options { scopes, sync, read_only, .. } = &self.environment.options;
        let mode = if *read_only { Mode::ReadOnly } else { Mode::Live };
        let (shared, reconcilers) =
            Shared::start(provider, kinds, self.environment.clone(), kube, mode, WORKERS);
        let schedulers = join_all(reconcilers.into_iter().map(|one| Scheduler::start(one).run(stop.clone())));
        self.starting.lock().take();

        let stores = scopes.contains(&Scope::Cluster).then(|| self.provider.store_config());
        let inputs = ConfigKey::resources(self.provider, scopes).into_iter().chain(stores).chain([SECRETS]);
        let prune = async {
            loop {
                sleep(*sync).await;
                let needed = shared.inputs.prune();
                shared.connections.forget_unless(|config| needed.contains(&config));
            }
        };
        let watches = join_all(inputs.map(|input| shared.inputs.watch(input)));
        let upkeep =
            async { tokio::join!(watches, shared.targets.follow(), shared.usages.run(scopes), prune) };
        tracing::info!(provider = self.provider.name, "controllers started");
        tokio::select! { biased; _ = schedulers => {}, _ = upkeep => {} }
    }
}
