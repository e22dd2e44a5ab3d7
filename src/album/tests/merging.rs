//! Albums that were played in, changed and merged at random all end the same, in any order.

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{teams::team_game, *};

fn merged(albums: [&Album; 3]) -> Album {
    let mut all = albums[0].clone();
    all.merge(albums[1]);
    all.merge(albums[2]);
    all
}

fn assert_order_is_of_no_account([a, b, c]: &[Album; 3], seed: u64) {
    let all = merged([a, b, c]);
    for order in [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a], [a, &merged([c, b, b]), a]]
    {
        assert!(merged(order) == all, "seed {seed}");
    }
    assert!(Album::parse(&all.to_json()).unwrap() == all, "seed {seed}");
}

#[test]
fn three_devices_merge_to_one_album_in_any_order() {
    let pairs = (0..20)
        .map(|seed| game_of(&[NAMES[seed % 5], NAMES[(seed + 1 + seed / 5) % 5]], seed as u32));
    let games = Vec::from_iter(pairs.chain((0..10).map(|seed| {
        team_game(&[NAMES[seed % 5], "Ann"][..1 + seed % 2], seed as u32, seed % 3 > 0)
    })));
    let released = Album::parse(FIXTURE).unwrap();
    for seed in 0..60 {
        let mut chance = WyRand::seed_from_u64(seed);
        let mut albums = [Album::default(), Album::default(), released.clone()];
        for _ in 0..40 {
            let other = albums.choose(&mut chance).unwrap().clone();
            let album = &mut albums[chance.random_range(0..3)];
            let (game, told) = games.choose(&mut chance).unwrap();
            match (chance.random_range(0..12), album.members().choose(&mut chance)) {
                (0 | 1, Some(member)) => {
                    album.rename(member.id, &NAMES.choose(&mut chance).unwrap().parse().unwrap())
                }
                (2, Some(member)) => album.remove(member.id),
                (3, _) => album.undo(),
                (4, _) => album.merge(&other),
                (5, _) => drop(album.take_back(&game.record)),
                (6 | 7, Some(member)) => album.set_little(member.name(), chance.random()),
                _ => drop(album.add(game, told, today().after(chance.random_range(0..3)))),
            }
        }
        assert_order_is_of_no_account(&albums, seed);
    }
}

#[test]
fn the_later_word_on_a_little_gardener_stands_on_both_devices() {
    let (mia, mut phone) = ("Mia".parse().unwrap(), Album::default());
    phone.set_little(&mia, false);
    assert!(phone.members().is_empty());
    phone.set_little(&mia, true);
    let mut tablet = Album::parse(&phone.to_json()).unwrap();
    assert!(tablet.is_little(&"mia".parse().unwrap()));
    tablet.set_little(&mia, false);
    for order in [[&phone, &tablet, &phone], [&tablet, &phone, &phone]] {
        assert!(!merged(order).is_little(&mia));
    }
}

#[test]
fn albums_with_too_many_games_keep_the_same_ones_in_any_order() {
    let row = serde_json::to_value(album_of(0..1, 2).games().next()).unwrap();
    for seed in 0..12 {
        let mut chance = WyRand::seed_from_u64(seed);
        let albums = [(); 3].map(|()| {
            let mut album = Album::default();
            for _ in 0..12 {
                let (mut game, key) = (row.clone(), chance.random_range(0..24_usize));
                game["key"] = key.into();
                game["stamp"] = chance.random_range(0..9).into();
                game["record"] = " ".repeat(if key % 2 == 0 { 350_000 } else { 9 }).into();
                album.shelf.add(serde_json::from_value(game).unwrap());
            }
            album
        });
        assert_order_is_of_no_account(&albums, seed);
    }
}

#[test]
fn cards_with_too_many_snapshots_keep_the_same_ones_in_any_order() {
    let (game, told) = game_of(&["Mia", "Leo"], 1);
    for seed in 0..6 {
        let mut chance = WyRand::seed_from_u64(seed);
        let albums = [(); 3].map(|()| {
            let mut album = Album::default();
            for _ in 0..90 {
                let key = serde_json::from_value(chance.random_range(0..120).into()).unwrap();
                let when = past_game::When { day: today(), stamp: chance.random_range(0..9) };
                let garden = told.garden(game.ours[chance.random_range(0..2)]);
                let snapshot = Snapshot::of(when, told.setup.roster.clone(), garden);
                album.card_for(told.name(default())).1.snapshots.add(key, &snapshot);
            }
            album
        });
        assert_order_is_of_no_account(&albums, seed);
    }
}
