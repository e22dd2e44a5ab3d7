//! Measuring and wrapping text with parley, which is also what Bevy draws it with.

use std::{cell::RefCell, ops::Range};

use bevy::platform::collections::HashMap;
use parley::{
    FontContext, FontFamily, FontWeight, Layout, LayoutContext, OverflowWrap, StyleProperty,
    WordBreak,
};

use super::{fonts, typefaces};
use crate::window::ui::Style;

/// Text is shaped once at this size, and scaled to any other.
const EM: f32 = 100.0;
/// Screens are drawn anew on each frame, mostly with the texts of the frame before.
const TEXTS_KEPT: usize = 500;

/// Where a line may end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Breaks {
    /// Chinese has no spaces, so this is at its punctuation.
    BetweenWords,
    /// Between any two Chinese characters too.
    BetweenCharacters,
    InsideLongWords,
}

pub(super) struct Line {
    /// Without the space that it was broken at.
    pub(super) bytes: Range<usize>,
    pub(super) width: f32,
}

struct Typesetter {
    fonts: FontContext,
    scratch: LayoutContext<()>,
    /// How many of the other typefaces `fonts` has.
    others: usize,
    shaped: HashMap<(String, bool, Breaks), Layout<()>>,
}

thread_local!(static TYPESETTER: RefCell<Typesetter> = RefCell::new(Typesetter::new()));

impl Typesetter {
    fn new() -> Self {
        let mut fonts = FontContext::new();
        for file in fonts::files() {
            fonts.collection.register_fonts(file, None);
        }
        Self { fonts, scratch: LayoutContext::new(), others: 0, shaped: HashMap::default() }
    }

    fn shape(&mut self, text: &str, bold: bool, breaks: Breaks) -> &mut Layout<()> {
        let has_new_fonts = typefaces::share(&mut self.fonts.collection, &mut self.others);
        if has_new_fonts || self.shaped.len() > TEXTS_KEPT {
            self.shaped.clear();
        }
        self.shaped.entry((text.to_owned(), bold, breaks)).or_insert_with(|| {
            let mut builder = self.scratch.ranged_builder(&mut self.fonts, text, 1.0, false);
            builder.push_default(StyleProperty::FontFamily(FontFamily::named("Noto Sans")));
            builder.push_default(StyleProperty::FontSize(EM));
            builder.push_default(StyleProperty::FontWeight(match bold {
                true => FontWeight::BOLD,
                false => FontWeight::NORMAL,
            }));
            builder.push_default(StyleProperty::OverflowWrap(match breaks {
                Breaks::BetweenWords | Breaks::BetweenCharacters => OverflowWrap::Normal,
                Breaks::InsideLongWords => OverflowWrap::Anywhere,
            }));
            builder.push_default(StyleProperty::WordBreak(match breaks {
                Breaks::BetweenWords => WordBreak::KeepAll,
                Breaks::BetweenCharacters | Breaks::InsideLongWords => WordBreak::Normal,
            }));
            builder.build(text)
        })
    }
}

/// From left to right.
#[cfg(test)]
pub(super) fn as_seen(line: &str) -> String {
    TYPESETTER.with_borrow_mut(|typesetter| {
        let layout = typesetter.shape(line, true, Breaks::BetweenWords);
        layout.break_all_lines(None);
        let mut seen = String::new();
        for run in layout.get(0).unwrap().runs() {
            seen.extend(run.visual_clusters().map(|cluster| &line[cluster.text_range()]));
        }
        seen
    })
}

/// A line is wider than `width` only if it cannot be broken.
pub(super) fn wrap(text: &str, style: Style, width: Option<f32>, breaks: Breaks) -> Vec<Line> {
    let scale = style.size.pixels() / EM;
    TYPESETTER.with_borrow_mut(|typesetter| {
        let layout = typesetter.shape(text, style.bold, breaks);
        layout.break_all_lines(width.map(|width| width.max(0.0) / scale));
        let lines = layout.lines().filter_map(|line| {
            let (start, metrics) = (line.text_range().start, line.metrics());
            let bytes = start..start + text.get(line.text_range())?.trim_end().len();
            Some(Line { bytes, width: (metrics.advance - metrics.trailing_whitespace) * scale })
        });
        lines.collect()
    })
}
