//! Leafing through the album.

use bevy::prelude::*;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::player::{Player, link, options};
use crate::{
    album::Album,
    bots::AwardKind,
    rules::{Creature, Level, Setup},
};

/// Twenty-four people. The first has played a great deal, the second lost one game, and the third has only a name.
pub(super) fn crowded_album() -> Album {
    let rosters = [2, 10].map(|seats| json!(Setup::of_people(3, seats, 0).roster));
    let mut cards = Map::new();
    for person in 0..24_usize {
        let games = [200, 1, 0].get(person).copied().unwrap_or(7_usize);
        let (mut results, mut snapshots) = (Map::new(), Map::new());
        for game in 1..=games {
            let award = AwardKind::ALL[game % AwardKind::ALL.len()].key();
            results.insert(game.to_string(), json!(if game % 3 == 0 { "win" } else { award }));
            let snapshot = json!({"day": format!("{}-09-28", 2026 - game / 4 % 2), "stamp": game, "size": 3,
                "gardeners": rosters[game % 2], "plants": (game % 5 > 0).then_some("0000022f01")});
            snapshots.insert(game.to_string(), snapshot);
        }
        let card = json!({
            "label": {"stamp": 0, "name": format!("Guest {person:02}"), "removed": false},
            "face": [0, Creature::ALL[person % 10]], "played_as": [], "tour": {}, "days": {},
            "carried_wins": {"1": if person == 0 { 12_000 } else { 0 }},
            "results": results, "snapshots": snapshots, "team_wins": Vec::from_iter((4..games).step_by(6)),
        });
        cards.insert(person.to_string(), card);
    }
    Album::parse(&json!({"kind": "album", "format": 2, "cards": cards}).to_string()).unwrap()
}

fn in_a_crowded_album() -> Player {
    let mut player = Player::new(default());
    player.opens(&crowded_album().to_json());
    player.presses(&["close", "album"]);
    player
}

fn controls(player: &mut Player, starting: &str) -> Vec<Value> {
    let mut all = player.sees()["controls"].as_array().unwrap().clone();
    all.retain(|it| it["id"].as_str().unwrap().starts_with(starting));
    all
}

#[test]
fn a_snapshot_says_what_it_shows_and_leads_to_its_game() {
    let folder = TempDir::new().unwrap();
    let mut played = Player::at(&folder, options(Setup::of_people(3, 2, 7)));
    played.play_as(Level::Medium);
    let mut player = Player::at(&folder, default());
    player.presses(&["album", "member-1"]);
    assert!(player.hears().contains("Poppy. Wins: 1. Team wins: 0"));
    let label = controls(&mut player, "past-game")[0]["label"].to_string();
    assert!(label.contains("Poppy, Basil. Poppy won on 3 × 3"), "{label}");

    player.press("member-0");
    assert!(player.hears().contains("Rosettes: "));
    assert!(player.reads("Basil") && player.reads("Gardens") && !player.reads("Wins"));
    player.press("past-game-0");
    assert_eq!(player.record(), played.record());
}

#[test]
fn a_team_win_shows_on_the_page_and_among_the_past_games() {
    let mut player = Player::new(link("size=3&seed=7&team=9999"));
    player.presses(&["set-up", "play"]);
    player.play_as(Level::Medium);
    player.presses(&["home", "album"]);
    assert!(player.reads("Team wins") && player.hears().contains("Wins: 0. Team wins: 1"));
    player.presses(&["more", "past-games"]);
    assert!(player.reads("The team won on 3 × 3"));
}

#[test]
fn the_last_tab_leads_round_everyone() {
    let (mut player, mut seen) = (in_a_crowded_album(), Vec::new());
    while seen.len() < 24 {
        let mut tabs = controls(&mut player, "member-");
        let others = tabs.pop().unwrap();
        seen.extend(tabs.iter().map(|it| it["id"].as_str().unwrap().to_owned()));
        player.press(others["id"].as_str().unwrap());
    }
    assert_eq!(seen, Vec::from_iter((0..24).map(|place| format!("member-{place}"))));
}

#[test]
fn a_phone_turns_from_the_person_to_their_gardens_and_a_tab_turns_back() {
    let mut player = in_a_crowded_album();
    player.resize(390.0, 844.0);
    assert!(player.offers("edit-member") && controls(&mut player, "past-game").is_empty());
    player.press("page-forward");
    assert!(player.hears().contains("Page 2 of 11") && !player.offers("edit-member"));
    let snapshots = controls(&mut player, "past-game");
    assert_eq!(snapshots.len(), 6);
    assert!(snapshots.iter().all(|it| it["enabled"] == false), "their records are gone");
    player.press("member-1");
    assert!(player.reads("Guest 01") && player.offers("edit-member"));
}

#[test]
fn an_empty_album_leads_to_a_game_and_can_take_in_a_file() {
    let mut player = Player::new(default());
    player.presses(&["album", "more"]);
    assert!(player.hears().contains("Finish a game") && player.offers("open-record"));
    player.presses(&["close", "set-up"]);
    assert!(player.offers("play"));
}
