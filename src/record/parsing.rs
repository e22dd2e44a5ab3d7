//! Reading the JSON of a record. Whether its game was legal is for replay to say.

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    FORMAT_WITH_TWISTS, PLAIN_FORMAT, Record, RecordError, format_of,
    header::without_byte_order_mark,
    malformed,
    steps::{Deed, RollOffResult},
};
use crate::rules::{Advantage, Dice, GardenSize, Plot, Roster, Seed, Setup, Square};

#[derive(Deserialize)]
struct Written {
    size: GardenSize,
    seed: Seed,
    #[serde(default)]
    real_dice: bool,
    gardeners: Roster,
    roll_off: RollOffResult,
    turns: Vec<WrittenTurn>,
}

/// Read apart from the rest, because format 1 ignores these fields whatever they hold.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenTwists {
    ponds: Vec<Square>,
    same_dice: bool,
    gardeners: Vec<Advantage>,
}

#[derive(Deserialize)]
struct WrittenTurn {
    dice: Dice,
    planted: Option<Vec<Square>>,
    eaten: Option<Square>,
}

impl Record {
    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        let json = without_byte_order_mark(text);
        let (written, twists): (Written, WrittenTwists) = match format_of(text)? {
            0 => return Err(RecordError::FormatZero),
            PLAIN_FORMAT => (read(json)?, WrittenTwists::default()),
            FORMAT_WITH_TWISTS => (read(json)?, read(json)?),
            found => return Err(RecordError::LaterFormat { found, known: FORMAT_WITH_TWISTS }),
        };
        let Written { size, seed, real_dice, gardeners, roll_off, turns } = written;
        let setup = Setup {
            plot: Plot::new(size, twists.ponds).map_err(RecordError::Ponds)?,
            roster: gardeners,
            seed,
            real_dice,
            same_dice: twists.same_dice,
            advantages: twists.gardeners.into_iter().collect(),
        };
        let mut record = Self { setup, roll_off, steps: Vec::with_capacity(turns.len()) };
        for WrittenTurn { dice, planted, eaten } in turns {
            record.push(Deed::Roll { dice, bite: eaten });
            planted.into_iter().flatten().for_each(|at| record.push(Deed::Plant(at)));
        }
        Ok(record)
    }
}

fn read<Part: DeserializeOwned>(json: &str) -> Result<Part, RecordError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| malformed::diagnose(json, &error))
}
