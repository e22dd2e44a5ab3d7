//! A snapshot is the garden as it ended, within its bounds.

use serde_json::json;

use super::{past_game::When, snapshot::SNAPSHOTS_KEPT, *};
use crate::{
    game::{GardenView, Plant},
    rules::{Item, Position, Square},
};

fn snapshot_of(garden: &GardenView) -> Snapshot {
    Snapshot::of(When { day: today(), stamp: 1 }, Setup::of_people(3, 2, 0).roster, garden)
}

fn assert_shows(keepsake: &Keepsake, garden: &GardenView) {
    let kept = keepsake.snapshot.garden().unwrap();
    assert_eq!((kept.map(), &kept.plants), (garden.map(), &garden.plants));
}

#[test]
fn each_person_keeps_their_own_garden_with_its_ponds_and_bitten_trees() {
    let (plot, mut bitten) = ("--o/---/---".parse().unwrap(), 0);
    for seed in 0..8 {
        let (record, told) = played(Setup { plot, ..Setup::of_people(3, 2, seed) });
        let mut album = Album::default();
        album.add(&FinishedGame::at_home(record), &told, today());
        let album = Album::parse(&album.to_json()).unwrap();
        for seat in told.seats() {
            let person = album.member(told.name(seat)).unwrap();
            let keepsake = &person.keepsakes()[0];
            assert_shows(keepsake, told.garden(seat));
            assert_eq!(keepsake.prize == Some(Prize::Win), told.winner() == Some(seat));
            bitten += told.garden(seat).plants.iter().filter(|it| it.eaten > 0).count();
        }
    }
    assert!(bitten > 0);
}

#[test]
fn the_largest_garden_keeps_its_corner_in_720_bytes() {
    let size = crate::rules::GardenSize::MAX;
    let mut garden = GardenView::new(Position::empty(size), &default());
    garden.plant(Plant { item: Item::Tree, at: Square::new(11, 11), looks: 255 });
    for at in size.squares() {
        if !garden.position.is_planted(at) {
            garden.plant(Plant { item: Item::Flower, at, looks: at.row });
        }
    }
    let snapshot = snapshot_of(&garden);
    assert_eq!(json!(snapshot)["plants"].as_str().unwrap().len(), 720);
    let corner = snapshot.garden().unwrap();
    assert!(corner.position.is_full() && corner.plants[0] == garden.plants[0]);
    assert_eq!((snapshot.size, corner.position.size().side()), (size, 12));
}

#[test]
fn only_the_latest_are_kept_and_every_result_still_counts() {
    let album = album_of(0..SNAPSHOTS_KEPT as u32 + 2, 2);
    let poppy = member(&album, "Poppy");
    let latest = album.games().take(SNAPSHOTS_KEPT).map(|game| game.key);
    assert!(poppy.keepsakes().iter().map(|it| it.game).eq(latest));
    assert_eq!(poppy.games_played(), SNAPSHOTS_KEPT + 2);
}

#[test]
fn a_damaged_garden_is_no_garden() {
    let whole = json!(snapshot_of(&GardenView::new(
        Position::empty(crate::rules::GardenSize::MIN),
        &default()
    )));
    let opens = |field: &str, text: &str| {
        let mut edited = whole.clone();
        edited[field] = text.into();
        serde_json::from_value::<Snapshot>(edited).unwrap().garden().is_some()
    };
    assert!(opens("plants", "00f0011000") && opens("ponds", "22"));
    for text in ["00f0", "00f0é", "00f0000f00", "ff000"] {
        assert!(!opens("plants", text), "{text}");
    }
    for text in ["2", "33", "000102101112"] {
        assert!(!opens("ponds", text), "{text}");
    }
}

#[test]
fn a_released_albums_gardens_come_from_its_records_and_a_damaged_one_leaves_a_blank() {
    let album = Album::parse(FIXTURE).unwrap();
    let zoe = member(&album, "Zoë");
    assert_eq!((zoe.keepsakes().len(), member(&album, "Mia").keepsakes().len()), (3, 7));
    for keepsake in zoe.keepsakes() {
        let told = album.game(keepsake.game).unwrap().record().unwrap().told().unwrap();
        let seat = told.seats().find(|&seat| told.name(seat) == zoe.name()).unwrap();
        assert_shows(&keepsake, told.garden(seat));
    }
    let damaged = Album::parse(&FIXTURE.replacen("roll_off", "rolled", 1)).unwrap();
    let zoe = member(&damaged, "Zoë");
    let known = Vec::from_iter(zoe.keepsakes().iter().map(|it| it.snapshot.garden().is_some()));
    assert_eq!(known, [true, true, false]);
}
