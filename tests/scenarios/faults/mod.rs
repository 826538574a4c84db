//! Faults of the cloud and the API server, copies of resources, leaders and limits.

mod api_server;
mod case;
mod copies;
mod credentials;
mod deletion;
mod gone;
mod identity;
mod inputs;
mod kinds;
mod leaders;
mod limits;
mod lost_changes;
mod lost_creates;
mod messages;
mod parameters;
mod renames;
mod tenants;
mod time;
mod watches;
