//! The nodes of an EmrCluster.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Attribute;
use crate::shape::{Attribute::*, is};

const SCALES: Attribute = Effect("buys nodes, or removes those in `terminateNodeInfo`");

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Nodes {
    /// How many common nodes, which run ZooKeeper and the HDFS journal.
    #[schemars(transform = is![Immutable, AtLeast(0.0)])]
    pub common_count: Option<i64>,
    /// The size of a common node.
    #[schemars(transform = is![Block, Immutable])]
    pub common_resource_spec: Option<NodeSize>,
    /// How many core nodes, which hold HDFS data and run tasks.
    #[schemars(transform = is![SCALES, AtLeast(0.0)])]
    pub core_count: Option<i64>,
    /// The size of a core node.
    #[schemars(transform = is![Block, Immutable])]
    pub core_resource_spec: Option<NodeSize>,
    /// How many master nodes.
    #[schemars(transform = is![SCALES, AtLeast(0.0)])]
    pub master_count: Option<i64>,
    /// The size of a master node.
    #[schemars(transform = is![Block, Immutable])]
    pub master_resource_spec: Option<NodeSize>,
    /// How many task nodes, which hold no data. Nodes of the cloud's own autoscaler are not counted.
    #[schemars(transform = is![SCALES, AtLeast(0.0)])]
    pub task_count: Option<i64>,
    /// The size of a task node.
    #[schemars(transform = is![Block, Immutable])]
    pub task_resource_spec: Option<NodeSize>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeSize {
    /// How many vCPUs.
    #[schemars(transform = is![Sentinel(0)])]
    pub cpu: Option<i64>,
    /// The first data disk's size in GB.
    pub disk_size: Option<i64>,
    /// The first data disk's type, such as CLOUD_SSD or CLOUD_PREMIUM.
    pub disk_type: Option<String>,
    /// Memory in MiB.
    #[schemars(transform = is![Sentinel(0)])]
    pub mem_size: Option<i64>,
    /// Further data disks.
    #[schemars(transform = is![Set])]
    pub multi_disks: Vec<Disks>,
    /// The system disk's size in GB.
    #[schemars(transform = is![Sentinel(0)])]
    pub root_size: Option<i64>,
    /// The instance family, such as CVM.S5.
    pub spec: Option<String>,
    /// The system disk's type by number: 4 CLOUD_SSD, 5 CLOUD_PREMIUM, 6 CLOUD_HSSD, and so on.
    #[schemars(transform = is![Sentinel(0)])]
    pub storage_type: Option<i64>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Disks {
    /// How many disks of this type and size.
    pub count: Option<i64>,
    /// Their type, such as CLOUD_SSD.
    pub disk_type: Option<String>,
    /// The size of each in GB.
    pub volume: Option<i64>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeSelection {
    /// The nodes' CVM ids, such as ins-1a2b3c4d. Ids that are already gone are skipped.
    pub cvm_instance_ids: Vec<String>,
    /// The role that these nodes have. A node of another role is not removed.
    #[schemars(transform = is![Matches("(?i)master|core|task|router", "MASTER, CORE, TASK or ROUTER")])]
    pub node_flag: Option<String>,
}
