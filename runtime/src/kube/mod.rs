//! The API server: reads, guarded writes, watches, events and the leader's lease.

mod authors;
mod conditions;
mod events;
mod lease;
mod object;
mod retry;
mod terminating;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use http::header::CONTENT_TYPE;
use http::{Method, Request};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ListMeta;
use rivet_apis::Resource;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use url::{Url, form_urlencoded};

pub(crate) use self::conditions::Conditions;
pub(crate) use self::events::Event;
pub(crate) use self::lease::{Fence, Lease};
pub(crate) use self::object::{Key, Metadata, Object, Owner};
pub(crate) use self::watch::{Detail, Seen};
use crate::clock::Clock;
use crate::error::{Class, Error, Result};

pub(crate) const SECRETS: Resource = Resource { group: "", version: "v1", kind: "Secret", plural: "secrets" };

const DEADLINE: Duration = Duration::from_secs(15);
const FIELD_MANAGER: &str = "rivet";
const MOST_REQUESTS: usize = 64;
const MERGE_PATCH: &str = "application/merge-patch+json";

#[derive(Clone)]
pub(crate) struct Kube {
    client: kube::Client,
    clock: Clock,
    fence: Fence,
    requests: Arc<Semaphore>,
}

impl Kube {
    pub fn new(client: kube::Client, clock: Clock, fence: Fence) -> Self {
        Self { client, clock, fence, requests: Arc::new(Semaphore::new(MOST_REQUESTS)) }
    }

    /// Fails once this process may no longer be the leader.
    pub fn may_write(&self) -> Result<()> {
        self.fence.check()
    }

    pub async fn get(&self, resource: Resource, key: &Key) -> Result<Option<Object>> {
        let path = path(resource, key.namespace.as_deref(), &[&key.name])?;
        match self.request(Method::GET, &path, None).await {
            Err(error) if error.code == "NotFound" => Ok(None),
            reply => reply
                .map(Some)
                .map_err(|error| error.within(format_args!("cannot read {} {key}", resource.kind))),
        }
    }

    /// All objects. Without the CRD there are none.
    pub async fn list<T: DeserializeOwned>(&self, resource: Resource) -> Result<Vec<T>> {
        #[derive(Deserialize)]
        struct Page<T> {
            metadata: ListMeta,
            items: Vec<T>,
        }
        let (path, mut all, mut cursor) = (path(resource, None, &[])?, Vec::new(), String::new());
        loop {
            let parameters = [("limit", "500"), ("continue", &cursor)];
            let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish();
            let page: Page<T> = match self.request(Method::GET, &format!("{path}?{query}"), None).await {
                Err(error) if error.code == "NotFound" => return Ok(all),
                page => page.map_err(|error| {
                    error.within(format_args!("cannot list {}.{}", resource.plural, resource.group))
                })?,
            };
            all.extend(page.items);
            cursor = page.metadata.continue_.unwrap_or_default();
            if cursor.is_empty() {
                return Ok(all);
            }
        }
    }

    /// Fails if the objects cannot be listed, as when Rivet lacks the right.
    pub async fn check_listable(&self, resource: Resource) -> Result<()> {
        let first = format!("{}?limit=1", path(resource, None, &[])?);
        match self.request::<IgnoredAny>(Method::GET, &first, None).await {
            Err(error) if error.code != "NotFound" => {
                Err(error.within(format_args!("cannot list {}.{}", resource.plural, resource.group)))
            }
            _ => Ok(()),
        }
    }

    /// Creates `key` from `body`, which needs no apiVersion, kind or name.
    pub async fn create(&self, resource: Resource, key: &Key, mut body: Value) -> Result<Object> {
        body["apiVersion"] = resource.api_version().into();
        body["kind"] = resource.kind.into();
        body["metadata"]["name"] = (*key.name).into();
        let path = path(resource, key.namespace.as_deref(), &[])?;
        let reply = self.request(Method::POST, &path, Some(("application/json", body))).await;
        reply.map_err(|error| error.within(format_args!("cannot create {} {key}", resource.kind)))
    }

