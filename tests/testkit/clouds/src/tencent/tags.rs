//! Tags, which both the tag service and EMR keep and change.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{
    Tencent,
    cluster::{Cluster, Home, Tags},
    flows::{Event, Work},
    wire::{Caller, Refusal, Reply, require},
};
use crate::schema::Members;

const MAX_PER_CLUSTER: usize = 50;
const MAX_VALUES_PER_KEY: usize = 1000;
const MAX_PER_CHANGE: usize = 10;
const MAX_IDS_PER_READ: usize = 50;
const DEFAULT_PAGE: usize = 15;

pub(super) struct TagChange {
    set: Tags,
    delete: Vec<String>,
}

impl TagChange {
    fn new(cluster: &Cluster, set: &[Value], delete: &[Value]) -> Result<Self, Refusal> {
        let change = Self { set: parse(set)?, delete: parse(delete)?.into_keys().collect() };
        require(
            !change.set.is_empty() || !change.delete.is_empty(),
            "InvalidParameter.Tag",
            "No tag is given.",
        )?;
        let overlaps = change.delete.iter().any(|key| change.set.contains_key(key));
        require(!overlaps, "InvalidParameterValue.DeleteTagsParamError", "A key is both set and deleted.")?;
        let mut result = cluster.tags.clone();
        change.apply(&mut result);
        check_total(&result)?;
        Ok(change)
    }

    pub fn apply(&self, tags: &mut Tags) {
        tags.retain(|key, _| !self.delete.contains(key));
        tags.extend(self.set.clone());
    }
}

pub(super) fn parse(list: &[Value]) -> Result<Tags, Refusal> {
    let check = |holds, problem: &str, key: &str| {
        require(
            holds,
            &format!("InvalidParameterValue.{problem}"),
            &format!("The tag `{key}` is not allowed."),
        )
    };
    let is_plain = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "+=.@-".contains(c));
    let mut tags = Tags::new();
    for tag in list {
        let (key, value) = (tag.text("TagKey"), tag.text("TagValue"));
        check(!key.is_empty(), "TagKeyEmpty", key)?;
        check(is_plain(key), "TagKeyCharacterIllegal", key)?;
        check(is_plain(value), "TagValueCharacterIllegal", key)?;
        check(value.chars().count() <= 127, "TagValueLengthExceeded", key)?;
        check(
            !["qcloud", "tencent", "project"].iter().any(|start| key.starts_with(start)),
            "ReservedTagKey",
            key,
        )?;
        check(tags.insert(key.into(), value.into()).is_none(), "TagKeyDuplicate", key)?;
    }
    Ok(tags)
}

pub(super) fn check_total(tags: &Tags) -> Result<(), Refusal> {
    require(tags.len() <= MAX_PER_CLUSTER, "LimitExceeded.ResourceAttachedTags", "A cluster takes 50 tags.")
}

/// Reads `qcs::emr:<region>:uin/<uin>:emr-instance/<id>`, in which the uin may be empty.
fn locate<'a>(caller: &Caller, resource: &'a str) -> Result<(Home, &'a str), Refusal> {
    let malformed =
        || Refusal::new("InvalidParameterValue.ResourceDescriptionError", "`Resource` is malformed.");
    let ["qcs", "", "emr", region, owner, name] = resource.split(':').collect::<Vec<_>>()[..] else {
        return Err(malformed());
    };
    let (uin, id) =
        owner.strip_prefix("uin/").zip(name.strip_prefix("emr-instance/")).ok_or_else(malformed)?;
    require(
        uin.is_empty() || uin == caller.home.uin,
        "InvalidParameterValue.UinInvalid",
        "Another account's uin.",
    )?;
    Ok((Home::new(&caller.home.uin, region), id))
}

impl Tencent {
    pub(super) fn learn_tags(&mut self, home: &Home, tags: &Tags) {
        for (key, value) in tags {
            self.known_tags.entry((home.uin.clone(), key.clone())).or_default().insert(value.clone());
        }
    }

    /// The checks on the tags of a create or a scale-out.
    pub(super) fn check_order_tags(&self, home: &Home, tags: &Tags) -> Result<(), Refusal> {
        let is_known = |(key, value): (&String, &String)| {
            self.known_tags.get(&(home.uin.clone(), key.clone())).is_some_and(|values| values.contains(value))
        };
        let exist = !self.readings.tags_not_found || tags.iter().all(is_known);
        require(exist, "ResourceNotFound.TagsNotFound", "A tag does not exist.")?;
        self.check_room_for(home, tags)
    }

    fn check_room_for(&self, home: &Home, tags: &Tags) -> Result<(), Refusal> {
        let has_room = |(key, value): (&String, &String)| {
            let values = self.known_tags.get(&(home.uin.clone(), key.clone()));
            values.is_none_or(|values| values.len() < MAX_VALUES_PER_KEY || values.contains(value))
        };
        require(tags.iter().all(has_room), "LimitExceeded.TagValue", "A tag key takes 1,000 values.")
    }

