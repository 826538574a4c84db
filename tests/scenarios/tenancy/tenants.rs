//! Namespaces with configs of their own.

use rivet_testkit::manifest::{self, merged, reference};
use rivet_testkit::{Vendor, World};
use serde_json::{Value, json};

use crate::support::{login_secret, namespaced, with_spec};

/// Makes a namespace that has a login Secret.
pub async fn add_tenant(world: &World, namespace: &str) {
    world.apply(&manifest::namespace(namespace)).await;
    world.apply(&merged(login_secret(), json!({"metadata": {"namespace": namespace}}))).await;
}

/// A tenant's own ProviderConfig, and a resource of the same name that uses it.
pub fn config_and_user(vendor: Vendor, namespace: &str, name: &str, credentials: Value) -> [Value; 2] {
    let config = reference(vendor.namespaced_config_api_version(), "ProviderConfig", Some(namespace), name);
    let uses_it = json!({"providerConfigRef": {"kind": "ProviderConfig", "name": name}});
    [
        with_spec(config, json!({"credentials": credentials})),
        with_spec(namespaced(vendor, namespace, name), uses_it),
    ]
}

pub fn from_secret(name: &str) -> Value {
    json!({"source": "Secret", "secretRef": {"name": name, "key": "credentials"}})
}
