//! What the cloud knows about a cluster.

use std::{collections::BTreeMap, sync::Arc};

use jiff::Timestamp;
use serde_json::Value;

use super::{
    Tencent, catalog,
    flows::Flow,
    sizes::Size,
    wire::{Caller, Refusal, require},
};
use crate::schema::Members;

pub(super) mod status {
    pub const RUNNING: i64 = 2;
    pub const CREATING: i64 = 3;
    pub const SCALING_OUT: i64 = 4;
    pub const ADDING_ROUTERS: i64 = 5;
    pub const TERMINATING: i64 = 14;
    pub const REMOVING_CORES: i64 = 15;
    pub const REMOVING_TASKS: i64 = 16;
    pub const REMOVING_ROUTERS: i64 = 17;
    pub const ISOLATING: i64 = 19;
    pub const RECLAIMING: i64 = 21;
    pub const ISOLATED: i64 = 23;
    pub const SCALING_IN: i64 = 24;
    pub const TERMINATED: i64 = 201;
    pub const CREATE_FAILED: i64 = 301;
    pub const SCALE_OUT_FAILED: i64 = 302;
}

pub(super) type Tags = BTreeMap<String, String>;

/// An account and a region.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Home {
    pub uin: String,
    pub region: String,
}

impl Home {
    pub fn new(uin: &str, region: &str) -> Self {
        Self { uin: uin.into(), region: region.into() }
    }
}

/// A node's role, in the order in which nodes are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Core,
    Task,
    Router,
    Common,
    Master,
}

impl Role {
    pub(super) const ALL: [Self; 5] = [Self::Core, Self::Task, Self::Router, Self::Common, Self::Master];

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Core => "Core",
            Self::Task => "Task",
            Self::Router => "Router",
            Self::Common => "Common",
            Self::Master => "Master",
        }
    }

    /// The node's `Flag`.
    pub fn flag(self) -> i64 {
        match self {
            Self::Common => 0,
            Self::Master => 1,
            Self::Core => 2,
            Self::Task => 3,
            Self::Router => 4,
        }
    }
}

/// The plain attributes of a cluster, which a test may edit.
#[derive(Clone, Debug)]
pub struct Settings {
    pub name: String,
    pub product_id: i64,
    pub project_id: i64,
    pub software: Vec<String>,
    pub high_availability: bool,
    pub prepaid: bool,
    pub security_group: String,
    pub scene: String,
    pub public_key_id: String,
    pub master_ip: Option<String>,
    pub alarm: String,
    /// Another cluster's database that Hive uses, in place of this cluster's own.
    pub shared_hive_db: Option<String>,
}

impl Settings {
    pub(super) fn has_any(&self, components: &[&str]) -> bool {
        self.software.iter().any(|software| components.contains(&&*catalog::component(software)))
    }

    /// The fewest nodes of a role that the cluster can run with.
    pub(super) fn minimum(&self, role: Role) -> usize {
        let spare = usize::from(self.high_availability);
        match role {
            Role::Master if self.has_any(&["hdfs", "hadoop"]) => 1 + spare,
            Role::Core if self.has_any(&["hdfs", "hadoop"]) => 2 + spare,
            _ => 0,
        }
    }
}

/// The plain attributes of a node, which a test may edit.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeFlags {
    pub prepaid: bool,
    pub auto_renew: bool,
    /// Added by the cloud's autoscaler: `AutoFlag` 1.
    pub autoscaled: bool,
    /// `Destroyable` 0, however many other nodes there are.
    pub protected: bool,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct NodeSpec {
    pub family: String,
    pub cpu: i64,
    pub memory_mib: i64,
    pub root_type: i64,
    pub root_gb: i64,
    pub disk_type: String,
    pub disk_gb: i64,
    /// How many data disks there are of each type number and size in GB, the first disk included.
    pub disks: BTreeMap<(i64, i64), i64>,
}

pub(super) struct Zone {
    pub name: String,
    pub id: i64,
    pub vpc: String,
    pub subnet: String,
}

/// A role in a zone, the zone being an index into [`Cluster::zones`].
pub(super) type Slot = (Role, usize);

#[derive(Clone)]
pub(super) struct Node {
    pub id: String,
    pub resource_id: String,
    pub serial: u32,
    pub role: Role,
    pub zone: usize,
    pub spec: Arc<NodeSpec>,
    pub added: Timestamp,
    pub flags: NodeFlags,
}

