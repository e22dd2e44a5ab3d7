//! Properties of whole games with any size, seats, seed, twists and placements.

use std::collections::HashMap;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    game::Meal,
    rules::{Item, any_setup_with_twists},
};

/// The gardens as the facts tell them. Fails on a square planted twice or eaten empty.
fn gardens_told_by(facts: &[Fact]) -> HashMap<(Seat, Square), Item> {
    let mut squares: HashMap<(Seat, Square), Item> = HashMap::new();
    for fact in facts {
        match *fact {
            Fact::Began(ref setup) => {
                for (seat, _) in setup.roster.seats() {
                    for (item, at) in setup.advantages[seat].head_start.plants() {
                        squares.extend(item.covers(at).map(|at| ((seat, at), item)));
                    }
                }
            }
            Fact::Planted { seat, item, at, .. } => {
                for at in item.covers(at) {
                    assert_eq!(squares.insert((seat, at), item), None);
                }
            }
            Fact::Eaten { seat, item, at } => assert_eq!(squares.remove(&(seat, at)), Some(item)),
            _ => {}
        }
    }
    squares
}

fn any_plain_setup() -> impl Strategy<Value = Setup> {
    (3..=7_i64, 2..=10_usize, any::<u32>())
        .prop_map(|(size, seats, seed)| Setup::of_people(size, seats, seed))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..default()
    })]

    #[test]
    fn entities_agree_with_the_facts_and_exactly_one_gardener_wins(
        setup in prop_oneof![any_plain_setup(), any_setup_with_twists(3..=7, 2..=10)],
        choices in prop::collection::vec(0..1000_usize, 1..50),
    ) {
        let mut table = Table::default();
        let mut choices = choices.iter().cycle();
        let facts = play_out(&mut table, setup.clone(), |places| choices.next().unwrap() % places);
        let told = gardens_told_by(&facts);

        prop_assert!(told.keys().all(|&(_, at)| !setup.plot.is_pond(at)));
        let folded = Told::of(&facts);
        for turn in &folded.turns {
            let is_fenced_out = turn.meal.is_some() && setup.advantages[turn.seat].fence;
            prop_assert_eq!(turn.meal == Some(Meal::FencedOut), is_fenced_out);
        }
        for round in folded.turns.chunk_by(|turn, next| turn.round == next.round) {
            prop_assert!(!setup.same_dice || round.iter().all(|turn| turn.dice == round[0].dice));
        }
        for seat in folded.seats() {
            prop_assert_eq!(&**folded.garden(seat), &garden_of_entities(&mut table, seat));
        }

        let game = table.game();
        for seat in game.seats() {
            let map = GardenMap::from_fn(setup.plot, |at| told.get(&(seat, at)).copied());
            prop_assert_eq!(game.position(seat), &map.position().fenced_if(setup.advantages[seat].fence).seedlings_if(setup.advantages[seat].seedlings));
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
