//! Each position and roll-off with a known answer: an action, then the full list of facts.

use super::*;
use crate::rules::{
    Item::{self, Flower, Tree},
    Misfit, Outcome,
};

/// The table after the first seat rolls `total` on `rows`, and the facts that follow the roll.
fn rolled(rows: &str, total: u8) -> (Table, Vec<Fact>) {
    let mut table = Table::default();
    lay_out(&mut table, rows, 0);
    let mut facts = roll(&mut table, total);
    let dice = Dice::totalling(total);
    let outcome = Outcome::of(dice.total());
    assert_eq!(facts.remove(0), Fact::Rolled { seat: seat(0), dice, outcome });
    (table, facts)
}

fn offered(item: Item, places: usize) -> Fact {
    Fact::Offered { seat: seat(0), item, places }
}

fn planted(item: Item, row: u8, column: u8) -> Fact {
    Fact::Planted { seat: seat(0), item, at: Square::new(row, column), looks: 0 }
}

fn eaten(item: Item, row: u8, column: u8) -> Fact {
    Fact::Eaten { seat: seat(0), item, at: Square::new(row, column) }
}

fn no_room(item: Item) -> Fact {
    Fact::NoRoom { seat: seat(0), item }
}

fn next_turn() -> Fact {
    Fact::TurnBegan { seat: seat(1), round: 1 }
}

fn won() -> Fact {
    Fact::Won { seat: seat(0), rounds: 1 }
}

fn bite(total: u8, row: u8, column: u8) -> Action {
    Action::RollAs { dice: Dice::totalling(total), bite: Some(Square::new(row, column)) }
}

#[test]
fn a_tree_off_the_grid_is_refused_and_costs_nothing() {
    let (mut table, facts) = rolled("----/----/----/----", 4);
    assert_eq!(facts, [offered(Tree, 9)]);
    let off_grid = Misfit::OffGrid { item: Tree, at: Square::new(3, 2) };
    assert_eq!(plant(&mut table, 3, 2), Err(off_grid.into()));
    assert_eq!(plant(&mut table, 2, 2).unwrap(), [planted(Tree, 2, 2), next_turn()]);
}

#[test]
fn overlapping_places_all_count() {
    assert_eq!(rolled("----/----/tttt/tttt", 8).1, [offered(Tree, 3)]);
    let (mut table, facts) = rolled("f---/f---/tt--/tt--", 4);
    assert_eq!(facts, [offered(Tree, 4)]);
    assert_eq!(plant(&mut table, 2, 2).unwrap(), [planted(Tree, 2, 2), next_turn()]);
}

#[test]
fn a_taken_square_is_named() {
    let (mut table, _) = rolled("----/-f--/----/----", 2);
    assert_eq!(plant(&mut table, 0, 0), Err(Misfit::Taken(Square::new(1, 1)).into()));
}

#[test]
fn with_no_room_this_turn_is_lost_and_the_next_is_not() {
    let (mut table, facts) = rolled("fftt/f-tt/tttt/tttt", 4);
    assert_eq!(facts, [no_room(Tree), Fact::TurnLost { seat: seat(0) }, next_turn()]);
    roll(&mut table, 5);
    assert_eq!(roll(&mut table, 5).pop(), Some(Fact::TurnBegan { seat: seat(0), round: 2 }));
    let game = table.game();
    assert_eq!(game.gardener(seat(0)).name.as_str(), "Poppy");
    assert_eq!(game.map(seat(0)).to_string(), "fftt/f-tt/tttt/tttt");
    assert_eq!(game.map(seat(1)).to_string(), "----/----/----/----");
}

#[test]
fn the_second_tree_can_be_lost() {
    let (mut table, facts) = rolled("---/---/---", 12);
    assert_eq!(facts, [offered(Tree, 4)]);
    assert_eq!(plant(&mut table, 0, 0).unwrap(), [planted(Tree, 0, 0), no_room(Tree), next_turn()]);
}

#[test]
fn the_flower_is_planted_though_the_tree_is_lost() {
    let (mut table, facts) = rolled("---/-f-/---", 3);
    assert_eq!(facts, [no_room(Tree), offered(Flower, 8)]);
    assert_eq!(plant(&mut table, 0, 0).unwrap(), [planted(Flower, 0, 0), next_turn()]);
}

