//! A Kubernetes client for objects of any kind, as plain JSON.

use std::collections::HashMap;

use anyhow::{Context, Result};
use kube::api::{DeleteParams, DynamicObject, GetParams, ListParams, Patch, PatchParams, PostParams};
use kube::core::{GroupVersion, Request};
use kube::discovery::{self, ApiResource, Scope};
use kube::{Client, Resource};
use parking_lot::Mutex;
use serde_json::Value;

use crate::manifest::text;

const FIELD_MANAGER: &str = "testkit";

/// Objects are named by any value with their `apiVersion`, `kind` and `metadata`. Like its client, this
/// belongs to the runtime on which it was made.
pub struct Api {
    client: Client,
    kinds: Mutex<HashMap<(String, String), (ApiResource, Scope)>>,
}

impl Api {
    pub fn new(client: Client) -> Self {
        Self { client, kinds: Mutex::default() }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Applies on the server side, taking over fields that others own, and refusing unknown ones.
    pub async fn apply(&self, object: &Value) -> Result<Value> {
        let parameters = PatchParams::apply(FIELD_MANAGER).force().validation_strict();
        self.send(self.route(object).await?.patch(name(object), &parameters, &Patch::Apply(object))?).await
    }

    pub async fn get(&self, object: &Value) -> Result<Option<Value>> {
        self.send_if_found(self.route(object).await?.get(name(object), &GetParams::default())?).await
    }

    /// Every object of a kind, in all namespaces.
    pub async fn list(&self, api_version: &str, kind: &str) -> Result<Vec<Value>> {
        let (resource, _) = self.discover(api_version, kind).await?;
        let route = Request::new(DynamicObject::url_path(&resource, None));
        let mut list = self.send(route.list(&ListParams::default())?).await?;
        let mut objects: Vec<Value> = serde_json::from_value(list["items"].take())?;
        // Lists of built-in kinds leave these out of their items.
        for object in &mut objects {
            object["apiVersion"] = api_version.into();
            object["kind"] = kind.into();
        }
        Ok(objects)
    }

    /// Sends a JSON merge patch.
    pub async fn patch(&self, object: &Value, patch: &Value) -> Result<Value> {
        let parameters = PatchParams::default().validation_strict();
        self.send(self.route(object).await?.patch(name(object), &parameters, &Patch::Merge(patch))?).await
    }

    /// Overwrites whichever version is current.
    pub async fn replace(&self, object: &Value) -> Result<Value> {
        let (route, mut object) = (self.route(object).await?, object.clone());
        loop {
            let mut current = self.get(&object).await?.context("there is no such object")?;
            object["metadata"]["resourceVersion"] = current["metadata"]["resourceVersion"].take();
            let request =
                route.replace(name(&object), &PostParams::default(), serde_json::to_vec(&object)?)?;
            match self.client.request(request).await {
                Err(kube::Error::Api(status)) if status.is_conflict() => {}
                answer => return Ok(answer?),
            }
        }
    }

    pub async fn patch_subresource(&self, object: &Value, subresource: &str, patch: &Value) -> Result<Value> {
        let (route, parameters) = (self.route(object).await?, PatchParams::default());
        self.send(route.patch_subresource(subresource, name(object), &parameters, &Patch::Merge(patch))?)
            .await
    }

    pub async fn create_subresource(&self, object: &Value, subresource: &str, body: &Value) -> Result<Value> {
        let (route, body) = (self.route(object).await?, serde_json::to_vec(body)?);
        self.send(route.create_subresource(subresource, name(object), &PostParams::default(), body)?).await
    }

    pub async fn replace_subresource(&self, object: &Value, subresource: &str) -> Result<Value> {
        let (route, body) = (self.route(object).await?, serde_json::to_vec(object)?);
        self.send(route.replace_subresource(subresource, name(object), &PostParams::default(), body)?).await
    }

    /// Asks for deletion without waiting for finalizers, and says whether there was such an object.
    pub async fn delete(&self, object: &Value) -> Result<bool> {
        let request = self.route(object).await?.delete(name(object), &DeleteParams::background())?;
        Ok(self.send_if_found(request).await?.is_some())
    }

    async fn send(&self, request: http::Request<Vec<u8>>) -> Result<Value> {
        Ok(self.client.request(request).await?)
    }

    async fn send_if_found(&self, request: http::Request<Vec<u8>>) -> Result<Option<Value>> {
        match self.client.request(request).await {
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(None),
            answer => Ok(Some(answer?)),
        }
    }

    async fn route(&self, object: &Value) -> Result<Request> {
        let (resource, scope) = self.discover(text(&object["apiVersion"]), text(&object["kind"])).await?;
        let namespace = object["metadata"]["namespace"].as_str().unwrap_or("default");
        Ok(Request::new(DynamicObject::url_path(
            &resource,
            (scope == Scope::Namespaced).then_some(namespace),
        )))
    }

    async fn discover(&self, api_version: &str, kind: &str) -> Result<(ApiResource, Scope)> {
        let key = (api_version.to_owned(), kind.to_owned());
        if let Some(known) = self.kinds.lock().get(&key) {
            return Ok(known.clone());
        }
        let gvk = api_version.parse::<GroupVersion>()?.with_kind(kind);
        let (resource, capabilities) = discovery::pinned_kind(&self.client, &gvk)
            .await
            .with_context(|| format!("cannot find the kind {kind:?} in {api_version:?}"))?;
        let found = (resource, capabilities.scope);
        self.kinds.lock().insert(key, found.clone());
        Ok(found)
    }
}

fn name(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}
