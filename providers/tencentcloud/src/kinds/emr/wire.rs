//! EMR's replies, as far as Rivet reads them. `listing.rs` checks for the members that must be there.

use serde::{Deserialize, Serialize};

/// Leaves out what changes by itself, such as the running time, so that its hash tells a real change.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Cluster {
    pub cluster_id: String,
    pub cluster_name: String,
    pub status: Option<i64>,
    pub alarm_info: String,
    pub add_time: String,
    pub product_id: Option<i64>,
    pub project_id: Option<i64>,
    pub charge_type: Option<i64>,
    pub scene_name: String,
    pub zone: String,
    pub uniq_vpc_id: String,
    pub uniq_subnet_id: String,
    pub master_ip: String,
    pub meta_db: String,
    pub hive_meta_db: String,
    pub is_multi_zone_cluster: Option<bool>,
    pub tags: Vec<Tag>,
    pub topology_info_list: Vec<Topology>,
    pub config_detail: Option<Box<Config>>,
    /// The retired twin of `config_detail`.
    config: Option<Box<Config>>,
}

impl Cluster {
    /// One spelling for replies that differ only in order.
    pub fn settled(mut self) -> Self {
        let retired = self.config.take();
        self.config_detail = self.config_detail.or(retired);
        self.config_detail.iter_mut().for_each(|config| config.soft_info.sort());
        self.tags.sort();
        self.topology_info_list.iter_mut().for_each(|zone| zone.subnet_info_list.sort());
        self.topology_info_list.sort_by_key(|zone| (zone.zone != self.zone, zone.zone.clone()));
        self
    }

    pub fn is_prepaid(&self) -> bool {
        self.charge_type == Some(1)
    }

    pub fn spans_zones(&self) -> bool {
        self.is_multi_zone_cluster == Some(true)
    }

    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.tag_key == key).map(|tag| tag.tag_value.as_str())
    }
}

#[derive(Clone, Default, Hash, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Tag {
    pub tag_key: String,
    pub tag_value: String,
}

#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Topology {
    pub zone: String,
    pub zone_id: Option<i64>,
    pub subnet_info_list: Vec<Subnet>,
}

#[derive(Clone, Default, Hash, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Subnet {
    pub subnet_id: String,
}

#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Config {
    pub soft_info: Vec<String>,
    #[serde(rename = "SupportHA")]
    pub support_ha: Option<bool>,
    pub public_key_id: String,
    pub security_group: String,
    pub security_groups: std::collections::BTreeSet<String>,
    pub master_node_size: Option<i64>,
    pub core_node_size: Option<i64>,
    pub task_node_size: Option<i64>,
    pub com_node_size: Option<i64>,
    pub master_resource: Size,
    pub core_resource: Size,
    pub task_resource: Size,
    pub com_resource: Size,
}

#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Size {
    /// GB.
    pub disk_size: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Node {
    /// The CVM's id.
    pub order_no: String,
    pub emr_resource_id: String,
    pub flag: Option<i64>,
    pub auto_flag: Option<i64>,
    pub destroyable: Option<i64>,
    pub apply_time: String,
    pub zone: String,
    pub zone_id: Option<i64>,
    pub ip: String,
    pub wan_ip: String,
    pub services: String,
    pub charge_type: Option<i64>,
    pub is_auto_renew: i64,
    pub spec: String,
    pub cpu_num: i64,
    /// Bytes.
    pub mem_size: i64,
    /// Such as "200.00 GB".
    pub disk_size: String,
    /// Of the data disk.
    pub storage_type: i64,
    pub root_storage_type: i64,
    pub root_size: i64,
    #[serde(rename = "MCMultiDisk")]
    pub disks: Vec<Disk>,
}

impl Node {
    /// The cloud's autoscaler adds and removes these, and Rivet neither counts nor touches them.
    pub fn is_autoscaled(&self) -> bool {
        self.auto_flag == Some(1)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Disk {
    pub r#type: i64,
    /// Bytes.
    pub volume: i64,
    pub count: i64,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Flow {
    pub flow_total_status: Option<i64>,
    pub stage_details: Vec<Stage>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Stage {
    pub failed_reason: String,
}

const DISK_TYPES: [(i64, &str); 12] = [
    (1, "LOCAL_BASIC"),
    (2, "CLOUD_BASIC"),
    (3, "LOCAL_SSD"),
    (4, "CLOUD_SSD"),
    (5, "CLOUD_PREMIUM"),
    (6, "CLOUD_HSSD"),
    (11, "CLOUD_THROUGHPUT"),
    (12, "CLOUD_TSSD"),
    (13, "CLOUD_BSSD"),
    (14, "CLOUD_BIGDATA"),
    (15, "CLOUD_HIGHIO"),
    (16, "REMOTE_SSD"),
];

pub fn disk_name(number: i64) -> Option<&'static str> {
    DISK_TYPES.iter().find(|(known, _)| *known == number).map(|(_, name)| *name)
}

pub fn disk_number(name: &str) -> Option<i64> {
    DISK_TYPES.iter().find(|(_, known)| *known == name).map(|(number, _)| *number)
}
