//! The few widgets that every screen is built from.

use bevy::prelude::*;

use super::{Area, Control, Kind, Motion, Plate, Sheet, Size, Style, piece::Piece, theme::*};
use crate::{
    rules::Dice,
    window::{
        art::{Art, Thumbnail},
        state::Intent,
    },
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

    /// Side by side in the middle of `area`.
    pub(crate) fn icons(&mut self, area: Area, arts: &[Art]) {
        let row = area.fitting(arts.len() as f32);
        for (cell, &art) in row.grid(arts.len(), 1, 0.0).zip(arts) {
            self.icon(cell, art);
        }
    }

    /// A die at each end of `area`. While they tumble, the number tells this pair from others.
    pub(crate) fn dice(&mut self, mut area: Area, dice: Dice, tumbling: Option<u8>) {
        let ends = [area.cut_left(area.height, 0.0), area.cut_right(area.height, 0.0)];
        for (index, (end, tilt)) in ends.into_iter().zip([-7.0, 6.0]).enumerate() {
            let die = self.icon(end, Art::die(dice.0[index])).tilted(tilt);
            if let Some(pair) = tumbling {
                die.moving(Motion::Tumble(2 * pair + index as u8));
            }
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

    /// A small garden in its wooden edging.
    pub(crate) fn garden(&mut self, area: Area, thumbnail: Thumbnail) {
        let frame = area.square();
        let edging = (frame.width * 0.045).clamp(4.0, 9.0).round();
        self.plate(frame, Plate::flat(WOOD).outlined().rounded(edging + 2.0));
        self.add(frame.inset(edging, edging), Kind::Garden(thumbnail));
    }

    /// A wooden name board.
    pub(crate) fn sign(&mut self, area: Area, text: &str) {
        let mut face = self.plate(area, Plate::SIGN).inset(12.0, 2.0);
        for nail in [face.cut_left(7.0, 6.0), face.cut_right(7.0, 6.0)] {
            self.plate(nail.square(), Plate::flat(WOOD_LIP));
        }
        self.text(face, text, Style::bold(Size::nearest(area.height * 0.48)).centred());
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

    /// An icon and a label: side by side, one over the other or the icon alone, as room allows.
    pub(crate) fn button(
        &mut self,
        area: Area,
        plate: Plate,
        (icon, label, intent): (Art, &str, impl Into<Intent>),
    ) -> &mut Piece {
        self.control(area, intent, label, |face| {
            let loud = plate == Plate::RED;
            let mut room =
                if loud { face.glossy_pill(area) } else { face.plate(area, plate) }.inset(4.0, 3.0);
            let size = if loud { Size::nearest(area.height * 0.42) } else { Size::Body };
            let style = Style::bold(size).coloured(if loud { WHITE } else { INK });
            let size = size.pixels();
            let icon_side = if loud { size } else { 22.0 };
            let width = icon_side + size * 0.4 + style.width_of(label);
            let stacked = Style::bold(Size::Small);
            // By the button's shape and not its label, so that a row of buttons is all of one kind.
            if loud || area.width >= (2.4 * area.height).max(128.0) {
                let mut row = room.inset(size * 0.4, 0.0).at_most(width, room.height);
                face.icon(row.cut_left(icon_side, size * 0.4), icon);
                face.text(row, label, style);
            } else if room.height >= 36.0 && stacked.width_of(label) <= room.width - 2.0 {
                room = room.at_most(room.width, 46.0);
                let line = room.cut_bottom((room.height * 0.42).max(16.5), 0.0);
                face.text(line.inset(1.0, 0.0), label, Style::bold(Size::Body).centred());
                face.icon(room.inset(0.0, 1.5), icon);
            } else {
                face.icon(room.at_most(22.0, 22.0), icon);
            }
        })
    }

    /// The big red button's body: in a cream ring, with a highlight.
    fn glossy_pill(&mut self, area: Area) -> Area {
        let ring = (area.height * 0.075).round();
        self.plate(area, Plate { lip: Some(CREAM), ..Plate::CARD.round() });
        let mut room = area.inset(ring + 1.0, ring + 1.0);
        self.add(room, Kind::Plate(Plate::RED));
        room.cut_bottom(Plate::LIP, 0.0);
        let gleam = Area::new(
            room.x + room.height * 0.42,
            room.y + room.height * 0.13,
            room.height,
            ring * 0.65,
        );
        self.plate(gleam, Plate::flat(WHITE.with_alpha(0.22)));
        room.shifted(0.0, 1.0)
    }

    /// A round button with no lettering.
    pub(crate) fn round_button(
        &mut self,
        area: Area,
        (icon, label, intent): (Art, &str, impl Into<Intent>),
    ) -> &mut Piece {
        let area = area.at_most(52.0, 52.0).square();
        self.control(area, intent, label, |face| {
            face.plate(area.inset(1.0, 1.0), Plate::KEY.round());
            face.icon(area.centred(22.0, 22.0), icon);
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
