//! The Ocean API for AWS. It knows nothing of Kubernetes.

mod items;
mod reply;

use std::sync::Arc;

use bytes::Bytes;
use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{HeaderValue, Method, Request};
use jiff::SignedDuration;
use rivet_runtime::http::{Http, Limiter};
use rivet_runtime::{Class, Clock, Error, Redactor, Result};
use secrecy::{ExposeSecret, SecretString};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use url::Url;

use self::items::Item;
pub use self::items::{Group, List, Node, Roll, Unreadable, time};
pub use self::reply::{INVALID, NO_NODES};

pub const DEFAULT_ENDPOINT: &str = "https://api.spotinst.io";

/// Spot limits each of these by itself.
#[derive(Clone, Copy)]
enum Route {
    Create,
    List,
    Get,
    Update,
    Delete,
    StartRoll,
    GetCluster,
    ListNodes,
    ListRolls,
    GetRoll,
}

impl Route {
    fn parts(self) -> (Method, &'static str) {
        match self {
            Route::Create => (Method::POST, "CreateLaunchSpec"),
            Route::List => (Method::GET, "ListLaunchSpecs"),
            Route::Get => (Method::GET, "GetLaunchSpec"),
            Route::Update => (Method::PUT, "UpdateLaunchSpec"),
            Route::Delete => (Method::DELETE, "DeleteLaunchSpec"),
            Route::StartRoll => (Method::POST, "StartRoll"),
            Route::GetCluster => (Method::GET, "GetCluster"),
            Route::ListNodes => (Method::GET, "ListNodes"),
            Route::ListRolls => (Method::GET, "ListRolls"),
            Route::GetRoll => (Method::GET, "GetRoll"),
        }
    }
}

/// Spot publishes no number, so these go by the headers of its replies alone.
pub struct Limits([Limiter; Route::GetRoll as usize + 1]);

impl Limits {
    pub fn new(clock: &Clock) -> Self {
        Self(std::array::from_fn(|_| Limiter::new(clock.clone(), None)))
    }
}

/// A successful reply.
struct Reply {
    items: Vec<Box<RawValue>>,
    /// How far Spot's clock is ahead of ours.
    skew: SignedDuration,
}

impl Reply {
    fn list<T: Item>(self) -> List<T> {
        List::decode(self.items, self.skew)
    }

    fn first<T: Item>(self) -> Result<Option<T>> {
        self.items.into_iter().next().map(T::decode).transpose().map_err(|unreadable| unreadable.error())
    }

    fn only<T: Item>(self) -> Result<T> {
        self.first()?.ok_or_else(|| Error::new(Class::Unknown, "Spot's reply holds no item"))
    }
}

pub struct Client {
    pub http: Http,
    pub endpoint: Url,
    pub token: SecretString,
    /// Without it, Spot picks the organization's oldest account.
    pub account: Option<String>,
    pub limits: Arc<Limits>,
}

impl Client {
    /// `None` only when a list agrees: the code for "not found" may also cover a fault in Spot. `ocean_id` and
    /// `name` are the group's, if they are known.
    pub async fn get_surely(
        &self,
        id: &str,
        ocean_id: Option<&str>,
        name: Option<&str>,
    ) -> Result<Option<Group>> {
        if let Some(found) = self.get(id).await? {
            return Ok(Some(found));
        }
        let list = self.list_surely(ocean_id).await?;
        let may_be_it =
            |item: &&Unreadable| item.has("id", id).or_else(|| item.has("name", name?)) != Some(false);
        if let Some(item) = list.unreadable.iter().find(may_be_it) {
            return Err(item.error().within(format_args!("cannot tell whether {id} is gone")));
        }
        if !list.items.iter().any(|group| group.id == id) {
            return Ok(None);
        }
        // A new group may have come into view between the two reads.
        let denied =
            || Error::new(Class::Transient, format!("Spot lists {id}, and yet says that it cannot get it"));
        self.get(id).await?.ok_or_else(denied).map(Some)
    }

