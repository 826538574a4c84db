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
use kube::api::WatchParams;
use kube::core::DynamicResourceScope;
use kube::runtime::watcher;
use rivet_apis::Resource;
use serde::Deserialize;
use tokio::time::sleep;

use super::{Kube, Object};
use crate::clock::backoff;
use crate::error::Result;

const CRDS: Resource = Resource {
    group: "apiextensions.k8s.io",
    version: "v1",
    kind: "CustomResourceDefinition",
    plural: "customresourcedefinitions",
};
/// Bounds the memory that a list takes.
const PAGE: u32 = 250;
const LONGEST_RETRY: Duration = Duration::from_secs(5);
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
            loop {
                if !kube.is_served(resource).await {
                    let _ = sender.send(Seen::Listing).await;
                    let _ = sender.send(Seen::Listed).await;
                    kube.until_served(resource).await;
                }
                match detail {
                    Detail::Whole => kube.follow::<false>(resource, &config, &mut sender).await,
                    Detail::Metadata => kube.follow::<true>(resource, &config, &mut sender).await,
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
        out: &mut mpsc::Sender<Seen>,
    ) {
        let mut events = pin!(watcher(self.api::<METADATA>(resource), config.clone()));
        let (mut failures, mut listing) = (0, true);
        loop {
            let patience = if listing { super::DEADLINE * 4 } else { Duration::from_secs(365 * 24 * 3600) };
            let Ok(Some(event)) = tokio::time::timeout(patience, events.next()).await else { return };
            let seen = match event {
                Ok(watcher::Event::Init) => Seen::Listing,
                Ok(watcher::Event::InitDone) => Seen::Listed,
                Ok(watcher::Event::InitApply(one) | watcher::Event::Apply(one)) => Seen::Applied(one.object),
                Ok(watcher::Event::Delete(one)) => Seen::Deleted(one.object),
                Err(error) => {
                    // About once a minute while the cause lasts, as when a new pod waits for its rights.
                    if failures % 12 == 0 {
                        tracing::warn!(kind = resource.kind, group = resource.group, %error, "watch interrupted");
                    }
                    sleep(self.clock.jitter(backoff(Duration::from_millis(200), LONGEST_RETRY, failures)))
                        .await;
                    failures += 1;
                    match error {
                        watcher::Error::WatchError(_) => return,
                        watcher::Error::InitialListFailed(kube::Error::Api(status))
                        | watcher::Error::WatchStartFailed(kube::Error::Api(status))
                            if matches!(status.code, 404 | 410) =>
                        {
                            return;
                        }
                        _ => continue,
                    }
                }
            };
            match seen {
                Seen::Listing => listing = true,
                Seen::Listed => (listing, failures) = (false, 0),
                _ => failures = 0,
            }
            let _ = out.send(seen).await;
        }
    }

    /// Asks discovery, which needs no rights: to a list, a missing CRD and a missing right are both a 403.
    pub async fn is_served(&self, resource: Resource) -> bool {
        if resource.group.is_empty() {
            return true;
        }
        let mut failures = 0;
        loop {
            let path = format!("/apis/{}", resource.api_version());
            let served: Result<APIResourceList> = self.request(Method::GET, &path, None).await;
            match served {
                Ok(served) => return served.resources.iter().any(|one| one.name == resource.plural),
                Err(error) if error.code == "NotFound" => return false,
                Err(error) => tracing::warn!(group = resource.group, %error, "cannot discover the API"),
            }
            sleep(self.clock.jitter(backoff(Duration::from_millis(200), LONGEST_RETRY, failures))).await;
            failures += 1;
        }
    }

    /// Waits on the CRD where Crossplane lets us watch it, and otherwise asks every few seconds.
    pub async fn until_served(&self, resource: Resource) {
        let name =
            WatchParams::default().fields(&format!("metadata.name={}.{}", resource.plural, resource.group));
        let crds = self.api::<true>(CRDS);
        while !self.is_served(resource).await {
            let news = async { pin!(crds.watch(&name, "0").await.ok()?).next().await?.ok() };
            let heard = matches!(tokio::time::timeout(SILENCE, news).await, Ok(Some(_)));
            sleep(if heard { Duration::from_millis(500) } else { LONGEST_RETRY }).await;
        }
    }

    fn api<const METADATA: bool>(&self, resource: Resource) -> kube::Api<Watched<METADATA>> {
        kube::Api::all_with(self.client.clone(), &resource)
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
