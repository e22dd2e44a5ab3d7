//! What a plan says of the whole game. Settings files and a room's messages hold it as it is.

use serde::{Deserialize, Serialize};

use crate::rules::{BadPlot, GardenSize, Plot, RabbitChoice, Square, is_default};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameSettings {
    pub(crate) size: GardenSize,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ponds: Vec<Square>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) real_dice: bool,
    /// `None` for a race.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) team: Option<RabbitChoice>,
    /// A room's race, in which the turns of a round are played together.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) at_once: bool,
}

impl GameSettings {
    pub(crate) fn with_plot(&self, plot: &Plot) -> Self {
        Self { size: plot.size(), ponds: plot.ponds().collect(), ..*self }
    }

    pub(crate) fn plot(&self) -> Result<Plot, BadPlot> {
        Plot::new(self.size, self.ponds.iter().copied())
    }
}
