//! Reading the JSON of a record. Whether its game was legal is for replay to say.

use serde::Deserialize;

use super::{
    FORMAT, Record, RecordError, format_of,
    header::without_byte_order_mark,
    malformed,
    steps::{Deed, RollOffResult},
};
use crate::rules::{Dice, GardenSize, Roster, Seed, Setup, Square};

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

#[derive(Deserialize)]
struct WrittenTurn {
    dice: Dice,
    planted: Option<Vec<Square>>,
    eaten: Option<Square>,
}

impl Record {
    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        match format_of(text)? {
            0 => return Err(RecordError::FormatZero),
            FORMAT => {}
            later => return Err(RecordError::LaterFormat(later)),
        }
        let json = without_byte_order_mark(text);
        let Written { size, seed, real_dice, gardeners, roll_off, turns } =
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
                .map_err(|error| malformed::diagnose(json, &error))?;
        let setup = Setup { size, roster: gardeners, seed, real_dice };
        let mut record = Self { setup, roll_off, steps: Vec::with_capacity(turns.len()) };
        for WrittenTurn { dice, planted, eaten } in turns {
            record.push(Deed::Roll { dice, bite: eaten });
            planted.into_iter().flatten().for_each(|at| record.push(Deed::Plant(at)));
        }
        Ok(record)
    }
}
