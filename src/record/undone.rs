//! What has been taken back, kept for as long as it can come again.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Record, keeping, notes::UndoneRoll, steps::Deed};
use crate::{
    game::{Action, AfterAction, Fact},
    rules::Seat,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Undone>().add_systems(
        AfterAction,
        (forget_other_games, follow_play).chain().after(keeping::add_step),
    );
}

#[derive(Resource, Debug, Default)]
pub(crate) struct Undone {
    /// What each seat did in the steps that were taken back, soonest first. The seed alone could
    /// not bring back real dice or those of someone else's record.
    to_come: HashMap<Seat, VecDeque<ToCome>>,
    /// The steps of each taking back, the latest last. None of these lists is empty.
    to_redo: Vec<VecDeque<Deed>>,
}

#[derive(Debug)]
struct ToCome {
    deed: Deed,
    /// A roll that is to be entered afresh.
    is_withdrawn: bool,
}

impl Undone {
    pub(super) fn of_rolls(rolls: &[UndoneRoll]) -> Self {
        let mut undone: Self = Self::default();
        for &UndoneRoll { seat, dice, withdrawn } in rolls {
            let roll: ToCome =
                ToCome { deed: Deed::Roll { dice, bite: None }, is_withdrawn: withdrawn };
            undone.to_come.entry(seat).or_default().push_back(roll);
        }
        undone
    }

    /// Only real dice need keeping, since the seed gives its own again.
    pub(super) fn note_in(&self, record: &mut Record) {
        record.notes.undone.clear();
        for (seat, entrant) in record.setup.roster.seats() {
            let is_entered: bool = record.setup.real_dice && entrant.bot.is_none();
            for later in self.to_come.get(&seat).filter(|_| is_entered).into_iter().flatten() {
                if let Deed::Roll { dice, .. } = later.deed {
                    record.notes.undone.push(UndoneRoll {
                        seat,
                        dice,
                        withdrawn: later.is_withdrawn,
                    });
                }
            }
        }
    }

    pub(super) fn roll_to_come(&self, seat: Seat) -> Option<Action> {
        let next = self.to_come.get(&seat)?.front()?;
        (next.deed.is_roll() && !next.is_withdrawn).then(|| next.deed.into())
    }

    pub(super) fn next_redo(&self) -> Option<&VecDeque<Deed>> {
        self.to_redo.last()
    }

    /// Keeps the steps, at least one and in their order, that have left the end of the record.
    pub(super) fn keep(&mut self, steps: &[(Seat, Deed)]) {
        for &(seat, deed) in steps.iter().rev() {
            self.to_come.entry(seat).or_default().push_front(ToCome { deed, is_withdrawn: false });
        }
        self.to_redo.push(steps.iter().map(|&(_, deed)| deed).collect());
    }

    /// Says whether this seat's next roll is asked for again.
    pub(super) fn set_withdrawn(&mut self, seat: Seat, is_withdrawn: bool) {
        if let Some(next) = self.to_come.get_mut(&seat).and_then(VecDeque::front_mut) {
            next.is_withdrawn = is_withdrawn;
        }
    }

    /// Takes account of the step that has just joined the record.
    pub(super) fn follow(&mut self, record: &Record, deed: Deed) {
        let seat: Seat = record.seat_of(record.turn_count());
        if self.to_redo.last_mut().and_then(VecDeque::pop_front) == Some(deed) {
            self.to_redo.pop_if(|steps| steps.is_empty());
        } else {
            self.to_redo.clear();
        }

        let to_come: &mut VecDeque<ToCome> = self.to_come.entry(seat).or_default();
        let came_again = to_come.front().is_some_and(|next| next.deed == deed);
        if came_again || deed.is_roll() {
            to_come.pop_front();
        }
        // This garden now differs, so its old plantings and bites may be impossible. Its dice stand.
        // In a team, that goes for every garden.
        for (&other, to_come) in &mut self.to_come {
            if !came_again && (other == seat || record.is_team()) {
                keep_only_dice(to_come);
            }
        }
    }
}

fn keep_only_dice(to_come: &mut VecDeque<ToCome>) {
    to_come.retain(|later: &ToCome| later.deed.is_roll());
    for later in to_come {
        if let Deed::Roll { bite, .. } = &mut later.deed {
            *bite = None;
        }
    }
}

fn forget_other_games(mut undone: ResMut<Undone>, mut facts: MessageReader<Fact>) {
    if facts.read().filter(|fact| matches!(fact, Fact::Began(_))).count() > 0 {
        *undone = Undone::default();
    }
}

fn follow_play(
    mut undone: ResMut<Undone>,
    mut record: If<ResMut<Record>>,
    mut facts: MessageReader<Fact>,
) {
    if let Some(deed) = Deed::told_by(facts.read()) {
        undone.follow(&record, deed);
        undone.note_in(&mut record);
    }
}
