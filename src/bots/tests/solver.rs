use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    bots::{
        packed::Packed,
        search::Values,
        soil::Soil,
        solver::{Solution, Solver},
    },
    rules::{Outcome, Plot, any_setup_with_twists},
};

#[test]
fn the_solver_gives_the_known_figures_for_best_play() {
    for (rows, is_fenced, known) in [
        ("---/---/---", false, 10.104267),
        ("----/----/----/----", false, 11.754354),
        ("f--/---/---", false, 8.959400),
        ("tt-/tt-/---", false, 9.542488),
        ("tt--/tt--/----/----", false, 9.808104),
        ("---/-o-/---", false, 16.270780),
        ("o---/----/----/---o", false, 12.836676),
        ("----/-o--/----/----", false, 11.315937),
        ("----/----/----/----", true, 9.844268),
    ] {
        let found = outlook(&position(rows).fenced_if(is_fenced));
        assert!(found.exact && (found.turns - known).abs() < 5e-7, "{rows}: {found:?}");
    }
}

#[test]
fn sixteen_squares_of_soil_are_exact_at_any_size_and_seventeen_are_not() {
    let size = size(64);
    let is_soil = |at: &Square| at.row >= 60 && at.column >= 60;
    let plot = Plot::new(size, size.squares().filter(|at| !is_soil(at))).unwrap();
    let found = outlook(&Position::empty(plot));
    assert!(found.exact && (found.turns - 11.754354).abs() < 5e-7, "{found:?}");
    assert!(!outlook(&Position::empty(plot.toggled(Square::new(0, 0)).unwrap())).exact);
}

#[test]
fn a_solve_comes_in_slices_and_a_bot_waits_for_it() {
    let offer = offer("---o/----/----/----", Item::Flower, None);
    let mut thinking = Thinking::new(Level::Hard, &offer);
    assert!(std::iter::repeat_with(|| thinking.step()).take_while(Option::is_none).count() > 100);
    assert!(prepare(&offer.position));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solver_predicts_the_games_position_after_every_step(setup in any_setup_with_twists(3..=7, 2..=3)) {
        let mut table = Table::default();
        table.act(Action::start(setup)).unwrap();
        while !table.game().is_over() {
            let seat = table.game().turn().seat;
            let before = *table.game().position(seat);
            let plant = |offer: Offer| Action::Plant(decide(Level::Easy, &offer));
            let action = table.game().offer().map_or(Action::Roll, plant);
            let facts = table.act(action).unwrap();
            let predicted = facts.iter().fold(Soil::new(&before).pack(&before), |garden, fact| {
                predict(&before, garden, fact)
            });
            prop_assert_eq!(Soil::new(&before).pack(table.game().position(seat)), predicted);
        }
    }

    /// Each value is one turn more than the mean, over all 36 rolls, of what the game then allows.
    #[test]
    fn every_value_met_in_a_game_agrees_with_the_moves_that_the_rules_allow(
        setup in any_setup_with_twists(3..=4, 2..=2),
    ) {
        let told = crate::challenges::tests::play(&mut Table::default(), setup, |offer| decide(Level::Easy, offer));
        let mut garden = crate::game::GardenView::at_start(&told.setup, told.seat).position;
        let solution = Solver::new(Solution::blank(&garden)).finish();
        let value = |garden: &Position| solution.turns_left(solution.pack(garden));
        for turn in told.turns.iter().filter(|turn| turn.seat == told.seat) {
            let ahead = 1.0 + odds::over_the_dice(|outcome| after(&garden, outcome, &value));
            prop_assert!((value(&garden) - ahead).abs() < 1e-9);
            garden = turn.played_on(garden);
        }
    }
}

/// By the game's own validator, with no packing.
fn after(garden: &Position, outcome: Outcome, value: &dyn Fn(&Position) -> f64) -> f64 {
    fn best(garden: &Position, items: &[Item], value: &dyn Fn(&Position) -> f64) -> f64 {
        let Some((&item, rest)) = items.split_first() else { return value(garden) };
        let planted = garden.places(item).map(|at| best(&garden.with(item, at), rest, value));
        planted.reduce(f64::min).unwrap_or_else(|| match item {
            Item::Tree if garden.has_seedlings() => {
                best(garden, &[&[Item::Flower], rest].concat(), value)
            }
            _ => best(garden, rest, value),
        })
    }
    if outcome != Outcome::Rabbit || garden.is_fenced() || garden.squares_planted() == 0 {
        return best(garden, outcome.items(), value);
    }
    let bitten = garden.planted().map(|at| {
        let mut bitten = *garden;
        bitten.clear(at);
        value(&bitten)
    });
    bitten.sum::<f64>() / garden.squares_planted() as f64
}

/// Follows a fact by the solver's own moves, and checks what it says against them.
fn predict(before: &Position, garden: Packed, fact: &Fact) -> Packed {
    let soil = Soil::new(before);
    match *fact {
        Fact::Planted { item, at, .. } => {
            let choice = before.places(item).position(|place| place == at).unwrap();
            return soil.plantings(garden, item).nth(choice).unwrap();
        }
        Fact::Eaten { at, .. } => {
            let bit = 1 << before.plot().soil().position(|square| square == at).unwrap();
            assert_eq!(soil.edible(garden) & bit, bit);
            return Packed(garden.0 ^ bit);
        }
        Fact::Offered { item, places, .. } => {
            assert_eq!(soil.plantings(garden, item).count(), places)
        }
        Fact::NoRoom { item, .. } => assert_eq!(soil.plantings(garden, item).count(), 0),
        Fact::BecameFlower { .. } => {
            assert!(soil.has_seedlings && soil.plantings(garden, Item::Tree).count() == 0)
        }
        Fact::NothingToEat { .. } | Fact::FencedOut { .. } => assert_eq!(soil.edible(garden), 0),
        Fact::Won { .. } => assert_eq!(garden, soil.full()),
        _ => {}
    }
    garden
}

#[test]
fn the_estimator_sees_the_same_places_as_the_rules() {
    let garden = position("tto--/ttf--/-o---/----f/o----");
    let layout = packed::Layout::new(garden.size());
    for item in [Item::Flower, Item::Tree] {
        let by_the_rules = garden.places(item).map(|at| layout.pack(&garden.with(item, at)));
        assert!(layout.plantings(layout.pack(&garden), item).eq(by_the_rules));
    }
}

#[test]
fn a_garden_and_its_mirror_image_have_the_same_estimate() {
    let garden = outlook(&position("tt---/ttf--/-----/----f/-----"));
    assert_eq!(garden, outlook(&position("---tt/--ftt/-----/f----/-----")));
    assert!(!garden.exact);
}

#[test]
fn a_full_garden_has_no_turns_left_at_any_size() {
    for side in [3, 4, 5, 8, 9, 64] {
        let full = GardenMap::from_fn(size(side).into(), |_| Some(Item::Flower)).position();
        assert_eq!(outlook(&full).turns, 0.0);
        assert_eq!(best_play(&full, &[Item::Tree, Item::Flower]), []);
    }
}
