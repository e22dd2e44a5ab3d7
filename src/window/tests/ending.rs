//! The podium, the review and the replay.

use bevy::prelude::*;

use super::player::{Player, finished_game, options, point};
use crate::{
    bots,
    record::Record,
    rules::Setup,
    window::{
        art::Art,
        session::Reviewing,
        state::{Page, Speed},
    },
    words::Words,
};

fn looking_at(record: Record) -> Player {
    Player::new(super::player::resuming(record))
}

/// Careless planting in gardens of four, which leaves moves to regret.
fn reviewing_a_careless_game() -> (Player, bots::CostlyMove) {
    let mut player = Player::new(options(Setup::of_people(4, 2, 7)));
    player.prefers().speed = Speed::Instant;
    loop {
        let seen = player.wait_for_a_turn();
        match seen["places"].as_array().unwrap().as_slice() {
            [] if !player.make_a_move() => break,
            [] => {}
            places => player.click(point(&places[places.len() / 2]["at"])),
        }
    }
    player.presses(&["more", "review"]);
    player.wait_until(|seen| seen["texts"].to_string().contains("Good places"));
    if !player.offers("try") {
        player.press("page-forward");
    }
    let (world, reviewing) = (player.app.world(), player.app.world().resource::<Reviewing>());
    let costly = reviewing.costliest(reviewing.seat_on(*world.resource::<Page>())).unwrap().clone();
    (player, costly)
}

#[test]
fn everyone_but_the_winner_is_shown_an_award_of_their_own() {
    let mut player = Player::new(options(Setup::of_people(3, 10, 1)));
    player.prefers().speed = Speed::Instant;
    player.play_to_the_end();
    let awards = Vec::from_iter(bots::awards(player.stage()).into_iter().flatten());
    assert_eq!(awards.len(), 9);
    for (width, height) in [(1280.0, 800.0), (360.0, 640.0)] {
        player.resize(width, height);
        for &award in &awards {
            let (title, _) = player.app.world().resource::<Words>().award(award);
            assert!(
                player.reads(&title) && player.picture(Art::rosette(award.kind)).is_some(),
                "{title}"
            );
        }
        assert!(!player.reads("left"));
    }
}

#[test]
fn the_review_opens_on_a_person_and_answers_in_a_sentence_and_stars() {
    let won_by_a_bot = finished_game().to_json().replace(r#""Basil""#, r#""Basil", "bot": "easy""#);
    let mut player = looking_at(Record::parse(&won_by_a_bot).unwrap());
    assert!(player.reads("Basil wins!"));
    player.presses(&["more", "review"]);
    player.wait_until(|seen| seen["texts"].to_string().contains("Lucky dice"));
    assert!(player.reads("Poppy") && !player.reads("Basil") && !player.reads("average"));
    assert!(
        player.picture(Art::StarWon).is_some() && player.hears().contains("Stars out of three")
    );
    player.press("figures");
    assert!(player.reads("average"));
}

#[test]
fn the_costliest_move_is_tried_again_and_the_game_stays_as_it_was() {
    let (mut player, costly) = reviewing_a_careless_game();
    let (whole, settings, page) =
        (player.record(), player.settings().clone(), player.sees()["texts"].clone());
    player.press("try");
    for (plants, verdict) in
        [(&costly.played, "There is a better place"), (&costly.better, "Yes! ")]
    {
        assert_eq!(player.record(), whole.before_placing(costly.turn));
        for plant in plants {
            let steps = player.record().step_count();
            while player.record().step_count() == steps {
                player.wait_for_a_turn();

                player.click(player.board().area_of(plant.item, plant.at).centre());
            }
        }
        player.wait(2.0);
        assert!(player.reads(verdict) && player.hears().contains(verdict), "{}", player.sees());
        player.press("try-again");
    }
    player.press("seek-leave");
    player.wait_until(|seen| seen["texts"] == page);
    assert_eq!((player.record(), player.settings()), (whole, &settings));
}

#[test]
fn the_replay_plays_itself_from_the_start_or_from_the_costliest_move() {
    let (mut player, costly) = reviewing_a_careless_game();
    let whole = player.record();
    player.press("watch");
    assert_eq!(player.record(), whole.before_placing(costly.turn));
    player.wait_until(|seen| seen["texts"].to_string().contains("wins!"));
    assert_eq!(player.record(), whole);

    let mut player = looking_at(finished_game());
    player.presses(&["more", "replay"]);
    player.wait(3.0);
    player.press("seek-play-or-pause");
    let paused = player.record();
    player.wait(5.0);
    assert!(paused.step_count() > 0 && player.record() == paused);
}
