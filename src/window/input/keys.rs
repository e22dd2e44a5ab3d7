//! What each key does. Tab, and Enter and Space on a button, are Bevy's own.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::keyboard::KeyPressed;
use crate::{
    record::{Prompt, TakeBack},
    window::{
        board::Board,
        playback::Playback,
        session::{Aim, Awaited, Controller, LookingAt, Replaying, TakeBacks},
        state::{
            Announcer, AnyMode, Dialog, Dialogs, Intent, Mode, Screen, Settings,
            intent::{Adjust, Device, Look, Nav, Seek, SetUp, Turn, Zoom},
        },
        ui::{ButtonPressed, Focused, Poke, Toy},
    },
};

/// What a key's meaning depends on.
#[derive(SystemParam)]
pub(super) struct Context<'w> {
    screen: Res<'w, State<Screen>>,
    mode: AnyMode<'w>,
    dialogs: Res<'w, Dialogs>,
    awaited: Res<'w, Awaited>,
    looking_at: Res<'w, LookingAt>,
    replaying: Option<Res<'w, Replaying>>,
    take_backs: Res<'w, TakeBacks>,
    settings: Res<'w, Settings>,
}

impl Context<'_> {
    fn is_at_the_board(&self) -> bool {
        *self.screen == Screen::Play && self.dialogs.top().is_none()
    }

    /// The seat's name looks like a field, so people type before they have pressed it.
    fn shows_a_name(&self) -> bool {
        self.dialogs.top().map_or(*self.screen == Screen::SetUp, |top: Dialog| top == Dialog::Seat)
    }

    fn is_entering_dice(&self) -> bool {
        matches!(self.dialogs.top(), Some(Dialog::RealDice(_)))
    }

    pub(super) fn way_back(&self) -> Intent {
        match **self.screen {
            _ if self.dialogs.top().is_some() => Nav::Close.into(),
            _ if self.replaying.as_deref().is_some_and(Replaying::is_over) => Seek::Leave.into(),
            _ if self.looking_at.0.is_some() && self.mode.get().is_some() => Look::Back.into(),
            _ if self.mode.is(Mode::Replaying) => Seek::Leave.into(),
            Screen::Review | Screen::Picture => Nav::GoTo(Screen::Results).into(),
            Screen::SetUp | Screen::Tour | Screen::Album | Screen::Online => {
                Nav::GoTo(Screen::Home).into()
            }
            _ => Nav::Open(Dialog::Menu).into(),
        }
    }

    fn shortcut(&self, pressed: &KeyPressed) -> Option<Intent> {
        let no_dialog = self.dialogs.top().is_none();
        let wants_dice = self.is_entering_dice()
            || (no_dialog && matches!(self.awaited.by(Controller::Here), Some(Prompt::RealDice)));
        if let Some(face) = pressed.die_face().filter(|_| wants_dice && !pressed.repeat) {
            return Some(Turn::TypeDie(face).into());
        }
        Some(match (&pressed.key, pressed.letter()) {
            (_, Some('+' | '=')) if self.is_at_the_board() => Zoom::In.into(),
            (_, Some('-')) if self.is_at_the_board() => Zoom::Out.into(),
            _ if pressed.repeat => return None,
            (Key::Escape, _) => self.way_back(),
            (Key::Backspace | Key::Delete, _) if self.is_entering_dice() => Turn::EraseDie.into(),
            (_, Some('a'..='z')) if self.shows_a_name() => return None,
            (_, Some('m')) => Adjust::Mute.into(),
            (_, Some('v')) => Adjust::Speech(self.settings.preferences.speech.next()).into(),
            (_, Some('f')) => Device::Fullscreen.into(),
            // A browser answers this key itself.
            (Key::F11, _) if cfg!(not(target_arch = "wasm32")) => Device::Fullscreen.into(),
            (Key::F1, _) | (_, Some('?')) if no_dialog => Nav::Open(Dialog::Help).into(),
            (_, Some('h')) if no_dialog && self.awaited.persons_offer().is_some() => {
                Turn::Hint.into()
            }
            (_, Some('u')) if self.is_at_the_board() && self.take_backs.latest.is_some() => {
                Turn::Undo.into()
            }
            (_, Some('r')) if self.is_at_the_board() && self.take_backs.allows(TakeBack::Redo) => {
                Turn::TakeBack(TakeBack::Redo).into()
            }
            _ => return None,
        })
    }
}

pub(super) fn answer(
    mut keys: MessageReader<KeyPressed>,
    context: Context,
    playback: Res<Playback>,
    mut fields: Query<&mut EditableText>,
    mut aim: ResMut<Aim>,
    mut board: ResMut<Board>,
    mut focused: Focused,
    mut announcer: Announcer,
    mut intents: MessageWriter<Intent>,
    mut presses: MessageWriter<ButtonPressed>,
    mut pokes: MessageWriter<Poke>,
) {
    let is_typing: bool = !fields.is_empty() && focused.intent().is_none();
    for pressed in keys.read() {
        if pressed.activates() || pressed.arrow().is_some() {
            focused.set_visible(true);
        }
        match (&pressed.key, pressed.arrow()) {
            (Key::Enter, _) if pressed.repeat => {}
            (Key::Enter, _) if is_typing => {
                presses.write(ButtonPressed(SetUp::AcceptName.into()));
            }
            // Bevy's field takes a space only with no modifier.
            (Key::Space, _) if is_typing && pressed.shifted => {
                for mut field in &mut fields {
                    field.queue_edit(TextEdit::Insert(" ".into()));
                }
            }
            (key, _) if is_typing && *key != Key::Escape => {}
            // Bevy's button knows only the main Enter.
            (Key::Enter, _) if pressed.position != KeyCode::Enter => {
                presses.write_batch(focused.usable_intent().map(ButtonPressed));
            }
            (_, Some((direction, by))) => {
                let is_aiming = focused.intent() == Some(Turn::PlantAtCursor.into());
                match context.awaited.persons_offer() {
                    _ if !context.is_at_the_board() => focused.step(direction),
                    Some(offer) if is_aiming => aim.nudge(offer, by, &mut announcer),
                    _ if context.looking_at.0.is_some() && board.is_zoomed() => {
                        let stride = board.soil.width / 4.0;
                        board.pan_by(-by.as_vec2() * stride);
                    }
                    _ if context.mode.is(Mode::Replaying) && by.y == 0 => {
                        intents.write(if by.x < 0 { Seek::Back } else { Seek::Forward }.into());
                    }
                    // It has cut the animation short.
                    _ if playback.is_playing() => {}
                    _ => focused.step(direction),
                }
            }
            _ if pressed.letter() == Some('n') && !pressed.repeat => {
                pokes.write(Poke(Toy::Nancy));
            }
            _ => {
                intents.write_batch(context.shortcut(pressed));
            }
        }
    }
}
