//! A slip can be taken back, and a second press never lands on what the first brought up.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, against, options, point};
use crate::{
    rules::{Level, Setup},
    window::session::LookingAt,
};

const TWO_PLANTINGS: &str =
    r#"{"dice": [3, 4], "planted": [[0, 0]]}, {"dice": [3, 4], "planted": [[0, 0]]}"#;

fn with_real_dice(setup: Setup) -> Player {
    let mut player = Player::new(options(Setup { real_dice: true, ..setup }));
    player.wait_for_a_turn();
    player
}

fn enter_dice(player: &mut Player, digits: &str) {
    player.wait_for_a_turn();
    player.types(digits);
    player.key(Key::Enter);
}

fn double_click(player: &mut Player, id: &str) {
    player.pause();
    let at = player.button(id);
    for _ in 0..2 {
        player.click(at);
    }
    player.wait(1.0);
}

#[test]
fn real_dice_are_corrected_over_a_bite_a_lost_turn_and_a_computers_turn() {
    for slip in ["46", "44"] {
        let mut player = with_real_dice(against(Level::Easy, 3));
        enter_dice(&mut player, "34");
        player.wait_for_a_turn();
        // Nancy warns against the middle, once.
        for _ in 0..2 {
            player.click(player.square(1, 1));
            player.wait_for_a_turn();
        }
        let before = player.record();
        enter_dice(&mut player, slip);
        player.wait_for_a_turn();
        assert_eq!(player.record().turn_count(), before.turn_count() + 2);
        player.press("fix-roll");
        assert_eq!(player.steps_played(), before);
        enter_dice(&mut player, "45");
        player.wait_for_a_turn();
        assert!(player.reads("Poppy rolled 9") && player.garden() == "---/-f-/---");
    }
}

#[test]
fn real_dice_are_corrected_after_an_undo() {
    let mut player = with_real_dice(Setup::of_people(3, 2, 7));
    enter_dice(&mut player, "34");
    player.make_a_move();
    player.presses(&["undo", "fix-roll"]);
    enter_dice(&mut player, "44");
    player.wait_for_a_turn();
    assert!(player.reads("Poppy rolled 8"));
}

#[test]
fn typed_dice_are_read_back_and_never_guessed() {
    let mut player = with_real_dice(Setup::of_people(3, 2, 7));
    player.types("34");
    assert!(player.reads("3 + 4 = 7: a flower"));
    player.key(Key::Backspace);
    assert!(!player.reads("3 + 4") && !player.offers("enter-dice"));
    player.key(Key::Enter);
    player.wait(1.0);
    assert_eq!(player.record().step_count(), 0);
    assert!(!player.reads("3 + 1"), "Enter picked a die");
}

#[test]
fn a_double_click_acts_once() {
    let mut player = Player::choosing(3, TWO_PLANTINGS);
    double_click(&mut player, "undo");
    assert_eq!(player.record().step_count(), 3);

    let mut player = with_real_dice(Setup::of_people(3, 2, 7));
    for dice in ["14", "14"] {
        enter_dice(&mut player, dice);
    }
    player.wait_for_a_turn();
    double_click(&mut player, "fix-roll");
    assert_eq!(player.record().turn_count(), 1);

    let mut player = Player::setting_up();
    player.presses(&["add-seat", "add-seat", "add-seat"]);
    double_click(&mut player, "remove-seat");
    assert_eq!(player.settings().usual.gardeners.len(), 4);
}

#[test]
fn redo_brings_back_every_turn_that_undo_took() {
    let mut player = Player::new(options(Setup::of_people(5, 5, 7)));
    for _ in 0..14 {
        player.make_a_move();
    }
    let reached = player.record();
    assert!(!player.offers("redo"));
    player.presses(&["undo"; 4]);
    assert!(player.record().turn_count() + 2 <= reached.turn_count());
    player.presses(&["redo"; 4]);
    assert_eq!(player.record(), reached);
    assert!(!player.offers("redo"));
}

#[test]
fn enter_again_after_remove_undo_or_hint_is_harmless() {
    let mut player = Player::setting_up();
    player.press("add-seat");
    let last = player.settings().usual.gardeners[2].name.clone();
    player.tab_to(&format!("Remove {last}"));
    player.key(Key::Enter);
    player.pause();
    assert_eq!(player.settings().usual.gardeners.len(), 2);
    assert_eq!(player.sees()["focus"], "Add a gardener");

    let mut player = Player::choosing(3, TWO_PLANTINGS);
    for button in ["Undo", "Hint"] {
        player.tab_to(button);
        player.key(Key::Enter);
        assert_eq!(player.wait_for_a_turn()["focus"], "Plant");
    }
}

#[test]
fn drumming_on_the_garden_to_hurry_the_computer_plants_nothing() {
    let mut player = Player::new(options(against(Level::Easy, 4)));
    player.prefers().auto_roll = true;
    while player.stage().seat.index() == 0 {
        match player.sees()["places"].get(0) {
            Some(place) => player.click(point(&place["at"])),
            None => player.wait(FRAME),
        }
    }
    let garden = player.garden();
    for _ in 0..20 {
        player.click(player.square(3, 3));
        player.wait(0.6 - 3.0 * FRAME);
    }
    assert_eq!(player.wait_for_a_turn()["awaiting"], "place");
    assert_eq!(player.garden(), garden);
}

#[test]
fn what_looks_usable_works_during_an_animation() {
    let planting = || {
        let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
        player.click(player.square(0, 0));
        assert!(player.stage().beat.is_some());
        player
    };
    let mut player = planting();
    let undo = player.button("undo");
    player.click(undo);
    assert_eq!(player.garden(), "---/---/---");

    let mut player = planting();
    let card = player.button("look-at-1");
    player.click(card);
    assert_eq!(player.board().seat.index(), 1);
    assert!(player.app.world().resource::<LookingAt>().0.is_some());
}

#[test]
fn a_right_click_presses_nothing() {
    let mut player = Player::choosing(3, "");
    let roll = player.button("roll");
    player.hover(roll);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        player.mouse_button(MouseButton::Right, state);
    }
    player.wait(1.0);
    assert_eq!(player.record().step_count(), 0);
}

#[test]
fn a_tap_outside_a_dialog_closes_it_and_does_nothing_else() {
    let mut player = Player::choosing(3, "");
    let outside = player.button("menu");
    player.press("menu");
    player.pause();
    player.tap(outside);
    player.wait(1.0);
    assert_eq!(player.sees()["dialog"], false);
}

#[test]
fn a_game_that_is_left_asks_for_nothing() {
    let mut player = with_real_dice(Setup::of_people(3, 2, 7));
    player.presses(&["menu", "home"]);
    player.types("34");
    assert_eq!(player.sees()["dialog"], false);
}

#[test]
fn enter_held_on_add_fills_the_seats_and_starts_no_game() {
    let mut player = Player::setting_up();
    player.tab_to("Add a gardener");
    for _ in 0..10 {
        player.pause();
        player.key(Key::Enter);
    }
    assert_eq!(
        (player.settings().usual.gardeners.len(), &player.sees()["screen"]),
        (10, &"SetUp".into())
    );
}
