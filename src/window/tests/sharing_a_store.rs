//! Other windows, links and other people's records change nothing that the family has set or won.

use std::{fs, sync::Arc};

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::player::{FRAME, Player, against, finished_game, link, options};
use crate::{
    album::Album,
    record::Record,
    rules::{Level, Seed, Setup},
    storage::{Folder, Games, Store, Stored},
    window::{
        session::LaunchOptions,
        state::{Settings, Speed},
    },
};

fn stored(folder: &TempDir) -> Settings {
    Player::at(folder, default()).settings().clone()
}

/// The running score's total, as the store has it for that game.
fn wins(folder: &TempDir, game: &Record) -> u32 {
    let album = Album::parse(&fs::read_to_string(folder.path().join("album.json")).unwrap());
    album.unwrap().score_after(game).unwrap().wins.iter().sum()
}

fn rename(player: &mut Player, seat: usize, name: &str) {
    player.presses(&["set-up", &format!("seat-{seat}"), "rename"]);
    player.answers(name);
    player.press("home");
}

#[test]
fn an_idle_window_continues_from_the_latest_position() {
    let folder = TempDir::new().unwrap();
    let mut busy = Player::at(&folder, options(Setup::of_people(4, 2, 7)));
    busy.make_a_move();
    let mut idle = Player::at(&folder, default());
    busy.makes_moves(6);
    idle.press("continue");
    assert_eq!(idle.record(), busy.record());

    idle.makes_moves(3);
    busy.comes_back();
    assert_eq!(busy.record(), idle.record());
    assert!(busy.hears().contains("moved on in another window"));
}

#[test]
fn two_games_in_two_windows_are_both_kept() {
    let folder = TempDir::new().unwrap();
    let mut ours = Player::at(&folder, options(Setup::of_people(4, 2, 7)));
    let linked = Player::at(&folder, link("size=5&seed=1&gardener=Ann&gardener=Bob"));
    ours.make_a_move();
    assert_eq!(Player::at(&folder, default()).saved_games(), [ours.record(), linked.record()]);
}

#[test]
fn mute_in_an_older_window_changes_only_mute() {
    let folder = TempDir::new().unwrap();
    let (mut older, mut newer) = (Player::at(&folder, default()), Player::at(&folder, default()));
    rename(&mut newer, 0, "Ann");
    newer.presses(&["menu", "speed-instant", "close", "set-up", "play"]);
    newer.play_to_the_end();
    let mut expected = stored(&folder);
    assert_eq!(wins(&folder, &newer.record()), 1);
    expected.preferences.muted = true;
    older.types("m");
    assert_eq!(stored(&folder), expected);
}

#[test]
fn a_link_is_one_game_and_changes_nothing_remembered() {
    let folder = TempDir::new().unwrap();
    let mut family = Player::at(&folder, default());
    rename(&mut family, 0, "Gran");
    family.presses(&["set-up", "add-seat", "more", "real-dice", "close"]);
    family.presses(&["home", "menu", "speed-instant"]);
    let mut ours = stored(&folder);
    // Whichever game is the first has the lesson.
    ours.preferences.taught = true;

    let mut guest = Player::at(&folder, link("size=3&seed=5&gardener=Ann&gardener=Bob"));
    guest.play_to_the_end();
    guest.presses(&["home", "set-up", "play"]);
    assert_eq!(guest.record().setup().roster, ours.usual.gardeners);
    assert_ne!(guest.record().setup().seed, Seed(5));

    let mut guest = Player::at(&folder, link("size=9&seed=5"));
    guest.presses(&["set-up", "play"]);
    assert_eq!((guest.record().setup().size().side(), guest.record().setup().seed), (9, Seed(5)));
    assert_eq!(stored(&folder), ours);
}

#[test]
fn a_link_that_is_passed_over_or_declined_leaves_no_seed_behind() {
    let folder = TempDir::new().unwrap();
    for seed in 0..Games::MOST_UNFINISHED as u32 {
        Player::at(&folder, options(Setup::of_people(3, 2, 100 + seed)));
    }
    let passed_over = ("size=9&seed=5", &["continue", "menu", "home"][..]);
    for (query, presses) in [passed_over, ("size=9&seed=5&gardener=Ann&gardener=Bob", &["close"])] {
        let mut player = Player::at(&folder, link(query));
        player.presses(presses);
        player.presses(&["set-up", "play", "make-room"]);
        let Setup { plot, seed, .. } = player.record().setup();
        assert!(plot.size().side() == 4 && seed != Seed(5), "{query}");
    }
}

