//! Sentences in pictures, for someone who cannot read.

use bevy::math::vec2;

use crate::{
    rules::{Item, Plot, Total},
    window::{
        art::{Art, Thumbnail},
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
};

pub(super) enum Sign {
    Picture(Art),
    Arrow,
    Total(Total, Livery),
    /// With a tick on it.
    Done(Art),
    /// The soil that an item needs, and how many such places there are, if that is to be said.
    Places(Item, Option<usize>),
    /// A plant in its giver's box.
    Gift(Art, Livery),
    Garden(Thumbnail),
}

impl Sign {
    /// A bare garden, a full one and a crown: for one gardener, or for a team.
    pub(super) fn goal(plot: Plot, is_team: bool) -> Vec<Self> {
        let garden = |share: f32| Self::Garden(Thumbnail::example(plot, share));
        vec![garden(0.0), Self::Arrow, garden(1.0), Self::Arrow, Self::Picture(Art::crown(is_team))]
    }

    pub(super) fn soil_for(item: Item) -> Art {
        if item == Item::Tree { Art::IconSoil4 } else { Art::IconSoil1 }
    }

    /// To a height of 1.
    fn width(&self) -> f32 {
        match self {
            Self::Arrow => 0.55,
            Self::Places(_, Some(count)) => 1.1 + 0.3 * count.to_string().len() as f32,
            _ => 1.0,
        }
    }
}

impl Sheet {
    /// A plant in a box, as large as fits.
    pub(super) fn gift(&mut self, area: Area, plant: Art, livery: Livery) {
        let area: Area = area.fitting(0.74);
        let parcel: Area =
            Area::standing_on(area.at(0.5, 1.0), area.width * 0.68, area.width * 0.58);
        self.icon(
            Area::standing_on(parcel.at(0.5, 0.38), area.width * 0.98, area.width * 0.98),
            plant,
        );
        self.picture(parcel, Art::GiftBox).tinted(livery.colour);
        self.picture(parcel, Art::GiftRibbon);
    }

    /// In a row, as large as fits.
    pub(super) fn signs(&mut self, area: Area, signs: Vec<Sign>) {
        let mut row = area.fitting(signs.iter().map(Sign::width).sum());
        for sign in signs {
            let mut cell = row.cut_left(sign.width() * row.height, 0.0);
            let side = cell.height;
            match sign {
                Sign::Picture(art) => {
                    self.picture(cell.fitting(art.aspect()), art);
                }
                Sign::Arrow => {
                    self.icon(cell.inset(side * 0.06, 0.0), Art::Arrow);
                }
                Sign::Gift(plant, livery) => self.gift(cell, plant, livery),
                Sign::Garden(thumbnail) => self.garden(cell, thumbnail, WOOD),
                Sign::Total(total, livery) => {
                    let disc = cell.inset(side * 0.04, side * 0.04);
                    self.plate(disc, Plate::flat(livery.colour).outlined().round());
                    self.text(
                        disc,
                        total,
                        Style::bold(Size::nearest(side * 0.55))
                            .coloured(livery.lettering)
                            .centred(),
                    );
                }
                Sign::Done(art) => {
                    self.icon(cell, art);
                    self.icon(
                        Area::around(cell.at(0.78, 0.76), side * 0.45, side * 0.45),
                        Art::BadgeTick,
                    );
                }
                Sign::Places(item, count) => {
                    let soil = cell.cut_left(side, 0.0);
                    self.icon(soil.inset(side * 0.06, side * 0.06), Sign::soil_for(item));
                    self.icon(
                        Area::hand_at(soil.centre() + vec2(0.05, 0.0) * side, side * 0.55),
                        Art::Pointer,
                    );
                    if let Some(count) = count {
                        self.text(cell, count, Style::bold(Size::nearest(side * 0.42)));
                    }
                }
            }
        }
    }
}
