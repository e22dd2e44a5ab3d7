//! Starting a match, and each move in it. The dice and the rabbit's square come from the chance that
//! the caller brings, because a few rolls would give a seed away.

use bevy_rand::prelude::WyRand;

use super::{Change, HeldSeat, NotDone, Room, TokenHash, WorkedOut, at_a_table};
use crate::{
    bots::{RabbitOdds, Steps},
    game::{Action, Fact, Offer, Refusal, Table},
    net::{CommandKind, Mover, Rejection, Scoresheet, Step},
    plan::{Plan, Whom},
    record::Record,
    rules::{Dice, Level, Position, Seat, Seed, Setup},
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
        let facts: Vec<Fact> = at_a_table(|table: &mut Table| table.act(Action::start(setup)))
            .map_err(Rejection::Rules)?;
        Ok(Change::Started(Box::new(Record::begun(&facts).expect("the game has started"))))
    }

    /// The seat that a move names, or else the one of the sender's that it must mean.
    pub(super) fn mover_of(
        &self,
        command: &CommandKind,
        by: TokenHash,
    ) -> Result<Option<Seat>, Rejection> {
        let Some(Mover { seat, who }) = command.mover() else { return Ok(None) };
        if seat.is_some() || who.is_some() {
            return self
                .arrangement
                .seat_of(Whom { seat: seat.unwrap_or_default(), who })
                .map(Some);
        }
        let last_to_move = |own: &dyn Fn(&Seat) -> bool| -> Option<Seat> {
            let seats = self.arrangement.seats_of(by).filter(own);
            seats.max_by_key(|seat: &Seat| self.seats_at.get(seat.index()))
        };
        let meant: Option<Seat> = match command {
            CommandKind::Undo(_) => last_to_move(&|&seat: &Seat| self.has_a_slip(seat)),
            _ => self.awaited().into_iter().find(|&seat: &Seat| self.holds(by, seat)),
        };
        Ok(meant.or(last_to_move(&|_| true)))
    }

    /// Refuses unless the seat is the sender's, and may move now.
    pub(super) fn in_play(&self, by: TokenHash, seat: Option<Seat>) -> Result<Seat, Rejection> {
        self.must_be_under_way()?;
        seat.filter(|&seat: &Seat| self.holds(by, seat) && self.awaited().contains(&seat))
            .ok_or(Rejection::NotYourTurn)
    }

    pub(super) fn roll(
        &self,
        seat: Seat,
        entered: Option<Dice>,
        chance: WyRand,
    ) -> Result<Change, Rejection> {
        let is_real: bool = self.arrangement.settings.real_dice;
        let dice: Option<Dice> = is_real.then_some(entered.ok_or(Rejection::NoDice)).transpose()?;
        self.play(seat, Action::RollWith { dice, chance })
    }

    pub(super) fn undo(&self, by: TokenHash, seat: Option<Seat>) -> Result<Change, Rejection> {
        seat.filter(|&seat: &Seat| self.holds(by, seat) && self.has_a_slip(seat))
            .map(Change::UndoneBy)
            .ok_or(Rejection::NothingToUndo)
    }

    /// The first bot or stand-in that the match waits for.
    pub(crate) fn bot_in_play(&self) -> Option<(Seat, Level)> {
        self.awaited().into_iter().find_map(|seat: Seat| Some((seat, self.played_by(seat)?)))
    }

    /// Whether its bots would only keep people waiting by pausing between their moves.
    pub(crate) fn hurries_bots(&self) -> bool {
        let mut seats = Seat::all(self.arrangement.seats.len());
        self.arrangement.settings.at_once && seats.any(|seat: Seat| self.played_by(seat).is_none())
    }

    /// `None` unless that seat has an item to plant.
    pub(crate) fn offer(&self, seat: Seat) -> Option<Offer> {
        at_a_table(|table: &mut Table| self.game.as_ref()?.offer(table, seat))
    }

    /// For a seat that is awaited.
    pub(crate) fn play(&self, seat: Seat, action: Action) -> Result<Change, Rejection> {
        let game: &Scoresheet = self.game.as_ref().ok_or(NO_MATCH)?;
        let (step, _): (Step, Vec<Fact>) =
            at_a_table(|table: &mut Table| game.judge(table, seat, action))
                .map_err(Rejection::Rules)?;
        Ok(Change::Stepped { seat, step: step.deed, judged: Some(step) })
    }

    pub(super) fn must_be_under_way(&self) -> Result<(), Rejection> {
        match self.game.as_ref().ok_or(NO_MATCH)?.last_step() {
            Some(_) => Err(Rejection::Rules(Refusal::AlreadyWon)),
            None => Ok(()),
        }
    }

    /// `None` where a person plays for themselves.
    fn played_by(&self, seat: Seat) -> Option<Level> {
        let has_stand_in: bool = self.arrangement.seats.get(seat.index())?.state.stand_in;
        self.arrangement.bot_at(seat).or(has_stand_in.then_some(STAND_IN))
    }

    pub(super) fn has_a_slip(&self, seat: Seat) -> bool {
        self.game.as_ref().is_some_and(|game: &Scoresheet| game.slip(seat).is_some())
    }

    fn holds(&self, by: TokenHash, seat: Seat) -> bool {
        self.arrangement.seats.get(seat.index()).is_some_and(|it: &HeldSeat| it.holder == Some(by))
    }
}
