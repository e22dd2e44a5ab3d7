//! A gift: its giver, its wrapping, and the name of the friend whose garden is on the board.

use bevy::{
    color::Color,
    math::{Vec2, vec2},
};

use super::Scene;
use crate::{
    game::{Fact, Offer},
    rules::{Item, Seat, Square},
    window::{
        art::{Art, Mood},
        board::{Board, PlayLayout},
        playback::{Beat, Stage},
        ui::{Area, Plate, Sheet, theme::Livery},
    },
};

/// The plant that is being given, until it is in the ground.
pub(super) fn in_hand(scene: &Scene) -> Option<Art> {
    scene.stage.receiver()?;
    let item: Item = match scene.stage.beat {
        Some(Beat::Fact(Fact::Gift { item, .. })) => item,
        _ => scene.stage.offered?.0,
    };
    let looks: u8 = scene.awaited.offer().map_or(0, |offer: &Offer| offer.looks);
    Some(scene.view.varieties.plant(item, looks, 0))
}

/// Whoever's turn it is, holding out their gift, as tall as `area` and at its left. Gives back the
/// room that remains.
pub(super) fn giver(sheet: &mut Sheet, mut area: Area, scene: &Scene) -> Area {
    let (stage, side): (&Stage, f32) = (&scene.stage, area.height.min(area.width / 1.26));
    let both: Area = area.cut_left(side * 1.26, 0.0);
    let figure: Area = Area::new(both.x, both.bottom() - side, side, side);
    sheet.icon(figure, Art::Glow);
    match in_hand(scene) {
        Some(plant) => {
            let parcel: Area = Area::standing_on(figure.at(1.0, 0.72), side * 0.5, side * 0.68);
            sheet.gift(parcel, plant, stage.livery(stage.seat));
            sheet.icon(figure, Art::giving(stage.face(stage.seat)));
        }
        None => {
            sheet.icon(figure, Art::figure(stage.face(stage.seat)));
        }
    }
    area
}

/// On a wide screen, an arrow leads from the giver to the big garden.
pub(super) fn beside_the_board(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let rest: Area = giver(sheet, layout.giving, scene);
    let from: Vec2 = rest.at(0.0, 0.8) - vec2(rest.height * 0.1, 0.0);
    let width: f32 = (scene.board.soil.x + 6.0 - from.x).min(rest.height * 0.7);
    let arrow: Area = Area::new(from.x, from.y, width, width / 1.5);
    sheet.picture(arrow, Art::GiftArrow).tinted(scene.stage.livery(scene.stage.seat).colour);
    for (across, down, share) in [(0.36, 0.0, 0.24), (0.5, 0.32, 0.15)] {
        sheet.icon(Area::around(arrow.at(across, down), width * share, width * share), Art::Heart);
    }
}

/// On a phone, the giver and the receiver face each other.
pub(super) fn face_to_face(sheet: &mut Sheet, area: Area, scene: &Scene, receiver: Seat) {
    let side: f32 = (area.height + 10.0).min(area.width / 2.6);
    let both: Area = Area::standing_on(area.at(0.5, 1.0) + vec2(0.0, 7.0), side * 2.6, side);
    let mut rest: Area = giver(sheet, both, scene);
    sheet.icon(rest.cut_right(side, 0.0), Art::figure(scene.stage.face(receiver)));
    let arrow: Area = Area::around(rest.at(0.65, 0.62), side * 0.48, side * 0.32);
    let colour: Color = scene.stage.livery(scene.stage.seat).colour;
    sheet.picture(arrow, Art::GiftArrow).tinted(colour).tilted(-18.0);
    sheet.icon(Area::around(rest.at(0.6, 0.28), side * 0.24, side * 0.24), Art::Heart);
}

/// The giver's bow and tag, on the ghost and then on the plant as it grows.
pub(super) fn wrapping(sheet: &mut Sheet, scene: &Scene) {
    let (stage, board): (&Stage, &Board) = (&scene.stage, &scene.board);
    let aimed: Option<&Offer> =
        scene.awaited.offer().filter(|offer: &&Offer| scene.aim.misfit(offer).is_none());
    let place: Option<Area> = match stage.beat {
        _ if stage.receiver() != Some(board.seat) => None,
        Some(Beat::Fact(Fact::Planted { item, at, .. })) => Some(board.area_of(item, at)),
        _ => aimed
            .zip(scene.aim.cursor)
            .map(|(offer, at): (&Offer, Square)| board.area_of(offer.item, at)),
    };
    let Some(place) = place.filter(|place: &Area| board.soil.contains(place.at(0.7, 0.8))) else {
        return;
    };
    let side: f32 = place.width.min(board.square_side() * 1.6);
    let bow: Area = Area::around(place.at(0.47, 0.77), side * 0.4, side * 0.32);
    let tag: Area = Area::around(place.at(0.78, 0.78), side * 0.28, side * 0.35);
    sheet.picture(bow, Art::GiftBow).tinted(stage.livery(stage.seat).colour);
    sheet.picture(tag, Art::GiftTag).tilted(-18.0);
    let head: Area = Area::around(tag.at(0.54, 0.6), tag.width * 0.9, tag.width * 0.9);
    sheet.icon(head, Art::head(stage.face(stage.seat), Mood::Delighted)).tilted(-18.0);
}

/// On the edging: at its top, unless the rulers are there.
pub(super) fn owners_tag(sheet: &mut Sheet, scene: &Scene) {
    let (stage, board): (&Stage, &Board) = (&scene.stage, &scene.board);
    let height: f32 = (board.rail() + 4.0).clamp(24.0, 40.0);
    let top: f32 = match scene.shows_rulers() {
        true => board.soil.bottom(),
        false => board.soil.y - height,
    };
    let width: f32 = (height * 4.2).min(board.soil.width * 0.6);
    let mut tag: Area = Area::new(board.soil.right() - width - height * 0.5, top, width, height);
    let livery: Livery = stage.livery(board.seat);
    sheet.plate(tag, Plate::flat(livery.colour).outlined().round());
    let face: Area = tag.cut_left(height, 0.0).inset(-height * 0.15, -height * 0.15);
    sheet.icon(face, Art::portrait(stage.face(board.seat), stage.mood(board.seat)));
    sheet.name(tag.inset(height * 0.25, 0.0), stage.name(board.seat), livery);
}
