//! Reads of clusters, nodes and flows. `Offset` is never sent: whether it counts pages or rows is unconfirmed.

use std::collections::BTreeSet;

use rivet_runtime::{Class, Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::status::{self, Phase};
use super::wire::{Cluster, Flow, Node};
use crate::client::{Client, EMR, says_cluster_is_gone};

pub const PAGE: usize = 100;
/// The other strategies hide clusters that are being created or have failed.
const EVERY_CLUSTER: &str = "clusterList";
const EVERY_PROJECT: i64 = -1;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Listing {
    total_cnt: Option<usize>,
    #[serde(alias = "InstancesList")]
    cluster_list: Vec<Cluster>,
    node_list: Vec<Node>,
}

impl Listing {
    /// A short list taken for whole would have Rivet buy what it already has. So the count must be there and fit
    /// the list, and each item must have the members that EMR's model requires and that Rivet decides by.
    fn whole(self, action: &str) -> Result<Self> {
        let clusters = self
            .cluster_list
            .iter()
            .filter(|cluster| cluster.status.is_some() && cluster.charge_type.is_some())
            .map(|cluster| &cluster.cluster_id);
        let is_whole = |node: &&Node| {
            node.flag.is_some()
                && node.auto_flag.is_some()
                && (node.zone_id.is_some() || !node.zone.is_empty())
        };
        let nodes = self.node_list.iter().filter(is_whole).map(|node| &node.order_no);
        let complete: BTreeSet<_> = clusters.chain(nodes).filter(|id| !id.is_empty()).collect();
        let given = self.cluster_list.len() + self.node_list.len();
        let fault = match self.total_cnt {
            None => "no count of its items".to_owned(),
            Some(total) if given != total => format!("{given} of {total} items"),
            Some(_) if complete.len() != given => {
                "an item twice, or one that lacks a required member".to_owned()
            }
            Some(_) => return Ok(self),
        };
        Err(Error::new(Class::Transient, format!("{action} gave {fault}")))
    }

    fn existing(self) -> Vec<Cluster> {
        self.cluster_list
            .into_iter()
            .filter(|cluster| status::of(cluster).0 != Phase::Deleted)
            .map(Cluster::settled)
            .collect()
    }
}

/// At most [`PAGE`] ids.
pub async fn clusters(client: &Client, ids: &[&str]) -> Result<Vec<Cluster>> {
    const ACTION: &str = "DescribeInstances";
    let request = json!({"DisplayStrategy": EVERY_CLUSTER, "ProjectId": EVERY_PROJECT, "InstanceIds": ids, "Limit": PAGE});
    Ok(client.call::<Listing>(EMR, ACTION, request).await?.whole(ACTION)?.existing())
}

/// `None` only when both of EMR's listings say that there is no such cluster.
pub async fn cluster(client: &Client, id: &str) -> Result<Option<Cluster>> {
    let only = |clusters: Result<Vec<Cluster>>| match clusters {
        Err(error) if says_cluster_is_gone(&error) => Ok(None),
        clusters => Ok(clusters?.into_iter().find(|cluster| cluster.cluster_id == id)),
    };
    let found = only(clusters(client, &[id]).await)?;
    if found.is_some() || only(find(client, "ClusterId", id).await)?.is_none() {
        return Ok(found);
    }
    // A new cluster may have come into view between the two reads.
    let denied = || Error::new(Class::Transient, format!("EMR lists {id}, but does not describe it yet"));
    only(clusters(client, &[id]).await)?.ok_or_else(denied).map(Some)
}

/// The filter may match more than equal text.
pub async fn find(client: &Client, filter: &str, value: &str) -> Result<Vec<Cluster>> {
    list(client, Some(json!([{"Name": filter, "Values": [value]}]))).await
}

pub async fn all(client: &Client) -> Result<Vec<Cluster>> {
    list(client, None).await
}

async fn list(client: &Client, filters: Option<serde_json::Value>) -> Result<Vec<Cluster>> {
    const ACTION: &str = "DescribeInstancesList";
    let request = json!({"DisplayStrategy": EVERY_CLUSTER, "Filters": filters});
    Ok(client.call::<Listing>(EMR, ACTION, request).await?.whole(ACTION)?.existing())
}

/// All nodes of a cluster that is up, oldest first.
pub async fn nodes(client: &Client, id: &str) -> Result<Vec<Node>> {
    const ACTION: &str = "DescribeClusterNodes";
    let listing = client.call::<Listing>(EMR, ACTION, json!({"InstanceId": id, "NodeFlag": "all"})).await?;
    let mut nodes = listing.whole(ACTION)?.node_list;
    if nodes.is_empty() {
        return Err(Error::new(Class::Transient, format!("{ACTION} gave no nodes for a cluster that is up")));
    }
    nodes.sort_by(|one, other| (&one.apply_time, &one.order_no).cmp(&(&other.apply_time, &other.order_no)));
    Ok(nodes)
}

/// How the API names a flow: a scale-out by its trace, a scale-in by its number.
#[derive(Clone, Serialize, Deserialize)]
pub enum FlowName {
    TraceId(String),
    FlowId(String),
}

#[derive(Clone, PartialEq)]
pub enum Progress {
    /// There is no flow to ask about, or the cloud does not tell.
    Unknown,
    Running,
    Done,
    Blocked(String),
    Failed(String),
}

/// A flow that has just started may be unreadable, and the nodes tell the outcome anyway.
pub async fn progress(client: &Client, id: &str, flow: &FlowName) -> Progress {
    let (key, value) = match flow {
        FlowName::TraceId(value) => ("TraceId", value),
        FlowName::FlowId(value) => ("FlowId", value),
    };
    let request = json!({"InstanceId": id, "FlowParam": {"FKey": key, "FValue": value}});
    let flow: Flow = client.call(EMR, "DescribeClusterFlowStatusDetail", request).await.unwrap_or_default();
    let reason =
        flow.stage_details.into_iter().map(|stage| stage.failed_reason).find(|reason| !reason.is_empty());
    let reason = reason.unwrap_or_else(|| "the cloud gives no reason".to_owned());
    match flow.flow_total_status {
        Some(0 | 1) => Progress::Running,
        Some(2 | 3) => Progress::Done,
        Some(-1) => Progress::Failed(reason),
        Some(-3) => Progress::Blocked(reason),
        _ => Progress::Unknown,
    }
}
