//! The kinds that Rivet places on a target cluster, where their own operators run them.
//!
//! An operator's spec is passed on as JSON, so its structs only describe it. Every field of theirs is
//! optional in the CRD, since either `forProvider` or `initProvider` may give it.

mod config;
mod keda;
mod parameters;
mod remediation;
mod spark;
mod spark_pod;

use std::sync::LazyLock;

pub use config::*;
pub use keda::*;
pub use parameters::*;
pub use remediation::*;
pub use spark::*;
pub use spark_pod::*;

use crate::{Column, Definition, Provider, Shape};

const GROUPS: [&str; 2] = ["workloads.rivet.crossplane.io", "workloads.rivet.m.crossplane.io"];

type Texts = std::collections::BTreeMap<String, String>;

pub static PROVIDER: Provider = Provider {
    name: "workloads",
    lease: "crossplane-leader-election-rivet-workloads",
    groups: GROUPS,
    version: "v1alpha1",
    config_spec: LazyLock::new(Shape::of::<TargetConfig>),
};

const fn kind<Parameters: schemars::JsonSchema, Report: schemars::JsonSchema>(
    kind: &'static str,
    plural: &'static str,
    columns: &'static [Column],
) -> Definition {
    Definition {
        provider: &PROVIDER,
        kind,
        groups: GROUPS,
        plural,
        parameters: LazyLock::new(Shape::of::<Parameters>),
        report: LazyLock::new(Shape::of::<Report>),
        columns,
    }
}

const TARGET_NAMESPACE: Column = Column::text("TARGET-NAMESPACE", ".status.atProvider.namespace").wide();

pub static SPARK_APPLICATION: Definition = kind::<SparkApplication, SparkReport>(
    "SparkApplication",
    "sparkapplications",
    &[Column::text("STATE", ".status.atProvider.state"), TARGET_NAMESPACE],
);

pub static SCHEDULED_SPARK_APPLICATION: Definition = kind::<ScheduledSparkApplication, ScheduleReport>(
    "ScheduledSparkApplication",
    "scheduledsparkapplications",
    &[Column::text("NEXT-RUN", ".status.atProvider.nextRun"), TARGET_NAMESPACE],
);

pub static SCALED_JOB: Definition = kind::<ScaledJob, ScaledJobReport>(
    "ScaledJob",
    "scaledjobs",
    &[Column { kind: "boolean", ..Column::text("ACTIVE", ".status.atProvider.active") }, TARGET_NAMESPACE],
);

pub static SELF_NODE_REMEDIATION_CONFIG: Definition = kind::<SelfNodeRemediationConfig, RemediationReport>(
    "SelfNodeRemediationConfig",
    "selfnoderemediationconfigs",
    &[Column::count("AGENTS", ".status.atProvider.availableAgents"), TARGET_NAMESPACE],
);
