//! How many bites each rabbit gets in a team's set-up. Games are played with no limit on the bites,
//! and a team would have won against any rabbit that needs more than were taken.

use bevy_rand::prelude::WyRand;
use rand::SeedableRng;

use super::room::tidiest_place;
use crate::rules::{
    Appetite, Bites, Dice, Item, Outcome, Position, Seat, Square, destination, team::next_not_full,
};

/// How much is played by each kind of planter, as squares to fill, within the bounds below.
const SQUARES_PLAYED: usize = 1_500_000;
const FEWEST_GAMES: usize = 200;
const MOST_GAMES: usize = 8000;
const TURNS_A_SLICE: usize = 64;

/// In the order of [`Appetite::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RabbitOdds([Bites; 3]);

impl RabbitOdds {
    /// Waits for the games. `gardens` are by seat, as they begin.
    pub(crate) fn of(gardens: &[Position]) -> Self {
        let mut trials: RabbitTrials = RabbitTrials::new(gardens);
        loop {
            if let Some(odds) = trials.step() {
                return odds;
            }
        }
    }

    #[cfg(test)]
    pub(crate) fn showing(bites: [u32; 3]) -> Self {
        Self(bites.map(Bites::nearest))
    }

    pub(crate) fn bites(self, appetite: Appetite) -> Bites {
        self.0[appetite as usize]
    }
}

/// The games so far. They depend on nothing but the gardens, so every device finds the same.
pub(crate) struct RabbitTrials {
    start: Vec<Position>,
    games: usize,
    chance: WyRand,
    /// The bites taken in each finished game: first those of random planters, then `medium`'s.
    taken: Vec<u32>,
    game: TrialGame,
}

impl RabbitTrials {
    pub(crate) fn new(gardens: &[Position]) -> Self {
        let squares: usize = gardens.iter().map(Position::squares_left).sum();
        Self {
            start: gardens.to_vec(),
            games: (SQUARES_PLAYED / squares.max(1)).clamp(FEWEST_GAMES, MOST_GAMES),
            chance: WyRand::from_seed(Default::default()),
            taken: Vec::new(),
            game: TrialGame::new(gardens, 0),
        }
    }

    pub(crate) fn is_of(&self, gardens: &[Position]) -> bool {
        self.start == gardens
    }

    /// Does a bounded slice of the work, and gives the odds once all of it is done.
    pub(crate) fn step(&mut self) -> Option<RabbitOdds> {
        for _ in 0..TURNS_A_SLICE {
            if self.taken.len() == 2 * self.games {
                let (random, medium): (&mut [u32], &mut [u32]) =
                    self.taken.split_at_mut(self.games);
                return Some(RabbitOdds([
                    fewest_bites(random, 85),
                    fewest_bites(medium, 65),
                    fewest_bites(medium, 35),
                ]));
            }
            if self.game.play_turn(self.taken.len() < self.games, &mut self.chance).is_none() {
                self.taken.push(self.game.bites);
                self.game = TrialGame::new(&self.start, self.taken.len());
            }
        }
        None
    }
}

/// The fewest with which the team wins `percent` of these games.
fn fewest_bites(taken: &mut [u32], percent: usize) -> Bites {
    taken.sort_unstable();
    Bites::nearest(taken[(taken.len() * percent).div_ceil(100) - 1] + 1)
}

/// A team game with no entities, since thousands must be played while the set-up screen is open.
struct TrialGame {
    gardens: Vec<Position>,
    roller: Seat,
    bites: u32,
}

impl TrialGame {
    /// Each seat goes first equally often.
    fn new(gardens: &[Position], number: usize) -> Self {
        let roller: Seat = Seat::default().after(number, gardens.len().max(1));
        Self { gardens: gardens.to_vec(), roller, bites: 0 }
    }

    /// `None` once every garden is full.
    fn play_turn(&mut self, at_random: bool, chance: &mut WyRand) -> Option<()> {
        let outcome: Outcome = Outcome::of(Dice::roll(chance).total());
        if outcome == Outcome::Rabbit {
            let raided: Seat = next_not_full(self.roller, &self.gardens)?;
            let garden: &mut Position = &mut self.gardens[raided.index()];
            if let Some(at) = garden.any_bite(chance) {
                garden.clear(at);
                self.bites += 1;
            }
        }
        for &rolled in outcome.items() {
            let (host, item): (Seat, Item) = destination(rolled, self.roller, &self.gardens)?;
            let garden: &mut Position = &mut self.gardens[host.index()];
            let at: Square = if at_random {
                garden.any_place(item, chance)?
            } else {
                tidiest_place(garden, item)?
            };
            for square in item.covers(at) {
                garden.fill(square);
            }
        }
        self.roller = self.roller.after(1, self.gardens.len());
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GardenSize;

    fn bites(side: i64, seats: usize, fence: bool) -> [u16; 3] {
        let garden = Position::empty(GardenSize::try_from(side).unwrap()).fenced_if(fence);
        RabbitOdds::of(&vec![garden; seats]).0.map(Bites::get)
    }

    #[test]
    fn the_rabbits_have_the_bites_of_the_rules() {
        let found = [1, 2, 4].map(|seats| bites(4, seats, false));
        assert_eq!(found, [[5, 3, 2], [8, 5, 3], [13, 8, 6]]);
    }

    #[test]
    fn a_rabbit_that_is_fenced_out_everywhere_needs_one_bite() {
        assert_eq!(bites(3, 1, true), [1, 1, 1]);
    }
}
