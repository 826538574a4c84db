//! The login that a cluster was created with. No action changes it, whatever becomes of the login Secret.

use rivet_runtime::{Cx, Details};

use super::EmrClusters;
use super::details::CLUSTER_ID;
use super::status::{self, Phase};
use super::wire::Cluster;

const PASSWORD: &str = "password";
const PUBLIC_KEY: &str = "public_key_id";

/// The login Secret beside the cluster.
#[derive(Default)]
pub struct Login {
    /// For the connection Secret, under the peer's keys.
    pub details: Details,
    /// The login Secret has a password or a key that the cluster was never given.
    pub has_changed: bool,
}

pub fn of(cx: &Cx<'_, EmrClusters>, cluster: &Cluster) -> Login {
    let mut login = Login::default();
    let Some(name) = &cx.params.login_settings_secret_ref else { return login };
    for (key, value) in cx.secrets.all(name).into_iter().flatten() {
        let value = match original(cx, cluster, key) {
            Some(original) if original.trim_ascii() != value => {
                login.has_changed = true;
                if original.is_empty() {
                    continue;
                }
                original
            }
            _ => value,
        };
        login.details.insert(detail(key), value.to_vec());
    }
    login
}

/// What the cluster was given under this key, if that is known. It is empty if it was given nothing.
fn original<'a>(cx: &Cx<'a, EmrClusters>, cluster: &'a Cluster, key: &str) -> Option<&'a [u8]> {
    let public_key = cluster.config_detail.as_ref().map_or("", |config| &config.public_key_id);
    if key == PUBLIC_KEY && !public_key.is_empty() {
        return Some(public_key.as_bytes());
    }
    // A password cannot be read back, so the connection Secret is the one place that remembers it.
    let published = cx.published;
    let is_of_this_cluster = match published.get(CLUSTER_ID) {
        Some(id) => id == cx.id.as_bytes(),
        // The peer publishes no id, and only once its cluster is up.
        None => status::of(cluster).0 != Phase::Creating,
    };
    let fixed = [PASSWORD, PUBLIC_KEY];
    let has_a_login = fixed.iter().any(|key| published.contains_key(&detail(key)));
    let is_known = fixed.contains(&key) && is_of_this_cluster && has_a_login;
    is_known.then(|| published.get(&detail(key)).map_or(&[][..], Vec::as_slice))
}

fn detail(key: &str) -> String {
    format!("attribute.login_setting.{key}")
}
