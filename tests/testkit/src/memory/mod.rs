//! An API server in memory, with as much of Kubernetes as Rivet and the tests use.
//!
//! It knows no rights, no CEL rules and no field managers. A test of those needs a [`crate::ControlPlane`].

mod apply;
mod filter;
mod kinds;
mod refusal;
mod routes;
mod schema;
mod server;
mod store;

pub use self::refusal::Refusal;
pub use self::routes::{Answer, route, watch_line};
pub(crate) use self::server::MemoryServer;
pub use self::store::{Address, Change, Store};
