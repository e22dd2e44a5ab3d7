//! A gardener's name.

use std::{fmt, str::FromStr};

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use serde::{Deserialize, Serialize};

/// Trimmed, 1 to 24 characters, none of them a control character.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadName {
    Empty,
    TooLong(usize),
    Control(char),
    /// Nothing of it would be seen.
    Invisible,
    /// It cannot be told from this other gardener's.
    Taken(Name),
}

impl Name {
    pub(crate) const LONGEST: usize = 24;

    /// One for each seat, in the order of the seats' emblems.
    pub(crate) fn ready_made() -> [Self; 10] {
        ["Poppy", "Basil", "Hazel", "Rowan", "Sunny", "Violet", "Ginger", "Rose", "Moss", "Luna"]
            .map(|name| Self(name.to_owned()))
    }

    /// As English spells it.
    pub(crate) fn nancy() -> Self {
        Self("Nancy".to_owned())
    }

    /// A name that someone is typing now. Stored names and options are only parsed, because earlier
    /// releases accepted some that this refuses.
    pub(crate) fn typed<'a>(
        text: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self, BadName> {
        let name: Self = text.parse()?;
        if name.as_read().is_empty() {
            return Err(BadName::Invisible);
        }
        match others.into_iter().find(|other| other.reads_like(&name)) {
            Some(other) => Err(BadName::Taken(other.clone())),
            None => Ok(name),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ by nothing but case, spacing and invisible characters.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        self.as_read() == other.as_read()
    }

    /// The same for all names that [read alike](Self::reads_like).
    pub(crate) fn as_read(&self) -> String {
        let seen = self.0.replace(is_invisible, "");
        let words: Vec<&str> = seen.split_whitespace().collect();
        // By way of capitals, so that ß meets SS and ς meets σ.
        let folded = words.join(" ").to_uppercase().to_lowercase();
        ComposingNormalizerBorrowed::new_nfc().normalize(&folded).into_owned()
    }
}

fn is_invisible(character: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    character == BLANK_BRAILLE
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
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
    fn a_typed_name_must_be_seen_and_told_from_the_others() {
        let others: [Name; 2] = ["Ann", "Mum"].map(|name| name.parse().unwrap());
        let [ann, mum] = others.clone().map(BadName::Taken);
        for (text, reason) in [
            ("Ann\u{200B}", ann),
            ("mum", mum),
            ("\u{200B}", BadName::Invisible),
            ("\u{3164} \u{2800}", BadName::Invisible),
        ] {
            assert_eq!(Name::typed(text, &others), Err(reason));
            assert!(text.parse::<Name>().is_ok(), "a stored {text:?} still opens");
        }
        for joined in ["علی\u{200C}رضا", "👩\u{200D}🌾"] {
            assert_eq!(Name::typed(joined, &others).unwrap().as_str(), joined);
        }
    }

    #[test]
    fn a_refused_name_gives_its_reason() {
        assert_eq!("  ".parse::<Name>(), Err(BadName::Empty));
        assert_eq!("x".repeat(25).parse::<Name>(), Err(BadName::TooLong(25)));
        assert_eq!("\x1b[31mRed".parse::<Name>(), Err(BadName::Control('\x1b')));
        assert_eq!("a\u{202E}b".parse::<Name>(), Err(BadName::Control('\u{202E}')));
    }
}
