//! Recognises the cluster that a create made.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rivet_apis::tencentcloud::EmrCluster;
use rivet_runtime::{Attempt, Candidate, Match, Result, digest};
use serde::{Deserialize, Serialize};

use super::listing::Item;
use super::memory::Memory;
use super::request::{MOST_TAGS, OWNER_TAG};
use super::status::{self, Phase};
use super::wire::Cluster;

/// EMR's times have no zone, so read as UTC they may be this much too early.
const TIME_DOUBT: SignedDuration = SignedDuration::from_hours(13);

#[derive(Serialize, Deserialize)]
pub struct Sought {
    pub name: String,
    /// The value of the ownership tag, if one was sent.
    pub mark: Option<String>,
    /// The create is known to have had no such tag, which cannot be said of one that Rivet only inherits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unmarked: bool,
    /// The keys of the tags that were held back, to be attached afterwards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held_back: Vec<String>,
    /// Digest of the release and the network, for a cluster that has no mark.
    digest: String,
}

impl Sought {
    /// The mark is the resource's `uid`, and so the same in each attempt: a tag key takes only 1,000 values.
    pub fn new(spec: &EmrCluster, uid: &str, attempt: Option<Attempt<'_>>) -> Self {
        let refusal = attempt.and_then(|attempt| attempt.refusal);
        let is_untagged = refusal == Some("ResourceNotFound.TagsNotFound");
        let is_over_quota = matches!(refusal, Some("LimitExceeded.TagValue" | "LimitExceeded.TagKey"));
        let has_room_for_mark = !is_untagged && !is_over_quota && spec.tags.len() < MOST_TAGS;
        let first_zone = spec.multi_zone_setting.first().map(|zone| &zone.vpc_settings);
        let network = first_zone.filter(|network| !network.is_empty()).unwrap_or(&spec.vpc_settings);
        Self {
            name: spec.instance_name.clone().unwrap_or_default(),
            mark: (attempt.is_some() && has_room_for_mark).then(|| uid.to_owned()),
            unmarked: attempt.is_some() && !has_room_for_mark,
            held_back: if is_untagged { spec.tags.keys().cloned().collect() } else { Vec::new() },
            digest: imprint(spec.product_id, network.get("subnet_id").map_or("", String::as_str)),
        }
    }

    /// What to remember of the cluster that this create made.
    pub fn first_memory(&self) -> Memory {
        Memory { tags_owed: self.held_back.iter().cloned().collect(), ..Memory::default() }
    }

    /// The clusters among these that the create may have made. One that does not decode is never ruled out by
    /// what cannot be read of it.
    pub fn candidates(
        &self,
        items: Vec<Item<Cluster>>,
        since: Option<Timestamp>,
    ) -> Result<Vec<Candidate<Memory>>> {
        let mut candidates = Vec::new();
        for Item { value: mut cluster, fault } in items {
            if cluster.cluster_name.is_empty() {
                cluster.cluster_name.clone_from(&self.name);
            }
            let Some(matches) = self.judge(&cluster, since) else { continue };
            if let Some(fault) = fault.filter(|_| cluster.cluster_id.is_empty()) {
                return Err(fault);
            }
            candidates.push(Candidate { id: cluster.cluster_id, matches, memory: self.first_memory() });
        }
        Ok(candidates)
    }

    fn judge(&self, cluster: &Cluster, since: Option<Timestamp>) -> Option<Match> {
        let added =
            cluster.add_time.parse::<DateTime>().ok().and_then(|time| TimeZone::UTC.to_timestamp(time).ok());
        let too_early_by =
            added.zip(since).map_or(SignedDuration::ZERO, |(added, since)| since.duration_since(added));
        let too_old = too_early_by > TIME_DOUBT;
        let leaving = matches!(status::of(cluster).0, Phase::Leaving | Phase::Dormant);
        let matches = match (self.mark.as_deref(), cluster.tag(OWNER_TAG)) {
            (Some(ours), Some(theirs)) if ours == theirs => Match::Mark,
            (Some(_), Some(_)) => return None,
            (None, Some(_)) if self.unmarked => return None,
            _ if cluster.cluster_name != self.name || too_old || leaving => return None,
            // Tags may bind late, and until ours does, this could as well be a stranger's.
            (Some(_), None) => Match::Name,
            // Only the cloud's time speaks against it, which is too little to buy another on.
            _ if too_early_by.is_positive() => Match::Name,
            (None, _) if imprint(cluster.product_id, &cluster.uniq_subnet_id) == self.digest => {
                Match::Content
            }
            (None, _) => Match::Name,
        };
        Some(matches)
    }
}

fn imprint(product: Option<i64>, subnet: &str) -> String {
    digest(format!("{} {subnet}", product.unwrap_or_default()))
}
