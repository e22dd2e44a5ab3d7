//! A room's match between moves: its steps, and the gardens that they have made. It judges nothing.
//! Each move is played by the game, at a table that is laid for that one turn. So a move costs by the
//! gardens and not by the history, and the turns of a race's round can come in any order.

mod step;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::Task;
use crate::{
    game::{Action, Fact, GardenView, LoneTurn, Offer, Refusal, Table},
    record::{Record, SeatsDeed, TakeBack},
    rules::{Position, Seat, Setup, Square, TurnOrder},
};
pub(crate) use step::Step;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub(crate) struct Scoresheet {
    /// It has no steps.
    opening: Record,
    is_at_once: bool,
    /// In the order that they were made.
    steps: Vec<Step>,
    /// The latest round that has begun. One seat's undo does not take it from the others.
    round: u32,
    order: TurnOrder,
    /// By seat.
    gardens: Vec<GardenView>,
}

/// Without what follows from the rest.
#[derive(Serialize, Deserialize)]
struct Written(Record, bool, Vec<Step>, u32);

impl From<Scoresheet> for Written {
    fn from(sheet: Scoresheet) -> Self {
        Self(sheet.opening, sheet.is_at_once, sheet.steps, sheet.round)
    }
}

impl From<Written> for Scoresheet {
    fn from(Written(opening, is_at_once, steps, round): Written) -> Self {
        let mut sheet: Self = Self::new(&opening, is_at_once);
        for step in &steps {
            step.mark(&mut sheet.gardens);
        }
        Self { steps, round, ..sheet }
    }
}

impl Scoresheet {
    /// For that game, just after its roll-off.
    pub(crate) fn new(game: &Record, is_at_once: bool) -> Self {
        let setup: Setup = game.setup();
        let garden = |seat: Seat| GardenView::at_start(&setup, seat);
        Self {
            opening: game.cut(0),
            is_at_once,
            steps: Vec::new(),
            round: 1,
            order: game.turn_order(),
            gardens: Seat::all(setup.roster.len()).map(garden).collect(),
        }
    }

    /// Plays a move in that seat's turn, and writes nothing down.
    pub(crate) fn judge(
        &self,
        table: &mut Table,
        seat: Seat,
        action: Action,
    ) -> Result<(Step, Vec<Fact>), Refusal> {
        self.lay(table, seat)?;
        let facts: Vec<Fact> = table.act(action)?;
        Ok((Step::told_by(&facts, seat, self.round_due(seat), &self.gardens), facts))
    }

    /// The same for a step that was judged elsewhere. `None` if the game here disagrees.
    pub(crate) fn confirm(&self, table: &mut Table, made: SeatsDeed) -> Option<(Step, Vec<Fact>)> {
        self.gardens.get(made.seat.index())?;
        let judged: (Step, Vec<Fact>) = self.judge(table, made.seat, made.deed.into()).ok()?;
        (judged.0.deed == made.deed).then_some(judged)
    }

    /// `None` unless that seat has an item to plant.
    pub(crate) fn offer(&self, table: &mut Table, seat: Seat) -> Option<Offer> {
        self.latest(seat)?.offered?;
        self.lay(table, seat).ok()?;
        table.game().offer()
    }

    pub(crate) fn write(&mut self, step: Step) {
        step.mark(&mut self.gardens);
        self.steps.push(step);
        self.round = self.round.max(self.order.round_of(self.first_turn_due()));
    }

    /// Takes back that seat's latest step.
    pub(crate) fn erase(&mut self, seat: Seat) {
        if let Some(index) = self.steps.iter().rposition(|step: &Step| step.seat == seat)
            && let Some((garden, mark)) = self.steps.remove(index).mark
        {
            mark.rub_out(&mut self.gardens[garden.index()]);
        }
    }

    /// The seats that may move now, in turn order.
    pub(crate) fn awaited(&self) -> Vec<Seat> {
        if self.last_step().is_some() {
            return Vec::new();
        }
        if !self.is_at_once {
            return vec![self.order.seat_of(self.first_turn_due())];
        }
        let may_move = |&seat: &Seat| self.round_due(seat) <= self.round && !self.has_ended(seat);
        let mut seats: Vec<Seat> = self.seats().filter(may_move).collect();
        seats.sort_by_key(|&seat: &Seat| self.turn_due(seat));
        seats
    }

    /// What that seat does next.
    pub(crate) fn task(&self, seat: Seat) -> Task {
        let Some((host, item)) = self.latest(seat).and_then(|step: &Step| step.offered) else {
            return Task::Roll;
        };
        let garden: &Position = &self.gardens[host.index()].position;
        let first_fit: Square = garden.places(item).next().expect("what is offered has room");
        Task::Plant { item, first_fit, gift_for: (host != seat).then_some(host) }
    }

