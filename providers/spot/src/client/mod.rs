//! The Ocean API for AWS. It knows nothing of Kubernetes.

mod reply;

use std::sync::Arc;

use bytes::Bytes;
use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{HeaderValue, Method, Request};
use rivet_runtime::http::{Http, Limiter};
use rivet_runtime::{Class, Clock, Error, Redactor, Result};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use url::Url;

pub use self::reply::NO_NODES;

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

/// A launch spec as Spot sent it. Most are only ever compared with their last read, so the body stays text.
#[derive(Clone)]
pub struct Group {
    pub id: String,
    pub name: Option<String>,
    pub ocean_id: String,
    pub created_at: Option<String>,
    pub json: Box<RawValue>,
}

impl Group {
    fn decode(json: Box<RawValue>) -> Result<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Head {
            id: String,
            name: Option<String>,
            ocean_id: Option<String>,
            created_at: Option<String>,
        }
        let Head { id, name, ocean_id, created_at } = decode(&json)?;
        Ok(Self {
            id,
            name: name.filter(|name| !name.is_empty()),
            ocean_id: ocean_id.unwrap_or_default(),
            created_at,
            json,
        })
    }

    pub fn body(&self) -> Value {
        decode(&self.json).unwrap_or_default()
    }
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roll {
    pub id: String,
    pub status: Option<String>,
    pub comment: Option<String>,
    pub current_batch: Option<f64>,
    pub num_of_batches: Option<f64>,
    #[serde(default)]
    pub progress: Value,
}

impl Roll {
    /// How it ended. A word that Spot has not documented is taken for a stage on the way.
    pub fn end(&self) -> Option<&str> {
        self.status
            .as_deref()
            .filter(|status| matches!(*status, "COMPLETED" | "PARTIALLY_COMPLETED" | "FAILED" | "STOPPED"))
    }

    /// Spot calls a roll complete although it has skipped nodes.
    pub fn nodes_not_replaced(&self) -> usize {
        let old = self.progress["detailedStatus"]["oldInstances"].as_array().into_iter().flatten();
        old.filter(|node| {
            matches!(node["status"].as_str(), Some("COULD_NOT_BE_REPLACED" | "NOT_REPLACED_DUE_TO_PDB"))
        })
        .count()
    }

    pub fn is_running(&self) -> bool {
        self.status.as_deref() == Some("IN_PROGRESS")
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
    /// `None` only when a list agrees: the code for "not found" may also cover a fault in Spot.
    pub async fn get_surely(&self, id: &str, ocean_id: Option<&str>) -> Result<Option<Group>> {
        let found = self.get(id).await?;
        if found.is_some() || !self.list_surely(ocean_id).await?.iter().any(|group| group.id == id) {
            return Ok(found);
        }
        // A new group may have come into view between the two reads.
        let denied =
            || Error::new(Class::Transient, format!("Spot lists {id}, and yet says that it cannot get it"));
        self.get(id).await?.ok_or_else(denied).map(Some)
    }

    async fn get(&self, id: &str) -> Result<Option<Group>> {
        let items = match self.call(Route::Get, &["launchSpec", id], &[], None).await {
            Err(error) if error.class == Class::Refused && error.code == reply::NO_SUCH_GROUP => {
                return Ok(None);
            }
            items => items?,
        };
        match items.into_iter().next().map(Group::decode).transpose()? {
            Some(group) if group.id != id || group.ocean_id.is_empty() => Err(Error::new(
                Class::Unknown,
                format!("Spot's reply about {id} lacks that id or its Ocean cluster"),
            )),
            found => Ok(found),
        }
    }

    /// The groups of one Ocean cluster, or of the whole account.
    pub async fn list(&self, ocean_id: Option<&str>) -> Result<Vec<Group>> {
        let query = Vec::from_iter(ocean_id.map(|id| ("oceanId", id.to_owned())));
        self.call(Route::List, &["launchSpec"], &query, None).await?.into_iter().map(Group::decode).collect()
    }

    /// The same, also for a cluster that does not exist, which Spot refuses with a code that is not documented.
    pub async fn list_surely(&self, ocean_id: Option<&str>) -> Result<Vec<Group>> {
        match (self.list(ocean_id).await, ocean_id) {
            (Err(error), Some(ocean_id)) if error.class == Class::Refused => {
                Ok(self.list(None).await?.into_iter().filter(|group| group.ocean_id == ocean_id).collect())
            }
            (groups, _) => groups,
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
        let items = self
            .call(Route::Create, &["launchSpec"], &query, Some(json!({"launchSpec": launch_spec})))
            .await?;
        Group::decode(first(items)?)
    }

    /// Gives the group as it now is, if the reply holds it.
    pub async fn update(&self, id: &str, changes: &Value, retag_nodes: bool) -> Result<Option<Group>> {
        let query = Vec::from_iter(retag_nodes.then(|| ("autoApplyTags", true.to_string())));
        let items = self
            .call(Route::Update, &["launchSpec", id], &query, Some(json!({"launchSpec": changes})))
            .await?;
        Ok(first(items).and_then(Group::decode).ok())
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
                match self.get_surely(id, Some(ocean_id)).await {
                    Ok(None) => Ok(()),
                    _ => Err(error),
                }
            }
            result => result.map(drop),
        }
    }

    pub async fn start_roll(&self, ocean_id: &str, roll: &Value) -> Result<Roll> {
        let items = self
            .call(Route::StartRoll, &["cluster", ocean_id, "roll"], &[], Some(json!({"roll": roll})))
            .await?;
        decode(&first(items)?)
    }

    pub async fn rolls(&self, ocean_id: &str) -> Result<Vec<Roll>> {
        self.call(Route::ListRolls, &["cluster", ocean_id, "roll"], &[], None)
            .await?
            .iter()
            .map(|roll| decode(roll))
            .collect()
    }

    pub async fn roll(&self, ocean_id: &str, id: &str) -> Result<Option<Roll>> {
        match self.call(Route::GetRoll, &["cluster", ocean_id, "roll", id], &[], None).await {
            Err(error) if error.class == Class::Refused => Ok(None),
            items => items?.first().map(|roll| decode(roll)).transpose(),
        }
    }

    async fn call(
        &self,
        route: Route,
        path: &[&str],
        query: &[(&str, String)],
        body: Option<Value>,
    ) -> Result<Vec<Box<RawValue>>> {
        let (method, name) = route.parts();
        let request = self.request(method, path, query, body)?;
        let permit = self.limits.0[route as usize].admit().await?;
        // What these leave out is taken not to exist. Spot's model gives no count for rolls.
        let needs_count = matches!(route, Route::List | Route::Get);
        let items =
            self.http.send(request).await.and_then(|response| reply::read(&response, permit, needs_count));
        // An update or a delete has happened whatever else its reply holds.
        let may_lack_items = matches!(route, Route::Update | Route::Delete);
        let result =
            items.and_then(|items| if may_lack_items { Ok(items.unwrap_or_default()) } else { items });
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

fn first(items: Vec<Box<RawValue>>) -> Result<Box<RawValue>> {
    items.into_iter().next().ok_or_else(|| Error::new(Class::Unknown, "Spot's reply holds no item"))
}

fn decode<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T> {
    serde_json::from_str(json.get())
        .map_err(|_| Error::new(Class::Unknown, "an item of Spot's reply does not decode"))
}
