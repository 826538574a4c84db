//! What a provider supplies to the loop: one signed-in client for each ProviderConfig, which its kinds share.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::BoxFuture;
use secrecy::{ExposeSecret, SecretSlice, SecretString};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::fields::Desired;
use crate::secrets::Secrets;

/// Signs in to one cloud.
pub trait Provider: Send + Sync + 'static {
    /// A ProviderConfig's `spec`.
    type Config: DeserializeOwned;
    /// A signed-in client for one account, with its rate limits.
    type Client: Send + Sync + 'static;

    /// The keys of the credentials, each with the vendor's environment variables that may hold it.
    const ENVIRONMENT: &'static [(&'static str, &'static [&'static str])] = &[];

    /// The provider's groups and configs.
    fn definition() -> &'static rivet_apis::Provider;

    /// Makes a client, without a call.
    fn connect(&self, config: Self::Config, sign_in: SignIn<'_>) -> Result<Self::Client>;

    /// The account and region that the client reaches, as far as they are known without a call.
    fn location(client: &Self::Client) -> Location;

    /// Asks the cloud for whatever [`Provider::location`] does not know yet.
    fn locate(_client: &Self::Client) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// What a ProviderConfig yields beside its own fields.
pub struct SignIn<'a> {
    /// The credentials.
    pub login: Login,
    /// The Secrets that the config's own fields name.
    pub secrets: &'a Secrets,
    /// Absent when nobody is waiting for changes.
    pub changes: Option<Changes>,
    /// The namespace of a config that a tenant can write. Its limits must not be shared with others'.
    pub tenant: Option<&'a str>,
}

/// Tells the loop that an object has changed: its kind, its location and its name.
pub type Changes = Arc<dyn Fn(&str, &Location, &str) + Send + Sync>;

/// A config's credentials.
pub enum Login {
    /// What a Secret, a file or a variable holds.
    Text(SecretSlice<u8>),
    /// The identity of Rivet's own pod.
    Injected,
}

/// Where an object lives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Location {
    /// Empty when the credentials do not tell.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub account: String,
    /// The part of the account within which ids and names mean something, if it has parts.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub region: String,
    /// Digest of the credentials: the same ones reach the same account.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
}

impl Location {
    /// Whether both are known, without a call, to be one place.
    pub fn is(&self, other: &Location) -> bool {
        let same = |one: &str, another| !one.is_empty() && one == another;
        self.region == other.region && (same(&self.account, &other.account) || same(&self.key, &other.key))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.account.as_str() {
            "" => write!(f, "the account of the credentials with digest {}", self.key)?,
            account => write!(f, "account {account}")?,
        }
        if self.region.is_empty() { Ok(()) } else { write!(f, " in {}", self.region) }
    }
}

/// A provider's or a kind's own value, which the loop only hands back to it.
pub(crate) type Opaque = Arc<dyn Any + Send + Sync>;

/// The value under its own type again.
pub(crate) fn downcast<T: 'static>(value: &Opaque) -> Result<&T> {
    value.downcast_ref().ok_or_else(|| Error::refused("a bug in Rivet gave a kind another kind's data"))
}

/// A [`Provider`] without its types, so that the loop is compiled once.
pub(crate) trait AnyProvider: Send + Sync {
    fn definition(&self) -> &'static rivet_apis::Provider;
    fn environment(&self) -> &'static [(&'static str, &'static [&'static str])];
    fn connect(&self, config: &Value, sign_in: SignIn<'_>) -> Result<Opaque>;
    fn locate<'a>(&self, client: &'a Opaque) -> BoxFuture<'a, Result<()>>;
}

impl<P: Provider> AnyProvider for P {
    fn definition(&self) -> &'static rivet_apis::Provider {
        P::definition()
    }

    fn environment(&self) -> &'static [(&'static str, &'static [&'static str])] {
        P::ENVIRONMENT
    }

    fn connect(&self, config: &Value, sign_in: SignIn<'_>) -> Result<Opaque> {
        Ok(Arc::new(Provider::connect(self, Desired::typed(config)?, sign_in)?))
    }

    fn locate<'a>(&self, client: &'a Opaque) -> BoxFuture<'a, Result<()>> {
        async move { P::locate(downcast(client)?).await }.boxed()
    }
}

/// One JSON object of strings. No error quotes any part of it.
pub struct CredentialsJson(Map<String, Value>);

impl CredentialsJson {
    /// Reads what [`Login::Text`] holds.
    pub fn parse(text: &SecretSlice<u8>) -> Result<Self> {
        match serde_json::from_slice(text.expose_secret()) {
            Ok(Value::Object(object)) => Ok(Self(object)),
            Ok(_) => Err(Error::refused("the credentials are JSON, but not a JSON object")),
            Err(error) => Err(Error::refused(format!("the credentials are not JSON: {error}"))),
        }
    }

    /// Each value ends up in a header or a host name, so it must be one word of visible ASCII.
    pub fn optional(&self, key: &str) -> Result<Option<&str>> {
        match self.0.get(key) {
            None | Some(Value::Null) => Ok(None),
            Some(Value::String(text)) if text.trim().bytes().all(|byte| byte.is_ascii_graphic()) => {
                Ok(Some(text.trim()).filter(|text| !text.is_empty()))
            }
            Some(Value::String(_)) => Err(Error::refused(format!(
                "the credentials' key {key:?} holds a space or a non-ASCII character"
            ))),
            Some(_) => Err(Error::refused(format!("the credentials' key {key:?} is not a string"))),
        }
    }

    /// The same for a key that must be there.
    pub fn required(&self, key: &str) -> Result<SecretString> {
        let missing = || Error::refused(format!("the credentials lack the key {key:?}"));
        self.optional(key)?.map(SecretString::from).ok_or_else(missing)
    }
}
