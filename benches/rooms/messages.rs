//! As much of docs/protocol.md as a script needs, written apart from the game's own types.

use serde::Deserialize;
use serde_json::Value;

use crate::Result;

pub const PROTOCOL: u32 = 1;

type Pair = [u8; 2];

/// Any message from the server.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub t: String,
    pub id: Option<String>,
    pub room: String,
    pub v: u64,
    pub at: u64,
    pub next: Option<Next>,
    pub record: Value,
    dice: Option<Pair>,
    eaten: Option<Pair>,
    planted: Option<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Next {
    pub seat: usize,
    /// There is one when it is time to plant.
    pub first_fit: Option<Pair>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Roll { dice: Pair, eaten: Option<Pair> },
    Plant(Pair),
}

impl Reply {
    pub fn step(&self) -> Option<Step> {
        let roll = self.dice.map(|dice| Step::Roll { dice, eaten: self.eaten });
        roll.or(self.planted.map(Step::Plant))
    }
}

/// A null record has none.
pub fn steps_of(record: &Value) -> Result<Vec<Step>> {
    #[derive(Deserialize)]
    struct Turn {
        dice: Pair,
        eaten: Option<Pair>,
        #[serde(default)]
        planted: Vec<Pair>,
    }
    let turns = Option::<Vec<Turn>>::deserialize(&record["turns"])?.unwrap_or_default();
    let steps = turns.into_iter().flat_map(|Turn { dice, eaten, planted }| {
        [Step::Roll { dice, eaten }].into_iter().chain(planted.into_iter().map(Step::Plant))
    });
    Ok(steps.collect())
}
