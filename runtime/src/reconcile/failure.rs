//! Why a pass stops short, and where.

use super::Next;
use crate::error::{Error, Result};
use crate::redact::Redactor;

/// The part of a pass that failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Spec,
    Policy,
    Connect,
    Resolve,
    Observe,
    Create,
    Update,
    Delete,
    Publish,
    Save,
}

#[derive(Clone, Debug)]
pub(super) struct Failure {
    pub stage: Stage,
    pub error: Box<Error>,
    /// When to look again, if the usual backoff does not suit.
    pub next: Option<Next>,
}

impl Stage {
    /// The event's reason and the message's opening, in Crossplane's words.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Stage::Spec => ("CannotInitializeManagedResource", ""),
            Stage::Policy => ("CannotUseInvalidManagementPolicy", ""),
            Stage::Connect => ("CannotConnectToProvider", "connect failed: "),
            Stage::Resolve => ("CannotResolveResourceReferences", ""),
            Stage::Observe => ("CannotObserveExternalResource", "observe failed: "),
            Stage::Create => ("CannotCreateExternalResource", "create failed: "),
            Stage::Update => ("CannotUpdateExternalResource", "update failed: "),
            Stage::Delete => ("CannotDeleteExternalResource", "delete failed: "),
            Stage::Publish => ("CannotPublishConnectionDetails", "cannot publish connection details: "),
            Stage::Save => ("CannotUpdateManagedResource", ""),
        }
    }

    pub fn failure(self, error: Error) -> Failure {
        Failure { stage: self, error: Box::new(error), next: None }
    }

    /// A failure in our own words.
    pub fn fail(self, message: impl Into<String>) -> Failure {
        self.failure(Error::refused(message))
    }
}

impl Failure {
    pub fn then(self, next: Next) -> Self {
        Self { next: Some(next), ..self }
    }
}

/// Says in which stage an error arose.
pub(super) trait At<T> {
    fn at(self, stage: Stage) -> Result<T, Failure>;
}

impl<T> At<T> for Result<T> {
    fn at(self, stage: Stage) -> Result<T, Failure> {
        self.map_err(|error| stage.failure(error))
    }
}

/// Why there is no plan, although the state is known.
#[derive(Clone, Debug)]
pub(super) enum Obstacle {
    Failed(Failure),
    /// Nothing is wrong, and nothing can be done until something else has happened. The text says what.
    Waiting(String),
}

impl From<Failure> for Obstacle {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// An error's message, and what the cloud said with every secret hidden.
pub(super) fn explain(error: &Error, redactor: &Redactor) -> String {
    match error.quote.as_str() {
        "" => error.message.clone(),
        quote => format!("{}: {}", error.message, redactor.clean(quote)),
    }
}
