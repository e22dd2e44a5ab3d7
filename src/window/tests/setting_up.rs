//! The first screen, and choosing who plays where.

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::player::{Player, options};
use crate::{
    rules::{
        Creature::{self, *},
        Level, Roster, SeatRequest, Setup,
    },
    window::{
        art::{Art, Mood},
        session::SECONDS_A_TURN,
    },
};

fn seats(player: &Player) -> Vec<(&str, Creature, Option<Level>)> {
    let roster = &player.settings().usual.gardeners;
    roster.seats().map(|(seat, it)| (it.name.as_str(), roster.face(seat), it.bot)).collect()
}

#[test]
fn a_newcomer_rolls_with_the_third_press_in_a_garden_of_four() {
    let mut player = Player::new(default());
    player.presses(&["set-up", "play"]);
    player.make_a_move();
    assert_eq!((player.record().step_count(), player.record().setup().size().side()), (1, 4));
}

#[test]
fn a_face_stays_with_its_gardener_and_a_taken_one_is_swapped() {
    let mut player = Player::setting_up();
    player.presses(&["add-seat", "faces", "face-frog", "seat-0", "remove-seat"]);
    assert_eq!(Vec::from_iter(seats(&player).iter().map(|seat| seat.1)), [Hedgehog, Frog]);
    player.press("play");
    assert_eq!(player.stage().face(default()), Hedgehog);
}

#[test]
fn nancy_takes_a_seat_on_a_phone_and_leaves_it_again() {
    let mut player = Player::setting_up();
    player.resize(360.0, 640.0);
    player.presses(&["seat-1", "face-nancy"]);
    assert_eq!(seats(&player)[1], ("Nancy", Nancy, Some(Level::Hard)));
    player.press("player-person");
    assert_eq!(seats(&player)[1], ("Basil", Frog, None));
}

#[test]
fn continue_shows_which_game_it_is() {
    let folder = TempDir::new().unwrap();
    Player::at(&folder, options(Setup::of_people(4, 3, 7))).make_a_move();
    let mut player = Player::at(&folder, default());
    assert!(
        player.reads("’s turn · round 1")
            && player.picture(Art::head(Hedgehog, Mood::Calm)).is_some()
    );
}

#[test]
fn the_presets_minutes_rest_on_the_real_pace_of_a_turn() {
    let roster = Roster::seating(&vec![SeatRequest::Bot(Level::Medium); 4]).unwrap();
    let (mut seconds, mut turns) = (0.0, 0);
    for size in [3, 4] {
        let mut player =
            Player::new(options(Setup { roster: roster.clone(), ..Setup::of_people(size, 4, 7) }));
        player.wait_until(|seen| seen["screen"] == "Play");
        seconds += player.wait_until(|seen| seen["texts"].to_string().contains("wins!"));
        turns += player.record().turn_count();
    }
    let measured = seconds / turns as f32;
    assert!((measured - SECONDS_A_TURN).abs() < 0.1, "{measured} s a turn, over {turns}");
}

#[test]
fn tab_reaches_the_faces_on_a_phone() {
    let mut player = Player::setting_up();
    player.resize(360.0, 640.0);
    for label in ["Poppy", "Owl"] {
        player.tab_to(label);
        player.key(Key::Enter);
        player.pause();
    }
    assert_eq!(seats(&player)[0].1, Owl);
}
