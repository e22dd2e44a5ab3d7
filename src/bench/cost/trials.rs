//! Each thing that is measured, in a real window.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use bevy::{diagnostic::FrameCount, prelude::*, winit::WinitSettings};
use serde::{Deserialize, Serialize};

use super::{Reading, bare, meters};
use crate::{
    bots,
    game::{Action, Game, Table, act},
    options::WantedGame,
    record,
    record::{Record, SavedGame},
    rules::{Bites, GameKind, GardenSize, Level, Roster, SeatRequest, Seed, Setup},
    storage::Folder,
    window::{
        platform::{
            FIRST_FULL_FRAME,
            desktop::{desktop_engine, game_app},
        },
        playback::Playback,
        session::ShowPosition,
        state::{Intent, Mode, Screen, Settings, WindowSystems, intent::Start},
    },
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Trial {
    BareStart,
    BareFrames,
    Start,
    Waiting {
        sleeps: bool,
    },
    Frames {
        side: i64,
    },
    TeamFrames,
    #[cfg(feature = "server")]
    AtOnceFrames,
    Rematches,
}

/// Games are saved in `folder`.
pub(super) fn run(trial: Trial, folder: PathBuf) {
    let began = Instant::now();
    let store = Arc::new(Folder::at(folder));
    let resuming = |record: Record| {
        let game: WantedGame = WantedGame::Resume(Box::new(SavedGame { record, finished: false }));
        game_app(game.into(), store.clone(), Some(default()))
    };
    let person = |index: usize| SeatRequest::Person(Roster::spare_name(index, &[]));
    let bots: Vec<SeatRequest> = vec![SeatRequest::Bot(Level::Medium); 10];
    let mut app = match trial {
        Trial::BareStart | Trial::BareFrames => {
            let mut app = App::new();
            app.add_plugins((desktop_engine(), bare::plugin));
            app
        }
        Trial::Start => game_app(default(), store.clone(), Some(default())),
        Trial::Waiting { .. } | Trial::Rematches => {
            resuming(half_played(4, &[person(0), person(1)], GameKind::Race))
        }
        Trial::Frames { side } => resuming(half_played(side, &bots, GameKind::Race)),
        Trial::TeamFrames => {
            let bites: Bites = 400.try_into().expect("a legal number");
            resuming(half_played(8, &bots, GameKind::Team(bites)))
        }
        #[cfg(feature = "server")]
        Trial::AtOnceFrames => game_app(default(), store.clone(), Some(default())),
    };
    match trial {
        Trial::BareStart | Trial::Start => {
            app.add_systems(First, move |frames: Res<FrameCount>| {
                if frames.0 == FIRST_FULL_FRAME {
                    meters::report(Reading {
                        milliseconds: meters::milliseconds_since(began),
                        ..default()
                    });
                }
            });
        }
        Trial::BareFrames => meters::time_frames(&mut app, 15.0),
        Trial::Frames { .. } | Trial::TeamFrames => meters::time_frames(&mut app, 60.0),
        #[cfg(feature = "server")]
        Trial::AtOnceFrames => {
            let _server = super::at_once::arrange(&mut app, &store);
            meters::time_frames(&mut app, 60.0);
            app.run();
            return;
        }
        Trial::Waiting { sleeps } => watch_waiting(&mut app, sleeps),
        Trial::Rematches => {
            app.add_systems(Update, rematch.in_set(WindowSystems::Listen));
        }
    }
    app.run();
}

fn next_action(game: Game) -> Option<Action> {
    let planting = game.offer().map(|offer| Action::Plant(bots::decide(Level::Easy, &offer)));
    (!game.is_over()).then(|| planting.unwrap_or(Action::Roll))
}

/// Until the first garden is half full.
fn half_played(side: i64, seats: &[SeatRequest], kind: GameKind) -> Record {
    let size: GardenSize = side.try_into().expect("a legal size");
    let roster = Roster::seating(seats).expect("legal seats");
    let mut table = Table::with(record::plugin);
    let mut action = Some(Action::start(Setup { kind, ..Setup::new(size, roster, Seed(7)) }));
    while let Some(next) = action {
        table.act(next).expect("bots make legal moves");
        let game = table.game();
        let has_room = game.position(default()).squares_left() > size.area() / 2;
        action = next_action(game).filter(|_| has_room);
    }
    table.world().resource::<Record>().clone()
}

/// Leaves the game ten seconds to fall asleep, and watches it for ten more.
fn watch_waiting(app: &mut App, sleeps: bool) {
    const WAIT: Duration = Duration::from_secs(10);
    app.world_mut().resource_mut::<Settings>().preferences.music = 0;
    if !sleeps {
        app.insert_resource(WinitSettings::continuous());
    }
    let (began, last_frame) = (Instant::now(), Arc::new(Mutex::new(0.0)));
    let noted = last_frame.clone();
    app.add_systems(Last, move || {
        *noted.lock().expect("it is only set") = meters::milliseconds_since(began)
    });
    thread::spawn(move || {
        thread::sleep(WAIT);
        let before = meters::cpu_seconds();
        thread::sleep(WAIT);
        let percent_of_a_core = (meters::cpu_seconds() - before) / WAIT.as_secs_f64() * 100.0;
        meters::report(Reading {
            percent_of_a_core,
            milliseconds: *last_frame.lock().expect("it is only set"),
            ..default()
        })
    });
}

#[derive(Default)]
struct Rematches {
    played: u32,
    frames: u32,
    after_ten: f64,
}

/// Draws each game's roll-off, first turn and results, and plays the turns between them unseen.
fn rematch(world: &mut World, mut so_far: Local<Rematches>) {
    so_far.frames += 1;
    if !so_far.frames.is_multiple_of(3) {
        return;
    }
    match **world.resource::<State<Screen>>() {
        Screen::RollOff => world.resource_mut::<Playback>().skip(),
        Screen::Play => {
            while let Some(action) =
                world.run_system_cached(next_action).expect("a match is in play")
            {
                act(world, action).expect("bots make legal moves");
            }
            let record = world.resource::<Record>().clone();
            world.write_message(ShowPosition::Of(record.into(), Mode::Playing));
        }
        Screen::Results => {
            match so_far.played {
                10 => so_far.after_ten = meters::resident_megabytes(),
                100 => meters::report(Reading {
                    megabytes: so_far.after_ten,
                    later_megabytes: meters::resident_megabytes(),
                    ..default()
                }),
                _ => {}
            }
            so_far.played += 1;
            world.write_message(Intent::from(Start::Rematch));
        }
        _ => {}
    }
}