    async fn get(&self, id: &str) -> Result<Option<Group>> {
        let reply = match self.call(Route::Get, &["launchSpec", id], &[], None).await {
            Err(error) if error.class == Class::Refused && error.code == reply::NO_SUCH_GROUP => {
                return Ok(None);
            }
            reply => reply?,
        };
        match reply.first::<Group>()? {
            Some(group) if group.id != id || group.ocean_id.is_empty() => Err(Error::new(
                Class::Unknown,
                format!("Spot's reply about {id} lacks that id or its Ocean cluster"),
            )),
            found => found.map(Group::whole).transpose(),
        }
    }

    /// The groups of one Ocean cluster, or of the whole account.
    pub async fn list(&self, ocean_id: Option<&str>) -> Result<List<Group>> {
        let query = Vec::from_iter(ocean_id.map(|id| ("oceanId", id.to_owned())));
        Ok(self.call(Route::List, &["launchSpec"], &query, None).await?.list())
    }

    /// The same, also for a cluster that does not exist, which Spot refuses with a code that is not documented.
    pub async fn list_surely(&self, ocean_id: Option<&str>) -> Result<List<Group>> {
        match (self.list(ocean_id).await, ocean_id) {
            (Err(error), Some(ocean_id)) if error.class == Class::Refused => {
                let mut list = self.list(None).await?;
                list.items.retain(|group| group.ocean_id == ocean_id);
                list.unreadable.retain(|item| item.has("oceanId", ocean_id) != Some(false));
                Ok(list)
            }
            (list, _) => list,
        }
    }

    /// Fails if the rate limit would turn a create away now.
    pub fn may_create(&self) -> Result<()> {
        self.limits.0[Route::Create as usize].check()
    }

    pub async fn create(&self, launch_spec: &Value, initial_nodes: Option<i64>) -> Result<Group> {
        let query = Vec::from_iter(
            initial_nodes.filter(|count| *count > 0).map(|count| ("initialNodes", count.to_string())),
        );
        let reply = self
            .call(Route::Create, &["launchSpec"], &query, Some(json!({"launchSpec": launch_spec})))
            .await?;
        reply.only::<Group>()?.whole()
    }

    /// Gives the group as it now is, if the reply holds it.
    pub async fn update(&self, id: &str, changes: &Value, retag_nodes: bool) -> Result<Option<Group>> {
        let query = Vec::from_iter(retag_nodes.then(|| ("autoApplyTags", true.to_string())));
        let reply = self
            .call(Route::Update, &["launchSpec", id], &query, Some(json!({"launchSpec": changes})))
            .await?;
        Ok(reply.only().and_then(Group::whole).ok())
    }

    /// Succeeds once the group no longer exists.
    pub async fn delete(
        &self,
        id: &str,
        ocean_id: &str,
        delete_nodes: Option<bool>,
        force: Option<bool>,
    ) -> Result<()> {
        let flags = [("deleteNodes", delete_nodes), ("forceDelete", force)];
        let query: Vec<_> =
            flags.into_iter().filter_map(|(name, flag)| Some((name, flag?.to_string()))).collect();
        match self.call(Route::Delete, &["launchSpec", id], &query, None).await {
            // Spot refuses like this if the group is gone already, but also if something else "does not exist".
            Err(error) if reply::may_mean_deleted(&error) => {
                match self.get_surely(id, Some(ocean_id), None).await {
                    Ok(None) => Ok(()),
                    _ => Err(error),
                }
            }
            result => result.map(drop),
        }
    }

    pub async fn start_roll(&self, ocean_id: &str, roll: &Value) -> Result<Roll> {
        let reply = self
            .call(Route::StartRoll, &["cluster", ocean_id, "roll"], &[], Some(json!({"roll": roll})))
            .await?;
        reply.only()
    }

    pub async fn rolls(&self, ocean_id: &str) -> Result<List<Roll>> {
        Ok(self.call(Route::ListRolls, &["cluster", ocean_id, "roll"], &[], None).await?.list())
    }

