//! A race that is played at once, as each seat's own run of facts.

use crate::{
    game::{Action, Fact, Table},
    net::{RoomState, Scoresheet, Step, Task},
    record::{Deed, Prompt, Record, SeatsDeed, TakeBack},
    rules::Seat,
};

pub(super) struct Lanes {
    sheet: Scoresheet,
    table: Table,
    /// By seat: each step, with the facts that tell it.
    steps: Vec<Vec<(Deed, Vec<Fact>)>>,
}

impl Lanes {
    pub(super) fn new(game: &Record) -> Self {
        let sheet: Scoresheet = Scoresheet::new(game, true);
        Self { steps: sheet.seats().map(|_| Vec::new()).collect(), sheet, table: Table::default() }
    }

    /// Takes back and plays whatever differs from the room. `None` if the rules here refuse a step.
    pub(super) fn follow(&mut self, room: &RoomState) -> Option<()> {
        for seat in self.sheet.seats() {
            let all = room.record.as_ref()?.deeds().chain(room.ahead.iter().copied());
            let own: Vec<SeatsDeed> = all.filter(|it: &SeatsDeed| it.seat == seat).collect();
            let known = self.steps[seat.index()].iter().zip(&own);
            let agreed: usize = known.take_while(|((deed, _), made)| *deed == made.deed).count();
            for _ in self.steps[seat.index()].drain(agreed..) {
                self.sheet.erase(seat);
            }
            for &made in &own[agreed..] {
                self.play(made)?;
            }
        }
        Some(())
    }

    /// Up to the beginning of its next turn, if the room waits for that.
    pub(super) fn facts(&self, seat: Seat, is_awaited: bool) -> Vec<Fact> {
        let told = self.steps[seat.index()].iter().flat_map(|(_, facts)| facts.iter().cloned());
        told.chain((is_awaited && !self.is_planting(seat)).then(|| self.beginning(seat))).collect()
    }

    pub(super) fn record(&self) -> Record {
        self.sheet.record().0
    }

    pub(super) fn is_planting(&self, seat: Seat) -> bool {
        self.sheet.task(seat) != Task::Roll
    }

    pub(super) fn prompt(&mut self, seat: Seat, real_dice: bool) -> Prompt {
        match self.sheet.offer(&mut self.table, seat) {
            Some(offer) => Prompt::Place(Box::new(offer)),
            None if real_dice => Prompt::RealDice,
            None => Prompt::Roll(Action::Roll),
        }
    }

    pub(super) fn slip(&self, seat: Seat) -> Option<TakeBack> {
        self.sheet.slip(seat)
    }

    /// A full garden has not won until the room says so.
    fn play(&mut self, made: SeatsDeed) -> Option<()> {
        let beginning: Option<Fact> = made.deed.is_roll().then(|| self.beginning(made.seat));
        let (step, facts): (Step, Vec<Fact>) = self.sheet.confirm(&mut self.table, made)?;
        self.sheet.write(step);
        let facts = facts.into_iter().filter(|fact: &Fact| fact.ending().is_none());
        self.steps[made.seat.index()]
            .push((made.deed, beginning.into_iter().chain(facts).collect()));
        Some(())
    }

    fn beginning(&self, seat: Seat) -> Fact {
        Fact::TurnBegan { seat, round: self.sheet.round_due(seat) }
    }
}
