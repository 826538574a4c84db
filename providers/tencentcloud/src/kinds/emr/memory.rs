//! What is remembered of a cluster between passes.

use std::collections::BTreeSet;

use jiff::Timestamp;
use rivet_runtime::{Desired, Doubt, LastWrite, Result, Upgraded};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::plan::READ_LAG;
use super::read::FlowName;
use super::role::Role;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Memory {
    /// At most one scaling is under way, and no other starts until it has ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scaling: Option<Accepted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setback: Option<Setback>,
    /// Tags take two calls. These keys have not had both.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub tags_owed: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub termination: Option<Termination>,
}

impl Memory {
    /// The flow whose progress the next plan needs.
    pub fn flow(&self) -> Option<&FlowName> {
        match &self.scaling {
            Some(scaling) => scaling.flow.as_ref(),
            None => self.setback.as_ref()?.flow.as_ref(),
        }
    }
}

/// One call that adds or removes nodes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scaling {
    pub role: Role,
    pub zone: Option<String>,
    pub work: Work,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Work {
    Buy { from: i64, count: i64 },
    Remove(Vec<String>),
}

/// A scaling that the cloud has taken on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Accepted {
    #[serde(flatten)]
    pub scaling: Scaling,
    pub at: Timestamp,
    pub flow: Option<FlowName>,
    /// When the flow was first seen done while the nodes did not show it.
    pub ended: Option<Timestamp>,
}

/// A scaling that failed. Its reason is read from the flow each time, because a cloud's text may hold secrets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setback {
    pub at: Timestamp,
    /// Failures in a row of what the spec asks now.
    pub times: u32,
    /// Digest of what the spec asked. Asking for something else ends the wait.
    pub asked: String,
    pub flow: Option<FlowName>,
}

/// A TerminateInstance that may have reached the cloud.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Termination {
    pub at: Timestamp,
    /// The cluster's status before it, if that is known.
    pub status: Option<i64>,
    pub was_accepted: bool,
    /// Since when reads have shown the cluster in use although the call has had time to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_use_since: Option<Timestamp>,
}

/// Format 1 kept a scaling in doubt here too, and had its own record of tags that were being removed.
pub fn upgrade(stored: &mut Value, now: Timestamp) -> Result<Upgraded<Scaling>> {
    let mut memory = Desired::typed::<Option<Memory>>(stored)?.unwrap_or_default();
    // Format 1 did not record a termination, so one may have just been sent. An update forgets this again.
    memory.termination = Some(Termination { at: now, status: None, was_accepted: false, in_use_since: None });
    let is_in_doubt = stored["scaling"]["accepted"] == false;
    let token = stored["scaling"]["work"]["buy"]["token"].as_str().unwrap_or_default().to_owned();
    let doubt = memory.scaling.take_if(|_| is_in_doubt).map(|sent| Doubt {
        intent: sent.scaling,
        at: sent.at,
        token,
    });

    let leaving: Option<(Vec<String>, Timestamp)> = Desired::typed(&stored["tagsLeaving"])?;
    let last_write = leaving.map(|(keys, at)| {
        LastWrite::update(
            at,
            READ_LAG,
            keys.into_iter().map(|key| (vec!["tags".to_owned(), key], None)).collect(),
        )
    });
    *stored = json!(memory);
    Ok(Upgraded { doubt, last_write })
}
