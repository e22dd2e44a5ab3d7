//! How well a computer gardener plays.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadLevel;

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As records, links and options have it, in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        let is_named = |level: &Self| level.key().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(BadLevel)
    }
}

impl TryFrom<String> for Level {
    type Error = BadLevel;

    fn try_from(text: String) -> Result<Self, BadLevel> {
        text.parse()
    }
}

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.key()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_level_is_read_in_any_case_and_written_in_one() {
        let level: Level = serde_json::from_str(r#""Hard""#).unwrap();
        assert_eq!(serde_json::to_string(&level).unwrap(), r#""hard""#);
    }
}
