//! Games against the rabbit count apart from races.

use super::{people::game_of, *};
use crate::rules::{Bites, Ending, GameKind};

pub(super) fn team_game(names: &[&str], seed: u32, is_won: bool) -> (FinishedGame, Told) {
    let people = Vec::from_iter(names.iter().map(|name| Entrant::person(name.parse().unwrap())));
    let bites = Bites::try_from(if is_won { 9999_u64 } else { 1 }).unwrap();
    let mut games = (seed * 100..).map(|seed| {
        let roster = people.clone().try_into().unwrap();
        played(Setup { roster, kind: GameKind::Team(bites), ..Setup::of_people(3, 2, seed) })
    });
    let wanted = if is_won { Ending::TeamWon } else { Ending::RabbitWon };
    let (record, told) = games.find(|(_, told)| told.ending == Some(wanted)).unwrap();
    (FinishedGame::at_home(record), told)
}

fn album_with(games: &[&(FinishedGame, Told)]) -> Album {
    let mut album = Album::default();
    for (game, told) in games {
        assert!(album.add(game, told, today()));
        assert!(!album.add(game, told, today()));
    }
    album
}

#[test]
fn a_team_win_is_everyones_and_a_lost_game_still_gives_a_rosette_and_a_snapshot() {
    let [won, lost] = [true, false].map(|is_won| team_game(&["Mia", "Leo"], 1, is_won));
    let mut album = album_with(&[&won, &lost]);
    for person in album.members() {
        let rosettes: usize = person.awards().map(|(_, times)| times).sum();
        assert_eq!(
            (person.wins(), person.team_wins(), person.games_played(), rosettes),
            (0, 1, 2, 2)
        );
        let prizes = Vec::from_iter(person.keepsakes().iter().map(|it| it.prize));
        assert!(matches!(prizes[..], [Some(Prize::Award(_)), Some(Prize::TeamWin)]));
    }
    assert_eq!(Vec::from_iter(album.games().map(|it| it.team_won)), [Some(false), Some(true)]);

    album.take_back(&won.0.record);
    let mia = member(&album, "Mia");
    assert_eq!((mia.team_wins(), mia.keepsakes().len()), (0, 1));
    assert_eq!(album.team_score(&won.0.record), None);
    assert_eq!(album.team_score(&lost.0.record), Some(TeamScore { team: 0, rabbit: 1 }));
}

#[test]
fn the_team_and_the_race_keep_their_own_scores() {
    let names = ["Mia", "Leo"];
    let (race, alone) = (game_of(&names, 7), team_game(&["Mia"], 1, true));
    let [first, second, third] = [1, 2, 3].map(|seed| team_game(&names, seed, seed != 2));
    let album = album_with(&[&first, &race, &second, &alone, &third]);
    assert_eq!(album.score_after(&race.0.record), album_with(&[&race]).score_after(&race.0.record));
    assert_eq!(album.score_after(&third.0.record), None);
    let scores = [first, second, third, alone, race]
        .map(|(game, _)| album.team_score(&game.record).map(|it| (it.team, it.rabbit)));
    assert_eq!(scores, [Some((1, 0)), Some((1, 1)), Some((2, 1)), Some((1, 0)), None]);
}

#[test]
fn a_team_win_in_a_room_is_credited_to_our_seats_only() {
    let (game, told) = team_game(&["Mia", "Guest"], 1, true);
    let ours = (FinishedGame { ours: vec![default()], is_at_home: false, ..game }, told);
    let album = album_with(&[&ours]);
    assert_eq!((album.members().len(), member(&album, "Mia").team_wins()), (1, 1));
    assert_eq!(album.team_score(&ours.0.record), None);
}
