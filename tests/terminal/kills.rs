//! Killing the program at any moment leaves a record that opens and goes on to the same end.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
    time::Duration,
};

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use crate::home::{ANN_AND_BEN, Home, Run};

const BOTS: &str = "text --bot easy --bot medium --seed 3";

/// Kills the program `delay` after it has printed `times` lines that hold `cue`.
fn kill(home: &Home, arguments: &str, (cue, times): (&str, usize), delay: Duration) {
    let mut command = home.command(arguments);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
    let cues = lines.by_ref().filter(|line| line.as_ref().unwrap().contains(cue));
    assert_eq!(cues.take(times).count(), times);
    thread::sleep(delay);
    game.kill().unwrap();
    game.wait().unwrap();
}

#[test]
fn two_hundred_random_kills_lose_nothing() {
    let home = Home::new();
    let rolls = home.run(&format!("{BOTS} --record whole.json"), "").out.matches(" rolls ").count();
    let whole = home.read("whole.json");
    let mut chance = WyRand::seed_from_u64(248);
    for attempt in 0..200 {
        let (seen, delay) = (chance.random_range(1..=rolls), chance.random_range(0..2000));
        let file = format!("killed-{attempt}.json");
        let arguments = format!("{BOTS} --record {file}");
        kill(&home, &arguments, (" rolls ", seen), Duration::from_micros(delay));
        assert!(home.json(&file)["turns"].as_array().unwrap().len() >= seen);
        home.run(&format!("text --resume {file} --record {file}"), "").shows(0, &[]);
        assert_eq!(home.read(&file), whole);
    }
}

#[test]
fn a_game_killed_at_a_prompt_leaves_its_automatic_save() {
    let home = Home::new();
    kill(&home, ANN_AND_BEN, ("A flower fits", 1), Duration::ZERO);
    let resumed = Run::of(home.command("text --resume").args(home.records()), "quit");
    resumed.shows(0, &["Ann rolls 1 + 5", "Ann, where"]);
}
