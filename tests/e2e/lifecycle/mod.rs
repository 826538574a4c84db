//! From apply to deletion.

mod command_line;
mod connection_details;
mod credentials;
mod fields;
mod generated;
mod roles;
mod whole_life;
