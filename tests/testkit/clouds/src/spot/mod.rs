//! Spot's Ocean API for AWS: launch specs (virtual node groups, "groups" here), their nodes, and rolls.
//!
//! All accounts belong to one organisation, so they share the rate limit.

mod automation;
mod controls;
mod groups;
mod limit;
mod model;
mod nodes;
mod readings;
mod render;
mod rolls;
#[cfg(test)]
mod tests;
mod wire;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use bytes::Bytes;
use http::{Request, Response};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

pub use self::{readings::Readings, rolls::RollEnd};
use crate::{
    Cloud, Outcome, Setup, Sim,
    omission::Layout,
    random::Random,
    sim::{Incoming, Staged},
};

pub type SpotSim = Sim<Spot>;

/// The account that every simulator starts with.
pub const ACCOUNT: &str = "act-12345678";
pub const TOKEN: &str = "spot-test-token-5f1c9a7e";
/// An Ocean cluster of that account.
pub const OCEAN: &str = "o-123456";

/// The names by which calls are logged and faults are aimed.
pub mod route {
    pub const CREATE: &str = "CreateLaunchSpec";
    pub const LIST: &str = "ListLaunchSpecs";
    pub const GET: &str = "GetLaunchSpec";
    pub const UPDATE: &str = "UpdateLaunchSpec";
    pub const DELETE: &str = "DeleteLaunchSpec";
    pub const GET_CLUSTER: &str = "GetCluster";
    pub const LIST_NODES: &str = "ListNodes";
    pub const CREATE_ROLL: &str = "CreateRoll";
    pub const LIST_ROLLS: &str = "ListRolls";
    pub const GET_ROLL: &str = "GetRoll";
    pub const STOP_ROLL: &str = "StopRoll";
    pub const UNKNOWN: &str = "Unknown";
}

/// The text that a ProviderConfig's Secret holds.
pub fn credentials_json(account: &str, token: &str) -> String {
    serde_json::json!({ "account": account, "token": token }).to_string()
}

/// How long things take. A second each by default.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub roll: Duration,
    /// How far reads trail writes, under the readings that lag.
    pub lag: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self { roll: Duration::from_secs(1), lag: Duration::from_secs(1) }
    }
}

/// What clients have caused since the start. The controls add nothing to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub groups_created: usize,
    pub groups_deleted: usize,
    pub nodes_bought: usize,
    pub nodes_removed: usize,
    /// When each group's rolls started, by group id.
    pub rolls: BTreeMap<String, Vec<Timestamp>>,
    /// Nodes that rolls have drained against a PodDisruptionBudget.
    pub budgets_broken: usize,
    /// Calls that the rate limit refused.
    pub blocked: usize,
}

/// The cloud behind a [`SpotSim`].
pub struct Spot {
    now: Timestamp,
    /// How far the times in replies are ahead of `now`.
    skew: SignedDuration,
    random: Random,
    readings: Readings,
    timing: Timing,
    /// Oldest first.
    accounts: Vec<Account>,
    oceans: BTreeMap<String, Ocean>,
    ocean_of_group: BTreeMap<String, String>,
    /// Each running roll's end, and its Ocean cluster.
    roll_deadlines: BTreeSet<(Timestamp, String)>,
    next_roll_ends: VecDeque<RollEnd>,
    limit: Option<limit::RateLimit>,
    totals: Totals,
}

struct Account {
    id: String,
    token: String,
}

struct Ocean {
    account: String,
    groups: BTreeMap<String, groups::Group>,
    groupless_nodes: usize,
    template_only: bool,
    /// The cluster's own settings, in wire form.
    settings: Value,
    rolls: Vec<rolls::Roll>,
    /// By route: items that its lists hold besides the proper ones.
    odd_items: BTreeMap<&'static str, Vec<Value>>,
}

impl Ocean {
    fn new(account: &str) -> Self {
        Self {
            account: account.into(),
            groups: BTreeMap::new(),
            groupless_nodes: 2,
            template_only: false,
            settings: json!({}),
            rolls: Vec::new(),
            odd_items: BTreeMap::new(),
        }
    }

    fn nodes(&self) -> usize {
        self.groupless_nodes + self.groups.values().map(|group| group.nodes.len()).sum::<usize>()
    }

    fn odd_items(&self, route: &str) -> impl Iterator<Item = Value> {
        self.odd_items.get(route).into_iter().flatten().cloned()
    }
}

impl Cloud for Spot {
    type Readings = Readings;

    const LAYOUT: Layout = Layout { content: "response", lists: &[("items", "count")] };

    fn new(setup: Setup<Readings>) -> Self {
        Self {
            now: setup.epoch,
            skew: SignedDuration::ZERO,
            random: Random::new(setup.seed),
            readings: setup.readings,
            timing: Timing::default(),
            accounts: vec![Account { id: ACCOUNT.into(), token: TOKEN.into() }],
            oceans: BTreeMap::from([(OCEAN.into(), Ocean::new(ACCOUNT))]),
            ocean_of_group: BTreeMap::new(),
            roll_deadlines: BTreeSet::new(),
            next_roll_ends: VecDeque::new(),
            limit: None,
            totals: Totals::default(),
        }
    }

    fn identify(request: &Request<Bytes>) -> (String, bool) {
        (wire::Route::of(request).name().into(), !request.method().is_safe())
    }

    fn advance(&mut self, now: Timestamp) {
        self.now = now;
        self.finish_due_rolls();
    }

    fn answer(&mut self, request: &Incoming) -> (Response<Bytes>, Outcome) {
        self.respond(request)
    }

    fn stage(&mut self, request: &Incoming, reply: Staged<'_>) -> Response<Bytes> {
        self.pretend(request, reply)
    }
}
