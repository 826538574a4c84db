//! Rolls: one at a time in an Ocean cluster, each taking [`Timing::roll`](super::Timing::roll).

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    Spot,
    groups::stored,
    model::check_body,
    route,
    wire::{Refusal, Reply},
};
use crate::schema::Members;

/// How a roll ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollEnd {
    Completed,
    /// Spot says `COMPLETED`, and its details show a node that a PodDisruptionBudget kept.
    CompletedWithNodeLeft,
    PartiallyCompleted,
    Failed,
    Stopped,
}

pub(super) struct Roll {
    id: String,
    order: Value,
    groups: Vec<String>,
    started: Timestamp,
    length: Duration,
    /// Earlier than `started + length` if the roll was ended early.
    ends: Timestamp,
    end: RollEnd,
}

impl Spot {
    pub(super) fn start_roll(&mut self, account: &str, ocean_id: &str, body: &Value) -> Reply {
        check_body("StartRoll", body)?;
        let order = stored(&body["roll"]);
        let invalid =
            |name, complaint| Refusal::invalid(format!("body:roll.{name}"), format!("`{name}` {complaint}"));
        if order.text("comment").chars().count() > 256 {
            return Err(invalid("comment", "is over 256 characters"));
        }
        if order.has("launchSpecIds") && order.has("instanceIds") {
            return Err(invalid("instanceIds", "cannot be set together with `launchSpecIds`"));
        }
        let ocean = self.ocean(account, ocean_id)?;
        let mut groups: Vec<_> = order.texts("launchSpecIds").into_iter().map(String::from).collect();
        if let Some(id) = groups.iter().find(|id| !ocean.groups.contains_key(*id)) {
            return Err(Refusal::coded(
                "CANT_GET_OCEAN_LAUNCH_SPEC",
                format!("Launch spec {id} does not exist"),
            ));
        }
        if ocean.rolls.last().is_some_and(|roll| self.now < roll.ends) {
            let other = self.readings.other_roll_refusal_code;
            let code = if other { "GENERAL_ERROR" } else { "CLUSTER_ROLL_ALREADY_IN_PROGRESS" };
            return Err(Refusal::coded(code, "Can't have 2 Rolls at the same time"));
        }
        if ocean.nodes() == 0 {
            return Err(Refusal::coded("CLUSTER_HAS_NO_ACTIVE_INSTANCES", "There is no node to roll"));
        }
        let are_empty = !groups.is_empty() && groups.iter().all(|id| ocean.groups[id].nodes.is_empty());
        if are_empty && self.readings.refuses_empty_group_roll {
            return Err(Refusal::coded("GENERAL_ERROR", "The roll could not be started"));
        }
        let is_protected = |id: &String| ocean.groups[id].nodes.iter().any(|node| node.is_protected);
        let is_blocked = order["respectPdb"] == true && groups.iter().any(is_protected);
        let natural_end = if is_blocked { RollEnd::CompletedWithNodeLeft } else { RollEnd::Completed };
        if groups.is_empty() && !order.has("instanceIds") {
            groups.extend(ocean.groups.keys().cloned());
        }

        for group in &groups {
            self.totals.rolls.entry(group.clone()).or_default().push(self.now);
        }
        let roll = Roll {
            id: self.random.id("scr"),
            order,
            groups,
            started: self.now,
            length: self.timing.roll,
            ends: self.now + self.timing.roll,
            end: self.next_roll_ends.pop_front().unwrap_or(natural_end),
        };
        let item = self.render_roll(ocean_id, &roll);
        self.roll_deadlines.insert((roll.ends, ocean_id.into()));
        self.ocean_mut(ocean_id).rolls.push(roll);
        Ok(vec![item])
    }

    pub(super) fn list_rolls(&self, account: &str, ocean: &str) -> Reply {
        let found = self.ocean(account, ocean)?;
        let rolls = found.rolls.iter().map(|roll| self.roll_reply(ocean, roll));
        Ok(found.odd_items(route::LIST_ROLLS).chain(rolls).collect())
    }

    pub(super) fn get_roll(&self, account: &str, ocean: &str, id: &str) -> Reply {
        let roll = self.ocean(account, ocean)?.rolls.iter().find(|roll| roll.id == id);
        let roll =
            roll.ok_or_else(|| Refusal::coded("CANT_GET_ROLL", format!("Roll {id} does not exist")))?;
        Ok(vec![self.roll_reply(ocean, roll)])
    }

