use rivet_apis::spot::OCEAN_AWS_LAUNCH_SPEC;
use serde_json::{Value, json};

use super::*;
use crate::annotations::APPLY_NOW;
use crate::kind::Impact;
use crate::reconcile::samples::{annotated, at, create, object, plan_of, planned, record, step, update};
use crate::record::Answer;

const ALL: Policy =
    Policy { paused: false, creates: true, updates: true, deletes: true, late_initializes: true };
const PURPOSES: [Purpose; 5] =
    [Purpose::Create, Purpose::Update, Purpose::Delete, Purpose::CleanUp, Purpose::Release];

/// What [`Rules`] borrows.
#[derive(Default)]
struct Setting {
    object: Object,
    record: Record,
    evidence: Evidence,
    tries: StepTries,
}

impl Setting {
    /// Rules that let everything through.
    fn rules(&self, time: u64) -> Rules<'_> {
        Rules {
            object: &self.object,
            policy: ALL,
            is_read_only: false,
            record: &self.record,
            deletion_seen: None,
            read_is_older: false,
            read_is_direct: true,
            may_repeat: false,
            namesake: None,
            evidence: &self.evidence,
            tries: &self.tries,
            now: at(time),
        }
    }
}

#[test]
fn each_rule_stops_the_steps_that_it_is_about() {
    use Purpose::{CleanUp, Create, Delete, Release, Update};
    let open = Setting::default();
    let with = |object| Setting { object, ..Setting::default() };
    let [protected, unprotected] = ["yes", "False"].map(|value| with(annotated(json!({PROTECTION: value}))));
    let waiting = with(object(json!({"finalizers": [FINALIZER, "other"]}), json!({})));
    let taken_over = Setting { record: record(|record| record.takeover = true), ..Setting::default() };
    let under = |policy| Rules { policy, ..open.rules(0) };
    let (refused, held) = (Verdict::Refuse, Verdict::Hold);

    for (rules, stopped, verdict) in [
        (open.rules(0), &[][..], Verdict::Go),
        (unprotected.rules(0), &[], Verdict::Go),
        (under(Policy { creates: false, ..ALL }), &[Create], refused(Refusal::Policy)),
        (under(Policy { updates: false, ..ALL }), &[Update], refused(Refusal::Policy)),
        (under(Policy { deletes: false, ..ALL }), &[Delete, CleanUp], refused(Refusal::Policy)),
        (protected.rules(0), &[Delete, CleanUp], refused(Refusal::Protection)),
        (waiting.rules(0), &[Delete, CleanUp], held(Hold::Finalizers("other".into()))),
        (taken_over.rules(0), &[Create, Delete, CleanUp], held(Hold::Takeover)),
        (Rules { is_read_only: true, ..open.rules(0) }, &PURPOSES, held(Hold::ReadOnly)),
        (Rules { read_is_older: true, ..open.rules(0) }, &[Update], held(Hold::OlderRead)),
        (Rules { read_is_direct: false, ..open.rules(0) }, &[Update], held(Hold::IndirectRead)),
        (Rules { namesake: Some("other"), ..open.rules(0) }, &[Create], held(Hold::Namesake("other".into()))),
        (
            Rules { deletion_seen: Some(at(0)), ..open.rules(0) },
            &[Delete, CleanUp],
            held(Hold::Rename(RENAME_GAP)),
        ),
        (Rules { deletion_seen: Some(at(0)), ..open.rules(2) }, &[], Verdict::Go),
    ] {
        let plan = plan_of(
            PURPOSES.map(|one| step(one, if one == Release { Impact::Harmless } else { Impact::Rolls })),
        );
        let expected = PURPOSES.map(|one| if stopped.contains(&one) { verdict.clone() } else { Verdict::Go });
        assert_eq!(judge(&plan, &rules), expected);
    }
}

