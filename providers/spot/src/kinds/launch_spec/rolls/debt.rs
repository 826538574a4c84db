//! A roll that is owed: from just before the PUT until the roll starts, or proves needless.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use rivet_runtime::{digest, fields};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::client::{Group, Node, time};
use crate::kinds::launch_spec::{mapping, profile};

/// How far apart the two reads must be that find no node to roll.
const READ_GAP: SignedDuration = SignedDuration::from_secs(5);
/// How long the roll waits for a second read that keeps failing.
const LONGEST_WAIT: SignedDuration = SignedDuration::from_mins(1);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Debt {
    /// The roll carries it in its comment.
    pub token: String,
    /// Until Spot has confirmed the PUT: the digest of `fields` before it. While the group still has those values,
    /// nothing is owed.
    unless: Option<String>,
    #[serde(default = "fields_of_format_1")]
    fields: BTreeSet<String>,
    /// A read has shown nodes to roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_nodes: bool,
    /// When a read showed none.
    #[serde(skip_serializing_if = "Option::is_none")]
    empty_since: Option<Timestamp>,
}

impl Debt {
    /// Before a PUT that changes these fields, with the debt that it adds to.
    pub fn new(token: String, group: &Group, mut fields: BTreeSet<String>, earlier: Option<&Self>) -> Self {
        // An earlier PUT whose reply was lost may still arrive.
        fields.extend(earlier.into_iter().flat_map(|debt| debt.fields.clone()));
        let is_due = earlier.is_some_and(|debt| debt.is_due(group));
        let unless = (!is_due).then(|| digest_of(&fields, group));
        Self { token, unless, fields, had_nodes: false, empty_since: None }
    }

    /// Whether the PUT has happened, as far as this read shows.
    pub fn is_due(&self, group: &Group) -> bool {
        self.unless.as_ref().is_none_or(|before| *before != digest_of(&self.fields, group))
    }

    /// Whether Spot itself has said that the PUT changed the nodes' settings.
    pub fn is_confirmed(&self) -> bool {
        self.unless.is_none()
    }

    /// Notes a PUT that Spot accepted, with the group in its reply.
    pub fn note_update(&mut self, reply: Option<&Group>) {
        if reply.is_none_or(|group| self.is_due(group)) {
            self.unless = None;
        }
    }

    /// The nodes are read when the debt is new, lest it wait its turn and then drain nodes that came meanwhile, and
    /// again when its turn has come.
    pub fn needs_nodes(&self, is_its_turn: bool) -> bool {
        is_its_turn || !self.had_nodes || self.empty_since.is_some()
    }

    /// Notes a read of the nodes, and says whether it is the second that finds none to roll.
    pub fn is_void(&mut self, nodes: &[Node], group: &Group, now: Timestamp) -> bool {
        let Some(since) = self.empty_since else {
            self.had_nodes |= !nodes.is_empty();
            return false;
        };
        // Nodes that have come since the first read have the new settings.
        let updated = time(&group.body()["updatedAt"]);
        if nodes.iter().all(|node| node.is_newer_than(updated)) {
            return now.duration_since(since).abs() >= READ_GAP;
        }
        (self.had_nodes, self.empty_since) = (true, None);
        false
    }

    /// Whether the roll waits for a second read, because one has found no node. That one may have been odd.
    pub fn awaits_second_read(&mut self, nodes: Option<&[Node]>, now: Timestamp) -> bool {
        if nodes.is_some_and(<[Node]>::is_empty) {
            self.empty_since.get_or_insert(now);
        }
        self.empty_since
            .is_some_and(|since| nodes.is_some() || now.duration_since(since).abs() < LONGEST_WAIT)
    }

    /// Whether the PUT was to change this field.
    pub fn is_about(&self, field: &str) -> bool {
        self.fields.contains(field)
    }
}

/// Records hold this, so its form is fixed. That includes the case of Spot's words.
fn digest_of(names: &BTreeSet<String>, group: &Group) -> String {
    let (shape, wire) = (&*OCEAN_AWS_LAUNCH_SPEC.parameters, group.body());
    let mut parameters = fields::observed(shape, &mapping::renamed(wire.clone()));
    if profile::is_torn(&wire[profile::FIELD]) {
        mapping::put(&mut parameters, profile::FIELD, wire[profile::FIELD].clone());
    }
    let value = |name: &String| fields::canonical(shape.field(name)?, parameters.get(name)?);
    let values: Value = names.iter().filter_map(|name| Some((name.clone(), value(name)?))).collect();
    digest(values.to_string())
}

/// Format 1 always took the digest of these.
fn fields_of_format_1() -> BTreeSet<String> {
    let names = "associatePublicIpAddress blockDeviceMappings iamInstanceProfile imageId images \
        instanceMetadataOptions instanceTypes instanceTypesFilters rootVolumeSize securityGroups subnetIds userData";
    names.split(' ').map(str::to_owned).collect()
}
