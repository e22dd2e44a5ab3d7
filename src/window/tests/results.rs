//! The results: their three buttons, a team's two endings, and the offer to be little.

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::player::{Player, finished_game, link, resuming};
use crate::{
    album::Album,
    rules::{Ending, Level, Seat},
    window::{art::Art, state::Speed},
};

fn buttons(player: &mut Player) -> Vec<String> {
    let ids = player.sees()["controls"].as_array().unwrap().clone();
    let ids = ids.iter().map(|control| control["id"].as_str().unwrap().to_owned());
    ids.filter(|id| !id.starts_with("look-at")).collect()
}

#[test]
fn the_results_have_three_buttons_and_the_rest_are_behind_more() {
    let mut player = Player::new(resuming(finished_game()));
    player.wait_for_a_turn();
    assert_eq!(buttons(&mut player), ["rematch", "home", "more"]);
    player.press("more");
    assert_eq!(
        buttons(&mut player),
        ["close", "replay", "picture", "review", "save-record", "menu"]
    );
    player.presses(&["menu", "close"]);
    assert_eq!(player.sees()["dialog"], false);
}

#[test]
fn one_press_comes_back_from_any_garden_of_the_results() {
    let mut player = Player::new(resuming(finished_game()));
    for seat in ["look-at-0", "look-at-1"] {
        for by_key in [false, true] {
            player.wait_until(|seen| seen["screen"] == "Results" && seen["ready"] == true);
            player.press(seat);
            assert!(player.sees()["screen"] == "Play" && !player.offers("look-back"));
            if by_key {
                player.key(Key::Escape)
            } else {
                player.press("seek-leave")
            }
            player.wait(0.5);
            assert_eq!(player.sees()["screen"], "Results");
        }
    }
}

#[test]
fn a_team_wins_or_loses_together_and_plays_again_against_the_same_rabbit() {
    for (bites, ending, picture) in
        [(99, Ending::TeamWon, Art::RabbitWithCarrot), (1, Ending::RabbitWon, Art::RabbitStuffed)]
    {
        let mut player = Player::new(link(&format!(
            "size=4&seed=3&team={bites}&gardener=Mia&bot=medium&bot=easy"
        )));
        player.prefers().speed = Speed::Instant;
        player.play_to_the_end();
        assert_eq!(player.stage().ending, Some(ending));
        assert!(player.picture(picture).is_some() && player.picture(Art::IconCrown).is_none());
        assert_eq!(buttons(&mut player), ["rematch", "home", "more"]);
        player.press("more");
        assert!(player.offers("replay") && !player.offers("review"));
        player.presses(&["close", "rematch"]);
        assert_eq!(player.record().setup().kind.bites().unwrap().get(), bites);
    }
}

#[test]
fn a_first_loss_offers_to_be_little_and_that_outlasts_a_restart() {
    let (folder, mia) = (TempDir::new().unwrap(), Seat::default());
    let mut player = Player::at(&folder, default());
    for seed in 0.. {
        let mut options = link(&format!("size=3&seed={seed}&gardener=Mia&bot=hard"));
        options.from_link = false;
        player = Player::at(&folder, options);
        player.play_as(Level::Easy);
        assert_eq!(player.offers("even-up"), player.stage().winner() != Some(mia));
        if player.offers("even-up") {
            break;
        }
    }
    player.press("even-up");
    assert!(
        player.picture(Art::LittleSeedling).is_some() && player.picture(Art::BadgeTick).is_some()
    );

    let mut player = Player::at(&folder, default());
    assert!(player.app.world().resource::<Album>().is_little(&"Mia".parse().unwrap()));
    player.presses(&["continue", "rematch"]);
    let advantage = player.record().setup().advantages[mia].clone();
    assert!(advantage.little && advantage.seedlings && advantage.fence);
}
