//! What a kind supplies to the loop.

mod context;
mod erased;
mod plan;
mod read;

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use rivet_apis::Definition;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub(crate) use self::context::Context;
pub use self::context::{Cx, Doubt, Referenced, Target};
pub(crate) use self::erased::{AnyGoal, AnyKind, Erased};
pub(crate) use self::plan::Purpose;
pub use self::plan::{Goal, Impact, Plan, Planned, Standing, Step, Update};
pub use self::read::{Candidate, Details, Health, Listed, Match, Query, Read, Search};
use crate::error::Result;
use crate::fields::Desired;
use crate::provider::{Location, Provider};
use crate::record::LastWrite;

type Client<K> = <<K as Kind>::Provider as Provider>::Client;

/// Joins a custom resource to a cloud's API. For an object that is simply created, read, updated and deleted,
/// implement [`crate::Crud`] instead.
///
/// Whatever a function leaves in `cx.memory` is recorded, even if the function then fails.
pub trait Kind: Sized + 'static {
    /// Signs in to the kind's cloud.
    type Provider: Provider;
    /// `forProvider`.
    type Params: Default + DeserializeOwned + Send + Sync;
    /// One object, as a batched read gives it.
    type Listed: Send + Sync + 'static;
    /// All that planning needs to know of the cloud object.
    type Observed: Send + Sync + 'static;
    /// Kept in the record between passes: ids, times and digests, never values.
    type Memory: Default + Serialize + DeserializeOwned + Send + Sync;
    /// Kept in the record while a create is in doubt, to recognise what it made.
    type Sought: Serialize + DeserializeOwned + Send + Sync;
    /// Kept in the record while any other call is in doubt. See [`Step::intent`].
    type Intent: Serialize + DeserializeOwned + Send + Sync;
    /// One write to the cloud.
    type Action: Send + Sync + 'static;

    /// The facts about the kind that the loop needs.
    fn info() -> Info;

    /// Reads many objects at once. One that is left out is read by itself, so absence here proves nothing.
    fn list(
        client: &Client<Self>,
        query: Query<'_>,
    ) -> impl Future<Output = Result<Vec<Listed<Self::Listed>>>> + Send;

    /// Reads the object `cx.id`, and says what it shows of `cx.doubt`. `None` means that the cloud itself says
    /// that there is no such object. `listed` is the object if a batched read has just given it.
    fn observe(
        client: &Client<Self>,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Self::Listed>,
    ) -> impl Future<Output = Result<Option<Read<Self::Observed>>>> + Send;

    /// Describes the object that the spec would create, and gives a text that is equal for creates whose objects
    /// could be mistaken for each other. Without an attempt, someone else sent the create.
    fn sought(cx: &Cx<'_, Self>, attempt: Option<Attempt<'_>>) -> (Self::Sought, String);

    /// The objects that fit that description.
    fn search(
        client: &Client<Self>,
        cx: &Cx<'_, Self>,
        sought: &Self::Sought,
        search: Search,
    ) -> impl Future<Output = Result<Vec<Candidate<Self::Memory>>>> + Send;

    /// Adds the steps that lead to the goal, and says what each change would do. It does no I/O, and leaves it
    /// to the loop to decide which steps may be taken.
    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Self::Action>) -> Result<()>;

    /// Sends one write. It starts the cloud's work, and does not wait for it.
    fn act(
        client: &Client<Self>,
        cx: &mut Cx<'_, Self>,
        action: &Self::Action,
    ) -> impl Future<Output = Result<Acted<Self::Observed>>> + Send;

    /// Where this resource's object lives, if the spec has a say in that. An error stops the pass.
    fn location(client: &Client<Self>, _cx: &Cx<'_, Self>) -> Result<Location> {
        Ok(Self::Provider::location(client))
    }

    /// Completes the spec from look-ups, before it is compared or created. `observed` is `None` before a create.
    fn resolve(
        _client: &Client<Self>,
        _cx: &mut Cx<'_, Self>,
        _observed: Option<&Self::Observed>,
    ) -> impl Future<Output = Result<Resolution>> + Send {
        async { Ok(Resolution::default()) }
    }

    /// Rewrites in the spec's own spelling whatever in `actual` means the same.
    fn align(_cx: &Cx<'_, Self>, _observed: &Self::Observed, _actual: &mut Value) {}

    /// Turns an object's state into the parameters that a person would write for it.
    fn import(_parameters: &mut Value) {}

    /// Rewrites a memory of the record's format 1, and takes out what the loop now keeps itself.
    fn upgrade(_memory: &mut Value, _now: Timestamp) -> Result<Upgraded<Self::Intent>> {
        Ok(Upgraded { doubt: None, last_write: None })
    }
}

