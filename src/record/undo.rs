//! Taking back a planting, a mistyped roll or a taking back, by loading a shorter or longer record.

use bevy::prelude::*;

use super::{
    Record, Undone, load,
    steps::{Deed, Step},
};
use crate::{
    game::{Fact, Game, Phase},
    rules::Seat,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TakeBack {
    /// Goes back to just before the latest planting by a person. A win is final.
    Undo,
    /// Restores what the latest undo or correction took, until someone plays differently.
    Redo,
    /// Goes back to just before the latest entry of real dice, and asks for it again.
    CorrectRoll,
}

impl TakeBack {
    /// What takes this step back where that must show nobody a roll to come. `None` for a roll of
    /// the game's own dice.
    pub(crate) fn of_slip(deed: Deed, real_dice: bool) -> Option<Self> {
        if deed.is_roll() { real_dice.then_some(Self::CorrectRoll) } else { Some(Self::Undo) }
    }

    pub(crate) fn is_possible(self, record: &Record, undone: &Undone, game: &Game) -> bool {
        self.steps_after(record, undone, game.phase()).is_some()
    }

    /// How many steps the record would have.
    fn steps_after(self, record: &Record, undone: &Undone, phase: Phase) -> Option<usize> {
        match self {
            Self::Undo if phase != Phase::Ended => latest_by_person(record, |deed| !deed.is_roll()),
            Self::CorrectRoll if record.setup.real_dice => latest_by_person(record, Deed::is_roll),
            Self::Redo => undone.next_redo().map(|steps| record.step_count() + steps.len()),
            Self::Undo | Self::CorrectRoll => None,
        }
    }
}

impl Record {
    /// What takes back the latest thing that a person entered: their real dice, or their planting.
    pub(crate) fn latest_entry(&self) -> TakeBack {
        let latest = |is_roll: bool| latest_by_person(self, |deed: Deed| deed.is_roll() == is_roll);
        if self.setup.real_dice && latest(true) > latest(false) {
            TakeBack::CorrectRoll
        } else {
            TakeBack::Undo
        }
    }

    /// In a room that plays in turn, only the last step can be taken back. This says by whom.
    pub(crate) fn last_slip(&self, is_won: bool) -> Option<(Seat, TakeBack)> {
        let last: &Step = self.steps.last().filter(|_| !is_won)?;
        Some((self.seat_of(last.turn), TakeBack::of_slip(last.deed, self.setup.real_dice)?))
    }
}

/// Returns every fact from the start, as [`load`] does, or `None` if it is not possible.
pub(crate) fn take_back(world: &mut World, what: TakeBack) -> Option<Vec<Fact>> {
    let mut record = world.get_resource::<Record>()?.clone();
    let steps = what.steps_after(&record, world.resource(), **world.resource::<State<Phase>>())?;
    // Out of the world while it reloads, which would look like another game starting.
    let mut undone = std::mem::take(&mut *world.resource_mut::<Undone>());
    // A withdrawn roll that is passed over, on the way to something earlier, stands.
    match what {
        TakeBack::Undo => {
            undone.set_withdrawn(next_to_roll(&record), false);
            shorten(&mut record, &mut undone, steps);
        }
        TakeBack::Redo => lengthen(&mut record, &mut undone),
        TakeBack::CorrectRoll => {
            undone.set_withdrawn(next_to_roll(&record), false);
            shorten(&mut record, &mut undone, steps);
            undone.set_withdrawn(next_to_roll(&record), true);
        }
    }
    undone.note_in(&mut record);
    record.set_helped(true);
    let facts = load(world, &record).expect("these steps have been played before");
    world.insert_resource(undone);
    Some(facts)
}

fn shorten(record: &mut Record, undone: &mut Undone, steps_kept: usize) {
    let taken = record.steps.split_off(steps_kept);
    let by_seat = |step: &Step| (record.seat_of(step.turn), step.deed);
    undone.keep(&taken.iter().map(by_seat).collect::<Vec<(Seat, Deed)>>());
}

fn lengthen(record: &mut Record, undone: &mut Undone) {
    for deed in undone.next_redo().cloned().unwrap_or_default() {
        record.push(deed);
        undone.follow(record, deed);
    }
}

fn next_to_roll(record: &Record) -> Seat {
    record.seat_of(record.turn_count() + 1)
}

fn latest_by_person(record: &Record, is_wanted: impl Fn(Deed) -> bool) -> Option<usize> {
    // Spares a search through the whole of a long game between computers.
    record.setup.roster.iter().find(|entrant| entrant.bot.is_none())?;
    let is_by_person = |step: &Step| record.gardener_of(step.turn).bot.is_none();
    record.steps.iter().rposition(|step| is_wanted(step.deed) && is_by_person(step))
}
