//! The gardeners of a new game, side by side.

use bevy::prelude::*;

use super::{seat_editor, twists};
use crate::{
    rules::{Creature, Entrant, Level, Name, Roster, Seat},
    window::{
        art::{Art, Mood},
        session::Draft,
        state::{Intent, intent::SetUp},
        ui::{Area, Plate, Sheet, Size, Style, lettering, theme::*},
    },
    words::{Words, say},
};

const WIDEST: f32 = 138.0;

/// A seat's `mark` takes the place of a computer's badge. `add` is the button after them.
pub(crate) fn draw(
    sheet: &mut Sheet,
    area: Area,
    words: &Words,
    game: &Draft,
    mark: impl Fn(Seat) -> Option<Art>,
    add: (&str, Intent),
) {
    let count: usize = (game.seats.len() + 1).min(Roster::MOST);
    let mut cells = area
        .at_most(count as f32 * (WIDEST + 4.0), area.height)
        .best_grid(count, 0.78, 4.0)
        .map(|cell: Area| cell.at_most(WIDEST, cell.width.min(WIDEST) + 34.0));
    for (seat, cell) in Seat::all(game.seats.len()).zip(&mut cells) {
        gardener(sheet, cell, words, game, seat, mark(seat));
    }
    if let Some(cell) = cells.next() {
        sheet.round_button(cell, (Art::IconPlus, add.0, add.1));
    }
}

/// In one row, with the chosen seat as the tab of a panel that changes it.
pub(super) fn with_editor(
    sheet: &mut Sheet,
    mut area: Area,
    words: &Words,
    game: &Draft,
    chosen: Seat,
) {
    let pale: Plate = Plate::flat(Livery::of(game.face(chosen)).pale).rounded(20.0);
    let mut row: Area = area.cut_top(area.height * 0.5, 4.0);
    sheet.plate(area, pale);
    let others: f32 = game.seats.len().min(Roster::MOST - 1) as f32;
    let tab: f32 = (row.width - others * 50.0).clamp(124.0, WIDEST + 26.0);
    let width: f32 = ((row.width - tab) / others).min(WIDEST);
    for seat in Seat::all(game.seats.len()) {
        if seat == chosen {
            let cell: Area = row.cut_left(tab, 0.0);
            sheet.plate(Area { height: cell.height + 44.0, ..cell }, pale);
            chosen_gardener(sheet, cell, words, game, seat);
        } else {
            let mut cell: Area = row.cut_left(width, 0.0).inset(width * 0.02, 3.0);
            gardener(
                sheet,
                cell.cut_bottom(cell.height.min(width + 36.0), 0.0),
                words,
                game,
                seat,
                None,
            );
        }
    }
    if game.seats.len() < Roster::MOST {
        let mut cell: Area = row.cut_left(width, 0.0);
        let add: String = say!(words, "set-up-add");
        let place: Area = cell.cut_bottom(cell.height.min(width + 50.0), 0.0);
        sheet.round_button(place, (Art::IconPlus, &add, SetUp::AddSeat));
    }
    seat_editor::panel(sheet, area.inset(10.0, 10.0), words, game, chosen);
}

fn gardener(
    sheet: &mut Sheet,
    cell: Area,
    words: &Words,
    game: &Draft,
    seat: Seat,
    mark: Option<Art>,
) {
    let label: String = described(words, game, seat);
    sheet.control(cell, SetUp::Choose(game.control_of(seat)), label, |face: &mut Sheet| {
        let mut room: Area = cell.inset(1.0, 2.0);
        let tag: Area = room.cut_bottom((cell.height * 0.23).clamp(22.0, 34.0), -2.0);
        let side: f32 = room.size().min_element();
        portrait(
            face,
            Area::standing_on(room.at(0.5, 1.0), side, side),
            game,
            seat,
            Mood::Calm,
            mark,
        );
        let tag: Area = tag.at_most(side * 1.1 + 30.0, tag.height);
        face.name_tag(tag, &game.seats[seat.index()].entrant.name, Livery::of(game.face(seat)));
    });
}

