//! Head starts by the turns that they save. Squares would mislead: on 3 x 3, one corner flower saves
//! more than a whole tree.

use super::{advice::turns_left, evaluator::Evaluator, room::tidiest_place};
use crate::rules::{HeadStart, Item, Position};

const MOST_STEPS: u8 = 20;
/// In turns: how much more than the step before each must save.
const LEAST_GAIN: f64 = 0.25;
/// In turns: what it is worth missing a step's figure by, to have one plant fewer.
const COST_OF_A_PLANT: f64 = 0.04;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) head_start: HeadStart,
    /// In turns, under best play.
    pub(crate) saves: f64,
}

/// The head starts of one garden. Step `n` saves about `n` turns, and step 0 plants nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Steps(Vec<Step>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeadStartTooLarge {
    pub(crate) most: u8,
}

impl Steps {
    /// Waits for a solve, unless the garden has been [prepared](super::prepare).
    pub(crate) fn of(bare: &Position) -> Self {
        Self::valued_by(Evaluator::of(bare).as_ref(), bare)
    }

    pub(super) fn valued_by(evaluator: Option<&Evaluator>, bare: &Position) -> Self {
        let plantings = plantings(evaluator, bare);
        let mut steps = vec![Step { head_start: HeadStart::default(), saves: 0.0 }];
        for turns in (1..=MOST_STEPS).map(f64::from) {
            let least = steps[steps.len() - 1].saves + LEAST_GAIN;
            let miss = |step: &Step| {
                (step.saves - turns).abs()
                    + COST_OF_A_PLANT * step.head_start.plants().count() as f64
            };
            let larger = plantings.iter().filter(|step| step.saves >= least.max(turns - 0.75));
            match larger.min_by(|one, other| miss(one).total_cmp(&miss(other))) {
                Some(step) => steps.push(step.clone()),
                None => break,
            }
        }
        Self(steps)
    }

    pub(crate) fn most(&self) -> u8 {
        (self.0.len() - 1) as u8
    }

    pub(crate) fn check(&self, step: u8) -> Result<(), HeadStartTooLarge> {
        if step > self.most() { Err(HeadStartTooLarge { most: self.most() }) } else { Ok(()) }
    }

    /// The largest stands in for any beyond it.
    pub(crate) fn at_most(&self, step: u8) -> &Step {
        &self.0[usize::from(step.min(self.most()))]
    }

    /// `None` for a head start that was written into a record by hand.
    pub(crate) fn number_of(&self, head_start: &HeadStart) -> Option<u8> {
        self.0.iter().position(|step| step.head_start == *head_start).map(|index| index as u8)
    }
}

/// Some trees and then some flowers, each where it is tidiest, short of filling the garden.
fn plantings(evaluator: Option<&Evaluator>, bare: &Position) -> Vec<Step> {
    /// While trees still fit, more flowers than this would only repeat what a tree saves.
    const MOST_FLOWERS: usize = 12;
    let whole = turns_left(evaluator, bare);
    let with = |item: Item, (position, step): &(Position, Step)| {
        let at = tidiest_place(position, item).filter(|_| step.saves < f64::from(MOST_STEPS))?;
        let (position, mut head_start) = (position.with(item, at), step.head_start.clone());
        match item {
            Item::Tree => head_start.trees.push(at),
            Item::Flower => head_start.flowers.push(at),
        }
        let saves = whole - turns_left(evaluator, &position);
        (!position.is_full()).then_some((position, Step { head_start, saves }))
    };
    let nothing = (*bare, Step { head_start: HeadStart::default(), saves: 0.0 });
    let trees = std::iter::successors(Some(nothing), |so_far| with(Item::Tree, so_far));
    let with_flowers = |trees: (Position, Step)| {
        let most = if trees.0.has_room(Item::Tree) { MOST_FLOWERS } else { usize::MAX };
        std::iter::successors(Some(trees), move |so_far| with(Item::Flower, so_far)).take(most)
    };
    trees.flat_map(with_flowers).map(|(_, step)| step).collect()
}
