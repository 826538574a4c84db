//! The one guard against reads that are older than our own write.
//!
//! A cloud's reads can trail its writes. Planning from such a read would undo the write, or buy twice. So the
//! record keeps what the last write replaced, and a read that still shows that is not acted on.

use std::time::Duration;

use jiff::Timestamp;
use rivet_apis::Shape;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::digest::digest;
use crate::fields::{self, Change};

/// A second replica may still be behind after one read has shown the write. This is Crossplane's own grace.
const LAG_ONCE_SHOWN: Duration = Duration::from_secs(30);

/// How long reads may miss an object that exists.
const CREATE_LAG: Duration = Duration::from_secs(120);

/// The last write that the cloud accepted and that reads may not show at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LastWrite {
    at: Timestamp,
    /// After this many seconds, a read is believed whatever it shows.
    lag: u64,
    wrote: Wrote,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wrote {
    Create,
    /// The path of each field, with the digest of the value that it had. Without one, any value is the old one.
    Update(Vec<(Vec<String>, Option<String>)>),
}

impl LastWrite {
    /// A create whose object may take `settles` to turn up.
    pub(crate) fn create(at: Timestamp, settles: Duration) -> Self {
        Self { at, lag: settles.max(CREATE_LAG).as_secs(), wrote: Wrote::Create }
    }

    /// The object has turned up, so from now on only a lagging read can miss it.
    pub(crate) fn note_object_seen(&mut self) {
        if self.wrote == Wrote::Create {
            self.lag = CREATE_LAG.as_secs();
        }
    }

    /// Whether it no longer says anything about any read.
    pub(crate) fn has_expired(&self, now: Timestamp) -> bool {
        now.duration_since(self.at).unsigned_abs().as_secs() >= self.lag
    }

    /// An update of the fields at these paths, each with the digest of its old value if that is known.
    pub fn update(at: Timestamp, lag: Duration, replaced: Vec<(Vec<String>, Option<String>)>) -> Self {
        Self { at, lag: lag.as_secs(), wrote: Wrote::Update(replaced) }
    }

    /// The old values of the changed fields. A field that reads the same after the write tells nothing.
    pub(crate) fn replaced<'a>(
        shape: &Shape,
        changes: impl Iterator<Item = &'a Change>,
        before: &Value,
        reply: Option<&Value>,
    ) -> Vec<(Vec<String>, Option<String>)> {
        let old_value = |change: &Change| {
            let old = digest_at(shape, before, &change.path);
            let is_unchanged = reply.is_some_and(|after| digest_at(shape, after, &change.path) == old)
                || change.wanted.as_ref().is_some_and(|wanted| digest(wanted.to_string()) == old);
            (!is_unchanged).then(|| (change.path.clone(), Some(old)))
        };
        changes.filter_map(old_value).collect()
    }

    /// The fields that an update changed.
    pub(crate) fn fields(&self) -> impl Iterator<Item = String> {
        let replaced = if let Wrote::Update(replaced) = &self.wrote { &replaced[..] } else { &[] };
        replaced.iter().map(|(path, _)| path.join("."))
    }

    /// Whether a read is from before this write. `read` is the object's parameters, or `None` if it was not
    /// found. `was_shown` says whether an earlier read has shown the write.
    pub(crate) fn is_ahead_of(
        &self,
        shape: &Shape,
        read: Option<&Value>,
        was_shown: bool,
        now: Timestamp,
    ) -> bool {
        let lag = Duration::from_secs(self.lag);
        let lag = if was_shown { lag.min(LAG_ONCE_SHOWN) } else { lag };
        if now.duration_since(self.at).unsigned_abs() >= lag {
            return false;
        }
        match (&self.wrote, read) {
            // An update may have come so soon after the create that a replica has seen neither.
            (_, None) => true,
            (Wrote::Update(replaced), Some(read)) => replaced.iter().any(|(path, old)| match old {
                Some(old) => digest_at(shape, read, path) == *old,
                None => path.iter().try_fold(read, |value, key| value.get(key)).is_some(),
            }),
            (Wrote::Create, Some(_)) => false,
        }
    }
}

/// The digest of the canonical value at a path. A path into a list stands for the whole list.
fn digest_at(shape: &Shape, parameters: &Value, path: &[String]) -> String {
    let canonical = fields::canonical(shape, parameters).unwrap_or_default();
    let value = path.iter().fold(&canonical, |value, key| if value.is_array() { value } else { &value[key] });
    digest(value.to_string())
}

#[cfg(test)]
mod tests {
    use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
    use serde_json::json;

    use super::*;

    #[test]
    fn a_read_is_older_while_it_shows_what_the_write_replaced() {
        let shape = &*OCEAN_AWS_LAUNCH_SPEC.parameters;
        let (at, lag) = (Timestamp::UNIX_EPOCH, Duration::from_secs(60));
        let old = json!({"name": "a", "subnetIds": ["1", "2"]});
        let change = Change { path: vec!["subnetIds".into()], ..Change::default() };
        let update = |reply| {
            LastWrite::update(at, lag, LastWrite::replaced(shape, [&change].into_iter(), &old, reply))
        };
        let reordered = json!({"name": "renamed", "subnetIds": ["2", "1"]});
        let new = json!({"name": "a", "subnetIds": ["3"]});

        for (why, write, read, was_shown, seconds, is_older) in [
            ("the old value", update(None), Some(&old), false, 59, true),
            ("the old value in another order", update(None), Some(&reordered), false, 1, true),
            ("the new value", update(None), Some(&new), false, 1, false),
            ("no read lags for so long", update(None), Some(&old), false, 60, false),
            ("a second replica is behind", update(None), Some(&old), true, 29, true),
            ("someone has put the old value back", update(None), Some(&old), true, 30, false),
            ("the reply says that nothing changed", update(Some(&old)), Some(&old), false, 1, false),
            ("a replica lacks the object altogether", update(None), None, false, 59, true),
            ("a new object is not in view yet", LastWrite::create(at, lag), None, false, 59, true),
            ("a new object is in view", LastWrite::create(at, lag), Some(&old), false, 1, false),
        ] {
            let now = at + Duration::from_secs(seconds);
            assert_eq!(write.is_ahead_of(shape, read, was_shown, now), is_older, "{why}");
        }
    }
}
