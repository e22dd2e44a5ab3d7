//! The lobby on a wide screen: gardeners gather at Nancy's gate, beside the sign that lets others in.

use bevy::prelude::*;

use super::invitation;
use crate::{
    rules::{Creature, Entrant, Item, Roster, Seat},
    window::{
        art::Art,
        screens::{View, set_up::seats},
        session::{Draft, Visit},
        state::{
            Dialog, Screen,
            intent::{Nav, SetUp},
        },
        ui::{Area, Plate, Sheet, Size, Style, Toy, theme::*},
    },
    words::{Words, say},
};

const WIDEST_PLACE: f32 = 176.0;

/// Gives back the row for the game's buttons, and the place of the main one.
pub(super) fn draw(
    sheet: &mut Sheet,
    view: &View,
    visit: &Visit,
    game: &Draft,
    mark: impl Fn(Seat) -> Option<Art>,
) -> (Area, Area) {
    let words: &Words = &view.words;
    let mut yard: Area = view.viewport.area.at_most(1500.0, 900.0).inset(16.0, 12.0);
    let mut side: Area = yard.cut_right((yard.width * 0.29).max(260.0), 20.0);
    let (row, main): (Area, Area) = (yard.cut_bottom(76.0, 10.0), side.cut_bottom(88.0, 8.0));
    signboard(sheet, side, view, visit);

    let mut top: Area = yard.cut_top(66.0, 0.0);
    let back: (Art, &str, Nav) = (Art::IconBack, &say!(words, "back"), Nav::GoTo(Screen::Home));
    sheet.round_button(top.cut_left(60.0, 0.0), back);
    top.cut_right(60.0, 0.0);
    let places: usize = (game.seats.len() + 1).min(Roster::MOST);
    let lawn: Area = yard.cut_bottom(yard.height * if places > 6 { 0.54 } else { 0.42 }, -30.0);
    path(sheet, lawn, yard.at(0.5, 1.0));
    let lawn: Area = lawn.at_most(places as f32 * WIDEST_PLACE, lawn.height);
    gateway(sheet, Area { y: yard.y - 14.0, height: yard.height + 14.0, ..yard }, view);
    if visit.lacks_phones {
        super::what_to_check(sheet, top.inset(10.0, 0.0), words);
    } else {
        let title: String = match visit.is_hosted_here() {
            true => say!(words, "hosting-phones"),
            false => say!(words, "online-title"),
        };
        sheet.ribbon(top.at_most(420.0, top.height), Livery::of(Creature::Duck), |_| title);
    }

    let mut cells = lawn.rows_of(places, if places > 6 { 2 } else { 1 }, 4.0);
    for (seat, cell) in Seat::all(game.seats.len()).zip(&mut cells) {
        gardener(sheet, cell, words, game, seat, mark(seat));
    }
    if let Some(cell) = cells.next() {
        empty_place(sheet, cell, words);
    }
    (row, main)
}

/// From the `gate`, and under the gardeners' feet.
fn path(sheet: &mut Sheet, mut lawn: Area, gate: Vec2) {
    let clearing: Area = lawn.cut_bottom(lawn.height * 0.56, 0.0);
    let way: Area =
        Area::new(gate.x - 70.0, gate.y - 12.0, 140.0, clearing.centre().y - gate.y + 12.0);
    sheet.plate(way, Plate::flat(SAND).rounded(30.0));
    sheet.plate(clearing.inset(0.0, -4.0), Plate::flat(SAND).round());
}

fn gateway(sheet: &mut Sheet, area: Area, view: &View) {
    let arch: Area = sheet.figure(area, Art::Gateway).area;
    let nancy: Area = Area::standing_on(arch.at(0.52, 0.98), arch.width * 0.6, arch.height * 0.72);
    sheet.nancy(nancy, Art::NancyPoint, view);
    for (across, looks, side) in [(1.1, 2, 0.24), (1.24, 1, 0.18), (-0.1, 3, 0.2)] {
        let side: f32 = side * arch.height;
        sheet.figure(
            Area::standing_on(arch.at(across, 1.0), side, side),
            Art::plant(Item::Flower, looks),
        );
    }
    sheet.toy(Area::around(arch.at(1.1, 0.45), 44.0, 44.0), Art::Butterfly, Toy::Butterfly);
    let mut corner: Area = Area { width: arch.x - area.x + arch.width * 0.1, ..area };
    if corner.width > 150.0 {
        sheet.picture(
            corner.cut_top(130.0, 0.0).at_most(240.0, 130.0).fitting(Art::Logo.aspect()),
            Art::Logo,
        );
    }
}

