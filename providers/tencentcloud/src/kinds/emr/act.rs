//! Carries out the plan's steps. It makes no choices.

use rivet_apis::tencentcloud::NodeSize;
use rivet_runtime::{Acted, Class, Cx, Error, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::default_size::{NO_DEFAULT, Sizes, needs_a_size};
use super::memory::{Accepted, Memory, Scaling, Termination, Work};
use super::read::{FlowName, PAGE};
use super::role::Role;
use super::state::Observed;
use super::status::{self, Phase};
use super::tags::{self, Retag};
use super::wire::Tag;
use super::{EmrClusters, TOKEN_LASTS, request};
use crate::client::{CDB, CVM, Client, EMR, says_busy, says_cluster_is_gone};

/// The longest that the API lets a node drain.
const DRAIN_SECONDS: u32 = 1800;
const NO_SUCH_DATABASE: &str = "InvalidParameter.InstanceNotFound";

pub enum Action {
    /// With what to remember of the new cluster.
    Create {
        request: Value,
        memory: Box<Memory>,
    },
    Rename(String),
    Renew {
        nodes: Vec<String>,
        renews: bool,
    },
    Retag(Vec<Retag>),
    Scale {
        scaling: Scaling,
        purchase: Option<Box<Purchase>>,
    },
    Terminate {
        /// What to remember if the cloud refuses this call.
        earlier: Option<Termination>,
        /// An hourly cluster has no recycle bin, so one that is listed as terminated may have nothing to release.
        may_be_over: bool,
    },
    /// The second termination, for a prepaid cluster that reads no longer show.
    EmptyTheBin,
    /// Works only on a database that the cloud has isolated, so one that is shared is safe.
    DropMetaDb(String),
}

/// The terms on which nodes are bought.
pub struct Purchase {
    pub prepaid: bool,
    pub term: (&'static str, i64),
    pub renews: bool,
    pub zone_number: Option<i64>,
    pub subnet: Option<String>,
    /// The size that the spec names. With none, the cloud's default for the role is bought.
    pub size: Option<NodeSize>,
    pub tags: Vec<Tag>,
}

pub async fn act(client: &Client, cx: &mut Cx<'_, EmrClusters>, action: &Action) -> Result<Acted<Observed>> {
    match send(client, cx, action).await {
        Err(error)
            if says_busy(&error)
                && !matches!(
                    action,
                    Action::Create { .. } | Action::Terminate { .. } | Action::EmptyTheBin
                ) =>
        {
            // A cluster may stay busy for good after a failure, so the pause starts again. On a running cluster only a
            // scaling waits for that pause, and the quick retries of other steps must not lengthen it.
            let has_failed = status::of_number(cx.reported["status"].as_i64()).0 == Phase::ScaleOutFailed;
            let waits_for_pause = has_failed || matches!(action, Action::Scale { .. });
            if let (Some(setback), None, true) = (&mut cx.memory.setback, &cx.memory.scaling, waits_for_pause)
            {
                setback.at = cx.now;
                setback.times = setback.times.saturating_add(1);
            }
            Ok(Acted::Skipped)
        }
        acted => acted,
    }
}

async fn send(client: &Client, cx: &mut Cx<'_, EmrClusters>, action: &Action) -> Result<Acted<Observed>> {
    let id = cx.id;
    let call =
        async |service, name, request| client.call::<IgnoredAny>(service, name, request).await.map(drop);
    match action {
        Action::Create { request, memory } => {
            let reply: Value = client.call(EMR, "CreateInstance", request.clone()).await?;
            let id = reply["InstanceId"].as_str().filter(|id| !id.is_empty());
            let id = id
                .ok_or_else(|| Error::new(Class::Unknown, "CreateInstance: the reply holds no InstanceId"))?;
            cx.memory = Memory::clone(memory);
            return Ok(Acted::Created { id: id.to_owned(), read: None });
        }
        Action::Rename(name) => {
            call(EMR, "ModifyInstanceBasic", json!({"InstanceId": id, "ClusterName": name})).await?
        }
        Action::Renew { nodes, renews } => {
            let flag = if *renews { "NOTIFY_AND_AUTO_RENEW" } else { "NOTIFY_AND_MANUAL_RENEW" };
            for nodes in nodes.chunks(PAGE) {
                call(
                    EMR,
                    "ModifyAutoRenewFlag",
                    json!({"InstanceId": id, "ResourceIds": nodes, "RenewFlag": flag}),
                )
                .await?;
            }
        }
        Action::Retag(retags) => {
            tags::change(client, id, retags).await?;
            cx.memory.tags_owed.clear();
        }
        Action::Scale { scaling, purchase } => return scale(client, cx, scaling, purchase.as_deref()).await,
        Action::Terminate { earlier, may_be_over } => {
            match call(EMR, "TerminateInstance", json!({"InstanceId": id})).await {
                Ok(()) => cx.memory.termination.iter_mut().for_each(|sent| sent.was_accepted = true),
                Err(Error { class: Class::Refused, code, .. }) if *may_be_over && !code.is_empty() => {
                    return Ok(Acted::Deleted);
                }
                Err(error) => {
                    if error.had_no_effect() {
                        cx.memory.termination = *earlier;
                    }
                    return Err(error);
                }
            }
        }
        Action::EmptyTheBin => match call(EMR, "TerminateInstance", json!({"InstanceId": id})).await {
            Err(error) if !says_cluster_is_gone(&error) => {
                return Err(error.within("the cluster in the recycle bin"));
            }
            _ => {}
        },
        Action::DropMetaDb(database) => {
            if let Err(error) =
                call(CDB, "OfflineIsolatedInstances", json!({"InstanceIds": [database]})).await
                && error.code != NO_SUCH_DATABASE
            {
                return Err(error.within(format_args!("the meta database {database}")));
            }
        }
    }
    Ok(Acted::Accepted(None))
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Started {
    flow_id: i64,
    trace_id: String,
}

async fn scale(
    client: &Client,
    cx: &mut Cx<'_, EmrClusters>,
    scaling: &Scaling,
    purchase: Option<&Purchase>,
) -> Result<Acted<Observed>> {
    let started = match (&scaling.work, purchase) {
        (Work::Buy { count, .. }, Some(purchase)) => buy(client, cx, scaling, purchase, *count).await,
        (Work::Buy { .. }, None) => Err(Error::refused("the terms of the purchase are not known")),
        (Work::Remove(nodes), _) => {
            let request = json!({
                "InstanceId": cx.id,
                "CvmInstanceIds": nodes,
                "NodeFlag": scaling.role.name().to_uppercase(),
                "GraceDownFlag": true,
                "GraceDownTime": DRAIN_SECONDS,
            });
            client.call(EMR, "TerminateClusterNodes", request).await
        }
    };
    let Started { flow_id, trace_id } = match started {
        Err(error) if error.class == Class::Duplicate => Started::default(),
        Err(error) if error.code == NO_DEFAULT && scaling.role != Role::Master => {
            return Err(needs_a_size(scaling.role, error));
        }
        started => started?,
    };
    let by_number = (flow_id != 0).then(|| FlowName::FlowId(flow_id.to_string()));
    let flow = (!trace_id.is_empty()).then_some(FlowName::TraceId(trace_id)).or(by_number);
    cx.memory.scaling = Some(Accepted { scaling: scaling.clone(), at: cx.now, flow, ended: None });
    Ok(Acted::Accepted(None))
}

async fn buy(
    client: &Client,
    cx: &Cx<'_, EmrClusters>,
    scaling: &Scaling,
    purchase: &Purchase,
    count: i64,
) -> Result<Started> {
    let began = Instant::now();
    let zone_number = zone_number(client, scaling, purchase).await?;
    if let Some(size) = &purchase.size {
        let sizes =
            Sizes { client, cluster: cx.id, role: scaling.role, prepaid: purchase.prepaid, zone_number };
        sizes.make_default(size).await.map_err(Error::before_the_call)?;
    }
    if let Some(doubt) = &cx.doubt
        && cx.now.duration_since(doubt.at).unsigned_abs() + began.elapsed() > TOKEN_LASTS
    {
        return Err(Error::new(
            Class::Transient,
            "the order's token expired while its repeat was being prepared",
        ));
    }
    let request = json!({
        "InstanceId": cx.id,
        "ClientToken": cx.token,
        format!("{:?}Count", scaling.role): count,
        "PayMode": u8::from(purchase.prepaid),
        "TimeUnit": purchase.term.0,
        "TimeSpan": purchase.term.1,
        "AutoRenew": purchase.prepaid.then_some(u8::from(purchase.renews)),
        "ZoneId": zone_number,
        "SubnetId": purchase.subnet,
        "Tags": request::some(purchase.tags.clone()),
    });
    client.call(EMR, "ScaleOutInstance", request).await
}

/// Without it the cloud would buy in the primary zone.
async fn zone_number(client: &Client, scaling: &Scaling, purchase: &Purchase) -> Result<Option<i64>> {
    let Some(zone) = scaling.zone.as_ref().filter(|_| purchase.zone_number.is_none()) else {
        return Ok(purchase.zone_number);
    };
    let zones: Value = client.call(CVM, "DescribeZones", json!({})).await.map_err(Error::before_the_call)?;
    let found = zones["ZoneSet"].as_array().into_iter().flatten().find(|one| one["Zone"] == **zone);
    let number = found.and_then(|one| one["ZoneId"].as_str()?.parse().ok());
    number.map(Some).ok_or_else(|| Error::refused(format!("DescribeZones does not know the zone {zone:?}")))
}
