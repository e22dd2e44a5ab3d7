//! The chance of winning, and head starts.

use super::*;
use crate::rules::{Advantage, Plot, Seat};

const EMPTY: &str = "----/----/----/----";

fn chance(gardens: &[&str]) -> f64 {
    chance_of_winning(&gardens.iter().copied().map(position).collect::<Vec<Position>>())
}

#[test]
fn the_chances_are_the_known_ones() {
    for (gardens, known) in [
        (&[EMPTY; 2][..], 0.532155),
        (&[EMPTY; 4], 0.288262),
        (&["ttf-/tt--/----/----", "tttt/tttt/f---/----"], 0.409913),
        (&["fff/fff/fff", EMPTY], 1.0),
        (&[EMPTY, "fff/fff/fff"], 0.0),
    ] {
        assert!((chance(gardens) - known).abs() < 5e-7, "{gardens:?}: {}", chance(gardens));
    }
}

#[test]
fn an_estimated_chance_is_near_what_hard_bots_get() {
    let mut table = Table::default();
    let mut starter_wins = |&seed: &u32| {
        let mut setup = Setup::of_bots(5, &[Level::Hard; 2], seed);
        setup.advantages[Seat::default()].head_start.trees =
            vec![Square::new(0, 0), Square::new(0, 2)];
        let told = Told::of(&facts_of(&mut table, setup));
        told.winner() == Some(Seat::default())
    };
    let measured = (0..400).filter(&mut starter_wins).count() as f64 / 400.0;
    let (ahead, empty) = ("tttt-/tttt-/-----/-----/-----", "-----/-----/-----/-----/-----");
    let estimated = (chance(&[ahead, empty]) + 1.0 - chance(&[empty, ahead])) / 2.0;
    assert!((measured - estimated).abs() < 0.07, "{measured} and {estimated}");
    let largest = vec!["-".repeat(64); 64].join("/");
    assert!((chance(&[&largest, &largest]) - 0.5).abs() < 0.01);
}

#[test]
fn a_games_chances_add_up_end_with_its_winner_and_match_those_of_its_positions() {
    let mut setup = Setup::of_bots(4, &Level::ALL, 3);
    setup.plot = "o---/----/----/--oo".parse().unwrap();
    setup.advantages[Seat::default()].fence = true;
    let told = Told::of(&facts_of(&mut Table::default(), setup));
    let mut charting = Charting::new(&told).unwrap();
    let chances = std::iter::repeat_with(|| charting.step()).flatten().next().unwrap();

    let mut gardens: Vec<Position> =
        told.seats().map(|seat| told.setup.bare_garden(seat)).collect();
    for (index, turn) in told.turns.iter().enumerate() {
        let total: f64 = chances.by_seat.iter().map(|own| own[index]).sum();
        assert!((total - 1.0).abs() < 1e-6);
        if index % 7 == 0 {
            let in_order = [0, 1, 2].map(|turns| gardens[turn.seat.after(turns, 3).index()]);
            let charted = chances.by_seat[turn.seat.index()][index];
            assert!((charted - chance_of_winning(&in_order)).abs() < 1e-6);
        }
        gardens[turn.seat.index()] = turn.played_on(gardens[turn.seat.index()]);
    }
    let winners = &chances.by_seat[told.seat.index()];
    assert_eq!((winners.len(), winners.last()), (told.turns.len() + 1, Some(&1.0)));
    let turn = chances.turning_point(told.seat).unwrap();
    assert!(winners.windows(2).all(|pair| pair[1] - pair[0] <= winners[turn] - winners[turn - 1]));
}

#[test]
fn nothing_is_charted_where_it_would_not_be_exact() {
    let same_dice = Setup { same_dice: true, ..Setup::of_bots(3, &[Level::Easy; 2], 1) };
    for setup in [Setup::of_bots(5, &[Level::Easy; 2], 1), same_dice] {
        assert!(Charting::new(&Told::of(&facts_of(&mut Table::default(), setup))).is_none());
    }
}

#[test]
fn each_step_of_head_start_saves_about_its_turns_and_more_than_the_last() {
    let plain = [3, 4, 5, 6, 8, 12, 64].map(|side| Plot::from(size(side)));
    let shaped = ["o---/----/----/---o", "--o/--o/ooo"].map(|rows| rows.parse().unwrap());
    for (plot, fence) in
        plain.into_iter().chain(shaped).flat_map(|plot| [(plot, false), (plot, true)])
    {
        let bare = Position::empty(plot).fenced_if(fence);
        let (steps, mut last) = (Steps::of(&bare), 0.0);
        for turns in 1..=steps.most() {
            let head_start = steps.at_most(turns).head_start.clone();
            assert_eq!(steps.number_of(&head_start), Some(turns));
            let garden =
                Advantage { fence, head_start, ..Advantage::default() }.garden_on(plot).unwrap();
            let saves = bots_value(&bare) - bots_value(&garden);
            // Near a full garden, one more plant can save two turns.
            let leeway = if turns == steps.most() { 1.3 } else { 0.8 };
            assert!(
                saves > last && (saves - f64::from(turns)).abs() < leeway,
                "{plot:?} {turns}: {saves}"
            );
            last = saves;
        }
        assert!(steps.most() >= 5 || plot.soil_area() == 4, "{plot:?}");

        assert_eq!(steps.check(steps.most() + 1), Err(HeadStartTooLarge { most: steps.most() }));
    }
}
