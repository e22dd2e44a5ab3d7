//! The review's answer in games with twists, beside the stars and figures that are shown with it.

use std::{cell::RefCell, collections::HashSet};

use proptest::{
    prelude::*,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

use super::*;
use crate::{
    game::{GardenView, Meal},
    rules::{Seat, any_setup_with_twists},
};

fn reviewed(table: &mut Table, setup: Setup) -> (Told, Review) {
    let told = Told::of(&facts_of(table, setup));
    let review = Reviewer::new(&told).unwrap().finish();
    (told, review)
}

#[test]
fn a_win_from_a_head_start_on_unlucky_dice_is_put_down_to_the_head_start() {
    let (ahead, mut table) = (Seat::default(), Table::default());
    let mut setup = Setup::of_bots(3, &[Level::Hard; 2], 17);
    setup.plot = "o--/---/---".parse().unwrap();
    let steps = Steps::of(&setup.bare_garden(ahead));
    setup.advantages[ahead].head_start = steps.at_most(4).head_start.clone();
    let (told, review) = reviewed(&mut table, setup);
    assert!(told.seat == ahead && review.gardeners[0].is_unlucky());
    let answers: Vec<Answer> = told.seats().map(|seat| review.answer(seat, ahead)).collect();
    assert_eq!(answers, [Answer::WonByHeadStart, Answer::LostToHeadStart]);
}

#[test]
fn on_the_same_dice_a_loss_is_put_down_to_what_set_the_gardens_apart() {
    let (mut table, mut seen) = (Table::default(), HashSet::new());
    for (level, seed) in [Level::Hard, Level::Easy].into_iter().flat_map(|it| [it; 60]).zip(0..) {
        let setup = Setup { same_dice: true, ..Setup::of_bots(3, &[Level::Hard, level], seed) };
        let (told, review) = reviewed(&mut table, setup);
        let answer = review.answer(told.seat.after(1, 2), told.seat);
        let is_bitten = told.turns.iter().any(|turn| matches!(turn.meal, Some(Meal::Ate { .. })));
        let is_true = match answer {
            Answer::LostToBites => is_bitten,
            Answer::LostToGoingFirst => told.turns[0].seat == told.seat,
            Answer::PlacesWouldHelp => level == Level::Easy && told.seat == Seat::default(),
            // Two hard bots plant alike until the rabbit parts them.
            Answer::LostToFit => level == Level::Easy,
            _ => false,
        };
        assert!(is_true, "{answer:?} with seed {seed}");
        seen.insert(answer);
    }
    let usual = [Answer::LostToBites, Answer::PlacesWouldHelp, Answer::LostToGoingFirst];
    assert!(usual.iter().all(|answer| seen.contains(answer)), "{seen:?}");
}

/// Judges by the words, the stars and the set-up, as a player would.
fn check(told: &Told, review: &Review, seat: Seat, words: &Words) -> String {
    let sentence = words.answer(review.answer(seat, told.seat), "Ann");
    let says = |passages: &[&str]| passages.iter().any(|passage| sentence.contains(passage));
    let (own, winner) = (&review.gardeners[seat.index()], &review.gardeners[told.seat.index()]);
    let (own_luck, winners_luck) = (words.luck(own), words.luck(winner));
    let (setup, has_won) = (&told.setup, seat == told.seat);
    let rivals = || told.seats().filter(|&it| it != told.seat && (has_won || it == seat));
    let advantage = |seat: Seat| &setup.advantages[seat];

    assert!(sentence.len() <= 64 && says(&["Ann won"]) == has_won, "{sentence}");
    if says(&["luckier", "better dice", "as lucky as", "more luck"]) {
        assert!(winner.luck_stars() > 1 && !winners_luck.starts_with("Unlucky"), "{sentence}");
    }
    if says(&["bad luck", "less luck"]) {
        assert!(own.luck_stars() < 3 && own_luck.starts_with("Unlucky"), "{sentence}");
    }
    assert!(!says(&["kinder dice"]) || !own_luck.starts_with("Lucky"), "{sentence}");
    assert!(!says(&["was lucky"]) || own_luck.starts_with("Lucky"), "{sentence}");
    assert!(!says(&["planted well"]) || own.skill_stars() == 3, "{sentence}");
    if says(&["better places", "and places than"]) {
        assert_ne!(own.skill_stars(), if has_won { 1 } else { 3 }, "{sentence}");
    }
    if setup.same_dice {
        assert!(!says(&["luck", "better dice", "kinder dice"]) && !own_luck.contains("ucky"));
    } else {
        assert!(!says(&["same dice"]), "{sentence}");
    }
    if says(&["fence"]) {
        assert!(advantage(told.seat).fence && rivals().any(|it| !advantage(it).fence));
    }
    if says(&["seedlings"]) {
        assert!(advantage(told.seat).seedlings && rivals().any(|it| !advantage(it).seedlings));
    }
    if says(&["head start"]) {
        assert!(rivals().chain([told.seat]).any(|it| !advantage(it).head_start.is_empty()));
    }
    // The other way round: a lead that dice and planting did nothing for is put down to a twist.
    let start = |seat: Seat| bots_value(&GardenView::at_start(setup, seat).position);
    let has_no_other_cause = |rival: Seat| {
        let other = &review.gardeners[rival.index()];
        let chance = if setup.same_dice {
            |it: &GardenerReview| it.bite_luck
        } else {
            |it: &GardenerReview| it.luck
        };
        start(rival) - start(told.seat) > 0.5
            && chance(winner) - chance(other) < 0.5
            && other.lost - winner.lost < 0.5
    };
    assert!(
        !rivals().all(has_no_other_cause) || says(&["fence", "seedlings", "head start"]),
        "{sentence}"
    );
    sentence
}

#[test]
fn with_any_twists_the_answer_names_the_cause_and_agrees_with_the_stars() {
    let (table, words) = (RefCell::new(Table::default()), Words::english());
    let sentences = RefCell::new(HashSet::new());
    // Few are 4 x 4, each of which takes a solve.
    let setups = prop_oneof![
        30 => any_setup_with_twists(3..=3, 2..=4),
        1 => any_setup_with_twists(4..=4, 2..=2),
        4 => any_setup_with_twists(6..=6, 2..=3),
    ];
    let config = Config { cases: 400, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let levels = prop::array::uniform4(prop::sample::select(Level::ALL.to_vec()));
    let outcome = runner.run(&(setups, levels), |(setup, levels)| {
        let roster = Setup::of_bots(3, &levels[..setup.roster.len()], 0).roster;
        let (told, review) = reviewed(&mut table.borrow_mut(), Setup { roster, ..setup });
        sentences.borrow_mut().extend(told.seats().map(|seat| check(&told, &review, seat, &words)));
        Ok(())
    });
    outcome.unwrap();
    assert!(sentences.borrow().len() >= 20, "{sentences:#?}");
}
