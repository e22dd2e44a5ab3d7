//! Format 3.

use serde_json::Value;

use super::*;
use crate::{
    rules::Ending,
    words::{Cause, Words},
};

const TEAM: &str = include_str!("../../../tests/fixtures/format-3.json");
const SEEDLINGS: &str = include_str!("../../../tests/fixtures/format-3-seedlings.json");

#[test]
fn the_fixtures_open_whole_and_are_written_as_they_were() {
    for (text, gardens, ending) in [
        (TEAM, ["---/-f-/---", "f--/-tt/-t-"], Some(Ending::RabbitWon)),
        (SEEDLINGS, ["tt-/tt-/--f", "tt-/tt-/---"], None),
    ] {
        let record = Record::parse(text).unwrap();
        let standing = record.judge().unwrap();
        assert_eq!(Vec::from_iter(standing.gardens.iter().map(ToString::to_string)), gardens);
        assert_eq!(standing.ending, ending);
        assert_eq!(record.to_json().parse::<Value>().unwrap(), text.parse::<Value>().unwrap());
    }
}

#[test]
fn format_2_ignores_the_team_and_seedlings_whatever_they_hold() {
    let odd = WITH_TWISTS
        .replace(r#""format": 2"#, r#""format": 2, "bites": "many""#)
        .replace(r#""name": "Mia""#, r#""name": "Mia", "seedlings": 1, "little": true"#);
    assert!(odd.contains("many") && odd.contains("little"));
    assert_eq!(Record::parse(&odd).unwrap(), Record::parse(WITH_TWISTS).unwrap());
}

#[test]
fn an_impossible_record_is_refused_with_its_reason() {
    for (text, from, to, reason) in [
        (TEAM, r#""bites": 1"#, r#""bites": 0"#, "from 1 to 9999"),
        (TEAM, r#""bites": 1"#, r#""bites": "hungry""#, "from 1 to 9999"),
        (TEAM, r#""eaten": [2, 2]"#, r#""eaten": [0, 1]"#, "turn 4 (Dad)"),
        (TEAM, r#""eaten": [2, 2]}"#, r#""eaten": [2, 2]}, {"dice": [3, 4]}"#, "turn 5 (Mia)"),
        (SEEDLINGS, r#""seedlings": true"#, r#""seedlings": "yes""#, "true or false"),
        (SEEDLINGS, r#", {"name": "Dad"}"#, "", "not 1"),
    ] {
        let record = Record::parse(&text.replace(from, to));
        let said = record.and_then(SavedGame::judged).unwrap_err().clause(&Words::english());
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn another_rabbit_or_seedlings_make_it_another_game() {
    for (text, from, to) in
        [(TEAM, r#""bites": 1"#, r#""bites": 2"#), (SEEDLINGS, r#""seedlings": true,"#, "")]
    {
        let [one, other] = [text, &text.replace(from, to)].map(|it| Record::parse(it).unwrap());
        assert_ne!(one.fingerprint(), other.fingerprint());
    }
}
