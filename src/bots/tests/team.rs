//! The bots and the coach in a team game.

use super::*;
use crate::rules::{Dice, HeadStart};

/// Each garden begins with a flower on every planted square of its rows. The first seat rolls first.
fn team(gardens: &[&str]) -> (Table, Told) {
    let mut setup = Setup::of_people(3, gardens.len(), 1).against_the_rabbit(9);
    for (seat, rows) in crate::rules::Seat::all(gardens.len()).zip(gardens) {
        let flowers = position(rows).planted().collect();
        setup.advantages[seat].head_start = HeadStart { trees: Vec::new(), flowers };
    }
    let roll_off_dice = (0..gardens.len() as u8).map(|seat| Dice::totalling(12 - seat)).collect();
    let opening = crate::game::Opening { setup, restarts: 0, roll_off_dice };
    let mut table = Table::default();
    let told = Told::of(&table.act(Action::Start(Box::new(opening))).unwrap());
    (table, told)
}

#[test]
fn a_hint_counts_on_the_second_item_only_if_it_comes_to_the_same_garden() {
    let (nearly, no_tree) = ("--f/--f/ff-", "---/-f-/---");
    let flower_fills = Reason::LetsNextFill(Item::Flower);
    for (gardens, total, reason) in [
        (&[nearly, no_tree][..], 3, flower_fills),
        // The tree is a gift, and the flower stays at home.
        (&[no_tree, nearly], 3, Reason::OnlyPlace),
        (&[no_tree, nearly], 12, Reason::OnlyPlace),
        // The second tree comes back as a flower, unless a friend has room for it.
        (&[nearly], 12, flower_fills),
        (&[nearly, no_tree], 12, flower_fills),
        (&[nearly, "---/---/---"], 12, Reason::OnlyPlace),
    ] {
        let (mut table, _) = team(gardens);
        table.act(Action::RollAs { dice: Dice::totalling(total), bite: None }).unwrap();
        let hint = hint(&table.game().offer().unwrap());
        assert_eq!(
            hint,
            Hint { at: Square::new(0, 0), reason: Some(reason) },
            "{gardens:?} {total}"
        );
    }
}

#[test]
fn a_total_wins_only_if_it_could_fill_every_garden() {
    let (last, hole) = ("fff/fff/ff-", "--f/--f/fff");
    for (gardens, totals) in [
        (&[last][..], &[2, 3, 4, 6, 7, 8, 9, 11, 12][..]),
        (&[last, last], &[3, 6, 12]),
        (&[last, hole], &[3, 12]),
        (&[hole, hole], &[12]),
        (&[last, last, last], &[]),
        (&[last, "---/---/---"], &[]),
    ] {
        let found = Vec::from_iter(totals_that_win(&team(gardens).1).iter().map(|it| it.get()));
        assert_eq!(found, totals, "{gardens:?}");
    }
}

#[test]
fn each_level_lets_the_rabbit_have_fewer_bites_than_the_one_below() {
    let mut table = Table::default();
    let [easy, medium, hard] = Level::ALL.map(|level| {
        let bites = |seed| {
            let setup = Setup::of_bots(5, &[level; 2], seed).against_the_rabbit(9999);
            Told::of(&facts_of(&mut table, setup)).bites.len()
        };
        (0..100).map(bites).sum::<usize>()
    });
    assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
}

#[test]
fn a_team_game_has_no_review_and_no_chances() {
    let (_, told) = team(&["---/---/---"; 2]);
    assert!(matches!(Reviewer::new(&told), Err(NoReview::TeamGame)));
    assert!(Charting::new(&told).is_none());
}
