//! Starting a match, and each move in it. The dice and the rabbit's square come from the chance that
//! the caller brings, because a few rolls would give a seed away.

use bevy_rand::prelude::WyRand;

use super::{Change, HeldSeat, NotDone, Room, TokenHash, WorkedOut};
use crate::{
    bots::{RabbitOdds, Steps},
    game::{Action, Game, Offer, Refusal, Table},
    net::{Next, Rejection, SeatState},
    plan::Plan,
    record::{self, Record},
    rules::{Dice, Level, Position, Seat, Seed, Setup, Square},
};

const STAND_IN: Level = Level::Medium;
const NO_MATCH: Rejection = Rejection::Rules(Refusal::NoMatch);

impl Room {
    pub(super) fn start(&self, known: &WorkedOut, mut chance: WyRand) -> Result<Change, NotDone> {
        let plan: Plan = self.arrangement.for_next_game().plan();
        let is_unknown = |garden: &Position| -> bool { !known.head_starts.contains_key(garden) };
        if let Some(garden) = plan.gardens_with_head_starts().find(is_unknown) {
            return Err(NotDone::NeedsHeadStarts(Box::new(garden)));
        }
        let steps_of = |garden: &Position| -> Steps { known.head_starts[garden].clone() };
        let gardens: Vec<Position> = plan.starting_gardens(steps_of);
        let odds: Option<RabbitOdds> = match &known.odds {
            Some((of, odds)) if *of == gardens => Some(*odds),
            _ if plan.needs_odds() => return Err(NotDone::NeedsOdds(gardens)),
            _ => None,
        };
        let setup: Setup = plan
            .to_setup(Seed::draw(&mut chance), steps_of, |_: &[Position]| {
                odds.expect("the plan needs them")
            })
            .map_err(Rejection::Roster)?;
        let mut table: Table = Table::with(record::plugin);
        table.act(Action::start(setup)).map_err(Rejection::Rules)?;
        Ok(Change::Started(Box::new(table.world().resource::<Record>().clone())))
    }

    pub(super) fn roll(
        &mut self,
        by: TokenHash,
        entered: Option<Dice>,
        chance: WyRand,
    ) -> Result<Change, Rejection> {
        self.must_be_turn_of(by)?;
        let is_real: bool = self.arrangement.settings.real_dice;
        let dice: Option<Dice> = is_real.then_some(entered.ok_or(Rejection::NoDice)).transpose()?;
        self.play(Action::RollWith { dice, chance })
    }

    pub(super) fn plant(&mut self, by: TokenHash, square: Square) -> Result<Change, Rejection> {
        self.must_be_turn_of(by)?;
        self.play(Action::Plant(square))
    }

    pub(super) fn undo(&mut self, by: TokenHash) -> Result<Change, Rejection> {
        let is_won: bool = self.next()?.is_none();
        match self.record.as_ref().and_then(|record: &Record| record.last_slip(is_won)) {
            Some((seat, _)) if self.holds(by, seat) => Ok(Change::Undone),
            _ => Err(Rejection::NothingToUndo),
        }
    }

    /// If the match waits for a bot or a stand-in.
    pub(crate) fn bot_in_play(&mut self) -> Option<Level> {
        let seat: Seat = self.awaited().ok()?.seat;
        let state: &SeatState = &self.arrangement.seats.get(seat.index())?.state;
        state.planned.entrant.bot.or(state.stand_in.then_some(STAND_IN))
    }

    /// `None` while the match waits for a roll.
    pub(crate) fn offer(&self) -> Result<Option<Offer>, Rejection> {
        self.referee.look(self.record.as_ref().ok_or(NO_MATCH)?, |game: Game| game.offer())
    }

    /// For the seat in play. As with [`Self::decide`], the move is then ahead of the log.
    pub(crate) fn play(&mut self, action: Action) -> Result<Change, Rejection> {
        self.referee.judge(self.record.as_ref().ok_or(NO_MATCH)?, action)
    }

    /// Refuses unless a game is under way.
    pub(super) fn awaited(&mut self) -> Result<Next, Rejection> {
        let is_over: bool = self.record.is_some();
        self.next()?.ok_or(if is_over { Rejection::Rules(Refusal::AlreadyWon) } else { NO_MATCH })
    }

    fn must_be_turn_of(&mut self, by: TokenHash) -> Result<(), Rejection> {
        let seat: Seat = self.awaited()?.seat;
        if self.holds(by, seat) { Ok(()) } else { Err(Rejection::NotYourTurn) }
    }

    fn holds(&self, by: TokenHash, seat: Seat) -> bool {
        self.arrangement.seats.get(seat.index()).is_some_and(|it: &HeldSeat| it.holder == Some(by))
    }
}
