//! The six letters that name a room.

use std::fmt;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::rules::half_width;

/// With no vowels, so that no code spells a word.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Code([u8; Self::LENGTH]);

impl Code {
    pub(crate) const LENGTH: usize = 6;

    pub(crate) fn fresh() -> Self {
        let mut chance = super::fresh_chance();
        Self([(); Self::LENGTH].map(|()| LETTERS[chance.random_range(0..LETTERS.len())]))
    }

    /// In either case, and with any spaces or hyphens that it was read out with.
    pub(crate) fn typed(text: &str) -> Option<Self> {
        let seen = text.chars().map(half_width).filter(|it| !it.is_whitespace() && *it != '-');
        let letters = seen.collect::<String>().to_ascii_uppercase().into_bytes();
        let is_spelt = letters.iter().all(|letter| LETTERS.contains(letter));
        letters.try_into().ok().filter(|_| is_spelt).map(Self)
    }

    pub(crate) fn letters(self) -> [char; Self::LENGTH] {
        self.0.map(char::from)
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        Self::typed(&text).ok_or("bad-room")
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.letters().iter().collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from(*self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it_and_has_no_vowel() {
        for typed in ["KTRWBX", " ktr wbx\r\n", "Ktr-Wbx", "ＫＴＲＷＢＸ"] {
            assert_eq!(Code::typed(typed).map(String::from).as_deref(), Some("KTRWBX"));
        }
        for refused in ["", "KTRWB", "KTRWBXX", "KTRWBA", "KTRWÉ"] {
            assert_eq!(Code::typed(refused), None, "{refused}");
        }
        let drawn: String = (0..500).map(|_| String::from(Code::fresh())).collect();
        assert!(!drawn.contains(['A', 'E', 'I', 'O', 'U', 'Y']));
        assert!(LETTERS.iter().all(|letter| drawn.as_bytes().contains(letter)));
    }
}
