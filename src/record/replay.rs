//! Playing a record through the game's own systems, which are its only referee.

use bevy::prelude::*;

use super::{
    Record, RecordError, Undone,
    error::Illegality,
    steps::{Deed, Step},
};
use crate::{
    game::{Action, Fact, Refusal, Table, Told, act},
    rules::{Ending, GardenMap, Item, Seat},
};

/// Where a legal record's game stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// By seat.
    pub(crate) gardens: Vec<GardenMap>,
    pub(crate) ending: Option<Ending>,
    pub(crate) turns: usize,
    pub(crate) rounds: usize,
    /// Whose turn it is, or was at the end.
    pub(crate) in_play: Seat,
    /// What an unfinished last turn plants next.
    pub(crate) to_plant: Option<Item>,
}

/// A record that is known to be legal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub(crate) record: Record,
    pub(crate) finished: bool,
}

impl SavedGame {
    pub(crate) fn judged(record: Record) -> Result<Self, RecordError> {
        record.judge().map(|standing| Self::new(record, &standing))
    }

    pub(crate) fn new(record: Record, standing: &Standing) -> Self {
        Self { record, finished: standing.ending.is_some() }
    }
}

/// Replaces the match in `world` with the record's, and returns every fact from its start.
/// They are history, so none is left as a message.
/// An illegal record leaves part of itself there, so [judge](Record::judge) an unknown one first.
pub(crate) fn load(world: &mut World, record: &Record) -> Result<Vec<Fact>, RecordError> {
    let mut facts = open(world, record)?;
    for &step in &record.steps {
        facts.extend(play(world, record, step)?);
    }
    if let Some(mut kept) = world.get_resource_mut::<Record>() {
        kept.notes = record.notes.clone();
        world.insert_resource(Undone::of_rolls(&record.notes.undone));
    }
    Ok(facts)
}

fn open(world: &mut World, record: &Record) -> Result<Vec<Fact>, RecordError> {
    let dice = &record.roll_off.dice;
    let (rolls, seats) = (dice.len(), record.setup.roster.len());
    if rolls != seats {
        return Err(RecordError::RollOffCount { rolls, seats });
    }

    let facts = act_unheard(world, record.opening()).map_err(|refusal| {
        let Refusal::HeadStart(seat, fault) = refusal else {
            unreachable!("only a head start can keep a match from starting")
        };
        RecordError::HeadStart { gardener: record.setup.roster[seat.index()].name.clone(), fault }
    })?;
    let stood = |fact: &Fact| matches!(fact, Fact::RolledOff(result) if result.dice == *dice);
    if facts.iter().any(stood) { Ok(facts) } else { Err(RecordError::RollOffRepeats) }
}

fn play(world: &mut World, record: &Record, step: Step) -> Result<Vec<Fact>, RecordError> {
    let (turn, reason) = match act_unheard(world, step.deed.into()) {
        Ok(facts) if Deed::told_by(&facts) == Some(step.deed) => {
            return Ok(facts);
        }
        // The game adds nothing to a step but a bite that it was not given.
        Ok(_) => (step.turn, Illegality::BiteMissing),
        Err(Refusal::PlantFirst) => (step.turn - 1, Illegality::Unfinished),
        Err(Refusal::RollFirst) => (step.turn, Illegality::PlantsTooMuch),
        Err(refusal) => (step.turn, Illegality::Refused(refusal)),
    };
    Err(RecordError::Illegal { turn, gardener: record.gardener_of(turn).name.clone(), reason })
}

fn act_unheard(world: &mut World, action: Action) -> Result<Vec<Fact>, Refusal> {
    let answer = act(world, action);
    world.resource_mut::<Messages<Fact>>().clear();
    world.resource_mut::<Messages<Refusal>>().clear();
    answer
}

impl Record {
    pub(crate) fn told(&self) -> Result<Told, RecordError> {
        Ok(Told::of(&load(Table::default().world(), self)?))
    }

    pub(crate) fn judge(&self) -> Result<Standing, RecordError> {
        let mut table = Table::default();
        load(table.world(), self)?;
        let game = table.game();
        Ok(Standing {
            gardens: game.seats().map(|seat| game.map(seat)).collect(),
            ending: game.ending(),
            turns: self.turn_count(),
            rounds: if self.steps.is_empty() { 0 } else { self.round() as usize },
            in_play: game.turn().seat,
            to_plant: game.offer().map(|offer| offer.item),
        })
    }
}
