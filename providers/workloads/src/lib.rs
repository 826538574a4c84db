//! Objects that Rivet places on a target cluster, where their own operators run them.
//!
//! ```text
//! kinds/ ──► placed/ ──► provider.rs ──► target/
//! what each   the one      one site for    the client, which knows
//! operator    `Kind` for   each config     nothing of managed
//! needs       all four                     resources
//! ```

#![warn(missing_docs)]

mod kinds;
mod placed;
mod provider;
mod target;

use rivet_runtime::http::Http;
use rivet_runtime::{Kinds, Registration};

use self::kinds::{Remediation, ScaledJob, Schedule, Spark};
use self::placed::Placed;

/// The provider and its kinds. `own_cluster` is what the source InjectedIdentity means.
pub fn register(http: Http, own_cluster: Option<kube::Client>) -> Registration {
    Kinds::of(provider::Workloads { http, own_cluster })
        .with::<Placed<Spark>>()
        .with::<Placed<Schedule>>()
        .with::<Placed<ScaledJob>>()
        .with::<Placed<Remediation>>()
        .register()
}
