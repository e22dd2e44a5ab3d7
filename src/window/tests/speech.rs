//! What a screen reader hears.

use bevy::input::keyboard::Key;

use super::player::{A_FLOWER_TO_PLANT, Player, options};
use crate::rules::Setup;

#[track_caller]
fn assert_hears(player: &mut Player, in_order: &[&str]) {
    let heard = player.hears();
    let mut rest = heard.as_str();
    for words in in_order {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {heard:?}")).1;
    }
}

#[test]
fn a_reload_and_an_undo_tell_the_turn_and_the_roll_before_the_cursor() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    assert_hears(&mut player, &["Poppy’s turn", "Poppy rolled 7"]);
    player.key(Key::ArrowDown);
    player.key(Key::Enter);
    player.wait_for_a_turn();
    player.hears();
    player.types("u");
    player.wait_for_a_turn();
    assert_hears(&mut player, &["Undone.", "Poppy’s turn", "Poppy rolled 7", "Row 0, column 0"]);
    player.types("r");
    assert_hears(&mut player, &["Redone.", "Basil’s turn"]);
}

#[test]
fn real_dice_are_read_back_and_their_correction_is_told() {
    let mut player = Player::new(options(Setup { real_dice: true, ..Setup::of_people(3, 2, 7) }));
    player.wait_for_a_turn();
    player.types("34");
    assert_hears(&mut player, &["One die shows 3", "3 + 4 = 7: a flower"]);
    player.key(Key::Enter);
    player.wait_for_a_turn();
    player.press("fix-roll");
    assert_hears(&mut player, &["The roll is taken back.", "Poppy’s turn"]);
}

#[test]
fn a_closer_look_a_volume_and_the_totals_in_help_are_told() {
    let mut player = Player::choosing(3, "");
    player.presses(&["look-at-1", "menu", "music-up", "help"]);
    assert_hears(&mut player, &["Basil’s garden. 9 squares", "Music at 4 of 5", "12: two trees"]);
}
