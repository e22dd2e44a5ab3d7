//! What one gardener did in a game, counted.

use crate::{
    game::{Plant, Told, TurnLog},
    rules::{Item, Seat},
};

pub(super) struct Tally {
    pub(super) trees: usize,
    pub(super) flowers: usize,
    pub(super) gifts: usize,
    pub(super) bites: usize,
    pub(super) doubles: usize,
    pub(super) lost_turns: usize,
    pub(super) squares_planted: usize,
    pub(super) squares_left: usize,
    /// Of each turn's dice, in order.
    pub(super) totals: Vec<usize>,
    pub(super) roll_off_total: Option<usize>,
    pub(super) went_first: bool,
    /// The round, if no tree in the game came before this gardener's.
    pub(super) first_tree: Option<usize>,
    pub(super) first_flower: Option<usize>,
}

impl Tally {
    pub(super) fn of(told: &Told, seat: Seat) -> Self {
        let turns = || told.turns.iter().filter(|turn| turn.seat == seat);
        let count_in = |turn: &TurnLog, item: Item| -> usize {
            let gifts = turn.gifts.iter().map(|(_, plant): &(Seat, Plant)| plant);
            turn.planted.iter().chain(gifts).filter(|plant: &&Plant| plant.item == item).count()
        };
        let planted = |item: Item| -> usize { turns().map(|turn| count_in(turn, item)).sum() };
        let first = |item: Item| {
            let turn = told.turns.iter().find(|turn| count_in(turn, item) > 0)?;
            (turn.seat == seat).then_some(turn.round as usize)
        };
        let roll_off = told.roll_off.as_ref();
        Self {
            trees: planted(Item::Tree),
            flowers: planted(Item::Flower),
            gifts: turns().map(|turn: &TurnLog| turn.gifts.len()).sum(),
            bites: told.garden(seat).meals as usize,
            doubles: turns().filter(|turn| turn.dice.0[0] == turn.dice.0[1]).count(),
            lost_turns: turns().filter(|turn| turn.turn_lost).count(),
            squares_planted: told.garden(seat).position.squares_planted(),
            squares_left: told.squares_left(seat),
            totals: turns().map(|turn| turn.dice.total().get().into()).collect(),
            roll_off_total: roll_off.map(|result| result.dice[seat.index()].total().get().into()),
            went_first: roll_off.is_some_and(|result| result.starter() == seat),
            first_tree: first(Item::Tree),
            first_flower: first(Item::Flower),
        }
    }

    pub(super) fn best_roll(&self) -> usize {
        self.totals.iter().copied().max().unwrap_or(0)
    }

    /// One that came up at least as often as any other.
    pub(super) fn commonest_total(&self) -> Option<usize> {
        let mut totals = self.totals.clone();
        totals.sort_unstable();
        totals.chunk_by(PartialEq::eq).max_by_key(|run| run.len()).map(|run| run[0])
    }
}