#[test]
fn while_a_call_is_in_doubt_only_its_own_repeat_may_go() {
    let in_doubt = Verdict::Hold(Hold::CallInDoubt);
    for (why, answer, may_repeat, intent, expected) in [
        ("the repeat", Answer::None, true, Some("intent"), Verdict::Go),
        ("a repeat that is no longer safe", Answer::None, false, Some("intent"), in_doubt.clone()),
        ("another such call", Answer::None, true, Some("other"), in_doubt),
        ("a call that is safe to repeat", Answer::None, false, None, Verdict::Go),
        ("the doubt is over", Answer::Void(None), false, Some("other"), Verdict::Go),
    ] {
        let setting =
            Setting { record: record(|record| record.call = Some(create(answer))), ..Setting::default() };
        let step = Step { intent: intent.map(Value::from), ..step(Purpose::Update, Impact::Buys(1)) };
        assert_eq!(judge(&plan_of([step]), &Rules { may_repeat, ..setting.rules(0) }), [expected], "{why}");
    }
}

#[test]
fn a_step_that_fails_gives_way_to_any_other_but_one_that_must_follow_it() {
    let named = |summary| Step::new((), summary);
    let plan = plan_of([named("buy"), named("remove").after(Some(0)), named("retag")]);
    let mut setting = Setting::default();
    let mut chosen = Vec::new();
    for time in 0..4 {
        let index = choose(&plan, &judge(&plan, &setting.rules(time)), &setting.tries).unwrap();
        setting.tries.fail(plan.key(&plan.steps[index]), at(time));
        chosen.push(&*plan.steps[index].summary);
    }
    assert_eq!(chosen, ["buy", "retag", "buy", "retag"]);
}

#[test]
fn any_number_of_steps_that_the_cloud_ignores_each_rest_for_longer_and_longer() {
    let plan = plan_of((0..8).map(|number| Step::new((), format!("step {number}"))));
    let mut setting = Setting::default();
    let mut sent = vec![Vec::new(); 8];
    for time in 0..120 {
        while let Some(index) = choose(&plan, &judge(&plan, &setting.rules(time)), &setting.tries) {
            setting.tries.accept(plan.key(&plan.steps[index]), at(time));
            sent[index].push(time);
        }
    }
    assert_eq!(sent, vec![[0, 15, 45, 105]; 8]);
}

#[test]
fn a_costly_step_needs_an_edit_or_two_direct_reads_that_agree() {
    let (calm, roll) = (Plan::default, |image| update(image, Impact::Rolls));
    let partial = || Plan { is_partial: true, ..calm() };
    let owed = || plan_of([step(Purpose::Update, Impact::Rolls).explained(true)]);
    let looked_up = |image| Plan { rests_on_look_up: true, ..roll(image) };
    let doubtful = || Plan { confirm_for: Duration::from_secs(60), ..roll("a") };
    // Each read has its time, the cloud's image, and its plan. One at time 1 came with a batch.
    for (why, reads, goes) in [
        ("a harmless step", vec![(0, "b", update("a", Impact::Harmless))], true),
        ("a step that the record owes", vec![(0, "a", owed())], true),
        ("an edit", vec![(0, "a", calm()), (5, "a", roll("b"))], true),
        ("an edit too soon after the first read", vec![(0, "a", calm()), (4, "a", roll("b"))], false),
        ("the cloud has changed", vec![(0, "a", calm()), (5, "b", roll("a"))], false),
        ("nothing is known after a restart", vec![(0, "a", roll("b"))], false),
        ("half an object is no baseline", vec![(0, "a", partial()), (5, "a", roll("b"))], false),
        ("two reads", vec![(0, "b", roll("a")), (5, "b", roll("a"))], true),
        ("two reads too close", vec![(0, "b", roll("a")), (4, "b", roll("a"))], false),
        ("two reads that disagree", vec![(0, "b", roll("a")), (5, "c", roll("a"))], false),
        ("a good read between", vec![(0, "b", roll("a")), (2, "a", calm()), (5, "b", roll("a"))], false),
        ("a batch is no first read", vec![(1, "b", roll("a")), (9, "b", roll("a"))], false),
        ("the kind has its doubts", vec![(0, "b", doubtful()), (59, "b", doubtful())], false),
        ("until they are over", vec![(0, "b", doubtful()), (60, "b", doubtful())], true),
        ("a look-up is no edit", vec![(0, "a", calm()), (5, "a", looked_up("b"))], false),
        ("two look-ups that disagree", vec![(0, "a", looked_up("b")), (5, "a", looked_up("c"))], false),
        ("two look-ups", vec![(0, "a", looked_up("b")), (5, "a", looked_up("b"))], true),
    ] {
        let mut setting = Setting::default();
        let mut verdicts = Vec::new();
        for (time, image, plan) in reads {
            let actual = json!({"imageId": image});
            setting.evidence.weigh(&OCEAN_AWS_LAUNCH_SPEC.parameters, &actual, &plan, time != 1, at(time));
            verdicts = judge(&plan, &setting.rules(time));
        }
        assert_eq!(verdicts == [Verdict::Go], goes, "{why}: {verdicts:?}");
    }
}

