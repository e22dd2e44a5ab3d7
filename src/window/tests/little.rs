//! The little gardener's turn, and the rulers that she and most others are spared.

use bevy::{input::keyboard::Key, prelude::*, window::RequestRedraw};

use super::player::{A_FLOWER_TO_PLANT, Player, link, options, resuming};
use crate::{
    album::Album,
    record::Record,
    rules::{Item, Seat, Setup},
    window::{art::Art, session::Hand},
};

fn choosing(size: u8) -> Player {
    let record = format!(
        r#"{{"format": 3, "size": {size}, "seed": 7, "turns": [{A_FLOWER_TO_PLANT}],
            "gardeners": [{{"name": "Mia", "little": true, "seedlings": true, "fence": true}}, {{"name": "Dad"}}],
            "roll_off": {{"restarts": 0, "dice": [[6, 6], [1, 1]]}}}}"#
    );
    let mut player = Player::new(resuming(Record::parse(&record).unwrap()));
    player.prefers().taught = true;
    player.wait_for_a_turn();
    player
}

fn hand(player: &Player) -> Hand {
    *player.app.world().resource()
}

/// No other text on the play screen is a lone 0.
fn has_rulers(player: &mut Player) -> bool {
    player.sees()["texts"].as_array().unwrap().contains(&"0".into())
}

#[test]
fn one_tap_plants_with_no_count_no_rulers_and_no_warning() {
    let mut player = choosing(3);
    assert!(player.picture(Art::BadgeLittle).is_some() && !player.reads("places fit"));
    player.key(Key::ArrowRight);
    assert!(!has_rulers(&mut player));
    player.tap(player.square(1, 1));
    assert_eq!(player.garden(), "---/-f-/---");
}

#[test]
fn small_squares_still_take_two_taps() {
    let mut player = choosing(9);
    player.resize(360.0, 740.0);
    for planted in [0, 1] {
        player.pause();
        player.tap(player.square(4, 4));
        assert_eq!(player.garden().matches('f').count(), planted);
    }
}

#[test]
fn after_a_pause_the_hand_points_at_a_good_place_and_the_game_sleeps_again() {
    let mut player = choosing(3);
    player.wait(2.0);
    assert_eq!(hand(&player), Hand(None));
    player.wait(10.0);
    let at = hand(&player).0.unwrap();
    assert!(player.app.world().resource::<Messages<RequestRedraw>>().is_empty());
    assert_ne!(player.record().was_helped(), Some(true));
    player.tap(player.square(at.row, at.column));
    let position = player.stage().garden(default()).position;
    assert!(position.is_planted(at) && position.has_room(Item::Tree));
}

#[test]
fn in_a_challenge_she_gets_her_screen_and_the_usual_rules() {
    let mut player = Player::new(link("daily=2026-12-25&gardener=Mia"));
    player.prefers().taught = true;
    player.wait_for_a_turn();
    assert!(player.picture(Art::BadgeLittle).is_none());
    player.app.world_mut().resource_mut::<Album>().set_little(&"Mia".parse().unwrap(), true);
    player.wait(0.2);
    assert!(player.picture(Art::BadgeLittle).is_some());
    assert!(!player.stage().setup.advantages[Seat::default()].seedlings);
}

#[test]
fn rulers_show_only_for_the_keyboard_or_a_hint() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    player.hover(player.square(0, 0));
    assert!(!has_rulers(&mut player));
    player.key(Key::ArrowRight);
    assert!(has_rulers(&mut player));
    player.click(Vec2::ONE);
    assert!(!has_rulers(&mut player));
    player.press("hint");
    player.wait_until(|seen| seen["texts"].as_array().unwrap().contains(&"0".into()));
}

#[test]
fn a_press_skips_the_roll_off() {
    let mut player = Player::new(options(Setup::of_people(3, 10, 1)));
    player.wait(1.0);
    assert_eq!(player.sees()["screen"], "RollOff");
    player.tap(vec2(300.0, 300.0));
    assert_eq!(player.sees()["screen"], "Play");
}
