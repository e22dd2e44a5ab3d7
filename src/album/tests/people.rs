//! Who is credited, and what becomes of a card that is renamed, merged or removed.

use super::*;

pub(crate) fn game_of(names: &[&str], seed: u32) -> (FinishedGame, Told) {
    let people = names.iter().map(|name| Entrant::person(name.parse().unwrap()));
    let roster = Vec::from_iter(people).try_into().unwrap();
    let (record, told) = played(Setup { roster, ..Setup::of_people(3, 2, seed) });
    (FinishedGame::at_home(record), told)
}

fn with_games(games: &[[&str; 2]]) -> Album {
    let mut album = Album::default();
    for (seed, names) in (0..).zip(games) {
        let (game, told) = game_of(names, seed);
        album.add(&game, &told, today());
    }
    album
}

/// Each with how many games they have played.
fn pages(album: &Album) -> String {
    let games = |it: &Member| it.wins() + it.awards().map(|(_, times)| times).sum::<usize>();
    Vec::from_iter(album.members().iter().map(|it| format!("{} {}", it.name(), games(it))))
        .join(", ")
}

#[test]
fn names_that_read_alike_are_one_person() {
    assert_eq!(pages(&with_games(&[["Leo", "Ann"], ["leo", "ANN"]])), "Ann 2, Leo 2");
}

#[test]
fn two_children_who_each_began_as_poppy_stay_two() {
    for (first_becomes, wanted) in [(Some("Mia"), "Dad 2, Leo 1, Mia 1"), (None, "Dad 2, Leo 1")] {
        let [mut family, mut phone] = [Album::default(), Album::default()];
        for (seed, album, name) in [(1, &mut family, first_becomes), (2, &mut phone, Some("Leo"))] {
            let (game, told) = game_of(&["Poppy", "Dad"], seed);
            album.add(&game, &told, today());
            match name {
                Some(name) => album.rename(member(album, "Poppy").id, &name.parse().unwrap()),
                None => album.remove(member(album, "Poppy").id),
            }
        }
        for _ in 0..2 {
            let mut arriving = phone.clone();
            arriving.make_way_for(&family);
            family.merge(&arriving);
            assert_eq!(pages(&family), wanted);
        }
        let score = family.score_after(&game_of(&["Poppy", "Dad"], 2).0.record).unwrap();
        assert_eq!(score.wins.iter().sum::<u32>(), 1);
    }
}

#[test]
fn only_our_seats_are_credited_in_a_room() {
    let mut album = with_games(&[["Mia", "Leo"]]);
    let (mia, (game, told)) = (member(&album, "Mia"), game_of(&["Leo", "Mia", "Guest"], 5));
    let game = FinishedGame { ours: vec![default()], is_at_home: false, ..game };
    album.add(&game, &told, today());
    assert_eq!((pages(&album), member(&album, "Mia")), ("Leo 2, Mia 1".into(), mia));
    assert_eq!(album.score_after(&game.record), None);
}

#[test]
fn a_merge_joins_pages_rows_and_scores_and_can_be_undone() {
    let mut album = with_games(&[["Mai", "Dad"], ["Mai", "Dad"], ["Mia", "Dad"]]);
    let [mai, mia] = ["Mai", "Mia"].map(|name| name.parse::<Name>().unwrap());
    let latest = album.games().next().unwrap().record().unwrap();
    album.rename(member(&album, "Mai").id, &mia);
    assert_eq!(pages(&album), "Dad 3, Mia 3");
    assert!(album.games().all(|game| *album.name_now(game.key, &game.gardeners[0].name) == mia));
    assert_eq!(album.score_after(&latest).unwrap().wins.iter().sum::<u32>(), 3);

    let mut album = Album::parse(&album.to_json()).unwrap();
    assert_eq!(album.to_undo(), Some(Relabelled { from: mai, to: Some(mia) }));
    album.undo();
    assert_eq!((pages(&album), album.to_undo()), ("Dad 3, Mai 2, Mia 1".into(), None));
}

#[test]
fn an_older_copy_brings_back_no_old_name_and_nobody_who_was_removed() {
    let mut album = Album::parse(FIXTURE).unwrap();
    let (visit, told) = game_of(&["Visitor", "Mia"], 1);
    album.add(&visit, &told, today());
    let older = album.clone();
    album.remove(member(&album, "Visitor").id);
    album.rename(member(&album, "Mia").id, &"Maria".parse().unwrap());
    let wanted = pages(&album);
    album.merge(&older);
    album.merge(&Album::parse(FIXTURE).unwrap());
    album.add(&visit, &told, today());
    assert_eq!(pages(&album), wanted);
    assert!(wanted.contains("Maria") && !wanted.contains("Mia") && !wanted.contains("Visitor"));
    album.undo();
    album.undo();
    assert_eq!(pages(&album), pages(&older));
}

#[test]
fn a_new_person_with_a_removed_name_starts_afresh() {
    let mut album = with_games(&[["Bob", "Ann"]]);
    album.remove(member(&album, "Bob").id);
    let (game, told) = game_of(&["Bob", "Ann"], 9);
    album.add(&game, &told, today());
    assert_eq!(pages(&album), "Ann 2, Bob 1");
}
