//! A desktop's own fonts, searched only when a text has letters that ours lack.

use std::cmp::Reverse;

use bevy::prelude::*;
use fontdb::{Database, FaceInfo, Style};
use icu_properties::{CodePointMapData, props::Script};
use parley::fontique::Blob;

use crate::window::{
    state::WindowSystems,
    ui::{Letters, Typeface, has_letter},
};

/// Between our regular and our bold, since one face stands in for both.
const WEIGHT: u16 = 600;
/// Parts of a family's name, the best first: colour for emoji, simplified forms for Chinese, and no serifs.
const LIKED: [&str; 8] =
    ["Emoji", "Sans CJK SC", "PingFang SC", "YaHei", "Noto Sans", "Segoe UI", "Sans", "UI"];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, supply.in_set(WindowSystems::Animate));
}

fn supply(mut letters: ResMut<Letters>) {
    if let Some(wanted) = letters.take_wanted() {
        letters.answer(&wanted, find(&wanted));
    }
}

/// As few as can draw them, so that one script keeps to one font.
pub(crate) fn find(wanted: &str) -> Vec<Typeface> {
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<&FaceInfo> = database.faces().filter(|face| is_usable(face)).collect();
    faces.sort_by_key(|face| rank(face));
    let covers = |face: &FaceInfo| {
        let letters =
            |data: &[u8], index| wanted.chars().filter(|&it| has_letter(data, index, it)).collect();
        (face.id, database.with_face_data(face.id, letters).unwrap_or_default())
    };
    let faces: Vec<(fontdb::ID, String)> = faces.into_iter().map(covers).collect();

    let script = |letter: char| CodePointMapData::<Script>::new().get(letter);
    let mut left: Vec<char> = wanted.chars().collect();
    // From the end, with punctuation and emoji last.
    left.sort_by_key(|&letter| script(letter) != Script::Common);
    let mut found: Vec<Typeface> = Vec::new();
    while let Some(letter) = left.pop() {
        let alike = |has: &str| {
            left.iter().filter(|&&it| script(it) == script(letter) && has.contains(it)).count()
        };
        let able = faces.iter().filter(|(_, has)| has.contains(letter));
        if let Some((id, has)) = able.min_by_key(|(_, has)| Reverse(alike(has))) {
            left.retain(|&letter| !has.contains(letter));
            // SAFETY: it maps the file, as every program does with an installed font. Some are over 100 MB.
            let shared = unsafe { database.make_shared_face_data(*id) };
            found.extend(shared.map(|(data, index)| Typeface { data: Blob::new(data), index }));
        }
    }
    found
}

/// macOS has hidden fonts, and one that draws a box for every letter.
fn is_usable(face: &FaceInfo) -> bool {
    let name = &face.post_script_name;
    face.style == Style::Normal && !name.starts_with('.') && !name.contains("LastResort")
}

fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let is_named = |part: &&str| face.families.iter().any(|(name, _)| name.contains(part));
    let liking = LIKED.iter().position(is_named).unwrap_or(LIKED.len());
    (liking, face.monospaced, face.weight.0.abs_diff(WEIGHT), face.post_script_name.clone())
}
