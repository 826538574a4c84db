//! `rivet plan`: what applying manifests would do, or what has drifted.

mod apply;
mod check;
mod files;
mod locate;
mod render;

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use futures::future::try_join_all;
use rivet_apis::Scope;
use rivet_runtime::{DryRun, Preview, Progress};
use serde_json::Value;

use self::files::Manifest;
use crate::cli::{Cli, Output, PlanArgs};
use crate::{kinds, progress};

pub struct Planned {
    kind: &'static str,
    namespace: Option<String>,
    name: String,
    preview: Preview,
}

#[tokio::main]
pub async fn run(cli: &Cli, args: &PlanArgs) -> Result<ExitCode> {
    let files = files::read(&args.files)?;
    let manifests =
        files.iter().map(files::parse).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    let cluster = kinds::cluster(args.no_cluster).await?;
    ensure!(
        cluster.is_some() || !args.files.is_empty(),
        "there is no cluster to report on; set KUBECONFIG, or give manifests with -f"
    );
    let dry_runs = kinds::dry_runs(&cli.selection.providers(), cli, cluster.as_ref())?;
    let namespace = args.namespace.as_deref().or(cluster.as_ref().map(kube::Client::default_namespace));
    let Sorted { ours, all, skipped } = sort(manifests, &dry_runs, namespace.unwrap_or("default"))?;

    let of_kinds = dry_runs.iter().zip(ours).filter(|(_, ours)| args.files.is_empty() || !ours.is_empty());
    let loads = of_kinds.map(async |(dry_run, ours)| {
        let live = dry_run
            .resources()
            .await
            .context("cannot read the cluster; to do without one, add --no-cluster")?;
        let wanted = match args.files.is_empty() {
            true => live.iter().filter(|one| is_selected(one, cli, args)).cloned().collect(),
            false => apply::all(ours, &live, cluster.is_some()),
        };
        anyhow::Ok((dry_run, wanted, live))
    });
    let loaded: Vec<(&DryRun, Vec<Value>, _)> = try_join_all(loads).await?;
    let total = loaded.iter().map(|(_, wanted, _)| wanted.len()).sum();
    let plan = async |step: Progress<'_>| {
        try_join_all(loaded.iter().map(|(dry_run, wanted, live)| preview(dry_run, wanted, live, &all, step)))
            .await
    };
    let mut planned: Vec<Planned> =
        progress::show("planned", Some(total), plan).await?.into_iter().flatten().collect();
    planned.sort_by(|one, other| {
        (one.kind, &one.namespace, &one.name).cmp(&(other.kind, &other.namespace, &other.name))
    });

    crate::print(&match args.output {
        Output::Text => render::text(&planned, skipped),
        Output::Json => render::json(&planned, skipped),
    })?;
    // The process ends here, and freeing a large cluster's objects one by one would only delay that.
    std::mem::forget((loaded, all));
    Ok(render::exit_code(&planned))
}

fn is_selected(resource: &Value, cli: &Cli, args: &PlanArgs) -> bool {
    let namespace = resource["metadata"]["namespace"].as_str();
    cli.selection.scopes().contains(&if namespace.is_some() { Scope::Namespaced } else { Scope::Cluster })
        && args.namespace.as_deref().is_none_or(|only| namespace == Some(only))
}

async fn preview(
    dry_run: &DryRun,
    wanted: &[Value],
    live: &[Value],
    supplied: &[Value],
    step: Progress<'_>,
) -> Result<Vec<Planned>> {
    let previews = dry_run.preview(wanted, live, supplied, step).await?;
    let planned = wanted.iter().map(apply::key).zip(previews).map(|((namespace, name), preview)| Planned {
        kind: dry_run.definition().kind,
        namespace: namespace.map(str::to_owned),
        name: name.to_owned(),
        preview,
    });
    Ok(planned.collect())
}

struct Sorted {
    /// For each dry_run.
    ours: Vec<Vec<Value>>,
    all: Vec<Value>,
    skipped: usize,
}

/// Checks the manifests of our kinds, and gives each object the namespace that it would land in.
fn sort(manifests: Vec<Manifest<'_>>, dry_runs: &[DryRun], namespace: &str) -> Result<Sorted> {
    let mut sorted = Sorted { ours: vec![Vec::new(); dry_runs.len()], all: Vec::new(), skipped: 0 };
    let (mut schemas, mut seen) = (BTreeMap::new(), BTreeMap::new());
    for manifest in &manifests {
        let mut object = manifest.object.clone();
        let found = check::kind_of(manifest, dry_runs.iter().map(|dry_run| dry_run.definition()))?;
        let namespaced = match found {
            Some((index, scope)) => {
                let schema = schemas
                    .entry((index, scope))
                    .or_insert_with(|| rivet_apis::schema(dry_runs[index].definition(), scope));
                check::against(schema, manifest)?;
                scope == Scope::Namespaced
            }
            None => {
                let twin = object["apiVersion"].as_str().is_some_and(|version| version.contains(".m."));
                object["kind"] == "Secret" || twin && object["kind"] != "ClusterProviderConfig"
            }
        };
        if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
            let named = metadata
                .remove("namespace")
                .filter(|named| named.as_str().is_some_and(|text| !text.is_empty()));
            metadata.extend(
                namespaced.then(|| ("namespace".to_owned(), named.unwrap_or_else(|| namespace.into()))),
            );
        }
        match found {
            Some((index, _)) => {
                let (namespace, name) = apply::key(&object);
                if let Some(first) =
                    seen.insert((index, namespace.map(str::to_owned), name.to_owned()), manifest)
                {
                    bail!("{}: {name} is also defined at {}", manifest.place(&[]), first.place(&[]));
                }
                sorted.ours[index].push(object.clone());
            }
            None => sorted.skipped += 1,
        }
        sorted.all.push(object);
    }
    Ok(sorted)
}
