//! EmrCluster.

use fastrand::Rng;
use rivet_clouds::TencentSim;
use rivet_clouds::tencent::Role;
use rivet_testkit::NAMESPACE;
use rivet_testkit::manifest::{items, merged, text};
use serde_json::{Map, Value, json};

use super::{first_difference, pairs};
use crate::weather::pick;

pub const LOGIN_SECRET: &str = "emr-login";
pub const RUNNING: i64 = 2;
/// The status of a cluster that is being released from the recycle bin.
pub const RECLAIMING: i64 = 21;

pub const CREATE: &str = "CreateInstance";
pub const TERMINATE: &str = "TerminateInstance";
pub const SCALE_OUT: &str = "ScaleOutInstance";
pub const SCALE_IN: &str = "TerminateClusterNodes";
pub const LIST_NODES: &str = "DescribeClusterNodes";

/// The edit that grows one role and shrinks another.
pub const SHIFT: &str = "scale-out and scale-in at once";
/// The tags that the user sets. Rivet adds one of its own.
const TAGS: [&str; 2] = ["team", "stage"];

/// A role that the user scales.
#[derive(Clone, Copy)]
pub struct Pool {
    pub role: Role,
    pub name: &'static str,
    fewest: usize,
}

pub const POOLS: [Pool; 2] =
    [Pool { role: Role::Core, name: "Core", fewest: 2 }, Pool { role: Role::Task, name: "Task", fewest: 0 }];

impl Pool {
    fn field(self) -> String {
        format!("{}Count", self.name.to_lowercase())
    }

    pub fn wanted(self, wanted: &Value) -> usize {
        wanted["resourceSpec"][0][self.field()].as_u64().unwrap_or_default() as usize
    }

    fn resized(self, wanted: &Value, count: usize) -> Value {
        let mut resources = wanted["resourceSpec"].clone();
        resources[0][self.field()] = count.into();
        json!({"resourceSpec": resources})
    }

    pub fn grown(self, dice: &mut Rng, wanted: &Value) -> Value {
        self.resized(wanted, self.wanted(wanted) + dice.usize(1..4))
    }

    /// The patch that removes some of `nodes`, of which the pool must have more than its fewest.
    pub fn shrunk(self, dice: &mut Rng, wanted: &Value, mut nodes: Vec<String>) -> Value {
        dice.shuffle(&mut nodes);
        let kept = dice.usize(self.fewest..nodes.len());
        // At times one node too many is named, which must then stay.
        let naming = self.naming(wanted, &nodes[kept.saturating_sub(dice.usize(..2))..]);
        merged(naming, self.resized(wanted, kept))
    }

    /// The same, while the `other` pool grows.
    pub fn shrunk_for(self, other: Self, dice: &mut Rng, wanted: &Value, nodes: Vec<String>) -> Value {
        let shrunk = self.shrunk(dice, wanted, nodes);
        let grown = other.grown(dice, &shrunk);
        merged(shrunk, grown)
    }

    /// The patch that names `nodes` for removal, in place of the pool's earlier ones.
    pub fn naming(self, wanted: &Value, nodes: &[String]) -> Value {
        let flag = self.name.to_uppercase();
        let others =
            items(&wanted["terminateNodeInfo"]).iter().filter(|one| one["nodeFlag"] != flag).cloned();
        let named: Value = others.chain([json!({"nodeFlag": flag, "cvmInstanceIds": nodes})]).collect();
        json!({"terminateNodeInfo": named})
    }
}

pub fn shuffled_pools(dice: &mut Rng) -> [Pool; 2] {
    let mut pools = POOLS;
    dice.shuffle(&mut pools);
    pools
}

pub fn is_named(wanted: &Value, node: &str) -> bool {
    items(&wanted["terminateNodeInfo"])
        .iter()
        .flat_map(|one| items(&one["cvmInstanceIds"]))
        .any(|id| id == node)
}

