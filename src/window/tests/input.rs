//! Mouse, touch and keyboard, hurried and clumsy.

use bevy::{
    a11y::AccessibilityNode,
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use serde_json::json;

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, options, point};
use crate::{
    rules::Setup,
    window::{state::Speed, ui::Control},
};

#[test]
fn mashing_roll_rolls_once_at_every_speed() {
    for speed in [Speed::Normal, Speed::Fast, Speed::Instant] {
        let mut player = Player::choosing(3, "");
        player.prefers().speed = speed;
        let (roll, square) = (player.button("roll"), player.square(1, 1));
        for _ in 0..8 {
            player.click(roll);
            player.click(roll);
            player.key(Key::Enter);
            player.click(square);
            player.key(Key::Space);
        }
        player.wait(4.0);
        assert_eq!(player.record().step_count(), 1, "{speed:?}");
    }
}

#[test]
fn a_press_cuts_an_animation_short_and_does_nothing_else() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.click(player.square(0, 0));
    player.wait(0.35);
    assert!(player.stage().beat.is_some());
    player.key(Key::Space);
    assert!(player.stage().beat.is_none());
    assert_eq!((player.record().step_count(), player.stage().seat.index()), (2, 1));
}

#[test]
fn a_click_counts_though_the_mouse_slips_across_the_button() {
    let mut player = Player::choosing(3, "");
    let menu = player.button("menu");
    player.hover(menu - vec2(0.0, 14.0));
    player.mouse(ButtonState::Pressed);
    player.hover(menu + vec2(0.0, 10.0));
    player.mouse(ButtonState::Released);
    assert_eq!(player.sees()["dialog"], true);
}

#[test]
fn a_mouse_shows_a_ghost_and_plants_in_one_click() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.hover(player.square(2, 1));
    assert_eq!(player.sees()["cursor"], json!([2, 1]));
    player.click(player.square(2, 1));
    assert_eq!(player.garden(), "---/---/-f-");
}

#[test]
fn a_mouse_left_on_the_first_of_two_flowers_is_not_told_off() {
    let mut player = Player::choosing(3, r#"{"dice": [3, 3]}"#);
    player.click(player.square(0, 1));
    assert!(player.wait_for_a_turn()["cursor"].is_null());
}

#[test]
fn a_finger_previews_first_and_plants_on_a_second_tap() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.tap(player.square(0, 0));
    player.tap(player.square(1, 2));
    assert_eq!(player.garden(), "---/---/---");
    assert!(player.reads("Tap it again"));
    player.pause();
    player.tap(player.square(1, 2));
    assert_eq!(player.garden(), "---/--f/---");
}

