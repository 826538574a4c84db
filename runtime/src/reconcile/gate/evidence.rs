//! The evidence rule: Rivet does nothing costly on the word of one odd reply.
//!
//! An edit explains a costly step if the cloud is still as it was some seconds ago, when it needed none: the
//! difference can then only come from the spec. Any other costly step, and "gone", needs two direct reads that agree, some
//! seconds apart.

use std::time::Duration;

use jiff::Timestamp;
use rivet_apis::Shape;
use serde_json::Value;

use crate::digest::fingerprint;
use crate::fields;
use crate::kind::{Impact, Plan, Planned, Standing, Step};

/// How far apart the two reads must be.
pub(in crate::reconcile) const READ_GAP: Duration = Duration::from_secs(5);

/// What earlier reads of one object have shown.
#[derive(Default)]
pub(in crate::reconcile) struct Evidence {
    /// The fingerprint of parameters that needed nothing costly, and since when no read has differed from them.
    baseline: Option<(u64, Timestamp)>,
    /// What direct reads have claimed, with no contrary read between, and since when.
    claim: Option<(Claim, Timestamp)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Gone,
    /// With the fingerprint of the fields that call for costly steps.
    Differs(u64),
}

impl Evidence {
    /// Notes a direct read that did not find the object. Gives the time until "gone" can be believed.
    pub fn saw_no_object(&mut self, now: Timestamp) -> Option<Duration> {
        self.baseline = None;
        self.assert(Claim::Gone, now);
        self.remaining(READ_GAP, now)
    }

    pub fn saw_object(&mut self) {
        self.claim.take_if(|(claim, _)| *claim == Claim::Gone);
    }

    /// Notes the object as the reply to our own write gives it.
    pub fn saw_reply(&mut self, shape: &Shape, actual: &Value) {
        let content = fingerprint(fields::canonical(shape, actual).unwrap_or_default());
        self.baseline = Some((content, Timestamp::UNIX_EPOCH));
        self.claim = None;
    }

    /// Notes a read, with the plan that was made from it.
    pub fn weigh<A>(
        &mut self,
        shape: &Shape,
        actual: &Value,
        plan: &Plan<A>,
        is_direct: bool,
        now: Timestamp,
    ) {
        let canonical = fields::canonical(shape, actual).unwrap_or_default();
        let content = fingerprint(&canonical);
        let is_costly = plan.steps.iter().any(needs_evidence)
            || plan
                .changes
                .iter()
                .any(|one| one.standing == Standing::Open && one.impact != Impact::Harmless);
        self.baseline.take_if(|(baseline, _)| *baseline != content);
        if !is_costly && !plan.is_partial {
            self.baseline.get_or_insert((content, now));
        }
        // An odd reply can happen to match the spec, and an edit follow before it has passed.
        let is_edit =
            self.baseline.is_some_and(|(_, since)| now.duration_since(since).unsigned_abs() >= READ_GAP);

        let doubted: Vec<_> = plan.steps.iter().filter(|step| needs_evidence(step)).collect();
        if doubted.is_empty() || is_edit && !plan.rests_on_look_up {
            self.claim = None;
            return;
        }
        // Other fields may change all the time, and must not keep the reads from ever agreeing.
        let values_behind = |step: &&Step<A>| {
            let values = plan
                .covered_by(step)
                .map(|Planned { change, .. }| (&canonical[change.field()], &change.wanted));
            if step.covers.is_empty() { content } else { fingerprint(values.collect::<Vec<_>>()) }
        };
        let claim = Claim::Differs(fingerprint(doubted.iter().map(values_behind).collect::<Vec<_>>()));
        if is_direct {
            self.assert(claim, now);
        } else {
            self.claim.take_if(|(earlier, _)| *earlier != claim);
        }
    }

    /// How long a step must still wait. While a read is in doubt, even harmless steps wait for the second.
    pub fn wait_before<A>(&self, plan: &Plan<A>, step: &Step<A>, now: Timestamp) -> Option<Duration> {
        let span = if needs_evidence(step) { plan.confirm_for.max(READ_GAP) } else { READ_GAP };
        self.remaining(span, now)
    }

    fn assert(&mut self, claim: Claim, now: Timestamp) {
        if self.claim.is_none_or(|(earlier, _)| earlier != claim) {
            self.claim = Some((claim, now));
        }
    }

    fn remaining(&self, span: Duration, now: Timestamp) -> Option<Duration> {
        let (_, since) = self.claim?;
        span.checked_sub(now.duration_since(since).unsigned_abs()).filter(|left| !left.is_zero())
    }
}

fn needs_evidence<A>(step: &Step<A>) -> bool {
    step.is_costly() && !step.is_explained
}
