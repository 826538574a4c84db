//! Calls to a cloud: one attempt each, with a deadline, a size limit and no redirects.

mod limiter;

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures::future::BoxFuture;
use http::{Request, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};

pub use self::limiter::{Limiter, Permit};
use crate::clock::Clock;
use crate::error::{Class, Error, Result};
use crate::metrics::Metrics;

/// How long a call may take.
pub const DEADLINE: Duration = Duration::from_secs(30);
/// In bytes.
pub const LARGEST_REPLY: usize = 32 << 20;

/// Carries one request. A simulation supplies its own.
pub trait Transport: Send + Sync {
    /// An error is [`Class::Unknown`] unless the request is known not to have left.
    fn send(&self, request: Request<Bytes>) -> BoxFuture<'_, Result<Response<Bytes>>>;
}

/// What a cloud client needs of the world.
#[derive(Clone)]
pub struct Http {
    /// Carries the requests.
    pub transport: Arc<dyn Transport>,
    /// For signatures and rate limits.
    pub clock: Clock,
    /// Counts the calls.
    pub metrics: Arc<Metrics>,
}

impl Http {
    /// One attempt, within [`DEADLINE`].
    pub async fn send(&self, request: Request<Bytes>) -> Result<Response<Bytes>> {
        self.send_within(DEADLINE, request).await
    }

    /// The same with another deadline, for a call that the cloud is slow to answer.
    pub async fn send_within(&self, deadline: Duration, request: Request<Bytes>) -> Result<Response<Bytes>> {
        let late = |_| Error::new(Class::Unknown, format!("no reply within {} seconds", deadline.as_secs()));
        tokio::time::timeout(deadline, self.transport.send(request)).await.map_err(late)?
    }
}

/// The real network, with the system's CA roots and `HTTPS_PROXY`.
pub struct Network(reqwest::Client);

impl Network {
    /// Fails if HTTPS cannot be set up.
    pub fn new() -> Result<Self> {
        let client = reqwest::Client::builder()
            .user_agent(concat!("rivet/", env!("CARGO_PKG_VERSION")))
            // A redirect would carry credentials elsewhere, and a hidden retry could buy twice.
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            .connect_timeout(Duration::from_secs(10))
            // A write on a connection that the server has just closed has an unknown outcome.
            .pool_idle_timeout(Duration::from_secs(15));
        client
            .build()
            .map(Self)
            .map_err(|error| Error::refused(format!("cannot set up HTTPS: {}", cause(&error))))
    }
}

impl Transport for Network {
    fn send(&self, request: Request<Bytes>) -> BoxFuture<'_, Result<Response<Bytes>>> {
        Box::pin(async move {
            let host = request.uri().host().unwrap_or_default().to_owned();
            let failed = |error: reqwest::Error| match error.is_connect() || error.is_builder() {
                true => Error::new(Class::Transient, format!("cannot reach {host}: {}", cause(&error))),
                false => Error::new(Class::Unknown, format!("no reply from {host}: {}", cause(&error))),
            };
            let reply = self.0.execute(request.try_into().map_err(failed)?).await.map_err(failed)?;
            let (head, body) = Response::from(reply).into_parts();
            let body = Limited::new(body, LARGEST_REPLY).collect().await.map_err(|error| {
                let why = match error.is::<LengthLimitError>() {
                    true => format!("is larger than {} MiB", LARGEST_REPLY >> 20),
                    false => format!("broke off: {}", cause(&*error)),
                };
                Error::new(Class::Unknown, format!("the reply from {host} {why}"))
            })?;
            Ok(Response::from_parts(head, body.to_bytes()))
        })
    }
}

/// The innermost error, which says what happened and holds no URL.
pub fn cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
