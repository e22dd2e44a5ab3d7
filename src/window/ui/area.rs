//! Rectangles to lay things out by cutting strips off them. The origin is the window's top left.

use bevy::math::{UVec2, Vec2, vec2};
use serde::Serialize;

use crate::rules::{GardenSize, Item, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn around(centre: Vec2, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// With the middle of its bottom edge at `ground`.
    pub(crate) fn standing_on(ground: Vec2, width: f32, height: f32) -> Self {
        Self::new(ground.x - width / 2.0, ground.y - height, width, height)
    }

    /// For the pointing hand's sprite, so that its fingertip is on `point`.
    pub(crate) fn hand_at(point: Vec2, side: f32) -> Self {
        Self::new(point.x - 0.22 * side, point.y - 0.1 * side, side, side)
    }

    pub(crate) fn corner(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub(crate) fn size(self) -> Vec2 {
        vec2(self.width, self.height)
    }

    /// The point that fraction of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Vec2 {
        self.corner() + self.size() * vec2(across, down)
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let corner = self.corner().max(other.corner());
        let size = self.at(1.0, 1.0).min(other.at(1.0, 1.0)) - corner;
        (size.min_element() > 0.0).then_some(Self::new(corner.x, corner.y, size.x, size.y))
    }

    pub(crate) fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// The one that lies so many halves across and down.
    pub(crate) fn quarter(self, halves: UVec2) -> Self {
        let corner = self.corner() + self.size() / 2.0 * halves.as_vec2();
        Self::new(corner.x, corner.y, self.width / 2.0, self.height / 2.0)
    }

    /// What an item covers, if this is the soil of a whole garden.
    pub(crate) fn place_of(self, item: Item, at: Square, size: GardenSize) -> Self {
        let square: f32 = self.width / f32::from(size.side());
        let corner: Vec2 = self.corner() + vec2(at.column.into(), at.row.into()) * square;
        let side: f32 = f32::from(item.side()) * square;
        Self::new(corner.x, corner.y, side, side)
    }

    pub(crate) fn inset(self, across: f32, down: f32) -> Self {
        self.centred(self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub(crate) fn centred(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), width, height)
    }

    /// Centred, and no larger than it is.
    pub(crate) fn at_most(self, width: f32, height: f32) -> Self {
        self.centred(width.min(self.width), height.min(self.height))
    }

    /// The largest area of that width to height in its middle.
    pub(crate) fn fitting(self, aspect: f32) -> Self {
        self.at_most(self.height * aspect, self.width / aspect)
    }

    pub(crate) fn square(self) -> Self {
        self.fitting(1.0)
    }

    /// Takes a strip off the top, and `gap` after it.
    pub(crate) fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { height, ..*self };
        self.y += height + gap;
        self.height -= height + gap;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { y: self.bottom() - height, height, ..*self };
        self.height -= height + gap;
        strip
    }

    pub(crate) fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { width, ..*self };
        self.x += width + gap;
        self.width -= width + gap;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { x: self.right() - width, width, ..*self };
        self.width -= width + gap;
        strip
    }

    /// Equal cells, in reading order.
    pub(crate) fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.size() + gap) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |cell| {
            let corner =
                self.corner() + step * vec2((cell % columns) as f32, (cell / columns) as f32);
            Self::new(corner.x, corner.y, step.x - gap, step.y - gap)
        })
    }

    pub(crate) fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut cells = self.grid(N, 1, gap);
        [(); N].map(|()| cells.next().unwrap_or_default())
    }

    pub(crate) fn rows<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut cells = self.grid(1, N, gap);
        [(); N].map(|()| cells.next().unwrap_or_default())
    }

    /// Panels about that tall and twice as wide, along its foot.
    pub(crate) fn fence(mut self, height: f32) -> impl Iterator<Item = Self> {
        let panels = (self.width / (2.0 * height)).round().max(1.0);
        self.cut_bottom(height, 0.0).grid(panels as usize, 1, 0.0)
    }

    /// `count` cells in the grid where a cell of about `aspect` comes out largest.
    pub(crate) fn best_grid(
        self,
        count: usize,
        aspect: f32,
        gap: f32,
    ) -> impl Iterator<Item = Self> {
        let room = |rows: usize| {
            self.rows_of(count, rows, gap).next().map_or(0.0, |cell| cell.fitting(aspect).width)
        };
        let rows = (1..=count).rev().max_by(|&a, &b| room(a).total_cmp(&room(b))).unwrap_or(1);
        self.rows_of(count, rows, gap)
    }

    /// `count` equal cells in so many rows. A short last row is centred.
    pub(crate) fn rows_of(self, count: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let columns = count.div_ceil(rows);
        let missing = (columns * rows - count) as f32;
        self.grid(columns, rows, gap).take(count).enumerate().map(move |(index, cell)| {
            match index / columns + 1 == rows {
                true => cell.shifted(missing * (cell.width + gap) / 2.0, 0.0),
                false => cell,
            }
        })
    }
}
