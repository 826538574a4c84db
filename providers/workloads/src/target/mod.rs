//! The API server of a target cluster. A tenant may run it, so every reply is bounded in size and time.

mod eks;
mod failure;
mod gate;
pub mod kubeconfig;
mod object;
mod watch;

use std::sync::Arc;

use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{Method, Request, Response};
use http_body_util::{BodyExt, Limited};
use kube::client::Body;
use rivet_apis::Resource;
use rivet_runtime::http::LARGEST_REPLY;
use rivet_runtime::{Class, Error, Metrics, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use url::form_urlencoded;

pub use self::eks::Eks;
pub use self::failure::{NO_CRD, REJECTED};
use self::gate::Gate;
pub use self::object::{Object, is_label, is_subdomain};
pub use self::watch::{News, Watches};

/// A plain write drops the fields that an older CRD lacks, and says nothing.
const WRITE: &str = "fieldManager=rivet&fieldValidation=Strict";
const JSON: &str = "application/json";

pub struct Target {
    client: kube::Client,
    eks: Option<Eks>,
    gate: Gate,
    metrics: Arc<Metrics>,
}

/// The objects of one kind in one namespace. Names are checked by whoever takes them from a user.
#[derive(Clone, Copy)]
pub struct Collection<'a> {
    pub resource: Resource,
    pub namespace: &'a str,
}

impl Collection<'_> {
    fn path(self) -> String {
        let Resource { group, version, plural, .. } = self.resource;
        format!("/apis/{group}/{version}/namespaces/{}/{plural}", self.namespace)
    }
}

#[derive(Deserialize)]
struct Page {
    metadata: PageMetadata,
    items: Vec<Object>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PageMetadata {
    r#continue: String,
    resource_version: String,
}

impl Target {
    pub fn new(client: kube::Client, eks: Option<Eks>, metrics: Arc<Metrics>) -> Self {
        Self { client, eks, gate: Gate::default(), metrics }
    }

    pub async fn get(&self, of: Collection<'_>, name: &str) -> Result<Option<Object>> {
        match self.call("get", of, Method::GET, format!("/{name}"), None).await {
            Err(error) if error.code == failure::NO_OBJECT => Ok(None),
            reply => reply.and_then(Object::whole).map(Some),
        }
    }

    /// The objects that `keep` wants, and the version to watch from.
    pub async fn list(
        &self,
        of: Collection<'_>,
        keep: impl Fn(&Object) -> bool,
    ) -> Result<(Vec<Object>, String)> {
        const MOST_PAGES: usize = 400;
        let (mut kept, mut cursor) = (Vec::new(), String::new());
        for _ in 0..MOST_PAGES {
            let tail = query(&[("limit", "250"), ("continue", &cursor)]);
            let Page { metadata, items } = self.call("list", of, Method::GET, tail, None).await?;
            kept.extend(items.into_iter().filter(&keep));
            cursor = metadata.r#continue;
            if cursor.is_empty() {
                return Ok((kept, metadata.resource_version));
            }
        }
        Err(Error::new(Class::Transient, "the target's list does not end"))
    }

    /// Shows that the kind is served, and gives the version to watch from.
    pub async fn version(&self, of: Collection<'_>, fields: &str) -> Result<String> {
        let tail = query(&[("limit", "1"), ("fieldSelector", fields)]);
        Ok(self.call::<Page>("list", of, Method::GET, tail, None).await?.metadata.resource_version)
    }

    /// Whether a 404 comes from an API server, and not from a proxy in front of one.
    pub async fn is_api_server(&self) -> bool {
        let reply = self.gate.pass(async { read(self.send(Method::GET, "/api", None).await?).await }).await;
        reply.is_ok_and(|reply| reply.status().is_success())
    }

    /// `object` needs no apiVersion or kind.
    pub async fn create(&self, of: Collection<'_>, mut object: Value) -> Result<Object> {
        object["apiVersion"] = of.resource.api_version().into();
        object["kind"] = of.resource.kind.into();
        self.call("create", of, Method::POST, format!("?{WRITE}"), Some((JSON, object)))
            .await
            .and_then(Object::whole)
    }

    /// A merge patch of the very version that was read. Unlike an apply, it cannot bring back an object
    /// that has just been removed.
    pub async fn patch(&self, of: Collection<'_>, object: &Object, mut patch: Value) -> Result<()> {
        patch["metadata"]["resourceVersion"] = object.metadata.resource_version.as_str().into();
        let (tail, body) =
            (format!("/{}?{WRITE}", object.metadata.name), ("application/merge-patch+json", patch));
        self.call::<Object>("patch", of, Method::PATCH, tail, Some(body)).await?.whole().map(drop)
    }

    /// Says whether the object is gone already. With `pods_first` it stays until all that it owns is gone.
    pub async fn delete(&self, of: Collection<'_>, object: &Object, pods_first: bool) -> Result<bool> {
        let policy = if pods_first { "Foreground" } else { "Background" };
        let options = json!({"propagationPolicy": policy, "preconditions": {"uid": object.metadata.uid}});
        let tail = format!("/{}", object.metadata.name);
        match self.call::<Value>("delete", of, Method::DELETE, tail, Some((JSON, options))).await {
            Err(error) if error.code == failure::NO_OBJECT => Ok(true),
            reply => Ok(reply?["kind"] == "Status"),
        }
    }

    async fn call<T: DeserializeOwned>(
        &self,
        operation: &'static str,
        of: Collection<'_>,
        method: Method,
        tail: String,
        body: Option<(&str, Value)>,
    ) -> Result<T> {
        let path = of.path() + &tail;
        let reply = self.gate.pass(async { read(self.send(method, &path, body).await?).await }).await;
        let result = reply.and_then(|reply| match reply.status().is_success() {
            // The decoder's complaint would quote the reply.
            true => serde_json::from_slice(reply.body())
                .map_err(|_| Error::new(Class::Unknown, "the target's reply is not a Kubernetes object")),
            false => Err(failure::of_reply(of.resource, &reply)),
        });
        self.metrics.cloud_call("workloads", operation, &result);
        result
    }

    async fn send(&self, method: Method, path: &str, body: Option<(&str, Value)>) -> Result<Response<Body>> {
        let mut request = Request::builder().method(method).uri(path);
        if let Some(eks) = &self.eks {
            request = request.header(AUTHORIZATION, eks.authorization().await?);
        }
        let request = match body {
            Some((media_type, body)) => {
                request.header(CONTENT_TYPE, media_type).body(body.to_string().into_bytes().into())
            }
            None => request.body(Body::empty()),
        };
        let request = request.map_err(|error| Error::refused(error.to_string()))?;
        self.client.send(request).await.map_err(|error| failure::unreachable(&error))
    }
}

async fn read(reply: Response<Body>) -> Result<Response<Vec<u8>>> {
    let (head, body) = reply.into_parts();
    let body =
        Limited::new(body, LARGEST_REPLY).collect().await.map_err(|error| failure::unreachable(&*error))?;
    Ok(Response::from_parts(head, body.to_bytes().into()))
}

fn query(parameters: &[(&str, &str)]) -> String {
    let given = parameters.iter().filter(|(_, value)| !value.is_empty());
    format!("?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish())
}
