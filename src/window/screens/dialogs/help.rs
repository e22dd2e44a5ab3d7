//! How to play, in three pages: the rules, the dice and the keys.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    rules::{Item, Outcome},
    window::{
        art::Art,
        screens::roll_table,
        state::{Page, intent::Nav},
        ui::{Area, Plate, Sheet, Size, Style},
    },
    words::{Words, say},
};

fn rules(words: &Words) -> [(Art, String); 6] {
    [
        (Art::IconCrown, say!(words, "help-goal")),
        (Art::IconDice, say!(words, "help-roll")),
        (Art::plant(Item::Tree, 0, 0), say!(words, "help-sizes")),
        (Art::IconHand, say!(words, "help-plant")),
        (Art::IconNoRoom, say!(words, "help-no-room")),
        (Art::RabbitMunch, say!(words, "help-rabbit")),
    ]
}

fn keys(words: &Words) -> [(String, String); 10] {
    [
        (say!(words, "key-enter"), say!(words, "key-presses")),
        (say!(words, "key-arrows"), say!(words, "key-moves")),
        (say!(words, "key-tab"), say!(words, "key-next")),
        (say!(words, "key-escape"), say!(words, "key-back")),
        ("H".into(), say!(words, "hint")),
        ("U, R".into(), say!(words, "key-undo")),
        ("+  −".into(), say!(words, "key-zoom")),
        ("M".into(), say!(words, "key-mute")),
        ("F".into(), say!(words, "full-screen")),
        ("?".into(), say!(words, "help")),
    ]
}

pub(super) fn spoken(words: &Words) -> String {
    let totals = Outcome::ALL.map(|outcome| words.roll_table_line(outcome));
    let keys =
        keys(words).map(|(key, effect)| say!(words, "key-spoken", key = key, effect = effect));
    [&rules(words).map(|(_, rule)| rule)[..], &totals, &keys].concat().join(" ")
}

pub(super) fn draw(sheet: &mut Sheet, view: &View, page: Page) {
    let words = &*view.words;
    let titles = [say!(words, "help"), say!(words, "dice-give"), say!(words, "help-keys")];
    let page = page.of(titles.len());
    let mut room = frame(sheet, view, vec2(680.0, 620.0), &titles[page]);
    let mut bottom = room.cut_bottom(48.0, 8.0);
    sheet.page_numbers(bottom.cut_left(150.0, 0.0), words, page, titles.len());
    let done = (Art::IconTick, &*say!(words, "help-got-it"), Nav::Close);
    sheet.button(bottom.cut_right(130.0, 0.0), Plate::LIT, done).primary();
    let columns = if room.height < 330.0 { 2 } else { 1 };
    match page {
        0 => rule_list(sheet, room, words, columns),
        1 => roll_table::draw(sheet, room, words, None, &[]),
        _ => key_list(sheet, room, words, columns),
    }
}

fn rule_list(sheet: &mut Sheet, area: Area, words: &Words, columns: usize) {
    let rules = rules(words);
    for (cell, (art, rule)) in area.grid(columns, rules.len() / columns, 6.0).zip(rules) {
        let mut room = sheet.plate(cell, Plate::WELL).inset(8.0, 4.0);
        sheet.icon(room.cut_left(room.height.min(60.0), 10.0), art);
        sheet.text(room, rule, Style::plain(Size::Large));
    }
}

fn key_list(sheet: &mut Sheet, area: Area, words: &Words, columns: usize) {
    let keys = keys(words);
    for (mut cell, (keys, effect)) in area.grid(columns, keys.len() / columns, 5.0).zip(keys) {
        let cap = sheet.plate(cell.cut_left(112.0, 10.0), Plate::KEY.rounded(9.0));
        sheet.text(cap.inset(5.0, 2.0), keys, Style::bold(Size::Body).centred());
        sheet.text(cell, effect, Style::plain(Size::Large));
    }
}
