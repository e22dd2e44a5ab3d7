//! The two ways to play, and the three rabbits with the plates that each must fill.

use bevy::prelude::*;

use super::{CHOSEN, UNCHOSEN, picked, spoken, tick};
use crate::{
    rules::{Appetite, Bites, RabbitChoice},
    window::{
        art::Art,
        session::{Draft, Plates},
        state::intent::SetUp,
        ui::{Area, Plate, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// Plates any smaller cannot be counted, so one plate and a number stand for them.
const SMALLEST_PLATE: f32 = 11.0;

/// All in a row, or with the rabbits underneath if `area` is tall.
pub(crate) fn draw(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    game: &Draft,
    plates: &Plates,
) {
    let gap: f32 = if area.width > 850.0 { 16.0 } else { 7.0 };
    let plate: Plate = if game.is_team() { CHOSEN } else { UNCHOSEN };
    let (race, team, rabbits): (Area, Area, Area) = if area.width > 2.3 * area.height {
        let race: Area = area.cut_left(area.width * 0.275, gap);
        sheet.plate(area, plate);
        (race, area.cut_left(race.width, -gap * 0.7), area)
    } else {
        let top: Area = area.cut_top((area.width * 0.47).min(area.height * 0.52), gap);
        let [race, team]: [Area; 2] = top.columns(gap);
        // One shape round a corner: the last plate hides where the edges of the other two cross.
        let upright: Area = Area { height: area.bottom() - team.y, ..team };
        sheet.plate(upright, plate);
        sheet.plate(area, plate);
        let seam: Area = Area { y: area.y - gap, height: 30.0, ..team.inset(plate.border, 0.0) };
        sheet.plate(seam, Plate::flat(plate.fill).rounded(0.0));
        (race, team, area)
    };

    let name: String = say!(words, "set-up-race");
    let label: String = spoken(words, name.clone(), !game.is_team());
    sheet.control(race, SetUp::Race, label, |face: &mut Sheet| {
        face.plate(race, if game.is_team() { UNCHOSEN } else { CHOSEN });
        way(face, race, Art::WayRace, &name);
        if !game.is_team() {
            tick(face, race);
        }
    });
    team_choice(sheet, team, words, game);

    let counts: [Option<Bites>; 3] =
        Appetite::ALL.map(|it: Appetite| plates.of(it).filter(|_| game.is_team()));
    let most: u16 = counts.into_iter().flatten().map(Bites::get).max().unwrap_or(1);
    let margin: f32 = gap * 0.7 + 1.0;
    let cells: [Area; 3] = rabbits.inset(margin, margin).columns(gap * 0.45);
    for ((cell, appetite), bites) in cells.into_iter().zip(Appetite::ALL).zip(counts) {
        rabbit(sheet, cell, words, game, appetite, (bites, most));
    }
}

/// The rabbit's bites, if they are known.
pub(crate) fn bites(game: &Draft, plates: &Plates) -> Option<Bites> {
    match game.settings.team? {
        RabbitChoice::Appetite(appetite) => plates.of(appetite),
        RabbitChoice::Bites(bites) => Some(bites),
    }
}

/// "Hungry: the rabbit wins at bite 7"
pub(crate) fn with_bites(words: &Words, name: String, bites: Option<Bites>) -> String {
    match bites {
        Some(bites) => say!(words, "set-up-bites", choice = name, bites = bites.get()),
        None => name,
    }
}

/// A rabbit that was asked for by number is none of the three, and has its number on the picture.
fn team_choice(sheet: &mut Sheet, cell: Area, words: &Words, game: &Draft) {
    let name: String = say!(words, "set-up-team");
    let numbered: Option<Bites> = match game.settings.team {
        Some(RabbitChoice::Bites(bites)) => Some(bites),
        _ => None,
    };
    let label: String = spoken(words, with_bites(words, name.clone(), numbered), game.is_team());
    sheet.control(cell, SetUp::Team, label, |face: &mut Sheet| {
        let picture: Area = way(face, cell, Art::WayTeam, &name);
        if let Some(bites) = numbered {
            let height: f32 = (picture.height * 0.2).max(30.0);
            let tag: Area = Area::new(picture.x + 5.0, picture.y + 5.0, height * 2.7, height);
            face.plate(tag, Plate::KEY.round());
            face.tally(tag.inset(5.0, 4.0), Art::PlateRound, bites.get());
        }
        if game.is_team() {
            tick(face, cell);
        }
    });
}

/// Gives back where the picture is.
fn way(sheet: &mut Sheet, cell: Area, art: Art, name: &str) -> Area {
    let margin: f32 = (cell.width * 0.035).max(6.0);
    let mut room: Area = cell.inset(margin, margin);
    let line: f32 = (room.height - room.width / art.aspect()).clamp(21.0, 60.0);
    let line: Area = room.cut_bottom(line.max(room.height * 0.17), 0.0);
    let picture: Area = room.fitting(art.aspect());
    sheet.picture(picture, art);
    let size: Size = Size::nearest(picture.width * 0.1).max(Size::Body);
    sheet.text(line.shifted(0.0, margin * 0.4), name, Style::bold(size).centred());
    picture
}

/// `most` is the largest count of the three, so that all their plates are of one size.
fn rabbit(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    appetite: Appetite,
    (bites, most): (Option<Bites>, u16),
) {
    let is_chosen: bool = game.settings.team == Some(RabbitChoice::Appetite(appetite));
    let name: String = say!(words, "set-up-rabbit", rabbit = appetite.key());
    let label: String = spoken(words, with_bites(words, name.clone(), bites), is_chosen);
    sheet.control(cell, SetUp::Rabbit(appetite), label, |face: &mut Sheet| {
        if is_chosen {
            picked(face, cell);
        } else {
            face.plate(cell, Plate::flat(CREAM.with_alpha(0.72)).rounded(16.0));
        }
        let mut room: Area = cell.inset(4.0, (cell.height * 0.035).max(4.0));
        // Their plates are worked out only for a team.
        let table: Area =
            room.cut_bottom(if game.is_team() { (room.height * 0.2).max(20.0) } else { 0.0 }, 0.0);
        let size: Size = Size::nearest(cell.width.min(cell.height * 0.8) * 0.15);
        face.text(
            room.cut_bottom(size.line_height() + 1.0, 0.0),
            name,
            Style::bold(size).centred(),
        );
        face.figure(room, Art::RabbitAppetite(appetite as u8));
        if let Some(bites) = bites {
            lay_plates(face, table.inset(3.0, 0.0), bites.get(), most);
        }
        if is_chosen {
            tick(face, cell);
        }
    });
}

fn lay_plates(sheet: &mut Sheet, table: Area, count: u16, most: u16) {
    let side_with = |columns: u16| {
        (table.width / f32::from(columns)).min(table.height / f32::from(most.div_ceil(columns)))
    };
    let by_size = |one: &u16, other: &u16| side_with(*one).total_cmp(&side_with(*other));
    let columns: u16 = (5..=10).rev().max_by(by_size).unwrap_or(5);
    let side: f32 = side_with(columns);
    if side < SMALLEST_PLATE {
        return sheet.tally(table.at_most(table.width, 32.0), Art::PlateRound, count);
    }
    let (columns, rows): (u16, u16) = (columns.min(count), most.div_ceil(columns));
    let block: Area = table.centred(side * f32::from(columns), side * f32::from(rows));
    for place in block.grid(columns.into(), rows.into(), 0.0).take(count.into()) {
        sheet.picture(place, Art::PlateRound);
    }
}
