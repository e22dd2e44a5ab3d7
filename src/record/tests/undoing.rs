//! What undo and the correction of a roll take back, and when they may not.

use super::*;

/// Real dice for two people and a bot, in that order. The garden of Mary Ann has no room for a tree.
fn real_dice_table(steps: usize) -> Table {
    table_with(&Record::parse(WON).unwrap().cut(steps))
}

fn roll(total: u8) -> Action {
    Action::RollAs { dice: Dice::totalling(total), bite: None }
}

fn plant(row: u8, column: u8) -> Action {
    Action::Plant(Square::new(row, column))
}

/// The steps left after a change, or `None` if it is refused. `may` must agree.
fn steps_after(
    table: &mut Table,
    may: fn(&Record, &crate::game::Game) -> bool,
    change: fn(&mut World) -> Option<Vec<Fact>>,
) -> Option<usize> {
    let before = record_of(table);
    let allowed = may(&before, &table.game());
    assert_eq!(change(table.world()).is_some(), allowed);
    let after = record_of(table);
    assert_eq!(after, before.cut(after.step_count()));
    assert_eq!(after != before, allowed);
    allowed.then_some(after.step_count())
}

fn undone(table: &mut Table) -> Option<usize> {
    steps_after(table, can_undo, undo)
}

fn corrected(table: &mut Table) -> Option<usize> {
    steps_after(table, can_correct_roll, correct_roll)
}

#[test]
fn undo_goes_back_through_each_planting_by_a_person_and_skips_the_bots() {
    let mut table = real_dice_table(12);
    let stops: Vec<usize> = std::iter::from_fn(|| undone(&mut table)).collect();
    assert_eq!(stops, [7, 6, 3, 1]);
}

#[test]
fn a_win_is_final() {
    let mut table = real_dice_table(usize::MAX);
    assert_eq!((undone(&mut table), corrected(&mut table)), (None, None));
}

#[test]
fn nothing_is_taken_back_before_a_match() {
    let mut table = Table::with(plugin);
    assert_eq!((undo(table.world()), correct_roll(table.world())), (None, None));
}

#[test]
fn an_undone_bite_is_drawn_again_when_its_square_is_no_longer_planted() {
    let mut table = real_dice_table(0);
    let bite = Action::RollAs { dice: Dice::totalling(5), bite: Some(Square::new(0, 0)) };
    for action in [roll(7), plant(0, 0), roll(10), roll(5), bite] {
        table.act(action).unwrap();
    }
    assert_eq!(undone(&mut table), Some(1));
    table.act(plant(2, 2)).unwrap();
    for total in [10, 5, 5] {
        assert_eq!(roll_due(&mut table), Some(roll(total)));
        table.act(roll(total)).unwrap();
    }
    assert_eq!(record_of(&mut table).judge().unwrap().gardens[0].to_string(), "---/---/---");
    assert_eq!(roll_due(&mut table), None);
}

#[test]
fn another_game_forgets_the_undone_rolls() {
    let mut table = real_dice_table(3);
    assert_eq!(undone(&mut table), Some(1));
    load(table.world(), &Record::parse(WON).unwrap().cut(2)).unwrap();
    assert_eq!(roll_due(&mut table), None);
}

#[test]
fn a_roll_can_be_corrected_until_something_is_planted_or_eaten() {
    assert_eq!(corrected(&mut real_dice_table(0)), None);
    assert_eq!(corrected(&mut real_dice_table(6)), Some(5));
    assert_eq!(corrected(&mut real_dice_table(7)), None, "between two items");
    assert_eq!(corrected(&mut real_dice_table(5)), None, "only the bot has rolled since");

    let mut table = real_dice_table(5);
    table.act(roll(5)).unwrap();
    assert_eq!(corrected(&mut table), None, "the rabbit has eaten");
    assert_eq!(corrected(&mut table_with(&Record::parse(UNFINISHED).unwrap().cut(6))), None);
}

#[test]
fn correcting_a_lost_turn_asks_again_and_keeps_the_roll_of_the_bot_after_it() {
    let mut table = real_dice_table(10);
    assert_eq!(corrected(&mut table), Some(8));
    assert_eq!(roll_due(&mut table), None);
    table.act(roll(7)).unwrap();
    table.act(plant(0, 0)).unwrap();
    assert_eq!(roll_due(&mut table), Some(roll(2)));
}

#[test]
fn correcting_a_roll_that_came_again_keeps_the_later_ones() {
    let mut table = real_dice_table(9);
    while undone(&mut table).is_some() {}
    assert_eq!(corrected(&mut table), Some(0));
    assert_eq!(roll_due(&mut table), None);
    table.act(roll(5)).unwrap();
    let mut totals: Vec<u8> = Vec::new();
    while table.game().offer().is_some() || roll_due(&mut table).is_some() {
        if let Fact::Rolled { dice, .. } = step(&mut table, 4)[0] {
            totals.push(dice.total().get());
        }
    }
    assert_eq!(totals[..4], [7, 5, 6, 8]);
}
