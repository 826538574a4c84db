//! Reads the credentials that a config names.

use rivet_apis::config::{Credentials, Source};
use serde_json::{Map, Value};
use tokio::io::AsyncReadExt;

use crate::cache::Reader;
use crate::error::{Error, Result};
use crate::kube::{Key, SECRETS};

/// The size of the largest Secret.
const LARGEST_FILE: u64 = 1 << 20;

/// Where the credentials are and what they hold, or `None` for the pod's identity.
pub(super) async fn read(
    reader: &Reader<'_>,
    credentials: &Credentials,
    tenant: Option<&str>,
) -> Result<Option<(String, Vec<u8>)>> {
    let source = credentials.source;
    let needs = |field| Error::refused(format!("the source {source:?} needs spec.credentials.{field}"));
    match source {
        Source::Secret => {
            let reference = credentials.secret_ref.as_ref().ok_or_else(|| needs("secretRef"))?;
            let key = Key::of_secret(&reference.secret, tenant);
            let secret = reader.get(SECRETS, &key).await?;
            let secret = secret.ok_or_else(|| Error::refused(format!("Secret {key} does not exist")))?;
            let bytes = secret.data.get(&reference.key);
            let bytes = bytes
                .ok_or_else(|| Error::refused(format!("Secret {key} lacks the key {:?}", reference.key)))?;
            Ok(Some((format!("key {:?} of Secret {key}", reference.key), bytes.0.clone())))
        }
        // Whoever can write in a namespace must not reach the pod's environment, files or identity.
        _ if tenant.is_some() => Err(Error::refused(format!(
            "a config in a namespace may use only the source Secret, not {source:?}"
        ))),
        Source::Environment => {
            let name = &credentials.env.as_ref().ok_or_else(|| needs("env"))?.name;
            let origin = format!("the environment variable {name:?}");
            let value =
                std::env::var_os(name).ok_or_else(|| Error::refused(format!("{origin} is not set")))?;
            Ok(Some((origin, value.into_encoded_bytes())))
        }
        Source::Filesystem => {
            let path = &credentials.fs.as_ref().ok_or_else(|| needs("fs"))?.path;
            let origin = format!("the file {path:?}");
            let bytes = read_file(path)
                .await
                .map_err(|error| Error::refused(format!("cannot read {origin}: {error}")))?;
            Ok(Some((origin, bytes)))
        }
        Source::InjectedIdentity => Ok(None),
        Source::None => Err(Error::refused("the source None gives no credentials; use Secret")),
    }
}

async fn read_file(path: &str) -> std::io::Result<Vec<u8>> {
    let about = tokio::fs::metadata(path).await?;
    if !about.is_file() || about.len() > LARGEST_FILE {
        return Err(std::io::Error::other("it is not a regular file of at most 1 MiB"));
    }
    let mut bytes = Vec::new();
    tokio::fs::File::open(path).await?.take(LARGEST_FILE).read_to_end(&mut bytes).await?;
    Ok(bytes)
}

/// Credentials as JSON, each key from the first of its variables that is set. It fails if none at all is.
pub(super) fn from_environment(keys: &[(&str, &[&str])]) -> Result<Vec<u8>> {
    let read = |(key, variables): &(&str, &[&str])| {
        let value =
            variables.iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))?;
        Some(((*key).to_owned(), value.into()))
    };
    let object: Map<_, _> = keys.iter().filter_map(read).collect();
    if object.is_empty() {
        Err(Error::refused("none is set"))
    } else {
        Ok(Value::from(object).to_string().into())
    }
}
