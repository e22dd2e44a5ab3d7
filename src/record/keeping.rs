//! Writing the record from the game's facts, as they happen.

use bevy::prelude::*;

use super::{
    Record,
    notes::Notes,
    steps::{Deed, RollOffResult},
};
use crate::game::{AfterAction, Fact};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(AfterAction, (begin_record, add_step).chain());
}

impl Record {
    /// `None` unless these facts answered a start.
    pub(crate) fn begun<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> Option<Self> {
        let mut answer = facts.into_iter();
        let (Fact::Began(setup), Fact::RolledOff(result)) = (answer.next()?, answer.next()?) else {
            return None;
        };
        Some(Self {
            setup: *setup.clone(),
            roll_off: RollOffResult { restarts: result.restarts, dice: result.dice.clone() },
            steps: Vec::new(),
            notes: Notes::at_start(setup),
        })
    }
}

fn begin_record(mut commands: Commands, mut facts: MessageReader<Fact>) {
    if let Some(record) = Record::begun(facts.read()) {
        commands.insert_resource(record);
    }
    facts.clear();
}

pub(super) fn add_step(mut record: If<ResMut<Record>>, mut facts: MessageReader<Fact>) {
    if let Some(deed) = Deed::told_by(facts.read()) {
        record.push(deed);
    }
}
