//! Reads of clusters, nodes and flows. `Offset` is never sent: whether it counts pages or rows is unconfirmed.

use rivet_runtime::{Class, Error, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::listing::{Item, Listing};
use super::role::Role;
use super::status::{self, Phase};
use super::wire::{Cluster, Flow, Node};
use crate::client::{Client, EMR, says_cluster_is_gone};

pub const PAGE: usize = 100;
/// The other strategies hide clusters that are being created or have failed.
const EVERY_CLUSTER: &str = "clusterList";
const EVERY_PROJECT: i64 = -1;

/// At most [`PAGE`] ids. A cluster that is left out may still exist.
pub async fn clusters(client: &Client, ids: &[&str]) -> Result<Vec<Cluster>> {
    Ok(describe(client, ids).await?.into_iter().filter_map(|item| item.whole().ok()).collect())
}

/// `None` only when both of EMR's listings say that there is no such cluster.
pub async fn cluster(client: &Client, id: &str) -> Result<Option<Item<Cluster>>> {
    let described = async || {
        let items = none_if_gone(describe(client, &[id]).await)?;
        Ok::<_, Error>(items.into_iter().find(|item| may_be(item, id)))
    };
    let found = described().await?;
    if found.is_some() || !find(client, "ClusterId", id).await?.iter().any(|item| may_be(item, id)) {
        return Ok(found);
    }
    // A new cluster may have come into view between the two reads.
    let denied = || Error::new(Class::Transient, format!("EMR lists {id}, but does not describe it yet"));
    described().await?.ok_or_else(denied).map(Some)
}

/// Whether the list of all clusters may have this one. It names no id, so it needs no rights on that cluster.
pub async fn is_listed(client: &Client, id: &str) -> Result<bool> {
    Ok(all(client).await?.iter().any(|item| may_be(item, id)))
}

/// The filter may match more than equal text.
pub async fn find(client: &Client, filter: &str, value: &str) -> Result<Vec<Item<Cluster>>> {
    list(client, json!([{"Name": filter, "Values": [value]}])).await
}

pub async fn all(client: &Client) -> Result<Vec<Item<Cluster>>> {
    list(client, Value::Null).await
}

async fn list(client: &Client, filters: Value) -> Result<Vec<Item<Cluster>>> {
    let request = json!({"DisplayStrategy": EVERY_CLUSTER, "Filters": filters});
    none_if_gone(existing(client, "DescribeInstancesList", request).await)
}

async fn describe(client: &Client, ids: &[&str]) -> Result<Vec<Item<Cluster>>> {
    let request = json!({"DisplayStrategy": EVERY_CLUSTER, "ProjectId": EVERY_PROJECT, "InstanceIds": ids, "Limit": PAGE});
    existing(client, "DescribeInstances", request).await
}

async fn existing(client: &Client, action: &'static str, request: Value) -> Result<Vec<Item<Cluster>>> {
    let items = client.call::<Listing>(EMR, action, request).await?.items::<Cluster>(action)?;
    let existing = items.into_iter().filter(|item| status::of(&item.value).0 != Phase::Deleted);
    Ok(existing.map(|Item { value, fault }| Item { value: value.settled(), fault }).collect())
}

/// EMR may answer with an error where nothing matches.
fn none_if_gone(items: Result<Vec<Item<Cluster>>>) -> Result<Vec<Item<Cluster>>> {
    items.or_else(|error| if says_cluster_is_gone(&error) { Ok(Vec::new()) } else { Err(error) })
}

/// An item whose id cannot be read may be any cluster.
fn may_be(item: &Item<Cluster>, id: &str) -> bool {
    item.value.cluster_id == id || item.value.cluster_id.is_empty()
}

/// All nodes of a cluster that is up, oldest first.
pub async fn nodes(client: &Client, id: &str) -> Result<Vec<Node>> {
    const ACTION: &str = "DescribeClusterNodes";
    let listing = client.call::<Listing>(EMR, ACTION, json!({"InstanceId": id, "NodeFlag": "all"})).await?;
    let mut nodes = Vec::new();
    for item in listing.items::<Node>(ACTION)? {
        let node = &item.value;
        let has_other_role = node.flag.is_some() && !Role::ALL.iter().any(|role| role.has(node));
        // No count in a spec stands for these, so what is wrong with one cannot lead to a purchase.
        nodes.push(if has_other_role || node.is_autoscaled() { item.value } else { item.whole()? });
    }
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
