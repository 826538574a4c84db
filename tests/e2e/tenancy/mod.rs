//! Rivet among others: tenants, shards, monitoring, and the peers that it takes over from.

mod backups;
mod confinement;
mod deleting;
mod installing;
mod monitoring;
mod sharing;
mod takeover;
#[path = "../../scenarios/tenancy/tenants.rs"]
mod tenants;
