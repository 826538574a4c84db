//! An API server and simulated clouds around Rivet, in real time or in virtual time.
//!
//! ```text
//! test ──► World ──► ControlPlane or memory ◄── ApiProxy ◄── Rivet ──► SpotSim, TencentSim
//! ```
//!
//! Tests use [`World`], whose helpers panic with an account of what went wrong. The parts below it
//! return errors.

mod api;
pub mod checkout;
mod control_plane;
pub mod manifest;
pub mod memory;
pub mod operators;
mod port;
mod process;
mod proxy;
mod rbac;
mod rivet;
pub mod tools;
mod wait;
mod world;

pub use self::api::Api;
pub use self::control_plane::{ControlPlane, install_crds};
pub use self::port::ReservedPort;
pub use self::process::{Process, ScratchDir};
pub use self::proxy::{ApiFault, ApiProxy, ApiRequest};
pub use self::rbac::NAMESPACE;
pub use self::rivet::{CloudLink, Program, Rivet, Started, Surroundings};
pub use self::wait::eventually;
pub use self::world::{Condition, Vendor, World, WorldBuilder};

/// An HTTP client for loopback, which no proxy setting of the user's can divert.
pub fn loopback_client() -> reqwest::Result<reqwest::Client> {
    let timeout = std::time::Duration::from_secs(10);
    reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(timeout).build()
}