    /// The round of the turn that this seat is in, or takes next.
    pub(crate) fn round_due(&self, seat: Seat) -> u32 {
        self.latest(seat).map_or(1, |step: &Step| step.round + u32::from(step.offered.is_none()))
    }

    /// How that seat's latest step can be taken back, if it can. In turn it must be the last of all.
    pub(crate) fn slip(&self, seat: Seat) -> Option<TakeBack> {
        let step: &Step = self.latest(seat).filter(|step: &&Step| !step.ends)?;
        let is_recent: bool = match self.is_at_once {
            true => step.round + 1 >= self.round,
            false => self.steps.last() == Some(step),
        };
        TakeBack::of_slip(step.deed, self.opening.setup().real_dice)
            .filter(|_| is_recent && self.last_step().is_none())
    }

    /// The step that ended the game, once no earlier turn is left to be played.
    pub(crate) fn last_step(&self) -> Option<&Step> {
        let latest = self.seats().filter_map(|seat: Seat| self.latest(seat));
        latest
            .filter(|step: &&Step| step.ends)
            .min_by_key(|step: &&Step| self.turn_of(step))
            .filter(|step: &&Step| self.turn_of(step) < self.first_turn_due())
    }

    /// Those whose gardens filled, but later in the order than the winner's.
    pub(crate) fn also_filled(&self) -> Vec<Seat> {
        let Some(last) = self.last_step() else { return Vec::new() };
        let is_level = |step: &Step| step.ends && step.round == last.round && step != last;
        self.seats().filter(|&seat: &Seat| self.latest(seat).is_some_and(is_level)).collect()
    }

    /// The turns in their order as far as they go, and the steps that are ahead of that.
    pub(crate) fn record(&self) -> (Record, Vec<SeatsDeed>) {
        let last_turn: usize =
            self.last_step().map_or(self.first_turn_due(), |step: &Step| self.turn_of(step));
        let mut steps: Vec<&Step> = self.steps.iter().collect();
        steps.sort_by_key(|step: &&Step| self.turn_of(step));
        let (mut record, mut ahead): (Record, Vec<SeatsDeed>) = (self.opening.clone(), Vec::new());
        for step in steps {
            match self.turn_of(step) <= last_turn {
                true => record.push(step.deed),
                false => ahead.push(SeatsDeed { seat: step.seat, deed: step.deed }),
            }
        }
        (record, ahead)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.gardens.len())
    }

    /// Begins that seat's turn at the table, and plays it as far as it has got.
    fn lay(&self, table: &mut Table, seat: Seat) -> Result<(), Refusal> {
        let (setup, round): (Setup, u32) = (self.opening.setup(), self.round_due(seat));
        let own = self.steps.iter().rev().filter(|step: &&Step| step.seat == seat);
        let so_far: Vec<&Step> = own.take_while(|step: &&Step| step.round == round).collect();

        let is_in_reach = |other: Seat| other == seat || setup.is_team();
        let mut gardens: Vec<Option<GardenView>> = (self.seats())
            .map(|it: Seat| is_in_reach(it).then(|| self.gardens[it.index()].clone()))
            .collect();
        for (garden, mark) in so_far.iter().filter_map(|step: &&Step| step.mark) {
            mark.rub_out(gardens[garden.index()].as_mut().expect("the turn has reached it"));
        }
        let (order, number): (TurnOrder, usize) = (self.order, self.turn_due(seat));
        table.act(Action::TakeUp(Box::new(LoneTurn { setup, order, number, gardens })))?;
        for step in so_far.into_iter().rev() {
            table.act(step.deed.into())?;
        }
        Ok(())
    }

    /// Nobody is more than two rounds behind, so it is soon found.
    fn latest(&self, seat: Seat) -> Option<&Step> {
        self.steps.iter().rfind(|step: &&Step| step.seat == seat)
    }

    fn has_ended(&self, seat: Seat) -> bool {
        self.latest(seat).is_some_and(|step: &Step| step.ends)
    }

    fn turn_of(&self, step: &Step) -> usize {
        self.order.turn_of(step.seat, step.round)
    }

    fn turn_due(&self, seat: Seat) -> usize {
        self.order.turn_of(seat, self.round_due(seat))
    }

    fn first_turn_due(&self) -> usize {
        self.seats().map(|seat: Seat| self.turn_due(seat)).min().expect("a match has a seat")
    }
}
