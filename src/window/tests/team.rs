//! Beat the rabbit, as it is played and as its pictures tell it.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{FRAME, Player, TWO_PEOPLE, link, resuming};
use crate::{
    game::Action,
    record::Record,
    rules::{Dice, Ending},
    window::{
        art::{Art, Mood},
        state::{Speed, intent::Seek},
    },
};

/// Poppy's flower leaves her no room for a tree, and the rabbit finds nothing at Basil's.
const NO_ROOM_AT_POPPYS: &str = r#"{"dice": [3, 4], "planted": [[1, 1]]}, {"dice": [1, 4]}"#;
/// Poppy's garden is full, and it is her turn. Basil has only the square 2 2 left.
const ALMOST_WON: &str = r#"
    {"dice": [1, 2], "planted": [[0, 0], [0, 2]]}, {"dice": [1, 2], "planted": [[0, 0], [0, 2]]},
    {"dice": [3, 3], "planted": [[1, 2], [2, 0]]}, {"dice": [3, 3], "planted": [[1, 2], [2, 0]]},
    {"dice": [3, 3], "planted": [[2, 1], [2, 2]]}, {"dice": [3, 4], "planted": [[2, 1]]}"#;

fn team(bites: u16, turns: &str) -> Record {
    let record = format!(
        r#"{{"format": 3, "size": 3, "seed": 7, "bites": {bites}, "gardeners": [{TWO_PEOPLE}],
            "roll_off": {{"restarts": 0, "dice": [[6, 6], [1, 1]]}}, "turns": [{turns}]}}"#
    );
    Record::parse(&record).unwrap()
}

fn playing(bites: u16, turns: &str) -> Player {
    let mut player = Player::new(resuming(team(bites, turns)));
    player.prefers().taught = true;
    player.wait_for_a_turn();
    player
}

fn roll(player: &mut Player, total: u8) {
    player
        .app
        .world_mut()
        .write_message(Action::RollAs { dice: Dice::totalling(total), bite: None });
    player.wait(FRAME);
}

fn gardens(player: &Player) -> Vec<String> {
    player.record().judge().unwrap().gardens.iter().map(ToString::to_string).collect()
}

fn wait_for_picture(player: &mut Player, art: Art) {
    for _ in 0..200 {
        if player.picture(art).is_some() {
            return;
        }
        player.wait(FRAME);
    }
    panic!("{art:?} never showed");
}

fn assert_is_giving(player: &mut Player) {
    assert_eq!(player.wait_for_a_turn()["awaiting"], "place");
    assert_eq!((player.stage().seat.index(), player.board().seat.index()), (0, 1));
    let giver = Art::giving(player.stage().face(default()));
    for art in [giver, Art::GiftBox, Art::GiftArrow, Art::IconGiftLight, Art::IconNoRoom] {
        assert!(player.picture(art).is_some(), "{art:?}");
    }
    assert!(player.reads("A gift for Basil!") && player.shows(|art| art == Art::GiftBow));
}

#[test]
fn a_tree_with_no_room_is_given_to_a_friend() {
    let mut player = playing(5, NO_ROOM_AT_POPPYS);
    roll(&mut player, 8);
    assert_is_giving(&mut player);
    assert!(player.hears().contains("gift for Basil"));
    player.hover(player.square(2, 2));
    assert!(player.picture(Art::GiftTag).is_some());
    player.click(player.square(2, 2));
    player.wait_for_a_turn();
    assert_eq!(gardens(&player), ["---/-f-/---", "---/-tt/-tt"]);
    assert!(player.reads("Gave a gift") && player.picture(Art::GiftBox).is_none());
}

