//! What the play screen has only in a room: which gardener is you, who has had their turn, and that
//! there is nothing to do but wait.

use bevy::{color::Alpha, math::vec2};

use super::Scene;
use crate::{
    rules::Seat,
    window::{
        art::{Art, Mood},
        board::PlayLayout,
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::say,
};

pub(super) const DONE: Plate = Plate::flat(PALE_GREEN).outlined().round();
const ROUND_WIDTH: f32 = 58.0;
/// A shorter one has no room to spare for the round.
const SHORTEST_TRACK: f32 = 240.0;

/// Over the seats. The round takes its room from `track`.
pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, track: &mut Area, scene: &Scene) {
    if scene.sideshows.is_some() {
        round(sheet, track, scene);
    }
    for (&cell, seat) in layout.seats.iter().zip(scene.stage.seats()) {
        let top: Area = corner_of(sheet, cell, scene, seat);
        if scene.is_ours(seat) {
            flag(sheet, top, Size::Small, scene);
        } else if let Some(is_done) = scene.is_done(seat) {
            let side: f32 = (cell.size().min_element() * 0.34).clamp(18.0, 34.0);
            sheet.icon(Area::new(top.right() - side, top.y, side, side), status(is_done));
        }
    }
}

/// The part of a seat's cell that its gardener and garden fill.
fn corner_of(sheet: &Sheet, cell: Area, scene: &Scene, seat: Seat) -> Area {
    let face: Option<Area> = sheet.largest_face(scene.stage.face(seat), cell);
    let top: f32 = face.map_or(cell.y, |face: Area| face.y.max(cell.y));
    Area { y: top, height: cell.bottom() - top, ..cell }
}

pub(super) fn status(is_done: bool) -> Art {
    if is_done { Art::BadgeTick } else { Art::BadgeChoosing }
}

/// "You", at the top right of `area`. Gives back its width.
pub(super) fn flag(sheet: &mut Sheet, area: Area, size: Size, scene: &Scene) -> f32 {
    let (you, style): (String, Style) = (say!(scene.view.words, "party-you"), Style::bold(size));
    let (width, height): (f32, f32) =
        (style.width_of(&you) + size.pixels(), size.line_height() + 3.0);
    let x: f32 = (area.right() - width).max(0.0);
    let room: Area = sheet.plate(Area::new(x, area.y, width, height), Plate::LIT.round());
    sheet.text(room, you, style.centred());
    width
}

pub(super) fn round(sheet: &mut Sheet, track: &mut Area, scene: &Scene) {
    if track.width > SHORTEST_TRACK {
        let is_wide: bool = scene.view.viewport.shape == Shape::Wide;
        let width: f32 = ROUND_WIDTH * if is_wide { 1.5 } else { 1.0 };
        let card: Area = track.cut_left(width, 4.0).at_most(width, width * 0.76);
        let mut room: Area = sheet.plate(card, Plate::flat(CREAM).outlined()).inset(3.0, 2.0);
        sheet.icon(room.cut_top(room.height * 0.52, 0.0).inset(-6.0, -6.0), Art::IconAllAtOnce);
        sheet.text(room, latest_round(scene), Style::bold(Size::Large).centred());
    }
}

pub(super) fn latest_round(scene: &Scene) -> u32 {
    scene.stage.seats().map(|seat: Seat| scene.stage_of(seat).round).fold(1, u32::max)
}

pub(super) fn veil(sheet: &mut Sheet, scene: &Scene) {
    let soil: Area = scene.board.soil;
    sheet.plate(soil, Plate::flat(CREAM.with_alpha(0.3)).rounded(0.0));
}

/// In place of the dice: that my turn is done, or whose it is.
pub(super) fn resting(sheet: &mut Sheet, dice: Area, scene: &Scene) {
    let pill: Area = dice.fitting(2.15).at_most(f32::MAX, 84.0);
    let mut room: Area = sheet.plate(pill, DONE).inset(pill.height * 0.12, pill.height * 0.1);
    if scene.sideshows.is_none() {
        let head: Art = Art::head(scene.stage.face(scene.stage.seat), Mood::Calm);
        return sheet.icons(room, &[Art::IconWaiting, head]);
    }
    let side: f32 = room.height.min(room.width * 0.3);
    sheet.icon(
        Area::around(room.cut_left(side, 2.0).centre() + vec2(1.0, 0.0), side, side),
        Art::BadgeTick,
    );
    sheet.text(room, say!(scene.view.words, "party-done"), Style::bold(Size::Heading).centred());
}
