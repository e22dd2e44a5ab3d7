//! Nothing is lost: not to a kill, a bad file or a full disk.

use std::{fs, io};

use bevy::prelude::default;
use tempfile::TempDir;

use super::player::{Player, options};
use crate::{
    options::GameOptions,
    record::{Folder, Record, SavedGame, Shelf},
    rules::{Level, Roster, SeatRequest, Setup},
    window::{
        beginning::open_record,
        settings::{Settings, Speed},
    },
};

fn at(folder: &TempDir, options: GameOptions) -> Player {
    Player::keeping(Folder::at(folder.path().into()), options)
}

fn finished_game() -> Record {
    Record::parse(include_str!("../../../tests/fixtures/seed-7.json")).unwrap()
}

#[test]
fn a_finished_game_resumed_into_a_file_outlives_a_rematch() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ours.json");
    let mut player = at(
        &folder,
        GameOptions {
            resume: SavedGame::judged(finished_game()).ok(),
            record_to: Some(file.clone()),
            ..default()
        },
    );
    player.press("Rematch");
    player.make_a_move();
    assert_eq!(Record::read_file(&file).unwrap(), finished_game());
}

#[test]
fn a_game_killed_after_any_step_continues_to_the_same_end() {
    let seats = [SeatRequest::Person("Poppy".parse().unwrap()), SeatRequest::Bot(Level::Easy)];
    let setup = Setup { roster: Roster::seating(&seats).unwrap(), ..Setup::of_people(3, 2, 7) };
    let mut unbroken = Player::new(options(setup.clone()));
    unbroken.play_to_the_end();

    let folder = TempDir::new().unwrap();
    let mut player = at(&folder, options(setup));
    while player.record() != unbroken.record() {
        let steps = player.record().step_count();
        assert!(steps < unbroken.record().step_count());
        while player.record().step_count() == steps {
            if player.sees()["awaiting"].is_null() {
                player.wait(0.05)
            } else {
                _ = player.make_a_move()
            }
        }
        let killed = player.record();
        player = at(&folder, default());
        player.press(if killed == unbroken.record() { "Last game" } else { "Continue" });
        assert_eq!(player.record(), killed);
    }
    assert!(player.reads("1 win"));
}

#[test]
fn seats_size_and_settings_are_remembered() {
    let folder = TempDir::new().unwrap();
    let mut player = at(&folder, default());
    for label in
        ["Larger garden", "Add a gardener", "Basil: Person", "Menu", "Fast speed", "Quieter music"]
    {
        player.press(label);
    }
    let settings = at(&folder, default()).settings().clone();
    assert_eq!((settings.size.side(), settings.gardeners.len()), (4, 3));
    assert_eq!(
        (settings.gardeners[1].bot, settings.speed, settings.music),
        (Some(Level::Easy), Speed::Fast, 2)
    );
}

#[test]
fn settings_of_format_1_open_whole() {
    let stored = include_str!("settings-format-1.json");
    let written = serde_json::to_value(Settings::parse(stored).unwrap()).unwrap();
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(stored).unwrap() {
        assert_eq!(written[&field], value, "{field}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_kept() {
    let later = br#"{"format": 2}"#.as_slice();
    for (file, bytes, cause) in [
        ("save.json", br#"{"format": 1, "size": 3, "se"#.as_slice(), "line 1"),
        ("save.json", later, "format 2"),
        ("save.json", b"\xff\xfe\xfd", "saved game"),
        ("settings.json", later, "format 2"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(file), bytes).unwrap();
        let mut player = at(&folder, default());
        assert!(player.reads(cause) && player.reads("The file is kept as"), "{}", player.sees());
        for label in ["OK", "Larger garden", "Play"] {
            player.press(label);
        }
        assert_eq!(player.wait_for_a_turn()["awaiting"], "roll");
        let kept = fs::read_dir(folder.path())
            .unwrap()
            .map(|entry| fs::read(entry.unwrap().path()).unwrap());
        assert_eq!(kept.filter(|kept| kept == bytes).count(), 1);
    }
}

struct FullDisk;

impl Shelf for FullDisk {
    fn read(&self, _: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn move_aside(&self, _: &str) -> io::Result<String> {
        Err(io::ErrorKind::StorageFull.into())
    }
}

#[test]
fn a_full_disk_is_told_once_and_play_goes_on() {
    let mut player = Player::keeping(FullDisk, options(Setup::of_people(3, 2, 7)));
    assert!(player.reads("could not be saved"));
    player.press("OK");
    player.play_to_the_end();
    assert!(player.reads("wins!"));
}

#[test]
fn seats_at_launch_ask_before_replacing_an_unfinished_game() {
    let folder = TempDir::new().unwrap();
    at(&folder, options(Setup::of_people(3, 2, 7))).make_a_move();
    let saved = fs::read(folder.path().join("save.json")).unwrap();
    let mut player = at(&folder, options(Setup::of_people(5, 3, 8)));
    assert!(player.reads("not finished yet"));
    assert_eq!(fs::read(folder.path().join("save.json")).unwrap(), saved);
    player.press("Replace it");
    assert_eq!(player.record().setup(), Setup::of_people(5, 3, 8));
}

#[test]
fn a_record_file_takes_the_place_of_the_save_and_outlives_a_rematch() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ours.json");
    let record_to = Some(file.clone());
    let mut player = at(&folder, GameOptions { record_to, ..options(Setup::of_people(3, 2, 7)) });
    player.play_to_the_end();
    let finished = player.record();
    assert!(!folder.path().join("save.json").exists());
    player.press("Rematch");
    player.make_a_move();
    assert_eq!(Record::read_file(&file).unwrap(), finished);
    assert_eq!(Record::read_file(&folder.path().join("save.json")).unwrap(), player.record());
}

#[test]
fn a_game_begun_in_another_window_is_not_replaced_unasked() {
    let folder = TempDir::new().unwrap();
    let (mut idle, mut busy) =
        (at(&folder, default()), at(&folder, options(Setup::of_people(3, 2, 7))));
    busy.make_a_move();
    for label in ["Play", "Keep it", "Continue"] {
        idle.press(label);
    }
    assert_eq!(idle.record(), busy.record());
}

#[test]
fn looking_at_a_finished_record_disturbs_no_save() {
    let folder = TempDir::new().unwrap();
    let (save, file) = (folder.path().join("save.json"), folder.path().join("ours.json"));
    at(&folder, options(Setup::of_people(5, 2, 1))).make_a_move();
    let saved = fs::read(&save).unwrap();

    let mut player = at(
        &folder,
        GameOptions { record_to: Some(file.clone()), ..options(Setup::of_people(4, 3, 2)) },
    );
    open_record(player.app.world_mut(), Ok(finished_game()));
    player.wait(0.2);
    for label in ["Review", "Back", "Home", "Continue"] {
        player.press(label);
    }
    player.make_a_move();
    assert_eq!(Record::read_file(&file).unwrap(), player.record());
    assert_eq!((fs::read(&save).unwrap(), player.record().step_count()), (saved, 1));
    assert_eq!(player.settings().score, default());
}

#[test]
fn a_finished_game_that_cannot_be_recorded_says_so() {
    let folder = TempDir::new().unwrap();
    let record_to = Some(folder.path().join("missing/game.json"));
    let resume = SavedGame::judged(finished_game()).ok();
    assert!(
        at(&folder, GameOptions { resume, record_to, ..default() }).reads("could not be saved")
    );
}
