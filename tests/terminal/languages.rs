//! `--language`, and that scripts get the same bytes in any locale.

use crate::home::{ANN_AND_BEN, Home, UNFINISHED, every_square};

const TAGS: [&str; 8] = ["en", "es", "fr", "de", "pt", "ru", "uk", "zh"];
const ADVISE: &str = "advise --garden ---/---/---";

#[test]
fn a_whole_game_reads_differently_in_each_language_and_leaves_the_same_record() {
    let home = Home::new();
    let mut outputs: Vec<String> = Vec::new();
    for tag in TAGS {
        let run = home
            .run(&format!("{ANN_AND_BEN} --record {tag}.json --language {tag}"), every_square());
        run.shows(0, &["Ann"]);
        assert!(!outputs.contains(&run.out) && !run.out.contains(['{', '\u{2068}']), "{tag}");
        assert_eq!(home.read(&format!("{tag}.json")), home.read("en.json"));
        outputs.push(run.out);
    }
}

#[test]
fn figures_have_a_decimal_comma_for_people_and_json_never_changes() {
    let home = Home::new();
    home.write("game.json", UNFINISHED);
    for command in [
        ADVISE,
        "review game.json",
        "replay game.json",
        "simulate --games 9 --bot easy --bot hard --seed 1",
    ] {
        let json = |tag: &str| home.run(&format!("{command} --json --language {tag}"), "");
        json("en").shows(0, &["{"]);
        assert!(TAGS.iter().all(|tag| json(tag) == json("en")), "{command}");
    }
    home.run(&format!("{ADVISE} --language de"), "").shows(0, &["10,10"]);
}

#[test]
fn a_tag_is_read_in_any_case_before_or_after_the_command_and_an_unknown_one_is_refused() {
    let home = Home::new();
    let spanish = home.run(&format!("{ADVISE} --language es"), "");
    assert_ne!(spanish, home.run(ADVISE, ""));
    assert_eq!(home.run(&format!("{ADVISE} --language es-MX"), ""), spanish);
    assert_eq!(home.run(&format!("--language ES {ADVISE}"), ""), spanish);
    home.run(&format!("{ADVISE} --language tlh"), "").is_refused(2, "one of en, de, es");
    home.run(&format!("--size 4 {ADVISE}"), "").is_refused(2, "cannot be used with 'advise'");
    home.run("--join a.b/?room=KTRWBX --seed 1", "").is_refused(2, "cannot be used with '--join'");
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_counts_only_in_a_terminal() {
    use crate::home::Run;

    let home = Home::new();
    let in_german = |mut command: std::process::Command| {
        Run::of(command.env("LC_ALL", "de_DE.UTF-8").env_remove("LANGUAGE"), "")
    };
    assert_eq!(in_german(home.command(ADVISE)), home.run(ADVISE, ""));
    let mut typed = std::process::Command::new("script");
    typed.args([
        "-qec",
        &format!("'{}' {ADVISE}", env!("CARGO_BIN_EXE_nancys-garden")),
        "/dev/null",
    ]);
    in_german(typed).shows(0, &["10,10"]);
}
