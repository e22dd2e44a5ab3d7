//! Why a record is refused.

use super::{Cause, Words, say};
use crate::{
    record::{Fault, Field, Illegality, LARGEST_BYTES, RecordError},
    rules::{BadCreature, Bites, GardenSize},
};

impl Cause for RecordError {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::Unreadable(ref error) => {
                say!(words, "record-unreadable", cause = error.clause(words))
            }
            Self::TooLarge => {
                say!(words, "record-too-large", megabytes = LARGEST_BYTES / 1_000_000)
            }
            Self::NotText => say!(words, "record-not-text"),
            Self::Empty => say!(words, "record-empty"),
            Self::OtherKind => say!(words, "record-other-kind"),
            Self::CutOff { line } => say!(words, "record-cut-off", line = line),
            Self::BrokenJson { line, column } => {
                say!(words, "record-broken-json", line = line, column = column)
            }
            Self::Malformed { line, turn: None, ref fault } => {
                say!(words, "record-malformed", line = line, fault = fault.clause(words))
            }
            Self::Malformed { line, turn: Some(turn), ref fault } => {
                let fault = fault.clause(words);
                say!(words, "record-malformed-turn", line = line, turn = turn, fault = fault)
            }
            Self::LaterFormat { found, known } => {
                say!(words, "record-later-format", format = found.to_string(), known = known)
            }
            Self::FormatZero => say!(words, "record-format-zero"),
            Self::RollOffCount { rolls, seats } => {
                say!(words, "record-roll-off-count", rolls = rolls, seats = seats)
            }
            Self::Ponds(fault) => say!(words, "record-bad-ponds", cause = fault.clause(words)),
            Self::HeadStart { ref gardener, fault } => say!(
                words,
                "record-bad-head-start",
                name = gardener.as_str(),
                cause = fault.clause(words)
            ),
            Self::RollOffRepeats => say!(words, "record-roll-off-repeats"),
            Self::Illegal { turn, ref gardener, ref reason } => {
                let (name, cause) = (gardener.as_str(), reason.clause(words));
                say!(words, "record-illegal", turn = turn, name = name, cause = cause)
            }
        }
    }
}

impl Cause for Illegality {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::Refused(refusal) => refusal.clause(words),
            Self::PlantsTooMuch => say!(words, "record-plants-too-much"),
            Self::Unfinished => say!(words, "record-unfinished"),
            Self::BiteMissing => say!(words, "record-bite-missing"),
        }
    }
}

impl Cause for Fault {
    fn clause(&self, words: &Words) -> String {
        match self {
            &Self::Missing(field) => say!(words, "record-field-missing", field = field),
            Self::Repeated => say!(words, "record-field-repeated"),
            &Self::Shape(field) => right_shape(field, words),
            Self::Face(fault) => fault.clause(words),
            Self::Square(fault) => fault.clause(words),
            Self::Name(fault) => fault.clause(words),
            Self::Roster(fault) => fault.clause(words),
        }
    }
}

fn right_shape(field: Field, words: &Words) -> String {
    match field {
        Field::Album => say!(words, "record-field-album"),
        Field::Format => say!(words, "record-field-format"),
        Field::Size => {
            let (least, most) = (GardenSize::MIN.side(), GardenSize::MAX.side());
            say!(words, "record-field-size", least = least, most = most)
        }
        Field::Seed => say!(words, "record-field-seed", most = u32::MAX.to_string()),
        Field::RealDice => say!(words, "record-field-real-dice"),
        Field::SameDice => say!(words, "record-field-same-dice"),
        Field::Challenge => say!(words, "record-field-challenge"),
        Field::Ponds => say!(words, "record-field-ponds"),
        Field::Bites => say!(words, "record-field-bites", most = Bites::MOST.to_string()),
        Field::Seedlings => say!(words, "record-field-seedlings"),
        Field::Fence => say!(words, "record-field-fence"),
        Field::HeadStart => say!(words, "record-field-head-start"),
        Field::Gardeners => say!(words, "record-field-gardeners"),
        Field::Name => say!(words, "record-field-name"),
        Field::Bot => say!(words, "record-field-bot"),
        Field::Creature => BadCreature.clause(words),
        Field::RollOff => say!(words, "record-field-roll-off"),
        Field::Restarts => say!(words, "record-field-restarts"),
        Field::RollOffDice => say!(words, "record-field-roll-off-dice"),
        Field::Turns => say!(words, "record-field-turns"),
        Field::Dice => say!(words, "record-field-dice"),
        Field::Planted => say!(words, "record-field-planted"),
        Field::Eaten => say!(words, "record-field-eaten"),
    }
}
