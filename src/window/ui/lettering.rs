//! The two fonts, and fitting text to the room that it has.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use parley::fontique::Blob;
use skrifa::{FontRef, MetadataProvider, instance::LocationRef, instance::Size};

use super::Area;
use crate::rules::Name;
use crate::window::theme::{INK, QUIET, SMALLEST_TEXT};

pub(crate) const LINE_HEIGHT: f32 = 1.25;
const STAND_IN: char = '?';

/// Regular, then bold.
const FILES: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];
static FACES: LazyLock<[FontRef<'static>; 2]> =
    LazyLock::new(|| FILES.map(|file| FontRef::new(file).expect("Noto Sans is a valid font")));

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    // `Font::from_bytes` would need a copy of each.
    let font = |file: &'static [u8]| Font { data: Blob::new(Arc::new(file)), alias: String::new() };
    let fonts = Fonts(FILES.map(|file| fonts.add(font(file))));
    app.insert_resource(fonts);
}

#[derive(Resource)]
pub(super) struct Fonts([Handle<Font>; 2]);

impl Fonts {
    pub(super) fn font(&self, style: Style) -> TextFont {
        TextFont {
            font: self.0[usize::from(style.bold)].clone().into(),
            font_size: FontSize::Px(style.size),
            ..default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// The size that it has when there is room.
    pub(crate) size: f32,
    bold: bool,
    pub(super) colour: Color,
    pub(super) justify: Justify,
}

impl Style {
    pub(crate) const fn bold(size: f32) -> Self {
        Self { size, bold: true, colour: INK, justify: Justify::Left }
    }

    pub(crate) const fn plain(size: f32) -> Self {
        Self { bold: false, ..Self::bold(size) }
    }

    pub(crate) const fn quiet(size: f32) -> Self {
        Self::plain(size).coloured(QUIET)
    }

    pub(crate) const fn coloured(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { justify: Justify::Center, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { justify: Justify::Right, ..self }
    }

    pub(crate) fn width_of(self, text: &str) -> f32 {
        let face = &FACES[usize::from(self.bold)];
        let (glyphs, metrics) =
            (face.charmap(), face.glyph_metrics(Size::new(self.size), LocationRef::default()));
        text.chars().filter_map(|letter| metrics.advance_width(glyphs.map(letter)?)).sum()
    }
}

/// Whether the fonts can draw it. Any other character is shown as a question mark.
fn can_draw(letter: char) -> bool {
    FACES.iter().all(|face| face.charmap().map(letter).is_some())
}

/// The explanation that a name needs, if it has a character that the fonts lack.
pub(crate) fn missing_letter_note(name: &str) -> Option<String> {
    let missing = u32::from(name.chars().find(|&letter| !can_draw(letter))?);
    Some(format!(
        "The game’s lettering has Latin, Greek and Cyrillic letters but not U+{missing:04X}, so that \
         name shows as “{name}”. It is saved just as it was typed."
    ))
}

pub(crate) struct Fitted {
    pub(crate) lines: Vec<String>,
    pub(crate) style: Style,
}

impl Fitted {
    /// Where it is written: justified across `room`, and half-way down it.
    pub(crate) fn area_within(&self, room: Area) -> Area {
        let across = match self.style.justify {
            Justify::Center => 0.5,
            Justify::Right => 1.0,
            _ => 0.0,
        };
        let size = self.size();
        let corner = room.corner() + (room.size() - size) * vec2(across, 0.5);
        Area::new(corner.x, corner.y, size.x, size.y)
    }

    pub(crate) fn size(&self) -> Vec2 {
        let widths = self.lines.iter().map(|line| self.style.width_of(line));
        vec2(widths.fold(0.0, f32::max), self.lines.len() as f32 * self.style.size * LINE_HEIGHT)
    }
}

/// Wraps the text, then shrinks it, and as a last resort ends it with an ellipsis.
pub(crate) fn fit(text: &str, mut style: Style, room: Vec2) -> Fitted {
    let text: String =
        text.chars().map(|letter| if can_draw(letter) { letter } else { STAND_IN }).collect();
    loop {
        let mut fitted = Fitted { lines: wrap(&text, style, room.x), style };
        if fitted.size().cmple(room + 0.5).all() {
            return fitted;
        }
        if style.size <= SMALLEST_TEXT {
            let kept =
                ((room.y / (style.size * LINE_HEIGHT)) as usize).clamp(1, fitted.lines.len());
            let rest = fitted.lines.split_off(kept - 1).join(" ");
            fitted.lines.push(rest);
            fitted.lines.iter_mut().for_each(|line| shorten(line, style, room.x));
            return fitted;
        }
        style.size = (style.size.ceil() - 1.0).max(SMALLEST_TEXT);
    }
}

/// `name` and what is said of it, on one line of `width`. If they are too long, the name gives way.
pub(crate) fn name_then(name: &Name, ending: &str, width: f32) -> String {
    let (mut name, smallest) = (name.to_string(), Style::bold(SMALLEST_TEXT));
    shorten(&mut name, smallest, width - smallest.width_of(ending) - 1.0);
    name + ending
}

fn wrap(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if style.width_of(&format!("{line} {word}")) <= width + 0.5 => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn shorten(line: &mut String, style: Style, width: f32) {
    if style.width_of(line) > width + 0.5 {
        while style.width_of(line) + style.width_of("…") > width && line.pop().is_some() {}
        line.push('…');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_greek_and_cyrillic_names_are_drawn_and_other_letters_are_marked() {
        let shown = |name: &str| fit(name, Style::bold(20.0), vec2(500.0, 30.0)).lines.concat();
        for name in ["Zoë Łukasz Nguyễn", "Ελένη", "Жанна Їжак", "<b>"] {
            assert_eq!(shown(name), name);
        }
        assert_eq!(shown("Mei 花"), "Mei ?");
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let shrunk = fit("Mary Ann", Style::bold(24.0), vec2(80.0, 30.0));
        assert_eq!(shrunk.lines, ["Mary Ann"]);
        assert!((SMALLEST_TEXT..24.0).contains(&shrunk.style.size));
        let cut = fit(&"W".repeat(24), Style::bold(24.0), vec2(80.0, 30.0));
        assert_eq!((cut.lines.concat().as_str(), cut.style.size), ("WWWWW…", SMALLEST_TEXT));
    }
}
