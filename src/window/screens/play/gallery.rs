//! A round played at once, for a screen that only watches: every garden side by side, each with its
//! own dice.

use bevy::color::Alpha;

use super::{Scene, bubble, buttons, rival, room_marks, seats, track};
use crate::{
    game::TurnLog,
    rules::{Item, Seat, Square},
    window::{
        art::Art,
        board::{PlayLayout, Stand},
        playback::{Beat, Stage},
        state::intent::Look,
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

/// With more places than this, markers would only hide the soil.
const MOST_MARKERS: usize = 16;
/// Of a tray's width to its height.
const TRAY: f32 = 3.6;

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let mut course: Area = layout.track;
    buttons::draw(sheet, layout, &mut course, scene);
    if scene.view.viewport.shape == Shape::Wide {
        heading(sheet, layout, scene);
        bubble::draw(sheet, layout, scene, &[]);
    } else {
        room_marks::round(sheet, &mut course, scene);
    }
    for (&cell, seat) in layout.seats.iter().zip(scene.stage.seats()) {
        gardener(sheet, cell, scene, seat);
    }
    track::draw(sheet, course, &scene.stage);
}

fn heading(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let words: &Words = &scene.view.words;
    let round: String = say!(words, "round", round = room_marks::latest_round(scene));
    sheet.ribbon(layout.name, Livery::RED, |_| round);
    let (way, style): (String, Style) = (say!(words, "party-at-once"), Style::bold(Size::Large));
    let mut below: Area = layout.dice;
    let tag: Area = below.cut_top(38.0, 0.0).at_most(style.width_of(&way) + 76.0, 38.0);
    let mut room: Area = sheet.plate(tag, Plate::LIT.round()).inset(12.0, 2.0);
    sheet.icon(room.cut_left(44.0, 4.0).inset(0.0, -5.0), Art::IconAllAtOnce);
    sheet.text(room, way, style.centred());
}

fn gardener(sheet: &mut Sheet, cell: Area, scene: &Scene, seat: Seat) {
    let stage: &Stage = scene.stage_of(seat);
    let is_done: bool = scene.is_done(seat) == Some(true);
    let mut upper: Area = cell.at_most(cell.width, cell.width * 2.1);
    let height: f32 = (upper.height * 0.17).min(upper.width / TRAY);
    let foot: Area = upper.cut_bottom(height, 2.0);
    let Stand { head, garden, name } = Stand::within(upper);
    let foot: Area = Area { y: name.bottom() + 2.0, ..foot }.fitting(TRAY);
    let mut soil: Area = garden;
    sheet.control(cell, Look::At(seat), seats::spoken(scene, seat), |face: &mut Sheet| {
        if stage.offered.is_some() {
            let halo: Area = garden.inset(-3.0, -3.0);
            face.plate(halo, Plate::flat(WHITE.with_alpha(0.9)).rounded(garden.width * 0.08));
        }
        face.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
        face.garden(garden, stage.thumbnail(seat), stage.livery(seat).colour);
        face.name_tag(name, stage.name(seat), stage.livery(seat));
        seats::badges(
            face,
            head.inset(-head.width * 0.2, 0.0).shifted(0.0, -head.height * 0.2),
            scene,
            seat,
        );
        soil = face.last_soil().unwrap_or(garden);
    });
    markers(sheet, soil, stage, seat);
    rival::at_the_pace_of(sheet, scene, seat, |sheet: &mut Sheet| {
        rival::act_out(sheet, soil, stage, scene);
        tray(sheet, foot, stage, seat, is_done);
    });
}

fn markers(sheet: &mut Sheet, soil: Area, stage: &Stage, seat: Seat) {
    let Some((item, ..=MOST_MARKERS)) = stage.offered else { return };
    let marker: Art = if item == Item::Tree { Art::TargetTree } else { Art::TargetFlower };
    let side: f32 = 0.7 * soil.width / f32::from(stage.setup.size().side());
    let places: Vec<Square> = stage.garden(seat).position.places(item).collect();
    for at in places {
        sheet.icon(soil.place_of(item, at, stage.setup.size()).centred(side, side), marker);
    }
}

/// The dice, what they give, and whether the turn is over.
fn tray(sheet: &mut Sheet, area: Area, stage: &Stage, seat: Seat, is_done: bool) {
    let plate: Plate = if is_done { room_marks::DONE } else { Plate::flat(CREAM).outlined() };
    let mut room: Area = sheet
        .plate(area, plate.rounded(area.height * 0.34))
        .inset(area.height * 0.14, area.height * 0.14);
    sheet.icon(room.cut_right(room.height, 0.0), room_marks::status(is_done));
    let dice: Area = room.cut_left(room.height * 2.15, 0.0);
    match (&stage.beat, stage.this_turn()) {
        (&Some(Beat::Tumble(thrown)), _) => sheet.dice(dice, thrown, stage.livery(seat), Some(0)),
        (_, Some(&TurnLog { dice: thrown, outcome, .. })) => {
            sheet.dice(dice, thrown, stage.livery(seat), None);
            sheet.icons(room, &Art::icons(outcome));
        }
        (_, None) => {
            sheet.icon(dice, Art::IconDice).faded_if(true);
        }
    }
}