#[test]
fn an_idle_window_leaves_the_computers_moves_to_the_busy_one() {
    let folder = TempDir::new().unwrap();
    let mut busy = Player::at(&folder, options(against(Level::Easy, 4)));
    let mut idle = Player::at(&folder, default());
    idle.press("continue");
    while busy.stage().seat.index() == 0 || busy.record().turn_count() == 0 {
        busy.wait(FRAME);
        if busy.sees()["awaiting"].is_string() {
            busy.make_a_move();
        }
    }
    idle.comes_back();
    idle.wait(3.0);
    assert_eq!(idle.record(), busy.record());
    idle.wait(2.0);
    assert_ne!(idle.record(), busy.record(), "it takes over from a window that has stopped");
}

#[test]
fn a_game_counts_once_and_someone_elses_has_no_score() {
    let folder = TempDir::new().unwrap();
    let setup = Setup::of_people(3, 2, 8);
    let mut player = Player::at(&folder, options(setup.clone()));
    player.play_to_the_end();
    assert!(player.sees().to_string().contains("1 win so far"));
    let won = player.record();

    player.opens(&finished_game().to_json());
    assert!(player.reads("wins!") && !player.sees().to_string().contains("so far"));

    player.opens(&won.cut(won.step_count() - 1).to_json());
    player.play_to_the_end();
    assert_eq!(wins(&folder, &won), 1);
}

#[test]
fn two_windows_acting_at_random_never_lose_a_move_a_name_or_a_win() {
    for seed in 0..2 {
        let (folder, mut chance) = (TempDir::new().unwrap(), WyRand::seed_from_u64(seed));
        let mut windows = [(); 2].map(|()| Player::at(&folder, default()));
        windows[0].presses(&["set-up", "size-3", "home", "menu", "speed-instant", "close"]);
        let mut name = windows[0].settings().usual.gardeners[1].name.to_string();
        let mut won: Vec<Record> = Vec::new();
        for step in 0..150 {
            let player = &mut windows[chance.random_range(0..2)];
            player.comes_back();
            let mut reached: Option<Record> = None;
            match (player.sees()["screen"].as_str().unwrap(), chance.random_range(0..12)) {
                (_, 0) => player.types("m"),
                ("Home", 1..=4) => {
                    name = format!("Gardener {step}");
                    rename(player, 1, &name);
                }
                ("Home", 5..=9) if player.offers("continue") => player.press("continue"),
                ("Home", _) => {
                    // A seed of its own, so that a failure can be played again.
                    let world = player.app.world_mut();
                    world.resource_mut::<LaunchOptions>().0 =
                        super::player::seeded(chance.random());
                    player.presses(&["set-up", "play"]);
                }
                ("Results", _) => player.press("home"),
                ("Play", 1) => player.presses(&["menu", "home"]),
                _ => {
                    player.makes_moves(3);
                    player.wait_for_a_turn();
                    reached = Some(player.record());
                    let is_new = !won.contains(&player.record());
                    won.extend(
                        (player.stage().ending.is_some() && is_new).then(|| player.record()),
                    );
                }
            }
            let store = Arc::new(Folder::at(folder.path().into()));
            let settings = Settings::read(&store.read("settings.json").unwrap().unwrap()).unwrap();
            assert_eq!(settings.usual.gardeners[1].name.as_str(), name, "seed {seed}");
            assert_eq!(settings.preferences.speed, Speed::Instant, "seed {seed}");
            for (index, game) in won.iter().enumerate() {
                let alike =
                    won[..=index].iter().filter(|it| it.setup().roster == game.setup().roster);
                assert_eq!(wins(&folder, game) as usize, alike.count(), "seed {seed}");
            }
            let kept = Games::new(store).list().games;
            assert!(reached.is_none_or(|it| kept.iter().any(|kept| kept.record == it)));
        }
        assert!(won.len() > 2, "seed {seed} finished {} games", won.len());
    }
}
