//! What a game in the terminal shows, and the commands at its prompts.

use serde_json::{Value, json};

use crate::home::{ANN_AND_BEN, Home, Run, every_square};

#[test]
fn a_whole_game_shows_the_rules_each_turn_and_the_results() {
    let run = Home::new().run(ANN_AND_BEN, every_square());
    let opening =
        ["Crazy Nancy's Garden", "5 or 10", "Ann rolled a 8\nBen rolled a 4\nAnn goes first."];
    let turn =
        ["Round 1: Ann\nAnn rolls 1 + 5 = 6: two flowers.\nA flower fits in 9 places.\n   | 0"];
    let end =
        ["would win", "Final results", "Ann: ", " 2 |", "Ben: ", " 2 |", "wins after", "was 7."];
    run.shows(0, &[&opening[..], &turn, &end].concat());
    assert_eq!(run.errors, "");
}

#[test]
fn a_long_roll_off_shows_its_first_restarts_and_counts_the_rest() {
    let home = Home::new();
    let run =
        home.run(&format!("text {} --seed 1 --record game.json", "--bot easy ".repeat(10)), "");
    let count = format!("{} restarts in all", home.json("game.json")["roll_off"]["restarts"]);
    run.shows(
        0,
        &["We will start over as ", " was rolled by ", " as well.", &count, "goes first."],
    );
    assert_eq!(run.out.matches("We will start over").count(), 3);
}

#[test]
fn a_seat_gets_the_same_rolls_whoever_sits_in_it() {
    let dice = |seats: &str| -> Vec<Value> {
        let home = Home::new();
        home.run(&format!("text {seats} --seed 11 --record game.json"), every_square())
            .shows(0, &[]);
        let record = home.json("game.json");
        record["turns"].as_array().unwrap().iter().map(|turn| turn["dice"].clone()).collect()
    };
    let (people, bots) = (dice("--gardener A --gardener B"), dice("--bot hard --bot easy"));
    let shared = people.len().min(bots.len());
    assert_eq!(people[..shared], bots[..shared]);
}

#[test]
fn commands_and_undone_plantings_leave_the_game_as_it_was() {
    let home = Home::new();
    home.run(&format!("{ANN_AND_BEN} --record plain.json"), every_square()).shows(0, &[]);
    let detour = "undo\ncorrect\nhelp\nhint\ngardens\n2 2\n2 1\n1 1\nundo\nundo\nundo\n";
    let input = detour.to_owned() + &every_square();
    let run = home.run(&format!("{ANN_AND_BEN} --record detour.json"), input);
    let answers = ["no planting", "only real dice", "takes back", "Try 0 0: it ", "Ben: 9 squares"];
    run.shows(0, &[&answers[..], &["taken back"; 3], &["Ann rolls 1 + 5"]].concat());
    assert_eq!(home.read("detour.json"), home.read("plain.json"));
}

#[test]
fn real_dice_are_entered_corrected_and_not_asked_for_twice() {
    let home = Home::new();
    let input = "7 1\n4 4\ncorrect\n3 4\n1 1\n1+6\nundo\n1 1\n0 0\n2 2\ncorrect\n5 5\nquit\n";
    let run = home.run(&format!("{ANN_AND_BEN} --real-dice --record game.json"), input);
    run.shows(
        0,
        &["1 to 6, not 7", "roll is taken back", "Ann loses this turn", "roll is taken back"],
    );
    let record = home.json("game.json");
    let turns = json!([
        {"dice": [3, 4], "planted": [[1, 1]]},
        {"dice": [1, 6], "planted": [[0, 0]]},
        {"dice": [5, 5], "eaten": [1, 1]},
    ]);
    assert_eq!((&record["turns"], &record["real_dice"]), (&turns, &json!(true)));
}

#[test]
fn colour_is_left_out_of_a_pipe_and_under_no_color() {
    let home = Home::new();
    let is_coloured = |variables: &[&str]| {
        let mut command = home.command(ANN_AND_BEN);
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        Run::of(&mut command, "quit").out.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn redo_brings_back_what_undo_took() {
    let home = Home::new();
    let plantings = "2 2\n2 1\n1 1\n";
    home.run(&format!("{ANN_AND_BEN} --record plain.json"), format!("{plantings}quit\n"));
    let input = format!("redo\n{plantings}undo\nundo\nredo\nredo\nredo\nquit\n");
    let run = home.run(&format!("{ANN_AND_BEN} --record redone.json"), input);
    run.shows(0, &["nothing to redo", "played again", "played again", "nothing to redo"]);
    assert_eq!(home.read("redone.json"), home.read("plain.json"));
}

#[test]
fn real_dice_can_be_corrected_over_a_bite_a_computers_turn_and_an_undo() {
    let game = "text --gardener Ann --bot easy --seed 7 --real-dice --record game.json";
    let last_turn_of_ann = |input: &str| {
        let home = Home::new();
        home.run(game, format!("3 4\n1 1\n{input}quit\n")).shows(0, &["roll is taken back"]);
        home.json("game.json")["turns"][2].clone()
    };
    for slip in ["4 6\n", "4 4\n", "1 5\n0 0\n0 1\nundo\nundo\n"] {
        assert_eq!(last_turn_of_ann(&format!("{slip}correct\n4 5\n")), json!({"dice": [4, 5]}));
    }
}
