//! Whatever a screen shows as earned or entered is stored, or the screen says that it was not.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{Player, against, link, options};
use crate::{
    album::Stars,
    rules::{Challenge, Day, Level, Setup},
    window::{session::EvenUpOffers, state::Today},
};

fn real_dice(folder: &TempDir) -> Player {
    Player::at(folder, options(Setup { real_dice: true, ..Setup::of_people(4, 2, 7) }))
}

fn enter(player: &mut Player, first: u8, second: u8) {
    player.wait_for_a_turn();
    player.presses(&["roll", &format!("die-1-{first}"), &format!("die-2-{second}"), "enter-dice"]);
    player.wait_for_a_turn();
}

#[test]
fn another_days_garden_shows_its_date_says_whether_it_counts_and_offers_todays() {
    for (days, counts) in [(1, true), (30, false)] {
        let day = Day::today().after(days);
        let mut player = Player::new(link(&format!("daily={}", String::from(day))));
        assert!(player.offers("daily") && player.reads("This is not today’s garden"));
        player.press("play");
        player.play_as(Level::Hard);
        assert_eq!(
            (player.reads("Its stars count"), player.reads("Just for fun")),
            (counts, !counts)
        );
        let kept = player.album().members().first().map(|it| it.stars(Challenge::Daily(day)));
        assert_eq!(kept == Some(Stars::Perfect), counts);
        assert!(player.offers("daily"));
    }
}

#[test]
fn a_card_left_open_over_midnight_stops_calling_itself_todays() {
    let mut player = Player::new(default());
    player.press("daily");
    assert!(!player.reads("not today’s"));
    player.app.insert_resource(Today(Day::today().after(1)));
    player.wait(0.2);
    assert!(player.reads("not today’s") && player.offers("daily"));
}

#[test]
fn one_seed_played_twice_counts_twice_and_the_past_stays_as_it_was() {
    let folder = TempDir::new().unwrap();
    let records = [Level::Hard, Level::Easy].map(|level| {
        let mut player = Player::at(&folder, options(Setup::of_people(4, 2, 7)));
        player.play_as(level);
        player.record()
    });
    assert_ne!(records[0], records[1]);
    let mut player = Player::at(&folder, default());
    assert_eq!(player.album().members().iter().map(|it| it.wins()).sum::<usize>(), 2);
    player.presses(&["album", "more", "past-games", "past-game-1"]);
    let seen = player.sees().to_string();
    assert_eq!(player.record(), records[0]);
    assert_eq!(seen.matches("1 win so far").count(), 1, "{seen}");
}

#[test]
fn a_head_start_that_was_taken_is_there_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    for seed in 0.. {
        player = Player::at(
            &folder,
            options(Setup { seed: crate::rules::Seed(seed), ..against(Level::Hard, 3) }),
        );
        player.play_as(Level::Easy);
        if !player.app.world().resource::<EvenUpOffers>().offers.is_empty() {
            break;
        }
    }
    player.press("even-up");
    let mut player = Player::at(&folder, default());
    player.presses(&["continue", "rematch"]);
    assert!(!player.record().setup().advantages[Challenge::seat()].head_start.is_empty());
}

#[test]
fn real_rolls_that_were_undone_come_again_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut player = real_dice(&folder);
    enter(&mut player, 3, 4);
    player.make_a_move();
    enter(&mut player, 4, 5);
    player.make_a_move();
    let entered = player.record();
    player.presses(&["undo", "undo", "undo"]);
    assert_eq!(player.record().step_count(), 1);

    let mut player = Player::at(&folder, default());
    player.press("continue");
    while player.record().step_count() < entered.step_count() {
        player.make_a_move();
        assert!(!player.offers("enter-dice"));
        player.wait_for_a_turn();
    }
    assert_eq!(player.record(), entered);
}

#[test]
fn the_arrow_takes_back_a_mistyped_roll_and_not_the_planting_before_it() {
    let folder = TempDir::new().unwrap();
    let mut player = real_dice(&folder);
    enter(&mut player, 3, 4);
    player.make_a_move();
    let planted = player.record();
    enter(&mut player, 1, 4);
    player.press("undo");
    assert_eq!(player.steps_played(), planted);
}

#[test]
fn a_link_opened_again_offers_to_go_on() {
    let (folder, query) = (TempDir::new().unwrap(), "size=3&seed=7&gardener=Ann&gardener=Bob");
    let mut first = Player::at(&folder, link(query));
    first.makes_moves(2);
    let mut again = Player::at(&folder, link(query));
    assert!(again.reads("has been begun"));
    again.press("continue-0");
    assert_eq!(again.record(), first.record());
    again.play_as(Level::Medium);
    assert!(again.reads("not in the album") && again.cards().is_empty());
}

#[test]
fn help_stays_with_the_attempt_that_had_it() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    player.presses(&["tour", "garden-1", "play"]);
    while !player.offers("hint") {
        player.make_a_move();
        player.wait_for_a_turn();
    }
    player.presses(&["hint", "menu", "home", "set-up", "seat-0", "faces", "face-owl", "play"]);
    player.wait_for_a_turn();
    player.presses(&["menu", "home", "saved-games", "continue-1"]);
    player.play_as(Level::Hard);
    assert!(player.hears().contains("Stars out of three: 2"));
}
