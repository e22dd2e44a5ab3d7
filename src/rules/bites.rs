//! How much the rabbit of a team game must eat to win, and how players ask for that.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::typed_number;

/// The bite at which the rabbit wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub(crate) struct Bites(u16);

/// A rabbit whose [`Bites`] the game works out for the set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Appetite {
    Sleepy,
    #[default]
    Hungry,
    Greedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "WrittenChoice")]
pub(crate) enum RabbitChoice {
    Appetite(Appetite),
    Bites(Bites),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "bad-rabbit")]
enum WrittenChoice {
    Text(String),
    Number(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadRabbit;

impl Bites {
    pub(crate) const MOST: Self = Self(9999);

    /// The legal number that is nearest to `count`.
    pub(crate) fn nearest(count: u32) -> Self {
        Self(count.clamp(1, Self::MOST.0.into()) as u16)
    }

    pub(crate) fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u64> for Bites {
    type Error = BadRabbit;

    fn try_from(count: u64) -> Result<Self, BadRabbit> {
        (1..=Self::MOST.0.into()).contains(&count).then_some(Self(count as u16)).ok_or(BadRabbit)
    }
}

impl fmt::Display for Bites {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Appetite {
    pub(crate) const ALL: [Self; 3] = [Self::Sleepy, Self::Hungry, Self::Greedy];

    /// As options, links and settings have it, in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Sleepy => "sleepy",
            Self::Hungry => "hungry",
            Self::Greedy => "greedy",
        }
    }
}

impl Default for RabbitChoice {
    fn default() -> Self {
        Self::Appetite(Appetite::default())
    }
}

impl FromStr for RabbitChoice {
    type Err = BadRabbit;

    fn from_str(text: &str) -> Result<Self, BadRabbit> {
        let is_named = |it: &Appetite| it.key().eq_ignore_ascii_case(text.trim());
        match Appetite::ALL.into_iter().find(is_named) {
            Some(appetite) => Ok(Self::Appetite(appetite)),
            None => typed_number::<u64>(text).map_err(|_| BadRabbit)?.try_into().map(Self::Bites),
        }
    }
}

impl TryFrom<WrittenChoice> for RabbitChoice {
    type Error = BadRabbit;

    fn try_from(written: WrittenChoice) -> Result<Self, BadRabbit> {
        match written {
            WrittenChoice::Text(text) => text.parse(),
            WrittenChoice::Number(count) => count.try_into().map(Self::Bites),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rabbit_is_read_as_people_write_it_and_written_in_one_way() {
        let again = |json| serde_json::to_string(&serde_json::from_str::<RabbitChoice>(json).ok());
        for (json, written) in [
            (r#"" Sleepy""#, r#""sleepy""#),
            (r#""７""#, "7"),
            ("9999", "9999"),
            ("10000", "null"),
            ("0", "null"),
            ("-1", "null"),
            (r#""peckish""#, "null"),
        ] {
            assert_eq!(again(json).unwrap(), written, "{json}");
        }
    }
}
