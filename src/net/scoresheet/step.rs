//! One line of a scoresheet: a move, and what the game made of it.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Fact, GardenView, Plant},
    record::Deed,
    rules::{Item, Seat, Square},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(super) round: u32,
    pub(crate) deed: Deed,
    /// With whose garden it is in.
    pub(super) mark: Option<(Seat, Mark)>,
    /// The item that the turn goes on with, and whose garden it is for.
    pub(super) offered: Option<(Seat, Item)>,
    /// It ends the game, unless an earlier turn does.
    pub(crate) ends: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Mark {
    Planted(Plant),
    Bitten(Plant, Square),
}

impl Step {
    /// `gardens` are as the move found them.
    pub(super) fn told_by(facts: &[Fact], seat: Seat, round: u32, gardens: &[GardenView]) -> Self {
        let deed: Deed = Deed::told_by(facts).expect("a move is a step");
        let mut step: Self = Self { seat, round, deed, mark: None, offered: None, ends: false };
        for fact in facts {
            match *fact {
                Fact::Planted { seat, item, at, looks } => {
                    step.mark = Some((seat, Mark::Planted(Plant { item, at, looks })));
                }
                Fact::Eaten { seat, at, .. } => {
                    let eaten: Option<Plant> = gardens[seat.index()].plant_on(at);
                    step.mark = eaten.map(|plant: Plant| (seat, Mark::Bitten(plant, at)));
                }
                Fact::Offered { seat, item, .. } => step.offered = Some((seat, item)),
                _ => step.ends |= fact.ending().is_some(),
            }
        }
        step
    }

    pub(super) fn mark(&self, gardens: &mut [GardenView]) {
        match self.mark {
            Some((seat, Mark::Planted(plant))) => gardens[seat.index()].plant(plant),
            Some((seat, Mark::Bitten(_, at))) => gardens[seat.index()].bite(at),
            None => {}
        }
    }
}

impl Mark {
    pub(super) fn rub_out(self, garden: &mut GardenView) {
        match self {
            Self::Planted(plant) => garden.uproot(plant),
            Self::Bitten(plant, at) => garden.regrow(plant, at),
        }
    }
}
