//! Replaces a group's nodes exactly once for each change that needs it.
//!
//! The debt is recorded before the PUT and paid by a later pass. The roll carries the debt's token in its
//! comment, so that one whose reply was lost is recognised in the cluster's list.

mod debt;
mod queues;

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use rivet_apis::spot::LaunchSpec;
use rivet_runtime::{Class, Cx, Finding, Impact, Patience, Plan, Result, Step};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::debt::Debt;
pub use self::queues::Queues;
use super::{Action, LaunchSpecs, Observed};
use crate::client::{Group, List, Node, Roll, Unreadable, time};

/// Spot takes no token, so a roll whose reply was lost is never sent again until it has surely not started.
const PATIENCE: Patience = Patience {
    repeat_within: Duration::ZERO,
    shows_within: Duration::from_secs(90),
    stays_missing_for: Duration::ZERO,
};
/// How long Spot may deny a roll that it started before we stop asking.
const FORGOTTEN: SignedDuration = SignedDuration::from_mins(10);

/// The rolls that matter to a group. Failing to read them must not hold up its updates or its deletion.
pub type Sighting = Result<List<Roll>>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    #[serde(skip_serializing_if = "Option::is_none")]
    owed: Option<Debt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Started>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Started {
    id: String,
    at: Timestamp,
    end: Option<String>,
    /// Nodes that it did not replace.
    #[serde(default)]
    left: usize,
    /// Once it has ended: when it started, by Spot's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    created: Option<Timestamp>,
    /// Spot called it complete and gave no details, so the group's nodes must show what it left.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_uncounted: bool,
    /// Since when Spot has denied that it exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_since: Option<Timestamp>,
}

/// A roll that has been asked for, by the token in its comment.
#[derive(Serialize, Deserialize)]
pub struct RollIntent {
    token: String,
    /// How many items of the cluster's list could already have hidden it.
    #[serde(default)]
    unreadable: usize,
}

pub fn should_roll(params: &LaunchSpec) -> bool {
    params.update_policy.as_ref().is_some_and(|policy| policy.should_roll == Some(true))
}

fn running(rolls: &List<Roll>) -> Option<&Roll> {
    rolls.items.iter().find(|roll| roll.is_running())
}

/// The items that do not decode, and that no comment rules out as the roll with this token.
fn suspects<'a>(rolls: &'a List<Roll>, token: &str) -> Vec<&'a Unreadable> {
    let may_be_it = |item: &&Unreadable| match item.text("comment") {
        Some(comment) => comment.contains(token),
        None => true,
    };
    rolls.unreadable.iter().filter(may_be_it).collect()
}

/// An item that does not decode, and may be the roll that was asked for.
fn hiding<'a>(cx: &Cx<'_, LaunchSpecs>, rolls: &'a List<Roll>) -> Option<&'a Unreadable> {
    let RollIntent { token, unreadable } = &cx.doubt.as_ref()?.intent;
    suspects(rolls, token).get(*unreadable).copied()
}

impl Started {
    fn new(id: String, at: Timestamp) -> Self {
        Self { id, at, end: None, left: 0, created: None, is_uncounted: false, missing_since: None }
    }

    /// A roll that a person stopped is no failure.
    fn fell_short(&self) -> bool {
        matches!(self.end.as_deref(), Some("FAILED" | "PARTIALLY_COMPLETED"))
            || self.end.as_deref() == Some("COMPLETED") && self.left > 0
    }
}

impl Memory {
    /// What to record before a PUT that needs new nodes for these fields. One roll serves all changes made before
    /// it is asked for.
    pub fn owing(cx: &Cx<'_, LaunchSpecs>, group: &Group, fields: BTreeSet<String>) -> Self {
        let memory = &cx.memory.rolls;
        let token = match &memory.owed {
            Some(debt) if cx.doubt.is_none() => debt.token.clone(),
            _ => cx.token.to_owned(),
        };
        Self { owed: Some(Debt::new(token, group, fields, memory.owed.as_ref())), roll: memory.roll.clone() }
    }

    /// Notes a PUT that Spot accepted, with the group in its reply.
    pub fn note_update(&mut self, reply: Option<&Group>) {
        if let Some(debt) = &mut self.owed {
            debt.note_update(reply);
        }
    }

