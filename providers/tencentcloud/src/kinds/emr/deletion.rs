//! Plans a cluster's end, and says what stays behind.
//!
//! The same call does two things to a prepaid cluster: the first TerminateInstance moves it to the recycle bin,
//! and the second destroys it there. So unless the spec asks for both, a repeat must be as careful as a purchase.

use std::time::Duration;

use jiff::SignedDuration;
use rivet_apis::tencentcloud::DeleteOptions;
use rivet_runtime::{Cx, Error, Impact, Plan, Result, Step};

use super::EmrClusters;
use super::act::Action;
use super::memory::{Memory, Termination};
use super::plan::READ_LAG;
use super::status::{self, Phase};
use super::wire::Cluster;

/// How long reads must agree that a prepaid cluster has outlived a termination, before it gets another.
const SECOND_READ: SignedDuration = SignedDuration::from_mins(1);

/// Sends TerminateInstance in whatever state, and lets the cloud refuse: a cluster that is stuck is still billed.
pub fn terminate(cx: &mut Cx<'_, EmrClusters>, cluster: &Cluster, plan: &mut Plan<Action>) -> Result<()> {
    let is_kept = is_kept_in_the_bin(cx, cluster.is_prepaid());
    let is_on_its_way = |status| match status::of_number(status).0 {
        Phase::Leaving => status != Some(status::REVERSING),
        Phase::Dormant => is_kept,
        _ => false,
    };
    if is_on_its_way(cluster.status) {
        plan.waiting = Some(status::describe(cluster));
        return Ok(());
    }
    let termination =
        Termination { at: cx.now, status: cluster.status, was_accepted: false, in_use_since: None };
    if is_kept && is_on_its_way(cx.reported["status"].as_i64()) {
        // Either someone has restored the cluster, or this read is an old one.
        cx.memory.termination = Some(termination);
    }

    let earlier = cx.memory.termination;
    if let Some(earlier) = earlier {
        let is_recent = Duration::try_from(cx.now.duration_since(earlier.at)).unwrap_or_default() < READ_LAG;
        if is_recent && (is_kept || earlier.was_accepted && earlier.status == cluster.status) {
            plan.waiting =
                Some(format!("{}; waiting for reads to show its termination", status::describe(cluster)));
            return Ok(());
        }
        let is_unclear = matches!(status::of(cluster).0, Phase::Unknown | Phase::Leaving);
        if is_kept && is_unclear && earlier.status.is_some_and(|before| Some(before) != cluster.status) {
            return Err(Error::refused(format!(
                "after a termination {}, which may mean that it is in the recycle bin; orphan this resource, or set \
                 deleteOptions[0].releaseFromRecycleBin to terminate it again",
                status::describe(cluster)
            )));
        }
        let in_use_since = earlier.in_use_since.unwrap_or(cx.now);
        if is_kept && cx.now.duration_since(in_use_since).abs() < SECOND_READ {
            cx.memory.termination = Some(Termination { in_use_since: Some(in_use_since), ..earlier });
            plan.waiting = Some(format!("{}; a later read must confirm that", status::describe(cluster)));
            return Ok(());
        }
    }

    let may_be_over = cluster.status == Some(status::TERMINATED) && !cluster.is_prepaid();
    let what = if is_kept {
        "the cluster and its data, after 7 days in the recycle bin"
    } else {
        "the cluster and its data"
    };
    let step =
        Step::new(Action::Terminate { earlier, may_be_over }, "delete").impact(Impact::Destroys(what.into()));
    plan.steps.push(step.owing(Memory { termination: Some(termination), ..cx.memory.clone() }));
    Ok(())
}

/// Whether the cluster has reached the recycle bin and is to stay there, which ends the deletion. The status must
/// show that first, since [`clean_up`] goes by it.
pub fn is_finished(cx: &Cx<'_, EmrClusters>, cluster: &Cluster) -> bool {
    cx.is_deleting()
        && is_kept_in_the_bin(cx, cluster.is_prepaid())
        && status::of(cluster).0 == Phase::Dormant
        && cx.reported["id"] == cx.id
        && cx.reported["status"].as_i64() == cluster.status
}

/// Whether a termination of ours may have reached the cloud. For one of format 1, only the status tells.
pub fn was_sent(cx: &Cx<'_, EmrClusters>) -> bool {
    let has_left = matches!(reported_phase(cx), Phase::Leaving | Phase::Dormant);
    cx.is_deleting() && cx.memory.termination.is_some_and(|sent| sent.status.is_some() || has_left)
}

fn reported_phase(cx: &Cx<'_, EmrClusters>) -> Phase {
    status::of_number(cx.reported["status"].as_i64()).0
}

/// The cluster is gone, or in the recycle bin.
pub fn clean_up(cx: &Cx<'_, EmrClusters>, plan: &mut Plan<Action>) {
    let reported = cx.reported;
    // Whether EMR's lists show the recycle bin is unconfirmed, so a cluster may be in it unseen.
    let went_unseen = was_sent(cx)
        && cx.memory.termination.is_some_and(|sent| status::of_number(sent.status).0 != Phase::Dormant);
    if is_kept_in_the_bin(cx, false) && (went_unseen || reported_phase(cx) == Phase::Dormant) {
        let loss =
            if is_set(cx, |options| options.delete_meta_db) { ", without its meta database" } else { "" };
        plan.leftovers.push(format!(
            "{} is left in the recycle bin, where the console can restore it for up to 7 days{loss}",
            cx.id
        ));
    } else if reported["payMode"] == 1 && went_unseen {
        let step = Step::new(Action::EmptyTheBin, format!("release {} from the recycle bin", cx.id));
        plan.steps.push(step.impact(Impact::Destroys("the cluster and its data".into())));
    }

    let database = |field: &str| reported[field].as_str().filter(|id| id.starts_with("cdb-"));
    match database("metaDb") {
        Some(id) if is_set(cx, |options| options.delete_meta_db) => {
            let step = Step::new(Action::DropMetaDb(id.to_owned()), format!("delete the meta database {id}"));
            plan.steps.push(step.impact(Impact::Destroys(format!("the meta database {id}"))));
        }
        Some(id) => plan.leftovers.push(format!(
            "the meta database {id} is left to the cloud, which isolates it with the cluster unless another cluster \
             shares it"
        )),
        None => {}
    }
    if let Some(id) = database("hiveMetaDb").filter(|id| database("metaDb") != Some(id)) {
        plan.leftovers.push(format!("Hive's database {id} is not this cluster's own, and is left as it is"));
    }

    let addresses: Vec<_> =
        reported["publicIps"].as_array().into_iter().flatten().filter_map(|ip| ip.as_str()).collect();
    if !addresses.is_empty() {
        plan.leftovers.push(format!(
            "any elastic IP among {} outlives the cluster, and is billed until you release it",
            addresses.join(", ")
        ));
    }
}

/// One read that calls a prepaid cluster hourly must not get it released, so the status counts too.
fn is_kept_in_the_bin(cx: &Cx<'_, EmrClusters>, reads_as_prepaid: bool) -> bool {
    (reads_as_prepaid || cx.reported["payMode"] == 1)
        && !is_set(cx, |options| options.release_from_recycle_bin)
}

fn is_set(cx: &Cx<'_, EmrClusters>, option: fn(&DeleteOptions) -> Option<bool>) -> bool {
    cx.params.delete_options.as_ref().and_then(option) == Some(true)
}
