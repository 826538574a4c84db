use serde_json::json;

use super::*;
use crate::reconcile::samples::{annotated, at, create};

const PATIENCE: Patience = Patience {
    repeat_within: Duration::from_secs(30),
    shows_within: Duration::from_secs(100),
    stays_missing_for: Duration::from_secs(20),
};
const MISSING: Finding = Finding::NotFound(PATIENCE);
const REPEAT: Fate = Fate::Unknown { may_repeat: true };
const WAIT: Fate = Fate::Unknown { may_repeat: false };

fn candidate(id: &str, matches: Match) -> Candidate<Value> {
    Candidate { id: id.into(), matches, memory: Value::Null }
}

#[test]
fn a_call_did_not_happen_only_once_it_has_stayed_missing_for_long_enough() {
    let refused = Answer::Refused("code".into());
    for (why, answer, reads, expected) in [
        ("it shows", Answer::None, vec![(1, Finding::Happened)], Fate::Happened),
        ("its token still works", Answer::None, vec![(29, MISSING)], REPEAT),
        ("its token has expired", Answer::None, vec![(30, MISSING)], WAIT),
        ("the cloud is busy", Answer::None, vec![(1, Finding::Unclear)], WAIT),
        ("one read, however late", Answer::None, vec![(9000, MISSING)], WAIT),
        ("two reads too close", Answer::None, vec![(100, MISSING), (119, MISSING)], WAIT),
        ("two reads", Answer::None, vec![(100, MISSING), (120, MISSING)], Fate::DidNotHappen),
        ("an early read does not count", Answer::None, vec![(99, MISSING), (120, MISSING)], WAIT),
        ("a read between", Answer::None, vec![(100, MISSING), (110, Finding::Unclear), (120, MISSING)], WAIT),
        (
            "the cloud knows the token",
            Answer::Duplicate,
            vec![(1, MISSING), (100, MISSING), (399, MISSING)],
            WAIT,
        ),
        (
            "and still shows nothing",
            Answer::Duplicate,
            vec![(400, MISSING), (420, MISSING)],
            Fate::DidNotHappen,
        ),
        ("it was refused", refused, vec![(1, MISSING)], Fate::DidNotHappen),
    ] {
        let mut call = create(answer);
        let fates: Vec<_> =
            reads.into_iter().map(|(time, finding)| weigh(&mut call, finding, at(time))).collect();
        assert_eq!(fates.last(), Some(&expected), "{why}");
    }
}

#[test]
fn a_call_from_the_future_is_neither_repeated_nor_given_up() {
    let mut call = Call { at: at(1000), ..create(Answer::None) };
    assert_eq!([0, 500].map(|time| weigh(&mut call, MISSING, at(time))), [WAIT; 2]);
}

#[test]
fn a_create_takes_only_an_object_that_nothing_else_explains() {
    use Match::{Content, Mark, Name};
    for (why, found, contender, expected) in [
        ("it has our content", vec![("a", Content)], None, Some("a")),
        ("it has only our name", vec![("a", Name)], None, None),
        ("it existed before", vec![("old", Content)], None, None),
        ("it is another's", vec![("claimed", Content)], None, None),
        ("there are two", vec![("a", Content), ("b", Content)], None, None),
        ("one of two has our mark", vec![("a", Content), ("b", Mark)], None, Some("b")),
        ("one of two is new", vec![("old", Content), ("b", Content)], None, Some("b")),
        ("another create could have made it", vec![("a", Content)], Some("other"), None),
    ] {
        let found = found.into_iter().map(|(id, matches)| candidate(id, matches)).collect();
        let shortlist = shortlist(&create(Answer::None), found, |id| id == "claimed");
        assert_eq!(made(&shortlist, contender).map(|one| &*one.id), expected, "{why}");
    }
}

#[test]
fn a_look_alike_keeps_a_create_in_doubt_however_long_it_takes() {
    let identity = Identity::ByContent { settles: Duration::from_secs(90) };
    for (found, is_settled) in [(vec![], true), (vec![candidate("a", Match::Name)], false)] {
        let mut call = create(Answer::None);
        assert!(weigh_create(&mut call, identity, &found, None, at(9000)).is_some());
        assert_eq!(weigh_create(&mut call, identity, &found, None, at(9005)).is_none(), is_settled);
        assert_eq!(call.is_in_doubt(), !is_settled);
    }
}

#[test]
fn a_peers_annotations_tell_of_a_create() {
    for (why, annotations, expected) in [
        ("there are none", json!({}), None),
        ("one does not parse", json!({CREATE_PENDING: "soon"}), None),
        ("it is pending", json!({CREATE_PENDING: at(5)}), Some((at(5), false))),
        ("it failed", json!({CREATE_PENDING: at(5), CREATE_FAILED: at(6)}), Some((at(6), true))),
        ("it was tried again", json!({CREATE_PENDING: at(7), CREATE_FAILED: at(6)}), Some((at(7), false))),
        (
            "an earlier one worked",
            json!({CREATE_SUCCEEDED: at(5), CREATE_FAILED: at(6)}),
            Some((at(6), false)),
        ),
    ] {
        let create = unrecorded_create(&annotated(annotations), &Status::default());
        assert_eq!(create.map(|create| (create.at, create.was_refused)), expected, "{why}");
    }
}
