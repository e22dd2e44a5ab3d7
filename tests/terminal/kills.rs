//! Killing the program at any moment leaves a record that opens and goes on to the same end.

use std::{
    collections::HashSet,
    fs,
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

/// What a game of so many `rolls` leaves when it is killed at a moment that `attempt` picks.
fn record_left_by_a_kill(attempt: u64, rolls: usize) -> String {
    let home = Home::new();
    let mut chance = WyRand::seed_from_u64(attempt);
    let seen = chance.random_range(1..=rolls);
    let delay = Duration::from_micros(chance.random_range(0..2000));
    kill(&home, &format!("{BOTS} --record game.json"), (" rolls ", seen), delay);
    assert!(home.json("game.json")["turns"].as_array().unwrap().len() >= seen);
    home.read("game.json")
}

#[test]
fn two_hundred_random_kills_lose_nothing() {
    let home = Home::new();
    let rolls = home.run(&format!("{BOTS} --record whole.json"), "").out.matches(" rolls ").count();
    // Several at once, because each spends its time waiting for the disk.
    let left: HashSet<String> = thread::scope(|scope| {
        let kill_25 =
            |first| (first..first + 25).map(|n| record_left_by_a_kill(n, rolls)).collect();
        let workers = [0, 25, 50, 75, 100, 125, 150, 175].map(|n| scope.spawn(move || kill_25(n)));
        workers.into_iter().flat_map(|worker| -> Vec<String> { worker.join().unwrap() }).collect()
    });
    assert!(left.len() > 5, "the kills fell on only {} different steps", left.len());
    for record in left {
        home.write("game.json", &record);
        home.run("text --resume game.json --record game.json", "").shows(0, &["wins after"]);
        assert_eq!(home.read("game.json"), home.read("whole.json"));
    }
}

#[test]
fn the_next_start_sweeps_away_what_a_kill_left_and_nothing_else() {
    let home = Home::new();
    home.run(ANN_AND_BEN, "quit").shows(0, &[]);
    let data = home.records()[0].parent().unwrap().to_owned();
    fs::create_dir(home.path("games")).unwrap();
    for (folder, arguments) in [(data, ""), (home.path("games"), "--record games/game.json")] {
        for name in [".nancys-garden-123-4.tmp", ".game.json.backup"] {
            fs::write(folder.join(name), "{").unwrap();
        }
        home.run(&format!("{ANN_AND_BEN} {arguments}"), "quit").shows(0, &[]);
        let mut hidden = home.names_in(folder);
        hidden.retain(|name| name.starts_with('.'));
        assert_eq!(hidden, [".game.json.backup"]);
    }
}

#[test]
fn a_game_killed_at_a_prompt_leaves_its_automatic_save() {
    let home = Home::new();
    kill(&home, ANN_AND_BEN, ("A flower fits", 1), Duration::ZERO);
    let resumed = Run::of(home.command("text --resume").args(home.records()), "quit");
    resumed.shows(0, &["Ann rolls 1 + 5", "Ann, where"]);
}
