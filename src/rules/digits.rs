//! Numbers as people type them. An input method for Chinese or Japanese gives full-width forms.

use std::str::FromStr;

/// The ASCII character that a full-width one stands for. Any other is left as it is.
pub(crate) fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}

pub(crate) fn typed_number<T: FromStr>(text: &str) -> Result<T, T::Err> {
    text.trim().chars().map(half_width).collect::<String>().parse()
}
