//! What happened in one run.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use tokio::time::Instant;

pub struct Journal {
    started: Instant,
    pub lines: Vec<String>,
    pub tally: Tally,
    /// The first promise that was broken. Later ones tend to follow from it.
    pub breach: Option<String>,
}

impl Journal {
    pub fn start() -> Self {
        Self { started: Instant::now(), lines: Vec::new(), tally: Tally::default(), breach: None }
    }

    pub fn note(&mut self, actor: &str, what: impl Display) {
        let elapsed = self.started.elapsed();
        let (seconds, millis) = (elapsed.as_secs(), elapsed.subsec_millis());
        let time = format!("{}:{:02}:{:02}.{millis:03}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.lines.push(format!("{time} {actor:<8} {what}"));
    }

    /// Notes a deed and counts it.
    pub fn deed(&mut self, actor: &'static str, deed: &'static str, detail: impl Display) {
        self.tally.count(actor, deed);
        self.note(actor, format_args!("{deed}: {detail}"));
    }

    pub fn broken(&mut self, promise: String) {
        self.note("BROKEN", &promise);
        self.breach.get_or_insert(promise);
    }
}

/// How often each actor did or suffered each thing.
#[derive(Debug, Default, PartialEq)]
pub struct Tally(BTreeMap<(&'static str, &'static str), u64>);

impl Tally {
    pub fn count(&mut self, actor: &'static str, what: &'static str) {
        *self.0.entry((actor, what)).or_default() += 1;
    }

    /// Whether any actor did or suffered it.
    pub fn has(&self, what: &str) -> bool {
        self.0.keys().any(|(_, counted)| *counted == what)
    }

    pub fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(what, count)| *self.0.entry(*what).or_default() += count);
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|((actor, what), count)| writeln!(f, "{count:>10} {actor:<8} {what}"))
    }
}
