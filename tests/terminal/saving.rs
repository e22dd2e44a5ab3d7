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
fn a_record_that_could_not_be_written_is_refused_at_the_start() {
    let home = Home::new();
    fs::create_dir(home.path("folder")).unwrap();
    for (path, words) in [
        ("absent/game.json", "no such file or folder"),
        ("games/", "it is a folder"),
        ("folder", "it is a folder"),
        (".", "it is a folder"),
    ] {
        for command in [ANN_AND_BEN, ""] {
            home.run(&format!("{command} --record {path}"), "").is_refused(1, words);
        }
    }
    assert_eq!(home.names_in("."), ["folder"]);
}

#[test]
fn a_file_that_appears_during_the_questions_is_not_recorded_over() {
    let home = Home::new();
    let asking = "text --size 3 --record game.json";
    let appear = || home.write("game.json", "Dear diary");
    let run = home.run_disturbed(asking, "rabbit", appear, "2\nAnn\nBen\nquit\n");
    run.shows(1, &["Name of gardener 2?"]);
    assert!(run.errors.contains("game.json already exists"), "{}", run.errors);
    assert_eq!(home.read("game.json"), "Dear diary");
}

#[test]
fn a_game_that_can_no_longer_be_saved_says_so_once_plays_on_and_prints_its_record() {
    for (input, notice, standing) in [
        ("1 2\nquit\n".to_owned(), "--resume:\n", "Ann has a flower to plant"),
        (every_square()[..2000].to_owned(), "into a file:\n", "wins after"),
    ] {
        let home = Home::new();
        fs::create_dir(home.path("stick")).unwrap();
        let arguments = format!("{ANN_AND_BEN} --record stick/game.json");
        let unplug = || fs::remove_dir_all(home.path("stick")).unwrap();
        let run = home.run_disturbed(&arguments, "A flower fits", unplug, &input);
        run.shows(0, &[notice]);
        assert_eq!(run.errors.matches("cannot be saved").count(), 1, "{}", run.errors);
        home.run("replay -", run.out.split_once(notice).unwrap().1).shows(0, &[standing]);
    }
}

#[test]
fn a_read_only_file_can_be_resumed_but_not_recorded_to() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    let mut permissions = fs::metadata(home.path("game.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("game.json"), permissions).unwrap();
    home.run("text --resume game.json --record game.json", "0 0").is_refused(1, "read-only");
    home.run("text --resume game.json", "0 0\nquit").shows(0, &["The game is saved"]);
    assert_eq!(home.read("game.json"), UNFINISHED);
}

#[cfg(unix)]
#[test]
fn a_resumed_link_is_written_through() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    std::os::unix::fs::symlink("game.json", home.path("link.json")).unwrap();
    home.run("text --resume link.json --record link.json", every_square()).shows(0, &[]);
    assert!(home.path("link.json").is_symlink());
    home.run("replay game.json", "").shows(0, &["wins after"]);
}

#[test]
fn a_dash_is_standard_input_for_a_record_that_is_only_looked_at() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    for command in ["replay", "review"] {
        let piped = home.run(&format!("{command} -"), UNFINISHED);
        assert_eq!((piped.status, piped), (Some(0), home.run(&format!("{command} game.json"), "")));
    }
    home.run("replay -", "").is_refused(1, "standard input: it is empty");
    home.run("text --resume -", UNFINISHED).is_refused(2, "--resume takes a file");
    home.run("text --record -", "").is_refused(2, "--record takes a file");
}

#[test]
fn a_named_computer_is_recorded_under_its_name() {
    let home = Home::new();
    home.run("text --gardener Ann --bot Hard:Nancy --record game.json", "quit").shows(0, &[]);
    assert_eq!(home.json("game.json")["gardeners"][1], json!({"name": "Nancy", "bot": "hard"}));
}
