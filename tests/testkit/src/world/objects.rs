//! Reading and writing objects, as the cluster's administrator.
//!
//! An object is named by its manifest, by a copy read earlier, or by a [`manifest::reference`].

use std::collections::BTreeMap;
use std::process::Stdio;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;
use tokio::io::AsyncWriteExt;

use super::{OrFail, World};
use crate::manifest::{self, text, title};

impl World {
    /// Applies on the server side, and returns the object as stored.
    pub async fn apply(&self, object: &Value) -> Value {
        self.try_apply(object)
            .await
            .unwrap_or_else(|refusal| panic!("{} was refused: {refusal}", title(object)))
    }

    /// The stored object, or the API server's reason for refusing it.
    pub async fn try_apply(&self, object: &Value) -> Result<Value, String> {
        refusal(self.api.apply(object).await)
    }

    /// Applies every object of a YAML stream, and returns their manifests.
    pub async fn apply_yaml(&self, yaml: &str) -> Vec<Value> {
        let objects = manifest::parse(yaml).or_fail("cannot parse the manifests");
        for object in &objects {
            self.apply(object).await;
        }
        objects
    }

    pub async fn get(&self, object: &Value) -> Value {
        self.try_get(object).await.unwrap_or_else(|| panic!("{} does not exist", title(object)))
    }

    pub async fn try_get(&self, object: &Value) -> Option<Value> {
        self.api.get(object).await.or_fail(format!("cannot read {}", title(object)))
    }

    /// Every object of a kind, in all namespaces.
    pub async fn list(&self, api_version: &str, kind: &str) -> Vec<Value> {
        self.api.list(api_version, kind).await.or_fail(format!("cannot list {kind}"))
    }

    /// Sends a JSON merge patch, and returns the object as stored.
    pub async fn patch(&self, object: &Value, patch: Value) -> Value {
        let patched = self.try_patch(object, patch).await;
        patched.unwrap_or_else(|refusal| panic!("a patch of {} was refused: {refusal}", title(object)))
    }

    pub async fn try_patch(&self, object: &Value, patch: Value) -> Result<Value, String> {
        refusal(self.api.patch(object, &patch).await)
    }

    /// As `kubectl replace` does: annotations, labels, finalizers and spec become the manifest's, and the
    /// status stays.
    pub async fn replace(&self, object: &Value) -> Value {
        self.api.replace(object).await.or_fail(format!("cannot replace {}", title(object)))
    }

    /// Merges `status` into the object's status.
    pub async fn patch_status(&self, object: &Value, status: Value) -> Value {
        let patch = serde_json::json!({"status": status});
        let patched = self.api.patch_subresource(object, "status", &patch).await;
        patched.or_fail(format!("cannot patch the status of {}", title(object)))
    }

    /// Asks for deletion. Follow with `until_gone`.
    pub async fn delete(&self, object: &Value) {
        let existed = self.api.delete(object).await.or_fail(format!("cannot delete {}", title(object)));
        assert!(existed, "cannot delete {}: it does not exist", title(object));
    }

    /// The events about objects of this kind and name, oldest first.
    pub async fn events(&self, object: &Value) -> Vec<Value> {
        let mut events = self.list("v1", "Event").await;
        events.retain(|event| {
            let about = &event["involvedObject"];
            about["apiVersion"] == object["apiVersion"]
                && about["kind"] == object["kind"]
                && about["name"] == object["metadata"]["name"]
                && text(&about["namespace"]) == text(&object["metadata"]["namespace"])
        });
        // Timestamps are only good to the second.
        events.sort_by_key(|event| text(&event["metadata"]["resourceVersion"]).parse::<u64>().ok());
        events
    }

    /// The decoded data of a Secret.
    pub async fn secret_data(&self, namespace: &str, name: &str) -> BTreeMap<String, String> {
        let secret = self.get(&manifest::reference("v1", "Secret", Some(namespace), name)).await;
        let decode = |value| {
            let bytes = BASE64_STANDARD.decode(text(value)).or_fail("cannot decode the Secret");
            String::from_utf8_lossy(&bytes).into_owned()
        };
        let data = secret["data"].as_object().into_iter().flatten();
        data.map(|(key, value)| (key.clone(), decode(value))).collect()
    }

    /// Applies on the client side, with the real `kubectl apply`.
    pub async fn kubectl_apply(&self, object: &Value) -> String {
        let applied = self.try_kubectl(&["apply", "--filename=-"], &object.to_string()).await;
        applied.unwrap_or_else(|error| panic!("kubectl cannot apply {}: {error}", title(object)))
    }

    /// What `kubectl` prints.
    pub async fn kubectl(&self, arguments: &[&str]) -> String {
        let printed = self.try_kubectl(arguments, "").await;
        printed.unwrap_or_else(|error| panic!("kubectl {} failed: {error}", arguments.join(" ")))
    }

    /// Runs `kubectl` on this input. Returns its standard output or, if it fails, its standard error.
    pub async fn try_kubectl(&self, arguments: &[&str], input: &str) -> Result<String, String> {
        let mut kubectl =
            tokio::process::Command::from(self.control_plane().kubectl().or_fail("cannot find kubectl"));
        kubectl.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = kubectl.kill_on_drop(true).spawn().or_fail("cannot run kubectl");
        let mut stdin = child.stdin.take().expect("its input is a pipe");
        // If kubectl stops reading, its own complaint says more than the broken pipe would.
        let feed = async move { drop(stdin.write_all(input.as_bytes()).await) };
        let finished = tokio::time::timeout(crate::wait::patience(), child.wait_with_output());
        let ((), output) = tokio::join!(feed, finished);
        let output = output.or_fail("kubectl did not finish").or_fail("cannot read from kubectl");
        let lossy = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() { Ok(lossy(&output.stdout)) } else { Err(lossy(&output.stderr)) }
    }
}

/// Tells a refusal from a failure to ask, so that no test passes on a broken connection.
fn refusal(answer: anyhow::Result<Value>) -> Result<Value, String> {
    answer.map_err(|error| match error.downcast_ref() {
        Some(kube::Error::Api(status)) => status.message.clone(),
        _ => panic!("cannot ask the API server: {error:#}"),
    })
}
