//! Joins each custom resource to the client.

mod emr;

pub use emr::EmrClusters;