pub fn parameters(dice: &mut Rng, name: &str, design: &str) -> Value {
    with_counts(name, design, dice.u8(..4) == 0, [dice.u8(2..5), dice.u8(..3)])
}

/// The design shows in the security group, by which Rivet does not tell clusters apart.
pub fn with_counts(name: &str, design: &str, is_prepaid: bool, [core, task]: [u8; 2]) -> Value {
    let size = json!([{
        "spec": "CVM.S5", "cpu": 4, "memSize": 8192,
        "storageType": 5, "rootSize": 50, "diskType": "CLOUD_PREMIUM", "diskSize": 100,
    }]);
    let (pay_mode, time_unit, time_span) = if is_prepaid { (1, "m", 1) } else { (0, "s", 3600) };
    json!({
        "instanceName": name,
        "sgId": format!("sg-{design}"),
        "productId": 38,
        "softwares": ["hdfs-2.8.5", "yarn-2.8.5", "zookeeper-3.6.3", "openldap-2.4.44", "knox-1.6.1"],
        "supportHa": 0,
        "payMode": pay_mode,
        "timeUnit": time_unit,
        "timeSpan": time_span,
        "placementInfo": [{"zone": "ap-guangzhou-3"}],
        "vpcSettings": {"vpc_id": "vpc-12345678", "subnet_id": "subnet-12345678"},
        "loginSettingsSecretRef": {"namespace": NAMESPACE, "name": LOGIN_SECRET},
        "resourceSpec": [{
            "masterCount": 1, "coreCount": core, "taskCount": task,
            "masterResourceSpec": size, "coreResourceSpec": size, "taskResourceSpec": size,
        }],
        "tags": {"team": "data"},
    })
}

pub fn is_in_recycle_bin(cluster: &Value) -> bool {
    matches!(cluster["Status"].as_i64(), Some(23 | 201))
}

pub fn design(cluster: &Value) -> &str {
    text(&cluster["Config"]["SecurityGroup"]).trim_start_matches("sg-")
}

/// What kind of edit it is, and its merge patch. `nodes` gives those that a pool has now.
pub fn edit(
    dice: &mut Rng,
    own_name: &str,
    wanted: &Value,
    nodes: impl Fn(Pool) -> Vec<String>,
) -> (&'static str, Value) {
    let [pool, other] = shuffled_pools(dice);
    let nodes = nodes(pool);
    let can_shrink = nodes.len() > pool.fewest;
    match dice.u8(..8) {
        0 => ("edit in place", json!({"instanceName": format!("{own_name}-renamed-{}", dice.u8(..2))})),
        1 => {
            ("edit in place", json!({"tags": {pick(dice, &TAGS): pick(dice, &[None, Some("a"), Some("b")])}}))
        }
        2..4 if can_shrink => ("scale-in", pool.shrunk(dice, wanted, nodes)),
        4..6 if can_shrink => (SHIFT, pool.shrunk_for(other, dice, wanted, nodes)),
        _ => ("scale-out", pool.grown(dice, wanted)),
    }
}

pub fn difference(cloud: &TencentSim, cluster: &Value, wanted: &Value) -> Option<String> {
    let id = text(&cluster["ClusterId"]);
    let users = |mut tags: Map<String, Value>| {
        tags.retain(|key, _| TAGS.contains(&key.as_str()));
        Value::from(tags)
    };
    let tag_service = cloud.tags(id).into_iter().map(|(key, value)| (key, value.into())).collect();
    let [core, task] =
        POOLS.map(|pool| (pool.name, cloud.node_ids(id, pool.role).len().into(), pool.wanted(wanted).into()));
    first_difference([
        ("the status", cluster["Status"].clone(), RUNNING.into()),
        ("instanceName", cluster["ClusterName"].clone(), wanted["instanceName"].clone()),
        ("tags, at EMR,", users(pairs(&cluster["Tags"], "TagKey", "TagValue")), wanted["tags"].clone()),
        ("tags, at the tag service,", users(tag_service), wanted["tags"].clone()),
        core,
        task,
    ])
}
