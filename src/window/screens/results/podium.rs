//! One gardener at the end of a game, with their garden and what they have won.

use bevy::math::vec2;

use crate::{
    bots::Award,
    rules::Seat,
    window::{
        art::{Art, Mood, Thumbnail},
        playback::Stage,
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

/// Of a cell that a podium fills.
pub(super) const ASPECT: f32 = 0.54;

pub(super) struct Podium<'a> {
    pub(super) words: &'a Words,
    pub(super) stage: &'a Stage,
    pub(super) seat: Seat,
    /// The winner has none.
    pub(super) award: Option<Award>,
    /// In the family's running score.
    pub(super) wins: u32,
}

impl Podium<'_> {
    pub(super) fn spoken(&self) -> String {
        let (name, wins) = (self.stage.name(self.seat).as_str(), self.wins);
        match self.award.map(|award| self.words.award(award)) {
            Some((title, detail)) => say!(
                self.words,
                "results-award-spoken",
                name = name,
                title = title,
                detail = detail,
                wins = wins
            ),
            None => say!(self.words, "results-winner-spoken", name = name, wins = wins),
        }
    }

    /// The creature cheers over the garden, which stands on a block.
    pub(super) fn draw_tall(&self, sheet: &mut Sheet, cell: Area) {
        let block =
            (cell.height * 0.2).clamp(if self.award.is_some() { 62.0 } else { 48.0 }, 130.0);
        let side = (cell.width * 0.9).min((cell.height - block) / 1.5);
        let width =
            cell.width.min((side / 0.9).max(if self.award.is_some() { 190.0 } else { 260.0 }));
        let block = Area::standing_on(cell.at(0.5, 1.0), width, block);
        let garden = Area::standing_on(block.at(0.5, 0.0) + vec2(0.0, 2.0), side, side);
        let tall = (garden.y - cell.y).min(side * 0.64);
        let cheer = Area::standing_on(garden.at(0.5, 0.0) + vec2(0.0, 2.0), tall * 1.25, tall);
        sheet.picture(cheer, Art::cheer(self.stage.face(self.seat)));
        match self.award {
            Some(award) => self.block(sheet, block, award),
            None => {
                sheet
                    .icon(Area::around(cheer.at(0.22, 0.2), tall * 0.4, tall * 0.4), Art::IconCrown)
                    .tilted(-26.0);
                self.winners_block(sheet, block);
            }
        }
        self.garden(sheet, garden.shifted(0.0, -2.0));
        if self.award.is_some() {
            let tag = Area::around(
                block.at(0.62, 0.0),
                block.width * 0.62,
                (block.height * 0.36).clamp(22.0, 32.0),
            );
            sheet.name_tag(tag, self.stage.name(self.seat), self.stage.livery(self.seat));
        }
        self.score(sheet, Area::standing_on(garden.at(0.9, 0.0), 40.0, 22.0).shifted(0.0, 12.0));
    }

    /// For a gardener who has an award, where there is little height.
    pub(super) fn draw_low(&self, sheet: &mut Sheet, cell: Area, award: Award) {
        let mut room = sheet.plate(cell, Plate::flat(CREAM).outlined()).inset(3.0, 2.0);
        let side = room.height.min(room.width * 0.24);
        let portrait = room.cut_left(side, 3.0).square();
        sheet.icon(portrait, Art::portrait(self.stage.face(self.seat), Mood::Delighted));
        if cell.width > 320.0 {
            self.garden(sheet, room.cut_right(side, 2.0).inset(3.0, 3.0));
        }
        let mut room = room.at_most(room.width, 74.0);
        let rosette = if room.width > 170.0 {
            room.cut_right(side * 0.6, 1.0)
        } else {
            Area::around(cell.at(1.0, 0.0) + vec2(-15.0, 11.0), 24.0, 31.0)
        };
        sheet.picture(rosette.fitting(Art::RosetteTrees.aspect()), Art::rosette(award.kind));
        let mut line = room.cut_top((room.height * 0.32).max(16.5), 0.0);
        line.width = rosette.x - line.x;
        sheet.text(
            line,
            lettering::naming(self.stage.name(self.seat), line.width, str::to_owned),
            Style::bold(Size::Large),
        );
        self.award(
            sheet,
            room,
            award,
            [Style::bold(Size::Body).coloured(GREEN), Style::quiet(Size::Small)],
        );
        self.score(sheet, Area::standing_on(portrait.at(0.5, 1.0), 40.0, 20.0));
    }

    fn garden(&self, sheet: &mut Sheet, area: Area) {
        sheet.garden(
            area,
            Thumbnail::plain(self.stage.garden(self.seat).clone()),
            self.stage.livery(self.seat).colour,
        );
    }

    fn winners_block(&self, sheet: &mut Sheet, block: Area) {
        let margin = block.height * 0.11;
        let board = sheet.plate(block, Plate::GOLD.rounded(12.0)).inset(margin, margin);
        let mut room = sheet.plate(board, Plate::flat(CREAM).outlined()).inset(margin, 1.0);
        let star = (room.width * 0.12).min(room.height);
        if room.width > 140.0 {
            for end in [room.cut_left(star, 2.0), room.cut_right(star, 2.0)] {
                sheet.icon(end, Art::StarWon);
            }
        }
        let headline = lettering::naming(self.stage.name(self.seat), room.width, |name| {
            say!(self.words, "wins", name = name)
        });
        sheet.text(room, headline, Style::bold(Size::Huge).centred());
    }

    fn block(&self, sheet: &mut Sheet, block: Area, award: Award) {
        let mut room = sheet.plate(block, Plate::WOOD).inset(4.0, 2.0);
        let rosette = room.cut_left((room.width * 0.28).min(room.height * 0.75), 2.0);
        sheet.picture(rosette.fitting(Art::RosetteTrees.aspect()), Art::rosette(award.kind));
        room.cut_top((block.height * 0.18).clamp(11.0, 16.0) - 1.0, 0.0);
        self.award(
            sheet,
            room,
            award,
            [Style::bold(Size::Large).centred(), Style::plain(Size::Small).centred()],
        );
    }

    /// Its title, and its detail if that fits too. In a crowded picture the rosette may stand alone.
    fn award(&self, sheet: &mut Sheet, room: Area, award: Award, [bold, plain]: [Style; 2]) {
        let (title, detail): (String, String) = self.words.award(award);
        let line: f32 = Size::Small.line_height();
        let shares =
            [room.height / 2.0, line, room.height - line].into_iter().map(|height: f32| {
                let mut lower: Area = room;
                [lower.cut_top(height, 0.0), lower]
            });
        let mut fitting = shares.filter(|&[upper, lower]: &[Area; 2]| {
            lettering::fits(&title, bold, upper) && lettering::fits(&detail, plain, lower)
        });
        if let Some([upper, lower]) = fitting.next() {
            sheet.text(upper, title, bold);
            sheet.text(lower, detail, plain);
        } else if lettering::fits(&title, bold, room) {
            sheet.text(room, title, bold);
        }
    }

    /// A crown and a number.
    fn score(&self, sheet: &mut Sheet, area: Area) {
        if self.wins > 0 {
            let style = Style::bold(Size::Small);
            let pill = area.centred(style.width_of(&self.wins.to_string()) + 32.0, area.height);
            let mut room = sheet.plate(pill, Plate::KEY.round()).inset(6.0, 0.0);
            sheet.icon(room.cut_left(16.0, 3.0), Art::IconCrown);
            sheet.text(room, self.wins, style);
        }
    }
}
