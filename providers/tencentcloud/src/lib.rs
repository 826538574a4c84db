//! Tencent Cloud: its signed client, and the kind EmrCluster.

#![warn(missing_docs)]

mod client;
mod kinds;
mod provider;

use rivet_runtime::http::Http;
use rivet_runtime::{Kinds, Registration};
use url::Url;

/// The provider and its kinds. `endpoint` replaces the addresses of all of Tencent's services.
pub fn register(http: Http, endpoint: Option<Url>) -> Registration {
    Kinds::of(provider::TencentCloud::new(http, endpoint)).with::<kinds::EmrClusters>().register()
}
