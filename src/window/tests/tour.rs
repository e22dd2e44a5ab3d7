//! How a garden of the tour is taught, and how its rival plays.

use bevy::prelude::*;

use super::player::{FRAME, Player};
use crate::{
    album::Stars,
    rules::{Challenge, Level, Seat},
    window::{
        art::Art,
        session::{Attempt, Hand},
        state::{
            Intent,
            intent::{Look, Seek},
        },
        ui::{Kind, Piece, theme::WHITE},
    },
};

fn in_the_first_garden() -> Player {
    let mut player = Player::new(default());
    player.presses(&["tour", "garden-1", "play"]);
    player.wait_for_a_turn();
    player
}

fn rival() -> Seat {
    Challenge::seat().after(1, 2)
}

#[test]
fn the_hand_points_at_the_lonely_square_and_following_it_costs_no_star() {
    let mut player = in_the_first_garden();
    player.press("roll");
    player.hover(Vec2::ZERO);
    player.wait_for_a_turn();
    player.wait(0.5);
    let lonely = player.square(2, 0);
    let hand = player.app.world().resource::<Hand>().0.unwrap();
    assert_eq!([hand.row, hand.column], [2, 0]);
    let is_on_it = |piece: &Piece| {
        piece.area.contains(lonely) && piece.kind == Kind::Picture(Art::Pointer, WHITE)
    };
    let world = player.app.world_mut();
    assert!(world.query::<&Piece>().iter(world).any(is_on_it));

    player.click(player.square(2, 0));
    player.wait_for_a_turn();
    assert_eq!(player.garden(), "--o/--o/foo", "one click, since Nancy had no warning");
    assert_eq!(player.app.world().resource::<Hand>().0, None);
    player.play_as(Level::Hard);
    assert_eq!(player.app.world().resource::<Attempt>().stars, Stars::Perfect);
}

#[test]
fn an_open_gardens_card_draws_its_tip() {
    let mut player = Player::new(default());
    player.presses(&["tour", "garden-1"]);
    let [flower, slip] = [Art::GhostFlowerLegal, Art::BadgeCross].map(|art| player.picture(art));
    let tree = player.picture(Art::GhostTreeLegal).unwrap();
    assert!(flower.unwrap().y > slip.unwrap().y && flower.unwrap().x < tree.x);
    player.presses(&["close", "garden-2"]);
    assert_eq!(player.picture(Art::GhostTreeLegal), None);
}

#[test]
fn the_rival_plays_quickly_in_its_small_garden_while_mine_stays_on_the_board() {
    let mut player = in_the_first_garden();
    player.press("roll");
    player.wait_for_a_turn();
    player.click(player.square(2, 0));
    let (mut seconds, mut has_planted) = (0.0, false);
    while player.stage().round == 1 {
        player.wait(FRAME);
        assert_eq!(player.board().seat, Challenge::seat());
        if player.stage().seat == rival() {
            seconds += FRAME;
            assert!(!player.shows(|art| art == Art::GhostFlowerLegal), "no ghost on my soil");
            if let Some(plant) = player.stage().last_move(rival()).first() {
                let at = player.picture(Art::plant(plant.item, plant.looks));
                has_planted |= at.is_some_and(|at| !player.board().frame.contains(at));
            }
        }
    }
    assert!(has_planted && (0.8..1.5).contains(&seconds), "{seconds}");
}

#[test]
fn the_rivals_garden_can_be_looked_at_in_its_own_turn_and_a_replay_shows_it_large() {
    let mut player = in_the_first_garden();
    player.press("roll");
    player.wait_for_a_turn();
    player.click(player.square(2, 0));
    while player.stage().seat != rival() {
        player.wait(FRAME);
    }
    for (look, seat) in [(Look::At(rival()), rival()), (Look::Back, Challenge::seat())] {
        player.app.world_mut().write_message(Intent::from(look));
        player.wait(3.0 * FRAME);
        assert_eq!(player.board().seat, seat);
    }
    player.play_as(Level::Hard);
    player.app.world_mut().write_message(Intent::from(Seek::Begin));
    player.wait(3.0 * FRAME);
    player.app.world_mut().write_message(Intent::from(Seek::First));
    for _ in 0..4 {
        player.wait(1.0);
        player.app.world_mut().write_message(Intent::from(Seek::Forward));
    }
    player.wait(1.0);
    assert_eq!([player.stage().seat, player.board().seat], [rival(); 2]);
}
