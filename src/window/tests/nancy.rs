//! Nancy teaches, warns and shrugs, in pictures.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, TWO_PEOPLE, options};
use crate::{
    game::Action,
    rules::{Dice, Setup},
    window::{art::Art, session::Lesson, ui::Prop},
};

fn lesson(player: &Player) -> Lesson {
    *player.app.world().resource()
}

#[test]
fn a_first_game_is_taught_and_a_second_is_not() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, options(Setup::of_people(3, 2, 7)));
    player.wait_for_a_turn();
    assert!(
        matches!(lesson(&player), Lesson::Goal(_)) && player.hears().contains("Fill your garden")
    );
    player.wait(4.5);
    assert_eq!(lesson(&player), Lesson::Roll);
    player.make_a_move();
    player.hover(Vec2::ZERO);
    player.wait_for_a_turn();
    assert_eq!(lesson(&player), Lesson::Plant);
    player.make_a_move();

    let mut player = Player::at(&folder, options(Setup::of_people(3, 2, 8)));
    player.wait_for_a_turn();
    assert!(lesson(&player) == Lesson::None && !player.offers("skip-lesson"));
}

#[test]
fn the_lesson_can_be_skipped() {
    let mut player = Player::choosing(3, "");
    player.press("skip-lesson");
    assert!(lesson(&player) == Lesson::None && player.settings().preferences.taught);
}

#[test]
fn a_flower_that_blocks_every_tree_is_warned_against_once() {
    for by_touch in [false, true] {
        let mut player = Player::choosing(3, A_FLOWER_TO_PLANT);
        let press = if by_touch { Player::tap } else { Player::click };
        let middle = player.square(1, 1);
        press(&mut player, middle);
        player.wait_for_a_turn();
        assert_eq!(player.garden(), "---/---/---");
        assert!(
            player.picture(Art::NancyWarn).is_some()
                && player.hears().contains("no tree would fit")
        );
        press(&mut player, middle);
        assert_eq!(player.garden(), "---/-f-/---");
    }
}

#[test]
fn a_tree_with_no_room_tries_the_gaps_and_shrugs() {
    let mut player = Player::resuming(
        3,
        TWO_PEOPLE,
        r#"{"dice": [3, 4], "planted": [[1, 1]]}, {"dice": [1, 4]}"#,
    );
    player.app.world_mut().write_message(Action::RollAs { dice: Dice::totalling(8), bite: None });
    let mut seen: Vec<[bool; 2]> = Vec::new();
    for _ in 0..50 {
        player.wait(FRAME);
        seen.push(
            [Art::TreeShrug, Art::PlaceOutline].map(|wanted| player.shows(|art| art == wanted)),
        );
        let (flower, world) = (player.square(1, 1), player.app.world_mut());
        let hides_it = |prop: &Prop| prop.art == Art::TreeShrug && prop.area.contains(flower);
        assert!(!world.query::<&Prop>().iter(world).any(hides_it));
    }
    seen.dedup();
    assert_eq!(seen, [[false, false], [true, true], [true, false], [false, false]]);
}

#[test]
fn help_opens_on_pictures_and_the_totals() {
    let mut player = Player::new(default());
    player.press("help");
    assert!(
        player.picture(Art::IconSoil4).is_some()
            && player.reads("12")
            && !player.reads("On your turn")
    );
}
