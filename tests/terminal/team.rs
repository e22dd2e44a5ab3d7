//! Beat the rabbit, on the command line.

use serde_json::json;

use crate::{
    analysis::json_from,
    home::{Home, every_square},
};

/// Mia's tree is a gift, and the rabbit's first bite wins.
const LOST: &str = r#"{
  "format": 3, "size": 3, "seed": 7, "bites": 1,
  "gardeners": [{"name": "Mia"}, {"name": "Dad"}],
  "roll_off": {"restarts": 0, "dice": [[6, 6], [1, 2]]},
  "turns": [
    {"dice": [3, 4], "planted": [[1, 1]]},
    {"dice": [3, 4], "planted": [[0, 0]]},
    {"dice": [2, 2], "planted": [[1, 1]]},
    {"dice": [1, 4], "eaten": [2, 2]}
  ]
}"#;

#[test]
fn a_lost_game_replays_with_no_winner_and_has_no_review() {
    let home = Home::new();
    home.write("game.json", LOST);
    let standing = json!({
        "gardens": ["---/-f-/---", "f--/-tt/-t-"],
        "ending": "rabbit_won", "winner": null, "turns": 4, "rounds": 2,
    });
    assert_eq!(json_from(&home, "replay game.json"), standing);
    home.run("replay game.json", "")
        .shows(0, &["wins at bite 1", "Dad: 5 squares", "The rabbit wins."]);
    home.run("review game.json", "").is_refused(1, "only for a race");
}

#[test]
fn a_gift_is_planted_in_the_garden_that_is_shown_and_can_be_undone_and_resumed() {
    let home = Home::new();
    let game =
        "text --team 2 --gardener Ann --gardener Ben --seed 7 --real-dice --record game.json";
    let bens = "Ben: 8 squares to go\n   | 0  1  2\n 0 | f  -  -\n 1 | -  -  -";
    home.run(game, "3 4\n1 1\n3 4\n0 0\n2 2\n0 0\nhint\n1 1\nundo\nquit\n").shows(
        0,
        &[
            "Fill every garden",
            "The rabbit wins at bite 2.",
            "Round 2: Ann\nBites: 0 of 2.",
            "fits in 3 places",
            bens,
            "Ann, where does the tree's",
            "0 0 is taken",
            "Try ",
            "Ben: 4 squares to go",
            "Round 2: Ben",
            "taken back",
            bens,
        ],
    );
    let resume = "text --resume game.json --record game.json";
    home.run(resume, "0 1\n1 4\n5 5\n").shows(
        0,
        &[
            bens,
            " 0 | f  t  t",
            "Bites: 1 of 2.",
            "eats the flower at 1 1",
            "Final results",
            "2 of 2",
        ],
    );
    assert_eq!(json_from(&home, "replay game.json")["ending"], "rabbit_won");
}

#[test]
fn one_gardener_wins_alone_and_sees_the_garden_after_each_turn() {
    let home = Home::new();
    let game = "text --team 1 --gardener Mia --real-dice --record game.json";
    home.run(game, "6 6\n0 0\n0 2\n3 3\n1 2\n2 0\n1 2\n2 1\n2 2\n").shows(
        0,
        &[
            "Mia plants a flower at 0 2.\n   | 0  1  2\n 0 | t  t  f",
            "Round 3: Mia",
            "A total of 3, 6 or 12 would win.",
            "Final results",
            "Mia: full",
        ],
    );
    let standing = json_from(&home, "replay game.json");
    assert_eq!((&standing["ending"], &standing["winner"]), (&json!("team_won"), &json!(null)));
}

#[test]
fn a_team_that_is_asked_for_may_be_one_or_have_computers() {
    for (seats, count) in [("1\nMia\n", 1), ("4\nMia\nbot easy\nbot medium\nbot hard\n", 4)] {
        let home = Home::new();
        let typed = format!("3\n0\n{seats}{}", every_square());
        home.run("text --team 99 --seed 3 --record game.json", typed)
            .shows(0, &["How many gardeners, 1 to 10?", "Sorry", "Final results"]);
        let standing = json_from(&home, "replay game.json");
        assert_eq!(standing["ending"], "team_won");
        assert_eq!(standing["gardens"].as_array().unwrap().len(), count);
    }
}

#[test]
fn random_planters_win_as_often_as_the_rules_say() {
    let home = Home::new();
    for (team, bites, chance) in [
        ("--bot easy", 2, 0.673160),
        ("--size 4 --bot easy", 3, 0.639602),
        ("--bot easy --bot easy", 3, 0.598062),
    ] {
        let series =
            json_from(&home, &format!("simulate --games 1500 --seed 1 --team {bites} {team}"));
        assert_eq!(series["bites"], bites);
        assert!(
            (series["team_wins"].as_f64().unwrap() / 1500.0 - chance).abs() < 0.035,
            "{series}"
        );
    }
    home.run("simulate --games 20 --seed 1 --size 4 --team hungry --bot medium", "")
        .shows(0, &["Poppy (medium bot)", "wins at bite ", "The team ", "The rabbit "]);
    let race = json_from(&home, "simulate --games 1 --bot easy --bot easy");
    assert!(race.get("team_wins").is_none() && race.get("bites").is_none());
}
