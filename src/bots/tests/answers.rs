//! The review as a child gets it.

use std::collections::HashSet;

use super::*;
use crate::{game::GardenView, rules::Seat};

fn flowers(places: &[[u8; 2]]) -> Vec<Plant> {
    places.iter().map(|&at| Plant { item: Item::Flower, at: at.into(), looks: 0 }).collect()
}

fn costly(rows: &str, played: &[[u8; 2]], better: &[[u8; 2]]) -> CostlyMove {
    let before = GardenView { position: position(rows), plants: Vec::new(), meals: 0 };
    let (played, better) = (flowers(played), flowers(better));
    CostlyMove { round: 1, cost: 0.1, turn: 0, before, played, better }
}

fn gardener((luck, lost): (f64, f64)) -> GardenerReview {
    let costliest = (lost > 0.0).then(|| costly("---/---/---", &[[1, 1]], &[[0, 0]]));
    GardenerReview { luck, lost, costliest, ..GardenerReview::default() }
}

#[test]
fn the_answer_names_what_made_the_difference() {
    let seats: Vec<Seat> = Seat::all(2).collect();
    for (winner, other, answers) in [
        ((3.0, 0.0), (-1.0, 0.0), [Answer::WonByDice, Answer::PlantedWell]),
        ((5.0, 2.0), (-1.0, 0.3), [Answer::WonByDice, Answer::DiceWouldHelp]),
        ((1.0, 0.0), (2.0, 4.0), [Answer::WonByPlanting, Answer::PlacesWouldHelp]),
        ((2.0, 0.0), (0.0, 2.0), [Answer::WonByBoth, Answer::BothWouldHelp]),
    ] {
        // The third, far behind, is nobody's yardstick.
        let gardeners = [winner, other, (-20.0, 9.0)].map(gardener).to_vec();
        let review = Review { exact: true, gardeners };
        assert_eq!([0, 1].map(|index| review.answer(seats[index], seats[0])), answers);
    }
}

#[test]
fn stars_follow_the_figures() {
    let figures = [(-1.0, 0.0), (-0.9, 0.01), (0.9, 0.9), (1.0, 1.0)];
    let stars = figures.map(gardener).map(|one| (one.luck_stars(), one.skill_stars()));
    assert_eq!(stars, [(1, 3), (2, 2), (2, 2), (3, 1)]);
}

#[test]
fn in_whole_games_every_answer_is_true_and_is_one_short_sentence() {
    let (mut table, words) = (Table::default(), Words::english());
    let mut sentences: HashSet<String> = HashSet::new();
    for seed in 0..240 {
        let levels = [Level::Easy, Level::ALL[seed as usize / 3 % 3]];
        let setup = Setup::of_bots(3 + i64::from(seed % 3), &levels, seed);
        let told = Told::of(&facts_of(&mut table, setup));
        let (review, winner) = (Reviewer::new(&told).unwrap().finish(), told.winner().unwrap());
        let [won, lost] = [0, 1].map(|turns| &review.gardeners[winner.after(turns, 2).index()]);
        let (was_luckier, planted_better) = (won.luck > lost.luck, won.lost < lost.lost);
        for seat in told.seats() {
            let answer = review.answer(seat, winner);
            let is_true = match answer {
                Answer::WonByLessBadLuck | Answer::HadWorseLuck => was_luckier,
                Answer::WonBySmallerSlips => planted_better,
                Answer::WonByLessTrouble | Answer::LuckyButOutdone => was_luckier && planted_better,
                Answer::WonByDice | Answer::DiceWouldHelp => was_luckier,
                Answer::PlantedWell => was_luckier && lost.skill_stars() == 3,
                Answer::WonByPlanting | Answer::PlacesWouldHelp => planted_better,
                Answer::WonByBoth | Answer::BothWouldHelp => was_luckier && planted_better,
                _ => false,
            };
            assert!(is_true, "{answer:?} with seed {seed}");
            let sentence = words.answer(answer, "Ann");
            assert_eq!(sentence.contains("Ann won"), seat == winner, "{sentence}");
            assert!(sentence.len() <= 64 && !sentence.contains(char::is_numeric), "{sentence}");
            sentences.insert(sentence);
        }
    }
    assert_eq!(sentences.len(), 12);
}

#[test]
fn the_reason_is_for_the_first_better_plant_that_was_not_played() {
    let reason = |played, better| costly("--f/--f/f--", played, better).reason();
    assert_eq!(reason(&[[0, 0]], &[[2, 2]]), Some(Reason::FillsGap));
    assert_eq!(reason(&[[0, 0], [2, 2]], &[[2, 2], [2, 1]]), Some(Reason::FillsGap));
    assert_eq!(reason(&[[2, 2], [2, 1]], &[[2, 1], [2, 2]]), None);
    let corner = costly("---/---/---", &[[1, 1]], &[[0, 0]]);
    assert_eq!(corner.reason(), Some(Reason::LeavesRoom(1)));
}
