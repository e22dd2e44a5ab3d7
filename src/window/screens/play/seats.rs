//! Every gardener with their garden, always in the same place. Pressing one gives a closer look.

use bevy::{
    color::Alpha,
    math::{Vec2, vec2},
};

use super::{Scene, gift};
use crate::{
    game::Offer,
    rules::{Seat, Square},
    window::{
        art::{Art, Mood},
        board::{PlayLayout, Stand, hedge},
        playback::{Mishap, Stage},
        screens::online::absence,
        session::Visit,
        state::intent::Look,
        ui::{Area, Plate, Sheet, theme::*},
    },
    words::{Words, say},
};

/// Draws a seat, and gives back what its badges stand at the foot of.
type Form = fn(&mut Sheet, Area, &Scene, Seat) -> Area;

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let stage = &*scene.stage;
    for (&cell, seat) in layout.seats.iter().zip(stage.seats()) {
        if seat == scene.board.seat && layout.side_by_side {
            behind_the_board(sheet, cell, scene, seat);
            continue;
        }
        let is_team: bool = stage.setup.is_team() && !layout.side_by_side;
        let is_pair: bool = cell.height > 96.0
            && !layout.side_by_side
            && (layout.seats.len() == 2 || (is_team && cell.width > 200.0));
        let cell = if is_pair { cell.at_most(cell.width, cell.width * 0.65) } else { cell };
        let form: Form = match cell {
            _ if is_pair => pair,
            _ if is_team && cell.height > 80.0 && (100.0..200.0).contains(&cell.width) => card,
            _ if cell.height > 130.0 || (cell.height > 96.0 && cell.width < 2.0 * cell.height) => {
                stand
            }
            Area { width: 150.0.., .. } => row,
            _ => chip,
        };
        sheet.control(cell, Look::At(seat), spoken(scene, seat), |face| {
            if let Some(plate) = highlight(scene, seat) {
                face.plate(cell, plate.rounded(cell.height.min(cell.width) * 0.18));
            }
            let room = if layout.side_by_side { cell } else { cell.inset(2.0, cell.height * 0.03) };
            let picture: Area = form(face, room, scene, seat);
            badges(face, picture, scene, seat);
        });
    }
}

pub(super) fn spoken(scene: &Scene, seat: Seat) -> String {
    let (words, stage): (&Words, &Stage) = (&scene.view.words, &scene.stage);
    let name: &str = stage.name(seat).as_str();
    let mut parts: Vec<String> =
        vec![say!(words, "play-seat", name = name, left = stage.squares_left(seat))];
    parts.extend(scene.is_ours(seat).then(|| say!(words, "party-you")));
    parts.extend((scene.is_done(seat) == Some(true)).then(|| say!(words, "party-done")));
    words.list(parts.into_iter())
}

/// The gardener who is looked at or has the turn, and the friend whose garden is in play.
fn highlight(scene: &Scene, seat: Seat) -> Option<Plate> {
    if seat == scene.in_the_limelight() {
        Some(Plate::flat(CREAM.with_alpha(0.9)))
    } else {
        (seat == scene.board.seat).then(|| Plate::flat(scene.stage.livery(seat).pale).outlined())
    }
}

fn behind_the_board(sheet: &mut Sheet, cell: Area, scene: &Scene, seat: Seat) {
    let (stage, Stand { head, name, .. }): (&Stage, Stand) = (&scene.stage, Stand::within(cell));
    let figure = Area::standing_on(head.at(0.5, 0.84), head.width * 1.25, head.height);
    sheet.icon(figure.inset(0.0, figure.height * 0.02), Art::Glow);
    match stage.mood(seat) {
        Mood::Dismayed => sheet.icon(head, Art::head(stage.face(seat), Mood::Dismayed)),
        _ => sheet.figure(figure, Art::cheer(stage.face(seat))),
    };
    sheet.name_tag(name, stage.name(seat), stage.livery(seat));
    if scene.little.sits_at(seat) {
        little_badge(sheet, head.shifted(-head.width * 0.35, -head.height * 0.15));
    }
}

fn stand(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) -> Area {
    let (stage, Stand { head, garden, name }): (&Stage, Stand) =
        (scene.stage_of(seat), Stand::within(area));
    if seat == stage.seat && stage.receiver().is_some() && garden.width > 120.0 {
        let figure: Area =
            Area::standing_on(garden.at(0.5, 0.01), garden.width, head.height * 0.85);
        gift::giver(sheet, figure.shifted(figure.width * 0.2, 0.0), scene);
    } else {
        sheet.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
    }
    small_garden(sheet, garden, scene, seat);
    sheet.name_tag(name, stage.name(seat), stage.livery(seat));
    if garden.width > 120.0 {
        head.inset(-head.width * 0.15, 0.0).shifted(0.0, -head.height * 0.15)
    } else {
        garden
    }
}

fn pair(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) -> Area {
    let (stage, side): (&Stage, f32) =
        (scene.stage_of(seat), (area.width * 0.53).min(area.height - 6.0));
    let mut left = area.at_most(area.width - 10.0, side);
    small_garden(sheet, left.cut_right(side, 4.0), scene, seat);
    sheet.name_tag(
        left.cut_bottom((side * 0.2).max(22.0), 0.0),
        stage.name(seat),
        stage.livery(seat),
    );
    sheet.icon(left, Art::portrait(stage.face(seat), stage.mood(seat)));
    left.square()
}

