//! What opens, what is refused, and in which words.

use super::*;
use crate::{
    rules::{Ending, GameKind},
    words::{Cause, Words},
};

fn summary(text: &str) -> (Vec<String>, Option<usize>, usize, usize) {
    let standing = Record::parse(text).unwrap().judge().unwrap();
    let gardens = standing.gardens.iter().map(ToString::to_string).collect();
    (
        gardens,
        standing.ending.and_then(Ending::winner).map(|seat| seat.index()),
        standing.turns,
        standing.rounds,
    )
}

fn refusal(text: &str) -> String {
    Record::parse(text).and_then(|record| record.judge()).unwrap_err().clause(&Words::english())
}

#[track_caller]
fn assert_refused(text: &str, [old, new]: [&str; 2], words: &[&str]) {
    assert!(text.contains(old), "{old} is not in the fixture");
    let message = refusal(&text.replacen(old, new, 1));
    assert!(words.iter().all(|words| message.contains(words)), "{message}");
}

#[test]
fn format_1_opens_and_is_written_back_byte_for_byte() {
    let gardens = |rows: &[&str]| rows.iter().map(ToString::to_string).collect();
    assert_eq!(summary(UNFINISHED), (gardens(&["---/-f-/---", "t--/tt-/--f"]), None, 4, 2));
    let won = gardens(&["ttf/ttf/fff", "f--/-f-/---", "---/-tt/-t-"]);
    assert_eq!(summary(WON), (won, Some(0), 10, 4));
    for text in [UNFINISHED, WON] {
        let record = Record::parse(text).unwrap();
        assert_eq!(record_of(&mut table_with(&record)).to_json(), text);
    }
}

