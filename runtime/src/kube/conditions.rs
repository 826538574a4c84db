//! An object's conditions. Those of other controllers are kept.

use jiff::Timestamp;
use rivet_apis::managed::Condition;

/// In bytes. A message can quote a field name of any length, and must still be stored.
const LONGEST_MESSAGE: usize = 16 << 10;

pub(crate) struct Conditions {
    all: Vec<Condition>,
    /// As stored. A pass that changes a condition and changes it back has changed nothing.
    stored: Vec<Condition>,
    /// The types that were set since this was made.
    touched: Vec<&'static str>,
    now: Timestamp,
    generation: i64,
}

impl Conditions {
    pub fn new(all: Vec<Condition>, now: Timestamp, generation: i64) -> Self {
        Self { stored: all.clone(), all, touched: Vec::new(), now, generation }
    }

    /// Whether this changed what the condition says. `None` is Unknown.
    pub fn set(
        &mut self,
        kind: &'static str,
        status: impl Into<Option<bool>>,
        reason: &str,
        message: &str,
    ) -> bool {
        let status = status.into().map_or("Unknown", |status| if status { "True" } else { "False" });
        let message = &message[..message.floor_char_boundary(LONGEST_MESSAGE)];
        self.touched.push(kind);
        let same = |one: &&Condition| {
            (&*one.r#type, &*one.status, &*one.reason, &*one.message) == (kind, status, reason, message)
        };
        if self.all.iter().any(|one| same(&one)) {
            return false;
        }
        let since = self.stored.iter().find(same).map(|one| one.last_transition_time.clone());
        let condition = Condition {
            last_transition_time: since.unwrap_or_else(|| format!("{:.0}", self.now)),
            message: message.to_owned(),
            observed_generation: None,
            reason: reason.to_owned(),
            status: status.to_owned(),
            r#type: kind.to_owned(),
        };
        match self.all.iter_mut().find(|one| one.r#type == kind) {
            Some(old) => *old = condition,
            None => self.all.push(condition),
        }
        true
    }

    pub fn get(&self, kind: &str) -> Option<&Condition> {
        self.all.iter().find(|one| one.r#type == kind)
    }

    fn was_set(&self, kind: &str) -> bool {
        self.touched.contains(&kind)
    }

    pub fn remove(&mut self, kind: &str) {
        self.all.retain(|one| one.r#type != kind);
    }

    pub fn to_vec(&self) -> Vec<Condition> {
        let stamped = |one: &Condition| match self.was_set(&one.r#type) {
            true => Condition { observed_generation: Some(self.generation), ..one.clone() },
            false => one.clone(),
        };
        self.all.iter().map(stamped).collect()
    }
}
