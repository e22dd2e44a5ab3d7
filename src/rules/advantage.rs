//! What one seat may be given to even a game up: a fence, seedlings and a head start.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Item, Misfit, Plot, Position, Roster, Seat, Square};
use crate::rules::is_default;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub(crate) struct Advantage {
    pub(crate) fence: bool,
    /// This and `little` are read apart, because a record of format 2 ignores them.
    #[serde(skip)]
    pub(crate) seedlings: bool,
    /// It changes the screen, and no rule.
    #[serde(skip)]
    pub(crate) little: bool,
    pub(crate) head_start: HeadStart,
}

/// Ordinary plants, there before the roll-off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub(crate) struct HeadStart {
    pub(crate) trees: Vec<Square>,
    pub(crate) flowers: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadHeadStart {
    Misfit(Misfit),
    FillsGarden,
}

/// An advantage as people ask for it. `bots` chooses the plants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct AdvantageRequest {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fence: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) seedlings: bool,
    /// A little gardener. [`Self::in_full`] adds what that implies.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) little: bool,
    /// About how many turns it saves.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) head_start: u8,
}

/// By seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Advantages(Box<[Advantage; Roster::MOST]>);

impl HeadStart {
    pub(crate) fn plants(&self) -> impl Iterator<Item = (Item, Square)> {
        let trees = self.trees.iter().map(|&at| (Item::Tree, at));
        trees.chain(self.flowers.iter().map(|&at| (Item::Flower, at)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.plants().next().is_none()
    }
}

impl AdvantageRequest {
    /// A little gardener has seedlings and, in a race, a fence.
    pub(crate) fn in_full(self, is_team: bool) -> Self {
        let fence: bool = self.fence || (self.little && !is_team);
        Self { fence, seedlings: self.seedlings || self.little, ..self }
    }

    /// That seat's garden with nothing in it, not even its head start.
    pub(crate) fn bare_garden(self, plot: Plot) -> Position {
        self.granted(HeadStart::default()).bare_garden(plot)
    }

    pub(crate) fn granted(self, head_start: HeadStart) -> Advantage {
        Advantage { fence: self.fence, seedlings: self.seedlings, little: self.little, head_start }
    }
}

impl Advantage {
    pub(crate) fn bare_garden(&self, plot: Plot) -> Position {
        Position::empty(plot).fenced_if(self.fence).seedlings_if(self.seedlings)
    }

    /// The garden as its game begins.
    pub(crate) fn garden_on(&self, plot: Plot) -> Result<Position, BadHeadStart> {
        let mut position: Position = self.bare_garden(plot);
        for (item, at) in self.head_start.plants() {
            position.check(item, at).map_err(BadHeadStart::Misfit)?;
            position = position.with(item, at);
        }
        if position.is_full() { Err(BadHeadStart::FillsGarden) } else { Ok(position) }
    }
}

impl FromIterator<Advantage> for Advantages {
    fn from_iter<All: IntoIterator<Item = Advantage>>(all: All) -> Self {
        let mut all = all.into_iter();
        Self(Box::new(std::array::from_fn(|_| all.next().unwrap_or_default())))
    }
}

impl Index<Seat> for Advantages {
    type Output = Advantage;

    fn index(&self, seat: Seat) -> &Advantage {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for Advantages {
    fn index_mut(&mut self, seat: Seat) -> &mut Advantage {
        &mut self.0[seat.index()]
    }
}
