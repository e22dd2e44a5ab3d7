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

/// The steps left after a change, or `None` if it is refused. `is_possible` must agree.
fn steps_after(table: &mut Table, what: TakeBack) -> Option<usize> {
    let before = record_of(table);
    let (game, undone) = table.game_and::<Undone>();
    let allowed = what.is_possible(&before, undone, &game);
    assert_eq!(take_back(table.world(), what).is_some(), allowed);
    let after = record_of(table);
    assert!(if what == TakeBack::Redo {
        after.starts_with(&before)
    } else {
        before.starts_with(&after)
    });
    assert_eq!(after != before, allowed);
    allowed.then_some(after.step_count())
}

fn undone(table: &mut Table) -> Option<usize> {
    steps_after(table, TakeBack::Undo)
}

fn redone(table: &mut Table) -> Option<usize> {
    steps_after(table, TakeBack::Redo)
}

fn corrected(table: &mut Table) -> Option<usize> {
    steps_after(table, TakeBack::CorrectRoll)
}

#[test]
fn undo_goes_back_through_each_planting_by_a_person_and_skips_the_bots() {
    let mut table = real_dice_table(12);
    let stops: Vec<usize> = std::iter::from_fn(|| undone(&mut table)).collect();
    assert_eq!(stops, [7, 6, 3, 1]);
}

#[test]
fn redo_comes_back_through_the_same_stops() {
    let mut table = real_dice_table(12);
    assert_eq!(redone(&mut table), None);
    while undone(&mut table).is_some() {}
    let stops: Vec<usize> = std::iter::from_fn(|| redone(&mut table)).collect();
    assert_eq!(stops, [3, 6, 7, 12]);
    assert_eq!(record_of(&mut table), Record::parse(WON).unwrap().cut(12));
}

#[test]
fn redo_lasts_until_someone_plays_differently() {
    for (square, steps) in [(plant(1, 2), Some(12)), (plant(2, 2), None)] {
        let mut table = real_dice_table(12);
        assert_eq!(undone(&mut table), Some(7));
        table.act(square).unwrap();
        assert_eq!(redone(&mut table), steps);
    }
}

#[test]
fn loading_and_taking_back_leave_no_facts_as_messages() {
    let mut table = real_dice_table(12);
    assert!(table.world().resource::<Messages<Fact>>().is_empty());
    assert!(undo(table.world()).is_some_and(|facts| facts.len() > 7));
    assert!(table.world().resource::<Messages<Fact>>().is_empty());
}

#[test]
fn a_win_is_final_unless_its_real_dice_were_mistyped() {
    let mut table = real_dice_table(usize::MAX);
    assert_eq!((undone(&mut table), corrected(&mut table)), (None, Some(17)));
}

#[test]
fn nothing_is_taken_back_before_a_match() {
    let mut table = Table::with(plugin);
    for what in [TakeBack::Undo, TakeBack::Redo, TakeBack::CorrectRoll] {
        assert_eq!(take_back(table.world(), what), None);
    }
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
fn the_latest_real_dice_can_be_corrected_whatever_has_happened_since() {
    assert_eq!(corrected(&mut real_dice_table(0)), None);
    assert_eq!(corrected(&mut real_dice_table(6)), Some(5));
    assert_eq!(corrected(&mut real_dice_table(7)), Some(5), "between two items");
    assert_eq!(corrected(&mut real_dice_table(5)), Some(2), "only the bot has rolled since");

    let mut table = real_dice_table(5);
    table.act(roll(5)).unwrap();
    assert_eq!(corrected(&mut table), Some(5), "the rabbit has eaten");
    assert_eq!(corrected(&mut table_with(&Record::parse(UNFINISHED).unwrap().cut(6))), None);
}

#[test]
fn a_roll_that_undo_brings_back_can_be_corrected() {
    let mut table = real_dice_table(2);
    table.act(roll(10)).unwrap();
    assert_eq!(undone(&mut table), Some(1));
    table.act(plant(1, 1)).unwrap();
    assert_eq!(roll_due(&mut table), Some(roll(10)));
    table.act(roll(10)).unwrap();
    assert_eq!(corrected(&mut table), Some(2));
    assert_eq!(roll_due(&mut table), None);
}

#[test]
fn a_correction_that_passes_over_someone_elses_dice_keeps_them() {
    let mut table = real_dice_table(0);
    for action in [roll(10), roll(7)] {
        table.act(action).unwrap();
    }
    assert_eq!((corrected(&mut table), corrected(&mut table)), (Some(1), Some(0)));
    assert_eq!(roll_due(&mut table), None);
    table.act(roll(5)).unwrap();
    assert_eq!(roll_due(&mut table), Some(roll(7)));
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
