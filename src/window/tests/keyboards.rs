//! Keyboards as people really have them.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::Key,
    },
    prelude::*,
};

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, finished_game, options};
use crate::{rules::Setup, window::playback::Stage};

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn the_keypads_enter_is_enter() {
    let mut player = Player::choosing(3, "");
    player.key_at(KeyCode::NumpadEnter, Key::Enter);
    assert_eq!(player.record().step_count(), 1);
}

#[test]
fn a_modifier_whose_release_goes_astray_is_not_held_for_ever() {
    let mut player = Player::choosing(3, "");
    player.move_key(KeyCode::AltLeft, Key::Alt, Pressed);
    player.move_key(KeyCode::ShiftLeft, Key::Shift, Pressed);
    player.move_key(KeyCode::AltLeft, Key::Meta, Released);
    player.move_key(KeyCode::ShiftLeft, Key::Shift, Released);
    player.key(Key::Escape);
    assert_eq!(player.sees()["dialog"], true);

    player.move_key(KeyCode::ControlLeft, Key::Control, Pressed);
    player.key(Key::Escape);
    assert_eq!(player.sees()["dialog"], true, "with Control held, a key is not the game's");
    player.comes_back();
    player.key(Key::Escape);
    assert_eq!(player.sees()["dialog"], false);
}

#[test]
fn a_keys_position_serves_when_its_character_is_not_ours() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.key_at(KeyCode::KeyM, letter("ь"));
    assert!(player.settings().preferences.muted);
    player.key_at(KeyCode::KeyH, letter("р"));
    player.wait_until(|seen| !seen["cursor"].is_null());
    player.key_at(KeyCode::KeyM, letter(","));
    assert!(player.settings().preferences.muted, "a French comma is a comma");

    let mut player = Player::new(options(Setup { real_dice: true, ..Setup::of_people(3, 2, 7) }));
    player.wait_for_a_turn();
    player.key_at(KeyCode::Digit2, letter("é"));
    player.key_at(KeyCode::Digit4, letter("'"));
    assert!(player.reads("2 + 4 = 6"));
}

#[test]
fn a_name_takes_a_space_with_shift_held() {
    let mut player = Player::setting_up();
    player.press("rename");
    player.types("Mary");
    player.move_key(KeyCode::ShiftLeft, Key::Shift, Pressed);
    player.key(Key::Space);
    player.types("A");
    player.move_key(KeyCode::ShiftLeft, Key::Shift, Released);
    player.types("nn");
    player.key(Key::Enter);
    assert_eq!(player.settings().usual.gardeners[0].name.as_str(), "Mary Ann");
}

#[test]
fn a_frames_presses_in_a_replay_share_one_load() {
    #[derive(Resource, Default)]
    struct Loads(u32);

    let mut player = Player::new(super::player::resuming(finished_game()));
    player.presses(&["more", "replay", "seek-last"]);
    player.app.init_resource::<Loads>();
    player.app.add_observer(|_: On<Insert, Stage>, mut loads: ResMut<Loads>| loads.0 += 1);
    for _ in 0..9 {
        player.move_key(KeyCode::ArrowLeft, Key::ArrowLeft, Pressed);
    }
    player.wait(2.0 * FRAME);
    assert_eq!(player.record().step_count(), finished_game().step_count() - 9);
    assert_eq!(player.app.world().resource::<Loads>().0, 1);
}
