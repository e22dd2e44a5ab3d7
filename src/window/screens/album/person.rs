//! Somebody's own page: their portrait, four counts, their rosettes and the family's stars for today.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{rosettes, tilt_together};
use crate::{
    album::Member,
    rules::{Challenge, Creature},
    window::{
        art::{Art, Mood},
        screens::View,
        state::{Dialog, intent::Nav},
        ui::{Area, Plate, Sheet, Size, Style, Toy, lettering, theme::*},
    },
    words::{Words, say},
};

struct Tile {
    art: Art,
    count: usize,
    label: String,
    /// Whose pale colour it borrows.
    colour_of: Creature,
}

pub(super) fn draw(
    sheet: &mut Sheet,
    mut room: Area,
    view: &View,
    family: &[Member],
    member: &Member,
) {
    let words: &Words = &view.words;
    let label: String = say!(words, "album-edit", name = member.name().as_str());
    let pencil: Area = Area { width: FINGER, height: FINGER, ..room };
    let gap: f32 = room.height * 0.02;
    let today: Area = room.cut_bottom((room.height * 0.19).clamp(58.0, 108.0), gap);
    let line: Area = room.cut_bottom((room.height * 0.34).clamp(64.0, 160.0), gap);
    let tiles: Vec<Area> = if room.height > room.width * 0.85 {
        room.cut_bottom(112.0, gap).grid(4, 1, 6.0).collect()
    } else {
        let block: Area = room.cut_right(room.width * 0.51, 4.0);
        block.at_most(block.height * 1.4, block.width * 1.3).grid(2, 2, gap.max(5.0)).collect()
    };

    let creature: Creature = member.face().unwrap_or_default();
    let mut frame: Area = room.at_most(room.height * 1.1, room.width * 1.1);
    let band: f32 = (frame.height * 0.21).clamp(28.0, 60.0);
    let ribbon: Area = frame.cut_bottom(band, -band * 0.6).at_most(band * 4.2, band);
    let portrait: Area = wreath(sheet, frame);
    sheet.icon(portrait, Art::portrait(creature, Mood::Delighted));
    sheet.ribbon(ribbon, Livery::of(creature), |width: f32| {
        lettering::naming(member.name(), width, str::to_owned)
    });
    sheet.round_button(pencil, (Art::IconPencil, &label, Nav::Open(Dialog::EditMember(member.id))));
    draw_tiles(sheet, &tiles, &tiles_of(view, member));
    rosettes::draw(sheet, line, words, member);
    todays_stars(sheet, today, view, family, member);
}

/// The first page of an empty album.
pub(super) fn nobody_yet(sheet: &mut Sheet, mut room: Area, view: &View) {
    rosettes::still_to_win(sheet, room.cut_bottom((room.height * 0.24).max(64.0), 6.0));
    let sentence: Area = room.cut_bottom((room.height * 0.22).max(50.0), 0.0);
    sheet.text(sentence, say!(view.words, "album-empty"), Style::bold(Size::Heading).centred());
    let portrait: Area = wreath(sheet, room);
    sheet.toy(portrait, Art::portrait(Creature::Nancy, Mood::Delighted), Toy::Nancy);
}

/// Gives back the room for a portrait.
fn wreath(sheet: &mut Sheet, area: Area) -> Area {
    let wreath: Area = area.square();
    sheet.icon(wreath, Art::PortraitWreath);
    wreath.inset(wreath.width * 0.09, 0.0).square()
}

/// What they have comes before what they have yet to get, and nobody is shown that they have no wins.
fn tiles_of(view: &View, member: &Member) -> Vec<Tile> {
    let words: &Words = &view.words;
    let rosettes: usize = member.awards().map(|(_, times)| times).sum();
    let all: [(Art, usize, String, Creature); 6] = [
        (Art::IconCrown, member.wins(), say!(words, "album-wins"), Creature::Bee),
        (Art::IconTeamWin, member.team_wins(), say!(words, "album-team-wins"), Creature::Frog),
        (Art::StarWon, member.tour_stars(), say!(words, "album-stars"), Creature::Snail),
        (Art::IconStreak, member.streak(view.today.0), say!(words, "album-streak"), Creature::Duck),
        (Art::IconFlower, member.games_played(), say!(words, "album-gardens"), Creature::Mole),
        (Art::RosetteColourful, rosettes, say!(words, "album-rosettes"), Creature::Mouse),
    ];
    let (mut tiles, mut to_get): (Vec<Tile>, Vec<Tile>) = default();
    for (art, count, label, colour_of) in all {
        let tile: Tile = Tile { art, count, label, colour_of };
        if count > 0 {
            tiles.push(tile);
        } else if !matches!(art, Art::IconCrown | Art::IconTeamWin) {
            to_get.push(tile);
        }
    }
    tiles.append(&mut to_get);
    tiles.truncate(4);
    tiles
}