#[test]
fn a_costly_difference_that_was_there_at_the_takeover_is_held_until_it_is_edited() {
    let (calm, roll) = (Plan::default, |image| update(image, Impact::Rolls));
    let partial = || Plan { is_partial: true, ..calm() };
    let mut begun = roll("a");
    begun.changes[0].is_under_way = true;
    let mut two = roll("a");
    two.changes.push(planned("userData", "new", Impact::Rolls));
    // Each pass has the spec's generation and image, and its plan.
    for (why, passes, is_held) in [
        ("it was there", vec![(1, "a", roll("a")), (1, "a", roll("a"))], true),
        ("it is harmless", vec![(1, "a", update("a", Impact::Harmless))], false),
        ("it became costly later", vec![(1, "a", update("a", Impact::Harmless)), (2, "a", roll("a"))], true),
        ("work on it had begun", vec![(1, "a", begun)], false),
        ("it came later", vec![(1, "a", calm()), (1, "a", roll("a"))], false),
        ("one read lacked it", vec![(1, "a", roll("a")), (1, "a", calm()), (1, "a", roll("a"))], true),
        ("another field was edited", vec![(1, "a", roll("a")), (2, "a", two)], true),
        ("it was edited", vec![(1, "a", roll("a")), (2, "b", roll("b"))], false),
        ("it was edited and back", vec![(1, "a", roll("a")), (2, "b", calm()), (3, "a", roll("a"))], false),
        ("it was out of view", vec![(1, "a", partial()), (2, "a", roll("a"))], true),
        ("it was edited while out of view", vec![(1, "a", partial()), (2, "b", roll("b"))], false),
    ] {
        let mut record = record(|record| record.takeover = true);
        let mut held = Vec::new();
        for (generation, image, plan) in passes {
            let object = object(json!({"generation": generation}), json!({"imageId": image}));
            held = takeover::held_changes(&mut record, &plan, &object).into_iter().collect();
        }
        assert_eq!(held, if is_held { &["imageId"][..] } else { &[] }, "{why}");
    }
}

#[test]
fn a_takeover_ends_with_a_new_value_of_apply_now_or_a_recent_deletion() {
    let day = 24 * 3600;
    for (why, metadata, is_released) in [
        ("nothing", json!({}), false),
        ("a new value", json!({"annotations": {APPLY_NOW: "new"}}), true),
        ("a used value", json!({"annotations": {APPLY_NOW: "used"}}), false),
        ("a recent deletion", json!({"deletionTimestamp": at(1)}), true),
        ("an old deletion", json!({"deletionTimestamp": at(0)}), false),
    ] {
        let mut record = record(|record| {
            (record.takeover, record.apply_now) = (true, Some(crate::digest::digest("used")))
        });
        takeover::release(&mut record, &object(metadata, json!({})), at(day + 1));
        assert_eq!(!record.takeover, is_released, "{why}");
    }
}
