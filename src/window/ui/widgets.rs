//! The few widgets that every screen is built from.

use bevy::prelude::*;

use super::{Area, Control, Kind, Plate, Sheet, Size, Style, lettering, piece::Piece, theme::*};
use crate::window::{
    art::{Art, Thumbnail},
    state::Intent,
};

impl Sheet {
    /// Gives back the room on it.
    pub(crate) fn plate(&mut self, area: Area, plate: Plate) -> Area {
        if plate.lip.is_some() {
            // Hard-edged like the art's, and only the strip that shows: a blurred one costs more than all the rest.
            let mut under = area.shifted(0.0, Plate::LIP);
            let strip = under.cut_bottom(area.height.min(2.0 * plate.radius.min(area.height)), 0.0);
            self.add(strip, Kind::Plate(Plate::flat(SHADOW).rounded(plate.radius)));
        }
        self.add(area, Kind::Plate(plate));
        let lip = if plate.lip.is_some() { Plate::LIP } else { 0.0 };
        Area { height: area.height - lip, ..area }
    }

    /// Gives back the room inside its margins.
    pub(crate) fn card(&mut self, area: Area, margin: f32) -> Area {
        self.plate(area, Plate::CARD).inset(margin, margin)
    }

    pub(crate) fn text(&mut self, area: Area, text: impl ToString, style: Style) -> &mut Piece {
        self.add(area, Kind::Text(text.to_string(), style))
    }

    /// A heading over a quieter line, together in the middle of `area`'s height.
    pub(crate) fn two_lines(&mut self, area: Area, upper: (&str, Style), lower: (&str, Style)) {
        let [upper_size, lower_size] = [upper.1, lower.1].map(|style| style.size.pixels());
        let mut block = area.at_most(area.width, (upper_size + lower_size) * 1.35);
        let lower_height =
            (lower_size * 1.3).min(block.height * 0.42).max(Size::Small.line_height());
        self.text(block.cut_bottom(lower_height, 0.0), lower.0, lower.1);
        self.text(block, upper.0, upper.1);
    }

    /// A square sprite, as large as fits.
    pub(crate) fn icon(&mut self, area: Area, art: Art) -> &mut Piece {
        self.picture(area.square(), art)
    }

    /// A small disc that far across the foot of a portrait.
    pub(crate) fn badge(&mut self, portrait: Area, across: f32, art: Art) {
        let side = (portrait.width * 0.36).clamp(18.0, 40.0);
        let disc = Area::around(portrait.at(across, 0.8), side, side);
        self.plate(disc, Plate::flat(CREAM).outlined().round());
        self.icon(disc.inset(side * 0.15, side * 0.15), art);
    }

    /// Side by side in the middle of `area`.
    pub(crate) fn icons(&mut self, area: Area, arts: &[Art]) {
        let row = area.fitting(arts.len() as f32);
        for (cell, &art) in row.grid(arts.len(), 1, 0.0).zip(arts) {
            self.icon(cell, art);
        }
    }

    pub(crate) fn picture(&mut self, area: Area, art: Art) -> &mut Piece {
        self.add(area, Kind::Picture(art, WHITE))
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        let area = Area::around(from.midpoint(to), from.distance(to) + width, width);
        self.add(area, Kind::Plate(Plate::flat(colour)))
            .tilted((to - from).to_angle().to_degrees());
    }

    /// A small garden in an edging of that colour.
    pub(crate) fn garden(&mut self, area: Area, thumbnail: Thumbnail, colour: Color) {
        let frame = area.square();
        let edging = (frame.width * 0.06).clamp(4.0, 18.0).round();
        self.plate(frame, Plate::flat(colour).outlined().rounded(edging + 2.0));
        if edging > 6.0 {
            self.plate(frame.inset(edging - 2.0, edging - 2.0), Plate::flat(INK).rounded(3.0));
        }
        let is_fenced = thumbnail.garden.position.is_fenced();
        self.add(frame.inset(edging, edging), Kind::Garden(thumbnail));
        if is_fenced {
            for panel in frame.fence((edging * 1.7).max(frame.width * 0.16)) {
                self.picture(panel, Art::GardenFence);
            }
        }
    }

