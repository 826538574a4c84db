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
        Progress::Running | Progress::Blocked(_) => false,
        Progress::Done => is_older_than(*accepted.ended.get_or_insert(now), NODE_LAG),
        Progress::Unknown => is_older_than(accepted.at, LONGEST_FLOW),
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
