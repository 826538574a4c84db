//! A [`Kind`] without its types, so that the loop is compiled once.
//!
//! What the record keeps travels as JSON, and the rest as [`Opaque`] values that only come back to the kind.

use std::marker::PhantomData;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::BoxFuture;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{
    Acted, Attempt, Candidate, Context, Cx, Doubt, Goal, Info, Kind, Listed, Plan, Planned, Query, Read,
    Resolution, Search, Update, Upgraded,
};
use crate::annotations::RECORD;
use crate::error::{Error, Result};
use crate::fields::Desired;
use crate::provider::{Location, Opaque, downcast};
use crate::record::Record;

type Reply<'a, T> = BoxFuture<'a, Result<T>>;

/// A [`Goal`] without the kind's types.
pub(crate) enum AnyGoal<'a> {
    Create(&'a Value),
    Update(Update<'a, Opaque>),
    Delete(&'a Opaque),
    CleanUp,
}

/// Each function is the one of the same name in [`Kind`].
pub(crate) trait AnyKind: Send + Sync {
    fn info(&self) -> Info;
    fn list<'a>(&self, client: &'a Opaque, query: Query<'a>) -> Reply<'a, Vec<Listed<Opaque>>>;
    fn observe<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        listed: Option<&'a Opaque>,
    ) -> Reply<'a, Option<Read<Opaque>>>;
    fn sought(&self, context: &Context, attempt: Option<Attempt<'_>>) -> Result<(Value, String)>;
    fn search<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        sought: &'a Value,
        search: Search,
    ) -> Reply<'a, Vec<Candidate<Value>>>;
    fn plan(
        &self,
        context: &Context,
        memory: &mut Value,
        goal: AnyGoal<'_>,
        changes: Vec<Planned>,
    ) -> Result<Plan<Opaque>>;
    fn act<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        action: &'a Opaque,
    ) -> Reply<'a, Acted<Opaque>>;
    fn location(&self, client: &Opaque, context: &Context) -> Result<Location>;
    fn resolve<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        observed: Option<&'a Opaque>,
    ) -> Reply<'a, Resolution>;
    fn align(&self, context: &Context, memory: &Value, observed: &Opaque, actual: &mut Value) -> Result<()>;
    fn import(&self, parameters: &mut Value);
    fn upgrade(&self, memory: &mut Value, now: Timestamp) -> Result<Upgraded<Value>>;
    /// Fails unless the kind's own parts of the record decode.
    fn check(&self, record: &Record) -> Result<()>;
}

pub(crate) struct Erased<K>(pub PhantomData<fn(K)>);

impl<K: Kind> AnyKind for Erased<K> {
    fn info(&self) -> Info {
        K::info()
    }

    fn list<'a>(&self, client: &'a Opaque, query: Query<'a>) -> Reply<'a, Vec<Listed<Opaque>>> {
        let erase = |Listed { id, fingerprint, body }| Listed { id, fingerprint, body: body.map(opaque) };
        async move { Ok(K::list(downcast(client)?, query).await?.into_iter().map(erase).collect()) }.boxed()
    }

