//! Stateful simulators of Spot and Tencent Cloud.
//!
//! They are written from the vendors' API models and share no type with Rivet's clients, so the two cannot
//! agree on a mistake. [`Sim`] holds what both have in common: the call log, latency, faults and the server.
//! The [`spot`] and [`tencent`] modules add each cloud's behaviour and its test controls.
//!
//! Time is tokio's, so a paused clock works. Nothing runs in the background: state catches up whenever it is
//! looked at. Controls panic when given an id that does not exist, since that is a mistake in the test.

mod calls;
mod faults;
mod omission;
mod random;
mod schema;
mod serve;
mod sim;
pub mod spot;
pub mod tencent;

pub use calls::{Call, Counts, Moment, Outcome, Verdict, WritePoint};
pub use faults::{Fault, FaultId, Injection};
pub use omission::Omission;
pub use serve::Server;
pub use sim::{Cloud, Cut, Setup, Sim};
pub use spot::SpotSim;
pub use tencent::TencentSim;
