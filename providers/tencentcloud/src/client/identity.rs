//! Who the client signs as: fixed keys, a pod's web identity, and a role on top of either.

use std::time::Duration;

use jiff::Timestamp;
use rivet_apis::tencentcloud::AssumeRole;
use rivet_runtime::{Class, Error, Result, digest};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::sign::Keys;
use super::{Client, Proof, STS};

const SESSION_NAME: &str = "rivet";
const SESSION_SECONDS: u32 = 7200;
/// Callers that were waiting for a renewal share its failure.
const RETRY: Duration = Duration::from_secs(2);

pub enum Base {
    Keys(Keys),
    /// What TKE gives a pod whose ServiceAccount is tied to a role.
    WebIdentity {
        provider_id: String,
        role_arn: String,
        token_file: String,
    },
}

pub struct Identity {
    base: Base,
    role: Option<AssumeRole>,
    session: Mutex<Session>,
}

#[derive(Default)]
struct Session {
    keys: Option<Temporary>,
    failure: Option<(Instant, Error)>,
}

struct Temporary {
    keys: Keys,
    renew: Instant,
    expires: Instant,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Grant {
    credentials: Granted,
    expired_time: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Granted {
    tmp_secret_id: SecretString,
    tmp_secret_key: SecretString,
    token: SecretString,
}

impl Identity {
    pub fn new(base: Base, role: Option<AssumeRole>) -> Self {
        Self { base, role, session: Mutex::default() }
    }

    /// The role that calls are made as, or else the id of the fixed keys.
    fn name(&self) -> &str {
        match (&self.role, &self.base) {
            (Some(AssumeRole { role_arn, .. }), _) | (None, Base::WebIdentity { role_arn, .. }) => role_arn,
            (None, Base::Keys(keys)) => keys.id.expose_secret(),
        }
    }

    pub fn digest(&self) -> String {
        digest(self.name())
    }

    /// The account that a role's name tells.
    pub fn account(&self) -> Option<&str> {
        Some(self.name().strip_prefix("qcs::cam::uin/")?.split_once(':')?.0)
    }

    pub async fn keys(&self, client: &Client) -> Result<Keys> {
        if let (Base::Keys(keys), None) = (&self.base, &self.role) {
            return Ok(keys.clone());
        }
        let mut session = self.session.lock().await;
        session.failure.take_if(|(at, _)| at.elapsed() > RETRY);
        if session.failure.is_none() && session.keys.as_ref().is_none_or(|held| held.renew <= Instant::now())
        {
            match self.renew(client).await {
                Ok(keys) => session.keys = Some(keys),
                Err(error) => session.failure = Some((Instant::now(), error)),
            }
        }
        match (&session.keys, &session.failure) {
            (Some(held), _) if Instant::now() < held.expires => Ok(held.keys.clone()),
            // Whatever became of the renewal, the call that needed the keys was never sent.
            (_, Some((_, error))) if error.had_no_effect() => {
                Err(Error { code: String::new(), ..error.clone() })
            }
            (_, Some((_, error))) => {
                Err(Error { class: Class::Transient, code: String::new(), ..error.clone() })
            }
            _ => Err(Error::new(
                Class::Transient,
                "the role's keys had expired when they came; check the clock",
            )),
        }
    }

    /// The cloud no longer takes the temporary keys, so the next call gets new ones.
    pub async fn revoke(&self) {
        self.session.lock().await.keys = None;
    }

    async fn renew(&self, client: &Client) -> Result<Temporary> {
        let keys = match &self.base {
            Base::Keys(keys) => {
                Temporary { keys: keys.clone(), renew: Instant::now(), expires: Instant::now() }
            }
            Base::WebIdentity { provider_id, role_arn, token_file } => {
                // The kubelet replaces this file before the token in it expires.
                let token = tokio::fs::read_to_string(token_file).await;
                let token =
                    token.map_err(|error| Error::refused(format!("cannot read {token_file:?}: {error}")))?;
                let request = json!({
                    "ProviderId": provider_id,
                    "WebIdentityToken": token.trim(),
                    "RoleArn": role_arn,
                    "RoleSessionName": SESSION_NAME,
                    "DurationSeconds": SESSION_SECONDS,
                });
                let grant = client
                    .exchange(STS, "AssumeRoleWithWebIdentity", request, Proof::WebToken(&token))
                    .await?;
                Temporary::new(grant, client.http.clock.now())
            }
        };
        let Some(role) = &self.role else { return Ok(keys) };
        let request = json!({
            "RoleArn": role.role_arn,
            "RoleSessionName": role.session_name.as_deref().unwrap_or(SESSION_NAME),
            "DurationSeconds": role.duration_seconds.unwrap_or(SESSION_SECONDS),
            "ExternalId": role.external_id,
        });
        Ok(Temporary::new(
            client.exchange(STS, "AssumeRole", request, Proof::Signature(&keys.keys)).await?,
            client.http.clock.now(),
        ))
    }
}

impl Temporary {
    fn new(Grant { credentials, expired_time }: Grant, now: Timestamp) -> Self {
        let life =
            Duration::from_secs(expired_time.saturating_sub(now.as_second()).clamp(0, 43_200).unsigned_abs());
        Self {
            keys: Keys {
                id: credentials.tmp_secret_id,
                secret: credentials.tmp_secret_key,
                token: Some(credentials.token),
            },
            // Half of the life is left for riding out an outage of STS.
            renew: Instant::now() + life / 2,
            expires: Instant::now() + life,
        }
    }
}
