//! The one [`Kind`] behind all four workloads: an object with a name, in a namespace of a target cluster.

mod act;
mod memory;
mod placement;
mod plan;
mod read;
mod resolve;
mod run;
mod same;
mod scrub;
mod workload;

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::Arc;

use jiff::Timestamp;
use rivet_runtime::{
    Acted, Attempt, Candidate, Cx, Error, Goal, Identity, Info, Kind, Listed, Location, Match, Plan,
    Provider, Query, Read, Resolution, Result, Search, Upgraded,
};
use serde::Deserialize;
use serde_json::Value;

use self::act::Action;
use self::memory::{Basis, Memory, Submission};
pub(crate) use self::placement::Pods;
use self::read::{Found, Observed};
pub(crate) use self::run::Endings;
pub(crate) use self::scrub::scrub;
pub(crate) use self::workload::{Effect, Sight, Workload};
use crate::provider::{Site, Workloads};
use crate::target::{Collection, NO_CRD, REJECTED, is_label, is_subdomain};

pub struct Placed<W>(PhantomData<W>);

/// The parameters that steer Rivet. The rest is the operator's own object, and stays JSON.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    namespace: Option<String>,
    ready_when: Option<String>,
}

/// Where the resource's object is. A namespaced resource's own namespace is the default.
fn collection<'a, W: Workload>(cx: &'a Cx<'_, Placed<W>>) -> Collection<'a> {
    Collection {
        resource: W::RESOURCE,
        namespace: cx.params.namespace.as_deref().or(cx.namespace()).unwrap_or_default(),
    }
}

impl<W: Workload> Kind for Placed<W> {
    type Provider = Workloads;
    type Params = Params;
    type Listed = Arc<Found>;
    type Observed = Observed;
    type Memory = Memory;
    type Sought = Submission;
    type Intent = Submission;
    type Action = Action;

    fn info() -> Info {
        Info {
            batch_field: Some("namespace"),
            clean_refusals: &[NO_CRD, REJECTED],
            tells_of_changes: true,
            ..Info::new(W::definition(), Identity::ByName)
        }
    }

    async fn list(site: &Site, Query { batch, ids }: Query<'_>) -> Result<Vec<Listed<Arc<Found>>>> {
        let namespace = batch.unwrap_or_default();
        if !is_label(namespace) {
            return Err(Error::refused(format!("{namespace:?} is not a namespace's name")));
        }
        // A name with no object is listed too, so that a poll costs nothing for a job that is long gone.
        let mut listed: BTreeMap<_, _> =
            ids.into_iter().flatten().map(|name| ((*name).to_owned(), None)).collect();
        let of = Collection { resource: W::RESOURCE, namespace };
        let objects = match ids {
            Some(names) => {
                let (objects, version) =
                    site.target.list(of, |one| listed.contains_key(&one.metadata.name)).await?;
                site.follow::<W>(namespace, names, Some(version));
                objects
            }
            // An object with a controller, such as a scheduled run, is that controller's to manage.
            None => match site.target.list(of, |object| !object.has_controller()).await {
                // Few clusters run all three operators.
                Err(error) if error.code == NO_CRD && site.target.is_api_server().await => Vec::new(),
                listed => listed?.0,
            },
        };
        for object in objects {
            listed.insert(object.metadata.name.clone(), Some(Found::new::<W>(site, object).await));
        }
        Ok(listed
            .into_iter()
            .map(|(id, body)| Listed { id, fingerprint: Found::fingerprint(body.as_deref()), body })
            .collect())
    }

    async fn observe(
        site: &Site,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Arc<Found>>,
    ) -> Result<Option<Read<Observed>>> {
        let of = collection(cx);
        // A sweep reads where the object was last seen, which the spec may no longer name. An import has no spec.
        if let Some(found) =
            listed.filter(|found| of.namespace.is_empty() || found.object.metadata.namespace == of.namespace)
        {
            return Ok(Some(read::present(cx, found.clone())));
        }
        site.follow::<W>(of.namespace, &[cx.id], None);
        match site.target.get(of, cx.id).await {
            Ok(Some(object)) => Ok(Some(read::present(cx, Found::new::<W>(site, object).await))),
            Ok(None) => Ok(read::gone(site, cx)),
            // Removing the CRD has removed its objects.
            Err(error) if error.code == NO_CRD && cx.is_deleting() && site.target.is_api_server().await => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn sought(cx: &Cx<'_, Self>, _: Option<Attempt<'_>>) -> (Submission, String) {
        (Submission::new(cx), cx.id.to_owned())
    }

    async fn search(
        site: &Site,
        cx: &Cx<'_, Self>,
        sought: &Submission,
        search: Search,
    ) -> Result<Vec<Candidate<Memory>>> {
        // The name is all that tells one object from another, so none can be mistaken for ours.
        if search == Search::BeforeCreate {
            return Ok(Vec::new());
        }
        let of = collection(cx);
        let was_made = sought.may_have_run(site.endings.of(of.namespace, cx.id).as_ref(), cx.now)
            || site.target.get(of, cx.id).await?.is_some();
        let candidate =
            Candidate { id: cx.id.to_owned(), matches: Match::Content, memory: sought.memory.clone() };
        Ok(was_made.then_some(candidate).into_iter().collect())
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Action>) -> Result<()> {
        match goal {
            Goal::Create(submission) => plan.steps.push(plan::create(submission)),
            Goal::Update(update) => plan::update(cx, &update, plan),
            Goal::Delete(observed) => plan::delete(cx, observed, plan),
            Goal::CleanUp => {}
        }
        Ok(())
    }

    async fn act(site: &Site, cx: &mut Cx<'_, Self>, action: &Action) -> Result<Acted<Observed>> {
        act::act(site, cx, action).await
    }

    fn location(site: &Site, cx: &Cx<'_, Self>) -> Result<Location> {
        let namespace = collection(cx).namespace;
        let is_allowed = |own: &str, allowed: &[String]| {
            own == namespace || allowed.iter().any(|one| one == namespace || one == "*")
        };
        let fault = match (cx.namespace(), &site.allowed_namespaces) {
            _ if namespace.is_empty() => "spec.forProvider.namespace is a required parameter".to_owned(),
            _ if !is_label(namespace) => {
                format!("spec.forProvider.namespace: {namespace:?} is not a namespace's name")
            }
            (Some(own), Some(allowed)) if !is_allowed(own, allowed) => format!(
                "a resource in the namespace {own} may not target the namespace {namespace}, which its \
                 ClusterProviderConfig does not list in spec.allowedNamespaces"
            ),
            _ if !is_subdomain(cx.id) => {
                format!("the external name {:?} is not a name that an object can have", cx.id)
            }
            _ => return Ok(Location { region: namespace.to_owned(), ..Workloads::location(site) }),
        };
        Err(Error::refused(fault))
    }

    async fn resolve(_: &Site, cx: &mut Cx<'_, Self>, observed: Option<&Observed>) -> Result<Resolution> {
        Ok(Resolution { desired: Some(resolve::resolve(cx, observed)?), ..Resolution::default() })
    }

    fn align(cx: &Cx<'_, Self>, observed: &Observed, actual: &mut Value) {
        let wanted = &cx.desired.managed;
        if observed.found.is_none() {
            actual.clone_from(wanted);
        } else if let Some(actual) = actual.get_mut("spec") {
            same::align(&wanted["spec"], actual, cx.memory.is_edited(&Basis::of(wanted)));
        }
    }

    fn upgrade(memory: &mut Value, now: Timestamp) -> Result<Upgraded<Submission>> {
        memory::upgrade(memory, now)
    }
}
