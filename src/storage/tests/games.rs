//! The list of games, and the `save.json` of an earlier release.

use super::*;

#[test]
fn each_game_is_a_record_of_its_own() {
    let (store, games) = Memory::with_games();
    let (first, second) = (game(1, 0), game(2, 0).cut(4));
    let playing = begin(&games, &first.cut(2));
    begin(&games, &second);
    assert_eq!(records(&games), [second.clone(), first.cut(2)]);

    playing.note(&first.cut(3), false);
    assert_eq!(records(&games), [first.cut(3), second]);
    assert_eq!(store.text("save.json"), None);
    assert_eq!(playing.id(), Some(GameId(1)));
    assert_eq!(Record::parse(&store.text("game-1.json").unwrap()).unwrap(), first.cut(3));
}

#[test]
fn the_save_of_an_earlier_release_is_adopted_once() {
    for (text, finished) in [(UNFINISHED, false), (WON, true)] {
        let (store, games) = Memory::with_games();
        store.write("save.json", text).unwrap();
        let listed = games.list().games;
        let [kept] = &listed[..] else { panic!("{listed:?}") };
        assert_eq!((&*kept.record.to_json(), kept.finished, kept.scores), (text, finished, true));
        assert_eq!(games.list().games, listed);
        assert_eq!(
            (store.text("save.json"), store.text("save-taken-in.json").as_deref()),
            (None, Some(text))
        );
        games.delete(kept.id).unwrap();
        assert_eq!(records(&games), []);
    }
}

#[test]
fn what_an_older_tab_saves_meanwhile_is_not_overwritten() {
    let (store, games) = Memory::with_games();
    let (ours, theirs) = (game(1, 0), game(2, 0));
    let playing = begin(&games, &ours.cut(1));
    for steps in 2..6 {
        store.write("save.json", &theirs.cut(steps).to_json()).unwrap();
        playing.note(&ours.cut(steps), false);
    }
    assert_eq!(records(&games), [theirs.cut(5), ours.cut(5)]);
}

#[test]
fn a_save_that_has_no_room_to_be_adopted_is_still_offered_and_kept() {
    let (store, games) = Memory::with_games();
    store.write("save.json", UNFINISHED).unwrap();
    *store.stuck.lock().unwrap() = Some("game");
    assert_eq!(records(&games), [Record::parse(UNFINISHED).unwrap()]);
    assert!(begin(&games, &game(1, 0).cut(1)).take_failure().is_some());
    assert_eq!(store.text("save.json").as_deref(), Some(UNFINISHED));
}

#[test]
fn a_save_that_has_no_room_to_be_adopted_can_be_deleted() {
    let (store, games) = Memory::with_games();
    store.write("save.json", UNFINISHED).unwrap();
    *store.stuck.lock().unwrap() = Some("game-");
    games.delete(games.list().games[0].id).unwrap();
    assert_eq!(records(&games), []);
}

#[test]
fn an_index_that_cannot_be_written_loses_nothing() {
    let (store, games) = Memory::with_games();
    *store.stuck.lock().unwrap() = Some("games.json");
    let (first, second) = (game(1, 0), game(2, 0).cut(2));
    let playing = begin(&games, &first.cut(5));
    begin(&games, &second);
    playing.note(&first.cut(3), false);
    assert_eq!(records(&games), [first.cut(3), second]);
}

#[test]
fn a_deleted_game_stays_gone_and_its_id_is_not_used_again() {
    let (store, games) = Memory::with_games();
    let kept = game(1, 0).cut(2);
    let [first, second] =
        [&kept, &game(2, 0).cut(2)].map(|record| begin(&games, record).id().unwrap());
    games.delete(second).unwrap();
    assert_eq!(records(&games), [kept]);
    games.delete(first).unwrap();
    assert_eq!((records(&games), store.text("save.json")), (vec![], None));
    assert_eq!(begin(&games, &game(3, 0).cut(2)).id(), Some(GameId(3)));
}

#[test]
fn every_unfinished_game_is_kept_and_the_five_latest_finished_ones() {
    let (_, games) = Memory::with_games();
    for seed in 0..30 {
        let (record, finished) = (game(seed, 0), seed >= 23);
        let saving = begin(&games, &record.cut(1));
        if finished {
            saving.note(&record, true);
        }
    }
    let seeds = records(&games).into_iter().map(|record| record.setup().seed.0);
    assert!(seeds.eq((0..23).chain(25..30).rev()));
}

#[test]
fn damaged_saves_are_set_aside_told_once_and_listed_from_then_on() {
    let (store, games) = Memory::with_games();
    for name in ["save.json", "game-4.json", "unreadable-1-settings.json"] {
        store.write(name, &UNFINISHED[..200]).unwrap();
    }
    let listing = games.list();
    assert_eq!((listing.games.len(), listing.unreadable.len(), listing.set_aside.len()), (0, 2, 2));
    for Unreadable { problem, fate } in listing.unreadable {
        assert!(matches!(problem, RecordError::CutOff { line: 8 }));
        let Fate::KeptAs(name) = fate else { panic!("{fate:?}") };
        assert_eq!(store.text(&name).as_deref(), Some(&UNFINISHED[..200]));
    }
    let again = games.list();
    assert_eq!((again.unreadable.len(), again.set_aside), (0, listing.set_aside));
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_left_as_it_is() {
    let (store, games) = Memory::with_games();
    store.write("save.json", "{").unwrap();
    *store.stuck.lock().unwrap() = Some("save");
    assert_eq!(games.list().unreadable[0].fate, Fate::LeftInPlace);
    assert!(begin(&games, &game(1, 0).cut(1)).is_saved());
    assert_eq!((store.text("save.json").as_deref(), records(&games).len()), (Some("{"), 1));
}

#[test]
fn a_game_that_proves_illegal_is_set_aside() {
    let (_, games) = Memory::with_games();
    let illegal = Record::parse(&UNFINISHED.replace("[2, 2]", "[0, 0]")).unwrap();
    let fate = games.set_aside_game(begin(&games, &illegal).id().unwrap());
    let listing = games.list();
    assert_eq!((listing.games.len(), listing.unreadable.len()), (0, 0));
    assert_eq!(fate, Fate::KeptAs(listing.set_aside.concat()));
}

#[test]
fn a_damaged_index_loses_nothing() {
    let (store, games) = Memory::with_games();
    let positions = [1, 2, 3].map(|seed| game(seed, 0).cut(2));
    for record in positions.iter().rev() {
        begin(&games, record);
        store.write("games.json", "{").unwrap();
    }
    assert_eq!(records(&games), positions);
}

#[test]
fn long_finished_games_make_way_for_the_next() {
    let (store, games) = Memory::with_games();
    for seed in 0..3 {
        let mut long = game(seed, 0).cut(0);
        for _ in 0..15_000 {
            long.push(crate::record::Deed::Roll {
                dice: crate::rules::Dice::totalling(5),
                bite: None,
            });
        }
        begin(&games, &long.cut(1)).note(&long, true);
    }
    assert_eq!(store.names().unwrap(), ["game-3.json", "games.json"]);
}
