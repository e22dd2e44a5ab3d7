//! Reading the JSON of a record. Whether its game was legal is for replay to say.

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    FORMAT_WITH_TEAMS, FORMAT_WITH_TWISTS, Fault, Record, RecordError, check_format,
    header::without_byte_order_mark,
    malformed,
    notes::Notes,
    steps::{Deed, RollOffResult},
};
use crate::rules::{
    Advantage, BadRoster, Bites, Challenge, Dice, GameKind, GardenSize, Plot, Roster, Seed, Setup,
    Square,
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

/// Likewise for format 2.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenTeam {
    bites: Option<Bites>,
    gardeners: Vec<WrittenSeedlings>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenSeedlings {
    seedlings: bool,
    little: bool,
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
        let format: u64 = check_format(text, FORMAT_WITH_TEAMS)?;
        let Written { size, seed, real_dice, gardeners, roll_off, turns } = read(json)?;
        let mut twists: WrittenTwists =
            if format >= FORMAT_WITH_TWISTS { read(json)? } else { WrittenTwists::default() };
        let team: WrittenTeam =
            if format >= FORMAT_WITH_TEAMS { read(json)? } else { WrittenTeam::default() };
        Roster::check_count(gardeners.len(), team.bites.is_some()).map_err(
            |fault: BadRoster| {
                let line: usize =
                    json.lines().take_while(|it: &&str| !it.contains("\"gardeners\"")).count();
                RecordError::Malformed { line: line + 1, turn: None, fault: Fault::Roster(fault) }
            },
        )?;
        for (advantage, written) in twists.gardeners.iter_mut().zip(team.gardeners) {
            advantage.seedlings = written.seedlings;
            advantage.little = written.little && written.seedlings;
        }
        let mut setup: Setup = Setup {
            kind: team.bites.map_or(GameKind::Race, GameKind::Team),
            plot: Plot::new(size, twists.ponds).map_err(RecordError::Ponds)?,
            roster: gardeners,
            seed,
            real_dice,
            same_dice: twists.same_dice,
            advantages: twists.gardeners.into_iter().collect(),
        };
        let stated: Option<Challenge> = twists.challenge.filter(|_| Challenge::could_be(&setup));
        if !setup.is_team()
            && let Some(challenge) = stated.or_else(|| Challenge::recognise(&setup))
        {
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
