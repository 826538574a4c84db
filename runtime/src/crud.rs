//! The short way to write a kind whose objects are simply created, read, updated and deleted.

use std::marker::PhantomData;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::digest::{digest, fingerprint};
use crate::error::Result;
use crate::fields::{self, Desired, Owned};
use crate::kind::{
    Acted, Attempt, Candidate, Cx, Details, Goal, Health, Impact, Info, Kind, Listed, Match, Plan, Query,
    Read, Search, Step,
};
use crate::provider::Provider;
use crate::record::Finding;

type Client<C> = <<C as Crud>::Provider as Provider>::Client;

/// Five calls over typed parameters. [`CrudKind`] makes a [`Kind`] of them.
///
/// The cloud gives out the ids, and updates are harmless and safe to repeat. A create whose outcome is lost is
/// recognised by its name and content, so [`Info::identity`] is [`crate::Identity::ByContent`].
pub trait Crud: 'static {
    /// Signs in to the kind's cloud.
    type Provider: Provider;
    /// `forProvider`.
    type Params: Default + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// How long reads may show an object as it was before an update.
    const READ_LAG: Duration = Duration::from_secs(60);

    /// The facts about the kind that the loop needs.
    fn info() -> Info;

    /// At least the objects that the filter asks for.
    fn list(
        client: &Client<Self>,
        filter: Filter<'_, Self::Params>,
    ) -> impl Future<Output = Result<Vec<Item<Self::Params>>>> + Send;

    /// `None` means that the cloud itself says that there is no such object.
    fn get(
        client: &Client<Self>,
        id: &str,
    ) -> impl Future<Output = Result<Option<Item<Self::Params>>>> + Send;

    /// Gives the new object's id.
    fn create(client: &Client<Self>, params: &Self::Params) -> impl Future<Output = Result<String>> + Send;

    /// Makes the object, which is as `actual` says, as `target` says.
    fn update(
        client: &Client<Self>,
        id: &str,
        actual: &Self::Params,
        target: &Self::Params,
    ) -> impl Future<Output = Result<()>> + Send;

    /// Starts the deletion. Reads tell when it has finished.
    fn delete(client: &Client<Self>, id: &str) -> impl Future<Output = Result<()>> + Send;
}

/// Which objects to list.
pub enum Filter<'a, P> {
    /// For a poll or an import.
    Batch(Query<'a>),
    /// Those that have the name and the batch of these parameters, in which no other field is set.
    Like(&'a P),
}

/// One cloud object.
pub struct Item<P> {
    /// Its id.
    pub id: String,
    /// Its settings.
    pub params: P,
    /// The members of the kind's report, as a JSON object, or null.
    pub report: Value,
    /// For the condition Ready.
    pub health: Health,
}

/// The [`Kind`] of a [`Crud`].
pub struct CrudKind<C>(PhantomData<C>);

/// What a create sent.
#[derive(Serialize, Deserialize)]
pub struct Sought {
    /// The fields that hold the object's name and its batch.
    place: Value,
    /// The fields that were sent, and the digest of their values. The cloud may add others.
    fields: Owned,
    digest: String,
}

pub enum Action<P> {
    Create,
    Update { actual: P, target: P },
    Delete,
}

impl<C: Crud> CrudKind<C> {
    fn read(Item { id, params, report, health }: Item<C::Params>) -> Read<String> {
        let parts = [json!(params), report];
        let state: Value = parts
            .iter()
            .filter_map(Value::as_object)
            .flatten()
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect();
        let fingerprint = fingerprint((&state, &health));
        let details = Details::from([("id".to_owned(), id.clone().into_bytes())]);
        Read { observed: id, state, health, fingerprint, details, finding: Finding::Unclear }
    }

    fn place(parameters: &Value) -> Value {
        let Info { name_field, batch_field, .. } = C::info();
        name_field
            .into_iter()
            .chain(batch_field)
            .filter_map(|name| Some((name, parameters.get(name)?.clone())))
            .collect()
    }

    fn content(sent: &Owned, parameters: &Value) -> String {
        digest(sent.select(&C::info().definition.parameters, parameters).unwrap_or_default().to_string())
    }
}

impl<C: Crud> Kind for CrudKind<C> {
    type Provider = C::Provider;
    type Params = C::Params;
    type Listed = Read<String>;
    /// The object's id.
    type Observed = String;
    type Memory = ();
    type Sought = Sought;
    type Intent = ();
    type Action = Action<C::Params>;

    fn info() -> Info {
        C::info()
    }

    async fn list(client: &Client<C>, query: Query<'_>) -> Result<Vec<Listed<Read<String>>>> {
        let reads = C::list(client, Filter::Batch(query)).await?.into_iter().map(Self::read);
        let listed = |read: Read<String>| Listed {
            id: read.observed.clone(),
            fingerprint: read.fingerprint,
            body: Some(read),
        };
        Ok(reads.map(listed).collect())
    }

    async fn observe(
        client: &Client<C>,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Read<String>>,
    ) -> Result<Option<Read<String>>> {
        match listed {
            Some(read) => Ok(Some(read.clone())),
            None => Ok(C::get(client, cx.id).await?.map(Self::read)),
        }
    }

    fn sought(cx: &Cx<'_, Self>, _: Option<Attempt<'_>>) -> (Sought, String) {
        let parameters = &cx.desired.initial;
        let (place, fields) =
            (Self::place(parameters), Owned::readable(&C::info().definition.parameters, parameters));
        let slot = place.to_string();
        (Sought { place, digest: Self::content(&fields, parameters), fields }, slot)
    }

    async fn search(
        client: &Client<C>,
        _: &Cx<'_, Self>,
        sought: &Sought,
        _: Search,
    ) -> Result<Vec<Candidate<()>>> {
        let judge = |item: Item<C::Params>| {
            let parameters = fields::observed(&C::info().definition.parameters, &json!(item.params));
            let is_same = Self::content(&sought.fields, &parameters) == sought.digest;
            let matches = if is_same { Match::Content } else { Match::Name };
            (Self::place(&parameters) == sought.place).then_some(Candidate {
                id: item.id,
                matches,
                memory: (),
            })
        };
        let like = Desired::typed(&sought.place)?;
        Ok(C::list(client, Filter::Like(&like)).await?.into_iter().filter_map(judge).collect())
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Self::Action>) -> Result<()> {
        let covers: Vec<usize> = plan.open().map(|(index, _)| index).collect();
        match goal {
            Goal::Create(_) => plan.steps.push(Step::new(Action::Create, "create").impact(Impact::Buys(0))),
            Goal::Update(update) if !covers.is_empty() => {
                let action = Action::Update {
                    actual: Desired::typed(update.actual)?,
                    target: Desired::typed(update.target)?,
                };
                plan.steps.push(Step::new(action, "updated").covering(covers).read_lag(C::READ_LAG));
            }
            Goal::Delete(_) => {
                plan.steps
                    .push(Step::new(Action::Delete, "delete").impact(Impact::Destroys(cx.id.to_owned())));
            }
            Goal::Update(_) | Goal::CleanUp => {}
        }
        Ok(())
    }

    async fn act(client: &Client<C>, cx: &mut Cx<'_, Self>, action: &Self::Action) -> Result<Acted<String>> {
        match action {
            Action::Create => {
                return Ok(Acted::Created { id: C::create(client, &cx.params).await?, read: None });
            }
            Action::Update { actual, target } => C::update(client, cx.id, actual, target).await?,
            Action::Delete => C::delete(client, cx.id).await?,
        }
        Ok(Acted::Accepted(None))
    }
}
