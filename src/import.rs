//! `rivet import`: manifests for what exists in a cloud.

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use anyhow::{Context, Result};
use rivet_apis::managed::ConfigRef;
use rivet_apis::{Attribute, Definition, Scope};
use rivet_runtime::{Imported, Progress};
use serde_json::{Value, json};

use crate::cli::{Cli, ImportArgs};
use crate::{kinds, progress};

const EXTERNAL_NAME: &str = "crossplane.io/external-name";
/// Short enough to be a label's value too.
const LONGEST_NAME: usize = 63;

#[tokio::main]
pub async fn run(cli: &Cli, args: &ImportArgs) -> Result<ExitCode> {
    let cluster = kinds::cluster(args.no_cluster).await?;
    let (provider, within) = args.source.parts();
    let kind = args.namespace.as_ref().map(|_| args.provider_config_kind.clone());
    let config = ConfigRef { kind, name: args.provider_config.clone(), policy: None };
    let mut documents = Vec::new();
    for dry_run in kinds::dry_runs(&[provider], cli, cluster.as_ref())? {
        let live = dry_run
            .resources()
            .await
            .context("cannot read the cluster; to do without one, add --no-cluster")?;
        let read =
            async |step: Progress<'_>| dry_run.import(args.namespace.as_deref(), &config, within, step).await;
        let (mut found, unreadable) = progress::show("read", None, read).await?;
        unreadable.iter().for_each(|error| eprintln!("rivet: left out: {error}"));
        found.sort_by(|one, other| (&one.title, &one.id).cmp(&(&other.title, &other.id)));
        let resources = Resources::new(&live, args.namespace.as_deref());
        for (name, found) in resources.name_all(&found).into_iter().zip(&found) {
            let comments = comments(dry_run.definition(), found, resources.managers.get(&*found.id));
            documents.push(format!(
                "---\n{comments}{}",
                manifest(dry_run.definition(), &name, found, &config, args)?
            ));
        }
    }
    crate::print_plain(&documents.concat())?;
    let policy = if args.manage { "managed" } else { "observe-only" };
    eprintln!("{} {policy} manifest{}", documents.len(), if documents.len() == 1 { "" } else { "s" });
    Ok(ExitCode::SUCCESS)
}

fn manifest(
    definition: &Definition,
    name: &str,
    found: &Imported,
    config: &ConfigRef,
    args: &ImportArgs,
) -> Result<String> {
    let scope = if args.namespace.is_some() { Scope::Namespaced } else { Scope::Cluster };
    let mut manifest = json!({
        "apiVersion": definition.resource(scope).api_version(),
        "kind": definition.kind,
        "metadata": {"name": name, "annotations": {EXTERNAL_NAME: found.id}},
        "spec": {"forProvider": found.parameters, "providerConfigRef": {"name": config.name}},
    });
    if let Some(namespace) = &args.namespace {
        manifest["metadata"]["namespace"] = namespace.as_str().into();
        manifest["spec"]["providerConfigRef"]["kind"] = json!(config.kind);
    }
    if !args.manage {
        manifest["spec"]["managementPolicies"] = json!(["Observe"]);
    }
    // Folding would make long lines hard to search and to edit.
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX, min_fold_chars: usize::MAX };
    Ok(serde_saphyr::to_string_with_options(&manifest, options)?)
}

fn comments(definition: &Definition, found: &Imported, manager: Option<&String>) -> String {
    let names = |test: &dyn Fn(&str, &rivet_apis::Shape) -> bool| {
        let fields: Vec<_> = definition
            .parameters
            .fields()
            .filter(|(name, field)| test(name, field))
            .map(|(name, _)| name)
            .collect();
        Some(fields.join(", ")).filter(|fields| !fields.is_empty())
    };
    let blind = names(&|_, field| !field.is_readable() && !field.is(Attribute::Effect("none")));
    let sensitive =
        names(&|name, field| field.is(Attribute::Sensitive) && found.parameters.get(name).is_some());
    let lines = [
        blind.map(|fields| format!("The cloud cannot give back: {fields}.")),
        sensitive.map(|fields| format!("Look for secrets in {fields} before you commit this.")),
        manager.map(|manager| {
            format!("The resource {manager} already manages this object, so this one can only observe it.")
        }),
    ];
    lines.into_iter().flatten().map(|line| format!("# {line}\n")).collect()
}

/// The resources that the cluster already has.
#[derive(Default)]
struct Resources<'a> {
    /// The names in use where the manifests will go.
    taken: BTreeSet<String>,
    /// By external name: the observer there, which an earlier import made and this one may replace.
    observers: BTreeMap<&'a str, &'a str>,
    /// By external name.
    managers: BTreeMap<&'a str, String>,
}

impl<'a> Resources<'a> {
    fn new(live: &'a [Value], namespace: Option<&str>) -> Self {
        let mut resources = Self::default();
        for resource in live {
            let metadata = &resource["metadata"];
            let (its_namespace, name) =
                (metadata["namespace"].as_str(), metadata["name"].as_str().unwrap_or_default());
            resources.taken.extend((its_namespace == namespace).then(|| name.to_owned()));
            let Some(id) = metadata["annotations"][EXTERNAL_NAME].as_str() else { continue };
            if resource["spec"]["managementPolicies"] != json!(["Observe"]) {
                resources
                    .managers
                    .insert(id, its_namespace.into_iter().chain([name]).collect::<Vec<_>>().join("/"));
            } else if its_namespace == namespace {
                resources.observers.insert(id, name);
            }
        }
        resources
    }

    /// A name that is in use would point its resource at another object, so each is new and distinct.
    fn name_all(&self, found: &[Imported]) -> Vec<String> {
        let slugs: Vec<String> =
            found.iter().map(|one| slug(one.title.as_deref().unwrap_or_default(), LONGEST_NAME)).collect();
        let mut uses = BTreeMap::<&str, usize>::new();
        slugs.iter().for_each(|slug| *uses.entry(slug).or_default() += 1);
        let mut taken = self.taken.clone();
        let name = |(found, plain): (&Imported, &String)| {
            if let Some(observer) = self.observers.get(&*found.id) {
                return (*observer).to_owned();
            }
            let id = slug(&found.id, LONGEST_NAME / 2);
            let with_id = slug(&format!("{} {id}", slug(plain, LONGEST_NAME - id.len() - 5)), LONGEST_NAME);
            let numbered = (2..).map(|number| format!("{with_id}-{number}"));
            let mut choices = (uses[plain.as_str()] == 1)
                .then(|| plain.clone())
                .into_iter()
                .chain([with_id.clone()])
                .chain(numbered);
            choices
                .find(|name| {
                    name.starts_with(|c: char| c.is_ascii_alphanumeric()) && taken.insert(name.clone())
                })
                .unwrap_or_default()
        };
        found.iter().zip(&slugs).map(name).collect()
    }
}

fn slug(text: &str, longest: usize) -> String {
    let words: Vec<_> =
        text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = words.join("-").to_ascii_lowercase();
    joined[..joined.len().min(longest)].trim_end_matches('-').to_owned()
}
