//! What the window costs to run on Linux, beside a bare Bevy app. A process can open one event
//! loop only, so each trial is this program run again. docs/performance.md has the method.

#[cfg(feature = "server")]
mod at_once;
mod bare;
mod meters;
mod trials;

use std::{env, fs, path::PathBuf, process::Command};

use serde::{Deserialize, Serialize};

use trials::Trial;

const TRIAL_VARIABLE: &str = "NANCYS_GARDEN_TRIAL";
const STARTS: usize = 21;

/// Each trial fills in what it measures.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Reading {
    milliseconds: f64,
    slow_milliseconds: f64,
    worst_milliseconds: f64,
    megabytes: f64,
    later_megabytes: f64,
    percent_of_a_core: f64,
}

pub fn cost() {
    if let Ok(trial) = env::var(TRIAL_VARIABLE) {
        let trial = serde_json::from_str(&trial).expect("the parent names a trial");
        return trials::run(trial, scratch_folder());
    }
    println!("{:<52}{:>10}{:>10}{:>8}", "", "Game", "Baseline", "Ratio");
    let row = |what: &str, game: f64, baseline: f64| {
        println!("{what:<52}{game:>10.2}{baseline:>10.2}{:>8.3}", game / baseline);
    };

    // Turn about, so that both meet the same caches.
    let starts: Vec<[Reading; 2]> =
        (0..STARTS).map(|_| [Trial::Start, Trial::BareStart].map(measure)).collect();
    let [game, bare] =
        [0, 1].map(|app| meters::percentile(starts.iter().map(|pair| pair[app].milliseconds), 50));
    row("Start to first playable frame, ms", game, bare);

    let (asleep, awake) =
        (measure(Trial::Waiting { sleeps: true }), measure(Trial::Waiting { sleeps: false }));
    row(
        "Waiting, % of a core, against redrawing",
        asleep.percent_of_a_core,
        awake.percent_of_a_core,
    );
    println!("{:<52}{:>10.2}", "Last frame before sleep, s", asleep.milliseconds / 1000.0);

    let bare = measure(Trial::BareFrames);
    for (gardens, trial) in [
        ("Ten 8 x 8 gardens:", Trial::Frames { side: 8 }),
        ("Ten 40 x 40 gardens:", Trial::Frames { side: 40 }),
        ("A team of ten, 8 x 8:", Trial::TeamFrames),
        #[cfg(feature = "server")]
        ("Ten at once, 16 x 16:", Trial::AtOnceFrames),
    ] {
        let game: Reading = measure(trial);
        row(&format!("{gardens} main schedule, median ms"), game.milliseconds, bare.milliseconds);
        row(
            &format!("{gardens} 99th percentile, ms"),
            game.slow_milliseconds,
            bare.slow_milliseconds,
        );
        row(
            &format!("{gardens} slowest frame, ms"),
            game.worst_milliseconds,
            bare.worst_milliseconds,
        );
        row(&format!("{gardens} resident memory, MB"), game.megabytes, bare.megabytes);
    }

    let rematches = measure(Trial::Rematches);
    row("Memory after 100 rematches, MB", rematches.later_megabytes, bare.megabytes);
    row(
        "Memory after 100 rematches against after 10, MB",
        rematches.later_megabytes,
        rematches.megabytes,
    );
}

/// For saves, so that a benchmark touches nobody's game. Each trial starts without it.
fn scratch_folder() -> PathBuf {
    env::current_exe().expect("a program knows its own path").with_extension("saves")
}

fn measure(trial: Trial) -> Reading {
    let _ = fs::remove_dir_all(scratch_folder());
    let mut child = Command::new(env::current_exe().expect("a program knows its own path"));
    child.env(TRIAL_VARIABLE, serde_json::to_string(&trial).expect("a trial is plain data"));
    let run = child.output().expect("this program can be run again");
    serde_json::from_slice(&run.stdout)
        .unwrap_or_else(|_| panic!("{trial:?} failed: {}", String::from_utf8_lossy(&run.stderr)))
}
