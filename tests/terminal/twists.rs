//! Ponds, head starts, fences and the garden of the day, on the command line.

use serde_json::json;

use crate::{analysis::json_from, home::Home};

const WITH_TWISTS: &str = include_str!("../fixtures/format-2.json");

/// Tries every square of a 5 x 5 garden in turn, for longer than any game lasts.
fn every_square() -> String {
    (0..25).map(|index| format!("{} {}\n", index / 5, index % 5)).collect::<String>().repeat(200)
}

#[test]
fn a_game_with_twists_is_played_recorded_and_reviewed() {
    let home = Home::new();
    let game = "text --garden o---/----/----/---o --gardener Mia --fence --head-start 2 --bot hard";
    let run = home.run(&format!("{game} --seed 2 --record game.json"), every_square());
    let passages =
        ["A pond (o)", "Mia has a fence", "Mia has a head start", "0 0 is a pond", "wins after"];
    run.shows(0, &passages);
    run.shows(0, &["The fence keeps the rabbit out."]);
    let record = home.json("game.json");
    assert_eq!((&record["format"], &record["ponds"]), (&json!(2), &json!([[0, 0], [3, 3]])));
    assert_eq!(record["gardeners"][0]["fence"], true);
    assert_eq!(record["gardeners"][1], json!({"name": "Basil", "bot": "hard"}));
    let review = json_from(&home, "review game.json");
    assert!(review["exact"] == true && review["gardeners"][1]["lost"].as_f64() < Some(1e-6));
}

#[test]
fn format_2_replays_and_resumes() {
    let home = Home::new();
    home.write("game.json", WITH_TWISTS);
    let gardens = json!(["tt-o/tt--/----/o--f", "f--o/----/----/o---"]);
    assert_eq!(json_from(&home, "replay game.json")["gardens"], gardens);
    home.run("text --resume game.json", every_square()).shows(0, &[" 0 | t  t  -  o", "wins"]);
}

#[test]
fn advice_knows_ponds_fences_and_rivals() {
    let advice = |arguments: &str| json_from(&Home::new(), &format!("advise --garden {arguments}"));
    assert_eq!(advice("---/-o-/---"), json!({"expected_turns": 16.27078, "exact": true}));
    assert_eq!(advice("----/----/----/---- --fence")["expected_turns"], 9.844268);
    assert_eq!(advice("ttf-/tt--/----/---- --rival tttt/tttt/f---/----")["chance"], 0.409913);
    let against_a_large_one = advice("---/---/--- --rival -----/-----/-----/-----/-----");
    assert!(against_a_large_one["exact"] == false && against_a_large_one["chance"].is_f64());
    let run = Home::new().run("advise --garden ---/---/--- --rival ---/---/---", "");
    run.shows(0, &["About to roll, it wins 5"]);
}

#[test]
fn a_fence_in_a_simulation_is_worth_what_the_rules_say() {
    let easy_wins = |twists: &str| {
        let series =
            format!("simulate --games 3000 --seed 1 --size 4 --bot easy {twists} --bot hard");
        json_from(&Home::new(), &series)["wins"][0].as_f64().unwrap() / 3000.0
    };
    assert!((easy_wins("--fence") - 0.311).abs() < 0.025);
    assert!(easy_wins("--fence --head-start 3") > 0.5);
}

#[test]
fn the_garden_of_a_day_is_the_same_game_each_time_and_ends_with_lines_to_paste() {
    let home = Home::new();
    let play = |file: &str| {
        let run = home.run(
            &format!("text --daily 2027-01-02 --gardener Mia --record {file}"),
            every_square(),
        );
        run.shows(0, &["the same roll", "Mia goes first.", "Garden, 2 January 2027\n", "⭐"]);
        home.json(file)
    };
    let record = play("one.json");
    assert_eq!(record, play("two.json"));
    assert_eq!(record["gardeners"][1], json!({"name": "Nancy", "bot": "hard", "face": "nancy"}));
    assert_eq!(record["same_dice"], true);
    home.run("text --daily", "quit\n").shows(0, &["Poppy goes first."]);
}

