//! What the cloud offers: regions, zones, disks and software.

use serde_json::{Value, json};

use super::Role;

/// Each region's name and number, and the number that its zones count up from.
const REGIONS: [(&str, i64, i64); 10] = [
    ("ap-guangzhou", 1, 100_000),
    ("ap-shanghai", 4, 200_000),
    ("ap-hongkong", 5, 300_000),
    ("ap-shanghai-fsi", 7, 700_000),
    ("ap-beijing", 8, 800_000),
    ("ap-singapore", 9, 900_000),
    ("na-siliconvalley", 15, 150_000),
    ("ap-chengdu", 16, 160_000),
    ("eu-frankfurt", 17, 170_000),
    ("ap-nanjing", 33, 330_000),
];
const ZONES_PER_REGION: i64 = 8;

const DISK_TYPES: [(&str, i64); 12] = [
    ("LOCAL_BASIC", 1),
    ("CLOUD_BASIC", 2),
    ("LOCAL_SSD", 3),
    ("CLOUD_SSD", 4),
    ("CLOUD_PREMIUM", 5),
    ("CLOUD_HSSD", 6),
    ("CLOUD_THROUGHPUT", 11),
    ("CLOUD_TSSD", 12),
    ("CLOUD_BSSD", 13),
    ("CLOUD_BIGDATA", 14),
    ("CLOUD_HIGHIO", 15),
    ("REMOTE_SSD", 16),
];

/// Software that makes the cloud buy a MySQL instance.
pub(super) const NEEDS_META_DB: [&str; 6] = ["hive", "hue", "ranger", "oozie", "druid", "superset"];

/// The components that a release requires in the default scene, as the price inquiry documents them.
pub(super) fn required_software(product: i64) -> Vec<String> {
    let (hadoop, zookeeper, openldap, knox) = match product {
        16 => ("2.8.5", "3.5.5", None, "1.2.0"),
        20 => ("2.8.5", "3.6.1", None, "1.2.0"),
        30 => ("2.8.5", "3.6.1", Some("2.4.44"), "1.2.0"),
        38 | 57 => ("2.8.5", "3.6.3", Some("2.4.44"), "1.6.1"),
        25 | 31 => ("3.1.2", "3.6.1", None, "1.2.0"),
        28 => ("3.2.2", "3.6.1", None, "1.2.0"),
        33 | 34 => ("3.2.2", "3.6.1", Some("2.4.44"), "1.2.0"),
        37 | 44 | 47 | 53 => ("3.2.2", "3.6.3", Some("2.4.44"), "1.6.1"),
        58 => ("3.2.2", "3.6.3", Some("2.4.46"), "1.6.1"),
        _ => return Vec::new(),
    };
    let always = [("hdfs", hadoop), ("yarn", hadoop), ("zookeeper", zookeeper), ("knox", knox)];
    let all = always.into_iter().chain(openldap.map(|version| ("openldap", version)));
    all.map(|(name, version)| format!("{name}-{version}")).collect()
}

pub(super) fn region_id(region: &str) -> Option<i64> {
    REGIONS.iter().find(|(name, ..)| *name == region).map(|(_, id, _)| *id)
}

pub(super) fn zones(region: &str) -> impl Iterator<Item = (String, i64)> {
    let regions = REGIONS.iter().filter(move |(name, ..)| *name == region);
    regions.flat_map(|(name, _, base)| (1..=ZONES_PER_REGION).map(move |n| (format!("{name}-{n}"), base + n)))
}

pub(super) fn describe_zones(region: &str) -> Value {
    let describe = |(zone, id): (String, i64)| json!({ "Zone": zone, "ZoneName": zone, "ZoneId": id.to_string(), "ZoneState": "AVAILABLE" });
    json!({ "TotalCount": ZONES_PER_REGION, "ZoneSet": zones(region).map(describe).collect::<Value>() })
}

pub(super) fn disk_number(name: &str) -> Option<i64> {
    DISK_TYPES.iter().find(|(known, _)| *known == name).map(|(_, number)| *number)
}

pub(super) fn disk_name(number: i64) -> Option<&'static str> {
    DISK_TYPES.iter().find(|(_, known)| *known == number).map(|(name, _)| *name)
}

/// The lower-case name in `name-version`.
pub(super) fn component(software: &str) -> String {
    software.split('-').next().unwrap_or_default().to_lowercase()
}

/// The processes that a component runs on a node of this role.
pub(super) fn processes(component: &str, role: Role, has_common_nodes: bool) -> &'static [&'static str] {
    match (component, role) {
        ("hadoop", Role::Master) => &["NameNode", "ResourceManager", "JobHistoryServer"],
        ("hadoop", Role::Core) => &["DataNode", "NodeManager"],
        ("hdfs", Role::Master) => &["NameNode"],
        ("hdfs", Role::Core) => &["DataNode"],
        ("hdfs" | "hadoop", Role::Common) => &["JournalNode"],
        ("yarn", Role::Master) => &["ResourceManager", "JobHistoryServer", "TimeLineServer"],
        ("yarn" | "hadoop", Role::Core | Role::Task) => &["NodeManager"],
        ("zookeeper", Role::Common) => &["Zookeeper"],
        ("zookeeper", Role::Master) if !has_common_nodes => &["Zookeeper"],
        ("hive", Role::Master) => &["HiveServer2", "HiveMetaStore"],
        ("hbase", Role::Master) => &["HMaster"],
        ("hbase", Role::Core) => &["RegionServer"],
        ("spark", Role::Master) => &["SparkJobHistoryServer"],
        ("knox", Role::Master) => &["gateway", "ldap"],
        ("openldap", Role::Master) => &["slapd"],
        ("trino", Role::Master) => &["Trino-Coordinator"],
        ("trino", Role::Core | Role::Task) => &["Trino-Worker"],
        ("kafka", Role::Core) => &["Kafka"],
        _ => &[],
    }
}
