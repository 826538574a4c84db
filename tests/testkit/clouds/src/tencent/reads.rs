//! Listing clusters and nodes: what is shown, in which order, and on which page.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    Role, Tencent,
    cluster::{Cluster, status},
    wire::{Caller, Reply, require},
};
use crate::schema::Members;

const MAX_PAGE: usize = 100;

impl Tencent {
    pub(super) fn describe_instances(&mut self, caller: &Caller, body: &Value) -> Reply {
        let ids = BTreeSet::from_iter(body.texts("InstanceIds"));
        require(ids.len() <= MAX_PAGE, "InvalidParameter.MoreMaxlimitNum", "A call takes 100 ids.")?;
        let mut clusters = Vec::new();
        if ids.is_empty() {
            clusters.extend(self.fleet.at(&caller.home));
        }
        for id in ids {
            match self.readable(&caller.home, id) {
                Ok(cluster) => clusters.push(cluster),
                Err(gone) if self.readings.dead_id_fails_batch || gone.code.starts_with("Unauthorized") => {
                    return Err(gone);
                }
                Err(_) => {}
            }
        }
        let project = body.integer("ProjectId");
        clusters.retain(|cluster| {
            self.is_shown(cluster, body) && [-1, cluster.settings.project_id].contains(&project)
        });
        sort(&mut clusters, body, body["Asc"] == 1);

        let default_limit = if self.readings.default_limit_is_ten { 10 } else { MAX_PAGE };
        let page = self
            .page(&clusters, body, default_limit)
            .map(|cluster| self.lagging(cluster, self.render_cluster(cluster)));
        Ok(self.listing("ClusterList", page.collect(), json!({ "TotalCnt": clusters.len(), "TagKeys": [] })))
    }

    pub(super) fn describe_instances_list(&mut self, caller: &Caller, body: &Value) -> Reply {
        let filters = body.list("Filters").iter().map(|filter| (filter.text("Name"), filter.texts("Values")));
        let filters: Vec<_> = filters.collect();
        let passes = |cluster: &Cluster| {
            filters.iter().all(|(name, values)| match *name {
                // A search, not an equality: the caller has to compare names itself.
                "ClusterName" => values.iter().any(|part| cluster.settings.name.contains(part)),
                "ClusterId" => values.contains(&&*cluster.id),
                _ => values.contains(&&*cluster.status.to_string()),
            })
        };
        let clusters =
            self.fleet.at(&caller.home).filter(|cluster| passes(cluster) && self.is_shown(cluster, body));
        let mut clusters: Vec<_> = clusters.collect();
        if clusters.is_empty() && !filters.is_empty() && self.readings.no_match_is_error {
            return Err(self.gone("ResourceNotFound.InstanceNotFound"));
        }
        // `Asc` means the opposite here.
        sort(&mut clusters, body, body["Asc"] != 1);
        let page = self
            .page(&clusters, body, unpaged_limit(body))
            .map(|cluster| self.lagging(cluster, self.render_summary(cluster)));
        Ok(self.listing("InstancesList", page.collect(), json!({ "TotalCnt": clusters.len() })))
    }

    pub(super) fn describe_nodes(&mut self, caller: &Caller, body: &Value) -> Reply {
        let cluster = self.readable(&caller.home, body.text("InstanceId"))?;
        let flag = body.text("NodeFlag");
        let mut nodes = self.render_nodes(cluster);
        nodes.retain(|node| {
            flag == "all" || Role::named(flag).is_some_and(|role| node["Flag"] == role.flag())
        });
        let page = self.page(&nodes, body, unpaged_limit(body)).cloned().collect();
        let rest = json!({ "TotalCnt": nodes.len(), "TagKeys": null, "HardwareResourceTypeList": ["HOST"] });
        Ok(self.listing("NodeList", page, rest))
    }

    /// Adds the list to the reply's other members. An empty one is sent as `null`.
    fn listing(&self, name: &str, mut items: Vec<Value>, mut reply: Value) -> Value {
        for item in &mut items {
            let id = item["ClusterId"].as_str().unwrap_or(item.text("OrderNo"));
            if let Some((member, value)) = self.odd_members.get(id) {
                item[member] = value.clone();
            }
        }
        reply[name] = if items.is_empty() { Value::Null } else { Value::Array(items) };
        reply
    }

    /// The cluster's item with the status that reads still show.
    fn lagging(&self, cluster: &Cluster, mut item: Value) -> Value {
        if let Some((status, _)) = cluster.stale_status.filter(|(_, until)| self.now < *until) {
            item["Status"] = status.into();
        }
        item
    }

    fn is_shown(&self, cluster: &Cluster, body: &Value) -> bool {
        let is_unborn = matches!(cluster.status, status::CREATING | status::CREATE_FAILED);
        cluster.readable_from <= self.now && (!is_unborn || body["DisplayStrategy"] == "clusterList")
    }

    fn page<'a, T>(&self, rows: &'a [T], body: &Value, default_limit: usize) -> impl Iterator<Item = &'a T> {
        let limit = Some(body.count("Limit")).filter(|limit| *limit > 0).unwrap_or(default_limit);
        let step = if self.readings.offset_is_page { limit } else { 1 };
        rows.iter().skip(body.count("Offset").saturating_mul(step)).take(limit)
    }
}

/// The limit of the actions that return everything when neither `Offset` nor `Limit` is set.
fn unpaged_limit(body: &Value) -> usize {
    if body.count("Offset") == 0 { usize::MAX } else { MAX_PAGE }
}

fn sort(clusters: &mut [&Cluster], body: &Value, ascending: bool) {
    match body.text("OrderField").to_lowercase().as_str() {
        "clusterid" => clusters.sort_by_key(|cluster| &cluster.id),
        "status" => clusters.sort_by_key(|cluster| cluster.status),
        _ => clusters.sort_by_key(|cluster| cluster.serial),
    }
    if !ascending {
        clusters.reverse();
    }
}
