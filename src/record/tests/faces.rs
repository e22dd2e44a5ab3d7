//! Faces are kept in a record, and are no part of which game it is.

use super::*;
use crate::{
    game::Told,
    rules::Creature,
    words::{Cause, Words},
};

fn with_faces(poppy: &str, basil: &str) -> String {
    UNFINISHED
        .replace(r#""Poppy""#, &format!(r#""Poppy", "face": {poppy}"#))
        .replace(r#""hard""#, &format!(r#""hard", "face": {basil}"#))
}

#[test]
fn faces_go_through_the_game_and_are_written_back() {
    let record = Record::parse(&with_faces(r#""Fox""#, r#""nancy""#)).unwrap();
    let mut table = Table::with(plugin);
    let told = Told::of(&load(table.world(), &record).unwrap());
    let faces: Vec<Creature> = told.seats().map(|seat| told.face(seat)).collect();
    assert_eq!(faces, [Creature::Fox, Creature::Nancy]);
    assert_eq!(record_of(&mut table).to_json(), with_faces(r#""fox""#, r#""nancy""#));
    assert_eq!(Record::parse(&with_faces("null", "null")).unwrap().to_json(), UNFINISHED);
}

#[test]
fn a_game_is_the_same_game_in_other_faces() {
    let plain = Record::parse(UNFINISHED).unwrap();
    let dressed = Record::parse(&with_faces(r#""fox""#, r#""owl""#)).unwrap();
    assert_eq!(dressed.fingerprint(), plain.fingerprint());
    assert!(dressed.starts_with(&plain) && plain.starts_with(&dressed));
    for (old, new) in [(": 3", ": 4"), (": 7", ": 8"), ("Poppy", "Pop"), ("hard", "easy")] {
        assert!(!dressed.starts_with(&Record::parse(&UNFINISHED.replace(old, new)).unwrap()));
    }
}

#[test]
fn a_bad_face_is_refused_with_its_line() {
    for (poppy, basil, words) in [
        (r#""wolf""#, "null", "a face is ladybird, frog"),
        ("7", "null", "a face is ladybird, frog"),
        (r#""fox""#, r#""FOX""#, "two gardeners have the face fox"),
        (r#""nancy""#, "null", "only a computer can have the face nancy, and Poppy"),
    ] {
        let message =
            Record::parse(&with_faces(poppy, basil)).unwrap_err().clause(&Words::english());
        assert!(message.contains("line 5") && message.contains(words), "{message}");
    }
}
