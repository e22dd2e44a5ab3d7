//! Reading the JSON of a record. Whether its game was legal is for replay to say.

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    FORMAT_WITH_TWISTS, PLAIN_FORMAT, Record, RecordError, check_format,
    header::without_byte_order_mark,
    malformed,
    notes::Notes,
    steps::{Deed, RollOffResult},
};
use crate::rules::{
    Advantage, Challenge, Dice, GameKind, GardenSize, Plot, Roster, Seed, Setup, Square,
};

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
    challenge: Option<Challenge>,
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
        let (written, twists): (Written, WrittenTwists) =
            match check_format(text, FORMAT_WITH_TWISTS)? {
                PLAIN_FORMAT => (read(json)?, WrittenTwists::default()),
                _ => (read(json)?, read(json)?),
            };
        let Written { size, seed, real_dice, gardeners, roll_off, turns } = written;
        let mut setup: Setup = Setup {
            kind: GameKind::Race,
            plot: Plot::new(size, twists.ponds).map_err(RecordError::Ponds)?,
            roster: gardeners,
            seed,
            real_dice,
            same_dice: twists.same_dice,
            advantages: twists.gardeners.into_iter().collect(),
        };
        let stated: Option<Challenge> = twists.challenge.filter(|_| Challenge::could_be(&setup));
        if let Some(challenge) = stated.or_else(|| Challenge::recognise(&setup)) {
            setup.kind = GameKind::Challenge(challenge);
        }
        // Another program may have used these names for something else.
        let notes: Notes = serde_json::from_str(json).unwrap_or_default();
        let mut record: Self =
            Self { setup, roll_off, steps: Vec::with_capacity(turns.len()), notes };
        for WrittenTurn { dice, planted, eaten } in turns {
            record.push(Deed::Roll { dice, bite: eaten });
            for at in planted.unwrap_or_default() {
                record.push(Deed::Plant { at });
            }
        }
        Ok(record)
    }
}

fn read<Part: DeserializeOwned>(json: &str) -> Result<Part, RecordError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| malformed::diagnose(json, &error))
}
