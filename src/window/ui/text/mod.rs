//! Fonts, measuring and fitting text, and the language that it is in.

pub(super) mod fonts;
mod language;
pub(crate) mod lettering;
mod letters;
mod style;
mod typefaces;
mod typesetter;

use bevy::prelude::*;

pub(crate) use language::Languages;
#[cfg(target_arch = "wasm32")]
pub(crate) use language::{FetchLanguage, LanguageFetched};
pub(crate) use letters::{Letters, Supply};
pub(super) use style::LINE_HEIGHT;
pub(crate) use style::{Size, Style};
pub(crate) use typefaces::Typeface;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use typefaces::has_letter;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, letters::plugin, language::plugin));
}
