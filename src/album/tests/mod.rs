//! What the album counts, keeps and merges, and that its released file still opens.

mod merging;
mod people;
mod snapshots;
mod teams;

use super::*;
use crate::{
    bots::{AwardKind, decide},
    challenges::tests::play,
    game::{Table, Told},
    record,
    record::RecordError,
    rules::{Challenge, Creature, Day, Entrant, Level, Setup, TourGarden},
};
pub(crate) use people::game_of;

pub(crate) const NAMES: [&str; 5] = ["Mia", "mia", "Mai", "Leo", "Dad"];
const FIXTURE: &str = include_str!("../../../tests/fixtures/album-1.json");

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub(crate) fn today() -> Day {
    day("2026-12-25")
}

fn member(album: &Album, name: &str) -> Member {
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
        album.add(&FinishedGame::at_home(record.clone()), &told, today());
    }
    album
}

fn attempt(album: &mut Album, challenge: Challenge, on: Day) -> Record {
    let (record, told) =
        played(challenge.setup(&Entrant::person("Mia".parse().unwrap()), &Name::nancy()));
    album.add(&FinishedGame::at_home(record.clone()), &told, on);
    record
}

fn all_wins(album: &Album) -> usize {
    album.members().iter().map(Member::wins).sum()
}

#[test]
fn every_game_gives_one_win_and_an_award_to_everyone_else_and_the_last_hundred_are_kept() {
    let mut album = album_of(0..103, 2);
    album.merge(&album_of(200..202, 3));
    let poppy = member(&album, "Poppy");
    assert_eq!(poppy.wins() + poppy.awards().map(|(_, times)| times).sum::<usize>(), 105);
    assert_eq!((all_wins(&album), album.games().count()), (105, 100));
    let latest = album.games().next().unwrap().record().unwrap();
    assert_eq!(latest, played(Setup::of_people(3, 2, 102)).0);
}

#[test]
fn a_game_counts_once_and_can_be_taken_back() {
    let (mut album, (record, told)) = (album_of(7..8, 2), played(Setup::of_people(3, 2, 7)));
    album.add(&FinishedGame::at_home(record.clone()), &told, today());
    assert_eq!((all_wins(&album), album.games().count()), (1, 1));
    album.take_back(&record);
    assert_eq!((all_wins(&album), album.games().count()), (0, 0));
    assert!(album.members().iter().all(|member| member.awards().next().is_none()));
}

#[test]
fn a_win_before_the_others_have_rolled_is_the_only_win() {
    let plot = "--o/--o/ooo".parse().unwrap();
    let mut games = (0..).map(|seed| played(Setup { plot, ..Setup::of_people(3, 10, seed) }));
    let (record, told) = games.find(|(_, told)| told.turns.len() == 1).unwrap();
    let mut album = Album::default();
    album.add(&FinishedGame::at_home(record.clone()), &told, today());
    assert_eq!((all_wins(&album), album.members().len()), (1, 10));
}

#[test]
fn merging_loses_nothing_and_counts_nothing_twice() {
    let (ours, theirs) = (album_of(0..6, 2), album_of(4..9, 2));
    let mut merged = ours.clone();
    for other in [&theirs, &theirs, &ours] {
        merged.merge(other);
    }
    // Each album stamps its own snapshots, so those differ in when they were taken.
    let earned = |album: &Album| {
        let of = |it: &Member| (it.id, it.wins(), it.games_played(), Vec::from_iter(it.awards()));
        Vec::from_iter(album.members().iter().map(of))
    };
    assert_eq!(earned(&merged), earned(&album_of(0..9, 2)));
    assert_eq!(merged.games().count(), 9);
}

#[test]
fn the_running_score_carries_over_once_for_people_only() {
    let old = r#"{"score": {"gardeners": [{"name": "Mia"}, {"name": "Basil", "bot": "easy"}], "wins": [3, 4]},
        "earlier_scores": [{"gardeners": [{"name": "Ann", "bot": "easy"}, {"name": "Mia"}], "wins": [1, 2]}]}"#;
    let mut album = Album::default();
    for _ in 0..2 {
        album.carry_over(&serde_json::from_str(old).unwrap());
    }
    assert_eq!((member(&album, "Mia").wins(), album.members().len()), (5, 1));
}

