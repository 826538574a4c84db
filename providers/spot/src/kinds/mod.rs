//! Joins each custom resource to the client.

mod launch_spec;

pub use launch_spec::{LaunchSpecs, Listings, Queues};
