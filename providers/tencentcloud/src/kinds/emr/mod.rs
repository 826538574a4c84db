//! EmrCluster: a Hadoop cluster and its nodes.

mod act;
mod default_size;
mod deletion;
mod details;
mod import;
mod listing;
mod login;
mod memory;
mod plan;
mod progress;
mod read;
mod removal;
mod request;
mod role;
mod scaling;
mod search;
mod size;
mod state;
mod status;
mod tags;
mod unmendable;
mod wire;

use std::time::Duration;

use jiff::Timestamp;
use rivet_apis::tencentcloud::{EMR_CLUSTER, EmrCluster};
use rivet_runtime::{
    Acted, Attempt, Candidate, Cx, Goal, Identity, Info, Kind, Listed, Plan, Query, Read, Result, Search,
    Upgraded, fingerprint,
};
use serde_json::Value;

use self::act::Action;
use self::listing::Item;
use self::memory::{Memory, Scaling};
use self::read::Progress;
use self::search::Sought;
use self::state::Observed;
use self::wire::Cluster;
use crate::client::{Client, says_not_permitted};
use crate::provider::TencentCloud;

/// Five minutes, less the time that a call can take to arrive.
const TOKEN_LASTS: Duration = Duration::from_mins(4);
const CREATE_SETTLES: Duration = Duration::from_mins(15);
/// By Tencent's guide, this is how EMR answers an order from a sub-user who may not pay.
const LIKELY_CAUSES: &[(&str, &str)] = &[(
    "InternalError",
    "a likely cause of EMR's InternalError is that the credentials may not pay for orders (QcloudCVMFinanceAccess)",
)];

pub struct EmrClusters;

impl Kind for EmrClusters {
    type Provider = TencentCloud;
    type Params = EmrCluster;
    type Listed = Result<Cluster>;
    type Observed = Observed;
    type Memory = Memory;
    type Sought = Sought;
    type Intent = Scaling;
    type Action = Action;

    fn info() -> Info {
        let identity = Identity::ByMark { lasts: TOKEN_LASTS, settles: CREATE_SETTLES };
        Info {
            name_field: Some("instanceName"),
            reads_published: true,
            batch_size: read::PAGE,
            likely_causes: LIKELY_CAUSES,
            asks_before_recreating: true,
            ..Info::new(&EMR_CLUSTER, identity)
        }
    }

    async fn list(client: &Client, query: Query<'_>) -> Result<Vec<Listed<Result<Cluster>>>> {
        let Some(ids) = query.ids else { return import::every_cluster(client).await };
        let listed = |cluster: Cluster| Listed {
            id: cluster.cluster_id.clone(),
            fingerprint: fingerprint(&cluster),
            body: Some(Ok(cluster)),
        };
        Ok(read::clusters(client, ids).await?.into_iter().map(listed).collect())
    }

    async fn observe(
        client: &Client,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Result<Cluster>>,
    ) -> Result<Option<Read<Observed>>> {
        let found = match listed {
            Some(cluster) => Some(cluster.clone()?),
            None => read_directly(client, cx).await?,
        };
        let Some(cluster) = found.filter(|cluster| !deletion::is_finished(cx, cluster)) else {
            return Ok(None);
        };
        client.introduce().await;
        // The flow is read before the nodes, so that the nodes are no older than its end.
        let progress = match cx.memory.flow() {
            Some(flow) => read::progress(client, cx.id, flow).await,
            None => Progress::Unknown,
        };
        let nodes = if status::of(&cluster).0.has_nodes() {
            read::nodes(client, cx.id).await
        } else {
            Ok(Vec::new())
        };
        // A deletion needs no nodes, and a broken cluster may not list them.
        let nodes = if cx.is_deleting() { nodes.unwrap_or_default() } else { nodes? };
        let observed = Observed { cluster, nodes, progress };
        Ok(Some(Read {
            state: observed.state(),
            health: status::health(&observed.cluster),
            fingerprint: fingerprint(&observed.cluster),
            details: details::of(cx, &observed),
            finding: progress::find_lost_call(cx, &observed),
            observed,
        }))
    }

    fn sought(cx: &Cx<'_, Self>, attempt: Option<Attempt<'_>>) -> (Sought, String) {
        let sought = Sought::new(&cx.params, cx.uid(), attempt);
        let slot = sought.name.clone();
        (sought, slot)
    }

    async fn search(
        client: &Client,
        _: &Cx<'_, Self>,
        sought: &Sought,
        search: Search,
    ) -> Result<Vec<Candidate<Memory>>> {
        if sought.name.is_empty() {
            return Ok(Vec::new());
        }
        let since = if let Search::Existing { since } = search { since } else { None };
        sought.candidates(read::find(client, "ClusterName", &sought.name).await?, since)
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Action>) -> Result<()> {
        match goal {
            Goal::Create(sought) => plan.steps.push(plan::create(cx, sought)?),
            Goal::Update(update) => plan::update(cx, &update, plan),
            Goal::Delete(observed) => deletion::terminate(cx, &observed.cluster, plan)?,
            Goal::CleanUp => deletion::clean_up(cx, plan),
        }
        Ok(())
    }

    async fn act(client: &Client, cx: &mut Cx<'_, Self>, action: &Action) -> Result<Acted<Observed>> {
        act::act(client, cx, action).await
    }

    fn align(cx: &Cx<'_, Self>, observed: &Observed, actual: &mut Value) {
        observed.align(&cx.desired.managed, actual);
    }

    fn import(parameters: &mut Value) {
        import::simplify(parameters);
    }

    fn upgrade(memory: &mut Value, now: Timestamp) -> Result<Upgraded<Scaling>> {
        memory::upgrade(memory, now)
    }
}

/// Rights that are granted by tag end with the cluster, so after our own termination its id may read as not
/// permitted. At any other time that says nothing: a list, too, may hide what the credentials may not see.
async fn read_directly(client: &Client, cx: &Cx<'_, EmrClusters>) -> Result<Option<Cluster>> {
    // A deletion needs only the members that every cluster has, whatever is wrong with the others.
    let usable = |item: Item<Cluster>| match cx.is_deleting() && item.has_the_essentials() {
        true => Ok(item.value),
        false => item.whole(),
    };
    match read::cluster(client, cx.id).await.and_then(|item| item.map(usable).transpose()) {
        Err(error) if deletion::was_sent(cx) && says_not_permitted(&error) => {
            if read::is_listed(client, cx.id).await? { Err(error) } else { Ok(None) }
        }
        found => found,
    }
}
