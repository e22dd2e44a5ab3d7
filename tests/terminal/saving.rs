//! Leaving a game and coming back to it.

use std::fs;

use serde_json::json;

use crate::home::{ANN_AND_BEN, Home, Run, UNFINISHED, every_square};

#[test]
fn a_game_left_between_two_items_goes_on_with_the_printed_command() {
    for (ending, status) in [("quit\n", 0), ("", 1)] {
        let home = Home::new();
        let run = home.run(ANN_AND_BEN, format!("1 2\n{ending}"));
        let [save] = &home.records()[..] else { panic!("one save: {:?}", home.records()) };
        let save = save.to_str().unwrap();
        run.shows(status, &["nancys-garden text --resume ", save]);

        let resumed = Run::of(home.command("text --resume").arg(save), "quit\n");
        let turn = ["Ann rolls 1 + 5", "at 1 2.", "fits in 8 places", " 1 | -  -  f", "Ann, where"];
        resumed.shows(0, &turn);
    }
}

#[test]
fn each_unfinished_game_has_a_save_of_its_own_and_a_finished_one_has_none() {
    let home = Home::new();
    for (input, saves) in [("quit".to_owned(), 1), ("quit".to_owned(), 2), (every_square(), 2)] {
        home.run(ANN_AND_BEN, input).shows(0, &[]);
        assert_eq!(home.records().len(), saves);
    }
}

#[test]
fn the_record_holds_no_roll_before_it_is_shown() {
    let home = Home::new();
    let run = home.run(&format!("{ANN_AND_BEN} --record game.json"), "1 2\n");
    run.shows(1, &["--resume ", "game.json --record "]);
    assert_eq!(home.json("game.json")["turns"], json!([{"dice": [1, 5], "planted": [[1, 2]]}]));
    assert_eq!(home.records(), [home.path("game.json")]);
}

#[test]
fn a_resumed_file_is_only_read_unless_it_is_also_recorded_to() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    home.run("text --resume game.json --record copy.json", every_square())
        .shows(0, &["wins after"]);
    home.run("text --resume game.json", every_square()).shows(0, &["wins after"]);
    assert_eq!(home.read("game.json"), UNFINISHED);
    home.run("text --resume game.json --record ./game.json", every_square()).shows(0, &[]);
    assert_eq!(home.read("game.json"), home.read("copy.json"));
    home.run("text --resume game.json", "").shows(0, &["Final results", "wins after"]);
}

#[test]
fn an_existing_file_is_never_recorded_over() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    home.write("diary.txt", "Dear diary");
    for command in [ANN_AND_BEN, "text --resume game.json", ""] {
        home.run(&format!("{command} --record diary.txt"), "").is_refused(1, "already exists");
    }
    assert_eq!(home.read("diary.txt"), "Dear diary");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_once_and_plays_on() {
    let home = Home::new();
    let arguments = format!("{ANN_AND_BEN} --record absent/game.json");
    let run = home.run(&arguments, every_square());
    run.shows(0, &["wins after"]);
    assert_eq!(run.errors.matches("cannot be saved").count(), 1, "{}", run.errors);

    let out = home.run(&arguments, "1 2\nquit\n").out;
    fs::write(home.path("copied.json"), out.split_once("--resume:\n").unwrap().1).unwrap();
    home.run("replay copied.json --json", "").shows(0, &["---/--f/---"]);
}
