//! Replaces a group's nodes exactly once for each change that needs it.
//!
//! The debt is recorded before the PUT and paid by a later pass. The roll carries the debt's token in its
//! comment, so that one whose reply was lost is recognised in the cluster's list.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;
use rivet_apis::Attribute;
use rivet_apis::spot::{LaunchSpec, OCEAN_AWS_LAUNCH_SPEC};
use rivet_runtime::{
    Acted, Class, Cx, Error, Finding, Impact, Patience, PerKey, Plan, Result, Step, digest, fields,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Action, LaunchSpecs, Observed, mapping};
use crate::client::{Client, Group, NO_NODES, Roll};

/// Spot takes no token, so a roll whose reply was lost is never sent again until it has surely not started.
const PATIENCE: Patience = Patience {
    repeat_within: Duration::ZERO,
    shows_within: Duration::from_secs(90),
    stays_missing_for: Duration::ZERO,
};
/// How long Spot may deny a roll that it started before we stop asking.
const FORGOTTEN: SignedDuration = SignedDuration::from_mins(10);
/// How long one list that shows a running roll serves all the groups that wait for it.
const SHARED_FOR: Duration = Duration::from_secs(2);

/// The rolls that matter to a group. Failing to read them must not hold up its updates or its deletion.
pub type Sighting = Result<Vec<Roll>>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    #[serde(skip_serializing_if = "Option::is_none")]
    owed: Option<Debt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Started>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Debt {
    token: String,
    /// Until Spot has confirmed the PUT: the digest of the settings before it. While the group still has them,
    /// nothing is owed.
    unless: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Started {
    id: String,
    at: Timestamp,
    end: Option<String>,
    /// Nodes that it did not replace.
    #[serde(default)]
    left: usize,
}

/// A roll that has been asked for, by the token in its comment.
#[derive(Serialize, Deserialize)]
pub struct RollIntent {
    token: String,
}

pub fn should_roll(params: &LaunchSpec) -> bool {
    params.update_policy.as_ref().is_some_and(|policy| policy.should_roll == Some(true))
}

impl Started {
    fn new(id: String, at: Timestamp) -> Self {
        Self { id, at, end: None, left: 0 }
    }

    /// A roll that a person stopped is no failure.
    fn fell_short(&self) -> bool {
        matches!(self.end.as_deref(), Some("FAILED" | "PARTIALLY_COMPLETED"))
            || self.end.as_deref() == Some("COMPLETED") && self.left > 0
    }
}

impl Memory {
    /// What to record before a PUT that needs new nodes. One roll serves all changes made before it is asked for.
    pub fn owing(cx: &Cx<'_, LaunchSpecs>, group: &Group) -> Self {
        let memory = &cx.memory.rolls;
        let token = match &memory.owed {
            Some(debt) if cx.doubt.is_none() => debt.token.clone(),
            _ => cx.token.to_owned(),
        };
        let unless = (!memory.owes(group)).then(|| launch_digest(group));
        Self { owed: Some(Debt { token, unless }), roll: memory.roll.clone() }
    }

    /// Spot has said that a PUT changed the nodes' settings.
    pub fn confirm_debt(&mut self) {
        if let Some(debt) = &mut self.owed {
            debt.unless = None;
        }
    }

    /// Whether the group has changed since its nodes were last replaced.
    fn owes(&self, group: &Group) -> bool {
        self.owed
            .as_ref()
            .is_some_and(|debt| debt.unless.as_ref().is_none_or(|before| *before != launch_digest(group)))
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
            Some(Started { id, .. }) => match sighting.iter().flatten().find(|roll| roll.id == *id) {
                Some(roll) => json!({
                    "id": id,
                    "status": roll.status,
                    "currentBatch": roll.current_batch,
                    "numOfBatches": roll.num_of_batches,
                    "progress": roll.progress["value"],
                }),
                None => json!({"id": id, "status": "IN_PROGRESS"}),
            },
            None => Value::Null,
        }
    }
}

