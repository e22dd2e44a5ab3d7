//! How a text looks. Sizes come from a short scale, since Bevy keeps a glyph atlas for each.

use bevy::prelude::*;

use crate::window::ui::theme::{INK, QUIET};

pub(crate) const LINE_HEIGHT: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Size {
    Small = 13,
    Body = 15,
    Large = 18,
    Heading = 22,
    Title = 28,
    Huge = 36,
}

impl Size {
    const ALL: [Self; 6] =
        [Self::Small, Self::Body, Self::Large, Self::Heading, Self::Title, Self::Huge];

    pub(crate) const fn pixels(self) -> f32 {
        self as u8 as f32
    }

    pub(crate) const fn line_height(self) -> f32 {
        self.pixels() * LINE_HEIGHT
    }

    pub(crate) fn nearest(pixels: f32) -> Self {
        let error = |size: &Self| (size.pixels() - pixels).abs();
        Self::ALL.into_iter().min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or(Self::Small)
    }

    /// This size and those below it, largest first.
    pub(crate) fn and_smaller(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().rev().filter(move |&size| size <= self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// The size that it has when there is room.
    pub(crate) size: Size,
    pub(crate) bold: bool,
    pub(crate) colour: Color,
    pub(crate) justify: Justify,
}

impl Style {
    pub(crate) const fn bold(size: Size) -> Self {
        Self { size, bold: true, colour: INK, justify: Justify::Left }
    }

    pub(crate) const fn plain(size: Size) -> Self {
        Self { bold: false, ..Self::bold(size) }
    }

    pub(crate) const fn quiet(size: Size) -> Self {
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
}
