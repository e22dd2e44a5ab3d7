//! The keyboard. Tab, Enter and Space on a button are Bevy's own.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    math::CompassOctant,
    prelude::*,
};

use super::{Aim, Gate};
use crate::{
    rules::Face,
    window::{
        Intent, Screen,
        board::Board,
        playback::{Announcement, Playback, Prompt, Stage},
        replay::{Replaying, Stride},
        screens::{Dialog, Dialogs},
        settings::Adjustment,
        ui::Focused,
    },
};

/// For the help.
pub(crate) const KEYS: [(&str, &str); 10] = [
    ("Enter, Space", "Roll, plant or press"),
    ("Arrows", "Move the cursor or the focus"),
    ("Tab", "Next button"),
    ("Esc", "Menu, or back"),
    ("H", "Hint"),
    ("U", "Undo"),
    ("+  −", "Zoom a large garden"),
    ("M", "Sound on or off"),
    ("F", "Full screen"),
    ("?", "How to play"),
];

fn arrow(key: &Key) -> Option<(CompassOctant, IVec2)> {
    Some(match key {
        Key::ArrowUp => (CompassOctant::North, IVec2::NEG_Y),
        Key::ArrowDown => (CompassOctant::South, IVec2::Y),
        Key::ArrowLeft => (CompassOctant::West, IVec2::NEG_X),
        Key::ArrowRight => (CompassOctant::East, IVec2::X),
        _ => return None,
    })
}

pub(super) fn read_keys(
    (mut keys, held): (MessageReader<KeyboardInput>, Res<ButtonInput<Key>>),
    (screen, dialogs, playback): (Res<State<Screen>>, Res<Dialogs>, Res<Playback>),
    (stage, replaying): (Option<Res<Stage>>, Option<Res<Replaying>>),
    (mut aim, mut board, mut gate): (ResMut<Aim>, ResMut<Board>, ResMut<Gate>),
    mut focused: Focused,
    mut intents: MessageWriter<Intent>,
    mut announcements: MessageWriter<Announcement>,
) {
    let dialog = dialogs.top();
    let playing = stage.as_deref().filter(|_| *screen == Screen::Play && dialog.is_none());
    let offer = playing.and_then(Stage::persons_offer);
    let typing = matches!(dialog, Some(Dialog::Rename(_))) && focused.intent().is_none();
    let is_shortcut = held.any_pressed([Key::Control, Key::Alt, Key::Super]);
    for input in keys.read().filter(|input| input.state.is_pressed() && !is_shortcut) {
        let key = &input.logical_key;
        if playback.is_playing() && dialog.is_none() && replaying.is_none() && *key != Key::Escape {
            // It has cut the animation short, and does nothing else.
            continue;
        }
        if matches!(key, Key::Enter | Key::Space) || arrow(key).is_some() {
            focused.set_visible(true);
        }
        let on_board = focused.intent() == Some(Intent::PlantAtCursor);
        if let Some((direction, by)) = arrow(key).filter(|_| !typing) {
            match offer {
                Some(offer) if on_board => drop(announcements.write_batch(aim.nudge(offer, by))),
                _ if playing.is_some_and(|stage| stage.looking_at.is_some())
                    && board.is_zoomed() =>
                {
                    let stride = board.soil.width / 4.0;
                    board.pan_by(-by.as_vec2() * stride);
                }
                _ if playing.is_some() && replaying.is_some() && by.y == 0 => {
                    intents.write(Intent::Step(if by.x < 0 {
                        Stride::Back
                    } else {
                        Stride::Forward
                    }));
                }
                _ => focused.step(direction),
            }
            continue;
        }
        let letter = match key {
            Key::Character(letter) if !typing => letter.to_lowercase(),
            _ => String::new(),
        };
        let centre = aim
            .cursor
            .zip(offer)
            .map_or(board.soil, |(at, offer)| board.area_of(offer.item, at))
            .centre();
        let intent = match (key, letter.as_str()) {
            (_, "+" | "=") if playing.is_some() => {
                board.zoom_by(1.5, centre);
                None
            }
            (_, "-") if playing.is_some() => {
                board.zoom_by(1.0 / 1.5, centre);
                None
            }
            _ if input.repeat => None,
            (Key::Enter, _) if typing => Some(Intent::AcceptName),
            (Key::Enter | Key::Space, _) if on_board && aim.cursor.is_none() && gate.admit() => {
                // Nothing is planted unseen: this press is spent on showing the ghost.
                announcements.write_batch(offer.and_then(|offer| aim.nudge(offer, IVec2::ZERO)));
                None
            }
            (Key::Escape, _) => Some(way_back(**screen, dialog, playing, replaying.is_some())),
            (_, "m") => Some(Intent::Adjust(Adjustment::Mute)),
            (_, "f") => Some(Intent::Fullscreen),
            // A browser answers this key itself.
            (Key::F11, _) if cfg!(not(target_arch = "wasm32")) => Some(Intent::Fullscreen),
            (Key::F1, _) | (_, "?") if dialog.is_none() => Some(Intent::Open(Dialog::Help)),
            (_, "h") => offer.map(|_| Intent::Hint),
            (_, "u") => playing.and_then(|stage| stage.take_back),
            (_, digit) => die_typed(digit, dialog, playing),
        };
        intents.write_batch(intent);
    }
}

fn way_back(
    screen: Screen,
    dialog: Option<Dialog>,
    playing: Option<&Stage>,
    replaying: bool,
) -> Intent {
    match screen {
        _ if dialog.is_some() => Intent::Close,
        _ if playing.is_some_and(|stage| stage.looking_at.is_some()) => Intent::LookBack,
        _ if replaying => Intent::Step(Stride::Leave),
        Screen::Review => Intent::GoTo(Screen::Results),
        _ => Intent::Open(Dialog::Menu),
    }
}

/// With real dice, two digits and Enter make a roll.
fn die_typed(digit: &str, dialog: Option<Dialog>, playing: Option<&Stage>) -> Option<Intent> {
    let face = Face::try_from(digit.parse::<i64>().ok()?).ok()?;
    let wants_dice =
        |stage: &Stage| matches!(stage.prompt, Prompt::RealDice) && stage.looking_at.is_none();
    match dialog {
        Some(Dialog::RealDice([Some(_), None])) => Some(Intent::PickDie(1, face)),
        Some(Dialog::RealDice(_)) => Some(Intent::Open(Dialog::RealDice([Some(face), None]))),
        None if playing.is_some_and(wants_dice) => {
            Some(Intent::Open(Dialog::RealDice([Some(face), None])))
        }
        _ => None,
    }
}
