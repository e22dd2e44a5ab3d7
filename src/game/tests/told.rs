//! The fold of facts says what the entities say.

use super::*;
use crate::{game::Meal, rules::Item};

#[test]
fn what_is_told_matches_the_entities_after_every_action() {
    let mut table = Table::default();
    for (side, seed) in (3..=6).flat_map(|side| (0..6).map(move |seed| (side, seed))) {
        let mut told =
            Told::of(&table.act(Action::start(Setup::of_people(side, 3, seed))).unwrap());
        while told.ending.is_none() {
            let action = table.game().offer().map_or(Action::Roll, |offer| {
                Action::Plant(offer.position.places(offer.item).last().unwrap())
            });
            for fact in table.act(action).unwrap().iter() {
                told.apply(fact);
            }
            for seat in told.seats() {
                assert_eq!(**told.garden(seat), garden_of_entities(&mut table, seat));
                assert_eq!(told.garden(seat).map(), table.game().map(seat));
            }
            let game = table.game();
            let turn = game.turn();
            assert_eq!((told.seat, told.round, told.dice), (turn.seat, turn.round, turn.dice));
            assert_eq!(told.offered.map(|(item, _)| item), game.offer().map(|offer| offer.item));
            assert_eq!(told.winner(), game.winner());
        }
        for seat in told.seats() {
            let mut garden = GardenView::at_start(&told.setup, seat);
            told.finished_turns()
                .filter(|turn| turn.seat == seat)
                .for_each(|turn| garden.play(turn));
            assert_eq!(garden, **told.garden(seat));
        }
    }
}

#[test]
fn a_turn_is_logged_from_its_roll_until_the_next_begins() {
    let mut table = Table::default();
    let mut facts = start_with_roll_off(&mut table, Setup::of_people(3, 2, 0), &[12, 2]);
    facts.extend(roll(&mut table, 12));
    let told = Told::of(&facts);
    assert!(!told.this_turn().unwrap().finished && !told.leads(seat(0)));

    facts.extend(plant(&mut table, 0, 0).unwrap());
    facts.extend(roll(&mut table, 5));
    let told = Told::of(&facts);
    let [trees, rabbit] = [0, 1].map(|index| told.last_turn_of(seat(index)).unwrap());
    assert_eq!((trees.planted.len(), trees.lost, trees.turn_lost), (1, Some(Item::Tree), false));
    assert_eq!((rabbit.meal, rabbit.finished), (Some(Meal::Nothing), true));
    assert_eq!((told.this_turn(), told.round), (None, 2));
    assert!(told.leads(seat(0)) && !told.leads(seat(1)));
}
