//! Follows a scaling to its end, so that no node is ever bought or removed twice.

use std::time::Duration;

use jiff::Timestamp;
use rivet_runtime::{Cx, Finding, Patience};

use super::memory::{Accepted, Scaling, Work};
use super::read::Progress;
use super::state::Observed;
use super::status::{self, Phase};
use super::{EmrClusters, TOKEN_LASTS};

/// How long the node list may lag behind a finished flow, and a lost call take to show.
pub const NODE_LAG: Duration = Duration::from_mins(10);
/// A scale-out takes up to twenty minutes, and a drain up to thirty.
const LONGEST_FLOW: Duration = Duration::from_mins(40);

pub enum Verdict {
    UnderWay,
    /// The nodes are as they will stay.
    Over,
    Failed,
}

/// What the cluster shows of a scaling whose reply was lost. One that has had an effect is followed from here on.
pub fn find_lost_call(cx: &mut Cx<'_, EmrClusters>, observed: &Observed) -> Finding {
    let Some(doubt) = &cx.doubt else { return Finding::Unclear };
    if !is_at_rest(observed) {
        return Finding::Unclear;
    }
    if done(&doubt.intent, observed).0 > 0 {
        cx.memory.scaling =
            Some(Accepted { scaling: doubt.intent.clone(), at: doubt.at, flow: None, ended: None });
        return Finding::Happened;
    }
    // Removing the same nodes twice does no harm.
    let repeat_within = if matches!(doubt.intent.work, Work::Buy { .. }) { TOKEN_LASTS } else { NODE_LAG };
    // A flow of ours may have only just ended, with the node list still behind it.
    Finding::NotFound(Patience { repeat_within, shows_within: NODE_LAG, stays_missing_for: NODE_LAG })
}

pub fn judge(accepted: &mut Accepted, observed: &Observed, now: Timestamp) -> Verdict {
    if !is_at_rest(observed) {
        accepted.ended = None;
        return Verdict::UnderWay;
    }
    let (done, asked) = done(&accepted.scaling, observed);
    let is_older_than =
        |then: Timestamp, age| Duration::try_from(now.duration_since(then)).is_ok_and(|since| since > age);
    let has_ended = match &observed.progress {
        _ if done >= asked => return Verdict::Over,
        Progress::Failed(_) => return Verdict::Failed,
        Progress::Running | Progress::Blocked(_) => {
            accepted.ended = None;
            false
        }
        Progress::Unknown if !is_older_than(accepted.at, LONGEST_FLOW - NODE_LAG) => false,
        // One read of the flow may fail, so a flow that cannot be read must stay so for as long.
        Progress::Done | Progress::Unknown => is_older_than(*accepted.ended.get_or_insert(now), NODE_LAG),
    };
    match (has_ended, done) {
        (false, _) => Verdict::UnderWay,
        (true, 1..) => Verdict::Over,
        (true, _) => Verdict::Failed,
    }
}

fn is_at_rest(observed: &Observed) -> bool {
    matches!(status::of(&observed.cluster).0, Phase::Running | Phase::ScaleOutFailed)
}

/// How many of the scaling's nodes have come or gone, and how many should.
fn done(scaling: &Scaling, observed: &Observed) -> (i64, i64) {
    let nodes = || observed.counted(scaling.role, scaling.zone.as_deref());
    match &scaling.work {
        Work::Buy { from, count } => ((nodes().count() as i64).saturating_sub(*from), *count),
        Work::Remove(ids) => (
            ids.iter().filter(|id| nodes().all(|node| node.order_no != **id)).count() as i64,
            ids.len() as i64,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::emr::role::Role;
    use crate::kinds::emr::wire::Cluster;

    #[test]
    fn an_order_is_given_up_only_once_its_flow_has_stayed_unreadable() {
        let at = |minutes| Timestamp::UNIX_EPOCH + Duration::from_mins(minutes);
        let blocked = || Progress::Blocked(String::new());
        for (reads, has_failed) in [
            (vec![(90, Progress::Unknown)], false),
            (vec![(90, Progress::Unknown), (95, blocked()), (101, Progress::Unknown)], false),
            (vec![(1, Progress::Unknown), (29, Progress::Unknown), (39, Progress::Unknown)], false),
            (vec![(90, Progress::Unknown), (101, Progress::Unknown)], true),
        ] {
            let scaling = Scaling { role: Role::Core, zone: None, work: Work::Buy { from: 0, count: 1 } };
            let mut accepted = Accepted { scaling, at: at(0), flow: None, ended: None };
            let mut cluster = Cluster::default();
            cluster.status = Some(2);
            let verdicts = reads.into_iter().map(|(minutes, progress)| {
                let observed = Observed { cluster: cluster.clone(), nodes: Vec::new(), progress };
                judge(&mut accepted, &observed, at(minutes))
            });
            assert_eq!(verdicts.into_iter().any(|verdict| matches!(verdict, Verdict::Failed)), has_failed);
        }
    }
}
