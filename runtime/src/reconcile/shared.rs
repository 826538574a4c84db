//! What the kinds of one provider share.

use std::sync::Arc;

use rivet_apis::Scope;

use super::Reconciler;
use crate::cache::{ConfigKey, Inputs, Objects, Reader, Targets};
use crate::config::{Connections, Usages};
use crate::error::{Error, Result};
use crate::kind::AnyKind;
use crate::kube::Kube;
use crate::options::Environment;
use crate::per_key::PerKey;
use crate::provider::{AnyProvider, Opaque};

/// What the kinds of one provider share, during one term as leader or one dry run.
pub(crate) struct Shared {
    pub environment: Environment,
    pub kube: Kube,
    pub mode: Mode,
    pub inputs: Arc<Inputs>,
    pub targets: Targets,
    pub usages: Usages,
    pub connections: Connections,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Live,
    /// Writes status, events, usages and connection Secrets, and nothing else.
    ReadOnly,
    /// Writes nothing. Without a cluster, credentials come from the vendor's environment variables.
    DryRun {
        has_cluster: bool,
    },
}

impl Mode {
    pub fn is_dry_run(self) -> bool {
        matches!(self, Mode::DryRun { .. })
    }
}

impl Shared {
    /// The client of a config.
    pub async fn connect(&self, reader: &Reader<'_>, config: &ConfigKey) -> Result<Opaque> {
        if self.mode == (Mode::DryRun { has_cluster: false }) {
            let client = self.connections.connect_from_environment();
            return client.map_err(|error| error.within("there is no cluster to take credentials from"));
        }
        let client = self.connections.connect(reader, config).await?;
        client.ok_or_else(|| Error::refused(format!("{config} does not exist")))
    }

    /// Gives a reconciler for each kind too. `workers` is how many passes of one config can run at once.
    pub fn start(
        provider: &Arc<dyn AnyProvider>,
        kinds: &[Arc<dyn AnyKind>],
        environment: Environment,
        kube: Kube,
        mode: Mode,
        workers: usize,
    ) -> (Arc<Self>, Vec<Reconciler>) {
        let inputs = Arc::new(Inputs::new(kube.clone()));
        let infos: Vec<_> = kinds.iter().map(|kind| kind.info()).collect();
        let metrics: Vec<_> = infos
            .iter()
            .map(|info| {
                Arc::new(
                    Scope::ALL.map(|scope| environment.metrics.of(info.definition.resource(scope), workers)),
                )
            })
            .collect();
        let caches: Vec<_> = (infos.iter().zip(&metrics))
            .map(|(info, metrics)| Arc::new(Objects::new(*info, inputs.clone(), Some(metrics.clone()))))
            .collect();

        // A shard has only some of a kind's resources, and a dry run has them as they would be after an apply.
        let is_complete = environment.options.selector.is_none() && !mode.is_dry_run();
        let complete = if is_complete { &caches[..] } else { &[] };
        let mut sharded = Vec::new();
        if environment.options.selector.is_some() {
            for scope in &environment.options.scopes {
                sharded.extend(infos.iter().map(|info| info.definition.resource(*scope)));
            }
        }
        let shared = Arc::new(Self {
            targets: Targets::new(kube.clone(), &inputs, &infos, complete, mode.is_dry_run()),
            usages: Usages::new(
                provider.definition(),
                kube.clone(),
                environment.clock.clone(),
                inputs.clone(),
                sharded,
                mode != Mode::Live,
            ),
            connections: Connections::new(provider.clone(), (!mode.is_dry_run()).then(|| inputs.changes())),
            environment,
            kube,
            mode,
            inputs,
        });
        let reconcilers =
            kinds.iter().zip(caches).zip(metrics).map(|((kind, objects), metrics)| Reconciler {
                shared: shared.clone(),
                kind: kind.clone(),
                info: kind.info(),
                objects,
                metrics,
                slots: PerKey::default(),
            });
        (shared.clone(), reconcilers.collect())
    }
}
