//! Signed calls to Tencent Cloud's APIs. It knows nothing of Kubernetes.

mod identity;
mod reply;
mod settings;
mod sign;

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use http::header::{AUTHORIZATION, CONTENT_TYPE, HOST};
use http::{HeaderValue, Request};
use parking_lot::Mutex;
use rivet_runtime::http::{DEADLINE, Http, Limiter};
use rivet_runtime::{Class, Error, Location, PerKey, Redactor, Result};
use secrecy::ExposeSecret;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use url::{Position, Url};

pub use self::reply::{says_busy, says_cluster_is_gone, says_not_permitted, says_tag_key_is_illegal};
pub use self::settings::Settings;
use self::sign::Keys;

#[derive(Clone, Copy)]
pub struct Service {
    name: &'static str,
    version: &'static str,
}

pub const EMR: Service = Service { name: "emr", version: "2019-01-03" };
pub const TAG: Service = Service { name: "tag", version: "2018-08-13" };
pub const CVM: Service = Service { name: "cvm", version: "2017-03-12" };
pub const CDB: Service = Service { name: "cdb", version: "2017-03-20" };
const STS: Service = Service { name: "sts", version: "2018-08-13" };

/// Tencent's limit on each action.
const CALLS_A_SECOND: Option<NonZeroU32> = NonZeroU32::new(20);

/// The actions that place an order.
const PURCHASES: [&str; 2] = ["CreateInstance", "ScaleOutInstance"];
/// As long as Tencent's own SDKs wait.
const PURCHASE_DEADLINE: Duration = Duration::from_secs(60);

/// One account's limiters in one region, by action.
pub type Limits = Mutex<BTreeMap<&'static str, Arc<Limiter>>>;