    /// A merge patch that fails as [`Class::Stale`] unless `object` is the newest version.
    pub async fn patch(&self, resource: Resource, object: &Object, mut patch: Value) -> Result<Object> {
        patch["metadata"]["resourceVersion"] = object.metadata.resource_version.as_str().into();
        self.update(resource, object, None, (MERGE_PATCH, patch)).await
    }

    /// Replaces the status, under the same guard.
    pub async fn put_status(&self, resource: Resource, object: &Object, status: Value) -> Result<Object> {
        let patch = json!([
            {"op": "replace", "path": "/metadata/resourceVersion", "value": object.metadata.resource_version},
            {"op": "add", "path": "/status", "value": status},
        ]);
        self.update(resource, object, Some("status"), ("application/json-patch+json", patch)).await
    }

    async fn update(
        &self,
        resource: Resource,
        object: &Object,
        part: Option<&str>,
        body: (&str, Value),
    ) -> Result<Object> {
        let key = object.key();
        let tail: Vec<&str> = [&*key.name].into_iter().chain(part).collect();
        let reply =
            self.request(Method::PATCH, &path(resource, key.namespace.as_deref(), &tail)?, Some(body)).await;
        reply.map_err(|error| {
            let class = if error.code == "NotFound" { Class::Stale } else { error.class };
            Error { class, ..error }.within(format_args!("cannot update {} {key}", resource.kind))
        })
    }

    async fn request<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<(&str, Value)>,
    ) -> Result<T> {
        let call = async {
            let _slot = self.requests.acquire().await;
            let request = Request::builder().method(method);
            let request = match body {
                Some((media_type, body)) => {
                    self.may_write()?;
                    let separator = if path.contains('?') { '&' } else { '?' };
                    let uri = format!("{path}{separator}fieldManager={FIELD_MANAGER}");
                    let request = request.uri(uri).header(CONTENT_TYPE, media_type);
                    request.body(body.to_string().into_bytes())
                }
                None => request.uri(path).body(Vec::new()),
            };
            let request = request.map_err(|error| Error::refused(error.to_string()))?;
            // kube's own decoding logs the body that it cannot decode, which may be a Secret.
            let text = self.client.request_text(request).await.map_err(classify)?;
            serde_json::from_str(&text)
                .map_err(|_| Error::new(Class::Unknown, "the API server's reply does not decode"))
        };
        let late = Error::new(Class::Unknown, "the API server did not answer in time");
        tokio::time::timeout(DEADLINE, call).await.unwrap_or(Err(late))
    }
}

fn classify(error: kube::Error) -> Error {
    let kube::Error::Api(status) = error else {
        return Error::new(
            Class::Unknown,
            format!("no answer from the API server: {}", crate::http::cause(&error)),
        );
    };
    refusal(*status)
}

fn refusal(status: kube::core::Status) -> Error {
    let class = match status.code {
        409 => Class::Stale,
        // A new pod can start before its rights arrive.
        401 | 403 | 429 => Class::Transient,
        400..500 => Class::Refused,
        _ => Class::Unknown,
    };
    let code = if status.code == 404 { "NotFound".to_owned() } else { status.reason };
    Error {
        quote: status.message,
        code,
        ..Error::new(class, format!("the API server answered {}", status.code))
    }
}

/// Names come from users, so each is one escaped segment.
fn path(resource: Resource, namespace: Option<&str>, tail: &[&str]) -> Result<String> {
    if let Some(name) = namespace
        .iter()
        .chain(tail)
        .find(|name| matches!(**name, "" | "." | "..") || name.contains(char::is_control))
    {
        return Err(Error::refused(format!(
            "{name:?} is not a name or a namespace that a {} can have",
            resource.kind
        )));
    }
    let root = if resource.group.is_empty() { vec!["api"] } else { vec!["apis", resource.group] };
    let scope = namespace.into_iter().flat_map(|namespace| ["namespaces", namespace]);
    let mut url = Url::parse("https://kubernetes/").map_err(|error| Error::refused(error.to_string()))?;
    if let Ok(mut segments) = url.path_segments_mut() {
        segments.extend(root).push(resource.version).extend(scope).push(resource.plural).extend(tail);
    }
    Ok(url.path().to_owned())
}
