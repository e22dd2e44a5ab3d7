//! Saving, resuming and undoing change nothing about a game.

use bevy::prelude::default;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::rules::{any_setup_with_twists, any_team};

fn any_setup() -> impl Strategy<Value = Setup> {
    let plain = (3..=4_i64, 2..=4_usize, any::<u32>())
        .prop_map(|(size, seats, seed)| Setup::of_people(size, seats, seed));
    prop_oneof![plain, any_setup_with_twists(3..=4, 2..=4), any_team(3..=4, 1..=4)]
}

/// The facts after the start and the roll-off, whose failed attempts a record only counts.
fn turns_of(facts: &[Fact]) -> &[Fact] {
    &facts[2..]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 72,
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..default()
    })]

    #[test]
    fn a_record_cut_at_any_step_resumes_to_the_same_end(setup in any_setup(), taste: usize) {
        let (whole, facts) = whole_game(setup, taste);
        let mut table = Table::with(plugin);
        for steps in 0..=whole.step_count() {
            let saved = Record::parse(&whole.cut(steps).to_json()).unwrap();
            prop_assert_eq!(saved.step_count(), steps);
            let mut resumed = load(table.world(), &saved).unwrap();
            resumed.extend(finish(&mut table, taste));
            prop_assert_eq!(turns_of(&resumed), turns_of(&facts));
            prop_assert_eq!(&record_of(&mut table), &whole);
        }
    }

    #[test]
    fn detours_that_are_undone_leave_no_trace(
        setup in any_setup(),
        taste: usize,
        detours in prop::collection::vec((0..6_usize, 1..12_usize, any::<usize>()), 1..6),
    ) {
        let (whole, _) = whole_game(setup, taste);
        let mut table = table_with(&whole.cut(0));
        for (steps_on, steps_astray, other_taste) in detours {
            play_short_of_a_win(&mut table, steps_on, taste);
            let fork = record_of(&mut table).step_count();
            play_short_of_a_win(&mut table, steps_astray, other_taste);
            while record_of(&mut table).step_count() > fork && undo(table.world()).is_some() {}
            let kept = record_of(&mut table);
            prop_assert_eq!(&kept, &whole.cut(kept.step_count()));
        }
        finish(&mut table, taste);
        prop_assert_eq!(record_of(&mut table), whole);
    }

    #[test]
    fn redo_restores_each_undo_and_correction_exactly(
        setup in any_setup(),
        taste: usize,
        corrections in prop::collection::vec(any::<bool>(), 1..12),
    ) {
        let (mut whole, _) = whole_game(setup, taste);
        whole.setup.real_dice = true;
        whole.setup.seed.0 ^= 1;
        let mut table = table_with(&whole);
        let mut left: Vec<Record> = Vec::new();
        for corrects in corrections {
            let before = record_of(&mut table);
            let what = if corrects { TakeBack::CorrectRoll } else { TakeBack::Undo };
            left.extend(take_back(table.world(), what).map(|_| before));
        }
        while let Some(before) = left.pop() {
            let facts = take_back(table.world(), TakeBack::Redo);
            prop_assert_eq!(facts, load(Table::default().world(), &before).ok());
            prop_assert_eq!(record_of(&mut table).steps, before.steps);
        }
        prop_assert_eq!(take_back(table.world(), TakeBack::Redo), None);
    }

    #[test]
    fn undone_dice_come_again_though_they_are_not_the_seeds(
        setup in any_setup(),
        taste: usize,
        other_taste: usize,
    ) {
        let (mut foreign, facts) = whole_game(setup, taste);
        foreign.setup.seed.0 ^= 1;
        for taste_now in [taste, other_taste] {
            let mut table = table_with(&foreign.cut(foreign.step_count() - 1));
            let mut again: Vec<Fact> = Vec::new();
            while let Some(kept) = undo(table.world()) {
                again = kept;
            }
            again.extend(finish(&mut table, taste_now));
            // The roll with which a rabbit wins was never loaded, so it is not to come again.
            let known: usize = foreign.cut(foreign.step_count() - 1).turn_count();
            let mut pairs = rolls_of(&facts).zip(rolls_of(&again)).take(known);
            prop_assert!(pairs.all(|(before, after)| before == after));
            // With the same plantings, the same squares are eaten too.
            let is_alike: bool = taste_now == taste && known == foreign.turn_count();
            prop_assert!(!is_alike || record_of(&mut table) == foreign);
        }
    }
}

fn rolls_of(facts: &[Fact]) -> impl Iterator<Item = &Fact> {
    facts.iter().filter(|fact| matches!(fact, Fact::Rolled { .. }))
}

/// Stops early rather than risk a win, which could not be undone.
fn play_short_of_a_win(table: &mut Table, steps: usize, taste: usize) {
    for _ in 0..steps {
        let offer = table.game().offer();
        if offer.is_some_and(|offer| offer.position.squares_left() <= 4) || rabbit_comes_next(table)
        {
            return;
        }
        step(table, taste);
    }
}

/// For the last bite of a team game.
fn rabbit_comes_next(table: &mut Table) -> bool {
    let record = record_of(table);
    let ends = |facts: Vec<Fact>| facts.iter().any(|fact| fact.ending().is_some());
    record.is_team() && table_with(&record).act(Action::Roll).is_ok_and(ends)
}
