//! Options, exit statuses and `replay`.

use std::{fs, io};

use serde_json::{Value, json};

use crate::home::{Home, UNFINISHED};

#[test]
fn a_wrong_call_exits_2_with_the_reason() {
    let eleven_bots = "--bot easy ".repeat(11);
    for (arguments, words) in [
        ("text --size 2", "3 to 64"),
        ("--size -1", "3 to 64"),
        ("text --seed 4294967296", "0 to 4294967295"),
        ("text --bot clever --bot easy", "easy, medium or hard"),
        ("text --bot hard: --bot easy", "at least one character"),
        ("text --bot hard:Ann --gardener Ann", "two gardeners are called Ann"),
        ("text --gardener Ann", "2 to 10 gardeners, not 1"),
        (&eleven_bots, "not 11"),
        ("text --gardener Ann --gardener Ann", "two gardeners are called Ann"),
        ("text --gardener= --bot easy", "at least one character"),
        ("text --gardener \x1b[31mRed --bot easy", "control character"),
        ("text --gardener Abcdefghijklmnopqrstuvwxy --bot easy", "at most 24"),
        ("text --resume game.json --seed 1", "cannot be used with"),
        ("--resume game.json --bot easy", "cannot be used with"),
        ("--resume game.json --real-dice", "cannot be used with"),
        ("--resume game.json --face fox", "cannot be used with"),
        ("text --gardener Ann --face wolf --bot easy", "a face is ladybird, frog"),
        ("text --gardener Ann --face \x1b[31m --bot easy", "a face is ladybird, frog"),
        ("--gardener Ann --face fox --bot easy --face Fox", "two gardeners have the face fox"),
        ("--gardener Ann --face nancy --bot easy", "only a computer can have the face nancy"),
        ("text --face fox", "the face fox has no seat"),
        ("text --face fox --gardener Ann --bot easy", "the face fox has no seat"),
        ("text --gardener Ann --face fox --face owl --bot easy", "the face owl has no seat"),
        ("replay", "<FILE>"),
    ] {
        Home::new().run(arguments, "").is_refused(2, words);
    }
}

#[test]
fn seats_follow_the_order_of_their_options() {
    let home = Home::new();
    let seats = "--bot hard --gardener Poppy --bot easy --gardener Zoë";
    home.run(&format!("text {seats} --record game.json"), "quit").shows(0, &[]);
    let record = home.json("game.json");
    let expected = json!([
        {"name": "Basil", "bot": "hard"}, {"name": "Poppy"},
        {"name": "Hazel", "bot": "easy"}, {"name": "Zoë"},
    ]);
    assert_eq!((&record["gardeners"], &record["size"]), (&expected, &json!(3)));
}

#[test]
fn a_bot_may_be_given_a_name() {
    let home = Home::new();
    home.run("text --bot Hard:Nancy --bot easy --record game.json", "").shows(0, &["Nancy (hard"]);
    let expected = json!([{"name": "Nancy", "bot": "hard"}, {"name": "Basil", "bot": "easy"}]);
    assert_eq!(home.json("game.json")["gardeners"], expected);
}

#[test]
fn a_face_is_for_the_seat_before_it_and_changes_nothing_in_the_game() {
    let home = Home::new();
    let seats = "--bot hard --face Nancy --bot easy --bot easy --seed 7 --face fox";
    let dressed = home.run(&format!("text {seats} --record game.json"), "");
    let expected = json!([
        {"name": "Poppy", "bot": "hard", "face": "nancy"}, {"name": "Basil", "bot": "easy"},
        {"name": "Hazel", "bot": "easy", "face": "fox"},
    ]);
    assert_eq!(home.json("game.json")["gardeners"], expected);
    assert_eq!(dressed, home.run("text --bot hard --bot easy --bot easy --seed 7", ""));
    home.run("text --resume game.json --record copy.json", "").shows(0, &["wins after"]);
    assert_eq!(home.read("copy.json"), home.read("game.json"));
}

#[test]
fn names_that_could_not_be_typed_still_open_from_options_and_records() {
    let home = Home::new();
    let names = ["Mum", "mum", "Mum\u{200B}", "\u{200B}"];
    let seats = names.map(|name| format!("--gardener {name}")).join(" ");
    home.run(&format!("text {seats} --record game.json"), "quit").shows(0, &["goes first"]);
    assert_eq!(home.json("game.json")["gardeners"], json!(names.map(|name| json!({"name": name}))));
    home.run("text --resume game.json", "quit").shows(0, &["Welcome back", "Mum: ", "mum: "]);
}

#[test]
fn replay_prints_where_a_record_stands() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    let standing: Value =
        serde_json::from_str(&home.run("replay game.json --json", "").out).unwrap();
    let gardens = ["---/-f-/---", "t--/tt-/--f"];
    assert_eq!(
        standing,
        json!({"gardens": gardens, "ending": null, "winner": null, "turns": 4, "rounds": 2})
    );
    let garden = "   | 0  1  2\n 0 | t  -  -\n 1 | t  t  -\n 2 | -  -  f\n";
    let passages =
        ["4 turns in 2 rounds", "Basil (hard bot)", garden, "Poppy has a flower to plant"];
    home.run("replay game.json", "").shows(0, &passages);

    home.write("won.json", include_str!("../fixtures/format-1-won.json"));
    home.run("replay won.json", "").shows(0, &["full", "wins after 4 rounds"]);
    home.run("replay won.json --json", "").shows(0, &[r#""ending":"won","winner":0"#]);
}

#[test]
fn a_refused_file_exits_1_and_is_kept() {
    let home = Home::new();
    for (text, words) in [
        (UNFINISHED[..200].to_owned(), "cut off at line 8"),
        (UNFINISHED.replace(r#""format": 1"#, r#""format": 4"#), "later version"),
        (UNFINISHED.replace("[2, 2]", "[0, 0]"), "turn 1 (Basil) breaks the rules"),
        (UNFINISHED.replace("hard", r"\u001b[2J"), "line 5"),
    ] {
        home.write("bad.json", &text);
        for command in ["replay", "text --record bad.json --resume", "--resume"] {
            home.run(&format!("{command} bad.json"), "").is_refused(1, words);
            assert_eq!(home.read("bad.json"), text);
        }
    }
    home.run("replay absent.json", "").is_refused(1, "absent.json: it cannot be read");
    fs::File::create(home.path("huge.json")).unwrap().set_len(100_000_000).unwrap();
    home.run("replay huge.json", "").is_refused(1, "larger than 16 MB");
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    for arguments in ["replay game.json", "replay game.json --json", "text --bot easy --bot easy"] {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_with_no_window_points_to_text() {
    Home::new().run("", "").is_refused(1, "nancys-garden text");
}
