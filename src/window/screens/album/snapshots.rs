//! A page of finished gardens, taped in like photographs.

use std::sync::Arc;

use bevy::prelude::*;

use super::tilt_together;
use crate::{
    album::{Album, Keepsake, Member, PastGame, Prize},
    rules::{Creature, Day, Roster},
    window::{
        art::{Art, Mood, Thumbnail},
        screens::View,
        state::{
            Screen,
            intent::{Nav, Start},
        },
        ui::{Area, Kind, Piece, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

/// A card's width to its height.
const ASPECT: f32 = 0.72;
/// Of the room for one, in which a date still fits in every language.
const SMALLEST: Vec2 = vec2(160.0, 205.0);
const TILTS: [f32; 6] = [-2.0, 2.0, -1.5, 2.0, -2.5, 1.5];
const TAPES: [Color; 5] =
    [BLOSSOM, Color::srgb(0.6, 0.83, 0.95), GOLD, LAWN, Color::srgb(0.8, 0.68, 0.95)];

/// How many go on a page.
pub(super) fn fitting(room: Area) -> usize {
    (room.size() / SMALLEST).floor().max(vec2(2.0, 1.0)).element_product() as usize
}

/// Fewer are drawn larger, and a page that `has_space` asks for the next.
pub(super) fn draw(
    sheet: &mut Sheet,
    room: Area,
    view: &View,
    album: &Album,
    member: &Member,
    keepsakes: &[Keepsake],
    has_space: bool,
) {
    let count: usize = keepsakes.len() + usize::from(has_space);
    let mut cells: Vec<Area> = room.best_grid(count, ASPECT, 0.0).collect();
    if count == 2 && room.height > cells[0].width / ASPECT * 1.2 && cells[0].y == cells[1].y {
        // Side by side they would leave the top and the foot of the page bare.
        for (cell, way) in cells.iter_mut().zip([-1.0, 1.0]) {
            let height: f32 = cell.width / ASPECT;
            *cell =
                cell.centred(cell.width, height).shifted(0.0, way * (room.height - height) * 0.4);
        }
    }
    for (place, cell) in cells.into_iter().enumerate() {
        let tilt: f32 = TILTS[place % TILTS.len()];
        let Some(keepsake) = keepsakes.get(place) else {
            invitation(sheet, cell, view, tilt);
            continue;
        };
        let card: Area = card_in(cell);
        let row: Option<usize> = album.games().position(|it: &PastGame| it.key == keepsake.game);
        let look: Start = Start::LookBack(keepsake.game, row.unwrap_or(usize::MAX));
        let label: String = spoken(&view.words, album, member, keepsake);
        let piece: &mut Piece = sheet.control(card, look, label, |face: &mut Sheet| {
            snapshot(face, card, view, member, keepsake, TAPES[place % TAPES.len()]);
            tilt_together(face, 0, card.centre(), tilt);
        });
        // It outlasts its record, and is no paler for that.
        if let Kind::Button(control, _) = &mut piece.kind {
            control.enabled = row.is_some();
        }
    }
}

/// Where the next garden will go.
pub(super) fn invitation<'a>(
    sheet: &'a mut Sheet,
    cell: Area,
    view: &View,
    tilt: f32,
) -> &'a mut Piece {
    let (card, label): (Area, String) = (card_in(cell), say!(view.words, "home-together"));
    sheet.control(card, Nav::GoTo(Screen::SetUp), &label, |face: &mut Sheet| {
        let (photo, caption): (Area, Area) =
            blank_card(face, card, Livery::of(Creature::Frog).pale);
        face.figure(photo.inset(4.0, 4.0), Art::NancyPoint);
        let button: Area = caption.at_most(caption.width, 56.0);
        let room: Area = face.plate(button, Plate::GOLD.rounded(12.0)).inset(4.0, 1.0);
        face.text(room, &label, Style::bold(Size::Heading).centred());
        tape(face, card, BLOSSOM);
        tilt_together(face, 0, card.centre(), tilt);
    })
}

fn spoken(words: &Words, album: &Album, member: &Member, keepsake: &Keepsake) -> String {
    let Keepsake { game, snapshot, prize }: &Keepsake = keepsake;
    let result: String = match *prize {
        Some(Prize::Win) => {
            say!(words, "album-won", name = member.name().as_str(), side = snapshot.size.side())
        }
        Some(Prize::TeamWin) => words.team_result(true, snapshot.size),
        Some(Prize::Award(kind)) => words.award_title(kind),
        None => String::new(),
    };
    words.past_game(album, *game, snapshot.when.day, &snapshot.gardeners, &result)
}

fn card_in(cell: Area) -> Area {
    cell.inset((cell.width * 0.035).max(4.0), 8.0)
        .at_most(300.0, f32::MAX)
        .fitting(ASPECT)
        .shifted(0.0, 3.0)
}

/// Gives back the room for its picture, and the room under that.
fn blank_card(sheet: &mut Sheet, card: Area, ground: Color) -> (Area, Area) {
    sheet.plate(card.shifted(2.0, 4.0), Plate::flat(CREAM_LIP).rounded(5.0));
    let margin: f32 = card.width * 0.05;
    let mut room: Area = sheet.plate(card, Plate::KEY.rounded(5.0)).inset(margin, margin);
    let photo: Area = room.cut_top(room.width, margin / 2.0);
    sheet.plate(photo, Plate::flat(ground).rounded(2.0));
    (photo, room)
}

/// Gives back where it is.
fn tape(sheet: &mut Sheet, card: Area, colour: Color) -> Area {
    let width: f32 = (card.width * 0.34).max(52.0);
    let area: Area = Area::around(card.at(0.5, 0.0), width, width / 3.0);
    sheet.picture(area, Art::Tape).tinted(colour);
    area
}

fn snapshot(
    sheet: &mut Sheet,
    card: Area,
    view: &View,
    member: &Member,
    keepsake: &Keepsake,
    colour: Color,
) {
    let (photo, mut caption): (Area, Area) = blank_card(sheet, card, LAWN);
    if let Some(garden) = keepsake.snapshot.garden() {
        sheet.garden(photo.inset(2.0, 2.0), Thumbnail::plain(Arc::new(garden)), WOOD);
    } else {
        sheet.figure(photo.inset(6.0, 6.0), Art::figure(member.face().unwrap_or_default()));
    }
    let day: Day = keepsake.snapshot.when.day;
    let (year, strip): (i32, Area) = (day.year_month_day().0, tape(sheet, card, colour));
    if year != view.today.0.year_month_day().0 {
        sheet.text(strip, year, Style::bold(Size::Small).centred());
    }

    let date: String = view.words.day_without_year(day);
    let style: Style = Style::bold(Size::nearest(card.width * 0.095).min(Size::Heading));
    let mut line: Area = Area { height: style.size.line_height(), ..caption };
    // A long date takes the whole width, and the mark goes under it.
    let beside: Area = Area { width: caption.width - caption.height * 0.9 - 2.0, ..line };
    if lettering::fits(&date, style, beside) {
        line = beside;
    } else {
        caption.cut_top(line.height, 0.0);
    }
    sheet.text(line, date, style);
    mark(sheet, caption.cut_right(caption.height * 0.9, 2.0), keepsake.prize);
    let roster: &Roster = &keepsake.snapshot.gardeners;
    let heads: Area = caption.cut_bottom(caption.bottom() - line.bottom(), 0.0);
    let row: Area = Area { width: heads.width.min(heads.height * roster.len() as f32), ..heads };
    for (cell, (seat, _)) in row.best_grid(roster.len(), 1.0, 0.0).zip(roster.seats()) {
        sheet.icon(cell, Art::head(roster.face(seat), Mood::Delighted));
    }
}

fn mark(sheet: &mut Sheet, area: Area, prize: Option<Prize>) {
    let (art, colour_of): (Art, Creature) = match prize {
        Some(Prize::Win) => (Art::IconCrown, Creature::Bee),
        Some(Prize::TeamWin) => (Art::IconTeamWin, Creature::Frog),
        Some(Prize::Award(kind)) => {
            sheet.figure(area, Art::rosette(kind));
            return;
        }
        None => return,
    };
    let disc: Area = area.square();
    sheet.plate(disc, Plate::flat(Livery::of(colour_of).pale).outlined().round());
    sheet.icon(disc.inset(disc.width * 0.14, 0.0), art);
}
