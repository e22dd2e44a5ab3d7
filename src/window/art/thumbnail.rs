//! A garden painted small, as one picture.

use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::Art;
use crate::{
    game::{GardenView, Growing, Plant},
    rules::{GardenSize, Item, Square},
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

    /// A tree and then flowers, until that `share` of a garden is planted.
    pub(crate) fn example(size: GardenSize, share: f32) -> Self {
        let mut garden = GardenView::empty(size);
        for (at, looks) in size.squares().zip((0..4).cycle()) {
            let item = if at == Square::new(0, 0) { Item::Tree } else { Item::Flower };
            let is_wanted = (size.index_of(at) as f32) < share * size.area() as f32;
            if is_wanted && !garden.position.is_planted(at) {
                garden.plant(Plant { item, at, looks: looks + at.row });
            }
        }
        Self::plain(Arc::new(garden))
    }

    /// `scaled` gives a sprite at so many pixels square.
    pub(crate) fn paint(
        &self,
        pixels: u32,
        mut scaled: impl FnMut(Art, u32) -> Arc<RgbaImage>,
    ) -> RgbaImage {
        let GardenView { position, plants, .. } = &*self.garden;
        let side = u32::from(position.size().side());
        let tile = pixels.div_ceil(side).max(1);
        let mut canvas = RgbaImage::new(tile * side, tile * side);

        let mut stamp = |art: Art, at: Square, squares: u8| {
            let stamp = scaled(art, tile * u32::from(squares));
            let [top, left] = [at.row, at.column].map(|line| i64::from(line) * i64::from(tile));
            imageops::overlay(&mut canvas, &*stamp, left, top);
        };
        for square in position.size().squares() {
            let ground = if position.is_planted(square) { Art::lawn } else { Art::soil };
            stamp(ground(square), square, 1);
        }
        for Growing { plant, eaten, .. } in plants.iter().filter(|_| tile >= SMALLEST_PLANT) {
            stamp(Art::plant(plant.item, plant.looks, *eaten), plant.at, plant.item.side());
        }
        for &Plant { item, at, .. } in &self.marked {
            stamp(Art::RingMark, at, item.side());
        }
        canvas
    }
}
