//! From a config to a signed-in client, which all kinds of the provider share.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rivet_apis::config::ConfigSpec;
use serde_json::{Value, json};

use super::credentials;
use crate::cache::{ConfigKey, InputId, Reader};
use crate::digest::fingerprint;
use crate::error::{Error, Result};
use crate::fields::Desired;
use crate::provider::{AnyProvider, Changes, Login, Opaque, SignIn};
use crate::secrets::{Secrets, trimmed};

/// Keeps one client for each config, for as long as the config and its credentials stay the same.
pub(crate) struct Connections {
    pub provider: Arc<dyn AnyProvider>,
    changes: Option<Changes>,
    /// Each with the fingerprint of what it was made from.
    open: Mutex<BTreeMap<InputId, (u64, Opaque)>>,
    from_environment: OnceLock<Result<Opaque>>,
}

impl Connections {
    pub fn new(provider: Arc<dyn AnyProvider>, changes: Option<Changes>) -> Self {
        Self { provider, changes, open: Mutex::default(), from_environment: OnceLock::new() }
    }

    /// The client of a config, or `None` if there is no such config.
    pub async fn connect(&self, reader: &Reader<'_>, config: &ConfigKey) -> Result<Option<Opaque>> {
        let Some(object) = reader.get(config.resource, &config.key).await? else { return Ok(None) };
        let signed_in = async {
            let tenant = config.key.namespace.as_deref();
            let spec: Value = object.spec()?;
            let found =
                credentials::read(reader, &Desired::typed::<ConfigSpec>(&spec)?.credentials, tenant).await?;
            let shape = &self.provider.definition().config_spec;
            let (secrets, loaded) = reader.secrets(shape, &spec, config.key.namespace.clone()).await;
            loaded?;
            let revision =
                fingerprint((&object.metadata.uid, &spec, &found, secrets.values().collect::<Vec<_>>()));
            // Held while signing in, so that passes that start together share one client.
            let mut open = self.open.lock();
            if let Some((_, client)) = open.get(&config.id()).filter(|(kept, _)| *kept == revision) {
                return Ok(client.clone());
            }
            let sign_in = |login| {
                self.provider.connect(
                    &spec,
                    SignIn { login, secrets: &secrets, changes: self.changes.clone(), tenant },
                )
            };
            let client = match found {
                Some((origin, bytes)) => sign_in(Login::Text(trimmed(&bytes).to_vec().into()))
                    .map_err(|error| error.within(origin))?,
                None => sign_in(Login::Injected)?,
            };
            open.insert(config.id(), (revision, client.clone()));
            Ok(client)
        };
        signed_in.await.map(Some).map_err(|error: Error| error.within(config))
    }

    /// A client from the vendor's environment variables. Only commands use it, and never the controller.
    pub fn connect_from_environment(&self) -> Result<Opaque> {
        let connect = || {
            let keys = self.provider.environment();
            let variables: Vec<_> = keys.iter().filter_map(|(_, names)| names.first().copied()).collect();
            if variables.is_empty() {
                return Err(Error::refused("this kind needs a ProviderConfig"));
            }
            let client = credentials::from_environment(keys).and_then(|json| {
                let sign_in = SignIn {
                    login: Login::Text(json.into()),
                    secrets: &Secrets::default(),
                    changes: None,
                    tenant: None,
                };
                self.provider.connect(&json!({"credentials": {"source": "Environment"}}), sign_in)
            });
            client.map_err(|error| error.within(format_args!("the variables {}", variables.join(", "))))
        };
        self.from_environment.get_or_init(connect).clone()
    }

    pub fn forget_unless(&self, is_needed: impl Fn(InputId) -> bool) {
        self.open.lock().retain(|config, _| is_needed(*config));
    }
}
