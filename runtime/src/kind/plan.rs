//! A plan: what differs, and the steps that would mend it.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::Kind;
use crate::digest::fingerprint;
use crate::fields::{self, Change};

/// What a plan is to bring about.
pub enum Goal<'a, K: Kind> {
    /// There is no object. The plan is the one step that makes the object so described.
    Create(&'a K::Sought),
    /// The object is to match the spec. The plan comes with its changes filled in.
    Update(Update<'a, K::Observed>),
    /// The object is to go. The spec may lack any field.
    Delete(&'a K::Observed),
    /// The object is gone, and `cx.reported` says what it may have left behind.
    CleanUp,
}

/// An object beside its spec.
pub struct Update<'a, O> {
    /// As [`Kind::observe`] gave it.
    pub observed: &'a O,
    /// Its parameters in normal form.
    pub actual: &'a Value,
    /// `actual` with every change made, apart from those to immutable fields.
    pub target: &'a Value,
}

/// What differs, and the steps that would mend it. `A` is the kind's action.
pub struct Plan<A> {
    /// The fields that differ.
    pub changes: Vec<Planned>,
    /// In the order of preference. The loop takes at most one in a pass.
    pub steps: Vec<Step<A>>,
    /// What the cloud is working on, if a later pass should look for it to finish.
    pub waiting: Option<String>,
    /// A failure of the cloud's work, which may be in the cloud's words.
    pub trouble: Option<String>,
    /// The cloud shows too little of the object for `changes` to be all that differs.
    pub is_partial: bool,
    /// How long reads must agree before a costly step that no edit explains. It is never less than a few
    /// seconds. A kind raises it when something in the read speaks against the step.
    pub confirm_for: Duration,
    /// A look-up chose a value of a costly change. Its reply may be the odd one, so no edit explains the change.
    pub rests_on_look_up: bool,
    /// Likely mistakes in the spec, which stop nothing. Only `rivet plan` shows them.
    pub advice: Vec<String>,
    /// For [`Goal::CleanUp`]: what stays in the cloud. Each becomes an event when the finalizer goes.
    pub leftovers: Vec<String>,
}

/// A field that differs, and what changing it would do.
#[derive(Clone, Debug)]
pub struct Planned {
    /// The field and its values.
    pub change: Change,
    /// What the change would cost.
    pub impact: Impact,
    /// Whether it is to be made.
    pub standing: Standing,
    /// The kind's memory shows that work on it had already begun.
    pub is_under_way: bool,
}

/// What a step costs.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Impact {
    /// Nothing is bought, stopped or lost.
    #[default]
    Harmless,
    /// Buys this many nodes or, with none, an object that can cost money by itself.
    Buys(i64),
    /// Disrupts by replacing the running nodes.
    Rolls,
    /// Ends work that is running, in the way that the text says.
    Disrupts(String),
    /// Destroys these nodes.
    Removes(Vec<String>),
    /// Destroys what the text names.
    Destroys(String),
}

/// Whether a change is to be made.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// It is.
    Open,
    /// Not until a person releases it.
    Held,
    /// Left until something else has happened, which is no error. With the reason.
    Deferred(String),
    /// With the reason.
    Refused(String),
}

/// One write to the cloud, and all that the gate must know of it.
pub struct Step<A> {
    pub(crate) action: A,
    pub(crate) summary: String,
    pub(crate) purpose: Purpose,
    pub(crate) impact: Impact,
    pub(crate) covers: Vec<usize>,
    pub(crate) after: Option<usize>,
    pub(crate) is_explained: bool,
    pub(crate) intent: Option<Value>,
    pub(crate) memory: Option<Value>,
    pub(crate) read_lag: Duration,
}

/// The goal that a step serves.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Purpose {
    Create,
    Update,
    Delete,
    CleanUp,
    /// Drops the finalizer. It is the loop's own step, and no write to the cloud.
    Release,
}

impl<A> Step<A> {
    /// A harmless step. `summary` says what it does, for an event.
    pub fn new(action: A, summary: impl Into<String>) -> Self {
        Self {
            action,
            summary: summary.into(),
            purpose: Purpose::Update,
            impact: Impact::Harmless,
            covers: Vec::new(),
            after: None,
            is_explained: false,
            intent: None,
            memory: None,
            read_lag: Duration::ZERO,
        }
    }

    /// The step makes these of [`Plan::changes`], and has their impact.
    pub fn covering(self, covers: Vec<usize>) -> Self {
        Self { covers, ..self }
    }

    /// The step costs this, whatever changes it covers.
    pub fn impact(self, impact: Impact) -> Self {
        Self { impact, ..self }
    }

