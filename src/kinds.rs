//! The kinds of each provider, and the clients that they need.

use std::sync::Arc;

use anyhow::{Context, Result};
use rivet_runtime::http::{Http, Network};
use rivet_runtime::{Clock, DryRun, Metrics, Registration};

use crate::cli::{Cli, ProviderName};

/// A provider with its kinds.
pub fn register(
    provider: ProviderName,
    cli: &Cli,
    http: &Http,
    cluster: Option<&kube::Client>,
) -> Registration {
    match provider {
        ProviderName::Spot => rivet_spot::register(http.clone(), cli.spot_endpoint.clone()),
        ProviderName::Tencentcloud => {
            rivet_tencentcloud::register(http.clone(), cli.tencentcloud_endpoint.clone())
        }
        ProviderName::Workloads => rivet_workloads::register(http.clone(), cluster.cloned()),
    }
}

pub fn http() -> Result<Http> {
    Ok(Http {
        transport: Arc::new(Network::new()?),
        clock: Clock::system(),
        metrics: Arc::new(Metrics::default()),
    })
}

pub fn kubernetes(mut config: kube::Config) -> Result<kube::Client> {
    // Each request has a deadline, and a pass decides for itself what to try again.
    config.default_retry = false;
    kube::Client::try_from(config).context("cannot use the kubeconfig")
}

/// The cluster that a command reads, if there is one.
pub async fn cluster(no_cluster: bool) -> Result<Option<kube::Client>> {
    if no_cluster {
        return Ok(None);
    }
    match kube::Config::infer().await {
        Ok(config) => kubernetes(config).map(Some),
        Err(error) => {
            // A kubeconfig that is there and broken must not pass for none: the plan would be another.
            let named = std::env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty());
            let paths = named.map_or_else(
                || Vec::from_iter(std::env::home_dir().map(|home| home.join(".kube/config"))),
                |paths| std::env::split_paths(&paths).collect(),
            );
            match paths.iter().any(|path| path.metadata().is_ok_and(|file| file.len() > 0)) {
                true => {
                    Err(error).context("cannot use the kubeconfig; to do without a cluster, add --no-cluster")
                }
                false => Ok(None),
            }
        }
    }
}

/// A dry run for each kind of the providers.
pub fn dry_runs(
    providers: &[ProviderName],
    cli: &Cli,
    cluster: Option<&kube::Client>,
) -> Result<Vec<DryRun>> {
    let http = http()?;
    let of_provider = |provider: &ProviderName| {
        DryRun::all(
            &register(*provider, cli, &http, cluster),
            cluster.cloned(),
            http.clock.clone(),
            http.metrics.clone(),
        )
    };
    Ok(providers.iter().flat_map(of_provider).collect())
}
