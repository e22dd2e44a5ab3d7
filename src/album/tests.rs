//! What the album counts, keeps and merges, and that its released file still opens.

use super::*;
use crate::{
    bots::{AwardKind, decide},
    challenges::{TourGarden, tests::play},
    game::Table,
    record::{self, RecordError},
    rules::{Creature, Level, Setup},
};

const FIXTURE: &str = include_str!("../../tests/fixtures/album-1.json");

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn today() -> Day {
    day("2026-12-25")
}

fn member<'a>(album: &'a Album, name: &str) -> &'a Member {
    album.member(&name.parse().unwrap()).unwrap()
}

fn played(setup: Setup) -> (Record, Told) {
    let mut table = Table::with(record::plugin);
    let told = play(&mut table, setup, |offer| decide(Level::Hard, offer));
    (table.world().resource::<Record>().clone(), told)
}

fn album_of(seeds: std::ops::Range<u32>, seats: usize) -> Album {
    let mut album = Album::default();
    for (record, told) in seeds.map(|seed| played(Setup::of_people(3, seats, seed))) {
        album.add(&record, &told, today());
    }
    album
}

fn attempt(album: &mut Album, challenge: Challenge, on: Day) -> Record {
    let (record, told) = played(challenge.setup(&Entrant::person("Mia".parse().unwrap())));
    album.add(&record, &told, on);
    record
}

fn all_wins(album: &Album) -> usize {
    album.members().map(|(_, member)| member.wins()).sum()
}

#[test]
fn every_game_gives_one_win_and_an_award_to_everyone_else_and_the_last_hundred_are_kept() {
    let mut album = album_of(0..103, 2);
    album.merge(&album_of(200..202, 3));
    let poppy = member(&album, "Poppy");
    assert_eq!(poppy.wins() + poppy.awards().map(|(_, times)| times).sum::<usize>(), 105);
    assert_eq!((all_wins(&album), album.games().len()), (105, 100));
    let latest = album.games().next().unwrap().record().unwrap();
    assert_eq!(latest, played(Setup::of_people(3, 2, 102)).0);
}

#[test]
fn a_game_counts_once_and_can_be_taken_back() {
    let (mut album, (record, told)) = (album_of(7..8, 2), played(Setup::of_people(3, 2, 7)));
    album.add(&record, &told, today());
    assert_eq!((all_wins(&album), album.games().len()), (1, 1));
    album.remove(&record);
    assert_eq!((all_wins(&album), album.games().len()), (0, 0));
    assert!(album.members().all(|(_, member)| member.awards().next().is_none()));
}

#[test]
fn a_win_before_the_others_have_rolled_is_the_only_win() {
    let plot = "--o/--o/ooo".parse().unwrap();
    let mut games = (0..).map(|seed| played(Setup { plot, ..Setup::of_people(3, 10, seed) }));
    let (record, told) = games.find(|(_, told)| told.turns.len() == 1).unwrap();
    let mut album = Album::default();
    album.add(&record, &told, today());
    assert_eq!((all_wins(&album), album.members().len()), (1, 10));
}

#[test]
fn merging_loses_nothing_and_counts_nothing_twice() {
    let (ours, theirs) = (album_of(0..6, 2), album_of(4..9, 2));
    let mut merged = ours.clone();
    [&theirs, &theirs, &ours].into_iter().for_each(|other| merged.merge(other));
    assert_eq!(merged.members, album_of(0..9, 2).members);
    assert_eq!(merged.games().len(), 9);
}

#[test]
fn the_running_score_carries_over_once_for_people_only() {
    let [mia, basil] = ["Mia", "Basil"].map(|name| Entrant::person(name.parse().unwrap()));
    let (basil, mut album) = (Entrant { bot: Some(Level::Easy), ..basil }, Album::default());
    for _ in 0..2 {
        album.carry_over([(&mia, 3), (&basil, 4), (&mia, 2)].into_iter());
    }
    assert_eq!((member(&album, "Mia").wins(), album.members().len()), (5, 1));
}

#[test]
fn a_star_opens_the_next_garden_and_the_best_attempt_stands() {
    let (mut album, first) = (Album::default(), TourGarden::all().next().unwrap());
    let record = attempt(&mut album, Challenge::Tour(first), today());
    album.set_helped(&record, true);
    attempt(&mut album, Challenge::Tour(first), today());
    assert_eq!(album.games().next().unwrap().stars, Some(Stars::Won));
    let mia = member(&album, "Mia");
    assert_eq!((mia.tour_stars(), Some(mia.next_garden())), (3, first.next()));
    assert_eq!(TourGarden::all().filter(|&it| mia.may_play(Challenge::Tour(it))).count(), 2);
}

#[test]
fn a_streak_is_of_days_played_on_the_day_and_ends_when_one_is_missed() {
    let mut album = Album::default();
    for (garden, on) in [(-4, -4), (-3, 0), (-2, -1), (-1, -1), (1, -1)] {
        attempt(&mut album, Challenge::Daily(today().after(garden)), today().after(on));
    }
    let streaks = [-1, 0, 1].map(|days| member(&album, "Mia").streak(today().after(days)));
    assert_eq!(streaks, [2, 2, 0]);
}

#[test]
fn long_games_make_way_for_later_ones() {
    let mut album = album_of(0..1, 2);
    let sized = |key: usize, bytes: usize| {
        let mut game = serde_json::to_value(&album.games[0]).unwrap();
        (game["key"], game["record"]) = (key.into(), " ".repeat(bytes).into());
        serde_json::from_value(game).unwrap()
    };
    let games =
        [300_000; 6].into_iter().chain([400_000]).enumerate().map(|(key, bytes)| sized(key, bytes));
    album.merge(&Album { games: games.collect(), ..Album::default() });
    assert_eq!(Vec::from_iter(album.games().skip(1).map(PastGame::bytes)), [300_000; 4]);
}

#[test]
fn the_released_file_opens_whole() {
    let album = Album::parse(FIXTURE).unwrap();
    let mia = member(&album, "Mia");
    assert_eq!((mia.face(), mia.wins(), mia.tour_stars()), (Some(Creature::Fox), 7, 6));
    assert_eq!(mia.streak(day("2026-12-26")), 2);
    assert_eq!(Vec::from_iter(mia.awards()), [(AwardKind::SoClose, 3)]);
    for game in album.games() {
        let record = game.record().unwrap();
        assert!(record.judge().unwrap().winner.is_some() && GameKey::of(&record) == game.key);
    }
    assert_eq!(album.to_json().parse::<Value>().unwrap(), FIXTURE.parse::<Value>().unwrap());
}

#[test]
fn what_a_later_release_adds_is_kept_and_a_later_format_is_refused() {
    let added = FIXTURE.replace(r#""carried_wins""#, r#""pet": "newt", "carried_wins""#).replacen(
        '{',
        r#"{"cover": 1,"#,
        1,
    );
    let written = Album::parse(&format!("\u{FEFF}{added}")).unwrap().to_json();
    assert!(written.contains("newt") && written.contains("cover"));

    let refused = |from: &str, to: &str| Album::parse(&FIXTURE.replacen(from, to, 1)).unwrap_err();
    assert!(matches!(
        refused(r#""format": 1"#, r#""format": 2"#),
        RecordError::LaterFormat { found: 2, known: 1 }
    ));
    assert!(matches!(refused("album", "atlas"), RecordError::OtherKind));
    assert!(matches!(refused("fox", "wolf"), RecordError::Malformed { line: 2.., .. }));
}
