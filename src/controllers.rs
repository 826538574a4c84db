//! Runs the providers until a signal ends them.

use anyhow::{Context, Result};
use rivet_runtime::{Election, Environment, Manager, Options};
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::cli::{Cli, ProviderName};
use crate::{endpoints, kinds, logging};

/// The work is mostly waiting, and each thread costs memory, so a large node gets no more than these.
#[tokio::main(worker_threads = 2)]
pub async fn run(cli: &Cli) -> Result<()> {
    logging::start(cli.debug(), cli.log_format);
    cli.obsolete.given().for_each(|flag| tracing::warn!(flag, "this flag is not needed, and has no effect"));
    let mut signals = [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];

    let (http, config) = (kinds::http()?, kube::Config::infer().await);
    let client = kinds::kubernetes(config.context("no cluster to manage; set KUBECONFIG, or run in a pod")?)?;
    let environment =
        Environment::new(client.clone(), http.clock.clone(), options(cli), http.metrics.clone());
    let (stop, mut providers) = (CancellationToken::new(), JoinSet::new());
    let manager = |name: ProviderName| {
        Manager::new(kinds::register(name, cli, &http, Some(&client)), environment.clone())
    };
    let managers: Vec<_> = cli.selection.providers().into_iter().map(manager).collect();

    let probes = endpoints::probes(environment.readiness.clone());
    endpoints::serve("--metrics-bind-address", &cli.metrics_bind_address, endpoints::metrics(http.metrics))
        .await?;
    endpoints::serve("--health-probe-bind-address", &cli.health_probe_bind_address, probes).await?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "starting");
    for manager in managers {
        providers.spawn(manager.run(stop.clone()));
    }

    loop {
        let [terminate, interrupt] = &mut signals;
        tokio::select! {
            ended = providers.join_next() => match ended {
                Some(ended) => ended.context("a provider stopped")?,
                None => return Ok(()),
            },
            () = async { tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} } } => {
                anyhow::ensure!(!stop.is_cancelled(), "stopped by a second signal, with passes under way");
                tracing::info!("finishing the passes under way");
                stop.cancel();
            }
        }
    }
}

fn options(cli: &Cli) -> Options {
    let host = std::env::var("HOSTNAME").unwrap_or_else(|_| "rivet".to_owned());
    Options {
        poll: cli.poll,
        sync: cli.sync,
        max_reconcile_rate: cli.max_reconcile_rate,
        management_policies: cli.management_policies(),
        read_only: cli.read_only,
        scopes: cli.selection.scopes(),
        selector: cli.watch_selector.clone().filter(|selector| !selector.trim().is_empty()),
        namespace: cli.own_namespace.clone(),
        election: cli.leader_election().then_some(Election { host }),
    }
}
