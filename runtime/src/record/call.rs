//! A call that cannot safely be repeated, as the record holds it until its outcome is known.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::provider::Location;

/// It is recorded before it is sent, so it may never have left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Call {
    pub at: Timestamp,
    /// A repeat carries the same token, by which the cloud can tell that it is one.
    pub token: String,
    /// The kind's own description of what the call should bring about.
    pub intent: Value,
    pub answer: Answer,
    /// The vendor's code that left the call in doubt, if the kind knows a likely cause for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// Since when reads have found nothing, although the call has had time to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missing_since: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub create: Option<Creation>,
}

impl Call {
    pub fn new(at: Timestamp, token: &str, intent: Value) -> Self {
        Self {
            at,
            token: token.to_owned(),
            intent,
            answer: Answer::None,
            code: None,
            missing_since: None,
            create: None,
        }
    }

    /// Whether the call may yet turn out to have had an effect.
    pub fn is_in_doubt(&self) -> bool {
        !matches!(self.answer, Answer::Void(_))
    }
}

/// What a create needs beyond other calls, since it has no id to look at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Creation {
    pub location: Location,
    /// Equal for creates whose objects could be mistaken for each other.
    pub slot: String,
    /// Digest of the token and the parameters. The token may be repeated only with the same ones.
    pub parameters: String,
    /// The look-alikes that existed before.
    pub known: Vec<String>,
    /// For a create that someone else sent, with no such list: objects from before this time are not its.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub since: Option<Timestamp>,
}

/// What the cloud has said about a call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Answer {
    None,
    /// It has seen the token before.
    Duplicate,
    /// With the vendor's code. That the refusal left nothing behind is still to be checked.
    Refused(String),
    /// The call made nothing, for certain. With the vendor's code, if there was a refusal.
    Void(Option<String>),
}

impl Answer {
    pub fn refusal(&self) -> Option<&str> {
        match self {
            Answer::Refused(code) | Answer::Void(Some(code)) => Some(code),
            Answer::None | Answer::Duplicate | Answer::Void(None) => None,
        }
    }
}

/// What a read shows of a call in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Finding {
    /// It took effect, and the kind's memory now says so.
    Happened,
    /// The read cannot tell, as when the cloud is busy with work that may be ours.
    #[default]
    Unclear,
    /// There is no trace of it.
    NotFound(Patience),
}

/// How long to look for a call of which there is no trace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patience {
    /// For this long after the call, sending it again with its token is safe.
    pub repeat_within: Duration,
    /// A call that took effect shows within this time.
    pub shows_within: Duration,
    /// After that, reads must go on finding nothing for this long. It is never less than a few seconds.
    pub stays_missing_for: Duration,
}
