//! How to play, in three pages: the rules, the dice and the keys.

use bevy::math::vec2;

use super::frame;
use crate::{
    rules::Item,
    window::{
        Intent,
        art::Art,
        input::KEYS,
        screens::{View, roll_table},
        ui::{Area, Plate, Sheet, Style},
    },
};

const TITLES: [&str; 3] = ["How to play", "What the dice give", "Keys"];

fn rules() -> [(Art, &'static str); 6] {
    [
        (Art::IconCrown, "Fill your garden first to win. A crown shows who leads."),
        (Art::IconDice, "On your turn, roll two dice. The total says what to plant."),
        (Art::plant(Item::Tree, 0, 0), "A flower takes one square. A tree takes four, two by two."),
        (Art::IconHand, "Click a place to plant there. On a touch screen, tap it twice."),
        (Art::IconNoRoom, "What has no room is lost, so keep space for trees!"),
        (Art::RabbitMunch, "Roll the rabbit, and it eats one square of your garden."),
    ]
}

pub(super) fn spoken() -> String {
    let keys = KEYS.map(|(keys, effect)| format!("{keys}: {effect}."));
    format!("{} {}", rules().map(|(_, rule)| rule).join(" "), keys.join(" "))
}

pub(super) fn draw(sheet: &mut Sheet, view: &View) {
    let page = view.page_of(TITLES.len());
    let mut room = frame(sheet, view, vec2(680.0, 620.0), TITLES[page]);
    let mut bottom = room.cut_bottom(48.0, 8.0);
    sheet.page_numbers(bottom.cut_left(150.0, 0.0), page, TITLES.len());
    sheet
        .button(bottom.cut_right(130.0, 0.0), Plate::LIT, (Art::IconTick, "Got it", Intent::Close))
        .primary();
    let columns = if room.height < 330.0 { 2 } else { 1 };
    match page {
        0 => rule_list(sheet, room, columns),
        1 => roll_table::draw(sheet, room, None, &[]),
        _ => key_list(sheet, room, columns),
    }
}

fn rule_list(sheet: &mut Sheet, area: Area, columns: usize) {
    for (cell, (art, rule)) in area.grid(columns, rules().len() / columns, 6.0).zip(rules()) {
        let mut room = sheet.plate(cell, Plate::WELL).inset(8.0, 4.0);
        sheet.icon(room.cut_left(room.height.min(60.0), 10.0), art);
        sheet.text(room, rule, Style::plain(18.0));
    }
}

fn key_list(sheet: &mut Sheet, area: Area, columns: usize) {
    for (mut cell, (keys, effect)) in area.grid(columns, KEYS.len() / columns, 5.0).zip(KEYS) {
        let cap = sheet.plate(cell.cut_left(112.0, 10.0), Plate::KEY.rounded(9.0));
        sheet.text(cap.inset(5.0, 2.0), keys, Style::bold(15.0).centred());
        sheet.text(cell, effect, Style::plain(17.0));
    }
}