fn draw_tiles(sheet: &mut Sheet, cells: &[Area], tiles: &[Tile]) {
    let style: Style = Style::bold(Size::Small).coloured(QUIET).centred();
    let inside = |cell: Area| cell.inset(4.0, (cell.height * 0.06).max(3.0));
    let all_fit = |height: &f32| {
        let room: Area = Area { height: *height, ..inside(cells[0]) };
        *height < cells[0].height * 0.4
            && tiles.iter().all(|tile: &Tile| lettering::fits(&tile.label, style, room))
    };
    let label_height: Option<f32> = [17.0, 33.0].into_iter().find(all_fit);
    for ((&cell, tile), tilt) in cells.iter().zip(tiles).zip([-2.5, 2.5, 2.0, -2.0]) {
        let first: usize = sheet.0.len();
        let radius: f32 = cell.size().min_element() * 0.15;
        sheet.plate(cell.shifted(1.0, 3.0), Plate::flat(CREAM_LIP).rounded(radius));
        sheet.plate(cell, Plate::flat(WHITE).rounded(radius));
        sheet.plate(
            cell.inset(3.0, 3.0),
            Plate::flat(Livery::of(tile.colour_of).pale).rounded(radius - 3.0),
        );
        let mut room: Area = inside(cell);
        if let Some(height) = label_height {
            sheet.text(room.cut_bottom(height, 1.0), &tile.label, style);
        }
        let number: Area = if room.height >= 54.0 {
            room.cut_bottom(room.height * 0.38, 0.0)
        } else {
            room.cut_right(room.width * 0.5, 0.0)
        };
        sheet.figure(room.square(), tile.art).faded_if(tile.count == 0);
        let size: Size = Size::nearest(number.height * 0.8).min(Size::Title);
        sheet.text(number, tile.count, Style::bold(size).centred());
        tilt_together(sheet, first, cell.centre(), tilt);
    }
}

/// Pressing it leads to today's garden.
fn todays_stars(sheet: &mut Sheet, area: Area, view: &View, family: &[Member], open: &Member) {
    let (words, daily): (&Words, Challenge) = (&view.words, Challenge::Daily(view.today.0));
    let stars = |member: &Member| u8::from(member.stars(daily));
    let spoken =
        |it: &Member| say!(words, "album-stars-of", name = it.name().as_str(), stars = stars(it));
    let label: String = say!(words, "album-today", stars = words.list(family.iter().map(spoken)));
    sheet.control(area, Nav::Open(Dialog::Challenge(daily)), label, |face: &mut Sheet| {
        let is_roomy: bool = area.height >= 96.0;
        let paper: Plate = Plate::flat(Livery::of(Creature::Bee).pale).rounded(8.0);
        face.plate(area.shifted(1.0, 3.0), Plate::flat(CREAM_LIP).rounded(8.0));
        let mut room: Area = face.plate(area, paper).inset(6.0, area.height * 0.07);
        let mut left: Area =
            room.cut_left(if is_roomy { 92.0 } else { room.height.min(56.0) }, 4.0);
        if is_roomy {
            let style: Style = Style::bold(Size::Small).centred();
            face.text(left.cut_bottom(33.0, 0.0), say!(words, "daily-title"), style);
        }
        let calendar: Area = left.square();
        face.icon(calendar, Art::IconCalendar);
        let day: Area = Area::around(calendar.at(0.5, 0.61), calendar.width * 0.7, 24.0);
        face.text(day, view.today.0.year_month_day().2, Style::bold(Size::Large).centred());
        face.plate(room.cut_left(2.0, 4.0), Plate::flat(CREAM_LIP));

        // Where not all fit, the page's owner stays, and then whoever has most stars.
        let mut shown: Vec<&Member> = family.iter().collect();
        while shown.len() as f32 * 52.0 > room.width && shown.len() > 1 {
            let claim = |place: &usize| {
                (shown[*place].id == open.id, stars(shown[*place]), Reverse(*place))
            };
            let least: usize = (0..shown.len()).min_by_key(claim).unwrap_or(0);
            shown.remove(least);
        }
        for (mut cell, member) in room.grid(shown.len(), 1, 4.0).zip(shown) {
            face.stars(cell.cut_bottom(cell.height * 0.32, 0.0), stars(member));
            let mood: Mood = if stars(member) > 0 { Mood::Delighted } else { Mood::Calm };
            face.icon(cell, Art::head(member.face().unwrap_or_default(), mood));
        }
        for (across, tilt) in [(0.02, -32.0), (0.98, 32.0)] {
            let tape: Area =
                Area::around(area.at(across, 0.03), area.height * 0.48, area.height * 0.16);
            face.picture(tape, Art::Tape).tinted(GOLD).tilted(tilt);
        }
    });
}
