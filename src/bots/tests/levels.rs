use super::*;
use crate::rules::Outcome;

#[test]
fn medium_fills_a_gap_before_it_spoils_a_place_for_a_tree() {
    let choice = |rows, item| decide(Level::Medium, &offer(rows, item, None));
    assert_eq!(choice("----/----/--ff/--f-", Item::Flower), Square::new(3, 3));
    assert_eq!(choice("----/----/--ff/--f-", Item::Tree), Square::new(0, 2));
}

#[test]
fn hard_chooses_the_two_items_of_a_roll_together_and_ties_go_to_reading_order() {
    let play = best_play(&position("---/---/---"), Outcome::TreeAndFlower.items());
    assert_eq!(play, [(Item::Tree, Square::new(0, 0)), (Item::Flower, Square::new(0, 2))]);
}

#[test]
fn hard_takes_a_win_at_every_size() {
    for side in [4, 5, 6, 7, 8, 9, 64] {
        let is_planted = |at: Square| at.row > 1 || at.column > 3;
        let strip =
            GardenMap::from_fn(size(side).into(), |at| is_planted(at).then_some(Item::Flower));
        assert_eq!(best_play(&strip.position(), Outcome::TwoTrees.items()).len(), 2, "{side}");
    }
}

#[test]
fn each_level_wins_most_games_against_the_one_below() {
    let mut table = Table::default();
    for (side, games) in [(5, 150), (7, 80), (11, 40)] {
        for pair in Level::ALL.windows(2) {
            let is_won_by_the_stronger = |&seed: &u32| {
                play_match(&mut table, Setup::of_bots(side, pair, seed), drop);
                table.game().winner().unwrap().index() == 1
            };
            let wins = (0..games).filter(is_won_by_the_stronger).count();
            assert!(wins > games as usize / 2, "{pair:?} at {side}: {wins} of {games}");
        }
    }
}

#[test]
fn hard_beats_medium_among_ponds_that_are_too_large_to_solve() {
    let mut table = Table::default();
    let large = ["o---o-----", "----------", "--oo----o-", "----------", "------o---"].repeat(2);
    for rows in [
        "o----/-----/--o--/-----/----o",
        "o----o/------/--oo--/------/------/o-----",
        &large.join("/"),
    ] {
        let is_won_by_hard = |&seed: &u32| {
            let plain = Setup::of_bots(3, &[Level::Medium, Level::Hard], seed);
            play_match(&mut table, Setup { plot: rows.parse().unwrap(), ..plain }, drop);
            table.game().winner().unwrap().index() == 1
        };
        let wins = (0..400).filter(is_won_by_hard).count();
        assert!(wins > 200, "{rows}: {wins} of 400");
    }
}

#[test]
fn a_long_decision_comes_in_slices() {
    let offer = offer(&["--------"; 8].join("/"), Item::Flower, Some(Item::Flower));
    let mut thinking = Thinking::new(Level::Hard, &offer);
    let steps = [(); 4].map(|()| thinking.step());
    assert_eq!(steps, [None, None, None, Some(decide(Level::Hard, &offer))]);
}
