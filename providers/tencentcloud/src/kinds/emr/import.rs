//! Clusters as `rivet import` describes them.

use rivet_runtime::{Listed, Result, fingerprint};
use serde_json::Value;

use super::read;
use super::wire::Cluster;
use crate::client::Client;

/// The listing that gives every cluster lacks their sizes, so they are read again by the hundred.
pub async fn every_cluster(client: &Client) -> Result<Vec<Listed<Result<Cluster>>>> {
    let (mut all, mut inventory) = (Vec::new(), Vec::new());
    for item in read::all(client).await? {
        if item.value.cluster_id.is_empty() {
            inventory.push(Listed { id: String::new(), fingerprint: 0, body: Some(item.whole()) });
        } else {
            all.push(item.value);
        }
    }
    for page in all.chunks(read::PAGE) {
        let ids: Vec<&str> = page.iter().map(|cluster| cluster.cluster_id.as_str()).collect();
        // One that has just gone may fail the call, and then each is read by itself.
        let described = read::clusters(client, &ids).await.unwrap_or_default();
        let find = |id: &str| described.iter().find(|cluster| cluster.cluster_id == id).cloned();
        inventory.extend(ids.iter().map(|id| Listed {
            id: (*id).to_owned(),
            fingerprint: fingerprint(id),
            body: find(id).map(Ok),
        }));
    }
    Ok(inventory)
}

/// Leaves out second spellings, and what only repeats a default.
pub fn simplify(parameters: &mut Value) {
    let Some(members) = parameters.as_object_mut() else { return };
    members.remove("placement");
    members.retain(|name, value| name != "needMasterWan" || value != "NOT_NEED_MASTER_WAN");
    members.remove(if members.contains_key("multiZoneSetting") { "resourceSpec" } else { "multiZone" });
    let zones = members.get_mut("multiZoneSetting").and_then(Value::as_array_mut).into_iter().flatten();
    zones.for_each(drop_empty_roles);
    drop_empty_roles(parameters);
}

fn drop_empty_roles(holder: &mut Value) {
    if let Some(nodes) = holder.get_mut("resourceSpec").and_then(Value::as_object_mut) {
        nodes.retain(|_, value| *value != 0);
    }
}
