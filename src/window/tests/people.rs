//! At one screen, a person is neither a seat nor a spelling.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{Player, link};
use crate::rules::Level;

fn rename(player: &mut Player, seat: &str, name: &str) {
    player.presses(&[seat, "rename"]);
    player.answers(name);
}

/// The first seat wins, under that name.
fn win_as(folder: &TempDir, name: &str) -> Player {
    let mut player = Player::at(folder, link("size=3&seed=7"));
    player.press("set-up");
    rename(&mut player, "seat-0", name);
    player.press("play");
    player.play_as(Level::Hard);
    player.presses(&["home", "album"]);
    player
}

fn open_card(player: &mut Player, name: &str) {
    let place = player.album().members().iter().position(|it| it.name().as_str() == name);
    player.presses(&[&format!("member-{}", place.unwrap()), "edit-member"]);
}

#[test]
fn a_mistyped_card_is_joined_to_the_right_one_and_parted_again() {
    let folder = TempDir::new().unwrap();
    win_as(&folder, "Mia");
    assert_eq!(win_as(&folder, "mia").cards(), ["Basil:0", "Mia:2"]);
    let mut player = win_as(&folder, "Mai");
    let older = std::fs::read_to_string(folder.path().join("album.json")).unwrap();
    open_card(&mut player, "Mai");
    player.press("rename-member");
    player.answers("Mia");
    assert!(player.reads("Is Mai the same person?"));
    player.press("album-merge");
    player.opens(&older);
    assert_eq!(Player::at(&folder, default()).cards(), ["Basil:0", "Mia:3"]);
    assert_eq!(player.plan().names()[0].as_str(), "Mia");

    player.presses(&["close", "album-undo"]);
    assert_eq!(Player::at(&folder, default()).cards(), ["Basil:0", "Mai:1", "Mia:2"]);
    assert_eq!(player.plan().names()[0].as_str(), "Mai");
}

#[test]
fn a_visitor_is_removed_after_a_question_and_can_be_brought_back() {
    let folder = TempDir::new().unwrap();
    let mut player = win_as(&folder, "Visitor");
    open_card(&mut player, "Visitor");
    player.presses(&["remove-member", "album-remove"]);
    let mut player = Player::at(&folder, default());
    assert_eq!(player.cards(), ["Basil:0"]);
    player.presses(&["album", "album-undo"]);
    assert_eq!(player.cards(), ["Basil:0", "Visitor:1"]);
}

#[test]
fn a_head_start_stays_with_its_person_when_a_visitor_has_their_seat() {
    let mut player = Player::setting_up();
    player.presses(&["more", "head-start-up", "close"]);
    for (name, steps) in [("Visitor", 0), ("poppy", 1)] {
        rename(&mut player, "seat-0", name);
        assert_eq!(player.plan().advantage(default()).head_start, steps, "{name}");
    }
}

#[test]
fn a_newcomer_gives_a_name_on_the_days_card_or_the_tours() {
    for (options, presses) in [(link("daily"), &[][..]), (default(), &["tour", "garden-1"])] {
        let mut player = Player::new(options);
        player.presses(presses);
        player.press("name-challenger");
        player.answers("Noor");
        player.press("play");
        assert_eq!(player.record().setup().roster[0].name.as_str(), "Noor");
    }
}

#[test]
fn a_screen_reader_is_told_where_it_is() {
    let mut player = Player::new(default());
    assert!(player.hears().contains("Crazy Nancy"));
    player.presses(&["set-up", "seat-1"]);
    assert!(player.hears().contains("Basil’s seat is chosen"));
}

#[test]
fn a_game_begun_under_a_mistyped_name_goes_on_under_the_right_one() {
    let folder = TempDir::new().unwrap();
    let mut player = win_as(&folder, "Mai");
    player.presses(&["home", "set-up", "play"]);
    player.makes_moves(2);
    player.presses(&["menu", "home", "album"]);
    open_card(&mut player, "Mai");
    player.press("rename-member");
    player.answers("Mia");

    let mut player = Player::at(&folder, default());
    player.press("continue");
    player.play_as(Level::Hard);
    assert_eq!(player.album().members().len(), 2);
    assert!(player.record().setup().roster[0].name.as_str() == "Mia" && player.reads("Mia"));
    assert_eq!(Player::at(&folder, default()).saved_games().len(), 2);
}
