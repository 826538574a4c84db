//! Rivet buys, removes or rolls only what was asked for, whatever the cloud replies and whatever happens to
//! the stored resource.

mod copied_fields;
mod escapes;
mod evidence;
mod fixture;
mod format_1;
mod held_changes;
mod held_deletions;
mod helpers;
mod mirror;
mod odd_replies;
mod panics;
mod renames;
mod replace;
mod retries;
mod step_order;
