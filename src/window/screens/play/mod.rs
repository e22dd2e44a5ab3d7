//! The cards round the big garden.

mod banner;
mod buttons;
mod diary;
mod dice_card;
mod layout;
mod rulers;

pub(crate) use layout::PlayLayout;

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
        Intent,
        art::Art,
        playback::{Beat, Stage},
        ui::{Area, Motion, Sheet, Style},
        words::capitalised,
    },
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: &Stage) {
    let layout = PlayLayout::new(view.viewport, stage.setup.roster.len());
    if let Some(logo) = layout.logo {
        sheet.picture(logo.fitting(LOGO_ASPECT), Art::Logo);
    }
    rulers::draw(sheet, view, stage);
    if let Some(offer) = stage.persons_offer() {
        // For the keyboard's focus. Pointers on the soil are read as gestures.
        let label = format!("Plant the {}", offer.item);
        sheet.control(view.board.soil, Intent::PlantAtCursor, label, |_| {}).primary();
    }
    banner::draw(sheet, layout.banner, view, stage);

    let winning: Vec<Total> = match stage.dice {
        None => bots::winning_totals(&stage.portrait(stage.seat).position),
        Some(_) => Vec::new(),
    };
    let mut dice = sheet.card(layout.dice, if layout.roll_table.is_some() { 14.0 } else { 7.0 });
    let table = match layout.roll_table {
        Some(card) => {
            let mut room = sheet.card(card, 13.0);
            sheet.text(
                room.cut_top(24.0, 6.0).inset(4.0, 0.0),
                "What the dice give",
                Style::bold(17.0),
            );
            room
        }
        None => dice.cut_bottom(dice.height * 0.43, 4.0),
    };
    dice_card::draw(sheet, dice, view, stage, &winning);
    roll_table::draw(sheet, table, stage.dice.map(|dice| dice.total()), &winning);

    buttons::draw(sheet, layout.buttons, view, stage);
    rivals(sheet, layout.rivals, stage);
    if let Some(area) = layout.diary {
        diary::draw(sheet, area, stage);
    }
    if matches!(stage.beat, Some(Beat::Fact(Fact::TurnLost { .. }))) && stage.looking_at.is_none() {
        let side = view.board.soil.width * 0.55;
        sheet.icon(view.board.soil.centred(side, side), Art::IconNoRoom).moving(Motion::Pop);
    }
    if stage.winner.is_some() && stage.beat.is_some() {
        let height = layout.board.height * 0.62;
        let ground = layout.meadow.at(0.0, 1.0).with_x(layout.board.x + height * 0.4);
        let nancy = Area::standing_on(ground, height * NANCY_ASPECT, height);
        sheet.picture(nancy, Art::NancyCheer).moving(Motion::Pop);
    }
}

fn rivals(sheet: &mut Sheet, area: Area, stage: &Stage) {
    let seats = stage.setup.roster.len();
    let order: Vec<Seat> = match seats {
        ..layout::CROWD => (1..seats).map(|turns| stage.seat.after(turns, seats)).collect(),
        _ => stage.seats().collect(),
    };
    let (gap, aspect) = if area.height > 200.0 { (9.0, 1.5) } else { (4.0, 1.2) };
    for (cell, seat) in area.best_grid(order.len(), aspect, gap).zip(order) {
        let bot = stage.setup.roster[seat.index()].bot;
        let note =
            bot.map_or("Person".to_owned(), |level| format!("Computer · {}", capitalised(level)));
        let is_next = seat == stage.seat.after(1, seats) && stage.winner.is_none();
        let card = GardenCard { stage, seat, tag: is_next.then(|| "Next".to_owned()), note };
        card.draw(sheet, cell.at_most(320.0, cell.height));
    }
}
