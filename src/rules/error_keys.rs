//! Serde's `try_from` wants a `Display` for its error. These are keys, and no player is shown one.

use std::fmt;

use super::{
    BadCreature, BadFace, BadLevel, BadName, BadRabbit, BadRoster, BadSeed, BadSize, BadSquare,
};

macro_rules! display_as_key {
    ($($error:ty => $key:literal,)*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str($key)
            }
        }
    )*};
}

display_as_key! {
    BadCreature => "bad-creature",
    BadFace => "bad-face",
    BadLevel => "bad-level",
    BadName => "bad-name",
    BadRabbit => "bad-rabbit",
    BadRoster => "bad-roster",
    BadSeed => "bad-seed",
    BadSize => "bad-size",
    BadSquare => "bad-square",
}
