//! The cards round the big garden.

mod banner;
mod buttons;
mod diary;
mod dice_card;
mod rulers;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    View,
    garden_card::GardenCard,
    roll_table,
    title::{LOGO_ASPECT, NANCY_ASPECT},
};
use crate::{
    bots,
    game::Fact,
    rules::{Seat, Total},
    window::{
        art::Art,
        board::{Board, CROWD, PlayLayout},
        playback::{Beat, Stage},
        session::{Aim, Awaited, Controllers, LookingAt, Replaying, TakeBacks},
        state::intent::Turn,
        ui::{Area, Motion, Sheet, Size, Style},
    },
    words::{item_key, say},
};

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    view: View<'w>,
    stage: Res<'w, Stage>,
    board: Res<'w, Board>,
    aim: Res<'w, Aim>,
    awaited: Res<'w, Awaited>,
    controllers: Res<'w, Controllers>,
    looking_at: Res<'w, LookingAt>,
    take_backs: Res<'w, TakeBacks>,
    replaying: Option<Res<'w, Replaying>>,
}

pub(super) fn draw(scene: Scene) -> Sheet {
    let (mut drawn, words, stage) = (Sheet::default(), &*scene.view.words, &*scene.stage);
    let sheet = &mut drawn;
    let layout = PlayLayout::new(&scene.view.viewport, stage.setup.roster.len());
    if let Some(logo) = layout.logo {
        sheet.picture(logo.fitting(LOGO_ASPECT), Art::Logo);
    }
    rulers::draw(sheet, &scene);
    if let Some(offer) = scene.awaited.persons_offer() {
        // For the keyboard's focus. Pointers on the soil are read as gestures.
        let label = say!(words, "play-plant-the", item = item_key(offer.item));
        sheet.control(scene.board.soil, Turn::PlantAtCursor, label, |_| {}).primary();
    }
    banner::draw(sheet, layout.banner, &scene);

    let winning: Vec<Total> = match stage.dice {
        None => bots::winning_totals(&stage.garden(stage.seat).position),
        Some(_) => Vec::new(),
    };
    let mut dice = sheet.card(layout.dice, if layout.roll_table.is_some() { 14.0 } else { 7.0 });
    let table = match layout.roll_table {
        Some(card) => {
            let mut room = sheet.card(card, 13.0);
            sheet.text(
                room.cut_top(24.0, 6.0).inset(4.0, 0.0),
                say!(words, "dice-give"),
                Style::bold(Size::Large),
            );
            room
        }
        None => dice.cut_bottom(dice.height * 0.43, 4.0),
    };
    dice_card::draw(sheet, dice, &scene, &winning);
    roll_table::draw(sheet, table, words, stage.dice.map(|dice| dice.total()), &winning);

    buttons::draw(sheet, layout.buttons, &scene);
    rivals(sheet, layout.rivals, &scene);
    if let Some(area) = layout.diary {
        diary::draw(sheet, area, words, stage);
    }
    if matches!(stage.beat, Some(Beat::Fact(Fact::TurnLost { .. }))) && scene.looking_at.0.is_none()
    {
        let side = scene.board.soil.width * 0.55;
        sheet.icon(scene.board.soil.centred(side, side), Art::IconNoRoom).moving(Motion::Pop);
    }
    if stage.winner.is_some() && stage.beat.is_some() {
        let height = layout.board.height * 0.62;
        let ground = layout.meadow.at(0.0, 1.0).with_x(layout.board.x + height * 0.4);
        let nancy = Area::standing_on(ground, height * NANCY_ASPECT, height);
        sheet.picture(nancy, Art::NancyCheer).moving(Motion::Pop);
    }
    drawn
}

fn rivals(sheet: &mut Sheet, area: Area, scene: &Scene) {
    let (words, stage) = (&*scene.view.words, &*scene.stage);
    let seats = stage.setup.roster.len();
    let order: Vec<Seat> = match seats {
        ..CROWD => (1..seats).map(|turns| stage.seat.after(turns, seats)).collect(),
        _ => stage.seats().collect(),
    };
    let (gap, aspect) = if area.height > 200.0 { (9.0, 1.5) } else { (4.0, 1.2) };
    for (cell, seat) in area.best_grid(order.len(), aspect, gap).zip(order) {
        let note = match stage.gardener(seat).bot {
            Some(level) => say!(words, "play-computer", level = words.level(level)),
            None => say!(words, "person"),
        };
        let is_next = seat == stage.seat.after(1, seats) && stage.winner.is_none();
        let (tag, lit) = (is_next.then(|| say!(words, "play-next")), scene.board.seat == seat);
        let card = GardenCard { words, stage, seat, lit, tag, note };
        card.draw(sheet, cell.at_most(320.0, cell.height));
    }
}
