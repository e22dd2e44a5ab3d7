//! Every gardener with their garden, always in the same place. Pressing one gives a closer look.

use bevy::color::Alpha;

use super::Scene;
use crate::{
    rules::Seat,
    window::{
        art::{Art, Mood},
        board::{PlayLayout, Stand},
        playback::{Mishap, Stage},
        screens::online::absence,
        state::intent::Look,
        ui::{Area, Plate, Sheet, theme::*},
    },
    words::say,
};

pub(super) fn draw(sheet: &mut Sheet, layout: &PlayLayout, scene: &Scene) {
    let stage = &*scene.stage;
    for (&cell, seat) in layout.seats.iter().zip(stage.seats()) {
        let is_on_board = seat == scene.board.seat;
        if is_on_board && layout.side_by_side {
            let Stand { head, name, .. } = Stand::within(cell);
            let figure = Area::standing_on(head.at(0.5, 0.84), head.width * 1.25, head.height);
            sheet.icon(figure.inset(0.0, figure.height * 0.02), Art::Glow);
            match stage.mood(seat) {
                Mood::Dismayed => sheet.icon(head, Art::head(stage.face(seat), Mood::Dismayed)),
                _ => sheet.figure(figure, Art::cheer(stage.face(seat))),
            };
            sheet.name_tag(name, stage.name(seat), stage.livery(seat));
            continue;
        }
        let label = say!(
            scene.view.words,
            "play-seat",
            name = stage.name(seat).as_str(),
            left = stage.squares_left(seat)
        );
        let is_pair = cell.height > 96.0 && stage.setup.roster.len() == 2 && !layout.side_by_side;
        let cell = if is_pair { cell.at_most(cell.width, cell.width * 0.65) } else { cell };
        sheet.control(cell, Look::At(seat), label, |face| {
            if is_on_board {
                face.plate(
                    cell,
                    Plate::flat(CREAM.with_alpha(0.9)).rounded(cell.height.min(cell.width) * 0.18),
                );
            }
            let room = if layout.side_by_side { cell } else { cell.inset(2.0, cell.height * 0.03) };
            let picture = match cell {
                _ if is_pair => pair(face, room, stage, seat),
                _ if cell.height > 130.0
                    || (cell.height > 96.0 && cell.width < 2.0 * cell.height) =>
                {
                    stand(face, room, stage, seat)
                }
                Area { width: 150.0.., .. } => row(face, room, stage, seat),
                _ => chip(face, room, stage, seat),
            };
            badges(
                face,
                picture,
                stage,
                seat,
                scene.visit.as_ref().and_then(|it| absence(it, seat)),
            );
        });
    }
}

/// Each of these four gives back what its badges stand at the foot of.
fn stand(sheet: &mut Sheet, area: Area, stage: &Stage, seat: Seat) -> Area {
    let Stand { head, garden, name } = Stand::within(area);
    sheet.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
    sheet.garden(garden, stage.thumbnail(seat), stage.livery(seat).colour);
    sheet.name_tag(name, stage.name(seat), stage.livery(seat));
    if garden.width > 120.0 {
        head.inset(-head.width * 0.15, 0.0).shifted(0.0, -head.height * 0.15)
    } else {
        garden
    }
}

fn pair(sheet: &mut Sheet, area: Area, stage: &Stage, seat: Seat) -> Area {
    let side = (area.width * 0.53).min(area.height - 6.0);
    let mut left = area.at_most(area.width - 10.0, side);
    sheet.garden(left.cut_right(side, 4.0), stage.thumbnail(seat), stage.livery(seat).colour);
    sheet.name_tag(
        left.cut_bottom((side * 0.2).max(22.0), 0.0),
        stage.name(seat),
        stage.livery(seat),
    );
    sheet.icon(left, Art::portrait(stage.face(seat), stage.mood(seat)));
    left.square()
}

fn row(sheet: &mut Sheet, area: Area, stage: &Stage, seat: Seat) -> Area {
    let (livery, mut between) = (stage.livery(seat), area.inset(4.0, 0.0));
    let portrait = between.cut_left(area.height.min(area.width * 0.3), 0.0).square();
    let garden = between.cut_right(area.height.min(area.width * 0.33), 0.0).square();
    let bar = between.at_most(between.width, (area.height * 0.4).clamp(28.0, 40.0));
    sheet.plate(bar.inset(-portrait.width * 0.25, 0.0), Plate::flat(livery.colour).outlined());
    sheet.name(bar.inset(2.0, 0.0), stage.name(seat), livery);
    sheet.icon(portrait, Art::portrait(stage.face(seat), stage.mood(seat)));
    sheet.garden(garden, stage.thumbnail(seat), livery.colour);
    portrait
}

/// With no room for a name.
fn chip(sheet: &mut Sheet, area: Area, stage: &Stage, seat: Seat) -> Area {
    let side = area.size().min_element().min(area.size().max_element() * 0.62);
    let both = area.at_most(side * 1.9, side * 1.7);
    let head = Area::new(both.x - side * 0.08, both.y - side * 0.08, side * 1.12, side * 1.12);
    let garden = Area::new(both.right() - side, both.bottom() - side, side, side);
    sheet.garden(garden, stage.thumbnail(seat), stage.livery(seat).colour);
    sheet.icon(head, Art::head(stage.face(seat), stage.mood(seat)));
    garden
}

fn badges(sheet: &mut Sheet, face: Area, stage: &Stage, seat: Seat, absence: Option<Art>) {
    let is_bot = stage.gardener(seat).bot.is_some() && face.width > 40.0;
    if let Some(art) = absence.or(is_bot.then_some(Art::IconComputer)) {
        sheet.badge(face, 0.13, art);
    }
    match stage.mishap(seat) {
        Some(Mishap::Bitten) => sheet.badge(face, 0.87, Art::IconRabbit),
        Some(Mishap::NoRoom) => sheet.badge(face, 0.87, Art::IconNoRoom),
        None => {}
    }
}