fn chosen_gardener(sheet: &mut Sheet, mut cell: Area, words: &Words, game: &Draft, seat: Seat) {
    let name: &Name = &game.seats[seat.index()].entrant.name;
    let tag: Area = cell.cut_bottom(FINGER, 0.0).inset(6.0, 0.0);
    let picture: Area = Area { height: cell.height + 4.0, ..cell }.inset(20.0, 0.0).square();
    let mut corner: Area = cell.cut_right(FINGER, 0.0);
    let label: String = described(words, game, seat);
    sheet.control(cell, SetUp::Choose(game.control_of(seat)), label, |face: &mut Sheet| {
        portrait(face, picture.shifted(-6.0, 2.0), game, seat, Mood::Delighted, None);
    });
    let label: String = say!(words, "set-up-rename", name = name.as_str());
    sheet.control(tag, SetUp::Rename(game.control_of(seat)), label, |face: &mut Sheet| {
        let mut room: Area =
            face.plate(tag.inset(0.0, 3.0), Plate::KEY.rounded(9.0)).inset(8.0, 6.0);
        face.icon(room.cut_right(18.0, 2.0), Art::IconPencil);
        let shown: String = lettering::naming(name, room.width, str::to_owned);
        face.text(room, shown, Style::bold(Size::Large).centred());
    });
    let cross: Area = corner.cut_top(FINGER, 0.0);
    let label: String = say!(words, "set-up-remove", name = name.as_str());
    sheet.control(cross, SetUp::RemoveSeat(game.control_of(seat)), label, |face: &mut Sheet| {
        let disc: Area = cross.inset(6.0, 6.0).shifted(3.0, -3.0);
        face.plate(disc, Plate::KEY.round());
        face.icon(disc.inset(7.0, 7.0), Art::IconClose);
    });
}

fn portrait(
    sheet: &mut Sheet,
    area: Area,
    game: &Draft,
    seat: Seat,
    mood: Mood,
    mark: Option<Art>,
) {
    sheet.icon(area, Art::portrait(game.face(seat), mood));
    badges(sheet, area, game, seat, mark);
}

/// Round the face in `area`: one for each help that they have, and `mark` or a computer's.
pub(crate) fn badges(sheet: &mut Sheet, area: Area, game: &Draft, seat: Seat, mark: Option<Art>) {
    let is_little: bool = game.advantage(seat).little;
    let step: f32 = area.height * if is_little { 0.3 } else { 0.34 };
    for ((art, _), place) in twists::helps(game, seat).zip(u8::from(is_little)..) {
        sheet.badge(area.shifted(0.0, -step * f32::from(place)), 0.13, art);
    }
    if is_little {
        let side: f32 = (area.width * 0.44).max(22.0);
        sheet.icon(Area::around(area.at(0.14, 0.78), side, side), Art::BadgeLittle);
    }
    let is_a_computer: bool = game.seats[seat.index()].entrant.bot.is_some();
    if let Some(art) = mark.or(is_a_computer.then_some(Art::IconComputer)) {
        sheet.badge(area, 0.87, art);
    }
}

pub(crate) fn described(words: &Words, game: &Draft, seat: Seat) -> String {
    let (entrant, creature): (&Entrant, Creature) =
        (&game.seats[seat.index()].entrant, game.face(seat));
    let mut parts: Vec<String> = vec![say!(
        words,
        "set-up-seat",
        name = entrant.name.as_str(),
        creature = words.creature(creature),
        level = entrant.bot.map_or("none", Level::key)
    )];
    if game.advantage(seat).little {
        parts.push(say!(words, "set-up-little"));
    }
    for (_, help) in twists::helps(game, seat) {
        parts.push(say!(words, "set-up-help", help = help));
    }
    words.list(parts.into_iter())
}
