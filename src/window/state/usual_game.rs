//! What a new game starts from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{
    AdvantageRequest, GardenSize, Name, Plot, Position, Roster, Seat, SeatRequest, Square,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct UsualGame {
    pub(crate) size: GardenSize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ponds: Vec<Square>,
    pub(crate) gardeners: Roster,
    /// By name, so that each stays with its gardener when seats come and go.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    advantages: BTreeMap<Name, AdvantageRequest>,
    pub(crate) real_dice: bool,
}

impl Default for UsualGame {
    fn default() -> Self {
        let pair = [0, 1].map(|seat| SeatRequest::Person(Roster::spare_name(seat, &[])));
        let gardeners = Roster::seating(&pair).expect("the ready-made names differ");
        // The smallest garden in which careful planting mostly wins.
        let size = 4.try_into().expect("a legal size");
        Self { size, ponds: Vec::new(), gardeners, advantages: BTreeMap::new(), real_dice: false }
    }
}

impl UsualGame {
    /// Without its ponds if they do not fit, as after an earlier release has changed the size.
    pub(crate) fn plot(&self) -> Plot {
        Plot::new(self.size, self.ponds.iter().copied()).unwrap_or(self.size.into())
    }

    pub(crate) fn set_plot(&mut self, plot: &Plot) {
        (self.size, self.ponds) = (plot.size(), plot.ponds().collect());
    }

    /// A gardener who is renamed keeps their advantage, and one who leaves takes it away.
    pub(crate) fn set_gardeners(&mut self, gardeners: Roster) {
        let is_seated = |name: &Name| gardeners.iter().any(|it| it.name == *name);
        for (was, now) in self.gardeners.iter().zip(gardeners.iter()) {
            if gardeners.len() == self.gardeners.len()
                && !is_seated(&was.name)
                && let Some(advantage) = self.advantages.remove(&was.name)
            {
                self.advantages.insert(now.name.clone(), advantage);
            }
        }
        self.advantages.retain(|name, _| is_seated(name));
        self.gardeners = gardeners;
    }

    pub(crate) fn advantage(&self, seat: Seat) -> AdvantageRequest {
        let gardener = self.gardeners.get(seat.index());
        gardener.and_then(|it| self.advantages.get(&it.name)).copied().unwrap_or_default()
    }

    /// Another window may have removed the seat.
    pub(crate) fn change_advantage(
        &mut self,
        seat: Seat,
        change: impl FnOnce(&mut AdvantageRequest),
    ) {
        if let Some(gardener) = self.gardeners.get(seat.index()) {
            change(self.advantages.entry(gardener.name.clone()).or_default());
            self.advantages.retain(|_, advantage| *advantage != AdvantageRequest::default());
        }
    }

    pub(crate) fn bare_garden(&self, seat: Seat) -> Position {
        Position::empty(self.plot()).fenced_if(self.advantage(seat).fence)
    }
}
