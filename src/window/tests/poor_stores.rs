//! A store that fills up, or is slow, costs no move and holds up no frame.

use std::{
    io,
    sync::{
        Arc, RwLock,
        atomic::{AtomicBool, Ordering},
    },
};

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{Player, options};
use crate::{
    rules::{Level, Setup},
    storage::{Folder, Store, Writing},
};

#[derive(Default)]
pub(super) struct Condition {
    pub(super) is_full: AtomicBool,
    /// No write ends while the test holds this.
    gate: RwLock<()>,
}

pub(super) struct Disk(pub(super) Folder, pub(super) Arc<Condition>);

impl Store for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        drop(self.1.gate.read());
        match self.1.is_full.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.0.write(name, text),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn move_aside(&self, name: &str) -> io::Result<String> {
        self.0.move_aside(name)
    }
}

fn playing(folder: &TempDir, writing: Writing) -> (Player, Arc<Condition>) {
    let condition = Arc::new(Condition::default());
    let disk = Disk(Folder::at(folder.path().into()), condition.clone());
    (Player::writing(disk, writing, options(Setup::of_people(3, 2, 7))), condition)
}

#[test]
fn on_a_full_disk_the_games_row_has_the_newest_position_and_each_loss_is_told() {
    let folder = TempDir::new().unwrap();
    let (mut player, disk) = playing(&folder, Writing::Here);
    player.makes_moves(2);
    disk.is_full.store(true, Ordering::Relaxed);
    player.play_until_told();
    assert!(player.offers("save-record"));
    player.press("close");
    player.make_a_move();
    let newest = player.record();
    player.presses(&["menu", "home", "continue"]);
    assert_eq!(player.record(), newest);

    player.presses(&["menu", "home", "set-up", "rename"]);
    player.answers("Mia");
    player.wait(0.2);
    assert!(player.reads("That change could not be stored"));
    player.presses(&["close", "home"]);
    player.opens(include_str!("../../../tests/fixtures/album-1.json"));
    assert!(player.reads("The album could not be stored") && player.offers("save-album"));
    player.press("close");
    assert!(!player.reads("added to this one"));
}

#[test]
fn a_whole_game_is_played_while_a_write_is_stuck_and_then_stored() {
    let folder = TempDir::new().unwrap();
    let (mut player, disk) = playing(&folder, Writing::OnAnotherThread);
    let stuck = disk.gate.write();
    player.play_as(Level::Medium);
    let (finished, cards) = (player.record(), player.cards());
    assert!(player.reads("wins!") && cards.len() == 2);
    drop(stuck);
    drop(player);
    let later = Player::at(&folder, default());
    assert_eq!((later.saved_games(), later.cards()), (vec![finished], cards));
}

#[test]
fn a_win_that_could_not_be_stored_is_stored_once_there_is_room() {
    let folder = TempDir::new().unwrap();
    let (mut player, disk) = playing(&folder, Writing::Here);
    disk.is_full.store(true, Ordering::Relaxed);
    while player.cards().is_empty() {
        player.play_until_told();
        player.press("close");
    }
    disk.is_full.store(false, Ordering::Relaxed);
    player.comes_back();
    assert_eq!(Player::at(&folder, default()).cards(), player.cards());
}

#[test]
fn an_album_that_an_older_window_sets_aside_is_not_lost() {
    let folder = TempDir::new().unwrap();
    let (mut player, _) = playing(&folder, Writing::Here);
    player.play_as(Level::Medium);
    let store = Folder::at(folder.path().into());
    store.remove("album.json").unwrap();
    player.comes_back();
    store.move_aside("album.json").unwrap();
    assert_eq!(Player::at(&folder, default()).cards(), player.cards());
}
