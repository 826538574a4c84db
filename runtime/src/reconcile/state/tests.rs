use super::*;
use crate::reconcile::samples::{at, holding};

fn not_found(id: &str) -> Seen {
    Seen { id: Some(id.into()), ..Seen::default() }
}

fn found(id: &str) -> Seen {
    Seen { is_found: true, ..not_found(id) }
}

/// The name of the state after the last of these reads, which are five seconds apart.
fn after(reads: &[Seen], record: &Record, is_deleting: bool, is_by_name: bool) -> String {
    let mut evidence = Evidence::default();
    let states = reads.iter().zip((0..).step_by(5)).map(|(seen, time)| {
        of(
            seen,
            &Background { record, is_deleting, is_by_name, needs_consent: false, now: at(time) },
            &mut evidence,
        )
    });
    let last = states.collect::<Vec<_>>().pop().unwrap();
    format!("{last:?}").split('(').next().unwrap().to_owned()
}

#[test]
fn each_read_leads_to_one_state() {
    let failure = || Some(Stage::Observe.fail("why"));
    let in_doubt = Seen {
        unsettled: Some(Unsettled { failure: failure().unwrap(), may_repeat: false }),
        ..Seen::default()
    };
    let (blank, ours) = (Record::default(), holding("a"));
    let mut unseen = holding("a");
    unseen.unseen = true;

    for (why, reads, record, living, deleting) in [
        ("nothing is named", vec![Seen::default()], &blank, "Absent", "Gone"),
        ("it is there", vec![found("a")], &ours, "Present", "Deleting"),
        (
            "it has an heir",
            vec![Seen { heir: Some("b".into()), ..found("a") }],
            &ours,
            "HandingOver",
            "HandingOver",
        ),
        ("a create is in doubt", vec![in_doubt], &blank, "CreateInDoubt", "CreateInDoubt"),
        ("a mistyped id", vec![not_found("b"), not_found("b")], &ours, "NeverSeen", "NeverSeen"),
        (
            "a created id never showed",
            vec![not_found("a"), not_found("a")],
            &unseen,
            "NeverSeen",
            "NeverSeen",
        ),
        (
            "the read lags",
            vec![Seen { is_older: true, ..not_found("a") }],
            &unseen,
            "NotYetVisible",
            "NotYetVisible",
        ),
        ("one read misses it", vec![not_found("a")], &ours, "Missing", "Missing"),
        ("two reads miss it", vec![not_found("a"), not_found("a")], &ours, "Absent", "Gone"),
        (
            "a read between found it",
            vec![not_found("a"), found("a"), not_found("a")],
            &ours,
            "Missing",
            "Missing",
        ),
        (
            "the config has moved",
            vec![Seen { elsewhere: failure(), ..not_found("a") }],
            &ours,
            "Blocked",
            "Blocked",
        ),
        ("it is another's", vec![Seen { rival: failure(), ..found("a") }], &blank, "Blocked", "Orphaning"),
        ("two hold it", vec![Seen { rival: failure(), ..found("a") }], &ours, "Blocked", "Blocked"),
    ] {
        assert_eq!(
            [false, true].map(|is_deleting| after(&reads, record, is_deleting, false)),
            [living, deleting],
            "{why}"
        );
    }
}

#[test]
fn a_name_that_was_never_ours_is_free_and_one_that_was_needs_two_reads() {
    assert_eq!(after(&[not_found("a")], &Record::default(), false, true), "Absent");
    assert_eq!(after(&[not_found("a")], &holding("a"), false, true), "Missing");
}
