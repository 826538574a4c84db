//! What one provider knows of the cluster, so that a poll makes no request: its resources, their claims on
//! cloud objects, the Secrets and configs that they name, and the resources that they refer to.

mod claims;
mod config_key;
mod inputs;
mod objects;
mod reader;
mod summary;
mod targets;

#[cfg(test)]
pub(crate) use self::claims::Claim;
pub(crate) use self::claims::{Claimant, Subject, UNKNOWN_NAME, reached};
pub(crate) use self::config_key::ConfigKey;
pub(crate) use self::inputs::{Dependent, InputId, Inputs};
pub(crate) use self::objects::{Cached, Objects, Observer};
pub(crate) use self::reader::Reader;
pub(crate) use self::summary::{Summary, User, essence, parameter};
pub(crate) use self::targets::Targets;
