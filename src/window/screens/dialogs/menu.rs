//! The settings, and the way to everything that is not a move.

use bevy::math::vec2;

use super::{View, frame};
use crate::{
    rules::Creature,
    window::{
        art::{Art, Mood},
        playback::Stage,
        state::{
            Dialog, LOUDEST, Screen, Speed, Talk,
            intent::{Adjust, Device, Nav},
        },
        ui::{Area, Plate, Shape, Sheet, Size, Style, theme::*},
    },
    words::{Words, say},
};

pub(super) fn draw(sheet: &mut Sheet, view: &View, stage: Option<&Stage>, is_online: bool) {
    let (words, now) = (&*view.words, &view.settings.preferences);
    let sideways = view.viewport.shape == Shape::Sideways;
    let (size, columns) = if sideways { (vec2(680.0, 348.0), 2) } else { (vec2(440.0, 660.0), 1) };
    // The seed gives the dice away, so it waits for the end. A room's dice have none.
    let title = match stage.filter(|stage| stage.ending.is_some() && !is_online) {
        Some(stage) => say!(words, "menu-with-seed", seed = stage.setup.seed.0.to_string()),
        None => say!(words, "menu"),
    };
    let room = frame(sheet, view, size, &title);
    let mut cells = room.grid(columns, 9_usize.div_ceil(columns), if sideways { 6.0 } else { 8.0 });
    let mut next = || cells.next().unwrap_or_default();

    let effects = [
        say!(words, "menu-effects"),
        say!(words, "menu-effects-down"),
        say!(words, "menu-effects-up"),
    ];
    volume(sheet, next(), (Art::IconSoundOn, effects), now.effects, Adjust::Effects);
    let music =
        [say!(words, "menu-music"), say!(words, "menu-music-down"), say!(words, "menu-music-up")];
    volume(sheet, next(), (Art::IconMusic, music), now.music, Adjust::Music);
    speech(sheet, next(), words, now.speech);
    speed(sheet, next(), words, now.speed);
    for (icon, label, adjust, on) in [
        (Art::IconSoundOff, say!(words, "menu-mute"), Adjust::Mute, now.muted),
        (Art::IconDice, say!(words, "menu-auto-roll"), Adjust::AutoRoll, now.auto_roll),
        (
            Art::IconFilm,
            say!(words, "menu-reduced-motion"),
            Adjust::ReducedMotion,
            now.reduced_motion,
        ),
    ] {
        switch(sheet, next(), words, (icon, &label, adjust), on);
    }

    if sideways {
        // Done belongs at the bottom right.
        next();
    }
    let [help, fullscreen, open] = next().columns(6.0);
    sheet.button(help, Plate::KEY, (Art::IconHelp, &say!(words, "help"), Nav::Open(Dialog::Help)));
    let label = say!(words, "full-screen");
    sheet
        .button(fullscreen, Plate::KEY, (Art::IconFullscreen, &label, Device::Fullscreen))
        .faded_if(view.no_fullscreen.is_some());
    sheet.button(open, Plate::KEY, (Art::IconOpen, &say!(words, "menu-open"), Device::OpenRecord));
    let [save, title, done] = next().columns(6.0);
    let label = say!(words, "menu-save");
    sheet
        .button(save, Plate::KEY, (Art::IconSave, &label, Device::SaveRecord))
        .faded_if(stage.is_none());
    sheet.button(title, Plate::KEY, (Art::IconHome, &say!(words, "home"), Nav::GoTo(Screen::Home)));
    sheet.button(done, Plate::LIT, (Art::IconTick, &say!(words, "done"), Nav::Close)).primary();
}

/// Gives back the room after the label.
fn labelled(sheet: &mut Sheet, row: Area, icon: Art, label: &str, label_width: f32) -> Area {
    let mut room = sheet.plate(row, Plate::WELL).inset(6.0, 0.0);
    sheet.icon(room.cut_left(24.0, 6.0), icon);
    sheet.text(room.cut_left(label_width, 2.0), label, Style::bold(Size::Body));
    room
}

fn volume(
    sheet: &mut Sheet,
    row: Area,
    (icon, [label, quieter, louder]): (Art, [String; 3]),
    level: u8,
    adjust: fn(i8) -> Adjust,
) {
    let room = labelled(sheet, row, icon, &label, 72.0);
    let steps = [
        (Art::IconMinus, &*quieter, adjust(-1).into(), level > 0),
        (Art::IconPlus, &*louder, adjust(1).into(), level < LOUDEST),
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

fn speech(sheet: &mut Sheet, row: Area, words: &Words, now: Talk) {
    let label: String = say!(words, "speech-now", talk = now.key());
    sheet.control(row, Nav::Open(Dialog::Speech), &label, |face: &mut Sheet| {
        let nancy: Art = Art::head(Creature::Nancy, Mood::Calm);
        let rest: Area = labelled(face, row, nancy, &label, row.width - 72.0);
        face.icon(rest.at_most(20.0, 20.0), Art::IconForward);
    });
}

fn speed(sheet: &mut Sheet, row: Area, words: &Words, now: Speed) {
    let room = labelled(sheet, row, Art::IconSpeed, &say!(words, "menu-speed"), 56.0)
        .at_most(row.width, FINGER);
    let choices = [("normal", Speed::Normal), ("fast", Speed::Fast), ("instant", Speed::Instant)];
    for (cell, (key, speed)) in room.columns::<3>(3.0).into_iter().zip(choices) {
        let chosen = now == speed;
        let label = say!(words, "menu-speed-name", speed = key);
        let spoken = match chosen {
            true => say!(words, "menu-speed-chosen", speed = key),
            false => say!(words, "menu-speed-choice", speed = key),
        };
        sheet.control(cell, Adjust::Speed(speed), spoken, |face| {
            face.plate(cell.inset(0.0, 2.0), if chosen { Plate::flat(INK) } else { Plate::KEY });
            face.text(
                cell.inset(2.0, 5.0),
                label,
                Style::bold(Size::Body).centred().coloured(if chosen { WHITE } else { INK }),
            );
        });
    }
}

fn switch(
    sheet: &mut Sheet,
    row: Area,
    words: &Words,
    (icon, label, adjustment): (Art, &str, Adjust),
    on: bool,
) {
    let state = if on { "on" } else { "off" };
    sheet.control(
        row,
        adjustment,
        say!(words, "menu-switch", label = label, state = state),
        |face| {
            let track = labelled(face, row, icon, label, row.width - 112.0).centred(60.0, 32.0);
            let mut inside =
                face.plate(track, if on { Plate::LIT } else { Plate::KEY }.round()).inset(4.0, 4.0);
            if on {
                face.icon(inside.cut_right(24.0, 0.0), Art::BadgeTick);
            } else {
                face.plate(inside.cut_left(24.0, 0.0), Plate::flat(WOOD_LIP).round());
            }
        },
    );
}
