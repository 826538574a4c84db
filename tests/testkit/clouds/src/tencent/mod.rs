//! Tencent Cloud: EMR, and the parts of tag, cvm, cdb and sts that go with it, all behind one URL.

mod catalog;
mod changes;
mod cluster;
mod controls;
mod create;
mod flows;
mod identity;
mod model;
mod readings;
mod reads;
mod render;
mod scale;
mod signature;
mod sizes;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod wire;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use bytes::Bytes;
use http::{Request, Response};
use jiff::Timestamp;
use serde_json::{Value, json};

pub use self::{
    changes::MetaDbState,
    cluster::{NodeFlags, Role, Settings},
    flows::FlowEnd,
    identity::{TemporaryKey, Trust},
    readings::Readings,
};
use crate::{
    Cloud, Outcome, Setup, Sim,
    omission::Layout,
    random::Random,
    sim::{Incoming, Staged},
};

pub type TencentSim = Sim<Tencent>;

/// The account that every simulator starts with.
pub const UIN: &str = "100000000001";
pub const SECRET_ID: &str = "test-secret-id-0001";
pub const SECRET_KEY: &str = "test-secret-key-8d2b6c4f";
pub const REGION: &str = "ap-guangzhou";

/// The text that a ProviderConfig's Secret holds.
pub fn credentials_json(secret_id: &str, secret_key: &str, region: &str) -> String {
    json!({ "secret_id": secret_id, "secret_key": secret_key, "region": region }).to_string()
}

/// A CreateInstance body for an hourly Hadoop cluster in [`REGION`], with one master and two core nodes.
pub fn sample_order(name: &str) -> Value {
    let node = json!({
        "Spec": "CVM.S5", "Cpu": 4, "MemSize": 8192,
        "DiskType": "CLOUD_PREMIUM", "DiskSize": 200, "StorageType": 5, "RootSize": 70,
    });
    json!({
        "InstanceName": name, "ProductId": 44, "SupportHA": 0,
        "Software": ["hdfs-3.2.2", "yarn-3.2.2", "zookeeper-3.6.3", "openldap-2.4.44", "knox-1.6.1"],
        "PayMode": 0, "TimeUnit": "s", "TimeSpan": 3600,
        "LoginSettings": { "Password": "Sample@pass123" },
        "VPCSettings": { "VpcId": "vpc-12345678", "SubnetId": "subnet-12345678" },
        "Placement": { "Zone": "ap-guangzhou-3" },
        "ResourceSpec": {
            "MasterCount": 1, "MasterResourceSpec": node, "CoreCount": 2, "CoreResourceSpec": node,
        },
    })
}

/// How long things take. A second each by default.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub create: Duration,
    /// Scaling out or in.
    pub scale: Duration,
    /// The flow that EMR's tag action starts.
    pub retag: Duration,
    /// Terminating, isolating or releasing.
    pub terminate: Duration,
    /// How far reads trail writes, under the readings that lag.
    pub lag: Duration,
}

impl Timing {
    pub fn all(time: Duration) -> Self {
        Self { create: time, scale: time, retag: time, terminate: time, lag: time }
    }
}

impl Default for Timing {
    fn default() -> Self {
        Self::all(Duration::from_secs(1))
    }
}

/// What clients have caused since the start, counted when ordered. The controls add nothing to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub clusters_created: usize,
    /// At creation and by scaling out, leaving out orders that fail.
    pub nodes_bought: usize,
    /// By scaling in, leaving out orders that fail.
    pub nodes_removed: usize,
    /// Calls that the rate limit refused.
    pub blocked: usize,
}

/// The cloud behind a [`TencentSim`].
pub struct Tencent {
    now: Timestamp,
    random: Random,
    readings: Readings,
    timing: Timing,
    /// The last number given to a cluster, node, flow or event.
    serial: u32,
    identities: identity::Identities,
    fleet: cluster::Fleet,
    agenda: BTreeMap<(Timestamp, u32), (String, flows::Event)>,
    /// By action and cluster name, which is `None` for any cluster.
    next_flow_ends: BTreeMap<(String, Option<String>), VecDeque<FlowEnd>>,
    tokens: tokens::Tokens,
    meta_dbs: BTreeMap<String, changes::MetaDb>,
    /// By account and key, each value that has ever been attached.
    known_tags: BTreeMap<(String, String), BTreeSet<String>>,
    /// The clusters for which TerminateInstance has been accepted.
    terminated: BTreeSet<String>,
    /// By the id of a cluster or node: a member of its item in lists, and what stands in its place.
    odd_members: BTreeMap<String, (String, Value)>,
    requires_software: bool,
    /// The last second's calls by account and action, or `None` with the limit off.
    recent_calls: Option<BTreeMap<(String, String), VecDeque<Timestamp>>>,
    totals: Totals,
}

impl Tencent {
    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
}

impl Cloud for Tencent {
    type Readings = Readings;

    const LAYOUT: Layout = Layout {
        content: "Response",
        lists: &[
            ("ClusterList", "TotalCnt"),
            ("InstancesList", "TotalCnt"),
            ("NodeList", "TotalCnt"),
            ("Tags", "TotalCount"),
            ("ZoneSet", "TotalCount"),
        ],
    };

    fn new(setup: Setup<Readings>) -> Self {
        let mut identities = identity::Identities::default();
        identities.set_account(UIN, SECRET_ID, SECRET_KEY);
        Self {
            now: setup.epoch,
            random: Random::new(setup.seed),
            readings: setup.readings,
            timing: Timing::default(),
            serial: 1000,
            identities,
            fleet: cluster::Fleet::default(),
            agenda: BTreeMap::new(),
            next_flow_ends: BTreeMap::new(),
            tokens: tokens::Tokens::default(),
            meta_dbs: BTreeMap::new(),
            known_tags: BTreeMap::new(),
            terminated: BTreeSet::new(),
            odd_members: BTreeMap::new(),
            requires_software: true,
            recent_calls: Some(BTreeMap::new()),
            totals: Totals::default(),
        }
    }

    fn identify(request: &Request<Bytes>) -> (String, bool) {
        let name =
            request.headers().get("x-tc-action").and_then(|name| name.to_str().ok()).unwrap_or_default();
        (name.into(), wire::Action::named(name).is_some_and(|action| action.is_write))
    }

    fn advance(&mut self, now: Timestamp) {
        while let Some(entry) = self.agenda.first_entry().filter(|entry| entry.key().0 <= now) {
            // Each event happens at its own time, so that those it schedules are timed rightly.
            let ((due, _), (cluster, event)) = entry.remove_entry();
            self.now = due;
            self.happen(&cluster, event);
        }
        self.now = now;
    }

    fn answer(&mut self, request: &Incoming) -> (Response<Bytes>, Outcome) {
        self.respond(request)
    }

    fn stage(&mut self, request: &Incoming, reply: Staged<'_>) -> Response<Bytes> {
        self.pretend(request, reply)
    }
}
