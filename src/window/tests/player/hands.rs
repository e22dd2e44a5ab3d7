//! The player's mouse, fingers and keyboard.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{FRAME, Player};

/// News from a server waits meanwhile, so that nothing moves between the look and the click.
#[derive(Resource)]
pub(super) struct Clicking;

impl Player {
    /// Long enough after the last press that the next is not taken for a slip.
    pub(crate) fn pause(&mut self) {
        self.wait_until(|seen| seen["ready"] == true);
    }

    pub(crate) fn press(&mut self, id: &str) {
        self.pause();
        let at = self.button(id);
        self.click(at);
        self.wait(3.0 * FRAME);
    }

    pub(crate) fn presses(&mut self, ids: &[&str]) {
        for id in ids.iter() {
            self.press(id);
        }
    }

    pub(crate) fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            self.key(Key::Tab);
            if self.sees()["focus"].as_str().is_some_and(|focus| focus.starts_with(label)) {
                return;
            }
        }
        panic!("Tab never reached {label}");
    }

    pub(crate) fn comes_back(&mut self) {
        self.send(WindowFocused { window: self.window, focused: true });
        self.wait(2.0 * FRAME);
    }

    pub(crate) fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.app.update();
    }

    pub(crate) fn mouse(&mut self, state: ButtonState) {
        self.mouse_button(MouseButton::Left, state);
    }

    pub(crate) fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
        self.app.update();
    }

    pub(crate) fn click(&mut self, at: Vec2) {
        self.app.insert_resource(Clicking);
        self.hover(at);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
        self.app.world_mut().remove_resource::<Clicking>();
    }

    pub(crate) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Down and up within one frame, as a quick tap is on a slow phone.
    pub(crate) fn tap(&mut self, at: Vec2) {
        self.finger(0, TouchPhase::Started, at);
        self.finger(0, TouchPhase::Ended, at);
        self.wait(3.0 * FRAME);
    }

    pub(crate) fn key(&mut self, key: Key) {
        let position = match key {
            Key::Enter => KeyCode::Enter,
            Key::Space => KeyCode::Space,
            Key::Tab => KeyCode::Tab,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(position, key);
    }

    pub(crate) fn key_at(&mut self, position: KeyCode, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.move_key(position, key.clone(), state);
            self.app.update();
        }
    }

    /// No frame follows.
    pub(crate) fn move_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Space => Some(" ".into()),
            Key::Character(letter) => Some(letter.clone()),
            _ => None,
        };
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub(crate) fn types(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(Key::Character(letter.to_string().into()));
        }
    }

    pub(crate) fn answers(&mut self, text: &str) {
        self.types(text);
        self.key(Key::Enter);
    }

    /// Bevy's winit backend sends each event both ways.
    fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.app.world_mut().write_message(event);
    }
}
