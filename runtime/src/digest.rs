//! Short stand-ins for values.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;
use sha2::{Digest, Sha256};

/// A digest that can be stored: the first 12 bytes of SHA-256, in hexadecimal.
///
/// Its input must be the same in every release. Give it compact JSON, whose keys are sorted, or text that is
/// spelled out with [`quoted`]. `Debug` output can change with the compiler.
pub fn digest(value: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(value)[..12])
}

/// The text as a JSON string, for the input of a [`digest`].
pub fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// A quick hash, for comparisons within one process.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
