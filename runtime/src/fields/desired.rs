//! A spec's parameters in normal form.

use rivet_apis::Shape;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::normal::{close_gaps, normalise, with_gaps};
use super::{escapes, fill};
use crate::error::{Error, Result};

/// A spec's parameters in normal form.
#[derive(Clone, Debug, Default)]
pub struct Desired {
    /// `forProvider`.
    pub managed: Value,
    /// `forProvider` with its gaps filled from `initProvider`: what a create sends.
    pub initial: Value,
    /// `initProvider`.
    pub init_only: Value,
    /// Faults of `forProvider`. The faulty fields are left out above.
    pub(crate) faults: Vec<String>,
    /// Faults of `initProvider`, which matter only to a create.
    pub(crate) init_faults: Vec<String>,
}

impl Desired {
    pub(crate) fn read(shape: &Shape, spec: &Value) -> Self {
        let (managed, faults) = normalise(shape, &spec["forProvider"], "spec.forProvider");
        let (init_only, init_faults) = with_gaps(shape, &spec["initProvider"], "spec.initProvider");
        let managed = escapes::read(shape, managed);
        let init_only = escapes::read(shape, init_only);
        let initial = close_gaps(fill(shape, &managed, &init_only));
        Self { managed, initial, init_only, faults, init_faults }
    }

    /// Decodes a part of a spec.
    pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T> {
        T::deserialize(value).map_err(|error| Error::refused(format!("the spec is incomplete: {error}")))
    }
}
