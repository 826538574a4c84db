//! Clusters and nodes in wire form.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{
    Readings, Role, Tencent, catalog,
    cluster::{Cluster, Node, NodeSpec, Zone, status},
};

const APP_ID: i64 = 1_250_000_001;
const MIB: i64 = 1 << 20;
const GIB: i64 = 1 << 30;
const MONTH: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Tencent {
    /// A time with no zone; `None` is "never".
    pub(super) fn time(&self, time: Option<Timestamp>) -> String {
        let Some(time) = time else { return "0000-00-00 00:00:00".into() };
        let hours = match self.readings {
            Readings { times_west_of_utc: true, .. } => -8,
            Readings { times_in_utc: true, .. } => 0,
            _ => 8,
        };
        (time + SignedDuration::from_hours(hours)).strftime("%Y-%m-%d %H:%M:%S").to_string()
    }

    /// An item of DescribeInstancesList.
    pub(super) fn render_summary(&self, cluster: &Cluster) -> Value {
        let own = json!({
            "StatusDesc": title(cluster.status), "ClusterClass": "Hadoop", "IsHandsCluster": false,
            "IsDedicatedCluster": false, "IsSupportOutsideCluster": false, "OutSideSoftInfo": null,
        });
        joined(self.render_common(cluster), own)
    }

    /// An item of DescribeInstances.
    pub(super) fn render_cluster(&self, cluster: &Cluster) -> Value {
        let meta_db = cluster.meta_db.as_deref().unwrap_or_default();
        let own_hive_db = if cluster.settings.has_any(&["hive"]) { meta_db } else { "" };
        let hive_db = cluster.settings.shared_hive_db.as_deref().unwrap_or(own_hive_db);
        let user = || format!("2{:011}", cluster.serial);
        let uin = if self.readings.uin_is_a_users { user() } else { cluster.home.uin.clone() };
        let own = json!({
            "Uin": uin, "Ftitle": title(cluster.status), "ClusterTitle": title(cluster.status),
            "MetaDb": meta_db, "HiveMetaDb": hive_db,
            "SceneName": cluster.settings.scene, "SceneServiceClass": "Hadoop",
            "SceneEmrVersion": "EMR-V3.5.0",
            "ServiceClass": "HADOOP", "DisplayName": cluster.settings.scene, "AliasInfo": "e30=",
            "TradeVersion": 1, "ResourceOrderId": 0, "IsTradeCluster": 0, "IsCvmReplace": false,
            "ClusterExternalServiceInfo": null,
        });
        let mut item = joined(self.render_common(cluster), own);
        let config = self.render_config(cluster);
        item["ConfigDetail"] = if self.readings.retired_config_only { Value::Null } else { config.clone() };
        item["Config"] = config;
        if cluster.zones.len() > 1 || !self.readings.one_zone_has_no_topology {
            item["TopologyInfoList"] =
                (0..cluster.zones.len()).map(|zone| self.render_zone(cluster, zone)).collect();
        }
        item
    }

    fn render_common(&self, cluster: &Cluster) -> Value {
        let (settings, zone) = (&cluster.settings, &cluster.zones[0]);
        let age = self.now.duration_since(cluster.created).as_secs();
        let (days, hours, minutes, seconds) = (age / 86_400, age / 3600 % 24, age / 60 % 60, age % 60);
        let tags = cluster.emr_tags.iter().map(|(key, value)| json!({ "TagKey": key, "TagValue": value }));
        json!({
            "Id": cluster.serial, "ClusterId": cluster.id, "ClusterName": settings.name, "AppId": APP_ID,
            "Status": cluster.status, "AlarmInfo": settings.alarm, "Tags": tags.rev().collect::<Value>(),
            "ProductId": settings.product_id, "EmrVersion": "EMR-V3.5.0", "IsWoodpeckerCluster": 1,
            "ProjectId": settings.project_id, "ChargeType": i64::from(settings.prepaid),
            "RegionId": catalog::region_id(&cluster.home.region), "Zone": zone.name, "ZoneId": zone.id,
            "IsMultiZoneCluster": cluster.zones.len() > 1,
            "UniqVpcId": zone.vpc, "VpcId": 10_400_001, "VpcName": "main",
            "UniqSubnetId": zone.subnet, "SubnetId": 6_100_001, "SubnetName": "nodes",
            "MasterIp": settings.master_ip.as_deref().filter(|_| !cluster.nodes.is_empty()).unwrap_or("--"),
            "AddTime": self.time(Some(cluster.created)),
            "RunTime": format!("{days} days {hours} hours {minutes} minutes {seconds} seconds"),
        })
    }

    fn render_config(&self, cluster: &Cluster) -> Value {
        let settings = &cluster.settings;
        let mut software: Vec<_> = settings.software.iter().rev().cloned().collect();
        if self.readings.versions_bare_software {
            software.iter_mut().filter(|name| !name.contains('-')).for_each(|name| name.push_str("-3.2.2"));
        }
        if self.readings.extra_software {
            software.extend(["filebeat-7.2.0", "runtime-1.0.0", "krb5-1.15.1"].map(String::from));
        }
        let mut config = json!({
            "SoftInfo": software, "SupportHA": settings.high_availability,
            "ChargeType": i64::from(settings.prepaid),
            "SecurityGroup": settings.security_group, "SecurityGroups": [settings.security_group],
            "PublicKeyId": settings.public_key_id, "SecurityOn": false, "OnCos": false, "CbsEncrypt": 0,
            "ApplicationRole": "",
        });
        for role in Role::ALL {
            let prefix = if role == Role::Common { "Com" } else { role.name() };
            let size: usize = (0..cluster.zones.len()).map(|zone| self.node_size(cluster, role, zone)).sum();
            config[format!("{prefix}NodeSize")] = size.into();
            if role != Role::Router {
                let running = cluster.nodes.iter().find(|node| node.role == role).map(|node| &node.spec);
                let ordered =
                    cluster.ordered.iter().find(|(slot, _)| slot.0 == role).map(|(_, (spec, _))| spec);
                let spec = running.or(ordered).filter(|_| size > 0);
                config[format!("{prefix}Resource")] =
                    render_resource(spec.map_or(&NodeSpec::default(), |spec| spec));
            }
        }
        config
    }

    fn render_zone(&self, cluster: &Cluster, index: usize) -> Value {
        let zone = &cluster.zones[index];
        let size =
            |role: Role| json!({ "NodeType": role.name(), "NodeSize": self.node_size(cluster, role, index) });
        json!({
            "Zone": zone.name, "ZoneId": zone.id, "SubnetInfoList": [subnet(zone)],
            "NodeInfoList": Role::ALL.map(size),
        })
    }

    fn node_size(&self, cluster: &Cluster, role: Role, zone: usize) -> usize {
        if self.readings.stale_node_sizes || cluster.nodes.is_empty() {
            return cluster.ordered.get(&(role, zone)).map_or(0, |(_, count)| *count);
        }
        cluster.nodes.iter().filter(|node| node.role == role && node.zone == zone).count()
    }

    /// The items of DescribeClusterNodes, masters last.
    pub(super) fn render_nodes(&self, cluster: &Cluster) -> Vec<Value> {
        let components: Vec<_> =
            cluster.settings.software.iter().map(|name| catalog::component(name)).collect();
        let has_common_nodes = cluster.count(Role::Common) > 0;
        let mut items = Vec::new();
        for role in Role::ALL {
            let processes =
                components.iter().flat_map(|name| catalog::processes(name, role, has_common_nodes));
            let processes: Vec<_> = processes.copied().chain(["Filebeat", "Sysctl"]).collect();
            let has_spare = cluster.spare(role) > 0;
            for (index, node) in cluster.nodes.iter().filter(|node| node.role == role).enumerate() {
                let public_ip =
                    cluster.settings.master_ip.as_deref().filter(|_| role == Role::Master && index == 0);
                let place = json!({
                    "NameTag": format!("{}.{index}", role.name().to_lowercase()),
                    "WanIp": public_ip.unwrap_or_default(),
                    "Destroyable": i64::from(has_spare && !node.flags.protected),
                    "Services": processes.join(","),
                    "ServicesStatus": processes.join(":STARTED,") + ":STARTED",
                    "Clients": components.join(",").to_uppercase() + ",FILEBEAT,RUNTIME",
                });
                items.push(joined(
                    joined(self.render_node(cluster, node), self.render_hardware(&node.spec)),
                    place,
                ));
            }
        }
        items
    }

    fn render_node(&self, cluster: &Cluster, node: &Node) -> Value {
        let (zone, flags) = (&cluster.zones[node.zone], node.flags);
        let [_, high, middle, low] = node.serial.to_be_bytes();
        json!({
            "OrderNo": node.id, "EmrResourceId": node.resource_id, "Flag": node.role.flag(), "AppId": APP_ID,
            "SerialNo": format!("00000000-0000-4000-8000-{:012x}", node.serial),
            "Ip": format!("10.{high}.{middle}.{low}"), "SubnetInfo": subnet(zone),
            "RegionId": catalog::region_id(&cluster.home.region), "Zone": zone.name, "ZoneId": zone.id,
            "ChargeType": i64::from(flags.prepaid), "AutoFlag": i64::from(flags.autoscaled),
            // Hourly nodes show 1 whatever was ordered.
            "IsAutoRenew": i64::from(flags.auto_renew || !flags.prepaid),
            "ApplyTime": self.time(Some(node.added)), "CurrentTime": self.time(Some(self.now)),
            "ExpireTime": self.time(flags.prepaid.then(|| node.added + MONTH)), "FreeTime": self.time(None),
            "CdbIp": "", "CdbPort": 0, "CdbNodeInfo": null, "Tags": [], "Mutable": 1, "TradeVersion": 1,
            "DisableApiTermination": false, "Remark": "",
        })
    }

    fn render_hardware(&self, spec: &NodeSpec) -> Value {
        let total_gb = spec.disks.iter().map(|((_, size), count)| size * count).sum();
        let disk_gb = if self.readings.disk_size_is_total { total_gb } else { spec.disk_gb };
        let (disk, memory) = (format!("{disk_gb}.00 GB"), format!("{}GB", spec.memory_mib / 1024));
        let disks = spec.disks.iter().rev();
        let disks =
            disks.map(|((kind, size), count)| json!({ "Type": kind, "Volume": size * GIB, "Count": count }));
        json!({
            "Spec": spec.family, "DeviceName": spec_name(spec), "DeviceClass": "VSELF_5", "CpuNum": spec.cpu,
            "MemSize": spec.memory_mib * MIB, "MemDesc": memory,
            "HwMemSize": spec.memory_mib * MIB, "HwMemSizeDesc": memory,
            "DiskSize": disk, "HwDiskSize": disk_gb * GIB, "HwDiskSizeDesc": disk,
            "StorageType": catalog::disk_number(&spec.disk_type), "MCMultiDisk": disks.collect::<Value>(),
            "RootStorageType": spec.root_type, "RootSize": spec.root_gb,
            "HardwareResourceType": "HOST", "IsDynamicSpec": 0, "DynamicPodSpec": "",
        })
    }
}

pub(super) fn render_resource(spec: &NodeSpec) -> Value {
    json!({
        "Spec": spec.family, "SpecName": spec_name(spec), "InstanceType": "", "Cpu": spec.cpu,
        "MemSize": spec.memory_mib, "DiskType": spec.disk_type, "DiskSize": spec.disk_gb,
        "StorageType": spec.root_type, "RootSize": spec.root_gb,
    })
}

fn spec_name(spec: &NodeSpec) -> String {
    spec.family.replace("CVM.", "EMR Standard ")
}

fn subnet(zone: &Zone) -> Value {
    json!({ "SubnetId": zone.subnet, "SubnetName": "nodes" })
}

fn title(status: i64) -> &'static str {
    match status {
        status::RUNNING => "Running",
        status::CREATING => "Being created",
        status::CREATE_FAILED | status::SCALE_OUT_FAILED => "Failed",
        status::ISOLATED | status::TERMINATED => "Isolated",
        _ => "Changing",
    }
}

fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(members), Value::Object(more)) = (&mut object, more) {
        members.extend(more);
    }
    object
}
