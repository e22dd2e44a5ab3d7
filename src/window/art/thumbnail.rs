//! A garden as it is being shown, and painting it small.

use std::sync::Arc;

use bevy::prelude::Entity;
use image::{RgbaImage, imageops};

use super::Art;
use crate::{
    game::{Game, Growing, Plant},
    rules::{GardenSize, Item, Position, Seat, Square},
};

/// Below this many pixels a plant is only noise, and its pad says more alone.
const SMALLEST_PLANT: u32 = 6;

/// With `Eq`, two `Arc`s of the same one are compared by their address alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Portrait {
    pub(crate) position: Position,
    pub(crate) plants: Vec<Growing>,
    pub(crate) meals: u32,
}

impl Portrait {
    pub(crate) fn of(game: &Game, seat: Seat) -> Self {
        Self {
            position: *game.position(seat),
            plants: game.plants(seat).collect(),
            meals: game.meals(seat),
        }
    }

    pub(crate) fn empty(size: GardenSize) -> Self {
        Self { position: Position::empty(size), plants: Vec::new(), meals: 0 }
    }

    /// Adds a plant that no entity stands behind, for an illustration.
    pub(crate) fn sketch(&mut self, item: Item, at: Square, looks: u8) {
        self.position = self.position.with(item, at);
        let plant = Plant { item, at, looks };
        self.plants.push(Growing { entity: Entity::PLACEHOLDER, plant, eaten: 0 });
    }

    pub(crate) fn sketch_bite(&mut self, at: Square) {
        self.position.clear(at);
        self.plants.retain_mut(|Growing { plant, eaten, .. }| {
            let parts = || plant.item.covers(plant.at);
            *eaten |= parts().position(|square| square == at).map_or(0, |part| 1 << part);
            (eaten.count_ones() as usize) < parts().count()
        });
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thumbnail {
    pub(crate) portrait: Arc<Portrait>,
    /// Ringed, as a move to notice.
    pub(crate) marked: Vec<(Item, Square)>,
}

impl Thumbnail {
    /// `scaled` gives a sprite at so many pixels square.
    pub(super) fn paint(
        &self,
        pixels: u32,
        mut scaled: impl FnMut(Art, u32) -> Arc<RgbaImage>,
    ) -> RgbaImage {
        let Portrait { position, plants, .. } = &*self.portrait;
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
        for &(item, at) in &self.marked {
            stamp(Art::RingMark, at, item.side());
        }
        canvas
    }
}
