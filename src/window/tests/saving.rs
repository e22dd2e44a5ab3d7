//! Nothing is lost: not to a kill, a bad file or a full disk.

use std::{fs, io};

use bevy::{input::keyboard::Key, prelude::default};
use tempfile::TempDir;

use super::player::{Player, against, finished_game, options, resuming};
use crate::{
    options::GameOptions,
    rules::{Level, Setup},
    storage::{Games, Store, Stored, read_record},
    window::{
        session::PlaceNow,
        state::{Settings, Speed},
    },
};

#[test]
fn a_finished_game_resumed_into_a_file_outlives_a_rematch() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ours.json");
    let mut player = Player::at(
        &folder,
        GameOptions { record_to: Some(file.clone()), ..resuming(finished_game()) },
    );
    player.press("rematch");
    player.make_a_move();
    assert_eq!(read_record(&file).unwrap(), finished_game());
}

#[test]
fn a_game_killed_after_any_step_continues_to_the_same_end() {
    let setup = against(Level::Easy, 3);
    let mut unbroken = Player::new(options(setup.clone()));
    unbroken.play_to_the_end();

    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, options(setup));
    while player.record() != unbroken.record() {
        let steps = player.record().step_count();
        assert!(steps < unbroken.record().step_count());
        while player.record().step_count() == steps {
            if player.sees()["awaiting"].is_null() {
                player.wait(0.05);
            } else {
                player.make_a_move();
            }
        }
        let killed = player.record();
        player = Player::at(&folder, default());
        player.press("continue");
        assert_eq!(player.record(), killed);
    }
    assert!(player.sees().to_string().contains("1 win so far"));
}

#[test]
fn seats_size_and_settings_are_remembered() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    player.presses(&["set-up", "more", "larger", "close", "add-seat", "seat-1", "computer"]);
    player.presses(&["player-easy", "home"]);
    player.presses(&["menu", "speed-fast", "music-down"]);
    let Settings { usual, preferences, .. } = Player::at(&folder, default()).settings().clone();
    assert_eq!((usual.plan().settings.size.side(), usual.gardeners.len()), (5, 3));
    assert_eq!(
        (usual.gardeners[1].bot, preferences.speed, preferences.music),
        (Some(Level::Easy), Speed::Fast, 2)
    );
}

#[test]
fn a_setting_that_makes_no_sense_falls_back_alone() {
    let stored = include_str!("settings-format-1.json");
    let mut spoilt: serde_json::Value = serde_json::from_str(stored).unwrap();
    spoilt["effects"] = 300.into();
    let mut expected = Settings::read(stored).unwrap();
    expected.preferences.effects = Settings::default().preferences.effects;
    assert_eq!(Settings::read(&spoilt.to_string()).unwrap(), expected);
}

#[test]
fn settings_of_format_1_open_whole() {
    let stored = include_str!("settings-format-1.json");
    let written = serde_json::to_value(Settings::read(stored).unwrap()).unwrap();
    for (field, value) in serde_json::from_str::<serde_json::Map<_, _>>(stored).unwrap() {
        assert_eq!(written[&field], value, "{field}");
    }
}

