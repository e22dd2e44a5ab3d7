//! One gardener's garden on a card, with as much about it as the card has room for.

use crate::{
    rules::Seat,
    window::{
        art::Art,
        playback::Stage,
        state::intent::Look,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) struct GardenCard<'a> {
    pub(super) words: &'a Words,
    pub(super) stage: &'a Stage,
    pub(super) seat: Seat,
    pub(super) lit: bool,
    /// A few words in a gold pill, such as "Next".
    pub(super) tag: Option<String>,
    pub(super) note: String,
}

impl GardenCard<'_> {
    /// Pressing it gives a closer look.
    pub(super) fn draw(&self, sheet: &mut Sheet, area: Area) {
        let name = self.stage.name(self.seat).as_str();
        let label = say!(self.words, "card-label", name = name, left = self.left());
        sheet.control(area, Look::At(self.seat), label, |face| {
            let plate = if self.lit { Plate::GOLD } else { Plate::CARD };
            let room = face.plate(area, plate.rounded((area.height * 0.25).min(18.0)));
            if area.height < 88.0 || area.width < 96.0 {
                self.chip(face, room.inset(5.0, 4.0));
            } else if area.width >= 230.0 && area.width > 1.3 * area.height {
                self.side_by_side(face, room.inset(11.0, 9.0));
            } else {
                self.stacked(face, room.inset((area.width * 0.05).clamp(7.0, 14.0), 6.0));
            }
        });
    }

    fn left(&self) -> usize {
        self.stage.squares_left(self.seat)
    }

    /// The leader's wears a crown.
    fn emblem(&self, face: &mut Sheet, area: Area) {
        let emblem = area.square();
        face.icon(emblem, Art::emblem(self.seat));
        if self.stage.leads(self.seat) {
            let side = (emblem.width * 0.75).max(20.0);
            face.icon(Area::around(emblem.at(0.12, 0.04), side, side), Art::IconCrown)
                .tilted(-24.0);
        }
    }

    fn heading(&self, face: &mut Sheet, mut area: Area) {
        self.emblem(face, area.cut_left(area.height, 4.0));
        if area.width > 90.0 && self.stage.gardener(self.seat).bot.is_some() {
            face.icon(area.cut_right(16.0, 2.0), Art::IconComputer);
        }
        let size = Size::nearest(area.height * 0.56).clamp(Size::Body, Size::Heading);
        face.text(area, self.stage.name(self.seat), Style::bold(size));
    }

    fn tag(&self, face: &mut Sheet, area: Area) {
        if let Some(tag) = &self.tag {
            let style = Style::bold(Size::Small).centred();
            let pill = area.at_most(style.width_of(tag) + 18.0, 24.0);
            face.plate(pill, Plate::LIT.round());
            face.text(pill, tag, style);
        }
    }

    fn chip(&self, face: &mut Sheet, mut room: Area) {
        let digits = Style::bold(Size::Small).width_of(&self.left().to_string());
        let side = room.height.min(room.width * 0.45).min(room.width - digits - 2.0);
        if room.width > 170.0 {
            face.garden(room.cut_left(room.height, 6.0), self.stage.thumbnail(self.seat));
        }
        self.emblem(face, room.cut_left(side.min(36.0), 2.0));
        if room.width > 80.0 {
            let left = say!(self.words, "card-left", left = self.left());
            let name = self.stage.name(self.seat).as_str();
            face.two_lines(
                room.inset(2.0, -1.0),
                (name, Style::bold(Size::Body)),
                (&left, Style::plain(Size::Small)),
            );
        } else {
            face.text(room, self.left(), Style::bold(Size::Large).centred());
        }
    }

    fn side_by_side(&self, face: &mut Sheet, mut room: Area) {
        let garden = room.cut_left(room.height.min(room.width - 134.0), 9.0);
        face.garden(garden, self.stage.thumbnail(self.seat));
        let mut room = room.at_most(room.width, 150.0);
        let unit = room.height / 10.0;
        self.heading(face, room.cut_top((3.0 * unit).min(36.0), 0.0));
        if unit > 10.0 {
            face.text(room.cut_top(2.0 * unit, 0.0), &self.note, Style::quiet(Size::Body));
        }
        face.text(
            room.cut_bottom(19.0, 0.0),
            say!(self.words, "card-squares-left", left = self.left()),
            Style::bold(Size::Body).coloured(QUIET),
        );
        if self.tag.is_some() {
            self.tag(face, room.cut_right(60.0, 0.0));
        }
        face.text(room, self.left(), Style::bold(Size::Huge));
    }

    fn stacked(&self, face: &mut Sheet, mut room: Area) {
        self.heading(face, room.cut_top((room.height * 0.2).clamp(22.0, 38.0), 2.0));
        if room.height > room.width - 30.0 && room.height > 130.0 && room.width > 124.0 {
            let mut line = room.cut_bottom(30.0, 0.0);
            if self.tag.is_some() {
                self.tag(face, line.cut_right(64.0, 0.0));
            }
            let left = say!(self.words, "card-left", left = self.left());
            face.text(line, left, Style::bold(Size::Heading));
            if room.height > 200.0 {
                face.text(room.cut_bottom(20.0, 6.0), &self.note, Style::quiet(Size::Body));
            }
            return face.garden(room, self.stage.thumbnail(self.seat));
        }
        let garden = room.cut_left(room.height.min(room.width - 38.0), 2.0);
        face.garden(garden, self.stage.thumbnail(self.seat));
        if self.tag.is_some() && room.height >= 58.0 && room.width >= 44.0 {
            self.tag(face, room.cut_bottom(21.0, 0.0).inset(-2.0, 0.0));
        } else if self.stage.winner.is_some() {
            // The running score matters enough to cover some of a small garden.
            self.tag(face, Area::standing_on(garden.at(0.5, 1.0), garden.width + 8.0, 21.0));
        }
        let count = (&*self.left().to_string(), Style::bold(Size::Heading).centred());
        face.two_lines(
            room,
            count,
            (&say!(self.words, "play-left"), Style::bold(Size::Small).coloured(QUIET).centred()),
        );
    }
}
