//! A garden painted small, as one picture.

use std::sync::Arc;

use bevy::math::{UVec2, uvec2};
use image::{RgbaImage, imageops};

use super::{Art, Varieties};
use crate::{
    game::{GardenView, Growing, Plant},
    rules::{HeadStart, Item, Plot, Position, Square},
};

/// Below this many pixels a plant is only noise, and its lawn says more alone.
const SMALLEST_PLANT: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thumbnail {
    pub(crate) garden: Arc<GardenView>,
    /// Ringed, as a move to notice.
    pub(crate) marked: Vec<Plant>,
}

impl Thumbnail {
    pub(crate) fn plain(garden: Arc<GardenView>) -> Self {
        Self { garden, marked: Vec::new() }
    }

    /// A tree and then flowers, until that `share` of the soil is planted.
    pub(crate) fn example(plot: impl Into<Plot>, share: f32) -> Self {
        let bare = Position::empty(plot);
        let (mut garden, tree) =
            (GardenView::new(bare, &HeadStart::default()), bare.places(Item::Tree).next());
        let wanted = (share * bare.squares_left() as f32).ceil() as usize;
        for (at, looks) in bare.plot().soil().zip((0..4).cycle()).take(wanted) {
            let item = if Some(at) == tree { Item::Tree } else { Item::Flower };
            if !garden.position.is_planted(at) {
                garden.plant(Plant { item, at, looks: looks + at.row });
            }
        }
        Self::plain(Arc::new(garden))
    }

    /// `scaled` gives a sprite at so many pixels square.
    pub(crate) fn paint(
        &self,
        pixels: u32,
        varieties: Varieties,
        mut scaled: impl FnMut(Art, u32) -> Arc<RgbaImage>,
    ) -> RgbaImage {
        let GardenView { position, plants, .. } = &*self.garden;
        let (plot, side) = (position.plot(), u32::from(position.size().side()));
        // A pond is painted in quarters of a square.
        let tile =
            pixels.div_ceil(side).max(1).next_multiple_of(if plot.has_ponds() { 2 } else { 1 });
        let mut canvas = RgbaImage::new(tile * side, tile * side);

        let corner = |at: Square| uvec2(at.column.into(), at.row.into()) * tile;
        let mut stamp = |art: Art, corner: UVec2, side: u32| {
            imageops::overlay(&mut canvas, &*scaled(art, side), corner.x.into(), corner.y.into());
        };
        for square in plot.soil() {
            let ground = if position.is_planted(square) { Art::lawn } else { Art::soil };
            stamp(ground(square), corner(square), tile);
        }
        for square in plot.ponds() {
            for (art, halves) in Art::pond(plot, square) {
                stamp(art, corner(square) + halves * tile / 2, tile / 2);
            }
            if let Some(life) = Art::pond_life(square).filter(|_| tile >= 3 * SMALLEST_PLANT) {
                stamp(life, corner(square), tile);
            }
        }
        let mut cover = |art: Art, Plant { item, at, .. }: Plant| {
            stamp(art, corner(at), tile * u32::from(item.side()))
        };
        for &Growing { plant, eaten } in plants.iter().filter(|_| tile >= SMALLEST_PLANT) {
            cover(varieties.plant(plant.item, plant.looks, eaten), plant);
        }
        for &plant in &self.marked {
            cover(Art::RingMark, plant);
        }
        canvas
    }
}
