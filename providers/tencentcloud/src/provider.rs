//! Signs in to Tencent Cloud.

use std::sync::Arc;

use rivet_apis::tencentcloud::{PROVIDER, TencentConfig};
use rivet_runtime::http::Http;
use rivet_runtime::{Location, PerKey, Provider, Result, SignIn};
use url::Url;

use crate::client::{Client, Limits, Settings};

pub struct TencentCloud {
    http: Http,
    endpoint: Option<Url>,
    limits: Arc<PerKey<Limits>>,
}

impl TencentCloud {
    pub fn new(http: Http, endpoint: Option<Url>) -> Self {
        Self { http, endpoint, limits: Arc::default() }
    }
}

impl Provider for TencentCloud {
    type Config = TencentConfig;
    type Client = Client;

    const ENVIRONMENT: &'static [(&'static str, &'static [&'static str])] = &[
        ("secret_id", &["TENCENTCLOUD_SECRET_ID"]),
        ("secret_key", &["TENCENTCLOUD_SECRET_KEY"]),
        ("region", &["TENCENTCLOUD_REGION"]),
        ("token", &["TENCENTCLOUD_SECURITY_TOKEN", "TENCENTCLOUD_SESSION_TOKEN", "TENCENTCLOUD_TOKEN"]),
    ];

    fn definition() -> &'static rivet_apis::Provider {
        &PROVIDER
    }

    fn connect(&self, config: TencentConfig, SignIn { login, tenant, .. }: SignIn<'_>) -> Result<Client> {
        let settings = Settings::read(config, login)?;
        Ok(Client::new(self.http.clone(), self.endpoint.clone(), settings, tenant, self.limits.clone()))
    }

    fn location(client: &Client) -> Location {
        client.location()
    }

    async fn locate(client: &Client) -> Result<()> {
        client.identify().await
    }
}
