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

fn begin_record(mut commands: Commands, mut facts: MessageReader<Fact>) {
    let mut answer = facts.read();
    if let (Some(Fact::Began(setup)), Some(Fact::RolledOff(result))) =
        (answer.next(), answer.next())
    {
        let roll_off = RollOffResult { restarts: result.restarts, dice: result.dice.clone() };
        commands.insert_resource(Record {
            setup: *setup.clone(),
            roll_off,
            steps: Vec::new(),
            notes: Notes::at_start(setup),
        });
    }
    facts.clear();
}

pub(super) fn add_step(mut record: If<ResMut<Record>>, mut facts: MessageReader<Fact>) {
    if let Some(deed) = Deed::told_by(facts.read()) {
        record.push(deed);
    }
}
