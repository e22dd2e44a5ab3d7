//! Each gardener's chance of winning, turn by turn, had all played their best from there on.

use super::race::positions;
use crate::{
    bots::{
        finishing::{Forecast, Unfilled},
        is_solvable, prepare,
    },
    game::Told,
    rules::{Position, Seat, TurnOrder},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chances {
    /// By seat: at the start, and after each finished turn of anyone's.
    pub(crate) by_seat: Vec<Vec<f64>>,
}

impl Chances {
    /// The turn, from 1, that did most for this seat's chance.
    pub(crate) fn turning_point(&self, seat: Seat) -> Option<usize> {
        let chances = &self.by_seat[seat.index()];
        let rise = |turn: usize| chances[turn] - chances[turn - 1];
        (1..chances.len()).max_by(|&one, &other| rise(one).total_cmp(&rise(other)))
    }
}

/// [`Chances`] in progress, made in slices so that no frame waits for them.
pub(crate) struct Charting {
    order: TurnOrder,
    /// By seat: at the start and after each of its turns.
    positions: Vec<Vec<Position>>,
    /// Of the same, for the seats that are done.
    unfilled: Vec<Option<Vec<Unfilled>>>,
    /// It serves all the seats whose gardens are alike.
    forecast: Option<Forecast>,
}

impl Charting {
    /// `None` unless the chances would be exact. That takes a solved garden, and a race on dice of
    /// one's own: on the same dice, or with gifts, gardens no longer fill independently.
    pub(crate) fn new(told: &Told) -> Option<Self> {
        let starter = told.roll_off.as_ref()?.starter();
        let is_exact = is_solvable(&told.setup.bare_garden(starter))
            && !told.setup.same_dice
            && !told.setup.is_team();
        let seats = told.setup.roster.len();
        is_exact.then(|| Self {
            order: TurnOrder::new(starter, seats),
            positions: positions(told),
            unfilled: vec![None; seats],
            forecast: None,
        })
    }

    /// Does a bounded slice of the work, and gives the chances once they are complete.
    pub(crate) fn step(&mut self) -> Option<Chances> {
        let Some(next) = self.unfilled.iter().position(Option::is_none) else {
            return Some(self.chances());
        };
        let bare = self.positions[next][0].bare();
        let alike = || (0..self.positions.len()).filter(|&it| self.positions[it][0].bare() == bare);
        if self.forecast.is_none() && prepare(&bare) {
            let all: Vec<Position> = alike().flat_map(|it| &self.positions[it]).copied().collect();
            self.forecast = Forecast::new(&all);
        } else if let Some(done) = self.forecast.take_if(Forecast::step) {
            let mut all = done.unfilled.into_iter();
            for seat in alike() {
                self.unfilled[seat] = Some(all.by_ref().take(self.positions[seat].len()).collect());
            }
        }
        None
    }

    fn chances(&self) -> Chances {
        let unfilled: Vec<&Vec<Unfilled>> = self.unfilled.iter().flatten().collect();
        let seats = unfilled.len();
        let turns: usize = unfilled.iter().map(|own| own.len() - 1).sum();
        let mut by_seat: Vec<Vec<f64>> = vec![Vec::new(); seats];
        for played in 0..=turns {
            let to_come =
                || (played + 1..=played + seats).map(|turn| (turn, self.order.seat_of(turn)));
            let before = |(turn, seat): (usize, Seat)| {
                &unfilled[seat.index()][self.order.round_of(turn) as usize - 1]
            };
            let gardens: Vec<&Unfilled> = to_come().map(before).collect();
            for (index, (_, seat)) in to_come().enumerate() {
                by_seat[seat.index()].push(Unfilled::first(&gardens, index));
            }
        }
        Chances { by_seat }
    }
}
