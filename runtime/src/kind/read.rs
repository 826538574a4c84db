//! What a kind is asked to read, and what it gives back.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::Value;

use crate::record::Finding;

/// Which objects to list.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// The value of [`crate::Info::batch_field`] that they share, or `None` for the whole account.
    pub batch: Option<&'a str>,
    /// The ids that a poll asks about. `None` asks for every object that could be imported.
    pub ids: Option<&'a [&'a str]>,
}

/// One object of a batched read.
#[derive(Clone)]
pub struct Listed<L> {
    /// Its id.
    pub id: String,
    /// Changes whenever the object does.
    pub fingerprint: u64,
    /// `None` has the object read by itself.
    pub body: Option<L>,
}

/// The contents of a connection Secret.
pub type Details = BTreeMap<String, Vec<u8>>;

/// One object, read in full.
#[derive(Clone)]
pub struct Read<O> {
    /// For the kind's own plan.
    pub observed: O,
    /// The object in the kind's parameters, with its report fields. It need not be in normal form.
    pub state: Value,
    /// For the condition Ready.
    pub health: Health,
    /// As [`Listed::fingerprint`] of the same object.
    pub fingerprint: u64,
    /// For the connection Secret.
    pub details: Details,
    /// What the read shows of [`crate::Cx::doubt`].
    pub finding: Finding,
}

/// Whether an object can be used.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Health {
    /// It can.
    Available,
    /// The cloud is still making it.
    Creating,
    /// The cloud is removing it.
    Deleting,
    /// With the reason, which may quote the cloud.
    Unavailable(String),
}

/// Why objects that fit a description are looked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    /// A create comes next, and what exists now must not be taken for its object.
    BeforeCreate,
    /// A create may have made one of them, or a resource wants to adopt one.
    Existing {
        /// Objects from before this time do not count.
        since: Option<Timestamp>,
    },
}

/// An object that a create might have made.
pub struct Candidate<M> {
    /// Its id.
    pub id: String,
    /// How well it fits.
    pub matches: Match,
    /// What to remember of it, if that create did make it.
    pub memory: M,
}

/// How well an object fits a create, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    /// It has the name, and nothing more says that it is ours.
    Name,
    /// It also has the content that was sent.
    Content,
    /// It carries the create's mark.
    Mark,
}
