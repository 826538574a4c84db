//! Watches that ride out a missing CRD, missing rights and a restart of the API server.

use std::borrow::Cow;
use std::fmt;
use std::pin::pin;
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::{SinkExt, Stream};
use http::Method;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIResourceList, ObjectMeta};
use kube::api::{ListParams, WatchEvent, WatchParams};
use kube::core::DynamicResourceScope;
use kube::runtime::watcher;
use rivet_apis::Resource;
use serde::Deserialize;
use tokio::time::timeout;

use super::retry::Retry;
use super::{Kube, Object, classify, refusal};
use crate::error::{Class, Error, Result};

const CRDS: Resource = Resource {
    group: "apiextensions.k8s.io",
    version: "v1",
    kind: "CustomResourceDefinition",
    plural: "customresourcedefinitions",
};
/// Bounds the memory that a list takes.
const PAGE: u32 = 250;
const LONGEST_RETRY: Duration = Duration::from_secs(5);
/// For a watch that the API server ends with an error again and again, since each try costs it a list.
const LONGEST_RELIST: Duration = Duration::from_secs(30);
/// About how long a new CRD takes to be served.
const ESTABLISHING: Duration = Duration::from_millis(250);
/// Longer than the API server keeps a watch open.
const SILENCE: Duration = Duration::from_secs(330);

#[derive(Clone, Copy)]
pub(crate) enum Detail {
    Whole,
    Metadata,
}

pub(crate) enum Seen {
    /// Every object follows as `Applied`. One that has not by `Listed` no longer exists.
    Listing,
    Listed,
    Applied(Object),
    Deleted(Object),
}

impl Kube {
    /// Never ends. A collection whose CRD is missing is listed as empty.
    pub fn watch(
        &self,
        resource: Resource,
        detail: Detail,
        labels: Option<String>,
    ) -> impl Stream<Item = Seen> + use<> {
        let (kube, (mut sender, receiver)) = (self.clone(), mpsc::channel(0));
        let config = watcher::Config { label_selector: labels, ..watcher::Config::default().page_size(PAGE) };
        let feed = async move {
            let mut retry = Retry::new(&kube.clock, resource);
            loop {
                if !kube.is_served(resource).await {
                    let _ = sender.send(Seen::Listing).await;
                    let _ = sender.send(Seen::Listed).await;
                    kube.until_served(resource).await;
                }
                match detail {
                    Detail::Whole => kube.follow::<false>(resource, &config, &mut retry, &mut sender).await,
                    Detail::Metadata => kube.follow::<true>(resource, &config, &mut retry, &mut sender).await,
                }
            }
        };
        futures::stream::select(receiver, futures::stream::once(feed))
    }

    /// Returns when only a fresh list can go on.
    async fn follow<const METADATA: bool>(
        &self,
        resource: Resource,
        config: &watcher::Config,
        retry: &mut Retry<'_>,
        out: &mut mpsc::Sender<Seen>,
    ) {
        let mut events = pin!(watcher(self.api::<METADATA>(resource), config.clone()));
        let mut listing = true;
        loop {
            let patience = if listing { super::DEADLINE * 4 } else { Duration::from_secs(365 * 24 * 3600) };
            let Ok(Some(event)) = timeout(patience, events.next()).await else { return };
            let seen = match event {
                Ok(watcher::Event::Init) => Seen::Listing,
                Ok(watcher::Event::InitDone) => Seen::Listed,
                Ok(watcher::Event::InitApply(one) | watcher::Event::Apply(one)) => Seen::Applied(one.object),
                Ok(watcher::Event::Delete(one)) => Seen::Deleted(one.object),
                Err(error) => {
                    let is_ended = matches!(error, watcher::Error::WatchError(_));
                    let is_lost = matches!(
                        &error,
                        watcher::Error::InitialListFailed(kube::Error::Api(status))
                        | watcher::Error::WatchStartFailed(kube::Error::Api(status))
                            if matches!(status.code, 404 | 410)
                    );
                    let longest = if is_ended { LONGEST_RELIST } else { LONGEST_RETRY };
                    retry.after("watch interrupted", in_plain_words(error), longest).await;
                    if is_ended || is_lost {
                        return;
                    }
                    continue;
                }
            };
            match seen {
                Seen::Listing => listing = true,
                Seen::Listed => listing = false,
                // A list can work while every watch fails.
                _ if listing => {}
                _ => retry.reset(),
            }
            let _ = out.send(seen).await;
        }
    }

