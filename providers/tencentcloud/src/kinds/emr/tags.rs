//! Changes tags through both EMR and the tag service: whether one is enough is unconfirmed.

use std::collections::BTreeMap;

use rivet_runtime::{Error, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::request::{OWNER_TAG, some};
use super::wire::{Cluster, Tag};
use crate::client::{Client, EMR, TAG, says_tag_key_is_illegal};

/// In one call to the tag service.
const MOST_AT_ONCE: usize = 10;
const LONGEST_VALUE: usize = 127;

pub struct Retag {
    pub key: String,
    pub wanted: Option<String>,
    /// As EMR reports it.
    pub actual: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Outcome {
    fail_list: Vec<String>,
    part_success_list: Vec<String>,
}

/// The cluster's tags that new nodes get. Others may have attached some that EMR would refuse in an order.
pub fn for_new_nodes(cluster: &Cluster, in_spec: &BTreeMap<String, String>) -> Vec<Tag> {
    let is_plain = |text: &str| text.chars().all(|one| one.is_alphanumeric() || "+=.@-".contains(one));
    let is_allowed = |Tag { tag_key, tag_value }: &Tag| {
        let is_reserved = ["qcloud", "tencent", "project"].iter().any(|start| tag_key.starts_with(start));
        !is_reserved && is_plain(tag_key) && is_plain(tag_value) && tag_value.chars().count() <= LONGEST_VALUE
    };
    let is_ours = |tag: &Tag| in_spec.get(&tag.tag_key) == Some(&tag.tag_value);
    let tags =
        cluster.tags.iter().filter(|tag| tag.tag_key != OWNER_TAG && (is_ours(tag) || is_allowed(tag)));
    tags.cloned().collect()
}

pub async fn change(client: &Client, id: &str, retags: &[Retag]) -> Result<()> {
    let resource = format!("qcs::emr:{}:uin/:emr-instance/{id}", client.region());
    let tag = |retag: &Retag| json!({"TagKey": retag.key, "TagValue": retag.wanted.as_ref().or(retag.actual.as_ref())});
    let differing = || retags.iter().filter(|retag| retag.wanted != retag.actual);
    let those = |test: fn(&Retag) -> bool| some(differing().filter(|retag| test(retag)).map(tag).collect());
    // EMR goes first, because it refuses while a flow runs, and then nothing is half done.
    if differing().next().is_some() {
        let request = json!({
            "ModifyType": "Cluster",
            "ModifyResourceTagsInfoList": [{
                "ResourceId": id,
                "Resource": resource,
                "ResourcePrefix": "emr-instance",
                "ResourceRegion": client.region(),
                "ServiceType": "emr",
                "AddTags": those(|retag| retag.actual.is_none()),
                "ModifyTags": those(|retag| retag.actual.is_some() && retag.wanted.is_some()),
                "DeleteTags": those(|retag| retag.wanted.is_none()),
            }],
        });
        let outcome: Outcome = client.call(EMR, "ModifyResourcesTags", request).await?;
        if !outcome.fail_list.is_empty() || !outcome.part_success_list.is_empty() {
            return Err(Error::refused(
                "ModifyResourcesTags: the cloud could not change all tags, and gives no reason",
            ));
        }
    }
    // Deletions come first, to make room under the limit on a cluster's tags.
    let (kept, dropped): (Vec<&Retag>, Vec<&Retag>) = retags.iter().partition(|retag| retag.wanted.is_some());
    let send = async |member: &str, tags: Value| {
        client
            .call::<IgnoredAny>(TAG, "ModifyResourceTags", json!({"Resource": resource, member: tags}))
            .await
    };
    // One by one, because a key that the cloud does not allow, and so never attached, fails its whole call.
    for Retag { key, .. } in dropped {
        match send("DeleteTags", json!([{"TagKey": key}])).await {
            Err(error) if !says_tag_key_is_illegal(&error) => return Err(error),
            _ => {}
        }
    }
    for chunk in kept.chunks(MOST_AT_ONCE) {
        send("ReplaceTags", chunk.iter().copied().map(tag).collect()).await?;
    }
    Ok(())
}
