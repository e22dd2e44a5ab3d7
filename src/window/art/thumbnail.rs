//! A garden painted small, as one picture.

use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::Art;
use crate::{
    game::{GardenView, Growing, Plant},
    rules::Square,
};

/// Below this many pixels a plant is only noise, and its pad says more alone.
const SMALLEST_PLANT: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thumbnail {
    pub(crate) garden: Arc<GardenView>,
    /// Ringed, as a move to notice.
    pub(crate) marked: Vec<Plant>,
}

impl Thumbnail {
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
        position.size().squares().for_each(|square| stamp(Art::soil(square), square, 1));
        position.planted().for_each(|square| stamp(Art::PlantedPad, square, 1));
        for Growing { plant, eaten, .. } in plants.iter().filter(|_| tile >= SMALLEST_PLANT) {
            stamp(Art::plant(plant.item, plant.looks, *eaten), plant.at, plant.item.side());
        }
        for &Plant { item, at, .. } in &self.marked {
            stamp(Art::RingMark, at, item.side());
        }
        canvas
    }
}