    /// Asks discovery, which needs no rights: to a list, a missing CRD and a missing right are both a 403.
    pub async fn is_served(&self, resource: Resource) -> bool {
        if resource.group.is_empty() {
            return true;
        }
        let mut retry = Retry::new(&self.clock, resource);
        loop {
            let path = format!("/apis/{}", resource.api_version());
            let served: Result<APIResourceList> = self.request(Method::GET, &path, None).await;
            match served {
                Ok(served) => return served.resources.iter().any(|one| one.name == resource.plural),
                Err(error) if error.code == "NotFound" => return false,
                Err(error) => retry.after("cannot discover the API", error, LONGEST_RETRY).await,
            }
        }
    }

    /// Waits on the CRD where Crossplane lets us watch it, and otherwise asks less and less often.
    pub async fn until_served(&self, resource: Resource) {
        let mut retry = Retry::new(&self.clock, resource);
        while !self.is_served(resource).await {
            let is_defined = timeout(SILENCE, self.until_defined(resource)).await == Ok(Some(()));
            retry.pause(if is_defined { ESTABLISHING } else { LONGEST_RETRY }, LONGEST_RELIST).await;
        }
    }

    /// Returns once the CRD exists, or with `None` if its watch ends first.
    async fn until_defined(&self, resource: Resource) -> Option<()> {
        let name = format!("metadata.name={}.{}", resource.plural, resource.group);
        let crds = self.api::<true>(CRDS);
        let listed = crds.list(&ListParams::default().fields(&name)).await.ok()?;
        if !listed.items.is_empty() {
            return Some(());
        }
        // The API server takes a watch from version 0 for a streamed list, which it cannot serve from etcd 3.4.
        let version = listed.metadata.resource_version?;
        let mut events = pin!(crds.watch(&WatchParams::default().fields(&name), &version).await.ok()?);
        loop {
            match events.next().await?.ok()? {
                WatchEvent::Added(_) | WatchEvent::Modified(_) => return Some(()),
                WatchEvent::Bookmark(_) | WatchEvent::Deleted(_) => {}
                WatchEvent::Error(_) => return None,
            }
        }
    }

    fn api<const METADATA: bool>(&self, resource: Resource) -> kube::Api<Watched<METADATA>> {
        kube::Api::all_with(self.client.clone(), &resource)
    }
}

/// kube's own text for an error holds the `Debug` output of the reply.
fn in_plain_words(error: watcher::Error) -> Error {
    match error {
        watcher::Error::InitialListFailed(error)
        | watcher::Error::WatchStartFailed(error)
        | watcher::Error::WatchFailed(error) => classify(error),
        watcher::Error::WatchError(status) => refusal(*status),
        watcher::Error::NoResourceVersion => Error::new(Class::Unknown, error.to_string()),
    }
}

/// An [`Object`] as kube's watcher wants it.
#[derive(Clone, Deserialize)]
#[serde(from = "Object")]
struct Watched<const METADATA: bool> {
    meta: ObjectMeta,
    object: Object,
}

impl<const METADATA: bool> From<Object> for Watched<METADATA> {
    fn from(object: Object) -> Self {
        let resource_version = Some(object.metadata.resource_version.clone());
        Self { meta: ObjectMeta { resource_version, ..ObjectMeta::default() }, object }
    }
}

impl<const METADATA: bool> fmt::Debug for Watched<METADATA> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.object.key())
    }
}

impl<const METADATA: bool> kube::Resource for Watched<METADATA> {
    type DynamicType = Resource;
    type Scope = DynamicResourceScope;

    fn kind(resource: &Resource) -> Cow<'_, str> {
        resource.kind.into()
    }

    fn group(resource: &Resource) -> Cow<'_, str> {
        resource.group.into()
    }

    fn version(resource: &Resource) -> Cow<'_, str> {
        resource.version.into()
    }

    fn plural(resource: &Resource) -> Cow<'_, str> {
        resource.plural.into()
    }

    fn metadata_api() -> bool {
        METADATA
    }

    fn meta(&self) -> &ObjectMeta {
        &self.meta
    }

    fn meta_mut(&mut self) -> &mut ObjectMeta {
        &mut self.meta
    }
}
