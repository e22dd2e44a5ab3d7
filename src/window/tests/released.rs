//! A data folder as the second release left it: three races, a garden of the tour and of a day,
//! and two games unfinished, of which the tour's has had a hint.

use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::Player;
use crate::{
    album::Stars,
    rules::{Challenge, GameKind, Level, Seed, TourGarden},
    storage::read_record,
    window::state::Speed,
};

fn released_folder() -> TempDir {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-folder-1");
    let folder = TempDir::new().unwrap();
    for file in fs::read_dir(stored).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

#[test]
fn the_second_releases_data_folder_opens_whole_and_goes_on() {
    let folder = released_folder();
    let records = [7, 6, 5, 4, 3, 2, 1]
        .map(|id| read_record(&folder.path().join(format!("game-{id}.json"))).unwrap());
    let tour = Vec::from_iter(TourGarden::all().map(Challenge::Tour));
    let daily = Challenge::Daily("2026-12-30".parse().unwrap());
    let kinds = Vec::from_iter(records[1..4].iter().map(|it| it.setup().kind));
    assert_eq!(kinds, [tour[1], daily, tour[0]].map(GameKind::Challenge));

    for _ in 0..2 {
        let mut player = Player::at(&folder, default());
        assert!(!player.offers("close"), "{}", player.sees());
        assert_eq!(player.saved_games(), records);
        assert_eq!(player.settings().preferences.speed, Speed::Instant);
        assert_eq!((player.cards(), player.album().games().count()), (vec!["Mia:1".into()], 5));
        let mia = &player.album().members()[0];
        assert_eq!([tour[0], daily].map(|it| mia.stars(it)), [Stars::Finished; 2]);
        assert_eq!(mia.awards().count(), 4);
        let score = player.album().score_after(&records[4]).unwrap();
        assert_eq!((score.wins, score.losses_running), (vec![1, 2], vec![2, 0]));
    }

    let mut player = Player::at(&folder, default());
    player.presses(&["tour", "garden-2", "play"]);
    player.play_as(Level::Hard);
    assert!(player.hears().contains("Stars out of three: 2"));
    assert!(player.record().starts_with(&records[1]));
    assert_eq!(
        player.record().setup().seed,
        Seed(2_021_733),
        "it keeps the rolls that it began with"
    );
    assert_eq!(player.album().members()[0].stars(tour[1]), Stars::Won);
    player.presses(&["home", "saved-games", "continue-0"]);
    assert!(player.record().starts_with(&records[0]));
    player.play_as(Level::Hard);
    assert_eq!(player.album().score_after(&player.record()).unwrap().wins.iter().sum::<u32>(), 4);
    assert!(!folder.path().join("save.json").exists());
}

#[test]
fn its_copy_of_a_game_that_has_been_deleted_is_not_taken_in() {
    let folder = released_folder();
    fs::remove_file(folder.path().join("game-7.json")).unwrap();
    assert_eq!(Player::at(&folder, default()).saved_games().len(), 6);
}