    pub(super) fn retag_through_tag_service(&mut self, caller: &Caller, body: &Value) -> Reply {
        let (set, delete) = (body.list("ReplaceTags"), body.list("DeleteTags"));
        let is_modest = set.len().max(delete.len()) <= MAX_PER_CHANGE;
        require(is_modest, "LimitExceeded.TagNumPerRequest", "A list takes 10 tags.")?;
        let (home, id) = locate(caller, body.text("Resource"))?;
        let cluster = self.fleet.find(&home, id);
        let cluster = cluster
            .ok_or_else(|| Refusal::new("InvalidParameterValue.ResourceIdInvalid", "No such resource."))?;
        let change = TagChange::new(cluster, set, delete)?;
        self.check_room_for(&home, &change.set)?;

        self.learn_tags(&home, &change.set);
        change.apply(&mut self.fleet.known(id).tags);
        if !self.readings.needs_both_tag_actions {
            let delay = if self.readings.stale_cluster_tags { self.timing.lag } else { Default::default() };
            self.schedule(id, delay, Event::TagsReachEmr(change));
        }
        Ok(json!({}))
    }

    pub(super) fn retag_through_emr(&mut self, caller: &Caller, body: &Value) -> Reply {
        require(body["ModifyType"] == "Cluster", "UnsupportedOperation", "Node tags are not simulated.")?;
        let mut changes = std::collections::BTreeMap::new();
        for item in body.list("ModifyResourceTagsInfoList") {
            let (home, id) = locate(caller, item.text("Resource"))?;
            let agrees = home == caller.home
                && item["ResourceId"] == id
                && item["ResourceRegion"] == *home.region
                && item["ResourcePrefix"] == "emr-instance"
                && item["ServiceType"] == "emr";
            require(agrees, "InvalidParameter.InvalidResourceId", "The members disagree with `Resource`.")?;
            let cluster = self.existing(&home, id)?;
            self.check_idle(cluster)?;
            let set = [item.list("AddTags"), item.list("ModifyTags")].concat();
            let change = TagChange::new(cluster, &set, item.list("DeleteTags"))?;
            self.check_room_for(&home, &change.set)?;
            changes.insert(id, change);
        }

        let (mut flows, mut failed) = (Vec::new(), Vec::new());
        for (id, change) in changes {
            self.learn_tags(&caller.home, &change.set);
            let flow = self.start_flow(id, Work::Retag(change));
            flows.push(json!({ "ClusterId": id, "FlowId": flow.id }));
            failed.extend(flow.will_fail().then_some(id));
        }
        let failed = Some(failed).filter(|ids| !ids.is_empty());
        Ok(json!({
            "ClusterToFlowIdList": flows, "FailList": failed, "PartSuccessList": null, "SuccessList": null,
        }))
    }

    pub(super) fn describe_tags(&mut self, caller: &Caller, body: &Value) -> Reply {
        let ids = body.texts("ResourceIds");
        require(
            ids.len() <= MAX_IDS_PER_READ,
            "LimitExceeded.ResourceNumPerRequest",
            "A call takes 50 ids.",
        )?;
        let limit = Some(body.count("Limit")).filter(|limit| *limit > 0).unwrap_or(DEFAULT_PAGE);
        let offset = body.count("Offset");
        let is_aligned = offset.is_multiple_of(limit);
        require(
            is_aligned,
            "InvalidParameterValue.OffsetInvalid",
            "`Offset` must be a multiple of `Limit`.",
        )?;

        let home = Home::new(&caller.home.uin, body.text("ResourceRegion"));
        let is_emr = body["ServiceType"] == "emr" && body["ResourcePrefix"] == "emr-instance";
        let mut rows = Vec::new();
        for cluster in ids.iter().filter_map(|id| self.fleet.find(&home, id)).filter(|_| is_emr) {
            if body["Category"] != "Custom" {
                rows.push((&cluster.id, "qcs:tag:createdBy", &home.uin, "System"));
            }
            if body["Category"] != "System" {
                rows.extend(
                    cluster.tags.iter().map(|(key, value)| (&cluster.id, key.as_str(), value, "Custom")),
                );
            }
        }
        // Only the length of these digests is true to life.
        let digest = |text: &str| hex::encode(&Sha256::digest(text)[..16]);
        let page = rows.iter().skip(offset).take(limit).map(|(id, key, value, category)| {
            json!({
                "ResourceId": id, "ServiceType": "emr", "Category": category,
                "TagKey": key, "TagValue": value, "TagKeyMd5": digest(key), "TagValueMd5": digest(value),
            })
        });
        let page: Value = page.collect();
        Ok(json!({ "TotalCount": rows.len(), "Offset": offset, "Limit": limit, "Tags": page }))
    }
}
