//! Faces, colours, seats and the things that answer a finger.

use bevy::prelude::*;

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, TWO_PEOPLE, options};
use crate::{
    rules::{
        Creature::{Fox, Frog, Ladybird},
        Setup,
    },
    window::{
        art::{Art, Mood},
        audio::Sound,
        ui::{Prop, theme::Livery},
    },
};

fn frame_colour(player: &mut Player) -> Color {
    let world = player.app.world_mut();
    let mut props = world.query::<&Prop>();
    props
        .iter(world)
        .filter(|prop| prop.art == Art::EdgingPost)
        .max_by_key(|prop| prop.depth as u8)
        .unwrap()
        .tint
}

#[test]
fn the_turn_wears_its_owners_colour_and_seats_keep_their_places() {
    let mut player = Player::resuming(
        3,
        r#"{"name": "Mia", "face": "fox"}, {"name": "Dad"}"#,
        A_FLOWER_TO_PLANT,
    );
    let seats = |player: &mut Player| ["look-at-0", "look-at-1"].map(|id| player.button(id));
    let before = seats(&mut player);
    assert_eq!(frame_colour(&mut player), Livery::of(Fox).colour);
    player.make_a_move();
    player.wait_for_a_turn();
    assert_eq!(frame_colour(&mut player), Livery::of(Frog).colour);
    assert_eq!(seats(&mut player), before);
}

#[test]
fn faces_react_and_the_track_shows_who_leads() {
    let mut player = Player::choosing(4, r#"{"dice": [4, 4]}"#);
    assert!(player.picture(Art::portrait(Ladybird, Mood::Delighted)).is_some());
    assert!(player.picture(Art::IconCrown).is_none() && !player.shows(|art| art == Art::LawnTileA));
    player.click(player.square(0, 0));
    assert!(player.picture(Art::IconCrown).is_some() && player.shows(|art| art == Art::LawnTileA));

    let bitten = r#"{"dice": [3, 4], "planted": [[0, 0]]}, {"dice": [1, 4]}, {"dice": [1, 4], "eaten": [0, 0]}"#;
    let mut player = Player::resuming(3, TWO_PEOPLE, bitten);
    assert!(player.picture(Art::head(Ladybird, Mood::Dismayed)).is_some());
    assert!(player.picture(Art::portrait(Frog, Mood::Calm)).is_some());
}

#[test]
fn the_dice_roll_when_they_are_pressed() {
    let mut player = Player::choosing(3, "");
    player.press("shake-dice");
    assert_eq!(player.record().step_count(), 1);
}

#[test]
fn toys_answer_with_a_sound_and_change_nothing() {
    let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
    let before = player.record();
    let sounds = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&AudioPlayer<Sound>>().iter(world).count()
    };
    let toys = [Art::NancyPoint, Art::Butterfly, Art::Toadstool, Art::WateringCan]
        .map(|art| player.picture(art).unwrap());
    for at in toys.into_iter().chain([player.board().meadow.centre()]) {
        player.wait(6.0);
        let quiet = sounds(&mut player);
        player.tap(at);
        assert_eq!(sounds(&mut player), quiet + 1, "{at}");
    }
    assert!(player.shows(|art| art == Art::RabbitAlert));
    player.wait(1.0);
    assert!(player.shows(|art| art == Art::RabbitAsleep));
    assert_eq!(player.record(), before);
}

#[test]
fn side_by_side_each_garden_is_played_in_its_own_place() {
    let mut player = Player::new(options(Setup::of_people(3, 5, 7)));
    player.wait_for_a_turn();
    player.press("wide-view");
    let mut places = [None; 5];
    while player.make_a_move() {
        player.wait(FRAME);
        let board = player.board();
        assert_eq!(*places[board.seat.index()].get_or_insert(board.frame), board.frame);
    }
    assert!(places.map(Option::unwrap).is_sorted_by(|left, right| left.right() < right.x));
}
