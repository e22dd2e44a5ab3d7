//! A gardener's name.

use std::{fmt, str::FromStr};

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Trimmed, 1 to 24 characters, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

#[derive(Debug, Error, PartialEq)]
pub(crate) enum BadName {
    #[error("a name needs at least one character")]
    Empty,
    #[error("a name has at most {} characters, and this one has {}", Name::LONGEST, .0)]
    TooLong(usize),
    #[error("a name cannot hold a control character (U+{:04X})", u32::from(*.0))]
    Control(char),
}

impl Name {
    pub(crate) const LONGEST: usize = 24;

    /// One for each seat, in the order of the seats' emblems.
    pub(super) fn ready_made() -> [Self; 10] {
        ["Poppy", "Basil", "Hazel", "Rowan", "Sunny", "Violet", "Ginger", "Rose", "Moss", "Luna"]
            .map(|name| Self(name.to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Line separators and direction overrides rearrange the text around a name just as escape codes do.
fn controls_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        // Composed, so that "Zoë" is one name however a keyboard spells the ë.
        let name = ComposingNormalizerBorrowed::new_nfc().normalize(text.trim());
        if let Some(control) = name.chars().find(|&character| controls_text(character)) {
            return Err(BadName::Control(control));
        }
        match name.chars().count() {
            0 => Err(BadName::Empty),
            1..=Self::LONGEST => Ok(Self(name.into_owned())),
            length => Err(BadName::TooLong(length)),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_kept_as_typed() {
        for name in ["Zoë", "Mary Ann", "<b>", "Ελένη", "Жанна", &"ë".repeat(24)] {
            assert_eq!(format!(" {name}\r\n").parse::<Name>().unwrap().as_str(), name);
        }
        assert_eq!("Zoe\u{308}".parse::<Name>(), "Zoë".parse());
    }

    #[test]
    fn a_refused_name_gives_its_reason() {
        assert_eq!("  ".parse::<Name>(), Err(BadName::Empty));
        assert_eq!("x".repeat(25).parse::<Name>(), Err(BadName::TooLong(25)));
        assert_eq!("\x1b[31mRed".parse::<Name>(), Err(BadName::Control('\x1b')));
        assert_eq!("a\u{202E}b".parse::<Name>(), Err(BadName::Control('\u{202E}')));
    }
}