#[test]
fn a_gift_is_still_in_hand_after_an_undo_a_look_round_and_a_restart() {
    let folder = TempDir::new().unwrap();
    let record = team(5, &format!(r#"{NO_ROOM_AT_POPPYS}, {{"dice": [4, 4]}}"#));
    let mut player = Player::at(&folder, resuming(record));
    assert_is_giving(&mut player);
    player.make_a_move();
    player.wait_for_a_turn();
    player.press("undo");
    assert_is_giving(&mut player);
    player.press("look-at-0");
    assert!(player.board().seat.index() == 0 && player.sees()["awaiting"].is_null());
    player.press("look-back");
    assert_is_giving(&mut player);

    let mut player = Player::at(&folder, default());
    player.press("continue");
    player.resize(390.0, 844.0);
    assert_is_giving(&mut player);
    player.press("hint");
    player.wait_until(|seen| !seen["cursor"].is_null());
    player.press("plant");
    assert_eq!(gardens(&player)[1].matches('t').count(), 4);
}

#[test]
fn a_tree_that_fits_nowhere_turns_into_a_flower_and_wins_for_everyone() {
    let mut player = playing(5, ALMOST_WON);
    assert!(
        player.shows(|art| art == Art::GardenGate) && player.picture(Art::GardenGate).is_some()
    );
    assert!(
        player.picture(Art::IconTeamWin).is_some() && player.picture(Art::FinishFlag).is_none()
    );
    roll(&mut player, 8);
    player.wait_for_a_turn();
    assert!(
        player.picture(Art::TreeShrug).is_some() && player.shows(|art| art == Art::TargetFlower)
    );
    player.make_a_move();
    player.wait_until(|seen| seen["texts"].to_string().contains("We did it!"));
    assert!(player.picture(Art::IconCrown).is_none() && player.shows(|art| art == Art::Petal));
    assert_eq!(player.wait_for_a_turn()["screen"], "Results");
    assert_eq!(player.stage().ending, Some(Ending::TeamWon));

    player.prefers().speed = Speed::Instant;
    player.app.world_mut().write_message(Seek::Begin);
    player.wait(0.2);
    player.presses(&["seek-last", "seek-back"]);
    assert!(player.board().seat.index() == 1 && player.picture(Art::GiftBox).is_some());
}

#[test]
fn the_rabbit_passes_a_full_garden_fills_its_last_plate_and_nobody_is_sad() {
    let mut player = playing(1, ALMOST_WON);
    assert!(player.picture(Art::Plate).is_some() && player.hears().contains("so far: 0 of 1"));
    roll(&mut player, 5);
    player.wait(0.7);
    assert!(player.board().seat.index() == 1 && player.stage().bites.is_empty());
    wait_for_picture(&mut player, Art::Heart);
    assert_eq!(player.stage().ending, Some(Ending::RabbitWon));
    assert!(player.picture(Art::Plate).is_none() && player.hears().contains("bite 1 of 1"));
    for seat in player.stage().seats() {
        assert_eq!(player.stage().mood(seat), Mood::Delighted);
        assert_eq!(player.stage().mishap(seat), None);
    }
    assert_eq!(player.wait_for_a_turn()["screen"], "Results");
}

#[test]
fn a_team_gets_no_warning_about_trees_and_its_own_rules_in_the_help() {
    let mut player = playing(5, r#"{"dice": [3, 4]}"#);
    player.click(player.square(1, 1));
    assert_eq!(gardens(&player)[0], "---/-f-/---");
    player.wait_for_a_turn();
    player.types("?");
    player.press("page-forward");
    assert!(player.reads("gift") && !player.reads("is lost"));
}

#[test]
fn someone_alone_rolls_against_nobody_and_plays_to_an_end() {
    let mut player = Player::new(link("size=3&seed=7&team=2&gardener=Poppy"));
    assert_eq!(player.sees()["screen"], "Play");
    assert!(!player.offers("look-at-0") && !player.offers("wide-view"));
    player.prefers().speed = Speed::Instant;
    player.play_to_the_end();
    assert!(matches!(player.stage().ending, Some(Ending::TeamWon | Ending::RabbitWon)));
}

#[test]
fn a_game_is_won_and_lost_from_the_pictures_with_every_word_blanked() {
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0)] {
        for (bites, ending, picture) in
            [(60, Ending::TeamWon, Art::RabbitWithCarrot), (1, Ending::RabbitWon, Art::Moon)]
        {
            let query = format!("size=3&seed=7&team={bites}&gardener=Poppy&gardener=Basil");
            let mut player = Player::new(link(&query));
            player.prefers().speed = Speed::Instant;
            player.cannot_read();
            player.resize(width, height);
            let shown = (0..500).find_map(|_| player.follows_the_pictures());
            assert_eq!((shown, player.stage().ending), (Some(picture), Some(ending)));
            assert!(player.reads("Poppy") && !player.reads("Again"));
        }
    }
}
