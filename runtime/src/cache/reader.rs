//! Reads inputs for one pass, and notes each, so that a change of it brings the next pass.

use std::sync::Arc;

use rivet_apis::managed::SecretName;
use rivet_apis::{Attribute, Resource, Shape};
use serde::Deserialize;
use serde_json::Value;

use super::{InputId, Inputs};
use crate::error::{Class, Result};
use crate::fields;
use crate::kube::{Key, Object, SECRETS};
use crate::secrets::Secrets;

pub(crate) struct Reader<'a> {
    inputs: &'a Inputs,
    note: &'a (dyn Fn(InputId) + Sync),
}

impl<'a> Reader<'a> {
    /// `note` hears of each input before it is read, or a change in between would wake nobody.
    pub fn new(inputs: &'a Inputs, note: &'a (dyn Fn(InputId) + Sync)) -> Self {
        Self { inputs, note }
    }

    pub fn depend_on(&self, input: InputId) {
        (self.note)(input);
    }

    pub async fn get(&self, resource: Resource, key: &Key) -> Result<Option<Arc<Object>>> {
        self.depend_on(InputId::of(resource, key));
        self.inputs.get(resource, key).await
    }

    /// Every Secret that `value` names. The error is the first failure to read one that may exist.
    pub async fn secrets(
        &self,
        shape: &Shape,
        value: &Value,
        confined_to: Option<Arc<str>>,
    ) -> (Secrets, Result<()>) {
        let mut secrets = Secrets { confined_to, ..Secrets::default() };
        let mut result = Ok(());
        for reference in fields::marked(shape, value, Attribute::SecretRef) {
            let Ok(name) = SecretName::deserialize(reference) else { continue };
            let key = secrets.locate(&name);
            match self.get(SECRETS, &key).await {
                Ok(secret) => secrets.loaded.extend(secret.map(|secret| (key, secret))),
                // A name that no Secret can have is as good as a missing one.
                Err(error) if error.class == Class::Refused => {}
                Err(error) => result = result.and(Err(error)),
            }
        }
        if shape.is(Attribute::FromTerraform) {
            secrets.read_escapes();
        }
        (secrets, result)
    }
}