#[test]
fn a_change_after_a_restart_is_kept_beside_a_later_releases_fields() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("settings.json");
    fs::write(
        &file,
        r#"{"format": 1, "size": 3, "ponds": [[0, 0]], "real_dice": true, "later": 1,
        "gardeners": [{"name": "Ann"}, {"name": "Bo"}], "advantages": {"Ann": {"fence": true}}}"#,
    )
    .unwrap();
    let mut player = Player::at(&folder, default());
    player.presses(&["set-up", "size-4", "more", "real-dice", "fence", "close", "add-seat"]);
    let plan = Player::at(&folder, default()).plan();
    assert_eq!((plan.plot().to_string().as_str(), plan.seats.len()), ("----/----/----/----", 3));
    assert!(!plan.settings.real_dice && !plan.advantage(default()).fence);
    assert!(fs::read_to_string(file).unwrap().contains(r#""later": 1"#));
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_kept() {
    let later = br#"{"format": 4}"#.as_slice();
    for (file, bytes, cause) in [
        ("save.json", br#"{"format": 1, "size": 3, "se"#.as_slice(), "line 1"),
        ("save.json", later, "format 4"),
        ("save.json", b"\xff\xfe\xfd", "saved game"),
        ("settings.json", later, "format 4"),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(file), bytes).unwrap();
        let mut player = Player::at(&folder, default());
        assert!(player.reads(cause) && player.reads("The file is kept as"), "{}", player.sees());
        player.presses(&["close", "set-up", "size-3", "play"]);
        assert_eq!(player.wait_for_a_turn()["awaiting"], "roll");
        let kept = fs::read_dir(folder.path())
            .unwrap()
            .map(|entry| fs::read(entry.unwrap().path()).unwrap());
        assert_eq!(kept.filter(|kept| kept == bytes).count(), 1);
    }
}

struct FullDisk;

impl Store for FullDisk {
    fn read(&self, _: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    fn write(&self, _: &str, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn move_aside(&self, _: &str) -> io::Result<String> {
        Err(io::ErrorKind::StorageFull.into())
    }
}

#[test]
fn a_full_disk_is_told_once_and_play_goes_on() {
    let mut player = Player::keeping(FullDisk, options(Setup::of_people(3, 2, 7)));
    assert!(player.reads("could not be saved"));
    player.press("close");
    player.play_until_told();
    assert!(player.reads("The album could not be stored") && player.offers("save-album"));
    player.press("close");
    player.wait_until(|seen| seen["texts"].to_string().contains("wins!"));
}

#[test]
fn another_game_puts_the_unfinished_one_aside() {
    let folder = TempDir::new().unwrap();
    let mut first = Player::at(&folder, options(Setup::of_people(3, 2, 7)));
    first.make_a_move();
    let mut player = Player::at(&folder, options(Setup::of_people(5, 3, 8)));
    assert_eq!(player.record().setup(), Setup::of_people(5, 3, 8));
    player.wait_for_a_turn();
    player.presses(&["menu", "home", "saved-games"]);
    assert!(player.reads("Poppy, Basil") && player.reads("Round 1, 3 × 3"));
    player.press("continue-1");
    assert_eq!(player.wait_for_a_turn()["awaiting"], "place");
    assert_eq!(player.record(), first.record());
    player.make_a_move();

    player.presses(&["menu", "home", "saved-games", "delete-1", "close"]);
    assert_eq!(player.saved_games().len(), 2);
    player.presses(&["delete-1", "delete"]);
    assert_eq!(player.saved_games(), [player.record()]);
}

#[test]
fn the_oldest_game_goes_only_when_the_player_agrees() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    for _ in 0..Games::MOST_UNFINISHED {
        player.presses(&["set-up", "play"]);
        player.key(Key::Escape);
        player.press("home");
    }
    let kept = player.saved_games();
    assert_eq!(kept.len(), 21);
    player.presses(&["set-up", "play"]);
    assert!(player.reads("the oldest must go"));
    player.press("close");
    assert_eq!(Player::at(&folder, default()).saved_games(), kept);
    player.presses(&["play", "make-room"]);
    assert_eq!(Player::at(&folder, default()).saved_games()[1..], kept[..20]);
}

#[test]
fn a_reload_comes_back_to_the_results_or_the_review() {
    let folder = TempDir::new().unwrap();
    let own = Player::at(&folder, options(Setup::of_people(3, 2, 8)));

    for mut player in [own, Player::at(&folder, resuming(finished_game()))] {
        player.play_to_the_end();
        for (presses, screen) in [(&[][..], "Results"), (&["more", "review"], "Review")] {
            player.presses(presses);
            let mut reloaded = Player::at(&folder, default());
            let place =
                player.app.world_mut().run_system_cached(|now: PlaceNow| now.get()).unwrap();
            place.go_back(&mut reloaded.app.world_mut().commands());
            reloaded.app.world_mut().flush();
            reloaded.wait(0.2);
            assert_eq!(reloaded.sees()["screen"], screen);
            assert_eq!(reloaded.record(), player.record());
        }
    }
}

#[test]
fn a_record_file_takes_the_place_of_the_save_and_outlives_a_rematch() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("ours.json");
    let record_to = Some(file.clone());
    let mut player =
        Player::at(&folder, GameOptions { record_to, ..options(Setup::of_people(3, 2, 7)) });
    player.play_to_the_end();
    let finished = player.record();
    assert!(!folder.path().join("game-1.json").exists());
    player.press("rematch");
    player.make_a_move();
    assert_eq!(read_record(&file).unwrap(), finished);
    assert_eq!(Player::at(&folder, default()).saved_games(), [player.record()]);
}

#[test]
fn looking_at_a_finished_record_disturbs_no_save() {
    let folder = TempDir::new().unwrap();
    let (save, file) = (folder.path().join("game-1.json"), folder.path().join("ours.json"));
    Player::at(&folder, options(Setup::of_people(5, 2, 1))).make_a_move();
    let saved = fs::read(&save).unwrap();

    let mut player = Player::at(
        &folder,
        GameOptions { record_to: Some(file.clone()), ..options(Setup::of_people(4, 3, 2)) },
    );
    player.opens(&finished_game().to_json());
    player.presses(&["more", "review", "results", "home", "continue"]);
    player.make_a_move();
    assert_eq!(read_record(&file).unwrap(), player.record());
    assert_eq!((fs::read(&save).unwrap(), player.record().step_count()), (saved, 1));
    assert_eq!(player.album(), &default());
}

#[test]
fn a_finished_game_that_cannot_be_recorded_says_so() {
    let folder = TempDir::new().unwrap();
    let record_to = Some(folder.path().join("missing/game.json"));

    assert!(
        Player::at(&folder, GameOptions { record_to, ..resuming(finished_game()) })
            .reads("could not be saved")
    );
}

/// Holds a damaged save, and lets nothing change.
struct ReadOnly;

impl Store for ReadOnly {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok((name == "save.json").then(|| "{".to_owned()))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        FullDisk.write(name, text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        FullDisk.write(name, "")
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(vec!["save.json".to_owned()])
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        FullDisk.move_aside(name)
    }
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_told_of_once() {
    let mut player = Player::keeping(ReadOnly, default());
    assert!(player.reads("left where it is"));
    player.presses(&["close", "set-up"]);
    assert_eq!(player.sees()["screen"], "SetUp");
}
