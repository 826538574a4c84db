//! Tells when objects change. There is one watch for each namespace in use, so that rights in those are enough.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use http::Method;
use http_body_util::BodyExt;
use parking_lot::Mutex;
use rivet_apis::Resource;
use rivet_runtime::{Class, Error, Result};
use serde::Deserialize;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{Collection, Object, Target, failure, query};

const LASTS: Duration = Duration::from_secs(290);
/// A name that nobody has asked about for this long is forgotten, and with the last name the watch ends.
const INTEREST: Duration = Duration::from_secs(2 * 3600);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const LONGEST_RETRY: Duration = Duration::from_secs(5);
/// More than etcd stores for one object.
const LARGEST_EVENT: usize = 4 << 20;

pub struct News<'a> {
    pub namespace: &'a str,
    pub name: &'a str,
    /// Absent when all that is known is that it may have changed.
    pub object: Option<&'a Object>,
    pub deleted: bool,
}

/// Dropping this ends its watches.
pub struct Watches {
    shared: Arc<Shared>,
    stop: DropGuard,
}

struct Shared {
    target: Arc<Target>,
    resource: Resource,
    /// An object of another kind, in the same namespace, that bears on all of these.
    companion: Option<(Resource, &'static str)>,
    /// By namespace and name, when each was last asked about.
    asked: Mutex<BTreeMap<String, BTreeMap<String, Instant>>>,
    tell: Box<dyn Fn(News<'_>) + Send + Sync>,
}

#[derive(Deserialize)]
struct Event {
    r#type: String,
    object: Object,
}

impl Watches {
    pub fn new(
        target: Arc<Target>,
        resource: Resource,
        companion: Option<(Resource, &'static str)>,
        tell: impl Fn(News<'_>) + Send + Sync + 'static,
    ) -> Self {
        let shared = Shared { target, resource, companion, asked: Mutex::default(), tell: Box::new(tell) };
        Self { shared: Arc::new(shared), stop: CancellationToken::new().drop_guard() }
    }

    /// Call this before reading the objects, or else give the `version` at which they were read.
    pub fn follow(&self, namespace: &str, names: &[&str], version: Option<String>) {
        let mut asked = self.shared.asked.lock();
        let is_new = !asked.contains_key(namespace);
        let names = names.iter().map(|name| ((*name).to_owned(), Instant::now()));
        asked.entry(namespace.to_owned()).or_default().extend(names);
        if is_new {
            let run = self.shared.clone().run(namespace.to_owned(), version);
            tokio::spawn(self.stop.token().clone().run_until_cancelled_owned(run));
        }
    }
}

impl Shared {
    async fn run(self: Arc<Self>, namespace: String, version: Option<String>) {
        let namespace = namespace.as_str();
        let companion = async {
            match self.companion {
                Some((resource, name)) => {
                    self.keep(Collection { resource, namespace }, &format!("metadata.name={name}"), None)
                        .await
                }
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            () = self.keep(Collection { resource: self.resource, namespace }, "", version) => {}
            () = companion => {}
            () = self.until_unwanted(namespace) => {}
        }
    }

    async fn until_unwanted(&self, namespace: &str) {
        loop {
            sleep(INTEREST).await;
            let mut asked = self.asked.lock();
            let Some(names) = asked.get_mut(namespace) else { return };
            names.retain(|_, at| at.elapsed() < INTEREST);
            if names.is_empty() {
                asked.remove(namespace);
                return;
            }
        }
    }

    /// Never ends.
    async fn keep(&self, of: Collection<'_>, fields: &str, mut version: Option<String>) {
        let mut pause = FIRST_RETRY;
        loop {
            let started = Instant::now();
            if let Err(error) = self.stream(of, fields, &mut version).await {
                tracing::debug!(kind = of.resource.kind, namespace = of.namespace, %error, "target watch interrupted");
                version = None;
            }
            pause =
                if started.elapsed() > LONGEST_RETRY { FIRST_RETRY } else { LONGEST_RETRY.min(pause * 2) };
            sleep(pause).await;
        }
    }

    async fn stream(&self, of: Collection<'_>, fields: &str, version: &mut Option<String>) -> Result<()> {
        let from = match version.as_ref() {
            Some(version) => version.clone(),
            None => self.target.version(of, fields).await?,
        };
        let tail = query(&[
            ("watch", "true"),
            ("allowWatchBookmarks", "true"),
            ("timeoutSeconds", &LASTS.as_secs().to_string()),
            ("fieldSelector", fields),
            ("resourceVersion", &from),
        ]);
        let reply = self.target.gate.pass(self.target.send(Method::GET, &(of.path() + &tail), None)).await?;
        let broken = |why: &str| Error::new(Class::Transient, why);
        if !reply.status().is_success() {
            return Err(broken(&format!("the target answered {}", reply.status())));
        }
        if version.replace(from).is_none() {
            self.tell_all(of.namespace);
        }

        let (mut body, mut pending) = (reply.into_body(), Vec::new());
        let overdue = Instant::now() + LASTS + LONGEST_RETRY;
        while let Some(frame) =
            timeout_at(overdue, body.frame()).await.map_err(|_| broken("it fell silent"))?
        {
            let frame = frame.map_err(|error| failure::unreachable(&error))?;
            for piece in
                frame.data_ref().into_iter().flat_map(|data| data.split_inclusive(|byte| *byte == b'\n'))
            {
                pending.extend(piece);
                if pending.ends_with(b"\n") {
                    let event = serde_json::from_slice(&std::mem::take(&mut pending)).ok();
                    let event = event.filter(|event: &Event| event.r#type != "ERROR");
                    *version = Some(self.pass_on(of, event.ok_or_else(|| broken("it has expired"))?));
                } else if pending.len() > LARGEST_EVENT {
                    return Err(broken("an event is too large"));
                }
            }
        }
        Ok(())
    }

    /// Gives the version to go on from.
    fn pass_on(&self, of: Collection<'_>, Event { r#type, object }: Event) -> String {
        let (namespace, name) = (of.namespace, object.metadata.name.as_str());
        match r#type.as_str() {
            "BOOKMARK" => {}
            _ if of.resource != self.resource => self.tell_all(namespace),
            kind => (self.tell)(News { namespace, name, object: Some(&object), deleted: kind == "DELETED" }),
        }
        object.metadata.resource_version
    }

    fn tell_all(&self, namespace: &str) {
        let names = self.asked.lock().get(namespace).cloned().unwrap_or_default();
        names.keys().for_each(|name| (self.tell)(News { namespace, name, object: None, deleted: false }));
    }
}
