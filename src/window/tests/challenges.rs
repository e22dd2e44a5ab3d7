//! Nancy's tour and the garden of the day.

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::{Player, link};
use crate::{
    album::Stars,
    rules::{Challenge, Day, Level},
    window::{
        art::{Art, Varieties},
        session::{Attempt, Challenger},
        state::Today,
    },
    words::Words,
};

fn stars(player: &Player) -> Stars {
    player.app.world().resource::<Attempt>().stars
}

fn challenger(player: &Player) -> &Challenger {
    player.app.world().resource()
}

#[test]
fn a_star_opens_the_next_garden_and_four_open_the_rose() {
    let mut player = Player::new(default());
    player.presses(&["tour", "garden-2"]);
    assert!(!player.offers("play") && player.hears().contains("Finish the garden before"));
    player.presses(&["close", "garden-1", "play"]);
    player.play_as(Level::Hard);
    assert!(player.reads("Perfect planting!") && player.hears().contains("Stars out of three: 3"));

    player.presses(&["garden-2", "play"]);
    player.play_as(Level::Hard);
    assert!(
        player.album().score_after(&player.record()).is_none(),
        "the tour has no running score"
    );
    assert!(player.reads("Roses now grow") && player.picture(Art::Flower(4)).is_some());
    assert_eq!(
        player.app.world().resource::<Varieties>().stars,
        3,
        "not in the game that opened it"
    );
    player.presses(&["more", "tour"]);
    assert!(player.reads("6/72") && player.reads("Opens at 10 stars"));

    player.press("next-challenger");
    assert!(player.reads("Basil") && player.reads("0/72"));
}

#[test]
fn a_hint_or_an_undo_costs_the_third_star_even_after_a_restart_but_not_in_the_next_attempt() {
    for help in ["hint", "undo"] {
        let folder = TempDir::new().unwrap();
        let mut player = Player::at(&folder, default());
        player.presses(&["tour", "garden-1", "play"]);
        while !player.offers(help) {
            player.make_a_move();
            player.wait_for_a_turn();
        }
        player.press(help);
        let so_far = player.record();
        drop(player);

        let mut player = Player::at(&folder, default());
        player.presses(&["tour", "garden-1", "play"]);
        assert_eq!(player.record(), so_far);
        player.play_as(Level::Hard);
        assert_eq!(stars(&player), Stars::Won, "{help}");
        player.press("rematch");
        player.play_as(Level::Hard);
        assert_eq!(stars(&player), Stars::Perfect, "{help}");
    }
}

#[test]
fn two_days_running_make_a_streak_and_lines_for_a_chat() {
    let mut player = Player::new(default());
    for day in ["2027-02-28", "2027-03-01"] {
        player.app.insert_resource(Today(day.parse().unwrap()));
        player.wait(0.2);
        player.presses(&["daily", "play"]);
        assert_eq!(
            player.record().setup(),
            Challenge::Daily(day.parse().unwrap())
                .setup(&challenger(&player).entrant(), &Words::english().nancy())
        );
        player.play_as(Level::Hard);
        assert!(player.offers("share"));
        let report = player
            .app
            .world()
            .resource::<Attempt>()
            .report(&Words::english(), player.stage())
            .unwrap();
        assert!(
            report.contains("Poppy beat Nancy")
                && report.contains("⭐⭐⭐")
                && !report.contains('🟫'),
            "{report}"
        );
        assert_eq!(report.ends_with("2 days in a row"), day == "2027-03-01", "{report}");
        player.press("home");
    }
}

#[test]
fn a_link_to_the_day_counts_for_whoever_is_here_and_not_for_a_name_that_it_gives() {
    for (query, streak, members) in [("daily", 1, 1), ("daily&gardener=Stranger", 0, 0)] {
        let mut player = Player::new(link(query));
        if members > 0 {
            player.press("play");
        }
        player.play_as(Level::Hard);
        assert_eq!(stars(&player), Stars::Perfect);
        assert_eq!(
            (challenger(&player).member.streak(Day::today()), player.album().members().len()),
            (streak, members)
        );
    }
}

#[test]
fn a_strangers_link_changes_nobodys_stars_and_trying_again_is_the_challengers_attempt() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    player.presses(&["daily", "play"]);
    player.wait_for_a_turn();
    while !player.offers("hint") {
        player.make_a_move();
        player.wait_for_a_turn();
    }
    player.press("hint");
    let helped = player.record();

    let namesake = Player::at(&folder, link("daily&gardener=Poppy"));
    assert_eq!(namesake.record().was_helped(), Some(false));
    assert!(
        helped.was_helped().unwrap()
            && Player::at(&folder, default()).saved_games().contains(&helped)
    );

    let mut stranger = Player::at(&folder, link("daily=2040-01-01&gardener=Stranger"));
    stranger.play_as(Level::Hard);
    let challenge = stranger.app.world().resource::<Attempt>().challenge;
    assert_eq!(challenge, Challenge::Daily("2040-01-01".parse().unwrap()));
    stranger.presses(&["rematch", "play"]);
    assert_eq!(stranger.record().setup().roster[0].name.as_str(), "Poppy");
}
