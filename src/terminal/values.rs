//! Reading an option's value for clap, with the reason in words when it is refused.

use std::str::FromStr;

use crate::words::{Cause, Words};

/// In English, like the rest of clap's message.
pub(super) fn checked<T: FromStr<Err: Cause>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|fault: T::Err| fault.clause(&Words::english()))
}
