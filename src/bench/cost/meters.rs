//! Reading the clock and what Linux knows of this process.

use std::{fs, process, time::Instant};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};

use super::Reading;
use crate::window::state::Screen;

pub(super) fn percentile(samples: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut sorted: Vec<f64> = samples.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) * percent / 100]
}

pub(super) fn milliseconds_since(moment: Instant) -> f64 {
    moment.elapsed().as_secs_f64() * 1000.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().find_map(|word| word.parse().ok()).expect("procfs has a number here")
}

pub(super) fn resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("this is Linux");
    first_number(status.split_once("VmRSS:").expect("this is Linux").1) * 1024.0 / 1e6
}

/// Of all threads, the software renderer's and the mixer's too.
pub(super) fn cpu_seconds() -> f64 {
    let threads = fs::read_dir("/proc/self/task").expect("this is Linux").flatten();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.map(|stat| first_number(&stat) / 1e9).sum()
}

pub(super) fn report(reading: Reading) -> ! {
    println!("{}", serde_json::to_string(&reading).expect("a reading is plain data"));
    process::exit(0)
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct BeforeMain;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterMain;

#[derive(Resource)]
struct FrameBegan(Instant);

/// Times the main schedule of each frame of play for `seconds`, after a warm-up, and reports.
pub(super) fn time_frames(app: &mut App, seconds: f32) {
    const WARM_UP_SECONDS: f32 = 3.0;
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, BeforeMain);
    order.insert_after(Last, AfterMain);
    let note = move |began: Res<FrameBegan>,
                     time: Res<Time<Real>>,
                     screen: Option<Res<State<Screen>>>,
                     mut samples: Local<Vec<f64>>,
                     mut in_play_since: Local<Option<f32>>| {
        if screen.is_some_and(|screen| *screen != Screen::Play) {
            assert!(in_play_since.is_none(), "the game ended while it was measured");
            return;
        }
        let elapsed: f32 = time.elapsed_secs() - *in_play_since.get_or_insert(time.elapsed_secs());
        if elapsed > WARM_UP_SECONDS {
            samples.push(milliseconds_since(began.0));
        }
        if elapsed > WARM_UP_SECONDS + seconds {
            let [milliseconds, slow_milliseconds, worst_milliseconds] =
                [50, 99, 100].map(|percent| percentile(samples.iter().copied(), percent));
            report(Reading {
                milliseconds,
                slow_milliseconds,
                worst_milliseconds,
                megabytes: resident_megabytes(),
                ..default()
            });
        }
    };
    app.insert_resource(FrameBegan(Instant::now()))
        .add_systems(BeforeMain, |mut began: ResMut<FrameBegan>| began.0 = Instant::now())
        .add_systems(AfterMain, note);
}
