//! Why a value or a move is refused.

use super::{Cause, Words, item_key, say};
use crate::{
    game::Refusal,
    rules::{
        BadBot, BadCreature, BadFace, BadLevel, BadMap, BadName, BadRabbit, BadRoster, BadSeed,
        BadSize, BadSquare, BadTotal, Bites, GardenSize, Misfit, Name, Roster,
    },
};

/// These stand alone, where a [`Cause`] follows other words.
impl Words {
    pub(crate) fn misfit(&self, misfit: Misfit) -> String {
        match misfit {
            Misfit::OffGrid { item, at } => {
                say!(self, "misfit-off-grid", item = item_key(item), at = at.to_string())
            }
            Misfit::Pond(at) => say!(self, "misfit-pond", at = at.to_string()),
            Misfit::Taken(at) => say!(self, "misfit-taken", at = at.to_string()),
        }
    }

    pub(crate) fn bad_name(&self, fault: &BadName) -> String {
        match *fault {
            BadName::Empty => say!(self, "name-empty"),
            BadName::TooLong(length) => {
                say!(self, "name-too-long", most = Name::LONGEST, length = length)
            }
            BadName::Control(control) => say!(self, "name-control", code = code_point(control)),
            BadName::Invisible => say!(self, "name-invisible"),
            BadName::Taken(ref name) => say!(self, "name-taken", name = name.as_str()),
        }
    }
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

impl Cause for BadName {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::Empty => say!(words, "cause-name-empty"),
            Self::TooLong(length) => {
                say!(words, "cause-name-too-long", most = Name::LONGEST, length = length)
            }
            Self::Control(control) => say!(words, "cause-name-control", code = code_point(control)),
            Self::Invisible => say!(words, "cause-name-invisible"),
            Self::Taken(ref name) => say!(words, "cause-name-taken", name = name.as_str()),
        }
    }
}

impl Cause for BadRoster {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::Count(count) => {
                let (fewest, most) = (Roster::FEWEST, Roster::MOST);
                say!(words, "cause-seat-count", fewest = fewest, most = most, count = count)
            }
            Self::SameName(ref name) => say!(words, "cause-name-taken", name = name.as_str()),
            Self::SameFace(face) => say!(words, "cause-face-taken", face = face.key()),
            Self::PersonAsNancy(ref name) => say!(words, "cause-face-nancy", name = name.as_str()),
            Self::StrayFace(face) => say!(words, "cause-face-stray", face = face.key()),
        }
    }
}

impl Cause for BadSize {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-size", least = GardenSize::MIN.side(), most = GardenSize::MAX.side())
    }
}

impl Cause for BadSeed {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-seed", most = u32::MAX.to_string())
    }
}

impl Cause for BadRabbit {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-rabbit", most = Bites::MOST.to_string())
    }
}

impl Cause for BadLevel {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-level")
    }
}

impl Cause for BadCreature {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-face")
    }
}

impl Cause for BadBot {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::Level(fault) => fault.clause(words),
            Self::Name(fault) => fault.clause(words),
        }
    }
}

impl Cause for BadFace {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-die", pips = self.0.to_string())
    }
}

impl Cause for BadTotal {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-total")
    }
}

impl Cause for BadSquare {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-square", at = format!("{} {}", self.0, self.1))
    }
}

impl Cause for BadMap {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::Size(rows) => {
                let (least, most) = (GardenSize::MIN.side(), GardenSize::MAX.side());
                say!(words, "cause-map-size", rows = rows, least = least, most = most)
            }
            Self::Ragged { row, found, rows } => {
                say!(words, "cause-map-ragged", row = row, found = found, rows = rows)
            }
            Self::Plot(fault) => fault.clause(words),
            Self::Planted => say!(words, "cause-map-planted"),
            Self::Letter(letter) => say!(words, "cause-map-letter", letter = format!("{letter:?}")),
        }
    }
}

impl Cause for Misfit {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::OffGrid { item, at } => {
                say!(words, "cause-off-grid", item = item_key(item), at = at.to_string())
            }
            Self::Pond(at) => say!(words, "cause-pond", at = at.to_string()),
            Self::Taken(at) => say!(words, "cause-taken", at = at.to_string()),
        }
    }
}

impl Cause for Refusal {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::Misfit(misfit) => misfit.clause(words),
            Self::NoMatch => say!(words, "cause-no-match"),
            Self::RollFirst => say!(words, "cause-roll-first"),
            Self::PlantFirst => say!(words, "cause-plant-first"),
            Self::AlreadyWon => say!(words, "cause-already-won"),
            Self::Fenced => say!(words, "cause-fenced"),
            Self::HeadStart(_, fault) => fault.clause(words),
            Self::NoRabbit => say!(words, "cause-no-rabbit"),
            Self::NothingThere(at) => say!(words, "cause-nothing-there", at = at.to_string()),
        }
    }
}
