//! Properties of whole games with any size, seats, seed and placements.

use std::collections::HashMap;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::rules::Item;

/// The gardens as the facts tell them. Fails on a square planted twice or eaten empty.
fn gardens_told_by(facts: &[Fact]) -> HashMap<(Seat, Square), Item> {
    let mut squares: HashMap<(Seat, Square), Item> = HashMap::new();
    for fact in facts {
        match *fact {
            Fact::Planted { seat, item, at, .. } => {
                item.covers(at).for_each(|at| assert_eq!(squares.insert((seat, at), item), None));
            }
            Fact::Eaten { seat, item, at } => assert_eq!(squares.remove(&(seat, at)), Some(item)),
            _ => {}
        }
    }
    squares
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..default()
    })]

    #[test]
    fn entities_agree_with_the_facts_and_exactly_one_gardener_wins(
        size in 3..=7_i64,
        seats in 2..=10_usize,
        seed: u32,
        choices in prop::collection::vec(0..1000_usize, 1..50),
    ) {
        let mut table = Table::default();
        let mut choices = choices.iter().cycle();
        let setup = Setup::of_people(size, seats, seed);
        let facts = play_out(&mut table, setup, |places| choices.next().unwrap() % places);
        let told = gardens_told_by(&facts);

        let game = table.game();
        for seat in game.seats() {
            let map = GardenMap::from_fn(game.position(seat).size(), |at| told.get(&(seat, at)).copied());
            prop_assert_eq!(game.position(seat), &map.position());
            prop_assert_eq!(game.map(seat), map);
            prop_assert_eq!(game.position(seat).is_full(), game.winner() == Some(seat));
        }
        let winner = game.winner().unwrap();
        let is_winners_roll = |fact: &&Fact| matches!(fact, Fact::Rolled { seat, .. } if *seat == winner);
        let rounds = facts.iter().filter(is_winners_roll).count() as u32;
        prop_assert_eq!(facts.last(), Some(&Fact::Won { seat: winner, rounds }));
        prop_assert_eq!(facts.iter().filter(|fact| matches!(fact, Fact::Won { .. })).count(), 1);
    }
}

#[test]
fn a_rematch_leaves_nothing_over() {
    let setup = Setup::of_people(4, 3, 11);
    let play = |table: &mut Table| {
        let facts = play_out(table, setup.clone(), |_| 0);
        (facts, table.world().entities().count_spawned())
    };
    let fresh = play(&mut Table::default());
    let mut table = Table::default();
    for seed in 0..4 {
        play_out(&mut table, Setup::of_people(5, 4, seed), |_| 0);
        assert_eq!(play(&mut table), fresh);
    }
}

#[test]
fn a_table_keeps_no_notices_of_earlier_matches() {
    let mut table = Table::default();
    let mut notices_after_a_match = || -> usize {
        play_out(&mut table, Setup::of_people(4, 2, 11), |_| 0);
        table.world().removed_components().iter().map(|(_, notices)| notices.len()).sum()
    };
    assert_eq!(notices_after_a_match(), notices_after_a_match());
}

#[test]
fn action_messages_of_one_frame_are_answered_in_order() {
    let mut table = Table::default();
    lay_out(&mut table, "---/---/---", 0);
    let [first, second] = [0, 2].map(|row| Action::Plant(Square::new(row, 1)));
    let roll = Action::RollAs { dice: Dice::totalling(6), bite: None };
    table.world().write_message_batch([roll, first, second]);
    table.world().run_schedule(Update);
    assert_eq!(table.game().map(seat(0)).to_string(), "-f-/---/-f-");
}
