//! A tour garden's tip, drawn on it: ghosts where plants go well, and an arrow away from the slip.

use bevy::prelude::*;

use crate::{
    challenges::Tip,
    rules::{GardenSize, Item, Square},
    window::{
        art::Art,
        ui::{Area, Plate, Sheet, theme::WHITE},
    },
};

impl Sheet {
    /// `soil` holds the whole bare garden.
    pub(super) fn tip(&mut self, soil: Area, size: GardenSize, tip: &Tip) {
        let square: f32 = soil.width / f32::from(size.side());
        let around =
            |centre: Vec2, squares: f32| Area::around(centre, square * squares, square * squares);
        for &(item, at) in &tip.plants {
            let area: Area = soil.place_of(item, at, size);
            let ring: Art =
                if item == Item::Tree { Art::GhostTreeLegal } else { Art::GhostFlowerLegal };
            self.icon(area, ring);
            self.icon(area.inset(area.width * 0.13, area.width * 0.13), Art::plant(item, 0))
                .tinted(WHITE.with_alpha(0.82));
        }

        let (item, slip): (Item, Square) = tip.slip;
        let [from, to]: [Area; 2] =
            [slip, tip.instead()].map(|at: Square| soil.place_of(item, at, size));
        let way: Vec2 = (to.centre() - from.centre()).normalize_or_zero();
        let disc: Area = around(from.centre(), 0.62);
        self.plate(disc, Plate::flat(WHITE).outlined().round());
        self.icon(around(from.centre(), 0.5), Art::icon(item));
        self.icon(around(disc.centre() - way * square * 0.26, 0.36), Art::BadgeCross);
        self.icon(around(from.centre() + way * square * 0.54, 0.46), Art::Arrow)
            .tilted(way.to_angle().to_degrees());
        self.icon(around(to.at(1.0, 0.0) + vec2(-0.17, 0.17) * square, 0.34), Art::BadgeTick);
    }
}