#[test]
fn a_refused_place_says_why_and_costs_nothing() {
    let mut player = Player::choosing(3, r#"{"dice": [3, 3], "planted": [[1, 1]]}"#);
    player.click(player.square(1, 1));
    assert_eq!(player.wait_for_a_turn()["awaiting"], "place");
    assert!(player.reads("It does not fit here"));
    assert_eq!(player.garden(), "---/-f-/---");
}

#[test]
fn a_drag_or_a_pinch_moves_a_large_garden_and_plants_nothing() {
    let mut player = Player::choosing(64, A_FLOWER_TO_PLANT);
    let (centre, whole) = (player.board().soil.centre(), player.board().square_side());
    for (phase, reach) in
        [(TouchPhase::Started, 30.0), (TouchPhase::Moved, 120.0), (TouchPhase::Ended, 120.0)]
    {
        player.finger(1, phase, centre - vec2(reach, 0.0));
        player.finger(2, phase, centre + vec2(reach, 0.0));
        player.wait(FRAME);
    }
    assert!((player.board().square_side() / whole - 4.0).abs() < 0.01);

    let before = player.square(32, 32);
    player.hover(centre);
    player.mouse(ButtonState::Pressed);
    player.hover(centre + vec2(50.0, -40.0));
    player.mouse(ButtonState::Released);
    assert!(player.square(32, 32).abs_diff_eq(before + vec2(50.0, -40.0), 0.01));
    assert_eq!(player.record().step_count(), 1);

    player.pause();
    player.click(player.square(32, 32));
    assert_eq!(player.garden().find('f'), Some(32 * 65 + 32));
}

#[test]
fn a_whole_game_is_played_by_touch_alone() {
    let mut player = Player::new(super::player::seeded(7));
    for id in ["set-up", "play"] {
        player.pause();
        let at = player.button(id);
        player.tap(at);
    }
    loop {
        let seen = player.wait_for_a_turn();
        match seen["awaiting"].as_str() {
            Some("roll") => {
                let at = player.button("roll");
                player.tap(at);
            }
            Some(_) => {
                for at in [point(&seen["places"][0]["at"]); 2] {
                    player.pause();
                    player.tap(at);
                }
            }
            None => break,
        }
    }
    assert!(player.reads("wins!") && !player.reads("Seed 7"));
    player.presses(&["more", "menu"]);
    assert!(player.reads("Seed 7"));
}

#[test]
fn a_whole_game_is_played_with_enter_alone() {
    let mut player = Player::new(super::player::seeded(7));
    for _ in 0..2 {
        player.pause();
        player.key(Key::Enter);
    }
    while player.wait_for_a_turn()["screen"] != "Results" {
        let steps = player.record().step_count();
        player.key(Key::Enter);
        assert_eq!(player.record().step_count(), steps + 1);
    }
    assert_eq!(player.sees()["focus"], "Again");
}

#[test]
fn the_cursor_starts_on_a_legal_place_and_stays_on_the_grid() {
    let mut player = Player::choosing(3, r#"{"dice": [3, 3], "planted": [[0, 0]]}"#);
    player.key(Key::ArrowRight);
    assert_eq!(player.sees()["cursor"], json!([0, 1]));
    for _ in 0..4 {
        player.key(Key::ArrowDown);
    }
    player.key(Key::Space);
    assert_eq!(player.garden(), "f--/---/-f-");
}

#[test]
fn the_keyboard_reaches_every_button_and_stays_inside_a_dialog() {
    let mut player = Player::setting_up();
    // The set-up, the first screen and the menu.
    for opening in [None, Some(Key::Escape), Some(Key::Escape)] {
        if let Some(key) = opening {
            player.key(key);
        }
        let mut labels: Vec<String> = player.sees()["controls"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["label"].to_string())
            .collect();
        let mut tab = || {
            player.key(Key::Tab);
            player.sees()["focus"].to_string()
        };
        let mut reached: Vec<String> = labels.iter().map(|_| tab()).collect();
        labels.sort();
        reached.sort();
        assert_eq!(reached, labels);
        for arrow in [Key::ArrowUp, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight]
        {
            player.key(arrow);
            assert!(labels.contains(&player.sees()["focus"].to_string()));
        }
    }
}

#[test]
fn a_name_is_kept_as_typed_or_refused_with_the_reason() {
    let mut player = Player::setting_up();
    let mut rename = |name: &str, expected: &str| {
        player.press("rename");
        player.types(name);
        player.key(Key::Enter);
        assert!(player.reads(expected), "{}", player.sees());
        if player.sees()["dialog"] == true {
            player.press("close");
        }
    };
    rename("Basil", "Two gardeners are called Basil");
    rename(&"x".repeat(25), "at most 24 characters");
    rename("花", "花");
    rename("Zoë <b>", "Zoë <b>");
}

#[test]
fn real_dice_are_typed_or_picked_and_can_be_corrected() {
    let mut player = Player::new(options(Setup { real_dice: true, ..Setup::of_people(3, 2, 7) }));
    player.wait_for_a_turn();
    player.types("34");
    player.key(Key::Enter);
    player.wait_for_a_turn();
    assert!(player.reads("Poppy rolled 7"));
    player.press("fix-roll");
    player.wait_for_a_turn();
    for label in ["roll", "die-1-4", "die-2-4", "enter-dice"] {
        player.press(label);
    }
    player.wait_for_a_turn();
    assert!(player.reads("Poppy rolled 8") && !player.reads("Poppy rolled 7"));
}

#[test]
fn hurrying_the_win_does_not_start_a_rematch() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    while player.stage().ending.is_none() {
        player.wait_for_a_turn();
        player.key(Key::Enter);
        player.wait(1.0);
    }
    for _ in 0..12 {
        player.key(Key::Enter);
    }
    assert_eq!(player.sees()["screen"], "Results");
}

#[test]
fn enter_shows_the_ghost_before_it_plants() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.key(Key::Enter);
    assert_eq!(
        (player.sees()["cursor"].clone(), player.garden()),
        (json!([0, 0]), "---/---/---".into())
    );
}

#[test]
fn leaving_in_mid_animation_reaches_the_title() {
    let mut player = Player::new(options(Setup::of_people(3, 10, 1)));
    player.wait(1.0);
    player.key(Key::Escape);
    player.press("home");
    player.wait(1.0);
    assert_eq!(player.sees()["screen"], "Home");
}

#[test]
fn a_screen_reader_is_told_that_buttons_are_buttons() {
    let mut player = Player::setting_up();
    let world = player.app.world_mut();
    let mut nodes = world.query::<(&Control, &AccessibilityNode)>();
    let play = nodes.iter(world).find(|(control, _)| control.label == "Play").unwrap().1;
    assert_eq!((format!("{:?}", play.role()).as_str(), play.label()), ("Button", Some("Play")));
}
