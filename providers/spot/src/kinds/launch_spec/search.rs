//! Recognises the group that a create made. It gets no marker: a tag would hide the cluster's tags, and
//! a label would change where pods run.

use std::sync::Arc;

use jiff::Timestamp;
use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_runtime::fields::Owned;
use rivet_runtime::{Candidate, Cx, Match, PerKey, Result, Search, digest, quoted};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::lookups::Pin;
use super::mapping::{self, convert, script, to_wire};
use super::{LaunchSpecs, Memory, automation, profile};
use crate::client::{Client, Group, List};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sought {
    pub ocean_id: String,
    name: Option<String>,
    /// The fields that were sent. Spot may add others.
    fields: Owned,
    digest: String,
    /// This and the next are for the new group's memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    images: Option<Pin>,
    automation: Option<automation::Memory>,
}

impl Sought {
    pub fn new(cx: &Cx<'_, LaunchSpecs>) -> Self {
        let parameters = &cx.desired.initial;
        let fields = Owned::of(&OCEAN_AWS_LAUNCH_SPEC.parameters, parameters);
        let digest = imprint(&fields, to_wire(parameters.clone()));
        let images = Pin::of(parameters);
        Self {
            ocean_id: cx.params.ocean_id.clone().unwrap_or_default(),
            name: cx.params.name.clone(),
            fields,
            digest,
            images,
            automation: Some(automation::Memory::new(cx, &cx.desired.managed)),
        }
    }

    /// Records hold a digest of this, so its form is fixed.
    pub fn slot(&self) -> String {
        let name =
            self.name.as_ref().map_or_else(|| "None".to_owned(), |name| format!("Some({})", quoted(name)));
        format!("({}, {name})", quoted(&self.ocean_id))
    }

    /// The groups of the list that fit. `is_adopting` says that one with the name would be taken over.
    pub fn among(
        &self,
        list: &List<Group>,
        search: Search,
        is_adopting: bool,
    ) -> Result<Vec<Candidate<Memory>>> {
        // The runtime gives this time by our clock, and groups are stamped by Spot's.
        let since = match search {
            Search::Existing { since: Some(since) } => since.checked_add(list.skew).ok(),
            _ => None,
        };
        let mut found: Vec<_> = list.items.iter().filter_map(|group| self.judge(group, since)).collect();
        let mut without_id = 0;
        for item in &list.unreadable {
            tracing::warn!("{}", item.error());
            if self.name.as_ref().and_then(|name| item.has("name", name)) == Some(false) {
                continue;
            }
            let id = match item.text("id") {
                Some(id) => id,
                None if is_adopting => return Err(item.error()),
                // Numbering these tells the ones that were there before a create from one that it may have made.
                None => {
                    without_id += 1;
                    format!("unreadable item {without_id} of Spot's list")
                }
            };
            found.push(self.candidate(id, Match::Name));
        }
        Ok(found)
    }

    fn judge(&self, group: &Group, since: Option<Timestamp>) -> Option<Candidate<Memory>> {
        let too_old = group.created_at.zip(since).is_some_and(|(created, since)| created < since);
        // Spot may give a name of its own to a group that was sent without one.
        if too_old || self.name.is_some() && self.name != group.name {
            return None;
        }
        let same = self.name == group.name && imprint(&self.fields, group.body()) == self.digest;
        Some(self.candidate(group.id.clone(), if same { Match::Content } else { Match::Name }))
    }

    fn candidate(&self, id: String, matches: Match) -> Candidate<Memory> {
        let (images, automation) = (self.images.clone(), self.automation.clone());
        Candidate { id, matches, memory: Memory { images, automation, ..Memory::default() } }
    }
}

fn imprint(selection: &Owned, wire: Value) -> String {
    let shape = &OCEAN_AWS_LAUNCH_SPEC.parameters;
    let mut state = mapping::parameters(wire);
    convert(&mut state, "/userData", |text| Some(digest(script(text.as_str()?)).into()));
    convert(&mut state, "/iamInstanceProfile", |profile| Some(profile::name(profile.as_str()?).into()));
    digest(selection.select(shape, &state).unwrap_or_default().to_string())
}

/// A cluster's groups, and when they were asked for.
type Listing = (Instant, Result<Arc<List<Group>>>);

/// By Ocean cluster: creates that start together share one list.
#[derive(Default)]
pub struct Listings(PerKey<Mutex<Option<Listing>>>);

impl Listings {
    /// A list that was asked for after this call began, by us or by another create in the same cluster.
    pub async fn of(&self, client: &Client, ocean_id: &str) -> Result<Arc<List<Group>>> {
        let needed = Instant::now();
        let shared = self.0.get(ocean_id, Mutex::default);
        let mut latest = shared.lock().await;
        if let Some((_, groups)) = latest.as_ref().filter(|(asked, _)| *asked > needed) {
            return groups.clone();
        }
        let asked = Instant::now();
        let groups = client.list_surely(Some(ocean_id).filter(|id| !id.is_empty())).await.map(Arc::new);
        *latest = Some((asked, groups.clone()));
        groups
    }
}
