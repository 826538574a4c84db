//! Kubernetes' HTTP API over a [`Store`].

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use futures::channel::mpsc::UnboundedReceiver;
use http::{HeaderName, Method, Request, header};
use serde_json::{Value, json};

use super::filter::Filter;
use super::{Address, Change, Refusal, Store, kinds};

pub enum Answer {
    /// The body of a successful reply.
    Whole(Arc<Value>),
    /// Send each change as a [`watch_line`].
    Watch { changes: UnboundedReceiver<Change>, metadata_only: bool },
}

/// Carries a request out. A list has at most `page` items, as a server may send fewer than the client's limit.
pub fn route(store: &mut Store, request: &Request<Bytes>, page: usize) -> Result<Answer, Refusal> {
    let segments: Vec<_> = request.uri().path().split('/').skip(1).collect();
    let (api_version, rest) = segments[1..].split_at(if segments[0] == "api" { 1 } else { 2 });
    let api_version = api_version.join("/");
    let (namespace, rest) = match rest {
        ["namespaces", namespace, rest @ ..] if !rest.is_empty() => (Some((*namespace).to_owned()), rest),
        _ => (None, rest),
    };
    let [plural, rest @ ..] = rest else {
        let served =
            kinds::discover(&api_version).ok_or_else(|| Refusal::not_found("groups", &api_version))?;
        return Ok(Answer::Whole(served.into()));
    };
    let collection = format!("{api_version}/{plural}");
    let body = || serde_json::from_slice::<Value>(request.body()).map_err(Refusal::invalid);
    let manifest = || body().map(|body| placed(body, namespace.as_deref()));
    let address = |name: &str| Address {
        collection: collection.clone(),
        namespace: namespace.clone(),
        name: name.to_owned(),
    };
    let media_type = header_text(request, header::CONTENT_TYPE);
    let object = match (request.method(), rest) {
        (&Method::GET, []) => return Ok(list_or_watch(store, collection, namespace, request, page)),
        (&Method::POST, []) if request.uri().query().is_some_and(|query| query.contains("dryRun=All")) => {
            manifest()?.into()
        }
        (&Method::POST, []) => store.create(manifest()?)?,
        (&Method::GET, [name]) => store.get(&address(name)).ok_or_else(|| address(name).not_found())?,
        (&Method::PUT, [_]) => store.replace(manifest()?)?,
        (&Method::PATCH, [_]) if media_type == "application/apply-patch+yaml" => store.apply(manifest()?)?,
        (&Method::PATCH, [name, part @ ..]) => {
            store.update(&address(name), |object| patch(object, media_type, body()?, part == ["status"]))?
        }
        (&Method::DELETE, [name]) => {
            let found = store.get(&address(name)).ok_or_else(|| address(name).not_found())?;
            store.delete(&address(name));
            found
        }
        _ => return Err(Refusal::new(405, "MethodNotAllowed")),
    };
    Ok(Answer::Whole(object))
}

/// One event of a watch. The type comes first, as it does from a real server.
pub fn watch_line(verb: &str, object: &Value, metadata_only: bool) -> Bytes {
    format!("{{\"type\":\"{verb}\",\"object\":{}}}\n", shown(object, metadata_only)).into()
}

/// The namespace is the one in the path.
fn placed(mut manifest: Value, namespace: Option<&str>) -> Value {
    json_patch::merge(&mut manifest, &json!({"metadata": {"namespace": namespace}}));
    manifest
}

/// The status changes only through its subresource, and nothing else does.
fn patch(object: &mut Value, media_type: &str, body: Value, is_status: bool) -> Result<(), Refusal> {
    let mut patched = object.clone();
    match media_type {
        "application/merge-patch+json" => json_patch::merge(&mut patched, &body),
        "application/json-patch+json" => {
            let steps: json_patch::Patch = serde_json::from_value(body).map_err(Refusal::invalid)?;
            json_patch::patch(&mut patched, &steps).map_err(Refusal::invalid)?;
        }
        _ => return Err(Refusal::new(415, "UnsupportedMediaType")),
    }
    object["metadata"]["resourceVersion"] = patched["metadata"]["resourceVersion"].clone();
    if let (Value::Object(members), Value::Object(patched)) = (object, patched) {
        let is_written = |name: &str| (name == "status") == is_status;
        members.retain(|name, _| !is_written(name));
        members.extend(patched.into_iter().filter(|(name, _)| is_written(name)));
    }
    Ok(())
}

fn list_or_watch(
    store: &mut Store,
    collection: String,
    namespace: Option<String>,
    request: &Request<Bytes>,
    page: usize,
) -> Answer {
    let query = request.uri().query().unwrap_or_default().as_bytes();
    let query: BTreeMap<_, _> = url::form_urlencoded::parse(query).collect();
    let labels = query.get("labelSelector").map(ToString::to_string).unwrap_or_default();
    let filter = Filter { collection, namespace, labels };
    let metadata_only = header_text(request, header::ACCEPT).contains("as=PartialObjectMetadata");
    let number = |text: &str| text.parse::<usize>().expect("a number");
    if query.contains_key("watch") {
        let changes = store.watch(filter, number(&query["resourceVersion"]));
        return Answer::Watch { changes, metadata_only };
    }
    let page = query.get("limit").map_or(page, |limit| number(limit).min(page));
    let resumed = query.get("continue").and_then(|token| token.split_once('-'));
    let (version, first) =
        resumed.map_or((store.version(), 0), |(version, first)| (number(version), number(first)));
    let all = store.list(&filter, version);
    let items: Vec<_> = all.iter().skip(first).take(page).map(|one| shown(one, metadata_only)).collect();
    let end = first + items.len();
    let next = (end < all.len()).then(|| format!("{version}-{end}"));
    let mut list = json!({"metadata": {"resourceVersion": version.to_string(), "continue": next}});
    list["items"] = items.into();
    Answer::Whole(list.into())
}

fn shown(object: &Value, metadata_only: bool) -> Value {
    if metadata_only { json!({"metadata": object["metadata"]}) } else { object.clone() }
}

fn header_text(request: &Request<Bytes>, name: HeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
