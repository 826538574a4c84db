//! Crashes, signals, secrets, and the faults that need real sockets or a real API server.

mod api_server;
#[allow(dead_code, reason = "shared with the scenarios, which use the rest")]
#[path = "../../scenarios/faults/case.rs"]
mod case;
mod crash;
#[allow(dead_code, reason = "shared with the scenarios, which use the rest")]
#[path = "../../scenarios/faults/kinds.rs"]
mod kinds;
mod network;
#[path = "../../scenarios/faults/parameters.rs"]
mod parameters;
mod secrets;
mod signals;
mod size;
