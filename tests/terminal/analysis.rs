//! `advise`, `review` and `simulate`.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, UNFINISHED};

pub fn json_from(home: &Home, arguments: &str) -> Value {
    let run = home.run(&format!("{arguments} --json"), "");
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn advice_has_the_value_and_the_places_of_what_fits() {
    let advice = |arguments: &str| json_from(&Home::new(), &format!("advise --garden {arguments}"));
    let expected = json!({"expected_turns": 10.104267, "exact": true, "best": [[0, 0], [0, 2]]});
    assert_eq!(advice("---/---/--- --roll 3"), expected);
    assert_eq!(advice("fff/fff/fff"), json!({"expected_turns": 0.0, "exact": true}));
    assert_eq!(advice("---/---/--- --roll 5")["best"], json!([]));
    assert_eq!(advice("---/-f-/--- --roll 4")["best"], json!([]));
    assert_eq!(advice("fff/fff/ff- --roll 3")["best"], json!([[2, 2]]));
    assert_eq!(advice("fff/fff/ff- --roll 6")["best"], json!([[2, 2]]));
    let largest = advice(&format!("{} --roll 12", vec!["-".repeat(64); 64].join("/")));
    assert_eq!((&largest["exact"], &largest["best"][0]), (&json!(false), &json!([0, 0])));
}

#[test]
fn advice_reads_as_sentences() {
    let advise = |arguments: &str| Home::new().run(&format!("advise --garden {arguments}"), "");
    let passages = ["fill it this turn: 3, 6, 7, 9, 11.", "no room for a tree", "2 2: it fills"];
    advise("fff/fff/ff- --roll 3").shows(0, &passages);
    advise("-----/-----/-----/-----/----- --roll 10").shows(0, &["estimated", "the rabbit"]);
}

#[test]
fn bad_input_is_refused_with_its_reason() {
    let home = Home::new();
    home.write("taken", "");
    for (arguments, status, words) in [
        ("advise --garden ---/--/---", 1, "row 1 has 2 squares"),
        ("advise --garden ---/-x-/---", 1, "'x' is not a square"),
        ("advise --garden ---/---/--- --roll 13", 2, "2 to 12"),
        ("advise --garden ---/---/--- --roll -1", 2, "2 to 12"),
        ("review missing.json", 1, "missing.json"),
        ("simulate --games 5 --bot hard", 2, "2 to 10 gardeners, not 1"),
        ("simulate --games 0 --bot hard --bot easy", 2, "from 1 to"),
        ("simulate --games 5 --bot hard --bot easy --size 65", 2, "3 to 64"),
        ("simulate --games 5 --bot hard --bot easy --records taken", 1, "cannot write taken"),
    ] {
        home.run(arguments, "").is_refused(status, words);
    }
}

#[test]
fn a_review_counts_finished_turns_and_draws_the_costliest() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    let review = json_from(&home, "review game.json");
    assert_eq!(review["exact"], true);
    // Poppy's one finished turn was the rabbit in an empty garden, which costs exactly a turn.
    assert_eq!(review["gardeners"][0], json!({"luck": -1.0, "lost": 0.0}));

    home.run("simulate --games 1 --bot easy --bot hard --size 5 --seed 1 --records .", "");
    fs::remove_file(home.path("game.json")).unwrap();
    let record = home.records()[0].file_name().unwrap().display().to_string();
    let passages = ["estimates", "(easy bot)", "costliest", " 4 |", "Better: a", "No turns lost"];
    home.run(&format!("review {record}"), "").shows(0, &passages);
}

#[test]
fn a_review_stops_at_8_by_8() {
    let home = Home::new();
    home.write("game.json", &UNFINISHED.replace("\"size\": 3", "\"size\": 9"));
    home.run("review game.json", "").is_refused(1, "up to 8 × 8");
}

#[test]
fn a_simulation_adds_up_its_own_records() {
    let home = Home::new();
    let series = "simulate --games 12 --bot hard --bot easy --size 4 --seed 3";
    let result = json_from(&home, &format!("{series} --records games"));
    assert_eq!(result, json_from(&home, &format!("{series} --threads 1")));

    let (mut wins, mut rounds) = ([0, 0], 0.0);
    for record in home.records() {
        let game =
            json_from(&home, &format!("replay games/{}", record.file_name().unwrap().display()));
        wins[game["winner"].as_u64().unwrap() as usize] += 1;
        rounds += game["rounds"].as_f64().unwrap();
    }
    assert_eq!(result, json!({"games": 12, "wins": wins, "mean_rounds": rounds / 12.0, "seed": 3}));
    home.run(series, "").shows(0, &["12 games", "95% interval", "(hard bot)", "Rounds", "#"]);
}

#[test]
fn advice_gives_no_reason_where_every_place_is_as_good() {
    Home::new().run("advise --garden ---/---/--- --roll 8", "").shows(0, &["a tree at 0 0.\n"]);
}

#[test]
fn a_review_reads_standard_input() {
    let run = Home::new().run("review -", UNFINISHED);
    run.shows(0, &["Poppy\nUnlucky dice: 1.00 turns behind average."]);
}
