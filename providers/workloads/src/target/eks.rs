//! Signing in to EKS with an AWS identity. The token is a signed question to STS, "who am I?", which the
//! cluster asks on our behalf.

use std::time::{Duration, SystemTime};

use aws_credential_types::Credentials;
use aws_credential_types::provider::ProvideCredentials;
use aws_sigv4::http_request::{SignableBody, SignableRequest, SignatureLocation, SigningSettings, sign};
use aws_sigv4::sign::v4::SigningParams;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use http::{HeaderValue, Request};
use rivet_apis::workloads::EksAccess;
use rivet_aws::{Account, failed_sign_in};
use rivet_runtime::http::Http;
use rivet_runtime::{Class, Clock, Error, Result, SignIn};
use tokio::sync::Mutex;

/// EKS takes a token for 15 minutes, and our clock may be off.
const LASTS: Duration = Duration::from_secs(10 * 60);
/// A token dies with the keys that signed it.
const MARGIN: Duration = Duration::from_secs(60);
/// STS is not asked again by each resource of a config that cannot sign in.
const FAILURE_LASTS: Duration = Duration::from_secs(2);

pub struct Eks {
    account: Account,
    cluster: String,
    region: String,
    clock: Clock,
    kept: Mutex<Option<(SystemTime, Result<HeaderValue>)>>,
}

impl Eks {
    pub fn new(access: &EksAccess, sign_in: &SignIn<'_>, http: &Http) -> Result<Self> {
        Ok(Self {
            account: Account::new(&access.aws, sign_in, http.clone())?,
            cluster: access.cluster_name.clone(),
            region: access.aws.region.clone(),
            clock: http.clock.clone(),
            kept: Mutex::default(),
        })
    }

    pub(super) async fn authorization(&self) -> Result<HeaderValue> {
        let mut kept = self.kept.lock().await;
        let now = SystemTime::from(self.clock.now());
        if let Some((_, header)) = kept.as_ref().filter(|(until, _)| now < *until) {
            return header.clone();
        }
        let (until, header) = match self.keys().await {
            Ok(keys) => {
                let keys_end = keys.expiry().and_then(|expiry| expiry.checked_sub(MARGIN));
                let header = self
                    .sign(keys, now)
                    .ok_or_else(|| Error::refused("cannot sign a token for spec.eks.clusterName"));
                (keys_end.map_or(now + LASTS, |end| end.min(now + LASTS)), header)
            }
            // Whatever became of the call to STS, nothing has gone to the target.
            Err(error) if error.class == Class::Unknown => {
                (now, Err(Error { class: Class::Transient, ..error }))
            }
            Err(error) => (SystemTime::from(self.clock.now()) + FAILURE_LASTS, Err(error)),
        };
        kept.insert((until, header)).1.clone()
    }

    async fn keys(&self) -> Result<Credentials> {
        let provider = self.account.sdk_config().await.credentials_provider();
        let provider = provider.ok_or_else(|| Error::refused("Rivet's pod has no AWS identity"))?;
        provider.provide_credentials().await.map_err(|error| failed_sign_in(&error))
    }

    fn sign(&self, keys: Credentials, now: SystemTime) -> Option<HeaderValue> {
        let (region, identity) = (&self.region, keys.into());
        let domain = if region.starts_with("cn-") { "amazonaws.com.cn" } else { "amazonaws.com" };
        let url = format!("https://sts.{region}.{domain}/?Action=GetCallerIdentity&Version=2011-06-15");
        let mut settings = SigningSettings::default();
        settings.signature_location = SignatureLocation::QueryParams;
        settings.expires_in = Some(Duration::from_secs(60));
        let parameters = SigningParams::builder()
            .identity(&identity)
            .region(region)
            .name("sts")
            .time(now)
            .settings(settings);
        // The signed name keeps one cluster from replaying the token to another.
        let headers = [("x-k8s-aws-id", self.cluster.as_str())].into_iter();
        let question = SignableRequest::new("GET", &url, headers, SignableBody::Bytes(&[])).ok()?;
        let signature = sign(question, &parameters.build().ok()?.into()).ok()?.into_parts().0;

        let mut request = Request::get(&url).body(()).ok()?;
        signature.apply_to_request_http1x(&mut request);
        let token = BASE64_URL_SAFE_NO_PAD.encode(request.uri().to_string());
        let mut header = HeaderValue::try_from(format!("Bearer k8s-aws-v1.{token}")).ok()?;
        header.set_sensitive(true);
        Some(header)
    }
}
