//! The kinds of Spot.

mod capacity;
mod launch_spec;
mod lookups;
mod machine;
mod options;

use std::sync::LazyLock;

pub use capacity::*;
pub use launch_spec::*;
pub use lookups::*;
pub use machine::*;
pub use options::*;

use crate::{Column, Definition, Provider, Shape};

pub static PROVIDER: Provider = Provider {
    name: "spot",
    lease: "crossplane-leader-election-crossplane-provider-spot",
    groups: ["spot.spot.upbound.io", "spot.spot.m.upbound.io"],
    version: "v1beta1",
    config_spec: LazyLock::new(Shape::of::<SpotConfig>),
};

pub static OCEAN_AWS_LAUNCH_SPEC: Definition = Definition {
    provider: &PROVIDER,
    kind: "OceanAwsLaunchSpec",
    groups: ["oceanawslaunchspec.spot.upbound.io", "oceanawslaunchspec.spot.m.upbound.io"],
    plural: "oceanawslaunchspecs",
    parameters: LazyLock::new(Shape::of::<LaunchSpec>),
    report: LazyLock::new(Shape::of::<LaunchSpecReport>),
    columns: &[
        Column::text("OCEAN", ".status.atProvider.oceanId"),
        Column::text("ROLL", ".status.atProvider.roll.status"),
        Column::count("MIN", ".status.atProvider.resourceLimits[0].minInstanceCount").wide(),
        Column::count("MAX", ".status.atProvider.resourceLimits[0].maxInstanceCount").wide(),
    ],
};