/// The facts about a kind that the loop needs.
#[derive(Clone, Copy)]
pub struct Info {
    /// The custom resource.
    pub definition: &'static Definition,
    /// How the object that a create made is recognised.
    pub identity: Identity,
    /// The parameter that holds the object's name in the cloud, if that is not its id.
    pub name_field: Option<&'static str>,
    /// Objects that agree in this parameter can be listed in one call.
    pub batch_field: Option<&'static str>,
    /// Some connection details are fixed at creation and cannot be read back, so the kind needs [`Cx::published`].
    pub reads_published: bool,
    /// The most ids that one [`Kind::list`] takes.
    pub batch_size: usize,
    /// The codes of refusals of a create that are known to come before anything is made.
    pub clean_refusals: &'static [&'static str],
    /// Codes that leave a call in doubt, each with words on its likely cause. They are shown while the doubt lasts.
    pub likely_causes: &'static [(&'static str, &'static str)],
    /// The kind tells of changes through [`crate::Changes`], so the cloud's work need not be polled.
    pub tells_of_changes: bool,
    /// A new object would not bring back what a vanished one held, so none is made without the user's consent.
    pub asks_before_recreating: bool,
}

impl Info {
    /// A kind whose objects are all listed in one call.
    pub fn new(definition: &'static Definition, identity: Identity) -> Self {
        Self {
            definition,
            identity,
            name_field: None,
            batch_field: None,
            reads_published: false,
            batch_size: usize::MAX,
            clean_refusals: &[],
            likely_causes: &[],
            tells_of_changes: false,
            asks_before_recreating: false,
        }
    }

    /// The words of [`Info::likely_causes`] for this code.
    pub(crate) fn likely_cause(&self, code: Option<&str>) -> Option<&'static str> {
        self.likely_causes.iter().find(|(known, _)| Some(*known) == code).map(|(_, cause)| *cause)
    }

    /// The batch of an object with these parameters. It is empty if the kind has only one.
    pub(crate) fn batch_of<'a>(&self, parameters: &'a Value) -> &'a str {
        self.batch_field.and_then(|field| parameters[field].as_str()).unwrap_or_default()
    }
}

/// How the object that a create made is recognised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Identity {
    /// Users name the objects, a name means something only in its [`Location`], and reads never lag. The
    /// external name defaults to the resource's own, and an object that does not exist is created.
    ByName,
    /// The cloud gives out ids, and a create puts a mark on its object.
    ByMark {
        /// How long sending a create again with the same token is safe.
        lasts: Duration,
        /// How long after a create its object may still turn up.
        settles: Duration,
    },
    /// The cloud gives out ids, and only its content tells an object from a stranger's.
    ByContent {
        /// How long after a create its object may still turn up.
        settles: Duration,
    },
}

impl Identity {
    /// How long after a create its object may still turn up.
    pub(crate) fn settles(self) -> Option<Duration> {
        match self {
            Identity::ByName => None,
            Identity::ByMark { settles, .. } | Identity::ByContent { settles } => Some(settles),
        }
    }
}

/// One try at a create.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// The same in each repeat of the call, and in no other.
    pub token: &'a str,
    /// The vendor's code, if the try before was refused.
    pub refusal: Option<&'a str>,
}

/// What a kind's look-ups found.
#[derive(Default)]
pub struct Resolution {
    /// The completed spec, if they add to it.
    pub desired: Option<Desired>,
    /// Members of the kind's report, for `atProvider`.
    pub report: Map<String, Value>,
    /// Top-level fields that must not be changed as the spec asks, each with the reason. Any of them stops a create.
    pub refused: BTreeMap<&'static str, String>,
    /// A look-up that failed without holding up other changes. It stops a create.
    pub trouble: Option<String>,
    /// When to resolve again although nothing has changed.
    pub fresh_for: Option<Duration>,
}

/// What a write achieved.
pub enum Acted<O> {
    /// The object exists now.
    Created {
        /// Its id.
        id: String,
        /// The object, if the reply holds it.
        read: Option<Read<O>>,
    },
    /// The cloud has taken the call. With the object's parameters after it, if the reply holds them.
    Accepted(Option<Value>),
    /// Nothing was done: the step proved unnecessary, or must wait its turn.
    Skipped,
    /// The object no longer exists.
    Deleted,
}

/// What a memory of format 1 held that the loop now keeps itself.
pub struct Upgraded<I> {
    /// A call whose outcome was not known.
    pub doubt: Option<Doubt<I>>,
    /// A write that reads did not show yet.
    pub last_write: Option<LastWrite>,
}
