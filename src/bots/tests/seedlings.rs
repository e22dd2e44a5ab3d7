//! The solver, the estimates and the coach in a garden where a tree with no room becomes a flower.

use super::*;
use crate::{
    bots::advice::turns_at_average_pace,
    rules::{Outcome, Seat},
};

fn seedlings(rows: &str) -> Position {
    position(rows).seedlings_if(true)
}

#[test]
fn the_solver_gives_the_known_figures_beside_the_shipped_tables() {
    for (side, is_fenced, known) in
        [(3, false, 7.155527), (3, true, 6.290939), (4, false, 9.825674), (4, true, 8.746642)]
    {
        let plain = Position::empty(size(side));
        assert!(outlook(&plain).turns > 10.0);
        let found = outlook(&plain.fenced_if(is_fenced).seedlings_if(true));
        assert!(found.exact && (found.turns - known).abs() < 5e-7, "{side}: {found:?}");
        if is_fenced {
            let counted = counting::turns_by_counting(&plain.fenced_if(true).seedlings_if(true));
            assert!((counted - known).abs() < 1e-6, "{side}: {counted}");
        }
    }
}

#[test]
fn a_tree_with_no_room_is_played_as_a_flower_and_can_win() {
    let play = best_play(&seedlings("---/---/---"), Outcome::TwoTrees.items());
    assert_eq!(Vec::from_iter(play.iter().map(|&(item, _)| item)), [Item::Tree, Item::Flower]);
    let totals = |rows| Vec::from_iter(winning_totals(&seedlings(rows)).iter().map(|it| it.get()));
    assert_eq!(totals("fff/fff/ff-"), [2, 3, 4, 6, 7, 8, 9, 11, 12]);
    assert_eq!(totals("-ff/fff/ff-"), [3, 6, 12]);
    assert_eq!(totals("--f/--f/ff-"), [3, 12]);
    let reason =
        reason_for(&seedlings("--f/--f/ff-"), Item::Tree, Some(Item::Tree), Square::new(0, 0));
    assert_eq!(reason, Some(Reason::LetsNextFill(Item::Flower)));
}

#[test]
fn the_chance_of_winning_follows_the_seedlings() {
    // Each fills its last square on 29 rolls in 36, and the other 7 change nothing.
    let last = seedlings("fff/fff/ff-").fenced_if(true);
    assert!((chance_of_winning(&[last, last]) - 36.0 / 43.0).abs() < 1e-8);
}

#[test]
fn behind_a_fence_the_last_squares_of_a_large_garden_keep_their_seedlings() {
    let found = outlook(&seedlings("-ffff/fffff/fffff/fffff/fffff").fenced_if(true));
    assert!(found.exact && (found.turns - 36.0 / 29.0).abs() < 1e-9, "{found:?}");
}

#[test]
fn a_larger_garden_takes_about_as_long_as_is_estimated() {
    for (side, is_fenced) in [(5, false), (5, true), (6, false)] {
        let garden = Position::empty(size(side)).fenced_if(is_fenced).seedlings_if(true);
        let (said, taken) = (outlook(&garden), advice::played_out(garden, 150));
        assert!(!said.exact && (said.turns / taken - 1.0).abs() < 0.06, "{said:?} and {taken}");
        assert!((bots_value(&garden) - said.turns).abs() < 1e-5);
    }
    // With no room for a tree, that is 37 items in 36 turns, less 7 bites.
    let pace = turns_at_average_pace(300, 0, &Position::empty(size(64)).seedlings_if(true));
    assert!((pace - 360.0).abs() < 1e-9);
}

#[test]
fn a_head_start_saves_its_turns_with_seedlings_too() {
    for side in [3, 5, 12] {
        let bare = Position::empty(size(side)).seedlings_if(true);
        let steps = Steps::of(&bare);
        let plant = |garden: Position, (item, at)| garden.with(item, at);
        let garden = steps.at_most(3).head_start.plants().fold(bare, plant);
        let saves = outlook(&bare).turns - outlook(&garden).turns;
        assert!((saves - 3.0).abs() < 1.0, "{side}: {saves}");
    }
}

#[test]
fn the_review_never_faults_hard_and_names_the_twists_that_won() {
    let (helped, mut table, mut answers) = (Seat::default(), Table::default(), Vec::new());
    for (side, seed) in [3, 5].into_iter().flat_map(|side| (0..12).map(move |seed| (side, seed))) {
        let mut setup = Setup::of_bots(side, &[Level::Hard; 2], seed);
        setup.advantages[helped].seedlings = true;
        setup.advantages[helped].fence = seed % 2 == 0;
        let told = Told::of(&facts_of(&mut table, setup));
        let review = Reviewer::new(&told).unwrap().finish();
        assert!(review.exact == (side == 3) && review.gardeners[0].lost < 1e-7, "{review:?}");
        answers.push((review.answer(helped, told.seat), seed % 2 == 0));
    }
    assert!(answers.contains(&(Answer::WonBySeedlings, false)));
    assert!(answers.contains(&(Answer::WonBySeedlingsAndFence, true)));
    assert!(answers.iter().all(|&(answer, _)| answer != Answer::WonByFence));
}
