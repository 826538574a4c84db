use super::*;
use crate::kind::Impact;
use crate::reconcile::samples::{plan_of, step, update};

const ALL: Policy =
    Policy { paused: false, creates: true, updates: true, deletes: true, late_initializes: true };
const SECONDS: Duration = Duration::from_secs(3);

fn ending<'a>(state: &'a State, plan: &'a Plan<()>, verdicts: &'a [Verdict]) -> Ending<'a, ()> {
    Ending {
        state,
        obstacle: None,
        plan,
        verdicts,
        took: &Ok(Took::Nothing),
        id: Some("id"),
        read: Some((&Health::Available, 7)),
        unpublished: None,
        was_ready: false,
        policy: ALL,
        is_deleting: false,
        is_read_only: false,
        tells_of_changes: false,
    }
}

/// The reasons of Ready and UpToDate, whether the pass failed, and when the next is due.
fn summary(ending: &Ending<'_, ()>) -> (&'static str, &'static str, bool, Next) {
    let Report { ready, up_to_date, failure, next, .. } = of(ending);
    let [ready, up_to_date] = [ready, up_to_date].map(|line| line.map_or("", |Line(_, reason, _)| reason));
    (ready, up_to_date, failure.is_some(), failure.and_then(|failure| failure.next).unwrap_or(next))
}

#[test]
fn an_object_that_exists_reports_what_is_outstanding() {
    let standing = |standing| {
        let mut plan = Plan { steps: Vec::new(), ..update("a", Impact::Rolls) };
        plan.changes[0].standing = standing;
        plan
    };
    let (calm, roll) = (Plan::default, || update("a", Impact::Rolls));
    let (held, settled) = (|hold| vec![Verdict::Hold(hold)], Next::Settled(7));
    for (why, plan, verdicts, expected) in [
        ("nothing", calm(), vec![], ("ObserveMatched", false, settled)),
        (
            "the cloud is working",
            Plan { waiting: Some("work".into()), ..calm() },
            vec![],
            ("UpdateRequested", false, Next::Soon),
        ),
        (
            "its work failed",
            Plan { trouble: Some("why".into()), ..calm() },
            vec![],
            ("UpdateFailed", true, settled),
        ),
        ("a refusal", standing(Standing::Refused("why".into())), vec![], ("UpdateRestricted", true, settled)),
        (
            "a deferral",
            standing(Standing::Deferred("why".into())),
            vec![],
            ("UpdateRestricted", false, settled),
        ),
        ("a hold", standing(Standing::Held), vec![], ("UpdateHeld", false, settled)),
        (
            "a second read",
            roll(),
            held(Hold::Evidence(SECONDS)),
            ("UpdateRequested", false, Next::After(SECONDS)),
        ),
        ("ignored once", roll(), held(Hold::NoEffect(1)), ("UpdateRequested", false, Next::Soon)),
        ("ignored twice", roll(), held(Hold::NoEffect(2)), ("UpdateFailed", true, Next::Soon)),
    ] {
        let (ready, up_to_date, has_failed, next) = summary(&ending(&State::Present, &plan, &verdicts));
        assert_eq!((ready, (up_to_date, has_failed, next)), ("Available", expected), "{why}");
    }
}

#[test]
fn an_object_is_ready_only_with_its_details_and_stays_so() {
    let plan = Plan::default();
    let unpublished = Some(Stage::Publish.fail("why"));
    for (was_ready, expected) in [(false, "Creating"), (true, "Available")] {
        let ending =
            Ending { unpublished: unpublished.clone(), was_ready, ..ending(&State::Present, &plan, &[]) };
        assert_eq!(summary(&ending), (expected, "ObserveMatched", true, Next::Settled(7)));
    }
}

#[test]
fn each_other_state_has_its_conditions() {
    let failure = || Stage::Observe.fail("why");
    let (held, refused) = (|hold| Some(Verdict::Hold(hold)), Some(Verdict::Refuse(Refusal::Protection)));
    for (state, verdict, expected) in [
        (State::Paused("why"), None, ("", "", false, Next::Idle)),
        (State::Blocked(failure()), None, ("", "", true, Next::Idle)),
        (State::NeverSeen(failure()), None, ("Unavailable", "", true, Next::Idle)),
        (State::Vanished(failure()), None, ("Unavailable", "UpdateHeld", true, Next::Idle)),
        (State::Absent, held(Hold::Namesake("other".into())), ("Creating", "", true, Next::Soon)),
        (State::DeletionBarred, held(Hold::Rename(SECONDS)), ("Deleting", "", false, Next::After(SECONDS))),
        (State::NotYetVisible, None, ("Creating", "", false, Next::Soon)),
        (State::Missing(SECONDS), None, ("", "UpdateRequested", false, Next::After(SECONDS))),
        (State::Absent, held(Hold::Takeover), ("Unavailable", "UpdateHeld", false, Next::Poll)),
        (State::Absent, held(Hold::ReadOnly), ("Unavailable", "UpdateRestricted", false, Next::Poll)),
        (State::Deleting, Some(Verdict::Go), ("Deleting", "", false, Next::Soon)),
        (State::Deleting, held(Hold::Takeover), ("", "UpdateHeld", false, Next::Poll)),
        (State::DeletionBarred, refused, ("", "", true, Next::Idle)),
        (State::DeletionBarred, held(Hold::Finalizers("other".into())), ("Deleting", "", false, Next::Idle)),
    ] {
        let plan = plan_of(verdict.iter().map(|_| step(Purpose::Delete, Impact::Rolls)));
        assert_eq!(summary(&ending(&state, &plan, verdict.as_slice())), expected, "{state:?} {verdict:?}");
    }
}

#[test]
fn a_difference_in_a_batch_is_not_reported_before_a_direct_read() {
    let plan = update("a", Impact::Harmless);
    let report = of(&ending(&State::Present, &plan, &[Verdict::Hold(Hold::IndirectRead)]));
    assert!(report.is_silent && report.next == Next::Again, "{report:?}");
}
