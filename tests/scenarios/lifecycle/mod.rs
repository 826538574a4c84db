//! From apply to deletion, under every policy.

mod annotations;
mod bad_input;
mod configs;
mod deletion;
mod emr_status;
mod policies;
mod unmanaged_values;
