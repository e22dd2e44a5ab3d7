//! Format 2.

use super::*;
use crate::words::{Cause, Words};

fn gardens(text: &str) -> Vec<String> {
    let standing = Record::parse(text).unwrap().judge().unwrap();
    standing.gardens.iter().map(ToString::to_string).collect()
}

#[test]
fn the_fixture_opens_whole_and_is_written_as_format_2() {
    assert_eq!(gardens(WITH_TWISTS), ["tt-o/tt--/----/o--f", "f--o/----/----/o---"]);
    let record = Record::parse(WITH_TWISTS).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&record.to_json()), json(WITH_TWISTS));
}

#[test]
fn a_game_without_a_twist_is_format_1_whatever_it_was_read_from() {
    let empty = r#""format": 2, "ponds": [], "same_dice": false"#;
    let record = Record::parse(&UNFINISHED.replace(r#""format": 1"#, empty)).unwrap();
    assert_eq!(record, Record::parse(UNFINISHED).unwrap());
    assert!(record.to_json().contains(r#""format": 1"#));
}

#[test]
fn format_1_ignores_the_twists_whatever_they_hold() {
    let odd = UNFINISHED
        .replace(r#""format": 1"#, r#""format": 1, "ponds": "deep", "same_dice": 3"#)
        .replace(r#""name": "Poppy""#, r#""name": "Poppy", "fence": true, "head_start": 2"#);
    assert_ne!(odd.matches("fence").count(), 0);
    assert_eq!(Record::parse(&odd).unwrap(), Record::parse(UNFINISHED).unwrap());
}

#[test]
fn an_impossible_twist_is_refused_with_its_reason() {
    let thirteen = (0..13).map(|index| [index / 4, index % 4]).collect::<Vec<[u8; 2]>>();
    let (ponds, trees, flowers) = ("[[0, 3], [3, 0]]", r#""trees": [[0, 0]]"#, "[[3, 3]]");
    let the_rest = "[[0,2],[1,2],[1,3],[2,0],[2,1],[2,2],[2,3],[3,1],[3,2],[3,3]]";
    for (from, to, reason) in [
        (ponds, "[[0, 4]]", "the pond at 0 4 is off the grid"),
        (ponds, "[[0, -1]]", "square 0 -1 is off the grid"),
        (ponds, &format!("{thirteen:?}"), "at least 4 squares must stay soil, and this leaves 3"),
        (ponds, "[0, 3]", "\"ponds\" is a list of squares"),
        (trees, r#""trees": [[0, 2]]"#, "head start of Mia is impossible: square 0 3 is a pond"),
        (trees, r#""trees": [[3, 3]]"#, "a tree at 3 3 would be off the grid"),
        (trees, r#""trees": 2"#, "\"head_start\" holds"),
        (flowers, "[[1, 1]]", "square 1 1 is taken"),
        (flowers, the_rest, "it would fill the garden"),
        ("true", "\"yes\"", "\"fence\" is true or false"),
        ("[1, 4]", r#"[1, 4], "eaten": [0, 0]"#, "turn 1 (Mia) breaks the rules: the fence"),
        (r#""planted": [[0, 0]]"#, r#""planted": [[3, 0]]"#, "square 3 0 is a pond"),
    ] {
        let record = Record::parse(&WITH_TWISTS.replace(from, to));
        let said = record.and_then(SavedGame::judged).unwrap_err().clause(&Words::english());
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn same_dice_follow_the_rounds_first_roll_even_if_it_is_not_the_seeds() {
    let text = WITH_TWISTS.replace(r#""seed": 7"#, r#""seed": 7, "same_dice": true"#);
    let whole = Record::parse(&text).unwrap();
    assert!(whole.judge().is_ok(), "rolls already made need not be the same");
    let facts = step(&mut table_with(&whole.cut(1)), 0);
    assert!(matches!(facts[0], Fact::Rolled { dice, .. } if dice == Dice::totalling(5)));
}

#[test]
fn a_twist_makes_it_another_game() {
    let record = Record::parse(WITH_TWISTS).unwrap();
    let unfenced = Record::parse(&WITH_TWISTS.replace("true", "false")).unwrap();
    assert!(record.fingerprint() != unfenced.fingerprint() && !record.starts_with(&unfenced));
}
