//! A desktop's own fonts, searched only when a text has letters that ours lack.

use std::cmp::Reverse;

use bevy::prelude::*;
use fontdb::{Database, FaceInfo, Style};
use icu_properties::{CodePointMapData, props::Script};
use parley::fontique::Blob;
use swash::{
    FontRef,
    scale::{Render, ScaleContext, Scaler, Source, StrikeWith, image::Image},
    tag_from_bytes,
};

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

pub(crate) fn find(wanted: &str) -> Vec<Typeface> {
    let mut database = Database::new();
    database.load_system_fonts();
    choose(database, wanted)
}

/// As few as can draw them, so that one script keeps to one font.
fn choose(mut database: Database, wanted: &str) -> Vec<Typeface> {
    let mut faces: Vec<&FaceInfo> = database.faces().filter(|face| is_usable(face)).collect();
    faces.sort_by_key(|face| rank(face));
    let covers = |face: &FaceInfo| {
        let letters =
            |data: &[u8], index| wanted.chars().filter(|&it| can_draw(data, index, it)).collect();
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

/// swash reads only version 0 of the COLR table, so a colour font may have a letter and leave it blank.
fn can_draw(data: &[u8], index: u32, letter: char) -> bool {
    let is_blank =
        |font: FontRef| font.table(tag_from_bytes(b"COLR")).is_some() && !leaves_ink(font, letter);
    has_letter(data, index, letter)
        && !FontRef::from_index(data, index as usize).is_some_and(is_blank)
}

/// From the same sources as Bevy's text.
fn leaves_ink(font: FontRef, letter: char) -> bool {
    const SOURCES: [Source; 3] =
        [Source::ColorOutline(0), Source::ColorBitmap(StrikeWith::BestFit), Source::Outline];
    let mut context: ScaleContext = ScaleContext::new();
    let mut scaler: Scaler = context.builder(font).size(16.0).build();
    Render::new(&SOURCES)
        .render(&mut scaler, font.charmap().map(letter))
        .is_some_and(|image: Image| image.data.iter().any(|&byte: &u8| byte != 0))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(words: &[u16]) -> Vec<u8> {
        words.iter().flat_map(|word| word.to_be_bytes()).collect()
    }

    /// Its one letter is a tulip, with no outline of its own and one red layer in that version of COLR.
    fn emoji_font(version: u16) -> Vec<u8> {
        let noto = FontRef::from_index(notosans::REGULAR_TTF, 0).unwrap();
        let [tulip, layer] = [' ', 'O'].map(|letter| noto.charmap().map(letter));
        let colours = match version {
            0 => bytes(&[0, 1, 0, 14, 0, 20, 1, tulip, 0, 1, layer, 0]),
            _ => [
                bytes(&[1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 0, 0, 0, 0, 0, 0, 0]),
                bytes(&[0, 1, tulip, 0, 10]),
                // PaintGlyph, then PaintSolid.
                bytes(&[0x0A00, 6, layer, 0x0200, 0x0040, 0]),
            ]
            .concat(),
        };
        let letters =
            [0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 1, 0xF337, 1, 0xF337, 0, tulip];
        let mut tables = vec![
            (b"COLR", colours),
            (b"CPAL", bytes(&[0, 1, 1, 1, 0, 14, 0, 0x0000, 0xFFFF])),
            (b"cmap", bytes(&letters)),
        ];
        for tag in [b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name"] {
            tables.push((tag, noto.table(tag_from_bytes(tag)).unwrap().to_vec()));
        }
        let mut font = bytes(&[1, 0, tables.len() as u16, 0, 0, 0]);
        let mut offset = font.len() + 16 * tables.len();
        for (tag, table) in &tables {
            font.extend(*tag);
            font.extend([0, offset as u32, table.len() as u32].map(u32::to_be_bytes).concat());
            offset += table.len();
        }
        font.extend(tables.into_iter().flat_map(|(_, table)| table));
        font
    }

    fn chosen(fonts: &[&[u8]]) -> Vec<Vec<u8>> {
        let mut database = Database::new();
        for font in fonts {
            database.load_font_data(font.to_vec());
        }
        assert_eq!(database.len(), fonts.len());
        choose(database, "🌷").iter().map(|face| face.data.data().to_vec()).collect()
    }

    #[test]
    fn a_font_whose_emoji_would_be_blank_is_passed_over() {
        let [drawn, blank] = [0, 1].map(emoji_font);
        assert!(has_letter(&blank, 0, '🌷'));
        assert!(chosen(&[&blank]).is_empty());
        assert!(chosen(&[&blank, &drawn]) == [drawn]);
    }
}
