//! The kinds of Tencent Cloud.

mod config;
mod emr_cluster;
mod nodes;

use std::sync::LazyLock;

pub use config::*;
pub use emr_cluster::*;
pub use nodes::*;

use crate::{Column, Definition, Provider, Shape};

pub static PROVIDER: Provider = Provider {
    name: "tencentcloud",
    lease: "crossplane-leader-election-provider-tencentcloud",
    groups: ["tencentcloud.crossplane.io", "tencentcloud.m.crossplane.io"],
    version: "v1alpha1",
    config_spec: LazyLock::new(Shape::of::<TencentConfig>),
};

pub static EMR_CLUSTER: Definition = Definition {
    provider: &PROVIDER,
    kind: "EmrCluster",
    groups: ["emr.tencentcloud.crossplane.io", "emr.tencentcloud.m.crossplane.io"],
    plural: "emrclusters",
    parameters: LazyLock::new(Shape::of::<EmrCluster>),
    report: LazyLock::new(Shape::of::<EmrClusterReport>),
    columns: &[
        Column::text("STATE", ".status.atProvider.state"),
        Column::count("CORE", ".status.atProvider.resourceSpec[0].coreCount"),
        Column::count("TASK", ".status.atProvider.resourceSpec[0].taskCount"),
        Column::text("ZONE", ".status.atProvider.placementInfo[0].zone").wide(),
    ],
};
