use std::time::Duration;

use serde_json::json;

use super::*;
use crate::cache::Claim;
use crate::kube::Key;
use crate::reconcile::samples::{annotated, at, create, holding, object, record};
use crate::record::Answer;

const BY_ID: Identity = Identity::ByContent { settles: Duration::from_secs(90) };

fn claimant(name: &str, holds: bool, since: u64, is_believed: bool) -> Claimant {
    Claimant {
        key: Key::new(None, name),
        claim: Claim { holds, since: Some(at(since)), ..Claim::default() },
        is_believed,
        is_foreign: false,
        title: name.to_owned(),
    }
}

#[test]
fn the_id_comes_from_the_external_name_then_the_record_then_the_status() {
    let none = Record::default;
    let recreated = || record(|record| (record.id, record.dead) = (Some("new".into()), vec!["dead".into()]));
    for (why, identity, external, record, reported, expected) in [
        ("a new resource", BY_ID, None, none(), None, Ok(None)),
        ("an import", BY_ID, Some("a"), none(), None, Ok(Some("a"))),
        ("the user names another object", BY_ID, Some("b"), holding("a"), None, Ok(Some("b"))),
        ("the annotation was dropped", BY_ID, None, holding("a"), Some("b"), Ok(Some("a"))),
        ("only the status is left", BY_ID, None, none(), Some("a"), Ok(Some("a"))),
        ("the status is of a clone's original", BY_ID, None, none(), Some("theirs"), Ok(None)),
        ("Git still pins a dead id", BY_ID, Some("dead"), recreated(), None, Err("created again as new")),
        ("a name defaults to the resource's", Identity::ByName, None, none(), None, Ok(Some("pool"))),
        ("a name outlives its annotation", Identity::ByName, None, holding("a"), None, Ok(Some("a"))),
        ("a name cannot change", Identity::ByName, Some("b"), holding("a"), None, Err("cannot be renamed")),
    ] {
        let object = annotated(external.map_or(json!({}), |id| json!({EXTERNAL_NAME: id})));
        match (name(identity, &object, &record, reported, |id| id == "theirs"), expected) {
            (Ok(named), Ok(id)) => assert_eq!(named.id.as_deref(), id, "{why}"),
            (Err(failure), Err(text)) => assert!(failure.error.message.contains(text), "{why}: {failure:?}"),
            (got, _) => panic!("{why}: {got:?}"),
        }
    }
}

#[test]
fn only_an_id_that_is_not_the_recorded_one_answers_a_doubt() {
    let object = annotated(json!({EXTERNAL_NAME: "a"}));
    for (record, expected) in [(Record::default(), true), (holding("b"), true), (holding("a"), false)] {
        assert_eq!(name(BY_ID, &object, &record, None, |_| false).unwrap().is_users_answer, expected);
    }
}

#[test]
fn a_recorded_claim_beats_an_older_one_and_an_unfounded_claim_beats_none() {
    let ours = object(json!({"creationTimestamp": at(10)}), json!({}));
    for (why, others, we_hold, expected) in [
        ("they are older", vec![claimant("a", false, 5, true)], false, Some("a")),
        ("they are younger", vec![claimant("a", false, 15, true)], false, None),
        ("the name breaks a tie", vec![claimant("a", false, 10, true)], false, Some("a")),
        ("they are older, but we hold it", vec![claimant("a", false, 5, true)], true, None),
        ("both hold it", vec![claimant("a", true, 15, true)], true, Some("a")),
        ("they are not believed", vec![claimant("a", true, 5, false)], false, None),
        (
            "the holder is named",
            vec![claimant("b", true, 15, true), claimant("a", false, 5, true)],
            false,
            Some("b"),
        ),
    ] {
        assert_eq!(
            rival(&others, &ours, we_hold.then_some(&holding("a"))).map(|other| &*other.key.name),
            expected,
            "{why}"
        );
    }
}

#[test]
fn an_heir_beats_an_older_claim() {
    let ours = object(json!({"creationTimestamp": at(10)}), json!({}));
    let inherited = record(|record| record.id = Some("a".into()));
    assert!(rival(&[claimant("older", false, 5, true)], &ours, Some(&inherited)).is_none());

    let mut heir = claimant("younger", false, 15, true);
    heir.claim.is_recorded = true;
    assert!(rival(&[heir], &ours, None).is_some());
}

#[test]
fn only_a_lone_unclaimed_namesake_is_adopted() {
    let free = |id: &str| (id.to_owned(), Vec::new());
    let claimed = |id: &str, is_believed| (id.to_owned(), vec![claimant("other", true, 0, is_believed)]);
    for (namesakes, expected) in [
        (vec![], Ok(None)),
        (vec![free("a")], Ok(Some("a"))),
        (vec![claimed("a", true)], Err(())),
        (vec![claimed("a", true), free("b")], Ok(Some("b"))),
        (vec![claimed("a", false)], Err(())),
        (vec![free("a"), free("b")], Err(())),
    ] {
        let chosen = choose_to_adopt("name", namesakes).map_err(drop);
        assert_eq!(chosen, expected.map(|id| id.map(str::to_owned)));
    }
}

#[test]
fn a_create_buries_the_object_that_it_replaces_and_a_read_confirms_it() {
    let mut draft = Draft { record: holding("gone"), ..Draft::default() };
    draft.record.call = Some(create(Answer::None));
    let here = Location { account: "account".into(), ..Location::default() };

    note_created(
        &mut draft,
        BY_ID,
        Made { id: "new".into(), location: here.clone(), memory: json!(1) },
        true,
        at(0),
    );
    assert_eq!((draft.record.id.as_deref(), &draft.record.dead[..]), (Some("new"), &["gone".to_owned()][..]));
    assert!(draft.record.unseen && draft.record.call.is_none() && draft.record.last_write.is_some());
    assert_eq!(draft.annotations[EXTERNAL_NAME], "new");

    note_seen(&mut draft, "new", &here, true);
    assert!(!draft.record.unseen && draft.record.memory == 1 && draft.events.is_empty());

    note_seen(&mut draft, "another", &here, true);
    assert!(draft.record.memory.is_null() && draft.events.len() == 1, "the memory was of the other object");
}
