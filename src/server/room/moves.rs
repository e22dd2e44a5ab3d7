//! Starting a match, and each move in it. The dice and the rabbit's square come from the operating
//! system, because a few rolls would give a seed away.

use rand::seq::IteratorRandom;

use super::{Change, Holder, Room, Thinker};
use crate::{
    bots,
    bots::Steps,
    game::{Action, Game, Refusal, Table},
    net::{Next, Rejection, Task, fresh_chance},
    plan::Plan,
    record,
    record::{Deed, Record},
    rules::{Dice, Level, Outcome, Roster, Seat, Seed, Setup, Square},
};

const STAND_IN: Level = Level::Medium;

impl Room {
    pub(super) async fn start(&self, thinker: &Thinker) -> Result<Change, Rejection> {
        let plan: Plan = self.arrangement.plan();
        let needs_solving: bool = plan.gardens_with_head_starts().next().is_some();
        let settle = move || plan.to_setup(Seed::draw(&mut fresh_chance()), Steps::of);
        let setup: Setup = if needs_solving { thinker.run(settle).await? } else { settle() }
            .map_err(Rejection::Roster)?;
        let mut table = Table::with(record::plugin);
        table.act(Action::start(setup)).map_err(Rejection::Rules)?;
        Ok(Change::Started(Box::new(table.world().resource::<Record>().clone())))
    }

    pub(super) fn roll(&mut self, by: Holder, entered: Option<Dice>) -> Result<Change, Rejection> {
        let seat = self.turn_of(by)?;
        let real = self.arrangement.settings.real_dice.then_some(entered.ok_or(Rejection::NoDice));
        self.roll_for(seat, real.transpose()?)
    }

    pub(super) fn plant(&mut self, by: Holder, planted: Square) -> Result<Change, Rejection> {
        let seat = self.turn_of(by)?;
        self.play(seat, Deed::Plant { at: planted })
    }

    pub(super) fn undo(&mut self, by: Holder) -> Result<Change, Rejection> {
        let is_won = self.next()?.is_none();
        match self.record.as_ref().and_then(|record| record.last_slip(is_won)) {
            Some((seat, _)) if self.holds(by, seat) => Ok(Change::Undone),
            _ => Err(Rejection::NothingToUndo),
        }
    }

    /// What the match waits for, if that is a bot's or a stand-in's move.
    pub(crate) fn bots_turn(&mut self) -> Option<(Level, Next)> {
        let next = self.next().ok()??;
        let seat = &self.arrangement.places.get(next.seat.index())?.seat;
        Some((seat.planned.entrant.bot.or(seat.stand_in.then_some(STAND_IN))?, next))
    }

    /// As with [`Self::decide`], the move is then ahead of the log.
    pub(crate) async fn move_bot(
        &mut self,
        (level, Next { seat, task }): (Level, Next),
        thinker: &Thinker,
    ) -> Result<Change, Rejection> {
        if task == Task::Roll {
            return self.roll_for(seat, None);
        }
        let offer = self.look(|game| game.offer())?.expect("the match waits for a planting");
        let choose = move || bots::decide(level, &offer);
        let planted = if level == Level::Hard { thinker.run(choose).await? } else { choose() };
        self.play(seat, Deed::Plant { at: planted })
    }

    fn turn_of(&mut self, by: Holder) -> Result<Seat, Rejection> {
        match self.next()? {
            Some(next) if self.holds(by, next.seat) => Ok(next.seat),
            Some(_) => Err(Rejection::NotYourTurn),
            None if self.record.is_some() => Err(Rejection::Rules(Refusal::AlreadyWon)),
            None => Err(Rejection::Rules(Refusal::NoMatch)),
        }
    }

    /// The bite is always named, or the rabbit would fall back on the public seed.
    fn roll_for(&mut self, seat: Seat, real: Option<Dice>) -> Result<Change, Rejection> {
        let dice = real.unwrap_or_else(|| Dice::roll(&mut fresh_chance()));
        let garden = self.look(|game| *game.position(seat))?;
        let may_bite = Outcome::of(dice.total()) == Outcome::Rabbit && !garden.is_fenced();
        let eaten = may_bite.then(|| garden.planted().choose(&mut fresh_chance())).flatten();
        self.play(seat, Deed::Roll { dice, bite: eaten })
    }

    fn play(&mut self, seat: Seat, step: Deed) -> Result<Change, Rejection> {
        let record = self.record.as_ref().ok_or(Rejection::Rules(Refusal::NoMatch))?;
        Ok(Change::Stepped { seat, step, wins: self.referee.judge(record, step)? })
    }

    fn look<T>(&self, read: impl FnOnce(Game) -> T) -> Result<T, Rejection> {
        self.referee.look(self.record.as_ref().ok_or(Rejection::Rules(Refusal::NoMatch))?, read)
    }
}
