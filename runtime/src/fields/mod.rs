//! Merging, ownership and comparison of parameters, guided by each kind's [`rivet_apis::Shape`].
//!
//! All of it works on the *normal form*: a block is an object and not a list of one, whole numbers are
//! integers, and whatever stands for "unset" (null, a sentinel, an empty string, list or object) is absent.
//! Text is as the cloud has it, without escapes.

mod change;
mod compare;
mod copied;
mod desired;
pub(crate) mod escapes;
mod merge;
mod normal;
mod owned;

pub use change::Change;
pub(crate) use change::enumerate;
pub(crate) use compare::compare;
pub(crate) use copied::Copied;
pub use desired::Desired;
pub(crate) use merge::fill;
pub(crate) use normal::{MASK, manifest, marked, masked, present};
pub use normal::{canonical, observed};
pub use owned::Owned;
