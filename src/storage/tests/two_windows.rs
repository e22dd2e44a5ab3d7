//! Two windows on one store.

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{
    game::Table,
    record::{
        load,
        tests::{record_of, step, table_with},
    },
};

#[test]
fn a_window_that_is_behind_writes_nothing_and_catches_up() {
    let (store, games) = Memory::with_games();
    let record = game(1, 0);
    let ahead = begin(&games, &record.cut(4));
    let behind = continue_latest(&games);
    assert_eq!(behind.moved_on(), None);
    ahead.note(&record.cut(11), false);

    let stored = store.texts.lock().unwrap().clone();
    for steps in [4, 5, 6] {
        behind.note(&record.cut(steps), false);
    }
    assert_eq!(*store.texts.lock().unwrap(), stored);
    assert_eq!(behind.moved_on().unwrap().record, record.cut(11));
    assert_eq!((behind.moved_on(), ahead.moved_on()), (None, None));
}

#[test]
fn an_undo_reaches_the_other_window() {
    let (_, games) = Memory::with_games();
    let record = game(1, 0);
    let undoing = begin(&games, &record.cut(9));
    let watching = continue_latest(&games);
    undoing.note(&record.cut(6), false);
    assert_eq!(watching.moved_on().unwrap().record, record.cut(6));
    assert_eq!(records(&games), [record.cut(6)]);
}

#[test]
fn windows_that_play_differently_end_with_a_game_each() {
    let (_, games) = Memory::with_games();
    let [one_way, another] = [0, 1].map(|taste| game(1, taste).cut(9));
    let first = begin(&games, &one_way.cut(0));
    let second = continue_latest(&games);
    first.note(&one_way, false);
    second.note(&another, false);
    assert_eq!(records(&games), [another, one_way]);
    assert_ne!(first.id(), second.id());
}

#[test]
fn a_game_deleted_elsewhere_comes_back_at_the_next_move() {
    let (_, games) = Memory::with_games();
    let record = game(1, 0);
    let playing = begin(&games, &record.cut(3));
    games.delete(playing.id().unwrap()).unwrap();
    playing.note(&record.cut(3), false);
    assert_eq!((records(&games), playing.moved_on()), (vec![], None));
    playing.note(&record.cut(4), false);
    assert_eq!(records(&games), [record.cut(4)]);
}

struct Window {
    table: Table,
    saving: Saving,
}

#[test]
fn acting_at_random_they_never_lose_a_move() {
    for seed in 0..8 {
        let mut chance = WyRand::seed_from_u64(seed);
        let (store, games) = Memory::with_games();
        // Too large to be won in the steps that follow, so no game is dropped as finished.
        let starts = [1, 2].map(|seed| whole_game(Setup::of_people(12, 2, seed), 0).0.cut(0));
        let open = |start| Window { table: table_with(start), saving: begin(&games, start) };
        let mut windows = starts.each_ref().map(open);
        let mut reached: Vec<Record> = Vec::new();
        for _ in 0..150 {
            let Window { table, saving } = &mut windows[chance.random_range(0..2)];
            match chance.random_range(0..20) {
                0 => {
                    load(table.world(), &starts[chance.random_range(0..2)]).unwrap();
                    *saving = Saving::new_game(&games, Writing::Here, true);
                }
                1..=3 => {
                    let kept = games.list().games.swap_remove(chance.random_range(0..2));
                    load(table.world(), &kept.record).unwrap();
                    *saving = Saving::continuing(&games, Writing::Here, &kept);
                }
                4..=6 => {
                    if let Some(kept) = saving.moved_on() {
                        assert!(kept.record.starts_with(&record_of(table)));
                        load(table.world(), &kept.record).unwrap();
                    }
                }
                _ => drop(step(table, chance.random_range(0..2))),
            }
            reached.push(record_of(table));
            // Now and then the store has no room for one kind of file, until it is tried again.
            let stuck = ["game-", "games.json"].get(chance.random_range(0..12)).copied();
            *store.stuck.lock().unwrap() = stuck;
            saving.note(&record_of(table), false);
            *store.stuck.lock().unwrap() = None;
            saving.flush();

            let kept = records(&games);
            let is_kept = |position| kept.iter().any(|record| record.starts_with(position));
            assert!(reached.iter().all(is_kept), "seed {seed}");
        }
    }
}
