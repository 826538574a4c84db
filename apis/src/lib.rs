//! The custom resource types and their CRDs. No I/O.
//!
//! A kind is one parameters struct. Its doc comments become `kubectl explain` text, and the
//! [`Attribute`]s on its fields drive admission rules, comparison and the reference pages:
//!
//! ```text
//! struct + attributes ─► Shape ─┬─► CRDs of both scopes
//!                           ├─► the manual's field tables
//!                           └─► merging, ownership and comparison, in the runtime
//! ```

pub mod aws;
pub mod config;
mod core_types;
mod crd;
pub mod managed;
mod manual;
mod names;
mod references;
mod shape;
pub mod spot;
pub mod tencentcloud;
pub mod workloads;

pub use crd::{CrdFile, crds, schema};
pub use names::{Column, Definition, Provider, Resource, Scope};
pub use references::ReferenceField;
pub use shape::{Attribute, Shape, Type, attach};

/// Every managed kind.
pub static KINDS: [&Definition; 6] = [
    &spot::OCEAN_AWS_LAUNCH_SPEC,
    &tencentcloud::EMR_CLUSTER,
    &workloads::SPARK_APPLICATION,
    &workloads::SCHEDULED_SPARK_APPLICATION,
    &workloads::SCALED_JOB,
    &workloads::SELF_NODE_REMEDIATION_CONFIG,
];

/// The path, from the project's root, and the content of each file that is made from the types. Their
/// folders hold nothing else.
pub fn generated_files() -> Vec<(String, String)> {
    let crds =
        crds().into_iter().map(|crd| (format!("package/{}/crds/{}", crd.provider, crd.file_name), crd.yaml));
    let pages =
        KINDS.map(|kind| (format!("docs/fields/{}.md", kind.kind.to_lowercase()), manual::page(kind)));
    crds.chain(pages).collect()
}
