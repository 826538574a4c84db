//! Puts a workload that an earlier release stored into a rig, with its object on the target.

use rivet_testkit::NAMESPACE;
use rivet_testkit::manifest::{items, text, yaml};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::rig::Rig;
use crate::fixtures::{self, substituted};

/// How a record in format 1 names a target.
fn target_digest(server: &Value) -> String {
    hex::encode(&Sha256::digest(text(server))[..12])
}

impl Rig {
    /// Stores the fixture under its own name, so that several can share a rig. Returns the resource's manifest.
    pub async fn load(&self, name: &str) -> Value {
        let mut fixture = self.relocated(&fixtures::read(name), name).await;
        for version in items(&fixture["target"]).to_vec() {
            let object = self.target.apply(&fixtures::manifest_of(&version)).await.unwrap();
            if let Some(status) = version.get("status") {
                self.target.patch_subresource(&object, "status", &json!({"status": status})).await.unwrap();
            }
            assert_eq!(object["metadata"]["generation"], version["metadata"]["generation"]);
            let [captured, assigned] = [&version, &object].map(|one| text(&one["metadata"]["uid"]));
            fixture = substituted(&fixture, captured, assigned);
        }
        fixtures::store(&self.world, &fixture).await
    }

    /// The fixture with this rig's time, target and namespace, and this name.
    async fn relocated(&self, fixture: &Value, name: &str) -> Value {
        let kubeconfig = yaml(&self.world.secret_data(NAMESPACE, "default").await["kubeconfig"]);
        let server = &kubeconfig["clusters"][0]["cluster"]["server"];
        let old_name = text(&fixture["resource"]["metadata"]["name"]);
        let old_namespace = text(&fixture["resource"]["spec"]["forProvider"]["namespace"]);
        let substitutions = [
            (target_digest(&fixture["server"]), target_digest(server)),
            (old_namespace.to_owned(), self.namespace.clone()),
            // With the quote that ends it, plain or escaped, since the name is also part of other words.
            (format!(r#"{old_name}""#), format!(r#"{name}""#)),
            (format!(r#"{old_name}\""#), format!(r#"{name}\""#)),
        ];
        let moved = fixtures::moved_to(fixture, self.world.spot.now());
        substitutions.iter().fold(moved, |fixture, (from, to)| substituted(&fixture, from, to))
    }
}