#[test]
fn the_first_of_two_items_can_win() {
    let (mut table, _) = rolled("fff/fff/ff-", 6);
    assert_eq!(plant(&mut table, 2, 2).unwrap(), [planted(Flower, 2, 2), won()]);
    for total in [3, 12] {
        let (mut table, _) = rolled("--f/--f/fff", total);
        assert_eq!(plant(&mut table, 0, 0).unwrap(), [planted(Tree, 0, 0), won()]);
        assert_eq!(table.act(Action::Roll), Err(Refusal::AlreadyWon));
    }
}

#[test]
fn the_rabbit_eats_one_planted_square_or_nothing() {
    assert_eq!(rolled("---/---/--f", 5).1, [eaten(Flower, 2, 2), next_turn()]);
    assert_eq!(rolled("---/---/---", 10).1, [Fact::NothingToEat { seat: seat(0) }, next_turn()]);

    let mut table = Table::default();
    lay_out(&mut table, "ff--/f---/tttt/tttt", 0);
    assert_eq!(table.act(bite(10, 1, 1)), Err(Refusal::NothingThere(Square::new(1, 1))));
    assert_eq!(table.act(bite(7, 2, 0)), Err(Refusal::NoRabbit));
    assert_eq!(table.act(bite(10, 2, 0)).unwrap()[1..], [eaten(Tree, 2, 0), next_turn()]);
    assert_eq!(table.game().map(seat(0)).to_string(), "ff--/f---/-ttt/tttt");
}

#[test]
fn a_tree_goes_with_its_last_quarter() {
    let (mut table, _) = rolled("---/---/---", 2);
    plant(&mut table, 1, 1).unwrap();
    let mut bitten: Vec<Vec<u8>> = Vec::new();
    for (row, column) in [(1, 2), (2, 1), (1, 1), (2, 2)] {
        roll(&mut table, 5);
        roll(&mut table, 5);
        table.act(bite(5, row, column)).unwrap();
        bitten.push(
            garden_of_entities(&mut table, seat(0)).plants.iter().map(|tree| tree.eaten).collect(),
        );
    }
    assert_eq!(bitten, [vec![0b0010], vec![0b0110], vec![0b0111], vec![]]);
    assert_eq!(garden_of_entities(&mut table, seat(0)).meals, 4);
}

#[test]
fn every_total_gives_what_the_rules_say() {
    let rules: [(&[u8], &[Item]); 6] = [
        (&[3], &[Tree, Flower]),
        (&[6], &[Flower, Flower]),
        (&[12], &[Tree, Tree]),
        (&[5, 10], &[]),
        (&[2, 4, 8], &[Tree]),
        (&[7, 9, 11], &[Flower]),
    ];
    for (totals, items) in rules {
        for &total in totals {
            let (mut table, _) = rolled("----/----/----/----", total);
            let mut given: Vec<Item> = Vec::new();
            while let Some(offer) = { table.game().offer() } {
                plant(&mut table, 2 * given.len() as u8, 0).unwrap();
                given.push(offer.item);
            }
            assert_eq!(given, items, "total {total}");
        }
    }
}

#[test]
fn an_action_out_of_turn_is_refused() {
    assert_eq!(Table::default().act(Action::Roll), Err(Refusal::NoMatch));
    let (mut table, _) = rolled("---/---/---", 7);
    assert_eq!(table.act(Action::Roll), Err(Refusal::PlantFirst));
    plant(&mut table, 0, 0).unwrap();
    assert_eq!(plant(&mut table, 0, 1), Err(Refusal::RollFirst));
}

#[test]
fn the_roll_off_restarts_at_the_first_repeat_of_any_total() {
    let mut table = Table::default();
    let totals = [7, 12, 7, 8, 9, 7, 8, 10, 12, 7, 4];
    let facts = start_with_roll_off(&mut table, Setup::of_people(3, 4, 0), &totals);
    let dice = totals.map(Dice::totalling);
    let expected = crate::game::RollOff {
        first_failures: vec![dice[..3].to_vec(), dice[3..7].to_vec()],
        restarts: 2,
        dice: dice[7..].to_vec(),
    };
    assert_eq!(facts[1..], [Fact::RolledOff(Box::new(expected)), next_turn()]);

    let turns = [(); 4].map(|()| roll(&mut table, 5).pop().unwrap());
    let began = |(index, round): (usize, u32)| Fact::TurnBegan { seat: seat(index), round };
    assert_eq!(turns, [(2, 1), (3, 1), (0, 1), (1, 2)].map(began));
}
