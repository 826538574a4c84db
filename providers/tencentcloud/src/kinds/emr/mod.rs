//! EmrCluster: a Hadoop cluster and its nodes.

mod act;
mod details;
mod import;
mod memory;
mod plan;
mod progress;
mod read;
mod request;
mod role;
mod scaling;
mod search;
mod state;
mod status;
mod tags;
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
use self::memory::{Memory, Scaling};
use self::read::Progress;
use self::search::Sought;
use self::state::Observed;
use self::wire::Cluster;
use crate::client::Client;
use crate::provider::TencentCloud;

/// Five minutes, less the time that a call can take to arrive.
const TOKEN_LASTS: Duration = Duration::from_mins(4);
const CREATE_SETTLES: Duration = Duration::from_mins(15);

pub struct EmrClusters;

impl Kind for EmrClusters {
    type Provider = TencentCloud;
    type Params = EmrCluster;
    type Listed = Cluster;
    type Observed = Observed;
    type Memory = Memory;
    type Sought = Sought;
    type Intent = Scaling;
    type Action = Action;

    fn info() -> Info {
        let identity = Identity::ByMark { lasts: TOKEN_LASTS, settles: CREATE_SETTLES };
        Info {
            name_field: Some("instanceName"),
            batch_size: read::PAGE,
            asks_before_recreating: true,
            ..Info::new(&EMR_CLUSTER, identity)
        }
    }

    async fn list(client: &Client, query: Query<'_>) -> Result<Vec<Listed<Cluster>>> {
        let Some(ids) = query.ids else { return import::every_cluster(client).await };
        let listed = |cluster: Cluster| Listed {
            id: cluster.cluster_id.clone(),
            fingerprint: fingerprint(&cluster),
            body: Some(cluster),
        };
        Ok(read::clusters(client, ids).await?.into_iter().map(listed).collect())
    }

    async fn observe(
        client: &Client,
        cx: &mut Cx<'_, Self>,
        listed: Option<&Cluster>,
    ) -> Result<Option<Read<Observed>>> {
        let found = match listed {
            Some(cluster) => Some(cluster.clone()),
            None => read::cluster(client, cx.id).await?,
        };
        let Some(cluster) = found else { return Ok(None) };
        client.introduce().await;
        // The flow is read before the nodes, so that the nodes are no older than its end.
        let progress = match cx.memory.flow() {
            Some(flow) => read::progress(client, cx.id, flow).await,
            None => Progress::Unknown,
        };
        let nodes =
            if status::of(&cluster).0.has_nodes() { read::nodes(client, cx.id).await? } else { Vec::new() };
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
        let sought = Sought::new(&cx.params, attempt);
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
        let clusters = read::find(client, "ClusterName", &sought.name).await?;
        Ok(clusters.iter().filter_map(|cluster| sought.judge(cluster, since)).collect())
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<Action>) -> Result<()> {
        match goal {
            Goal::Create(sought) => plan.steps.push(plan::create(cx, sought)?),
            Goal::Update(update) => plan::update(cx, &update, plan),
            Goal::Delete(observed) => plan::delete(&observed.cluster, plan),
            Goal::CleanUp => plan.steps.extend(plan::drop_meta_database(cx.reported)),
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

    fn upgrade(memory: &mut Value, _: Timestamp) -> Result<Upgraded<Scaling>> {
        memory::upgrade(memory)
    }
}
