//! From a ProviderConfig to a target cluster.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use rivet_apis::Resource;
use rivet_apis::workloads::{PROVIDER, TargetConfig};
use rivet_runtime::http::Http;
use rivet_runtime::{Changes, Error, Location, Login, Provider, Result, SignIn, digest};
use secrecy::ExposeSecret;

use crate::placed::{Endings, Workload};
use crate::target::{Eks, News, Target, Watches, kubeconfig};

/// The address of Rivet's own cluster differs with where Rivet runs.
const OWN_CLUSTER: &str = "in-cluster";

pub struct Workloads {
    pub http: Http,
    pub own_cluster: Option<kube::Client>,
}

/// What all resources of one config share.
pub struct Site {
    pub target: Arc<Target>,
    pub endings: Arc<Endings>,
    /// What a namespaced resource may use beside its own namespace. A tenant's own config sets no limit.
    pub allowed_namespaces: Option<Vec<String>>,
    cluster: String,
    changes: Option<Changes>,
    /// For each of the operators' kinds that is in use.
    watches: Mutex<BTreeMap<Resource, Watches>>,
}

impl Provider for Workloads {
    type Config = TargetConfig;
    type Client = Site;

    fn definition() -> &'static rivet_apis::Provider {
        &PROVIDER
    }

    fn connect(&self, config: TargetConfig, sign_in: SignIn<'_>) -> Result<Site> {
        let eks = config.eks.map(|access| Eks::new(&access, &sign_in, &self.http)).transpose();
        let eks = eks.map_err(|error| error.within("spec.eks"))?;
        let (client, cluster) = match &sign_in.login {
            Login::Text(text) => {
                let (mut settings, server) =
                    kubeconfig::read(text.expose_secret(), sign_in.tenant.is_some())?;
                if eks.is_some() {
                    settings.auth_info = Default::default();
                }
                (kubeconfig::client(settings)?, digest(server))
            }
            Login::Injected if eks.is_some() => {
                return Err(Error::refused(
                    "spec.eks needs a kubeconfig in spec.credentials, for the server and its CA",
                ));
            }
            Login::Injected => {
                let own = self
                    .own_cluster
                    .clone()
                    .ok_or_else(|| Error::refused("InjectedIdentity needs Rivet's own cluster"))?;
                (own, OWN_CLUSTER.to_owned())
            }
        };
        Ok(Site {
            target: Arc::new(Target::new(client, eks, self.http.metrics.clone())),
            endings: Arc::default(),
            allowed_namespaces: sign_in.tenant.is_none().then_some(config.allowed_namespaces),
            cluster,
            changes: sign_in.changes,
            watches: Mutex::default(),
        })
    }

    /// A name means something only in one namespace, so each kind adds that as the region.
    fn location(site: &Site) -> Location {
        Location { account: site.cluster.clone(), ..Location::default() }
    }
}

impl Site {
    /// Has changes of these objects told to the loop. Call it before reading them, or else give the `version` at
    /// which they were read.
    pub fn follow<W: Workload>(&self, namespace: &str, names: &[&str], version: Option<String>) {
        let Some(changes) = &self.changes else { return };
        let start = || {
            let (changed, endings, cluster) =
                (changes.clone(), self.endings.clone(), Workloads::location(self));
            Watches::new(self.target.clone(), W::RESOURCE, W::COMPANION, move |news: News<'_>| {
                if W::RUNS_ONCE
                    && let Some(object) = news.object
                {
                    endings.note(object, news.deleted);
                }
                changed(
                    W::definition().kind,
                    &Location { region: news.namespace.to_owned(), ..cluster.clone() },
                    news.name,
                );
            })
        };
        self.watches.lock().entry(W::RESOURCE).or_insert_with(start).follow(namespace, names, version);
    }
}
