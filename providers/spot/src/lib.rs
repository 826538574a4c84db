//! Spot: its client, look-ups in EC2, and the kind OceanAwsLaunchSpec.

#![warn(missing_docs)]

mod client;
mod ec2;
mod kinds;
mod provider;

use rivet_runtime::http::Http;
use rivet_runtime::{Kinds, Registration};
use url::Url;

/// The provider and its kinds. `endpoint` replaces Spot's own address.
pub fn register(http: Http, endpoint: Option<Url>) -> Registration {
    Kinds::of(provider::Spot::new(http, endpoint)).with::<kinds::LaunchSpecs>().register()
}
