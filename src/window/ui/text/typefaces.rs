//! Fonts for the letters that ours lack. They belong to the process, since text is measured by
//! plain functions on any thread.

use std::sync::{RwLock, RwLockReadGuard};

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use parley::fontique::{Blob, Collection, FallbackKey, FontInfoOverride, Script};

static OTHERS: RwLock<Vec<Typeface>> = RwLock::new(Vec::new());

pub(crate) struct Typeface {
    pub(crate) data: Blob<u8>,
    /// In a file that holds several.
    pub(crate) index: u32,
}

fn others() -> RwLockReadGuard<'static, Vec<Typeface>> {
    OTHERS.read().expect("it is only added to")
}

pub(super) fn add(typefaces: impl IntoIterator<Item = Typeface>) {
    OTHERS.write().expect("it is only added to").extend(typefaces);
}

pub(crate) fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    swash::FontRef::from_index(font, index as usize)
        .is_some_and(|font| font.charmap().map(letter) != 0)
}

/// Joiners and the like need no glyph.
pub(super) fn can_draw(letter: char) -> bool {
    matches!(letter, '\n' | ' '..='~')
        || has_letter(notosans::REGULAR_TTF, 0, letter)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
        || others().iter().any(|other| has_letter(other.data.data(), other.index, letter))
}

/// Gives `collection` those after the `known` ones, and says whether there were any.
pub(super) fn share(collection: &mut Collection, known: &mut usize) -> bool {
    let (others, before) = (others(), *known);
    for (number, Typeface { data, index }) in others.iter().enumerate().skip(before) {
        // The slices of a web font share one name, and the faces of a collection must keep theirs.
        let alias = number.to_string();
        let renamed = FontInfoOverride { family_name: Some(&alias), ..Default::default() };
        let is_collection = data.data().starts_with(b"ttcf");
        let families = collection.register_fonts(data.clone(), (!is_collection).then_some(renamed));
        let ours = families.iter().filter(|(_, faces)| faces.iter().any(|it| it.index() == *index));
        // Fontique tries this script's fallbacks for every other script too.
        let any_script = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
        collection.append_fallbacks(any_script, ours.map(|&(family, _)| family));
    }
    *known = others.len();
    *known > before
}
