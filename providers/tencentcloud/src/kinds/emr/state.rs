//! A cluster in the resource's own parameters.

use std::collections::{BTreeMap, BTreeSet};

use rivet_apis::tencentcloud::{NodeSize, ZoneSetting};
use rivet_runtime::Desired;
use serde_json::{Map, Value, json};

use super::read::Progress;
use super::request::OWNER_TAG;
use super::role::Role;
use super::size::{as_found_on, data_disks, merge_disks, size_of, system_disk_follows_data_disk};
use super::status;
use super::wire::{Cluster, Config, Node, Topology};

pub struct Observed {
    pub cluster: Cluster,
    /// Empty unless the cluster is up.
    pub nodes: Vec<Node>,
    /// Of the flow that the record names.
    pub progress: Progress,
}

impl Observed {
    /// The nodes that a count in the spec stands for, in one zone or in all.
    pub fn counted(&self, role: Role, zone: Option<&str>) -> impl Iterator<Item = &Node> {
        let number = zone.and_then(|zone| self.topology(zone)?.zone_id);
        let here = move |node: &Node| {
            zone.is_none_or(|zone| {
                node.zone == zone || node.zone.is_empty() && number.is_some() && node.zone_id == number
            })
        };
        self.nodes.iter().filter(move |node| role.has(node) && !node.is_autoscaled() && here(node))
    }

    /// The same nodes, each with `wanted` as it has it, or with `None` if it has another size.
    pub fn sized(&self, role: Role, zone: Option<&str>, wanted: &NodeSize) -> Vec<(&Node, Option<NodeSize>)> {
        let disk_size =
            self.cluster.config_detail.as_ref().map_or(0, |config| role.configured(config).1.disk_size);
        let size = |node| Desired::typed::<NodeSize>(&size_of(node, disk_size)).unwrap_or_default();
        self.counted(role, zone).map(|node| (node, as_found_on(wanted, &size(node)))).collect()
    }

    /// The zone whose nodes an entry of `multiZoneSetting` stands for, or `None` if that is the cluster's only one.
    pub fn zone_of(&self, setting: &ZoneSetting) -> Option<String> {
        let zone =
            setting.placement.as_ref().and_then(|placement| placement.zone.clone()).unwrap_or_default();
        (self.cluster.spans_zones() || zone != self.cluster.zone).then_some(zone)
    }

