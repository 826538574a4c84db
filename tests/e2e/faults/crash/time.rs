//! Letting time pass without waiting. Rivet measures its long waits from times in a resource's annotations,
//! so moving those back has the same effect.

use std::pin::pin;
use std::time::Duration;

use jiff::Timestamp;
use rivet_testkit::manifest::text;
use serde_json::{Map, Value, json};

use crate::faults::case::{Case, RECORD};

/// Longer than any of Rivet's waits for a create or a read.
pub const HOURS: Duration = Duration::from_hours(2);

impl Case<'_> {
    /// Does nothing to a resource that does not exist.
    pub async fn let_pass(&self, time: Duration) {
        while let Some(found) = self.world.try_get(&self.resource).await {
            let meta = &found["metadata"];
            let annotations = meta["annotations"].as_object().into_iter().flatten();
            let aged: Map<_, _> =
                annotations.map(|(name, value)| (name.clone(), aged(name, value, time))).collect();
            let patch =
                json!({"metadata": {"resourceVersion": meta["resourceVersion"], "annotations": aged}});
            match self.world.try_patch(&found, patch).await {
                Ok(_) => return,
                Err(why) => assert!(why.contains("has been modified") || why.contains("not found"), "{why}"),
            }
        }
    }

    /// Lets 100 seconds pass in each real one until `wait` ends. The simulator must be quicker than that.
    pub async fn hurrying<T>(&self, wait: impl Future<Output = T>) -> T {
        let mut wait = pin!(wait);
        loop {
            match tokio::time::timeout(Duration::from_secs(1), &mut wait).await {
                Ok(result) => return result,
                Err(_) => self.let_pass(Duration::from_secs(100)).await,
            }
        }
    }
}

fn aged(name: &str, annotation: &Value, time: Duration) -> Value {
    let is_record = name == RECORD;
    let mut value = match is_record {
        true => serde_json::from_str(text(annotation)).expect("the record is JSON"),
        false => annotation.clone(),
    };
    move_back(&mut value, time);
    if is_record { value.to_string().into() } else { value }
}

fn move_back(value: &mut Value, time: Duration) {
    match value {
        Value::Object(members) => members.values_mut().for_each(|member| move_back(member, time)),
        Value::String(text) if let Ok(then) = text.parse::<Timestamp>() => *text = (then - time).to_string(),
        _ => {}
    }
}