/// A team-mate on a phone, whose garden is as large as it can be.
fn card(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) -> Area {
    let (stage, mut room): (&Stage, Area) =
        (&scene.stage, area.at_most(area.width - 6.0, area.width));
    let name: Area = room.cut_bottom(22.0, 2.0);
    let garden: Area = room.cut_right(room.height.min(room.width * 0.64), 0.0).square();
    let head: Area = room.inset(-3.0, 0.0).square();
    small_garden(sheet, garden, scene, seat);
    sheet.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
    sheet.name_tag(name, stage.name(seat), stage.livery(seat));
    head.inset(2.0, 2.0).shifted(0.0, 8.0)
}

fn row(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) -> Area {
    let stage: &Stage = scene.stage_of(seat);
    let (livery, mut between) = (stage.livery(seat), area.inset(4.0, 0.0));
    let portrait = between.cut_left(area.height.min(area.width * 0.3), 0.0).square();
    let garden = between.cut_right(area.height.min(area.width * 0.33), 0.0).square();
    let bar = between.at_most(between.width, (area.height * 0.4).clamp(28.0, 40.0));
    sheet.plate(bar.inset(-portrait.width * 0.25, 0.0), Plate::flat(livery.colour).outlined());
    sheet.name(bar.inset(2.0, 0.0), stage.name(seat), livery);
    sheet.icon(portrait, Art::portrait(stage.face(seat), stage.mood(seat)));
    small_garden(sheet, garden, scene, seat);
    portrait
}

/// With no room for a name.
fn chip(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) -> Area {
    let side = area.size().min_element().min(area.size().max_element() * 0.62);
    let both = area.at_most(side * 1.9, side * 1.7);
    let head = Area::new(both.x - side * 0.08, both.y - side * 0.08, side * 1.12, side * 1.12);
    let garden = Area::new(both.right() - side, both.bottom() - side, side, side);
    small_garden(sheet, garden, scene, seat);
    sheet.icon(head, Art::head(scene.stage.face(seat), scene.stage_of(seat).mood(seat)));
    garden
}

/// With its hedge and gate once a team has filled it, and the marks of a gift.
fn small_garden(sheet: &mut Sheet, area: Area, scene: &Scene, seat: Seat) {
    let (stage, frame): (&Stage, Area) = (scene.stage_of(seat), area.square());
    let (side, is_giving): (f32, bool) = (frame.width, gift::in_hand(scene).is_some());
    let mark: f32 = (side * 0.26).clamp(16.0, 44.0);
    sheet.garden(frame, stage.thumbnail(seat), stage.livery(seat).colour);
    if stage.is_gated(seat) {
        for (art, area) in hedge(frame, (side * 0.13).max(10.0)) {
            sheet.picture(area, art);
        }
        let gate: Area = Area::standing_on(frame.at(0.5, 1.03), side * 0.56, side);
        sheet.figure(gate, Art::GardenGate);
        sheet.icon(
            Area::around(frame.at(1.0, 0.0) + vec2(-0.35, 0.35) * mark, mark, mark),
            Art::StarWon,
        );
    } else if is_giving && seat == stage.seat {
        let disc: Area = Area::around(frame.corner() + mark * vec2(0.3, 0.4), mark, mark);
        sheet.plate(disc, Plate::flat(CREAM).outlined().round());
        sheet.icon(disc.inset(1.5, 1.5), Art::IconNoRoom);
    } else if is_giving && seat == stage.host {
        let place: Area = place_of_gift(frame.inset(side * 0.06, side * 0.06), scene);
        let parcel: Area = place.centred(place.width.max(mark), place.width.max(mark));
        let arrow: Area = Area::standing_on(parcel.at(-0.25, 0.55), mark * 1.3, mark * 0.87);
        sheet.plate(parcel, Plate::flat(CREAM).outlined().rounded(parcel.width * 0.2));
        sheet.icon(parcel.inset(2.0, 2.0), Art::IconGift);
        sheet.picture(arrow, Art::GiftArrow).tinted(stage.livery(stage.seat).colour).tilted(8.0);
    }
}

/// Under the ghost, or else at the first place that it could take.
fn place_of_gift(soil: Area, scene: &Scene) -> Area {
    let Some(offer) = scene.awaited.offer() else {
        return soil.inset(soil.width * 0.3, soil.width * 0.3);
    };
    let Offer { position, item, .. } = offer;
    let aimed: Option<Square> = scene.aim.cursor.filter(|_| scene.aim.misfit(offer).is_none());
    let at: Square = aimed.or(position.places(*item).next()).expect("what is offered has room");
    soil.place_of(*item, at, position.size())
}

pub(super) fn little_badge(sheet: &mut Sheet, face: Area) {
    let side: f32 = (face.width * 0.36).clamp(20.0, 52.0);
    let centre: Vec2 = face.at(0.15, 0.8).max(Vec2::splat(side / 2.0));
    sheet.icon(Area::around(centre, side, side), Art::BadgeLittle);
}

pub(super) fn badges(sheet: &mut Sheet, face: Area, scene: &Scene, seat: Seat) {
    let stage: &Stage = scene.stage_of(seat);
    let absence: Option<Art> =
        scene.visit.as_deref().and_then(|visit: &Visit| absence(visit, seat));
    let is_bot = stage.gardener(seat).bot.is_some() && face.width > 40.0;
    if let Some(art) = absence.or(is_bot.then_some(Art::IconComputer)) {
        sheet.badge(face, 0.13, art);
    } else if scene.little.sits_at(seat) {
        little_badge(sheet, face);
    }
    match stage.mishap(seat) {
        Some(Mishap::Bitten) => sheet.badge(face, 0.87, Art::IconRabbit),
        Some(Mishap::NoRoom) => sheet.badge(face, 0.87, Art::IconNoRoom),
        None => {}
    }
}
