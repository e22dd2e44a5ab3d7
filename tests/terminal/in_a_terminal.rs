//! The program on a pseudo-terminal of 80 columns, which `script` provides.

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
};

use crate::home::{ANN_AND_BEN, Home, Run};

/// Types each set of keys once its cue has been shown.
fn typed(home: &Home, variables: &str, arguments: &str, steps: &[(&str, &str)]) -> Run {
    let program = env!("CARGO_BIN_EXE_nancys-garden");
    let line = format!("stty cols 80 rows 24; {variables} exec '{program}' {arguments}");
    let mut script = Command::new("script");
    script.args(["-qec", &line, "/dev/null"]).current_dir(home.path(""));
    script.env("NANCYS_GARDEN_DATA", home.path("data")).env("SHELL", "/bin/sh");
    script.envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("LC_ALL", "C")]);
    let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut keyboard, mut screen) = (script.stdin.take().unwrap(), script.stdout.take().unwrap());
    let mut shown: Vec<u8> = Vec::new();
    for (cue, keys) in steps {
        while !shown.ends_with(cue.as_bytes()) {
            let mut byte = [0];
            assert_eq!(screen.read(&mut byte).unwrap(), 1, "{}", String::from_utf8_lossy(&shown));
            shown.extend(byte);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    screen.read_to_end(&mut shown).unwrap();
    let status = script.wait().unwrap().code();
    Run { status, out: String::from_utf8(shown).unwrap(), errors: String::new() }
}

#[test]
fn a_line_can_be_edited_several_can_be_pasted_and_ctrl_c_says_how_to_resume() {
    let home = Home::new();
    let steps = [
        ("How many gardeners", "2\r"),
        ("gardener 1?", "Ma\x1b[Di\r"),
        ("gardener 2?", "\x1b[200~Ben\r1 2\x1b[201~\r"),
        ("Mia plants a flower at 1 2.", ""),
        ("(row column)", "\x03"),
    ];
    let run = typed(&home, "", "text --size 3 --seed 7 --record game.json", &steps);
    run.shows(130, &["Mia goes first.", "Mia plants", "--resume"]);
    assert_eq!(home.json("game.json")["gardeners"][1]["name"], "Ben");
}

#[test]
fn ctrl_d_ends_the_input() {
    let run = typed(&Home::new(), "", ANN_AND_BEN, &[("(row column)", "\x04")]);
    run.shows(1, &["the input ended"]);
}

#[test]
fn a_wide_garden_fits_the_terminal_and_keeps_its_spacing_in_a_pipe() {
    let home = Home::new();
    let advise = format!("advise --garden {}", vec!["-".repeat(26); 26].join("/"));
    let widths = |run: Run| -> Vec<usize> {
        run.out.lines().filter(|line| line.contains(" | -")).map(str::len).collect()
    };
    assert_eq!(widths(typed(&home, "", &advise, &[])), [56; 26]);
    assert_eq!(widths(home.run(&advise, "")), [81; 26]);
}

#[test]
fn lc_all_overrides_lang() {
    let run = typed(&Home::new(), "LC_ALL=C LANG=de_DE", "advise --garden ---/---/---", &[]);
    run.shows(0, &["10.10 turns"]);
}