    pub async fn roll(&self, ocean_id: &str, id: &str) -> Result<Option<Roll>> {
        match self.call(Route::GetRoll, &["cluster", ocean_id, "roll", id], &[], None).await {
            Err(error) if error.class == Class::Refused => Ok(None),
            reply => reply?.first(),
        }
    }

    /// The running nodes of one group.
    pub async fn nodes(&self, ocean_id: &str, id: &str) -> Result<Vec<Node>> {
        let query = [("launchSpecId", id.to_owned())];
        let reply = self.call(Route::ListNodes, &["cluster", ocean_id, "nodes"], &query, None).await?;
        Ok(reply.items.iter().filter_map(|json| Node::of(id, json)).collect())
    }

    /// Whether the cluster has a task that writes newer images into its groups.
    pub async fn updates_images(&self, ocean_id: &str) -> Result<bool> {
        let reply = self.call(Route::GetCluster, &["cluster", ocean_id], &[], None).await?;
        let cluster = reply.items.first().and_then(|json| serde_json::from_str::<Value>(json.get()).ok());
        let Some(cluster) = cluster.filter(|cluster| cluster["id"] == ocean_id) else {
            return Err(Error::new(Class::Unknown, format!("Spot's reply about {ocean_id} lacks that id")));
        };
        let mut tasks = cluster["scheduling"]["tasks"].as_array().into_iter().flatten();
        Ok(tasks.any(|task| {
            let kind = task["taskType"].as_str().unwrap_or_default();
            kind.eq_ignore_ascii_case("amiAutoUpdate") && task["isEnabled"] != false
        }))
    }

    async fn call(
        &self,
        route: Route,
        path: &[&str],
        query: &[(&str, String)],
        body: Option<Value>,
    ) -> Result<Reply> {
        let (method, name) = route.parts();
        let request = self.request(method, path, query, body)?;
        let permit = self.limits.0[route as usize].admit().await?;
        // What these leave out is taken not to exist. Spot's model gives no count for rolls.
        let needs_count = matches!(route, Route::List | Route::Get | Route::ListNodes);
        let success =
            self.http.send(request).await.and_then(|response| reply::read(&response, permit, needs_count));
        // An update or a delete has happened whatever else its reply holds.
        let may_lack_items = matches!(route, Route::Update | Route::Delete);
        let result = success.and_then(|reply::Success { items, time }| {
            Ok(Reply {
                items: if may_lack_items { items.unwrap_or_default() } else { items? },
                skew: time.map(|time| time.duration_since(self.http.clock.now())).unwrap_or_default(),
            })
        });
        self.http.metrics.cloud_call("spot", name, &result);
        result.map_err(|error| {
            let mut redactor = Redactor::default();
            redactor.hide(self.token.expose_secret());
            Error { quote: redactor.clean(&error.quote), ..error }.within(name)
        })
    }

    fn request(
        &self,
        method: Method,
        path: &[&str],
        query: &[(&str, String)],
        body: Option<Value>,
    ) -> Result<Request<Bytes>> {
        // An id comes from a user's annotation, and must not name another route.
        let is_id = |part: &&&str| {
            !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        if let Some(part) = path.iter().find(|part| !is_id(part)) {
            return Err(Error::refused(format!("{part:?} is not an id of Spot's, such as ols-1a2b3c4d")));
        }
        let mut url = self.endpoint.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(["ocean", "aws", "k8s"]).extend(path);
        }
        let account = self.account.iter().map(|account| ("accountId", account));
        for (name, value) in account.chain(query.iter().map(|(name, value)| (*name, value))) {
            url.query_pairs_mut().append_pair(name, value);
        }
        let unsendable = || Error::refused("the request cannot be sent as HTTP");
        let mut bearer = HeaderValue::try_from(format!("Bearer {}", self.token.expose_secret()))
            .map_err(|_| unsendable())?;
        bearer.set_sensitive(true);
        let request = Request::builder().method(method).uri(url.as_str());
        let request = request.header(AUTHORIZATION, bearer).header(CONTENT_TYPE, "application/json");
        request.body(body.map(|body| body.to_string()).unwrap_or_default().into()).map_err(|_| unsendable())
    }
}
