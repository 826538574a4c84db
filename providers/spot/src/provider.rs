//! Signs in to Spot.

use rivet_apis::spot::{PROVIDER, SpotConfig};
use rivet_runtime::http::Http;
use rivet_runtime::{CredentialsJson, Error, Location, Login, PerKey, Provider, Result, SignIn, digest};
use secrecy::ExposeSecret;
use url::Url;

use crate::client::{Client, DEFAULT_ENDPOINT, Limits};
use crate::ec2::Ec2;
use crate::kinds::{Listings, Queues};

pub struct Spot {
    http: Http,
    endpoint: Option<Url>,
    limits: PerKey<Limits>,
}

impl Spot {
    pub fn new(http: Http, endpoint: Option<Url>) -> Self {
        Self { http, endpoint, limits: PerKey::default() }
    }
}

/// What the resources of one config share.
pub struct Account {
    pub client: Client,
    location: Location,
    /// `None` without an `aws` block. A faulty block fails only the look-ups.
    pub ec2: Option<Result<Ec2>>,
    pub listings: Listings,
    pub queues: Queues,
}

impl Provider for Spot {
    type Config = SpotConfig;
    type Client = Account;

    const ENVIRONMENT: &'static [(&'static str, &'static [&'static str])] =
        &[("token", &["SPOTINST_TOKEN"]), ("account", &["SPOTINST_ACCOUNT"])];

    fn definition() -> &'static rivet_apis::Provider {
        &PROVIDER
    }

    fn connect(&self, config: SpotConfig, sign_in: SignIn<'_>) -> Result<Account> {
        let Login::Text(text) = &sign_in.login else {
            return Err(Error::refused(
                "Spot has no identity for pods, so InjectedIdentity cannot work; use Secret",
            ));
        };
        let credentials = CredentialsJson::parse(text)?;
        let token = credentials.required("token")?;
        let account = credentials.optional("account")?.map(str::to_owned);
        let location = match &account {
            Some(account) => Location { account: account.clone(), ..Location::default() },
            None => Location { key: digest(token.expose_secret()), ..Location::default() },
        };
        let limits =
            self.limits.get(&format!("{:?} {location}", sign_in.tenant), || Limits::new(&self.http.clock));
        let endpoint = self.endpoint.clone().map_or_else(|| Url::parse(DEFAULT_ENDPOINT), Ok);
        let endpoint = endpoint.map_err(|error| Error::refused(error.to_string()))?;
        Ok(Account {
            client: Client { http: self.http.clone(), endpoint, token, account, limits },
            location,
            ec2: config.aws.map(|access| Ec2::connect(access, &sign_in, &self.http)),
            listings: Listings::default(),
            queues: Queues::default(),
        })
    }

    fn location(account: &Account) -> Location {
        account.location.clone()
    }
}
