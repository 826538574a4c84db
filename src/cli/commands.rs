//! The subcommands and their own flags.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

use super::ProviderName;

const PLAN_HELP: &str = "\
Exits with 0 if nothing would change, 2 if something would or differs, and 1 after an error.

Examples:
  rivet plan -f pool.yaml             What applying this file would do
  rivet plan -f clusters/ -o json     The same for a folder, for a pipeline
  kustomize build . | rivet plan -f -
  rivet plan                          The drift of every resource in the cluster";

const IMPORT_HELP: &str = "\
Without a cluster or the ProviderConfig, credentials come from SPOTINST_TOKEN and SPOTINST_ACCOUNT, or from
TENCENTCLOUD_SECRET_ID, TENCENTCLOUD_SECRET_KEY and TENCENTCLOUD_REGION.

Examples:
  rivet import spot --ocean-id o-1a2b3c4d > pools.yaml
  rivet import tencentcloud --namespace data --manage | kubectl apply -f -";

#[derive(Subcommand)]
pub enum Command {
    /// Show what applying manifests would do, or what has drifted; nothing is written
    #[command(after_help = PLAN_HELP)]
    Plan(PlanArgs),
    /// Print manifests for what exists in a cloud
    #[command(after_help = IMPORT_HELP)]
    Import(ImportArgs),
    /// Print the CustomResourceDefinitions as YAML
    #[command(after_help = "Example:\n  rivet crds | kubectl apply --server-side -f -")]
    Crds,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(rivet completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct PlanArgs {
    /// A file, a folder, or - for standard input; may be repeated. Without it, every resource in the cluster
    #[arg(short = 'f', long = "filename", value_name = "FILE|DIR|-")]
    pub files: Vec<PathBuf>,
    /// The namespace of manifests that name none or, without -f, the only one to report on
    #[arg(short, long)]
    pub namespace: Option<String>,
    /// Text for people, or JSON for programs
    #[arg(short, long, default_value = "text")]
    pub output: Output,
    /// Ignore the kubeconfig, and take credentials from the vendors' environment variables
    #[arg(long)]
    pub no_cluster: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Output {
    Text,
    Json,
}

#[derive(Args)]
pub struct ImportArgs {
    #[command(subcommand)]
    pub source: Source,
    /// The config to read the cloud with, and to name in the manifests
    #[arg(long, global = true, value_name = "NAME", default_value = "default")]
    pub provider_config: String,
    /// With --namespace: that config's kind
    #[arg(long, global = true, value_name = "KIND", default_value = "ClusterProviderConfig")]
    #[arg(value_parser = ["ClusterProviderConfig", "ProviderConfig"])]
    pub provider_config_kind: String,
    /// Print namespaced resources for this namespace, in place of cluster-scoped ones
    #[arg(short, long, global = true)]
    pub namespace: Option<String>,
    /// Let Rivet change and delete the objects; by default it only observes them
    #[arg(long, global = true)]
    pub manage: bool,
    /// Ignore the kubeconfig, and take credentials from the vendors' environment variables
    #[arg(long, global = true)]
    pub no_cluster: bool,
}

#[derive(Subcommand)]
pub enum Source {
    /// Launch specs, as OceanAwsLaunchSpec
    #[command(after_help = IMPORT_HELP)]
    Spot {
        /// Only those of this Ocean cluster
        #[arg(long, value_name = "ID")]
        ocean_id: Option<String>,
    },
    /// The region's EMR clusters, as EmrCluster
    #[command(after_help = IMPORT_HELP)]
    Tencentcloud,
    /// The Spark jobs, ScaledJobs and remediation settings in one namespace of a target cluster
    Workloads {
        /// The namespace on the target
        #[arg(long, value_name = "NAME", default_value = "default")]
        target_namespace: String,
    },
}

impl Source {
    /// The provider, and the part of its account to read; `None` for all of it.
    pub fn parts(&self) -> (ProviderName, Option<&str>) {
        match self {
            Source::Spot { ocean_id } => (ProviderName::Spot, ocean_id.as_deref()),
            Source::Tencentcloud => (ProviderName::Tencentcloud, None),
            Source::Workloads { target_namespace } => (ProviderName::Workloads, Some(target_namespace)),
        }
    }
}
