//! Which key was meant, on keyboards as people really have them.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    math::CompassOctant,
    prelude::*,
    window::WindowEvent,
};

use crate::rules::Face;

/// With one of these held, a key belongs to the browser or the desktop.
const SHORTCUT_MODIFIERS: [Key; 4] = [Key::Control, Key::Alt, Key::Super, Key::Meta];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<KeyPressed>().add_systems(PreUpdate, read_keyboard.after(InputSystems));
}

/// A key that is the game's to answer.
#[derive(Message, Clone)]
pub(super) struct KeyPressed {
    pub(super) key: Key,
    pub(super) position: KeyCode,
    pub(super) repeat: bool,
    pub(super) shifted: bool,
}

impl KeyPressed {
    /// For a pad's button, which has no place on a keyboard.
    pub(super) fn standing_for(key: Key) -> Self {
        let position: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        Self { key, position, repeat: false, shifted: false }
    }

    pub(super) fn activates(&self) -> bool {
        matches!(self.key, Key::Enter | Key::Space)
    }

    pub(super) fn arrow(&self) -> Option<(CompassOctant, IVec2)> {
        Some(match self.key {
            Key::ArrowUp => (CompassOctant::North, IVec2::NEG_Y),
            Key::ArrowDown => (CompassOctant::South, IVec2::Y),
            Key::ArrowLeft => (CompassOctant::West, IVec2::NEG_X),
            Key::ArrowRight => (CompassOctant::East, IVec2::X),
            _ => return None,
        })
    }

    /// In lower case. On a layout with other letters, the key's position serves.
    pub(super) fn letter(&self) -> Option<char> {
        let typed = self.character()?;
        Some(match self.position {
            _ if typed.is_ascii() => typed.to_ascii_lowercase(),
            KeyCode::KeyF => 'f',
            KeyCode::KeyH => 'h',
            KeyCode::KeyM => 'm',
            KeyCode::KeyN => 'n',
            KeyCode::KeyR => 'r',
            KeyCode::KeyU => 'u',
            KeyCode::KeyV => 'v',
            _ => typed,
        })
    }

    /// A French keyboard has its digits under Shift, so their positions serve too.
    pub(super) fn die_face(&self) -> Option<Face> {
        use KeyCode::*;
        let row = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6];
        match self.character()?.to_digit(10) {
            Some(pips) => i64::from(pips).try_into().ok(),
            None => row.iter().position(|&key| key == self.position).map(|index| Face::ALL[index]),
        }
    }

    fn character(&self) -> Option<char> {
        match &self.key {
            Key::Character(text) => text.chars().next(),
            _ => None,
        }
    }
}

/// Bevy releases a modifier by its meaning, which can change while it is down, and keeps it over
/// a change of focus. So `held` goes by position, and Bevy's own list is corrected from it.
fn read_keyboard(
    mut events: MessageReader<WindowEvent>,
    mut bevys_keys: ResMut<ButtonInput<Key>>,
    mut presses: MessageWriter<KeyPressed>,
    mut held: Local<Vec<(KeyCode, Key)>>,
) {
    let is_modifier = |key: &Key| SHORTCUT_MODIFIERS.contains(key) || *key == Key::Shift;
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(_) => held.clear(),
            WindowEvent::KeyboardInput(input) => {
                let KeyboardInput { key_code: position, logical_key: key, repeat, .. } =
                    input.clone();
                held.retain(|&(other, _)| other != position);
                match key {
                    _ if !input.state.is_pressed() => {}
                    // On Windows a browser sends Control ahead of it.
                    Key::AltGraph => held.retain(|(_, other)| *other != Key::Control),
                    _ if is_modifier(&key) => held.push((position, key)),
                    _ if held.iter().any(|(_, other)| SHORTCUT_MODIFIERS.contains(other)) => {}
                    _ => {
                        presses.write(KeyPressed {
                            key,
                            position,
                            repeat,
                            shifted: !held.is_empty(),
                        });
                    }
                }
            }
            _ => {}
        }
    }
    for key in SHORTCUT_MODIFIERS.into_iter().chain([Key::Shift]) {
        if bevys_keys.pressed(key.clone()) && held.iter().all(|(_, other)| *other != key) {
            bevys_keys.release(key);
        }
    }
}
