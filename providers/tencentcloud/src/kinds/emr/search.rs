//! Recognises the cluster that a create made.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rivet_apis::tencentcloud::EmrCluster;
use rivet_runtime::{Attempt, Candidate, Match, digest};
use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::request::{MOST_TAGS, OWNER_TAG};
use super::status::{self, Phase};
use super::wire::Cluster;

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
    pub fn new(spec: &EmrCluster, attempt: Option<Attempt<'_>>) -> Self {
        let is_untagged =
            attempt.is_some_and(|attempt| attempt.refusal == Some("ResourceNotFound.TagsNotFound"));
        let has_room_for_mark = !is_untagged && spec.tags.len() < MOST_TAGS;
        let first_zone = spec.multi_zone_setting.first().map(|zone| &zone.vpc_settings);
        let network = first_zone.filter(|network| !network.is_empty()).unwrap_or(&spec.vpc_settings);
        Self {
            name: spec.instance_name.clone().unwrap_or_default(),
            mark: if has_room_for_mark { attempt.map(|attempt| attempt.token.to_owned()) } else { None },
            unmarked: attempt.is_some() && !has_room_for_mark,
            held_back: if is_untagged { spec.tags.keys().cloned().collect() } else { Vec::new() },
            digest: imprint(spec.product_id, network.get("subnet_id").map_or("", String::as_str)),
        }
    }

    /// What to remember of the cluster that this create made.
    pub fn first_memory(&self) -> Memory {
        Memory { tags_owed: self.held_back.iter().cloned().collect(), ..Memory::default() }
    }

    pub fn judge(&self, cluster: &Cluster, since: Option<Timestamp>) -> Option<Candidate<Memory>> {
        // The time has no zone. Read as UTC it is at its latest, so what is too old then is too old anyhow.
        let added =
            cluster.add_time.parse::<DateTime>().ok().and_then(|time| TimeZone::UTC.to_timestamp(time).ok());
        let too_old = added.zip(since).is_some_and(|(added, since)| added < since);
        let leaving = matches!(status::of(cluster).0, Phase::Leaving | Phase::Dormant);
        let matches = match (self.mark.as_deref(), cluster.tag(OWNER_TAG)) {
            (Some(ours), Some(theirs)) if ours == theirs => Match::Mark,
            (Some(_), Some(_)) => return None,
            (None, Some(_)) if self.unmarked => return None,
            _ if cluster.cluster_name != self.name || too_old || leaving => return None,
            // Tags may bind late, and until ours does, this could as well be a stranger's.
            (Some(_), None) => Match::Name,
            (None, _) if imprint(cluster.product_id, &cluster.uniq_subnet_id) == self.digest => {
                Match::Content
            }
            (None, _) => Match::Name,
        };
        Some(Candidate { id: cluster.cluster_id.clone(), matches, memory: self.first_memory() })
    }
}

fn imprint(product: Option<i64>, subnet: &str) -> String {
    digest(format!("{} {subnet}", product.unwrap_or_default()))
}