fn signboard(sheet: &mut Sheet, area: Area, view: &View, visit: &Visit) {
    let mut board: Area = area.inset(0.0, 10.0).at_most(area.width, area.width * 1.8);
    let legs: Area = board.cut_bottom(board.height * 0.08 + 20.0, -20.0);
    for across in [0.16, 0.84] {
        let leg: Area = Area::standing_on(legs.at(across, 0.9), 26.0, legs.height);
        sheet.plate(leg, Plate::WOOD.rounded(5.0));
    }
    let frame: Area = sheet.plate(board, Plate::WOOD.rounded(26.0)).inset(14.0, 14.0);
    let mut paper: Area = sheet.plate(frame, Plate::flat(CREAM).outlined()).inset(12.0, 12.0);
    let band: Area = Area { y: board.y - 8.0, height: 58.0, ..paper };
    sheet.ribbon(band, Livery::of(Creature::Frog), |_| say!(view.words, "online-join-in"));
    sheet.icon(Area::around(board.at(0.02, 0.02), 56.0, 56.0), Art::plant(Item::Flower, 2));
    paper.cut_top(band.bottom() - paper.y, 0.0);
    invitation::draw(sheet, paper, view, visit, invitation::sharing(&view.words, visit));
}

/// The square that a figure stands in, and the tag at its feet.
fn place_in(mut cell: Area) -> (Area, Area) {
    let tag: Area = cell.cut_bottom((cell.height * 0.17).clamp(24.0, 38.0), 0.0);
    let side: f32 = cell.height.min(cell.width * 1.15);
    (Area::standing_on(cell.at(0.5, 1.0), side, side), tag.at_most(side * 0.5 + 56.0, tag.height))
}

fn gardener(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    seat: Seat,
    mark: Option<Art>,
) {
    let (entrant, creature): (&Entrant, Creature) =
        (&game.seats[seat.index()].entrant, game.face(seat));
    let (place, tag): (Area, Area) = place_in(cell);
    let label: String = seats::described(words, game, seat);
    sheet.control(cell, SetUp::Choose(game.control_of(seat)), label, |face: &mut Sheet| {
        let side: f32 = place.width;
        face.figure(Area::standing_on(place.at(0.5, 1.02), side * 0.65, side), Art::SteppingStone);
        let figure: Area = place.shifted(0.0, -side * 0.07);
        face.picture(figure, Art::figure(creature));
        if entrant.bot.is_none() {
            face.icon(Area::around(figure.at(0.17, 0.4), side * 0.25, side * 0.25), Art::HeldPhone)
                .tilted(-14.0);
        }
        seats::badges(
            face,
            figure.inset(side * 0.1, side * 0.1).shifted(0.0, side * 0.1),
            game,
            seat,
            mark,
        );
        face.name_tag(tag, &entrant.name, Livery::of(creature));
    });
}

fn empty_place(sheet: &mut Sheet, cell: Area, words: &Words) {
    let (place, tag): (Area, Area) = place_in(cell);
    let label: String = say!(words, "online-take-seat");
    sheet.control(cell, Nav::Open(Dialog::Join), &label, |face: &mut Sheet| {
        face.picture(place.shifted(0.0, place.height * 0.02), Art::EmptySpot);
        let tag: Area =
            Area::standing_on(tag.at(0.5, 1.0), cell.width.min(150.0), tag.height.max(38.0));
        let room: Area = face.plate(tag, Plate::KEY.round()).inset(8.0, 1.0);
        face.text(room, &label, Style::bold(Size::Body).centred());
    });
}
