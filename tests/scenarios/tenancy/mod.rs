//! Resources and configs in namespaces.

mod namespaced;
mod tenants;
