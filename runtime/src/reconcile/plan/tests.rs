use std::marker::PhantomData;

use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use serde_json::json;

use super::*;
use crate::error::Result;
use crate::fields::Desired;
use crate::kind::{
    Acted, Attempt, Candidate, Cx, Erased, Goal, Health, Identity, Info, Kind, Listed, Query, Read, Search,
};
use crate::policy::Policy;
use crate::provider::{Location, Provider, SignIn};
use crate::reconcile::identity::Named;
use crate::reconcile::samples::{at, holding, object};
use crate::reconcile::state::Seen;

/// Takes one step for each change, of which that of the image rolls. It counts its plans, and has no cloud.
struct Groups;

impl Provider for Groups {
    type Config = ();
    type Client = ();

    fn definition() -> &'static rivet_apis::Provider {
        OCEAN_AWS_LAUNCH_SPEC.provider
    }

    fn connect(&self, (): (), _: SignIn<'_>) -> Result<()> {
        Ok(())
    }

    fn location((): &()) -> Location {
        Location::default()
    }
}

impl Kind for Groups {
    type Provider = Self;
    type Params = Value;
    type Listed = ();
    type Observed = ();
    type Memory = u32;
    type Sought = ();
    type Intent = ();
    type Action = ();

    fn info() -> Info {
        Info::new(&OCEAN_AWS_LAUNCH_SPEC, Identity::ByName)
    }

    fn plan(cx: &mut Cx<'_, Self>, goal: Goal<'_, Self>, plan: &mut Plan<()>) -> Result<()> {
        cx.memory += 1;
        if !matches!(goal, Goal::Update(_)) {
            plan.steps.push(Step::new((), "the kind's step"));
        }
        for planned in plan.changes.iter_mut().filter(|planned| planned.change.name == "imageId") {
            planned.impact = Impact::Rolls;
        }
        let steps: Vec<_> =
            plan.open().map(|(index, change)| Step::new((), &change.name).covering(vec![index])).collect();
        plan.steps.extend(steps);
        Ok(())
    }

    fn sought(_: &Cx<'_, Self>, _: Option<Attempt<'_>>) -> ((), String) {
        unreachable!()
    }

    async fn list((): &(), _: Query<'_>) -> Result<Vec<Listed<()>>> {
        unreachable!()
    }

    async fn observe((): &(), _: &mut Cx<'_, Self>, _: Option<&()>) -> Result<Option<Read<()>>> {
        unreachable!()
    }

    async fn search((): &(), _: &Cx<'_, Self>, (): &(), _: Search) -> Result<Vec<Candidate<u32>>> {
        unreachable!()
    }

    async fn act((): &(), _: &mut Cx<'_, Self>, (): &()) -> Result<Acted<()>> {
        unreachable!()
    }
}

/// All that [`make`] takes, for a group that has the image `old` and the name `old` in the cluster `o-1`.
struct Inputs {
    managed: Managed,
    decision: Decision,
    draft: Draft,
    tries: StepTries,
}

impl Inputs {
    fn new(state: State, parameters: Value) -> Self {
        let object = object(json!({}), parameters);
        let desired = Desired::read(&OCEAN_AWS_LAUNCH_SPEC.parameters, &object.spec().unwrap());
        let read = Read {
            observed: Arc::new(()) as Opaque,
            state: Value::Null,
            health: Health::Available,
            fingerprint: 0,
            details: Default::default(),
            finding: Default::default(),
        };
        let actual = json!({"imageId": "old", "name": "old", "oceanId": "o-1"});
        let mut decision = Decision::early(state);
        decision.completed.create = Some(Create {
            sought: Value::Null,
            slot: String::new(),
            parameters: String::new(),
            namesake: None,
        });
        decision.facts = Some(Facts {
            client: Arc::new(()),
            context: Context { id: "a".into(), desired, reported: json!({"id": "a"}), ..Context::default() },
            location: Location::default(),
            seen: Seen { id: Some("a".into()), ..Seen::default() },
            found: Some(Found { read, actual, memory: Value::Null, is_direct: true }),
            unresolved: None,
            turn: None,
        });
        let managed = Managed {
            key: object.key(),
            object,
            spec: Default::default(),
            status: Default::default(),
            policy: Policy { updates: true, ..Policy::default() },
            spec_fault: None,
            record_fault: None,
            mirror: None,
            annotation_is_outdated: false,
            needs_restoring: false,
            is_clone: false,
            named: Ok(Named { id: None, is_users_answer: false }),
        };
        Self {
            managed,
            decision,
            draft: Draft { record: holding("a"), ..Draft::default() },
            tries: StepTries::default(),
        }
    }

