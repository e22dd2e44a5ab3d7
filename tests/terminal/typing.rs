//! Answers and names as people really type them.

use serde_json::json;

use crate::home::{ANN_AND_BEN, Home};

const QUESTION: &str = "Ann, where does the flower go?";

#[test]
fn a_bad_place_gets_its_reason_and_the_question_again() {
    let very_long = "1 ".repeat(10_000);
    let answers: [(&[u8], &str); 10] = [
        (b"-1 0", "square -1 0 is off the grid"),
        (b"x", "not two whole numbers"),
        (b"9 9", "a flower at 9 9 would be off the grid"),
        (b"256 0", "off the grid"),
        (b"", "not two whole numbers"),
        (b"123456789012345678901234567890", "far too large"),
        (b"1 2 0", "not two whole numbers"),
        (b"1.5 2", "not two whole numbers"),
        (b"\xFF 1", "not UTF-8"),
        (very_long.as_bytes(), "far too long"),
    ];
    for (answer, reason) in answers {
        let run = Home::new().run(ANN_AND_BEN, [answer, b"\n1 2\nquit\n"].concat());
        run.shows(0, &[QUESTION, reason, QUESTION, "Ann plants a flower at 1 2."]);
        assert_eq!(run.out.matches("Sorry").count(), 1, "{}", run.out);
    }
}

#[test]
fn a_taken_square_costs_nothing() {
    let run = Home::new().run(ANN_AND_BEN, "1 2\n1 2\n0 0\nquit\n");
    run.shows(0, &["square 1 2 is taken", QUESTION, "Ann plants a flower at 0 0."]);
}

#[test]
fn other_spellings_of_a_place_read_the_same() {
    for answer in ["1,2", "(1, 2)", "[1,2]", "  1 \t 2  ", "1 2\r", "\u{FEFF}1 2", "01\u{A0}02"] {
        let run = Home::new().run(ANN_AND_BEN, format!("{answer}\n QUIT\r\n"));
        run.shows(0, &["Ann plants a flower at 1 2."]);
    }
}

#[test]
fn set_up_explains_each_bad_answer_and_asks_again() {
    let home = Home::new();
    let too_long = "n".repeat(25);
    let input = format!(
        "2\nbig\n\n1\nmany\n4\n\n{too_long}\n\x1b[31mRed\n Zoë \r\nZoe\u{308}\nMary Ann\n<b>\nBot Hard\nquit"
    );
    let run = home.run("text --record game.json", input);
    let sizes = ["from 3 to 64", "from 3 to 64"];
    let counts = ["2 to 10 gardeners, not 1", "not a number"];
    let names = ["at least one character", "at most 24", "control character", "called Zoë"];
    let shown = ["goes first."];
    run.shows(0, &[&sizes[..], &counts, &names, &shown].concat());
    for name in ["Zoë", "Mary Ann", "<b>"] {
        run.shows(0, &[&format!("\n{name} rolled a ")]);
    }
    assert!(!run.out.contains('\x1b'));
    let record = home.json("game.json");
    assert_eq!(record["size"], 3);
    assert_eq!(record["gardeners"][3], json!({"name": "Rowan", "bot": "hard"}));
}

#[test]
fn only_what_is_left_open_is_asked() {
    let run = Home::new().run("text --size 4", "quit\n");
    run.shows(0, &["How many gardeners"]);
    assert!(!run.out.contains("How big"));
    assert!(!Home::new().run(ANN_AND_BEN, "quit\n").out.contains("How "));
}

#[test]
fn input_that_ends_during_set_up_exits_1_and_leaves_no_file() {
    let home = Home::new();
    let run = home.run("text --record game.json", "3\n2\nAnn\n");
    run.shows(1, &["Name of gardener 2?"]);
    assert_eq!(run.errors, "error: the input ended before the game did\n");
    assert_eq!(home.records().len(), 0);
}

#[test]
fn full_width_digits_are_digits() {
    let home = Home::new();
    let input = "４\n２\nAnn\nBen\n３\u{3000}４\n１，２\nquit\n";
    let run = home.run("text --seed ７ --real-dice --record game.json", input);
    run.shows(0, &["Ann rolls 3 + 4 = 7", "Ann plants a flower at 1 2."]);
    assert_eq!((&home.json("game.json")["size"], run.out.contains("Sorry")), (&json!(4), false));
    home.run("simulate --games ２ --bot easy --bot easy", "").shows(0, &["2 games"]);
}

#[test]
fn a_typed_name_must_be_seen_and_told_from_the_others() {
    let input = "2\nMum\nmum\nMum\u{200B}\n\u{200B}\nDad\nquit\n";
    let run = Home::new().run("text --size 3", input);
    run.shows(0, &["called Mum", "called Mum", "can be seen", "\nDad rolled a "]);
}

#[test]
fn a_computer_does_not_take_the_name_of_a_person_who_comes_later() {
    let home = Home::new();
    home.run(
        "text --garden o--/---/--- --real-dice --record game.json",
        "2\nbot easy\nPoppy\nquit\n",
    );
    let record = home.json("game.json");
    assert_eq!(record["gardeners"], json!([{"name": "Basil", "bot": "easy"}, {"name": "Poppy"}]));
    assert_eq!((&record["ponds"], &record["real_dice"]), (&json!([[0, 0]]), &json!(true)));
}