enum Proof<'a> {
    Signature(&'a Keys),
    /// The request itself holds this token, and is not signed.
    WebToken(&'a str),
}

pub struct Client {
    http: Http,
    /// One address for every service, in place of Tencent's own.
    endpoint: Option<Url>,
    settings: Settings,
    tenant: Option<String>,
    /// Keys do not tell their account, so STS is asked. A cluster's `Uin` may be the user who made it.
    account: OnceLock<String>,
    introduced: OnceCell<()>,
    all_limits: Arc<PerKey<Limits>>,
    limits: Mutex<Arc<Limits>>,
}

impl Client {
    pub fn new(
        http: Http,
        endpoint: Option<Url>,
        settings: Settings,
        tenant: Option<&str>,
        all_limits: Arc<PerKey<Limits>>,
    ) -> Self {
        let account =
            settings.identity.account().map(str::to_owned).map_or_else(OnceLock::new, OnceLock::from);
        let tenant = tenant.map(str::to_owned);
        let (introduced, limits) = Default::default();
        let client = Self { http, endpoint, settings, tenant, account, introduced, all_limits, limits };
        client.share_limits();
        client
    }

    pub fn region(&self) -> &str {
        &self.settings.region
    }

    pub fn location(&self) -> Location {
        let account = self.account.get().cloned().unwrap_or_default();
        Location { account, region: self.settings.region.clone(), key: self.settings.identity.digest() }
    }

    fn learn_account(&self, account: &str) {
        if !account.is_empty() && self.account.set(account.to_owned()).is_ok() {
            self.share_limits();
        }
    }

    /// One try at [`Self::identify`], whose failure holds nothing up.
    pub async fn introduce(&self) {
        self.introduced.get_or_init(async || drop(self.identify().await)).await;
    }

    /// Asks whose the keys are, if that is not known. Where STS refuses to say, that stays unknown.
    pub async fn identify(&self) -> Result<()> {
        #[derive(Deserialize)]
        #[serde(rename_all = "PascalCase")]
        struct Caller {
            account_id: String,
        }
        if self.account.get().is_some() {
            return Ok(());
        }
        match self.call::<Caller>(STS, "GetCallerIdentity", json!({})).await {
            Err(error) if matches!(error.class, Class::Refused | Class::Unauthorized) => Ok(()),
            caller => caller.map(|caller| self.learn_account(&caller.account_id)),
        }
    }

    fn share_limits(&self) {
        let mut limits = self.limits.lock();
        // The calls that were made before the account was known count against it too.
        let so_far = Limits::new(limits.lock().clone());
        *limits = self.all_limits.get(&format!("{:?} {}", self.tenant, self.location()), || so_far);
    }

    fn limiter(&self, action: &'static str) -> Arc<Limiter> {
        let new = || Arc::new(Limiter::new(self.http.clock.clone(), CALLS_A_SECOND));
        self.limits.lock().lock().entry(action).or_insert_with(new).clone()
    }

    /// Nulls in `request` are left out.
    pub async fn call<T: DeserializeOwned>(
        &self,
        service: Service,
        action: &'static str,
        request: Value,
    ) -> Result<T> {
        let keys = self.settings.identity.keys(self).await?;
        let result = self.exchange(service, action, request, Proof::Signature(&keys)).await;
        if result.as_ref().is_err_and(|error| {
            matches!(&*error.code, "AuthFailure.TokenFailure" | "AuthFailure.SecretIdNotFound")
        }) {
            self.settings.identity.revoke().await;
        }
        result
    }

    async fn exchange<T: DeserializeOwned>(
        &self,
        service: Service,
        action: &'static str,
        mut request: Value,
        proof: Proof<'_>,
    ) -> Result<T> {
        let limiter = self.limiter(action);
        let permit = limiter.admit().await?;
        // The account may have become known meanwhile, and other keys may share its limit.
        let shared = self.limiter(action);
        let permit = if Arc::ptr_eq(&limiter, &shared) { permit } else { shared.admit().await? };
        reply::drop_nulls(&mut request);
        // Signed after the wait, because a signature ages.
        let request = self.request(service, action, request.to_string().into(), &proof)?;
        let is_purchase = PURCHASES.contains(&action);
        let response =
            self.http.send_within(if is_purchase { PURCHASE_DEADLINE } else { DEADLINE }, request).await;
        let mut reply = response.and_then(|response| reply::read(&response, permit));
        if is_purchase {
            reply = reply.map_err(reply::of_purchase);
        }
        let undecodable = |_| Error::new(Class::Unknown, "Tencent Cloud's reply does not decode");
        let result = reply.and_then(|reply| T::deserialize(reply).map_err(undecodable));
        self.http.metrics.cloud_call("tencentcloud", action, &result);
        result.map_err(|error| {
            let mut redactor = Redactor::default();
            match proof {
                Proof::Signature(Keys { id, secret, token }) => {
                    [id, secret]
                        .into_iter()
                        .chain(token)
                        .for_each(|secret| redactor.hide(secret.expose_secret()));
                }
                Proof::WebToken(token) => redactor.hide(token),
            }
            Error { quote: redactor.clean(&error.quote), ..error }.within(action)
        })
    }

    fn request(
        &self,
        service: Service,
        action: &str,
        body: Bytes,
        proof: &Proof<'_>,
    ) -> Result<Request<Bytes>> {
        let unsendable = || Error::refused("the request cannot be sent as HTTP");
        let own = || {
            Url::parse(&format!("https://{}/", self.settings.host(service.name))).map_err(|_| unsendable())
        };
        let url = self.endpoint.clone().map_or_else(own, Ok)?;
        let (host, now) = (&url[Position::BeforeHost..Position::AfterPort], self.http.clock.now());
        let secret = |text: &str| {
            let mut value = HeaderValue::try_from(text).map_err(|_| unsendable())?;
            value.set_sensitive(true);
            Ok::<_, Error>(value)
        };
        let mut request = Request::post(url.as_str())
            .header(HOST, host)
            .header(CONTENT_TYPE, sign::CONTENT_TYPE)
            .header("X-TC-Action", action)
            .header("X-TC-Version", service.version)
            .header("X-TC-Region", &self.settings.region)
            .header("X-TC-Timestamp", now.as_second())
            .header("X-TC-Language", "en-US");
        match proof {
            Proof::Signature(keys) => {
                request = request.header(
                    AUTHORIZATION,
                    secret(&sign::authorization(keys, service.name, host, now, &body))?,
                );
                if let Some(token) = &keys.token {
                    request = request.header("X-TC-Token", secret(token.expose_secret())?);
                }
            }
            Proof::WebToken(_) => request = request.header(AUTHORIZATION, "SKIP"),
        }
        request.body(body).map_err(|_| unsendable())
    }
}
