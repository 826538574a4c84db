//! The connection Secret.

use std::collections::BTreeSet;

use rivet_runtime::{Cx, Details};

use super::role::Role;
use super::state::{Observed, is_address};
use super::{EmrClusters, login};

pub const CLUSTER_ID: &str = "clusterId";

/// The key, the names that the process goes by, and its port. The API gives no ports: these are the
/// defaults of EMR's guide.
const SERVICES: [(&str, &[&str], u16); 10] = [
    ("hdfsNameNode", &["namenode"], 4007),
    ("yarnResourceManager", &["resourcemanager"], 5000),
    ("hiveServer2", &["hiveserver2"], 7001),
    ("hiveMetastore", &["hivemetastore"], 7004),
    ("hbaseMaster", &["hmaster", "hbasemaster"], 6000),
    ("zookeeper", &["zookeeper", "quorumpeermain"], 2181),
    ("knox", &["knox", "gateway"], 30002),
    ("presto", &["prestocoordinator"], 9000),
    ("trino", &["trino", "trinocoordinator", "prestosqlcoordinator"], 9000),
    ("kafka", &["kafka", "kafkabroker"], 9092),
];

pub fn of(cx: &Cx<'_, EmrClusters>, observed: &Observed) -> Details {
    let mut details = Details::from([(CLUSTER_ID.into(), cx.id.into()), ("username".into(), "root".into())]);
    details.extend(login::of(cx, &observed.cluster).details);
    if observed.nodes.is_empty() {
        return details;
    }

    let mut list = |key: &str, addresses: BTreeSet<String>| {
        details.insert(key.into(), Vec::from_iter(addresses).join(",").into())
    };
    let masters = || observed.nodes.iter().filter(|node| Role::Master.has(node));
    let valid = |address: &String| is_address(address).then(|| address.clone());
    list("masterPrivateIps", masters().filter_map(|node| valid(&node.ip)).collect());
    list("masterPublicIps", observed.public_ips(masters()));
    for (key, processes, port) in SERVICES {
        let runs = |process: &str| {
            processes.contains(&process.trim().to_lowercase().replace(['-', '_'], "").as_str())
        };
        let hosts =
            observed.nodes.iter().filter(|node| is_address(&node.ip) && node.services.split(',').any(runs));
        let addresses: BTreeSet<_> = hosts.map(|node| format!("{}:{port}", node.ip)).collect();
        if !addresses.is_empty() {
            list(key, addresses);
        }
    }
    details
}
