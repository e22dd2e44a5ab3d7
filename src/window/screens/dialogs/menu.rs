//! The settings, and the way to everything that is not a move.

use bevy::math::vec2;

use super::{Dialog, frame};
use crate::window::{
    Intent, Screen,
    art::Art,
    screens::View,
    settings::{Adjustment, LOUDEST, Settings, Speed},
    theme::*,
    ui::{Area, Plate, Shape, Sheet, Style},
};

pub(super) fn draw(sheet: &mut Sheet, view: &View) {
    let sideways = view.viewport.shape == Shape::Sideways;
    let room =
        frame(sheet, view, if sideways { vec2(680.0, 348.0) } else { vec2(440.0, 600.0) }, "Menu");
    let columns = if sideways { 2 } else { 1 };
    let mut cells = room.grid(columns, 8 / columns, 8.0);
    let mut next = || cells.next().unwrap_or_default();
    let settings = view.settings;

    volume(
        sheet,
        next(),
        (Art::IconSoundOn, ["Effects", "Quieter effects", "Louder effects"]),
        settings.effects,
        Adjustment::Effects,
    );
    volume(
        sheet,
        next(),
        (Art::IconMusic, ["Music", "Quieter music", "Louder music"]),
        settings.music,
        Adjustment::Music,
    );
    speed(sheet, next(), settings);
    switch(sheet, next(), (Art::IconSoundOff, "Mute", Adjustment::Mute), settings.muted);
    switch(
        sheet,
        next(),
        (Art::IconDice, "Roll automatically", Adjustment::AutoRoll),
        settings.auto_roll,
    );
    switch(
        sheet,
        next(),
        (Art::IconFilm, "Reduced motion", Adjustment::ReducedMotion),
        settings.reduced_motion,
    );

    let [help, fullscreen, open] = next().columns(6.0);
    sheet.button(help, Plate::KEY, (Art::IconHelp, "How to play", Intent::Open(Dialog::Help)));
    sheet.button(fullscreen, Plate::KEY, (Art::IconFullscreen, "Full screen", Intent::Fullscreen));
    sheet.button(open, Plate::KEY, (Art::IconOpen, "Open a game", Intent::OpenRecord));
    let in_a_game = view.stage.is_some();
    let [save, title, done] = next().columns(6.0);
    sheet
        .button(save, Plate::KEY, (Art::IconSave, "Save to file", Intent::SaveRecord))
        .faded_if(!in_a_game);
    sheet.button(title, Plate::KEY, (Art::IconHome, "Home", Intent::GoTo(Screen::Title)));
    sheet.button(done, Plate::LIT, (Art::IconTick, "Done", Intent::Close)).primary();
}

/// Gives back the room after the label.
fn labelled(sheet: &mut Sheet, row: Area, icon: Art, label: &str, label_width: f32) -> Area {
    let mut room = sheet.plate(row, Plate::WELL).inset(6.0, 0.0);
    sheet.icon(room.cut_left(24.0, 6.0), icon);
    sheet.text(room.cut_left(label_width, 2.0), label, Style::bold(16.0));
    room
}

fn volume(
    sheet: &mut Sheet,
    row: Area,
    (icon, [label, quieter, louder]): (Art, [&str; 3]),
    level: u8,
    adjust: fn(i8) -> Adjustment,
) {
    let room = labelled(sheet, row, icon, label, 60.0);
    let steps = [
        (Art::IconMinus, quieter, Intent::Adjust(adjust(-1)), level > 0),
        (Art::IconPlus, louder, Intent::Adjust(adjust(1)), level < LOUDEST),
    ];
    let bars = sheet.stepper(room.at_most(room.width, FINGER), steps).inset(4.0, 6.0);
    for (mut bar, step) in bars.grid(LOUDEST.into(), 1, 4.0).zip(1..) {
        let height = if step <= level { 10.0 + 4.0 * f32::from(step) } else { 4.0 };
        sheet.plate(
            bar.cut_bottom(height, 0.0),
            Plate::flat(if step <= level { GREEN } else { WOOD_LIP }).rounded(3.0),
        );
    }
}

fn speed(sheet: &mut Sheet, row: Area, settings: &Settings) {
    let room = labelled(sheet, row, Art::IconSpeed, "Speed", 52.0).at_most(row.width, FINGER);
    let choices = [("Normal", Speed::Normal), ("Fast", Speed::Fast), ("Instant", Speed::Instant)];
    for (cell, (label, speed)) in room.columns::<3>(3.0).into_iter().zip(choices) {
        let chosen = settings.speed == speed;
        let spoken = format!("{label} speed{}", if chosen { ", chosen" } else { "" });
        sheet.control(cell, Intent::Adjust(Adjustment::Speed(speed)), spoken, |face| {
            face.plate(cell.inset(0.0, 2.0), if chosen { Plate::flat(INK) } else { Plate::KEY });
            face.text(
                cell.inset(3.0, 6.0),
                label,
                Style::bold(15.0).centred().coloured(if chosen { WHITE } else { INK }),
            );
        });
    }
}

fn switch(
    sheet: &mut Sheet,
    row: Area,
    (icon, label, adjustment): (Art, &str, Adjustment),
    on: bool,
) {
    let state = if on { "on" } else { "off" };
    sheet.control(row, Intent::Adjust(adjustment), format!("{label}: {state}"), |face| {
        let track = labelled(face, row, icon, label, row.width - 112.0).centred(60.0, 32.0);
        let mut inside =
            face.plate(track, if on { Plate::LIT } else { Plate::KEY }.round()).inset(4.0, 4.0);
        if on {
            face.icon(inside.cut_right(24.0, 0.0), Art::BadgeTick);
        } else {
            face.plate(inside.cut_left(24.0, 0.0), Plate::flat(WOOD_LIP).round());
        }
    });
}
