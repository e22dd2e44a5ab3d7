//! Fitting text to the room that it has.

use bevy::prelude::*;

use super::{
    Area, Size, Style,
    typesetter::{Breaks, Line, can_draw, wrap},
};
use crate::rules::Name;

const STAND_IN: char = '?';
/// Rounding may put a text this far over the room that was measured for it.
const SLACK: f32 = 0.5;

impl Style {
    pub(crate) fn width_of(self, text: &str) -> f32 {
        widest(&wrap(&drawable(text), self, None, Breaks::BetweenWords))
    }
}

/// The first character that the fonts lack. It is shown as a question mark.
pub(crate) fn missing_letter(text: &str) -> Option<char> {
    text.chars().find(|&letter| !can_draw(letter))
}

fn drawable(text: &str) -> String {
    let shown = |letter: char| if letter == '\n' || can_draw(letter) { letter } else { STAND_IN };
    text.chars().map(shown).collect()
}

fn widest(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.width).fold(0.0, f32::max)
}

pub(crate) struct Fitted {
    pub(crate) lines: Vec<String>,
    pub(crate) style: Style,
    pub(crate) size: Vec2,
}

impl Fitted {
    fn new(text: &str, style: Style, width: f32, breaks: Breaks) -> Self {
        let lines = wrap(text, style, Some(width + SLACK), breaks);
        let size = vec2(widest(&lines), lines.len() as f32 * style.size.line_height());
        Self { lines: lines.into_iter().map(|line| text[line.bytes].into()).collect(), style, size }
    }

    /// Where it is written: justified across `room`, and half-way down it.
    pub(crate) fn area_within(&self, room: Area) -> Area {
        let across = match self.style.justify {
            Justify::Center => 0.5,
            Justify::Right => 1.0,
            _ => 0.0,
        };
        let corner = room.corner() + (room.size() - self.size) * vec2(across, 0.5);
        Area::new(corner.x, corner.y, self.size.x, self.size.y)
    }
}

/// Wraps the text, then shrinks it, then breaks long words, and as a last resort ends it with an ellipsis.
pub(crate) fn fit(text: &str, style: Style, room: Vec2) -> Fitted {
    let text = drawable(text);
    let fits = |fitted: &Fitted| fitted.size.cmple(room + SLACK).all();
    let at = |size: Size| Fitted::new(&text, Style { size, ..style }, room.x, Breaks::BetweenWords);
    let smallest = Style { size: Size::Small, ..style };
    let broken = |text: &str| Fitted::new(text, smallest, room.x, Breaks::InsideLongWords);
    let whole = style.size.and_smaller().map(at).chain([&*text].into_iter().map(broken)).find(fits);
    whole.unwrap_or_else(|| {
        let most_lines = (((room.y + SLACK) / Size::Small.line_height()) as usize).max(1);
        broken(&shortened(&text, |cut| broken(cut).lines.len() <= most_lines))
    })
}

/// Whether all of it would show, with no word broken.
pub(crate) fn fits(text: &str, style: Style, room: Area) -> bool {
    let smallest = Style { size: Size::Small, ..style };
    Fitted::new(&drawable(text), smallest, room.width, Breaks::BetweenWords)
        .size
        .cmple(room.size() + SLACK)
        .all()
}

/// A `sentence` about `name`, on one line of `width`. If it is too long, the name gives way.
pub(crate) fn naming(name: &Name, width: f32, sentence: impl Fn(&str) -> String) -> String {
    giving_way(name.as_str(), width, sentence)
}

/// A list of names, cut short if it must be.
pub(crate) fn on_one_line(names: &str, width: f32) -> String {
    giving_way(names, width, str::to_owned)
}

fn giving_way(name: &str, width: f32, sentence: impl Fn(&str) -> String) -> String {
    let fits = |name: &str| Style::bold(Size::Small).width_of(&sentence(name)) <= width;
    if fits(name) { sentence(name) } else { sentence(&shortened(name, fits)) }
}

/// The longest start of `text` that `fits` with an ellipsis after it.
fn shortened(text: &str, fits: impl Fn(&str) -> bool) -> String {
    let cut_at = |end: usize| format!("{}…", text[..end].trim_end());
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    let fitting = ends.partition_point(|&end| fits(&cut_at(end)));
    cut_at(fitting.checked_sub(1).map_or(0, |last| ends[last]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_greek_and_cyrillic_names_are_drawn_and_other_letters_are_marked() {
        let style = Style::bold(Size::Large);
        let shown = |name: &str| fit(name, style, vec2(500.0, 30.0)).lines.concat();
        for name in ["Zoë Łukasz Nguyễn", "Ελένη", "Жанна Їжак", "<b>"] {
            assert_eq!(shown(name), name);
        }
        assert_eq!(shown("Mei 花"), "Mei ?");
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let (style, room) = (Style::bold(Size::Heading), vec2(80.0, 30.0));
        let shrunk = fit("Mary Ann", style, room);
        assert_eq!(shrunk.lines, ["Mary Ann"]);
        assert!((Size::Small..Size::Heading).contains(&shrunk.style.size));
        let cut = fit(&"W".repeat(24), style, room);
        assert_eq!((cut.lines.concat().as_str(), cut.style.size), ("WWWWW…", Size::Small));
    }

    #[test]
    fn text_is_measured_as_it_is_shaped() {
        let style = Style::bold(Size::Huge);
        assert!(style.width_of("AV") < style.width_of("A") + style.width_of("V") - 0.5);
        let lines = fit("well-known", Style::plain(Size::Small), vec2(50.0, 40.0)).lines;
        assert_eq!(lines, ["well-", "known"]);
    }
}
