//! How to play, in three pages: pictures, the rules in words, and the keys or a pad's buttons.

use bevy::{input::gamepad::GamepadButton, math::vec2};

use super::{View, frame};
use crate::{
    rules::{Item, Outcome, Plot},
    window::{
        art::Art,
        playback::Stage,
        screens::{roll_table, signs::Sign},
        state::{Hands, Page, intent::Nav},
        ui::{Area, Plate, Sheet, Size, Style},
    },
    words::{Words, say},
};

/// The rules are those of the game on the table.
pub(super) fn is_for_a_team(stage: Option<&Stage>) -> bool {
    stage.is_some_and(|stage: &Stage| stage.setup.is_team())
}

fn rules(words: &Words, is_team: bool) -> [(Art, String); 6] {
    let [goal, no_room, rabbit]: [(Art, String); 3] = match is_team {
        true => [
            (Art::IconTeamWin, say!(words, "help-team-goal")),
            (Art::IconGift, say!(words, "help-team-no-room")),
            (Art::RabbitMunch, say!(words, "help-team-rabbit")),
        ],
        false => [
            (Art::IconCrown, say!(words, "help-goal")),
            (Art::IconNoRoom, say!(words, "help-no-room")),
            (Art::RabbitMunch, say!(words, "help-rabbit")),
        ],
    };
    [
        goal,
        (Art::IconDice, say!(words, "help-roll")),
        (Art::plant(Item::Tree, 0), say!(words, "help-sizes")),
        (Art::IconHand, say!(words, "help-plant")),
        no_room,
        rabbit,
    ]
}

fn keys(words: &Words) -> [(String, String); 12] {
    [
        (say!(words, "key-enter"), say!(words, "key-presses")),
        (say!(words, "key-arrows"), say!(words, "key-moves")),
        (say!(words, "key-tab"), say!(words, "key-next")),
        (say!(words, "key-escape"), say!(words, "key-back")),
        ("H".into(), say!(words, "hint")),
        ("U, R".into(), say!(words, "key-undo")),
        ("+  −".into(), say!(words, "key-zoom")),
        ("M".into(), say!(words, "key-mute")),
        ("N".into(), say!(words, "key-nancy")),
        ("V".into(), say!(words, "speech-title")),
        ("F".into(), say!(words, "full-screen")),
        ("?".into(), say!(words, "help")),
    ]
}

pub(super) fn spoken(words: &Words, is_team: bool) -> String {
    let totals = Outcome::ALL.map(|outcome| words.roll_table_line(outcome));
    let keys =
        keys(words).map(|(key, effect)| say!(words, "key-spoken", key = key, effect = effect));
    [&rules(words, is_team).map(|(_, rule)| rule)[..], &totals, &keys].concat().join(" ")
}

pub(super) fn draw(sheet: &mut Sheet, view: &View, page: Page, is_team: bool) {
    let words = &*view.words;
    let titles = [say!(words, "help"), say!(words, "help-rules"), say!(words, "help-keys")];
    let page = page.of(titles.len());
    let mut room = frame(sheet, view, vec2(680.0, 620.0), &titles[page]);
    let mut bottom = room.cut_bottom(48.0, 8.0);
    sheet.page_numbers(bottom.cut_left(150.0, 0.0), words, page, titles.len());
    let done = (Art::IconTick, &*say!(words, "help-got-it"), Nav::Close);
    sheet.button(bottom.cut_right(130.0, 0.0), Plate::LIT, done).primary();
    let columns = if room.height < 330.0 { 2 } else { 1 };
    match page {
        0 => pictures(sheet, room, view, is_team),
        1 => rule_list(sheet, room, rules(words, is_team), columns),
        _ if *view.hands == Hands::OnAPad => pad_list(sheet, room, words, columns),
        _ => key_list(sheet, room, words, columns),
    }
}

/// The goal, the room that each plant takes, and what each total gives.
fn pictures(sheet: &mut Sheet, mut area: Area, view: &View, is_team: bool) {
    let mut top = match area.height < 330.0 {
        true => area.cut_left(area.width * 0.36, 8.0),
        false => area.cut_top(area.height * 0.4, 8.0),
    };
    let goal = sheet.plate(top.cut_top(top.height * 0.56, 7.0), Plate::WELL);
    sheet.signs(goal.inset(8.0, 8.0), Sign::goal(Plot::default(), is_team));
    for (cell, item) in top.columns::<2>(7.0).into_iter().zip([Item::Flower, Item::Tree]) {
        let signs = vec![
            Sign::Picture(Art::plant(item, 0)),
            Sign::Arrow,
            Sign::Picture(Sign::soil_for(item)),
        ];
        let room = sheet.plate(cell, Plate::WELL).inset(6.0, 6.0);
        sheet.signs(room, signs);
    }
    roll_table::draw(sheet, area, &view.words, None, &[]);
}

fn rule_list(sheet: &mut Sheet, area: Area, rules: [(Art, String); 6], columns: usize) {
    for (cell, (art, rule)) in area.grid(columns, rules.len() / columns, 6.0).zip(rules) {
        let mut room = sheet.plate(cell, Plate::WELL).inset(8.0, 4.0);
        sheet.icon(room.cut_left(room.height.min(60.0), 10.0), art);
        sheet.text(room, rule, Style::plain(Size::Large));
    }
}

fn key_list(sheet: &mut Sheet, area: Area, words: &Words, columns: usize) {
    let keys = keys(words);
    for (cell, (keys, effect)) in area.grid(columns, keys.len() / columns, 4.0).zip(keys) {
        let cap: Area = key_row(sheet, cell, effect);
        sheet.text(cap, keys, Style::bold(Size::Body).centred());
    }
}

fn pad_list(sheet: &mut Sheet, area: Area, words: &Words, columns: usize) {
    let mut cells = area.grid(columns, 9_usize.div_ceil(columns), 4.0);
    for (button, effect) in [
        (GamepadButton::South, say!(words, "key-presses")),
        (GamepadButton::East, say!(words, "key-back")),
        (GamepadButton::North, say!(words, "hint")),
        (GamepadButton::West, say!(words, "undo")),
    ] {
        let cap: Area = key_row(sheet, cells.next().unwrap_or_default(), effect);
        sheet.face_button(cap, button);
    }
    for (cell, (buttons, effect)) in cells.zip([
        (say!(words, "key-arrows"), say!(words, "key-moves")),
        ("L1, R1".into(), say!(words, "key-next")),
        ("L2, R2".into(), say!(words, "key-zoom")),
        ("Select".into(), say!(words, "key-nancy")),
        ("Start".into(), say!(words, "menu")),
    ]) {
        let cap: Area = key_row(sheet, cell, effect);
        sheet.text(cap, buttons, Style::bold(Size::Body).centred());
    }
}

/// Gives back the room on the key's cap.
fn key_row(sheet: &mut Sheet, mut cell: Area, effect: String) -> Area {
    let cap: Area = sheet.plate(cell.cut_left(124.0, 8.0), Plate::KEY.rounded(9.0));
    sheet.text(cell, effect, Style::plain(Size::Large));
    cap.inset(5.0, 1.0)
}