/// Brings the memory up to date with the cluster's rolls, and says what they show of a roll in doubt.
pub fn take_in(cx: &mut Cx<'_, LaunchSpecs>, sighting: &Sighting) -> Finding {
    let memory = &mut cx.memory.rolls;
    let mut finding = Finding::Unclear;
    if let Ok(rolls) = sighting {
        let carrying = |token: &str| {
            rolls.iter().find(|roll| roll.comment.as_ref().is_some_and(|comment| comment.contains(token)))
        };
        let doubted = cx.doubt.as_ref().and_then(|doubt| carrying(&doubt.intent.token));
        // Spot may have started a roll although it refused the call.
        let paying = memory.owed.as_ref().and_then(|debt| carrying(&debt.token));
        if let Some(roll) = paying.or(doubted) {
            memory.roll = Some(Started::new(roll.id.clone(), cx.now));
        }
        if paying.is_some() {
            memory.owed = None;
        }
        finding = if doubted.is_some() { Finding::Happened } else { Finding::NotFound(PATIENCE) };

        if let Some(started) = memory.roll.as_mut().filter(|started| started.end.is_none()) {
            match rolls.iter().find(|roll| roll.id == started.id) {
                Some(roll) if let Some(end) = roll.end() => {
                    (started.end, started.left) = (Some(end.to_owned()), roll.nodes_not_replaced())
                }
                None if cx.now.duration_since(started.at) > FORGOTTEN => {
                    started.end = Some("UNKNOWN".to_owned())
                }
                _ => {}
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
    Observed { group, rolls, .. }: &Observed,
    is_changing: bool,
    plan: &mut Plan<Action>,
) {
    let memory = &mut cx.memory.rolls;
    // The PUT never happened and is no longer wanted, so the nodes are as they should be.
    if !is_changing && memory.awaits_update(group) {
        memory.owed = None;
    }
    let lasting_failure =
        rolls.as_ref().err().filter(|error| matches!(error.class, Class::Refused | Class::Unauthorized));
    plan.trouble = lasting_failure.map(|error| format!("{error} {}", error.quote));
    match &memory.roll {
        Some(Started { id, end: None, .. }) => plan.waiting = Some(format!("roll {id} is in progress")),
        Some(roll @ Started { id, end: Some(end), .. }) if roll.fell_short() && memory.owed.is_none() => {
            plan.trouble = Some(format!(
                "roll {id} ended as {end}, but some nodes keep the old settings; this stays until the next roll, or \
                 until shouldRoll is turned off"
            ));
        }
        _ => {}
    }

    let (Some(debt), false) = (&memory.owed, is_changing) else { return };
    let config = cx.managed.update_policy.as_ref().and_then(|policy| policy.roll_config.as_ref());
    let Some(config) = config.filter(|config| config.batch_size_percentage.is_some()) else {
        plan.trouble =
            Some("a roll is owed, but updatePolicy[0].rollConfig[0].batchSizePercentage is not set".into());
        return;
    };
    match rolls.as_ref().map(|rolls| rolls.iter().find(|roll| roll.is_running())) {
        Err(_) => plan.waiting = Some("a roll is owed, and the cluster's rolls cannot be read".to_owned()),
        Ok(Some(running)) => plan.waiting = Some(format!("a roll is owed, and waits for {}", running.id)),
        Ok(None) => {
            let mut roll = json!(config);
            roll["launchSpecIds"] = json!([cx.id]);
            roll["comment"] = format!("rivet {}", debt.token).into();
            let step =
                Step::new(Action::Roll { ocean_id: group.ocean_id.clone(), roll }, "roll the group's nodes");
            let intent = RollIntent { token: debt.token.clone() };
            plan.steps.push(step.impact(Impact::Rolls).explained(debt.unless.is_none()).intent(intent));
        }
    }
}

/// The groups that wait to be rolled, by Ocean cluster. Spot runs one roll at a time in each.
#[derive(Default)]
pub struct Queues {
    turns: PerKey<tokio::sync::Mutex<()>>,
    /// The last list that showed a roll running.
    busy: Mutex<BTreeMap<String, (Instant, Vec<Roll>)>>,
}

impl Queues {
    /// Reads no more of the cluster's rolls than the group needs.
    pub async fn look(&self, client: &Client, ocean_id: &str, cx: &Cx<'_, LaunchSpecs>) -> Sighting {
        let Memory { owed, roll } = &cx.memory.rolls;
        match (owed, roll.as_ref().filter(|started| started.end.is_none())) {
            _ if cx.doubt.is_some() => client.rolls(ocean_id).await,
            (Some(_), Some(_)) => client.rolls(ocean_id).await,
            (Some(_), None) => self.shared(client, ocean_id).await,
            (None, Some(running)) => match client.roll(ocean_id, &running.id).await? {
                Some(roll) => Ok(vec![roll]),
                None => client.rolls(ocean_id).await,
            },
            (None, None) => Ok(Vec::new()),
        }
    }

    async fn shared(&self, client: &Client, ocean_id: &str) -> Sighting {
        self.busy.lock().retain(|_, (read, _)| read.elapsed() < SHARED_FOR);
        if let Some((_, rolls)) = self.busy.lock().get(ocean_id) {
            return Ok(rolls.clone());
        }
        let rolls = client.rolls(ocean_id).await?;
        if rolls.iter().any(Roll::is_running) {
            self.busy.lock().insert(ocean_id.to_owned(), (Instant::now(), rolls.clone()));
        }
        Ok(rolls)
    }

    pub async fn start(
        &self,
        client: &Client,
        ocean_id: &str,
        roll: &Value,
        memory: &mut Memory,
    ) -> Result<Acted<Observed>> {
        let _turn = self.turns.lock(ocean_id).await;
        let is_busy = async || client.rolls(ocean_id).await.map(|rolls| rolls.iter().any(Roll::is_running));
        // Another group may have taken the turn since the plan was made.
        if is_busy().await.map_err(Error::before_the_call)? {
            return Ok(Acted::Skipped);
        }
        match client.start_roll(ocean_id, roll).await {
            Ok(Roll { id, .. }) => {
                *memory = Memory { owed: None, roll: Some(Started::new(id, client.http.clock.now())) };
                Ok(Acted::Accepted(None))
            }
            Err(error) if error.code == NO_NODES => {
                *memory = Memory::default();
                Ok(Acted::Skipped)
            }
            // The code for a second roll is not documented, so the list decides.
            Err(error) if error.class == Class::Refused && is_busy().await.unwrap_or(false) => {
                Ok(Acted::Skipped)
            }
            Err(error) => Err(error),
        }
    }
}

/// Stands for the settings that a node keeps until it is replaced.
pub fn launch_digest(group: &Group) -> String {
    let parameters = mapping::parameters(group.body());
    let launch = OCEAN_AWS_LAUNCH_SPEC.parameters.fields().filter(|(_, field)| field.is(Attribute::NewNodes));
    let values: Value = launch
        .filter_map(|(name, field)| Some((name, fields::canonical(field, parameters.get(name)?)?)))
        .collect();
    digest(values.to_string())
}