    pub(super) fn stop_roll(&mut self, account: &str, ocean: &str, id: &str, body: &Value) -> Reply {
        check_body("StopRoll", body)?;
        self.get_roll(account, ocean, id)?;
        let is_latest = self.ocean_mut(ocean).rolls.last().is_some_and(|roll| roll.id == id);
        if !(is_latest && self.end_running_roll(ocean, RollEnd::Stopped)) {
            return Err(Refusal::coded("CANT_UPDATE_ROLL", format!("Roll {id} has ended")));
        }
        self.get_roll(account, ocean, id)
    }

    /// Says whether the cluster had one.
    pub(super) fn end_running_roll(&mut self, ocean: &str, end: RollEnd) -> bool {
        let now = self.now;
        let running = self.ocean_mut(ocean).rolls.last_mut().filter(|roll| now < roll.ends);
        let Some(roll) = running else { return false };
        roll.end = end;
        let deadline = std::mem::replace(&mut roll.ends, now);
        self.roll_deadlines.remove(&(deadline, ocean.into()));
        self.roll_deadlines.insert((now, ocean.into()));
        self.finish_due_rolls();
        true
    }

    pub(super) fn finish_due_rolls(&mut self) {
        while self.roll_deadlines.first().is_some_and(|(deadline, _)| *deadline <= self.now)
            && let Some((ended, ocean)) = self.roll_deadlines.pop_first()
        {
            let ocean = self.oceans.get_mut(&ocean).expect("the roll's cluster exists");
            let Some(roll) = ocean.rolls.last() else { continue };
            for (_, group) in ocean.groups.iter_mut().filter(|(id, _)| roll.groups.contains(id)) {
                // The oldest node is the one that a budget protects.
                let spared = match roll.end {
                    RollEnd::Completed => 0,
                    RollEnd::CompletedWithNodeLeft => 1,
                    _ => continue,
                };
                for node in group.nodes.iter_mut().skip(spared) {
                    self.totals.budgets_broken += usize::from(std::mem::take(&mut node.is_protected));
                    node.started = ended;
                }
                if spared == 0 {
                    group.retag_nodes();
                }
            }
        }
    }

    fn roll_reply(&self, ocean: &str, roll: &Roll) -> Value {
        let mut reply = self.render_roll(ocean, roll);
        if let (true, Some(progress)) = (self.readings.rolls_lack_details, reply["progress"].as_object_mut())
        {
            progress.remove("detailedStatus");
        }
        reply
    }

    pub(super) fn render_roll(&self, ocean: &str, roll: &Roll) -> Value {
        let updated = self.now.min(roll.ends);
        let elapsed = updated.duration_since(roll.started).as_secs_f64() / roll.length.as_secs_f64();
        let (status, done) = match roll.end {
            _ if self.now < roll.ends => ("IN_PROGRESS", elapsed),
            RollEnd::Completed | RollEnd::CompletedWithNodeLeft => ("COMPLETED", 1.0),
            RollEnd::PartiallyCompleted => ("PARTIALLY_COMPLETED", 1.0),
            RollEnd::Failed => ("FAILED", 1.0 / 3.0),
            RollEnd::Stopped => ("STOPPED", elapsed.min(1.0)),
        };
        let scope = match (roll.order.list("launchSpecIds").len(), roll.order.list("instanceIds").len()) {
            (0, 0) => "Cluster",
            (0, 1) => "Instance",
            (0, _) => "Instances",
            (1, _) => "Vng",
            _ => "Vngs",
        };
        let batches = 100_usize
            .div_ceil(roll.order["batchSizePercentage"].as_u64().map_or(20, |size| size.max(1) as usize));
        let details = (status == "COMPLETED").then(|| {
            let fate = if roll.end == RollEnd::Completed { "REPLACED" } else { "NOT_REPLACED_DUE_TO_PDB" };
            json!({ "oldInstances": [{ "instanceId": "i-0a1b2c3d4e5f60718", "status": fate }] })
        });
        stored(&json!({
            "id": roll.id,
            "oceanId": ocean,
            "scope": scope,
            "status": status,
            "currentBatch": batches.min((done * batches as f64) as usize + 1),
            "numOfBatches": batches,
            "progress": {
                "unit": "percentage",
                "value": (done * 10_000.0).floor() / 100.0,
                "detailedStatus": details,
            },
            "comment": roll.order["comment"],
            "launchSpecIds": roll.order["launchSpecIds"],
            "instanceIds": roll.order["instanceIds"],
            "respectPdb": roll.order["respectPdb"],
            "batchMinHealthyPercentage": roll.order["batchMinHealthyPercentage"],
            "reportPartialCompletion": roll.order["reportPartialCompletion"],
            "createdAt": self.stamp(roll.started),
            "updatedAt": self.stamp(updated),
        }))
    }
}