    /// Whether the group has changed since its nodes were last replaced.
    fn owes(&self, group: &Group) -> bool {
        self.owed.as_ref().is_some_and(|debt| debt.is_due(group))
    }

    /// Whether the group's nodes could show that a roll is needless, or that a failed one no longer matters.
    pub fn needs_nodes(&self, group: &Group, sighting: &Sighting) -> bool {
        let is_free = sighting.as_ref().is_ok_and(|rolls| running(rolls).is_none());
        match &self.owed {
            Some(debt) => debt.is_due(group) && debt.needs_nodes(is_free),
            None => self
                .roll
                .as_ref()
                .is_some_and(|roll| (roll.fell_short() || roll.is_uncounted) && roll.created.is_some()),
        }
    }

    /// Brings the memory up to date with the group's nodes.
    pub fn take_in_nodes(&mut self, nodes: &[Node], group: &Group, now: Timestamp) {
        if self.owed.take_if(|debt| debt.is_void(nodes, group, now)).is_some() {
            self.roll.take_if(|roll| roll.end.is_some());
        }
        if let Some(roll) = self.roll.as_mut().filter(|roll| roll.is_uncounted) {
            roll.left = nodes.iter().filter(|node| node.is_older_than(roll.created)).count();
            roll.is_uncounted = false;
        }
        // An empty list may be an odd reply, so only newer nodes show that the old ones are gone.
        let are_newer = |time| !nodes.is_empty() && nodes.iter().all(|node| node.is_newer_than(time));
        self.roll.take_if(|roll| roll.fell_short() && are_newer(roll.created));
    }

    /// Whether a debt is recorded for a PUT that has not happened.
    pub fn awaits_update(&self, group: &Group) -> bool {
        self.owed.is_some() && !self.owes(group)
    }

    /// `status.atProvider.roll`.
    pub fn report(&self, group: &Group, sighting: &Sighting) -> Value {
        match &self.roll {
            _ if self.owes(group) => json!({"status": "PENDING"}),
            Some(Started { id, end: Some(end), left, .. }) => {
                let progress = (end == "COMPLETED").then_some(100);
                json!({"id": id, "status": end, "progress": progress, "nodesNotReplaced": (*left > 0).then_some(left)})
            }
            Some(Started { id, .. }) => {
                match sighting.iter().flat_map(|rolls| &rolls.items).find(|roll| roll.id == *id) {
                    Some(Roll { body, .. }) => json!({
                        "id": id,
                        "status": body["status"],
                        "currentBatch": body["currentBatch"],
                        "numOfBatches": body["numOfBatches"],
                        "progress": body["progress"]["value"],
                    }),
                    None => json!({"id": id, "status": "IN_PROGRESS"}),
                }
            }
            None => Value::Null,
        }
    }
}

/// Brings the memory up to date with the cluster's rolls, and says what they show of a roll in doubt.
pub fn take_in(cx: &mut Cx<'_, LaunchSpecs>, sighting: &Sighting) -> Finding {
    let is_hidden = sighting.as_ref().is_ok_and(|rolls| hiding(cx, rolls).is_some());
    let memory = &mut cx.memory.rolls;
    let mut finding = Finding::Unclear;
    if let Ok(rolls) = sighting {
        let carrying = |token: &str| rolls.items.iter().find(|roll| roll.carries(token));
        let doubted = cx.doubt.as_ref().and_then(|doubt| carrying(&doubt.intent.token));
        // Spot may have started a roll although it refused the call.
        let paying = memory.owed.as_ref().and_then(|debt| carrying(&debt.token));
        if let Some(roll) = paying.or(doubted) {
            memory.roll = Some(Started::new(roll.id.clone(), cx.now));
        }
        if paying.is_some() {
            memory.owed = None;
        }
        if doubted.is_some() {
            finding = Finding::Happened;
        } else if !is_hidden {
            finding = Finding::NotFound(PATIENCE);
        }

        if let Some(started) = memory.roll.as_mut().filter(|started| started.end.is_none()) {
            let is_unreadable = rolls.unreadable.iter().any(|item| item.has("id", &started.id) == Some(true));
            match rolls.items.iter().find(|roll| roll.id == started.id) {
                Some(roll) if let Some(end) = roll.end() => {
                    started.end = Some(end.to_owned());
                    started.left = roll.nodes_not_replaced().unwrap_or_default();
                    started.is_uncounted = end == "COMPLETED" && roll.nodes_not_replaced().is_none();
                    started.created = time(&roll.body["createdAt"]);
                }
                // A new roll may not be listed yet, which is worth no write.
                None if !is_unreadable && cx.now.duration_since(started.at) > FORGOTTEN / 2 => {
                    if cx.now.duration_since(*started.missing_since.get_or_insert(cx.now)) > FORGOTTEN / 2 {
                        started.end = Some("UNKNOWN".to_owned());
                    }
                }
                _ => started.missing_since = None,
            }
        }
    }
    if !should_roll(&cx.managed) {
        memory.owed = None;
        memory.roll.take_if(|started| started.fell_short());
    }
    finding
}

