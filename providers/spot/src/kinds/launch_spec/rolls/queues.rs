//! Reads and starts rolls, one at a time in each Ocean cluster.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use rivet_runtime::{Acted, Class, Cx, Error, PerKey, Result};
use serde_json::Value;
use tokio::time::Instant;

use super::{LaunchSpecs, Memory, Observed, Sighting, Started, running};
use crate::client::{Client, List, NO_NODES, Roll};

/// How long one list that shows a running roll serves all the groups that wait for it.
const SHARED_FOR: Duration = Duration::from_secs(2);

/// The groups that wait to be rolled, by Ocean cluster. Spot runs one roll at a time in each.
#[derive(Default)]
pub struct Queues {
    turns: PerKey<tokio::sync::Mutex<()>>,
    /// The last list that showed a roll running.
    busy: Mutex<BTreeMap<String, (Instant, List<Roll>)>>,
}

impl Queues {
    /// Reads no more of the cluster's rolls than the group needs.
    pub async fn look(&self, client: &Client, ocean_id: &str, cx: &Cx<'_, LaunchSpecs>) -> Sighting {
        let Memory { owed, roll } = &cx.memory.rolls;
        match (owed, roll.as_ref().filter(|started| started.end.is_none())) {
            _ if cx.doubt.is_some() => client.rolls(ocean_id).await,
            (Some(_), Some(_)) => client.rolls(ocean_id).await,
            (Some(_), None) => self.shared(client, ocean_id).await,
            (None, Some(started)) => match client.roll(ocean_id, &started.id).await? {
                Some(roll) => Ok(List::of(vec![roll])),
                None => client.rolls(ocean_id).await,
            },
            (None, None) => Ok(List::of(Vec::new())),
        }
    }

    async fn shared(&self, client: &Client, ocean_id: &str) -> Sighting {
        self.busy.lock().retain(|_, (read, _)| read.elapsed() < SHARED_FOR);
        if let Some((_, rolls)) = self.busy.lock().get(ocean_id) {
            return Ok(rolls.clone());
        }
        let rolls = client.rolls(ocean_id).await?;
        if running(&rolls).is_some() {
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
        let is_busy = async || client.rolls(ocean_id).await.map(|rolls| running(&rolls).is_some());
        // Another group may have taken the turn since the plan was made.
        let rolls = client.rolls(ocean_id).await.map_err(Error::before_the_call)?;
        if running(&rolls).is_some() {
            return Ok(Acted::Skipped);
        }
        // If one of these is running, Spot refuses ours.
        rolls.unreadable.iter().for_each(|item| tracing::warn!("ListRolls: {}", item.error()));
        match client.start_roll(ocean_id, roll).await {
            Ok(Roll { id, .. }) => {
                *memory = Memory { owed: None, roll: Some(Started::new(id, client.http.clock.now())) };
                Ok(Acted::Accepted(None))
            }
            // After a read that showed nodes, only further reads can cancel the roll.
            Err(error)
                if error.code == NO_NODES && !memory.owed.as_ref().is_some_and(|debt| debt.had_nodes) =>
            {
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
