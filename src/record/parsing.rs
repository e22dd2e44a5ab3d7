//! Reading the JSON of a record. Whether its game was legal is for replay to say.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use super::{
    FORMAT, Record, RecordError,
    steps::{Deed, RollOffResult},
};
use crate::rules::{Dice, GardenSize, Roster, Seed, Setup, Square};

pub(crate) const LARGEST_BYTES: usize = 16_000_000;

/// All that is known about the shape of a later format.
#[derive(Deserialize)]
#[serde(expecting = "a game record")]
struct Label {
    format: u64,
}

#[derive(Deserialize)]
#[serde(expecting = "a game record")]
struct Written {
    size: GardenSize,
    seed: Seed,
    #[serde(default)]
    real_dice: bool,
    gardeners: Roster,
    roll_off: RollOffResult,
    #[serde(deserialize_with = "deeds_of_turns")]
    turns: Vec<Deed>,
}

#[derive(Deserialize)]
#[serde(expecting = "a turn with its dice")]
struct WrittenTurn {
    dice: Dice,
    planted: Option<Vec<Square>>,
    eaten: Option<Square>,
}

impl Record {
    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        if text.len() > LARGEST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let json = text.trim_start_matches('\u{FEFF}');
        match serde_json::from_str::<Label>(json)?.format {
            0 => return Err(RecordError::FormatZero),
            FORMAT => {}
            later => return Err(RecordError::LaterFormat(later)),
        }
        let Written { size, seed, real_dice, gardeners, roll_off, turns } =
            serde_json::from_str(json)?;
        let setup = Setup { size, roster: gardeners, seed, real_dice };
        let mut record = Self { setup, roll_off, steps: Vec::with_capacity(turns.len()) };
        turns.into_iter().for_each(|deed| record.push(deed));
        Ok(record)
    }
}

fn deeds_of_turns<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Deed>, D::Error> {
    json.deserialize_seq(NumberedTurns)
}

/// Counts turns as it reads them, so that an error can name its turn.
struct NumberedTurns;

impl<'de> Visitor<'de> for NumberedTurns {
    type Value = Vec<Deed>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of turns")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut turns: A) -> Result<Vec<Deed>, A::Error> {
        let mut deeds: Vec<Deed> = Vec::new();
        for turn in 1.. {
            let in_turn = |error| A::Error::custom(format_args!("in turn {turn}, {error}"));
            let Some(WrittenTurn { dice, planted, eaten }) =
                turns.next_element().map_err(in_turn)?
            else {
                break;
            };
            deeds.push(Deed::Roll { dice, bite: eaten });
            deeds.extend(planted.into_iter().flatten().map(Deed::Plant));
        }
        Ok(deeds)
    }
}