/// Reports on the roll that was started last, and pays the debt if the cluster is free. `is_changing` says that the
/// group does not have all that new nodes should get yet.
pub fn plan(
    cx: &mut Cx<'_, LaunchSpecs>,
    Observed { group, rolls, nodes }: &Observed,
    is_changing: bool,
    plan: &mut Plan<Action>,
) {
    let hidden_by = rolls.as_ref().ok().and_then(|rolls| hiding(cx, rolls));
    let memory = &mut cx.memory.rolls;
    // The PUT never happened and is no longer wanted, so the nodes are as they should be. While one of its fields
    // still differs, this read may only be older than the PUT.
    if !is_changing && memory.awaits_update(group) {
        memory.owed.take_if(|debt| !plan.changes.iter().any(|planned| debt.is_about(planned.change.field())));
    }
    let is_changing = is_changing || memory.awaits_update(group);
    let lasting_failure =
        rolls.as_ref().err().filter(|error| matches!(error.class, Class::Refused | Class::Unauthorized));
    plan.trouble = lasting_failure.map(|error| format!("{error} {}", error.quote));
    match &memory.roll {
        Some(Started { id, end: None, .. }) => plan.waiting = Some(format!("roll {id} is in progress")),
        Some(roll @ Started { id, end: Some(end), .. }) if roll.fell_short() && memory.owed.is_none() => {
            plan.trouble = Some(format!(
                "roll {id} ended as {end}, but some nodes keep the old settings; this stays until they are gone, \
                 or shouldRoll is turned off"
            ));
        }
        _ => {}
    }

    if let Some(item) = hidden_by {
        plan.trouble = Some(item.error().within("cannot tell whether the roll has started").to_string());
    }

    let (Some(debt), false) = (&mut memory.owed, is_changing) else { return };
    if debt.awaits_second_read(nodes.as_deref(), cx.now) {
        plan.waiting = Some("the group has no nodes to roll, which a second read must confirm".to_owned());
        return;
    }
    let config = cx.managed.update_policy.as_ref().and_then(|policy| policy.roll_config.as_ref());
    let Some(config) = config.filter(|config| config.batch_size_percentage.is_some()) else {
        plan.trouble =
            Some("a roll is owed, but updatePolicy[0].rollConfig[0].batchSizePercentage is not set".into());
        return;
    };
    let Ok(rolls) = rolls else {
        plan.waiting = Some("a roll is owed, and the cluster's rolls cannot be read".to_owned());
        return;
    };
    if let Some(running) = running(rolls) {
        plan.waiting = Some(format!("a roll is owed, and waits for {}", running.id));
        return;
    }
    let mut roll = json!(config);
    roll["respectPdb"] = config.respect_pdb.unwrap_or(true).into();
    roll["launchSpecIds"] = json!([cx.id]);
    roll["comment"] = format!("rivet {}", debt.token).into();
    let step = Step::new(Action::Roll { ocean_id: group.ocean_id.clone(), roll }, "roll the group's nodes");
    let intent = RollIntent { token: debt.token.clone(), unreadable: suspects(rolls, &debt.token).len() };
    plan.steps.push(step.impact(Impact::Rolls).explained(debt.is_confirmed()).intent(intent));
}