    fn observe<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        listed: Option<&'a Opaque>,
    ) -> Reply<'a, Option<Read<Opaque>>> {
        Box::pin(async move {
            let mut cx = typed::<K>(context, memory)?;
            let read = K::observe(downcast(client)?, &mut cx, listed.map(downcast).transpose()?).await;
            *memory = json!(cx.memory);
            Ok(read?.map(erase_read))
        })
    }

    fn sought(&self, context: &Context, attempt: Option<Attempt<'_>>) -> Result<(Value, String)> {
        let (sought, slot) = K::sought(&typed(context, &Value::Null)?, attempt);
        Ok((json!(sought), slot))
    }

    fn search<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        sought: &'a Value,
        search: Search,
    ) -> Reply<'a, Vec<Candidate<Value>>> {
        Box::pin(async move {
            let (cx, sought) = (typed(context, &Value::Null)?, recorded(sought)?);
            let found = K::search(downcast(client)?, &cx, &sought, search).await?;
            let erase = |Candidate { id, matches, memory }| Candidate { id, matches, memory: json!(memory) };
            Ok(found.into_iter().map(erase).collect())
        })
    }

    fn plan(
        &self,
        context: &Context,
        memory: &mut Value,
        goal: AnyGoal<'_>,
        changes: Vec<Planned>,
    ) -> Result<Plan<Opaque>> {
        let sought;
        // A field that does not decode is left out of the typed parameters, and nothing is written from half a spec.
        let goal = match goal {
            AnyGoal::Create(description) => {
                Desired::typed::<K::Params>(&context.desired.initial)?;
                sought = recorded(description)?;
                Goal::Create(&sought)
            }
            AnyGoal::Update(Update { observed, actual, target }) => {
                Desired::typed::<K::Params>(&context.desired.managed)?;
                Goal::Update(Update { observed: downcast(observed)?, actual, target })
            }
            AnyGoal::Delete(observed) => Goal::Delete(downcast(observed)?),
            AnyGoal::CleanUp => Goal::CleanUp,
        };
        let mut cx = typed::<K>(context, memory)?;
        let mut plan = Plan { changes, ..Plan::default() };
        K::plan(&mut cx, goal, &mut plan)?;
        *memory = json!(cx.memory);
        Ok(plan.map(opaque))
    }

    fn act<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        action: &'a Opaque,
    ) -> Reply<'a, Acted<Opaque>> {
        Box::pin(async move {
            let mut cx = typed::<K>(context, memory)?;
            let acted = K::act(downcast(client)?, &mut cx, downcast(action)?).await;
            *memory = json!(cx.memory);
            Ok(match acted? {
                Acted::Created { id, read } => Acted::Created { id, read: read.map(erase_read) },
                Acted::Accepted(parameters) => Acted::Accepted(parameters),
                Acted::Skipped => Acted::Skipped,
                Acted::Deleted => Acted::Deleted,
            })
        })
    }

    fn location(&self, client: &Opaque, context: &Context) -> Result<Location> {
        K::location(downcast(client)?, &typed(context, &Value::Null)?)
    }

    fn resolve<'a>(
        &self,
        client: &'a Opaque,
        context: &'a Context,
        memory: &'a mut Value,
        observed: Option<&'a Opaque>,
    ) -> Reply<'a, Resolution> {
        Box::pin(async move {
            let mut cx = typed::<K>(context, memory)?;
            let resolution =
                K::resolve(downcast(client)?, &mut cx, observed.map(downcast).transpose()?).await;
            *memory = json!(cx.memory);
            resolution
        })
    }

    fn align(&self, context: &Context, memory: &Value, observed: &Opaque, actual: &mut Value) -> Result<()> {
        K::align(&typed(context, memory)?, downcast(observed)?, actual);
        Ok(())
    }

    fn import(&self, parameters: &mut Value) {
        K::import(parameters);
    }

    fn upgrade(&self, memory: &mut Value, now: Timestamp) -> Result<Upgraded<Value>> {
        let Upgraded { doubt, last_write } = K::upgrade(memory, now).map_err(|_| altered())?;
        let doubt = doubt.map(|Doubt { intent, at, token }| Doubt { intent: json!(intent), at, token });
        Ok(Upgraded { doubt, last_write })
    }

    fn check(&self, record: &Record) -> Result<()> {
        remembered::<K>(&record.memory)?;
        match &record.call {
            Some(call) if call.create.is_some() => recorded::<K::Sought>(&call.intent).map(drop),
            Some(call) => recorded::<K::Intent>(&call.intent).map(drop),
            None => Ok(()),
        }
    }
}

fn typed<'a, K: Kind>(context: &'a Context, memory: &Value) -> Result<Cx<'a, K>> {
    let Context { id, metadata, desired, secrets, referenced, reported, published, doubt, token, now } =
        context;
    let doubt = match doubt {
        Some(Doubt { intent, at, token }) => {
            Some(Doubt { intent: recorded(intent)?, at: *at, token: token.clone() })
        }
        None => None,
    };
    let (params, managed) = (readable_fields(&desired.initial), readable_fields(&desired.managed));
    let memory = remembered::<K>(memory)?;
    Ok(Cx {
        id,
        params,
        managed,
        desired,
        secrets,
        referenced,
        reported,
        published,
        memory,
        doubt,
        token,
        now: *now,
        metadata,
    })
}

/// The fields that decode. Reading and deleting must work whatever is wrong with the rest of the spec.
fn readable_fields<P: Default + DeserializeOwned>(parameters: &Value) -> P {
    P::deserialize(parameters).unwrap_or_else(|_| {
        let mut fields: Map<_, _> = parameters.as_object().cloned().unwrap_or_default();
        fields.retain(|name, value| P::deserialize(json!({name: value})).is_ok());
        P::deserialize(Value::from(fields)).unwrap_or_default()
    })
}

fn remembered<K: Kind>(memory: &Value) -> Result<K::Memory> {
    if memory.is_null() { Ok(K::Memory::default()) } else { recorded(memory) }
}

fn recorded<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(|_| altered())
}

fn altered() -> Error {
    Error::refused(format!(
        "the annotation {RECORD} was altered, and its memory of work under way does not decode; restore it, or \
         remove it to go on with status.record"
    ))
}

fn opaque<T: Send + Sync + 'static>(value: T) -> Opaque {
    Arc::new(value)
}

fn erase_read<O: Send + Sync + 'static>(read: Read<O>) -> Read<Opaque> {
    let Read { observed, state, health, fingerprint, details, finding } = read;
    Read { observed: opaque(observed), state, health, fingerprint, details, finding }
}