#[test]
fn a_star_opens_the_next_garden_and_the_best_attempt_stands() {
    let (mut album, first) = (Album::default(), TourGarden::all().next().unwrap());
    let mut helped = attempt(&mut Album::default(), Challenge::Tour(first), today());
    helped.set_helped(true);
    let (told, helped) = (helped.told().unwrap(), FinishedGame::at_home(helped));
    album.add(&helped, &told, today());
    attempt(&mut album, Challenge::Tour(first), today().after(1));
    album.add(&helped, &told, today().after(2));
    let rows =
        Vec::from_iter(album.games().map(|game| (game.stars, game.when.day, game.challenge)));
    assert_eq!(rows, [(Some(Stars::Won), today(), Some(Challenge::Tour(first)))]);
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
        let mut game = serde_json::to_value(album.games().next()).unwrap();
        (game["key"], game["record"]) = (key.into(), " ".repeat(bytes).into());
        game["stamp"] = 0.into();
        serde_json::from_value(game).unwrap()
    };
    let games: Vec<PastGame> = [300_000; 6]
        .into_iter()
        .chain([400_000])
        .enumerate()
        .map(|(key, bytes)| sized(key, bytes))
        .collect();
    for game in games {
        album.shelf.add(game);
    }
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
        assert!(record.judge().unwrap().ending.is_some() && album.key_of(&record) == game.key);
    }
    let old: Value = FIXTURE.parse().unwrap();
    let names = Vec::from_iter(album.members().iter().map(|it| it.name().to_string()));
    assert!(old["members"].as_object().unwrap().keys().eq(&names));
    let days = album.games().map(|game| Value::from(String::from(game.when.day)));
    assert!(old["games"].as_array().unwrap().iter().rev().map(|game| game["day"].clone()).eq(days));
    assert_eq!(Album::parse(&album.to_json()).unwrap(), album);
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
        refused(r#""format": 1"#, r#""format": 3"#),
        RecordError::LaterFormat { found: 3, known: 2 }
    ));
    assert!(matches!(refused("album", "atlas"), RecordError::OtherKind));
    assert!(matches!(refused("fox", "wolf"), RecordError::Malformed { line: 2.., .. }));
}

#[test]
fn tomorrows_garden_from_further_east_is_kept_for_its_day() {
    let (mut album, tomorrow) = (Album::default(), today().after(1));
    attempt(&mut album, Challenge::Daily(tomorrow), today());
    let mia = member(&album, "Mia");
    assert_eq!((mia.stars(Challenge::Daily(tomorrow)), mia.streak(tomorrow)), (Stars::Perfect, 1));
}

#[test]
fn one_seed_played_twice_counts_twice_and_each_game_keeps_the_score_of_its_time() {
    let game = |seed, level| {
        let mut table = Table::with(record::plugin);
        let told = play(&mut table, Setup::of_people(4, 2, seed), |offer| decide(level, offer));
        (FinishedGame::at_home(table.world().resource::<Record>().clone()), told)
    };
    let mut pairs = (0..).map(|seed| [Level::Hard, Level::Easy].map(|level| game(seed, level)));
    let games = pairs.find(|[one, other]| one.1.winner() != other.1.winner()).unwrap();
    let mut album = Album::default();
    for (game, told) in &games {
        assert!(album.add(game, told, today()));
    }
    assert_eq!(["Poppy", "Basil"].map(|name| member(&album, name).wins()), [1, 1]);
    let [first, second] =
        games.each_ref().map(|(game, _)| album.score_after(&game.record).unwrap());
    assert_eq!((first.wins.iter().sum::<u32>(), first.is_latest), (1, false));
    assert_eq!((second.wins, second.is_latest), (vec![1, 1], true));
}

#[test]
fn wins_carried_over_on_two_devices_add_up_and_a_copy_adds_nothing() {
    let released = |wins: u32| {
        Album::parse(&format!(
            r#"{{"kind": "album", "format": 1, "members": {{"Mia": {{"carried_wins": {wins}}}}}}}"#
        ))
        .unwrap()
    };
    let mut album = released(5);
    for other in [released(7), released(5), released(7)] {
        album.merge(&other);
    }
    assert_eq!(member(&album, "Mia").wins(), 12);
}
