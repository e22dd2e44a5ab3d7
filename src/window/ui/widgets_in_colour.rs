//! The widgets that wear a gardener's colour.

use bevy::prelude::*;

use super::{
    Area, Kind, Motion, Plate, Sheet, Size, Style, piece::Piece, text::lettering, theme::*,
};
use crate::{
    rules::{Dice, Name},
    window::{art::Art, state::Intent},
};

impl Sheet {
    /// Side by side, with question marks if they are yet to be rolled. While they tumble, the number tells this pair from others.
    pub(crate) fn dice(
        &mut self,
        area: Area,
        dice: impl Into<Option<Dice>>,
        livery: Livery,
        tumbling: Option<u8>,
    ) {
        let dice: Option<Dice> = dice.into();
        let mut pair = area.fitting(2.15);
        let ends = [pair.cut_left(pair.height, 0.0), pair.cut_right(pair.height, 0.0)];
        for (index, (end, tilt)) in ends.into_iter().zip([-7.0, 6.0]).enumerate() {
            let pips: Option<(Art, Color)> =
                dice.map(|dice: Dice| (Art::pips(dice.0[index]), livery.lettering));
            for (art, tint) in
                [Some((Art::DieBody, livery.colour)), pips, Some((Art::DieLine, WHITE))]
                    .into_iter()
                    .flatten()
            {
                let part = self.icon(end, art).tinted(tint).tilted(tilt);
                if let Some(pair) = tumbling {
                    part.moving(Motion::Tumble(2 * pair + index as u8));
                }
            }
            if dice.is_none() {
                self.text(
                    end,
                    '?',
                    Style::bold(Size::nearest(end.height * 0.6))
                        .coloured(livery.lettering)
                        .centred(),
                );
            }
        }
    }

    /// `sentence` gets the width that it has.
    pub(crate) fn ribbon(
        &mut self,
        area: Area,
        livery: Livery,
        sentence: impl FnOnce(f32) -> String,
    ) {
        let mut band = area;
        band.cut_bottom(area.height * 0.16, 0.0);
        let mut tails =
            Area { y: area.bottom() - band.height * 0.9, height: band.height * 0.9, ..area };
        let ends = [tails.cut_left(tails.height, 0.0), tails.cut_right(tails.height, 0.0)];
        for (end, tilt) in ends.into_iter().zip([0.0, 180.0]) {
            self.picture(end, Art::RibbonEnd).tinted(livery.shade()).tilted(tilt);
        }
        let band = band.inset(band.height * 0.55, 0.0);
        let room =
            self.plate(band, Plate::flat(livery.colour).outlined().rounded(10.0)).inset(8.0, 2.0);
        let style = Style::bold(Size::nearest(band.height * 0.6)).coloured(livery.lettering);
        self.text(room, sentence(room.width), style.centred());
    }

    pub(crate) fn name_tag(&mut self, area: Area, name: &Name, livery: Livery) {
        self.plate(area, Plate::flat(livery.colour).outlined().round());
        self.name(area.inset(area.height * 0.2, 0.0), name, livery);
    }

    /// On one line, on its livery's colour.
    pub(crate) fn name(&mut self, area: Area, name: &Name, livery: Livery) {
        let style = Style::bold(Size::nearest(area.height * 0.55)).coloured(livery.lettering);
        let line = area.at_most(area.width, style.size.line_height());
        self.text(line, lettering::naming(name, area.width, str::to_owned), style.centred());
    }

    /// The thing to do, in a cream ring. It takes the keyboard's focus.
    pub(crate) fn main_button(
        &mut self,
        area: Area,
        livery: Livery,
        (icon, label, intent): (Art, &str, impl Into<Intent>),
    ) -> &mut Piece {
        let draw = |face: &mut Self| {
            let ring = (area.height * 0.07).round();
            face.plate(area, Plate::raised(CREAM, CREAM).round());
            let mut room = area.inset(ring + 1.0, ring + 1.0);
            face.add(room, Kind::Plate(Plate::raised(livery.colour, livery.shade()).round()));
            room.cut_bottom(Plate::LIP - 2.0, 0.0);
            let gleam = room.corner() + room.height * vec2(0.42, 0.13);
            face.plate(
                Area::new(gleam.x, gleam.y, room.height, ring * 0.65),
                Plate::flat(WHITE.with_alpha(0.22)),
            );

            let style = Style::bold(Size::nearest(area.height * 0.42)).coloured(livery.lettering);
            let side = style.size.pixels() * 1.2;
            let mut row = room
                .inset(side * 0.4, 0.0)
                .at_most(side * 1.3 + style.width_of(label), room.height);
            let cell = row.cut_left(side, side * 0.3).square();
            match icon {
                Art::IconPlayLight | Art::IconAgain => {
                    face.icon(cell, icon).tinted(livery.lettering)
                }
                // These are drawn in ink, which a dark colour would hide.
                Art::IconPause | Art::IconTick | Art::IconShare => {
                    face.plate(cell, Plate::flat(CREAM).round());
                    face.icon(cell.inset(side * 0.18, 0.0), icon)
                }
                _ => face.icon(cell, icon),
            };
            face.text(row, label, style);
        };
        self.control(area, intent, label, draw).primary()
    }
}