pub(super) struct Cluster {
    pub id: String,
    pub serial: u32,
    pub home: Home,
    pub settings: Settings,
    pub status: i64,
    pub created: Timestamp,
    pub readable_from: Timestamp,
    /// The primary zone comes first.
    pub zones: Vec<Zone>,
    /// The spec and count of each slot in the order that made the cluster.
    pub ordered: BTreeMap<Slot, (Arc<NodeSpec>, usize)>,
    /// What a scale-out can buy.
    pub sizes: Vec<Size>,
    /// The status that reads still show, and until when.
    pub stale_status: Option<(i64, Timestamp)>,
    pub nodes: Vec<Node>,
    /// The tag service's copy.
    pub tags: Tags,
    /// EMR's copy.
    pub emr_tags: Tags,
    pub meta_db: Option<String>,
    pub flows: Vec<Flow>,
}

impl Cluster {
    pub fn count(&self, role: Role) -> usize {
        self.nodes.iter().filter(|node| node.role == role).count()
    }

    /// How many nodes of a role could be removed.
    pub fn spare(&self, role: Role) -> usize {
        if role == Role::Common { 0 } else { self.count(role).saturating_sub(self.settings.minimum(role)) }
    }

    pub fn runs_a_flow(&self) -> bool {
        self.flows.last().is_some_and(Flow::is_running)
    }

    pub fn is_isolated(&self) -> bool {
        matches!(self.status, status::ISOLATED | status::TERMINATED)
    }
}

/// Every cluster, by home and by id.
#[derive(Default)]
pub(super) struct Fleet {
    by_home: BTreeMap<Home, BTreeMap<String, Cluster>>,
    homes: BTreeMap<String, Home>,
}

impl Fleet {
    pub fn insert(&mut self, cluster: Cluster) {
        self.homes.insert(cluster.id.clone(), cluster.home.clone());
        self.by_home.entry(cluster.home.clone()).or_default().insert(cluster.id.clone(), cluster);
    }

    pub fn remove(&mut self, id: &str) -> Option<Cluster> {
        self.by_home.get_mut(&self.homes.remove(id)?)?.remove(id)
    }

    pub fn get(&self, id: &str) -> Option<&Cluster> {
        self.find(self.homes.get(id)?, id)
    }

    pub fn find(&self, home: &Home, id: &str) -> Option<&Cluster> {
        self.by_home.get(home)?.get(id)
    }

    /// For an id that is known to exist.
    pub fn known(&mut self, id: &str) -> &mut Cluster {
        let clusters = self.homes.get(id).and_then(|home| self.by_home.get_mut(home));
        clusters.and_then(|clusters| clusters.get_mut(id)).unwrap_or_else(|| panic!("no cluster {id}"))
    }

    pub fn at(&self, home: &Home) -> impl Iterator<Item = &Cluster> {
        self.by_home.get(home).into_iter().flat_map(BTreeMap::values)
    }

    pub fn all(&self) -> impl Iterator<Item = &Cluster> {
        self.by_home.values().flat_map(BTreeMap::values)
    }
}

impl Tencent {
    /// The cluster, as a read finds it.
    pub(super) fn readable(&self, home: &Home, id: &str) -> Result<&Cluster, Refusal> {
        let cluster = self.fleet.find(home, id).filter(|cluster| cluster.readable_from <= self.now);
        let is_hidden =
            cluster.is_none() && self.readings.terminated_id_is_unauthorized && self.terminated.contains(id);
        require(!is_hidden, "UnauthorizedOperation.CheckCamAuth", "You have no rights on this resource.")?;
        cluster.ok_or_else(|| self.gone("InternalError.ClusterNotFound"))
    }

    /// The cluster, as a write finds it.
    pub(super) fn existing(&self, home: &Home, id: &str) -> Result<&Cluster, Refusal> {
        self.fleet.find(home, id).ok_or_else(|| self.gone("ResourceNotFound.ClusterNotFound"))
    }

    /// The cluster that `InstanceId` names, if it accepts changes now.
    pub(super) fn idle(&self, caller: &Caller, body: &Value) -> Result<&Cluster, Refusal> {
        let cluster = self.existing(&caller.home, body.text("InstanceId"))?;
        self.check_idle(cluster)?;
        Ok(cluster)
    }

    pub(super) fn check_idle(&self, cluster: &Cluster) -> Result<(), Refusal> {
        let is_usable = !cluster.is_isolated() && cluster.status != status::CREATE_FAILED;
        require(is_usable, "UnsupportedOperation", "The cluster is not running.")?;
        let accepts = cluster.status == status::RUNNING
            || (cluster.status == status::SCALE_OUT_FAILED && self.readings.failed_scale_out_accepts_changes);
        require_no_flow(accepts && !cluster.runs_a_flow())
    }

    pub(super) fn gone(&self, other_code: &str) -> Refusal {
        let code =
            if self.readings.other_gone_codes { other_code } else { "ResourceNotFound.InstanceNotFound" };
        Refusal::new(code, "No such cluster.")
    }
}

pub(super) fn require_no_flow(is_free: bool) -> Result<(), Refusal> {
    require(is_free, "ResourceInUse.InstanceInProcess", "The cluster is busy with another flow.")
}