    fn plan(&mut self) -> Plan<Opaque> {
        make(&Erased::<Groups>(PhantomData), &self.managed, &self.decision, &mut self.draft, &self.tries)
            .unwrap()
    }
}

#[test]
fn each_state_has_its_steps() {
    use Purpose::{CleanUp, Create, Delete, Release, Update};
    for (state, expected) in [
        (State::Absent, vec![(Create, None)]),
        (State::Present, vec![(Update, None)]),
        (State::Deleting, vec![(Delete, None)]),
        (State::DeletionBarred, vec![(Delete, None)]),
        (State::Gone, vec![(CleanUp, None), (Release, Some(0))]),
        (State::Orphaning, vec![(Release, None)]),
        (State::NotYetVisible, vec![]),
        (State::Missing(Default::default()), vec![]),
        (State::Paused("why"), vec![]),
        (State::Released, vec![]),
    ] {
        let steps = Inputs::new(state.clone(), json!({"name": "new"})).plan().steps;
        assert_eq!(
            steps.iter().map(|step| (step.purpose, step.after)).collect::<Vec<_>>(),
            expected,
            "{state:?}"
        );
        assert!(steps.iter().all(|step| step.intent.is_some() == (step.purpose == Create)), "{state:?}");
    }
}

#[test]
fn the_finalizer_goes_once_the_clean_up_is_done() {
    let mut inputs = Inputs::new(State::Gone, json!({}));
    let plan = inputs.plan();
    inputs.tries.accept(plan.key(&plan.steps[0]), at(0));
    let steps = inputs.plan().steps;
    assert!(matches!(steps[..], [Step { purpose: Purpose::Release, after: None, .. }]));
}

#[test]
fn no_step_carries_a_change_that_is_refused_or_held() {
    let (rolls, harmless) = (("imageId", Impact::Rolls), ("name", Impact::Harmless));
    for (takeover, expected) in [(false, vec![rolls, harmless.clone()]), (true, vec![harmless])] {
        let mut inputs =
            Inputs::new(State::Present, json!({"imageId": "new", "name": "new", "oceanId": "o-2"}));
        inputs.draft.record.takeover = takeover;
        let plan = inputs.plan();
        assert_eq!(
            plan.steps.iter().map(|step| (&*step.summary, step.impact.clone())).collect::<Vec<_>>(),
            expected
        );
        assert_eq!(plan.changes.len(), 3);
        assert_eq!(inputs.draft.record.memory, 1, "a plan that was made again counts once");
    }
}

#[test]
fn a_read_from_before_our_write_teaches_the_kind_nothing() {
    let mut inputs = Inputs::new(State::Present, json!({}));
    inputs.decision.facts.as_mut().unwrap().seen.is_older = true;
    let plan = inputs.plan();
    assert!(plan.is_partial && plan.waiting.is_some() && inputs.draft.record.memory.is_null());
}

#[test]
fn late_initialisation_writes_escapes() {
    let mut inputs = Inputs::new(State::Present, json!({}));
    inputs.managed.policy.late_initializes = true;
    inputs.decision.facts.as_mut().unwrap().found.as_mut().unwrap().actual["oceanId"] = "o-$${1}".into();
    inputs.plan();
    assert_eq!(inputs.draft.spec, json!({"forProvider": {"oceanId": "o-$$${1}"}}));
}