    /// The step must wait for as long as the step at this index is still planned.
    pub fn after(self, after: Option<usize>) -> Self {
        Self { after, ..self }
    }

    /// If true, the record owes the step or a person asked for it, so no odd read can be its cause.
    pub fn explained(self, is_explained: bool) -> Self {
        Self { is_explained, ..self }
    }

    /// The call cannot safely be repeated, so the loop first records this [`Kind::Intent`]. If the outcome is
    /// lost, [`Kind::observe`] gets it back to judge. Until then only a step with an equal intent may be sent.
    pub fn intent(self, intent: impl Serialize) -> Self {
        Self { intent: Some(json!(intent)), ..self }
    }

    /// The call leaves further work owing, so the loop first records this [`Kind::Memory`].
    pub fn owing(self, memory: impl Serialize) -> Self {
        Self { memory: Some(json!(memory)), ..self }
    }

    /// Reads may show the covered fields as they were for this long after the call.
    pub fn read_lag(self, read_lag: Duration) -> Self {
        Self { read_lag, ..self }
    }

    pub(crate) fn is_costly(&self) -> bool {
        self.impact != Impact::Harmless
    }
}

impl<A> Default for Plan<A> {
    fn default() -> Self {
        Self {
            changes: Vec::new(),
            steps: Vec::new(),
            waiting: None,
            trouble: None,
            is_partial: false,
            confirm_for: Duration::ZERO,
            rests_on_look_up: false,
            advice: Vec::new(),
            leftovers: Vec::new(),
        }
    }
}

impl<A> Plan<A> {
    /// The changes that are to be made, by index.
    pub fn open(&self) -> impl Iterator<Item = (usize, &Change)> {
        let open = self.changes.iter().enumerate().filter(|(_, planned)| planned.standing == Standing::Open);
        open.map(|(index, planned)| (index, &planned.change))
    }

    pub(crate) fn covered_by<'a>(&'a self, step: &'a Step<A>) -> impl Iterator<Item = &'a Planned> {
        step.covers.iter().filter_map(|index| self.changes.get(*index))
    }

    /// The step's summary, and the changes that it makes.
    pub(crate) fn describe(&self, step: &Step<A>) -> String {
        match fields::enumerate(self.covered_by(step).map(|planned| planned.change.transition()), "; ") {
            Some(changes) => format!("{}: {changes}", step.summary),
            None => step.summary.clone(),
        }
    }

    /// Equal for steps that would do the same. What the cloud has is left out, as it may come in any order.
    pub(crate) fn key(&self, step: &Step<A>) -> u64 {
        let wanted = self.covered_by(step).map(|Planned { change, .. }| (&change.path, &change.wanted));
        fingerprint((step.purpose, &step.summary, wanted.collect::<Vec<_>>()))
    }

    /// The same plan with other actions.
    pub(crate) fn map<B>(self, convert: impl Fn(A) -> B) -> Plan<B> {
        let Self {
            changes,
            steps,
            waiting,
            trouble,
            is_partial,
            confirm_for,
            rests_on_look_up,
            advice,
            leftovers,
        } = self;
        let convert_step = |step: Step<A>| {
            let Step {
                action,
                summary,
                purpose,
                impact,
                covers,
                after,
                is_explained,
                intent,
                memory,
                read_lag,
            } = step;
            let action = convert(action);
            Step { action, summary, purpose, impact, covers, after, is_explained, intent, memory, read_lag }
        };
        let steps = steps.into_iter().map(convert_step).collect();
        Plan {
            changes,
            steps,
            waiting,
            trouble,
            is_partial,
            confirm_for,
            rests_on_look_up,
            advice,
            leftovers,
        }
    }
}

impl Planned {
    /// A harmless change that is to be made.
    pub fn new(change: Change) -> Self {
        Self { change, impact: Impact::Harmless, standing: Standing::Open, is_under_way: false }
    }

    /// What becomes of the change, in a few words.
    pub fn consequence(&self) -> String {
        match &self.standing {
            Standing::Open => self.impact.to_string(),
            Standing::Held => format!("held: {}", self.impact),
            Standing::Deferred(why) => format!("deferred: {why}"),
            Standing::Refused(why) => format!("refused: {why}"),
        }
    }
}

impl fmt::Display for Impact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Impact::Harmless => f.write_str("in place"),
            Impact::Buys(1) => f.write_str("buys 1 node"),
            Impact::Buys(count) => write!(f, "buys {count} nodes"),
            Impact::Rolls => f.write_str("rolls the group"),
            Impact::Disrupts(how) => f.write_str(how),
            Impact::Removes(nodes) => write!(f, "removes {}", nodes.join(", ")),
            Impact::Destroys(what) => write!(f, "destroys {what}"),
        }
    }
}
