//! Nancy's tour: a season's six gardens along a path, with the stars won in each.

use bevy::prelude::*;

use super::View;
use crate::{
    album::Stars,
    challenges::Season,
    rules::{Challenge, Creature, Item, TourGarden},
    window::{
        art::{Art, Mood, Thumbnail, Varieties},
        session::Challenger,
        state::{Dialog, intent, intent::Nav},
        ui::{Area, Plate, Shape, Sheet, Size, Style, Toy, lettering, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(view: View, challenger: Res<Challenger>) -> Sheet {
    let (mut drawn, words) = (Sheet::default(), &*view.words);
    let sheet = &mut drawn;
    let (shape, season) = (view.viewport.shape, challenger.season_on(*view.page));
    let (margin, band) = if shape == Shape::Wide { (16.0, 68.0) } else { (6.0, FINGER + 4.0) };
    let mut area = view.viewport.area.at_most(1400.0, 1000.0).inset(margin, margin);
    let (mut top, mut foot) = (area.cut_top(band, 6.0), area.cut_bottom(band.min(58.0), 2.0));
    let row = if shape == Shape::Upright { area.cut_top(band, 4.0) } else { top };

    let is_roomy: bool = shape != Shape::Upright && area.height >= 440.0;
    let (columns, rows) = match shape {
        Shape::Upright => (2, 3),
        _ if is_roomy => (3, 2),
        _ => (6, 1),
    };
    if is_roomy {
        area.cut_top(50.0, 0.0);
        let flank = area.width * 0.11;
        sheet.nancy(area.cut_left(flank * 1.3, 0.0), Art::NancyPoint, &view);
        wayside(sheet, area.cut_right(flank, 0.0), season);
    }
    let stops = stops(area, columns, rows);
    path(sheet, &stops);
    for (stop, garden) in stops.into_iter().zip(season.gardens()) {
        stop_at(sheet, stop, words, &challenger, garden);
    }

    sheet.heading(top, Livery::of(Creature::Snail), say!(words, "tour-title"), words);
    let chip = match shape {
        Shape::Upright => row.at_most(300.0, row.height),
        _ => top
            .cut_right(((top.width - 6.0 * band) / 2.0 - 4.0).min(250.0), 0.0)
            .at_most(f32::MAX, 58.0),
    };
    challenger_chip(sheet, chip, words, &challenger);

    if let Some(next) = view.varieties.next_to_open() {
        let label = say!(words, "tour-next-plant", stars = next.stars);
        let mut room = sheet
            .plate(foot.cut_right((foot.width * 0.38).min(220.0), 6.0), Plate::KEY.round())
            .inset(8.0, 3.0);
        sheet.icon(room.cut_left(room.height.min(room.width * 0.3), 4.0), next.art());
        sheet.text(room, label, Style::bold(Size::Body));
        foot.cut_left(if shape == Shape::Upright { 0.0 } else { 226.0 }, 0.0);
    }
    let pager = foot.at_most(300.0, foot.height);
    let between = sheet.pager(pager, [&say!(words, "tour-earlier"), &say!(words, "tour-later")]);
    let sign = sheet.plate(between, Plate::WOOD).inset(4.0, 0.0);
    sheet.text(sign, words.season(season), Style::bold(Size::Heading).centred());
    drawn
}

/// Who is playing, with their stars. Pressing it hands over to the next person.
pub(super) fn challenger_chip(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    challenger: &Challenger,
) {
    let (name, stars) = (&challenger.name, challenger.member.tour_stars());
    let draw = |face: &mut Sheet| {
        let mut room = face.plate(area, Plate::KEY.round()).inset(8.0, 3.0);
        face.icon(
            room.cut_left(room.height.min(room.width * 0.27), 4.0),
            Art::head(challenger.face, Mood::Calm),
        );
        if challenger.has_others {
            face.icon(room.cut_right(16.0, 2.0), Art::IconForward);
        }
        let [upper, lower] = room.rows(0.0);
        face.text(
            upper,
            lettering::naming(name, upper.width, str::to_owned),
            Style::bold(Size::Body).centred(),
        );
        face.tally(
            lower,
            Art::StarWon,
            format!("{stars}/{}", TourGarden::COUNT * usize::from(Stars::MOST)),
        );
    };
    if challenger.has_others {
        let label = say!(words, "tour-challenger", name = name.as_str(), stars = stars);
        sheet.control(area, intent::Challenger::Next, label, draw);
    } else {
        draw(sheet);
    }
}

/// Room for each garden, along a path that turns back at the end of each row.
fn stops(area: Area, columns: usize, rows: usize) -> Vec<Area> {
    let mut cells: Vec<Area> = area.grid(columns, rows, 4.0).collect();
    cells.chunks_mut(columns).skip(1).step_by(2).for_each(<[Area]>::reverse);
    let stop = |(index, cell): (usize, &Area)| {
        let stop = cell.at_most(cell.width * 0.92, 250.0).fitting(0.86);
        let sway = if index % 2 == 0 { 0.4 } else { -0.4 };
        stop.shifted(0.0, sway * (cell.height - stop.height))
    };
    cells.iter().enumerate().map(stop).collect()
}

fn path(sheet: &mut Sheet, stops: &[Area]) {
    let width = stops[0].width * 0.2;
    for (width, colour) in [(width + 5.0, WOOD_LIP), (width, SAND)] {
        for pair in stops.windows(2) {
            sheet.line(pair[0].at(0.5, 0.45), pair[1].at(0.5, 0.45), width, colour);
        }
    }
    for pair in stops.windows(2) {
        for step in 1..12 {
            let stone = pair[0].at(0.5, 0.45).lerp(pair[1].at(0.5, 0.45), step as f32 / 12.0);
            sheet.picture(Area::around(stone, width * 0.36, width * 0.24), Art::TrackStone);
        }
    }
}

fn wayside(sheet: &mut Sheet, area: Area, season: Season) {
    let tree = Varieties::ALL.plant(Item::Tree, [1, 0, 2, 3][season as usize], 0);
    let [top, middle, foot] = area.rows(0.0);
    sheet.figure(top, tree);
    let small = middle.at_most(area.width * 0.6, area.width * 0.9);
    match season {
        Season::Spring => sheet.toy(small.inset(14.0, 14.0), Art::Butterfly, Toy::Butterfly),
        Season::Summer => sheet.toy(small, Art::WateringCan, Toy::WateringCan),
        Season::Autumn => sheet.toy(small.inset(10.0, 10.0), Art::Toadstool, Toy::Toadstool),
        Season::Winter => {
            sheet.figure(small, Art::Snowman);
        }
    }
    sheet.figure(foot.inset(area.width * 0.08, 0.0), tree);
}

fn stop_at(
    sheet: &mut Sheet,
    stop: Area,
    words: &Words,
    challenger: &Challenger,
    garden: TourGarden,
) {
    let (challenge, member) = (Challenge::Tour(garden), &challenger.member);
    let (stars, is_open) = (u8::from(member.stars(challenge)), member.may_play(challenge));
    let is_next = member.next_garden() == garden;
    let bed = Area { height: stop.width, ..stop }.inset(stop.width * 0.06, stop.width * 0.06);
    if is_next {
        sheet.plate(
            bed.inset(-bed.width * 0.1, -bed.width * 0.1),
            Plate::flat(CREAM).rounded(bed.width * 0.2),
        );
    }
    let state = if is_open { "open" } else { "locked" };
    let label = say!(words, "tour-stop", number = garden.number(), state = state, stars = stars);
    let piece = sheet.control(stop, Nav::Open(Dialog::Challenge(challenge)), label, |face| {
        let colour = if is_next { Livery::of(challenger.face).colour } else { WOOD };
        face.garden(bed, Thumbnail::example(challenge.plot(), stars.min(1).into()), colour);
        let side = (bed.width * 0.24).max(26.0);
        if is_open {
            face.stars(Area::standing_on(stop.at(0.5, 1.0), bed.width, bed.width * 0.3), stars);
        } else {
            face.plate(bed, Plate::flat(CREAM.with_alpha(0.45)).rounded(8.0));
            face.icon(Area::around(bed.at(0.88, 0.9), side * 1.3, side * 1.3), Art::IconLock);
        }
        let disc = face.plate(Area::around(bed.at(0.05, 0.05), side, side), Plate::KEY.round());
        face.text(disc, garden.number(), Style::bold(Size::nearest(side * 0.5)).centred());
        if is_next {
            let head = Area::around(bed.at(0.88, 0.1), side * 1.7, side * 1.7);
            face.icon(head, Art::head(challenger.face, Mood::Delighted));
        }
    });
    if is_next {
        piece.primary();
    }
}