#[test]
fn other_spellings_of_a_record_read_the_same() {
    for text in [
        format!("\u{FEFF}{UNFINISHED}"),
        UNFINISHED.replace('\n', "\r\n"),
        UNFINISHED.replace("[1, 4]", r#"[1, 4], "planted": [], "mood": {"sunny": [true]}"#),
        UNFINISHED.replace("[1, 4]", r#"[1, 4], "planted": null, "eaten": null"#),
        UNFINISHED.replace(r#""size""#, r#""real_dice": false, "app": "2.0", "size""#),
    ] {
        assert_eq!(Record::parse(&text).unwrap(), Record::parse(UNFINISHED).unwrap(), "{text}");
    }
}

#[test]
fn an_illegal_turn_is_named_with_its_gardener_and_the_reason() {
    for (edit, words) in [
        (["[2, 2]]", "[1, 1]]"], ["turn 1 (Basil)", "square 1 1 is taken"]),
        (["[[0, 0]", "[[2, 0]"], ["turn 1 (Basil)", "off the grid"]),
        ([", [2, 2]]", "]"], ["turn 1 (Basil)", "is not planted"]),
        (["[2, 2]]", "[2, 2], [2, 1]]"], ["turn 1 (Basil)", "plants more"]),
        (["[1, 4]", r#"[1, 4], "planted": [[0, 0]]"#], ["turn 2 (Poppy)", "plants more"]),
        (["[1, 4]", r#"[1, 4], "eaten": [0, 0]"#], ["turn 2 (Poppy)", "nothing grows"]),
        ([r#", "eaten": [0, 1]"#, ""], ["turn 3 (Basil)", "is missing"]),
        (["[0, 1]", "[200, 1]"], ["turn 3 (Basil)", "nothing grows"]),
        (["[3, 3]", r#"[3, 3], "eaten": [0, 0]"#], ["turn 4 (Poppy)", "does not come"]),
        (["[3, 3]", "[5, 5]"], ["turn 4 (Poppy)", "plants more"]),
    ] {
        assert_refused(UNFINISHED, edit, &words);
    }
}

#[test]
fn the_last_turn_too_says_what_was_eaten() {
    let record = Record::parse(UNFINISHED).unwrap().cut(5).to_json();
    assert_refused(&record, [r#", "eaten": [0, 1]"#, ""], &["turn 3", "is missing"]);
}

#[test]
fn nothing_follows_a_win() {
    let last = "[[2, 2]]}";
    assert_refused(WON, [last, "[[2, 2], [0, 0]]}"], &["turn 10 (Zoë", "already won"]);
    let one_more = r#"[[2, 2]]}, {"dice": [1, 1]}"#;
    assert_refused(WON, [last, one_more], &["turn 11 (Mary Ann)", "already won"]);
}

#[test]
fn the_roll_off_must_be_one_that_stood() {
    for (dice, words) in [
        ("[[4, 6], [5, 5]]", "repeats"),
        ("[[4, 6]]", "1 roll for 2"),
        ("[]", "0 rolls for 2"),
        ("[[4, 6], [6, 6], [1, 1]]", "3 rolls for 2"),
    ] {
        assert_refused(UNFINISHED, ["[[4, 6], [6, 6]]", dice], &[words]);
    }
}

#[test]
fn a_malformed_record_names_its_line_and_its_turn() {
    for (edit, words) in [
        (["[1, 4]", "[1, 7]"], ["in turn 2, a die shows 1 to 6, not 7", "line 9"]),
        (["[4, 6]", "[4, 9]"], ["a die shows 1 to 6, not 9", "line 6"]),
        (["[0, 1]", "[-1, 0]"], ["in turn 3, square -1 0 is off the grid", "line 10"]),
        ([r#""dice": [3, 3], "#, ""], [r#"in turn 4, "dice" is missing"#, "line 11"]),
        ([r#""size": 3,"#, r#""size": 3"#], ["stray or missing character", "line 4"]),
        ([r#""size": 3"#, r#""size": 65"#], ["3 to 64", "line 3"]),
        ([r#""seed": 7"#, r#""seed": -7"#], ["0 to 4294967295", "line 4"]),
        (["Basil", "Poppy"], ["two gardeners are called Poppy", "line 5"]),
        (["Basil", r"\u001b[31m"], ["control character", "line 5"]),
    ] {
        assert_refused(UNFINISHED, edit, &words);
    }
    for field in ["format", "size", "seed", "gardeners", "roll_off", "restarts", "turns", "name"] {
        assert_refused(UNFINISHED, [field, "other"], &["is missing", field]);
    }
}

#[test]
fn a_value_of_the_wrong_shape_is_told_its_right_one_and_is_not_quoted() {
    let huge = format!("\"{}\"", "x".repeat(1_000_000));
    for (edit, line, words) in [
        ([": 1,", r#": "1","#], 2, r#""format" is one whole number"#),
        ([": 3,", r#": "3","#], 3, r#""size" is a whole number from 3 to 64, with no quotation"#),
        ([": 3,", r#": 3, "size": 3,"#], 3, "given twice"),
        (["7", &huge], 4, r#""seed" is a whole number"#),
        (["7,", r#"7, "real_dice": 1,"#], 4, "true or false"),
        ([r#""hard""#, &huge], 5, r#""bot" is "easy""#),
        ([r#""Poppy""#, &huge], 5, "at most 24 characters"),
        ([r#""Poppy""#, "5"], 5, r#""name" is text"#),
        ([r#"{"name": "Poppy"}"#, r#""Poppy""#], 5, r#""gardeners" is a list"#),
        (["[4, 6]", "10"], 6, "two dice for each gardener"),
        (["[1, 4]", "[1, 4, 2]"], 9, r#"in turn 2, "dice" is two numbers"#),
        (["[1, 4]", "7"], 9, r#"in turn 2, "dice" is two numbers"#),
        ([r#"{"dice": [1, 4]}"#, "5"], 9, r#"in turn 2, "turns" is a list"#),
        (["[0, 1]", "[[0, 1]]"], 10, r#"in turn 3, "eaten" is one square"#),
        (["[[1, 1]]", "[1, 1]"], 11, r#"in turn 4, "planted" is a list of squares"#),
    ] {
        let message = refusal(&UNFINISHED.replacen(edit[0], edit[1], 1));
        assert!(message.len() < 140, "{} bytes for {words}", message.len());
        assert!(message.contains(&format!("line {line}:")) && message.contains(words), "{message}");
    }
}

#[test]
fn a_file_that_is_no_record_at_all_says_so() {
    for text in ["", " \n", "\u{FEFF}"] {
        assert_eq!(refusal(text), "it is empty");
    }
    for text in ["Dear diary", "<svg/>", "[1, 2]", "7", r#"{"name": "my-app"}"#] {
        assert!(refusal(text).contains("some other kind of file"), "{text}");
    }
}

#[test]
fn names_that_only_an_earlier_release_would_take_still_open() {
    for [first, second] in [["Mum", "mum"], ["Ann", "Ann\u{200B}"], ["Ann", "\u{200B}"]] {
        let text = UNFINISHED.replace("Poppy", first).replace("Basil", second);
        assert_eq!(Record::parse(&text).unwrap().to_json(), text);
    }
}

#[test]
fn a_level_opens_in_capitals() {
    let record = Record::parse(&UNFINISHED.replace("hard", "Hard")).unwrap();
    assert_eq!(record.to_json(), UNFINISHED);
}

#[test]
fn a_record_that_only_just_opens_is_written_so_that_it_opens_again() {
    let (start, _) = UNFINISHED.split_once(r#""turns""#).unwrap();
    let turns = [r#"{"dice":[1,4]}"#].repeat(1_066_000).join(",");
    let text = format!(r#"{start}"turns":[{turns}]}}"#);
    assert!(text.len() > 15_990_000);
    let record = Record::parse(&text).unwrap();
    assert!(Record::parse(&record.to_json()).unwrap() == record);
}

#[test]
fn a_record_cut_off_anywhere_says_so() {
    for (end, _) in WON.trim_end().char_indices().skip(1) {
        let line = WON[..end].split('\n').count();
        assert_eq!(refusal(&WON[..end]), format!("it is cut off at line {line}"));
    }
}

#[test]
fn a_later_format_is_refused_as_such_whatever_its_shape() {
    assert!(refusal(r#"{"size": "huge", "format": 4}"#).contains("format 4, from a later version"));
    assert!(refusal(r#"{"format": 0}"#).contains("formats count from 1"));
}

#[test]
fn the_size_limit_is_exact() {
    let mut padded = UNFINISHED.to_owned() + &" ".repeat(LARGEST_BYTES - UNFINISHED.len());
    assert_eq!(Record::parse(&padded).unwrap().turn_count(), 4);
    padded.push(' ');
    assert!(matches!(Record::parse(&padded), Err(RecordError::TooLarge)));
}

#[test]
fn a_challenge_is_stated_so_it_outlives_a_change_to_its_garden() {
    let stored = include_str!("../../../tests/fixtures/data-folder-1/game-6.json");
    let recognised = Record::parse(stored).unwrap();
    assert!(recognised.setup().kind.challenge().is_some());
    let [unstated, stated] = [stored.to_owned(), recognised.to_json()]
        .map(|text| Record::parse(&text.replace("2021733", "5")).unwrap().setup().kind);
    assert_eq!([unstated, stated], [GameKind::Race, recognised.setup().kind]);
    assert_refused(&recognised.to_json(), [r#""tour":2"#, r#""tour":99"#], &["challenge"]);
}
