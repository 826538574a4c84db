//! The Secrets that a spec names, loaded for one pass.

use std::collections::BTreeMap;
use std::sync::Arc;

use k8s_openapi::ByteString;
use rivet_apis::managed::{SecretKey, SecretName};
use secrecy::SecretString;

use crate::error::{Error, Result};
use crate::fields::escapes::{has_template, unescape};
use crate::kube::{Key, Object};

/// A missing Secret is an error only for the step that needs it.
#[derive(Default)]
pub struct Secrets {
    /// A namespaced resource reaches only its own namespace, whatever it names.
    pub(crate) confined_to: Option<Arc<str>>,
    pub(crate) loaded: BTreeMap<Key, Arc<Object>>,
    /// A dry run with no cluster has nowhere to read Secrets, so it takes the missing ones on trust.
    pub(crate) assumes_missing: bool,
}

impl Secrets {
    pub(crate) fn values(&self) -> impl Iterator<Item = &[u8]> {
        self.loaded.values().flat_map(|secret| secret.data.values()).map(|value| trimmed(&value.0))
    }

    /// Reads Terraform's escapes in the values, as the peers do.
    pub(crate) fn read_escapes(&mut self) {
        for secret in self.loaded.values_mut() {
            for (key, value) in &secret.clone().data {
                if let Some(text) = str::from_utf8(&value.0).ok().filter(|text| has_template(text)) {
                    Arc::make_mut(secret).data.insert(key.clone(), ByteString(unescape(text).into()));
                }
            }
        }
    }

    pub(crate) fn locate(&self, name: &SecretName) -> Key {
        Key::of_secret(name, self.confined_to.as_deref())
    }

    /// Every key of a Secret, without the BOM or line ending that saving a file adds.
    pub fn all(&self, name: &SecretName) -> Result<impl Iterator<Item = (&str, &[u8])>> {
        let key = self.locate(name);
        let secret =
            self.loaded.get(&key).ok_or_else(|| Error::refused(format!("Secret {key} does not exist")))?;
        Ok(secret.data.iter().map(|(key, value)| (key.as_str(), trimmed(&value.0))))
    }

    /// The text under `key`, unless it is absent or empty.
    pub fn optional(&self, name: &SecretName, key: &str) -> Result<Option<SecretString>> {
        if self.assumes_missing && !self.loaded.contains_key(&self.locate(name)) {
            return Ok(Some("unknown".into()));
        }
        let found = self.all(name)?.find(|(name, value)| *name == key && !value.is_empty());
        let not_text =
            |_| Error::refused(format!("key {key:?} of Secret {} is not UTF-8 text", self.locate(name)));
        found.map(|(_, value)| str::from_utf8(value).map(SecretString::from).map_err(not_text)).transpose()
    }

    /// The text under a key that must be there.
    pub fn required(&self, SecretKey { secret, key }: &SecretKey) -> Result<SecretString> {
        let missing = || Error::refused(format!("Secret {} lacks the key {key:?}", self.locate(secret)));
        self.optional(secret, key)?.ok_or_else(missing)
    }
}

/// Without the BOM and the line ending that saving a file adds.
pub(crate) fn trimmed(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}