#[test]
fn an_impossible_set_up_is_refused_with_its_reason() {
    for (arguments, status, words) in [
        ("text --garden ooo/ooo/--- --bot easy --bot easy", 2, "at least 4 squares must stay soil"),
        ("text --garden f--/---/--- --bot easy --bot easy", 2, "only - and o"),
        ("text --garden ---/---/--- --size 3", 2, "a size or a garden, not both"),
        ("text --fence --bot easy --bot easy", 2, "just after its gardener or bot"),
        ("text --bot easy --head-start 1 --head-start 2 --bot easy", 2, "give it once"),
        ("text --bot easy --head-start 1.5 --bot easy", 2, "a whole number of turns"),
        ("text --bot easy --head-start 9000 --bot easy", 2, "the most for this garden is"),
        ("simulate --games 1 --bot easy --head-start 11 --bot easy", 2, "too large"),
        ("text --daily 2027-02-29", 2, "year first"),
        ("text --daily --gardener Mia --gardener Bo", 2, "one gardener at most"),
        ("text --daily --seed 3", 2, "one gardener at most"),
        ("text --resume game.json --fence", 2, "cannot be used with"),
        ("advise --garden ooo/ooo/---", 1, "at least 4 squares"),
        ("advise --garden ---/---/--- --rival ---/x--/---", 1, "bad rival"),
    ] {
        Home::new().run(arguments, "").is_refused(status, words);
    }
}

#[test]
fn the_last_square_behind_a_fence_is_worth_the_same_at_any_size() {
    for side in [4, 5, 9] {
        let rows = vec!["f".repeat(side); side].join("/").replacen('f', "-", 1);
        let advice = json_from(&Home::new(), &format!("advise --garden {rows} --fence --roll 7"));
        assert_eq!(advice, json!({"expected_turns": 1.894737, "exact": true, "best": [[0, 0]]}));
    }
}

#[test]
fn a_review_names_the_head_start_that_won() {
    let home = Home::new();
    let game = "text --garden o--/---/--- --bot hard --head-start 4 --bot hard --seed 17";
    home.run(&format!("{game} --record game.json"), "").shows(0, &["Poppy wins"]);
    let passages = ["Poppy won because of the head start", "Unlucky dice", "the head start put"];
    home.run("review game.json", "").shows(0, &passages);
}

#[test]
fn seedlings_are_advised_on_and_simulated() {
    let home = Home::new();
    let advice = json_from(&home, "advise --garden ---/---/--- --seedlings --fence");
    assert_eq!(advice, json!({"expected_turns": 6.290939, "exact": true}));
    home.run("advise --garden --f/--f/ff- --seedlings --roll 12", "").shows(
        0,
        &[
            "this turn: 3, 12.",
            "tree at 0 0: it lets the next flower",
            "turns into a flower",
            "flower at 2 2",
        ],
    );
    let series = "simulate --games 600 --seed 1 --bot easy --seedlings --fence --bot medium";
    let rate = json_from(&home, series)["wins"][0].as_f64().unwrap() / 600.0;
    assert!((rate - 0.72).abs() < 0.05, "{rate}");
}

#[test]
fn a_little_gardener_gets_a_flower_for_a_tree_and_is_spared_the_count() {
    let game = "text --gardener Ann --little --gardener Ben --seed 7 --real-dice";
    let run = Home::new().run(game, "6 6\n0 0\n2 2\n3 4\nquit\n");
    let passages = [
        "Ann has a fence",
        "Ann has seedlings",
        "Ann plants a flower at 2 2",
        "Ben rolls",
        "fits in 9 places",
    ];
    run.shows(0, &passages);
    assert_eq!(run.out.matches("fits in").count(), 1, "{}", run.out);
}
