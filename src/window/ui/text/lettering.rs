//! Fitting text to the room that it has.

use bevy::prelude::*;
use icu_properties::{CodePointMapData, props::BidiClass};
use icu_segmenter::GraphemeClusterSegmenter;

use super::{
    typefaces::can_draw,
    typesetter::{Breaks, Line, wrap},
};
use crate::{
    rules::Name,
    window::ui::{Area, Size, Style},
};

const STAND_IN: char = '?';
/// Rounding may put a text this far over the room that was measured for it.
const SLACK: f32 = 0.5;

impl Style {
    pub(crate) fn width_of(self, text: &str) -> f32 {
        widest(&wrap(&drawable(text), self, None, Breaks::BetweenWords))
    }
}

pub(crate) fn is_drawable(text: &str) -> bool {
    text.chars().all(can_draw)
}

fn drawable(text: &str) -> String {
    text.chars().map(|letter| if can_draw(letter) { letter } else { STAND_IN }).collect()
}

/// With marks before the text and after each right-to-left name. Bevy would otherwise turn round a
/// sentence that begins with such a name, and any numbers that follow one.
pub(crate) fn left_to_right(text: &str) -> String {
    const MARK: char = '\u{200E}';
    let (mut marked, mut end_of_name) = (String::from(MARK), None);
    for letter in text.chars() {
        let is_at_the_end = end_of_name == Some(marked.len());
        marked.push(letter);
        match CodePointMapData::<BidiClass>::new().get(letter) {
            BidiClass::RightToLeft | BidiClass::ArabicLetter | BidiClass::ArabicNumber => {
                end_of_name = Some(marked.len())
            }
            BidiClass::NonspacingMark | BidiClass::BoundaryNeutral if is_at_the_end => {
                end_of_name = Some(marked.len())
            }
            _ if " -'’".contains(letter) => {}
            _ => {
                if let Some(end) = end_of_name.take() {
                    marked.insert(end, MARK);
                }
            }
        }
    }
    let has_name = end_of_name.is_some() || marked.len() > text.len() + MARK.len_utf8();
    if has_name { marked } else { text.to_owned() }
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
    let text: &str = &text;
    let shrinking = |breaks: Breaks| {
        style
            .size
            .and_smaller()
            .map(move |size: Size| Fitted::new(text, Style { size, ..style }, room.x, breaks))
    };
    let smallest = Style { size: Size::Small, ..style };
    let broken = |text: &str| Fitted::new(text, smallest, room.x, Breaks::InsideLongWords);
    let wrapped = [Breaks::BetweenWords, Breaks::BetweenCharacters].into_iter().flat_map(shrinking);
    let whole: Option<Fitted> = wrapped.chain(std::iter::once_with(|| broken(text))).find(fits);
    whole.unwrap_or_else(|| {
        let most_lines = (((room.y + SLACK) / Size::Small.line_height()) as usize).max(1);
        broken(&shortened(text, |cut| broken(cut).lines.len() <= most_lines))
    })
}

/// Whether all of it would show, with no spelt word broken.
pub(crate) fn fits(text: &str, style: Style, room: Area) -> bool {
    let smallest = Style { size: Size::Small, ..style };
    Fitted::new(&drawable(text), smallest, room.width, Breaks::BetweenCharacters)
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
    let ends: Vec<usize> =
        GraphemeClusterSegmenter::new().segment_str(text).filter(|&end| end < text.len()).collect();
    let fitting = ends.partition_point(|&end| fits(&cut_at(end)));
    cut_at(fitting.checked_sub(1).map_or(0, |last| ends[last]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::ui::text::typesetter::as_seen;

    #[test]
    fn latin_greek_and_cyrillic_names_are_drawn_and_other_letters_are_marked() {
        let style = Style::bold(Size::Large);
        let shown = |name: &str| fit(name, style, vec2(500.0, 30.0)).lines.concat();
        for name in ["Zoë Łukasz Nguyễn", "Ελένη", "Жанна Їжак", "<b>"] {
            assert_eq!(shown(name), name);
        }
        assert_eq!(shown("Mei \u{10FFFD}"), "Mei ?");
    }

    #[test]
    fn dice_and_coordinates_keep_their_order_beside_a_right_to_left_name() {
        let seen = |text: &str| as_seen(&left_to_right(text)).replace('\u{200E}', "");
        assert_eq!(seen("שרה 3 + 4 = 7"), "הרש 3 + 4 = 7");
        assert_eq!(seen("שרה לוי’s turn!"), "יול הרש’s turn!");
        assert_eq!(seen("שרה, דן: 0 1"), "הרש, ןד: 0 1");
        assert_ne!(as_seen("שרה 3 + 4 = 7"), "הרש 3 + 4 = 7");
    }

    #[test]
    fn a_name_is_never_cut_inside_a_letter() {
        for (name, cut) in [("aน้ำb", "a…"), ("a👩\u{200D}🌾b", "a…"), ("abcde", "abc…")]
        {
            assert_eq!(shortened(name, |text| text.chars().count() <= 4), cut);
        }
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