    /// The public addresses of these nodes, with the one that the cluster gives for its master.
    pub fn public_ips<'a>(&'a self, nodes: impl Iterator<Item = &'a Node>) -> BTreeSet<String> {
        let addresses = nodes.map(|node| &node.wan_ip).chain([&self.cluster.master_ip]);
        addresses.filter(|address| is_address(address)).cloned().collect()
    }

    /// Whether the node list has fewer nodes of the role than the cluster's own count.
    pub fn lists_fewer_than_it_counts(&self, role: Role) -> bool {
        let counted = self.cluster.config_detail.as_ref().and_then(|config| role.configured(config).0);
        counted
            .is_some_and(|counted| counted > self.nodes.iter().filter(|node| role.has(node)).count() as i64)
    }

    pub fn topology(&self, zone: &str) -> Option<&Topology> {
        self.cluster.topology_info_list.iter().find(|topology| topology.zone == zone)
    }

    /// The nodes that are paid in advance.
    pub fn renewable(&self) -> impl Iterator<Item = &Node> {
        let prepaid =
            |node: &&Node| self.cluster.is_prepaid() && node.charge_type != Some(0) && !node.is_autoscaled();
        self.nodes.iter().filter(prepaid)
    }

    pub fn state(&self) -> Value {
        let cluster = &self.cluster;
        let config = cluster.config_detail.as_deref().cloned().unwrap_or_default();
        let tags = cluster.tags.iter().filter(|tag| tag.tag_key != OWNER_TAG);
        let zones = cluster.topology_info_list.iter().filter(|_| cluster.spans_zones()).map(|zone| {
            let subnet = zone.subnet_info_list.first().map_or("", |subnet| &subnet.subnet_id);
            json!({
                "placement": {"zone": zone.zone},
                "vpcSettings": texts([("vpc_id", &cluster.uniq_vpc_id), ("subnet_id", subnet)]),
                "resourceSpec": self.resources(&config, Some(&zone.zone)),
            })
        });
        let project = cluster.project_id.map(|project| project.to_string()).unwrap_or_default();
        let has_public_master = !self.public_ips(self.counted(Role::Master, None)).is_empty();
        json!({
            "instanceId": cluster.cluster_id,
            "status": cluster.status,
            "state": status::of(cluster).1,
            "metaDb": cluster.meta_db,
            "hiveMetaDb": cluster.hive_meta_db,
            "publicIps": (!self.nodes.is_empty()).then(|| self.public_ips(self.nodes.iter())),
            "instanceName": cluster.cluster_name,
            "productId": cluster.product_id,
            "softwares": config.soft_info,
            "supportHa": config.support_ha.map(u8::from),
            "payMode": cluster.charge_type,
            "autoRenew": self.renewable().map(|node| u8::from(node.is_auto_renew == 1)).min(),
            "vpcSettings": texts([("vpc_id", &cluster.uniq_vpc_id), ("subnet_id", &cluster.uniq_subnet_id)]),
            "placementInfo": {"zone": cluster.zone, "projectId": cluster.project_id},
            "placement": texts([("zone", &cluster.zone), ("project_id", &project)]),
            "sgId": config.security_group,
            "needMasterWan": if has_public_master { "NEED_MASTER_WAN" } else { "NOT_NEED_MASTER_WAN" },
            "sceneName": cluster.scene_name,
            "tags": tags.map(|tag| (&tag.tag_key, &tag.tag_value)).collect::<BTreeMap<_, _>>(),
            "multiZone": cluster.is_multi_zone_cluster,
            "multiZoneSetting": zones.collect::<Vec<_>>(),
            "resourceSpec": self.resources(&config, None),
        })
    }

    fn resources(&self, config: &Config, zone: Option<&str>) -> Value {
        let mut resources = Map::new();
        for role in Role::ALL {
            let (configured_count, configured) = role.configured(config);
            // The cluster's own counts may not follow every scaling, so they serve only until nodes can be read.
            let count = match self.nodes.is_empty() {
                true => configured_count.filter(|_| zone.is_none()),
                false => Some(self.counted(role, zone).count() as i64),
            };
            let size = self.counted(role, zone).next().map(|oldest| size_of(oldest, configured.disk_size));
            resources.insert(format!("{}Count", role.name()), json!(count));
            resources.insert(format!("{}ResourceSpec", role.name()), json!(size));
        }
        resources.into()
    }

    /// Rewrites in the spec's spelling what means the same.
    pub fn align(&self, wanted: &Value, actual: &mut Value) {
        let cluster = &self.cluster;
        let config = cluster.config_detail.as_deref();
        // The cloud may add components, and versions to bare names.
        let installed = |name: &Value| {
            let name = name.as_str().unwrap_or_default().to_lowercase();
            let is = |soft: String| soft == name || soft.strip_prefix(&name).is_some_and(is_version);
            config.is_none_or(|config| {
                config.soft_info.is_empty() || config.soft_info.iter().map(|soft| soft.to_lowercase()).any(is)
            })
        };
        agree(
            wanted,
            actual,
            "softwares",
            wanted["softwares"].as_array().is_some_and(|names| names.iter().all(installed)),
        );
        let groups = config.iter().flat_map(|config| &config.security_groups);
        agree(wanted, actual, "sgId", groups.into_iter().any(|group| wanted["sgId"] == **group));
        // A ZooKeeper cluster has no master to give an address to.
        agree(wanted, actual, "needMasterWan", self.counted(Role::Master, None).next().is_none());

        let renews = wanted["autoRenew"] == 1;
        agree(wanted, actual, "autoRenew", self.renewable().next().is_none());
        if self.renewable().any(|node| (node.is_auto_renew == 1) != renews) {
            actual["autoRenew"] = u8::from(!renews).into();
        }

        match (wanted.get("placement"), wanted.get("placementInfo")) {
            // Late initialisation must not add the form that would win over the user's.
            (Some(_), None) => drop(actual.as_object_mut().map(|actual| actual.remove("placementInfo"))),
            _ => agree(wanted, actual, "placement", true),
        }
        if !cluster.spans_zones()
            && wanted["multiZoneSetting"].as_array().is_some_and(|zones| zones.len() == 1)
        {
            let only = json!({
                "placement": {"zone": cluster.zone},
                "vpcSettings": actual["vpcSettings"],
                "resourceSpec": actual["resourceSpec"],
            });
            actual["multiZoneSetting"] = json!([only]);
        }
        self.align_sizes(&wanted["resourceSpec"], None, actual.get_mut("resourceSpec"));
        if let (Some(wanted), Some(Value::Array(zones))) =
            (wanted["multiZoneSetting"].as_array(), actual.get_mut("multiZoneSetting"))
        {
            self.align_zones(wanted, zones);
        }
    }

    /// Replies do not say which zone is standby and which arbiter, so zones take the spec's places.
    fn align_zones(&self, wanted: &[Value], zones: &mut [Value]) {
        for (place, wanted) in wanted.iter().enumerate().take(zones.len()) {
            let Some(found) = zones.iter().position(|zone| zone["placement"] == wanted["placement"]) else {
                continue;
            };
            zones.swap(place, found);
        }
        for (wanted, zone) in wanted.iter().zip(zones) {
            let topology = zone["placement"]["zone"].as_str().and_then(|zone| self.topology(zone));
            let mut subnets = topology.into_iter().flat_map(|topology| &topology.subnet_info_list);
            let in_use = subnets.any(|subnet| wanted["vpcSettings"]["subnet_id"] == subnet.subnet_id);
            if let Some(network) = zone.get_mut("vpcSettings") {
                agree(&wanted["vpcSettings"], network, "subnet_id", in_use);
            }
            let name = topology.map(|topology| topology.zone.as_str());
            self.align_sizes(&wanted["resourceSpec"], name, zone.get_mut("resourceSpec"));
        }
    }

    fn align_sizes(&self, wanted: &Value, zone: Option<&str>, actual: Option<&mut Value>) {
        let Some(actual) = actual else { return };
        for role in Role::ALL {
            let name = format!("{}ResourceSpec", role.name());
            let Some((wanted, size)) = wanted.get(&name).zip(actual.get_mut(&name)) else { continue };
            let [ours, theirs] =
                [wanted, size].map(|size| Desired::typed::<NodeSize>(size).unwrap_or_default());
            // `size` is the oldest node's. Where nodes differ among themselves, the plan names the odd ones.
            if self.sized(role, zone, &ours).iter().any(|(_, found)| found.is_some()) {
                *size = wanted.clone();
                continue;
            }
            agree(wanted, size, "storageType", system_disk_follows_data_disk(&theirs));
            agree(
                wanted,
                size,
                "multiDisks",
                merge_disks(&ours.multi_disks) == merge_disks(&theirs.multi_disks),
            );
            // A reply may not tell which of a node's data disks is the first.
            let same_disks = merge_disks(&data_disks(ours)) == merge_disks(&data_disks(theirs));
            ["diskSize", "multiDisks"].into_iter().for_each(|field| agree(wanted, size, field, same_disks));
        }
    }
}

pub fn is_address(text: &str) -> bool {
    text.parse::<std::net::IpAddr>().is_ok_and(|address| !address.is_unspecified())
}

fn is_version(suffix: &str) -> bool {
    suffix.strip_prefix('-').is_some_and(|version| version.starts_with(|first: char| first.is_ascii_digit()))
}

fn texts<const N: usize>(entries: [(&str, &str); N]) -> Value {
    entries.into_iter().filter(|(_, text)| !text.is_empty()).collect()
}

fn agree(wanted: &Value, actual: &mut Value, field: &str, same: bool) {
    if let (true, Some(wanted), Some(actual)) = (same, wanted.get(field), actual.as_object_mut()) {
        actual.insert(field.to_owned(), wanted.clone());
    }
}
