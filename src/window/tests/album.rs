//! The album: filled by play, looked through, carried to another device and shared by two windows.

use std::fs;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::player::{Player, options};
use crate::{
    album::Album,
    rules::{Creature, Level, Setup},
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/album-1.json");

fn wins(album: &Album) -> usize {
    album.members().iter().map(|member| member.wins()).sum()
}

#[test]
fn games_of_any_line_up_and_from_any_window_go_in_and_can_be_looked_at_again() {
    let folder = TempDir::new().unwrap();
    let mut windows =
        [2, 3].map(|seats| Player::at(&folder, options(Setup::of_people(3, seats, 7))));
    for window in windows.iter_mut() {
        window.play_as(Level::Medium);
    }

    let mut player = Player::at(&folder, default());
    assert_eq!((wins(player.album()), player.album().members().len()), (2, 3));
    player.presses(&["album", "more", "past-games", "past-game-1"]);
    assert_eq!(
        (player.record(), player.sees()["screen"].clone()),
        (windows[0].record(), "Results".into())
    );
    assert_eq!(wins(player.album()), 2);
}

#[test]
fn the_running_score_of_the_first_release_carries_over_once() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.json"), include_str!("settings-format-1.json")).unwrap();
    for _ in 0..2 {
        let player = Player::at(&folder, default());
        assert_eq!(player.cards(), ["Zoë:3"]);
    }
}

#[test]
fn a_lost_album_that_is_opened_again_from_its_file_counts_no_win_twice() {
    let folder = TempDir::new().unwrap();
    Player::at(&folder, options(Setup::of_people(3, 2, 7))).play_as(Level::Medium);
    let saved = fs::read_to_string(folder.path().join("album.json")).unwrap();
    fs::remove_file(folder.path().join("album.json")).unwrap();
    let mut player = Player::at(&folder, default());
    player.opens(&saved);
    assert_eq!(wins(player.album()), 1);
}

#[test]
fn another_devices_album_is_added_and_a_name_brings_its_face() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    player.play_as(Level::Medium);
    player.presses(&["home", "album"]);
    for _ in 0..2 {
        player.opens(FIXTURE);
        assert!(player.reads("added to this one"));
        assert_eq!(wins(player.album()), 1 + wins(&Album::parse(FIXTURE).unwrap()));
        player.press("close");
    }
    player.press("member-4");
    assert!(player.reads("Zoë") && player.hears().contains("Never nibbled × 1"));

    player.presses(&["home", "set-up", "rename"]);
    player.types("Mia");
    player.key(Key::Enter);
    assert_eq!(player.settings().usual.gardeners.face(default()), Creature::Fox);
}

#[test]
fn an_album_that_cannot_be_read_is_kept_and_the_reason_given() {
    let later = FIXTURE.replacen(r#""format": 1"#, r#""format": 3"#, 1);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("album.json"), &later).unwrap();
    let mut player = Player::at(&folder, default());
    assert!(player.reads("Your album could not be opened: it is in format 3"));
    assert_eq!(fs::read_to_string(folder.path().join("album-set-aside-1.json")).unwrap(), later);
    player.press("close");
    player.opens(&later);
    assert!(player.reads("That album cannot be opened: it is in format 3"));
    assert_eq!(player.album(), &Album::default());
}