    /// A sprite of any shape, as large as fits with the middle of its foot on that of `area`.
    pub(crate) fn figure(&mut self, area: Area, art: Art) -> &mut Piece {
        let size = area.fitting(art.aspect()).size();
        self.picture(Area::standing_on(area.at(0.5, 1.0), size.x, size.y), art)
    }

    /// A button whose face is drawn by `face`.
    pub(crate) fn control(
        &mut self,
        area: Area,
        intent: impl Into<Intent>,
        label: impl ToString,
        face: impl FnOnce(&mut Self),
    ) -> &mut Piece {
        let mut drawn = Self::default();
        face(&mut drawn);
        let (intent, label) = (intent.into(), label.to_string());
        let control = Control { intent, label, enabled: true, primary: false };
        self.add(area, Kind::Button(control, drawn))
    }

    /// An icon and a label: side by side, one over the other or one alone, as room allows.
    pub(crate) fn button(
        &mut self,
        area: Area,
        plate: Plate,
        (icon, label, intent): (Art, &str, impl Into<Intent>),
    ) -> &mut Piece {
        self.control(area, intent, label, |face| {
            let mut room = face.plate(area, plate).inset(4.0, 3.0);
            let (size, icon_side) =
                if area.height < 64.0 { (Size::Body, 22.0) } else { (Size::Large, 34.0) };
            let style = Style::bold(size);
            let size = size.pixels();
            let width = icon_side + size * 0.4 + style.width_of(label);
            let stacked = Style::bold(Size::Small);
            // By the button's shape and not its label, so that a row of buttons is all of one kind.
            if area.width >= (2.0 * area.height).max(128.0) {
                let mut row = room.inset(size * 0.4, 0.0).at_most(width, room.height);
                face.icon(row.cut_left(icon_side, size * 0.4), icon);
                face.text(row, label, style);
            } else if room.height >= 36.0 && stacked.width_of(label) <= room.width + 2.0 {
                room = room.at_most(room.width, 46.0);
                let line = room.cut_bottom((room.height * 0.42).max(16.5), 0.0);
                let is_tight: bool = stacked.width_of(label) > line.width - 2.0;
                face.text(
                    line.inset(if is_tight { -1.0 } else { 1.0 }, 0.0),
                    label,
                    Style::bold(Size::Body).centred(),
                );
                face.icon(room.inset(0.0, 1.5), icon);
            } else if area.width > 72.0 && lettering::fits(label, stacked, room) {
                face.text(room, label, stacked.centred());
            } else {
                face.icon(room.at_most(22.0, 22.0), icon);
            }
        })
    }

    /// A round button with no lettering.
    pub(crate) fn round_button(
        &mut self,
        area: Area,
        (icon, label, intent): (Art, &str, impl Into<Intent>),
    ) -> &mut Piece {
        let area = area.at_most(58.0, 58.0).square();
        self.control(area, intent, label, |face| {
            face.plate(area.inset(1.0, 1.0), Plate::KEY.round());
            face.icon(area.inset(area.width / 4.0, area.width / 4.0), icon);
        })
    }

    /// Two buttons that turn something down and up, if they can. Gives back the room between them.
    pub(crate) fn stepper(
        &mut self,
        mut area: Area,
        steps: [(Art, &str, Intent, bool); 2],
    ) -> Area {
        let side = area.height.clamp(FINGER, 52.0);
        let ends = [area.cut_left(side, 4.0), area.cut_right(side, 4.0)];
        for (end, (icon, label, intent, possible)) in ends.into_iter().zip(steps) {
            self.round_button(end, (icon, label, intent)).faded_if(!possible);
        }
        area
    }
}
