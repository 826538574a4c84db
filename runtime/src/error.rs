//! Failures, classed by what to do next.

use std::time::Duration;

use crate::redact::Redactor;

/// A result whose error says what to do next.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Stands where a vendor's code would, for an object that does not decode.
const UNREADABLE: &str = "UnreadableObject";

/// What a failure means for the next try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Nothing happened, and nothing will until the request or the account changes.
    Refused,
    /// The credentials were not accepted. Nothing happened, and nothing is known of the object.
    Unauthorized,
    /// Nothing happened; do not try again sooner than this.
    Throttled(Duration),
    /// Nothing happened, and the next try may work.
    Transient,
    /// A write may or may not have happened.
    Unknown,
    /// An earlier call with the same token went through.
    Duplicate,
    /// The object changed under us; start again from a fresh copy.
    Stale,
}

/// The message stays the same while the problem does, so that a condition can hold it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// What to do next.
    pub class: Class,
    /// Our own words, which hold no secret.
    pub message: String,
    /// What a cloud said. It may echo secrets, so it is shown only through a [`Redactor`].
    pub quote: String,
    /// The vendor's error code, or empty.
    pub code: String,
    /// Differs for each call, so it goes in logs and events only.
    pub request_id: String,
}

impl Error {
    /// An error in our own words alone.
    pub fn new(class: Class, message: impl Into<String>) -> Self {
        let empty = String::new;
        Self { class, message: message.into(), quote: empty(), code: empty(), request_id: empty() }
    }

    /// An error of the class [`Class::Refused`].
    pub fn refused(message: impl Into<String>) -> Self {
        Self::new(Class::Refused, message)
    }

    /// For one object that the cloud has, but describes in a way that does not decode. An import leaves it out.
    pub fn unreadable(message: impl Into<String>) -> Self {
        Self { code: UNREADABLE.to_owned(), ..Self::new(Class::Unknown, message) }
    }

    pub(crate) fn is_unreadable(&self) -> bool {
        self.code == UNREADABLE
    }

    /// Says where the failure arose.
    pub fn within(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// For the failure of a read that a write needed first. Whatever became of the read, the write was not sent.
    pub fn before_the_call(self) -> Self {
        if self.had_no_effect() { self } else { Self { class: Class::Transient, ..self } }
    }

    /// With the cloud's words in the message, for a caller that sent no secret.
    pub(crate) fn with_quote_shown(self) -> Self {
        match self.quote.as_str() {
            "" => self,
            quote => Self {
                message: format!("{}: {}", self.message, Redactor::default().clean(quote)),
                quote: String::new(),
                ..self
            },
        }
    }

    /// Whether the call that failed is known to have changed nothing.
    pub fn had_no_effect(&self) -> bool {
        !matches!(self.class, Class::Unknown | Class::Duplicate)
    }
}
