//! The managed-resource loop and its parts. It knows no cloud.
//!
//! ```text
//! gather ─► state ─► plan ─► gate ─► apply ─► status
//!  I/O      pure     pure    pure    the only  pure
//!                                    writer
//! ```
//!
//! A [`Provider`] signs in, and a [`Kind`] reads, plans and acts. Policies, finalizers, field ownership,
//! calls in doubt, lagging reads, conditions and retries live here, once.
//!
//! Each module below imports only those that stand before it, which `tests/layers.rs` checks.

#![warn(missing_docs)]

mod annotations;

mod clock;

mod digest;

mod duration;

mod per_key;

mod redact;

mod error;

mod metrics;

pub mod http;

mod kube;

pub mod fields;

mod options;

mod policy;

mod secrets;

mod provider;

mod record;

mod kind;

mod crud;

mod cache;

mod config;

mod references;

mod reconcile;

mod schedule;

mod registration;

mod manager;

mod dry_run;

pub use clock::Clock;
pub use crud::{Crud, CrudKind, Filter, Item};
pub use digest::{digest, fingerprint, quoted};
pub use dry_run::{DryRun, Imported, Progress};
pub use duration::parse_duration;
pub use error::{Class, Error, Result};
pub use fields::Desired;
pub use kind::{
    Acted, Attempt, Candidate, Cx, Details, Doubt, Goal, Health, Identity, Impact, Info, Kind, Listed, Match,
    Plan, Planned, Query, Read, Referenced, Resolution, Search, Standing, Step, Target, Update, Upgraded,
};
pub use manager::Manager;
pub use metrics::Metrics;
pub use options::{Election, Environment, Options, Readiness};
pub use per_key::PerKey;
pub use provider::{Changes, CredentialsJson, Location, Login, Provider, SignIn};
pub use reconcile::{Outcome, Preview};
pub use record::{Finding, LastWrite, Patience};
pub use redact::Redactor;
pub use registration::{Kinds, Registration};
pub use secrets::Secrets;
