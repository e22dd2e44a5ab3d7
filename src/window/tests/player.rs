//! Someone at the screen: they see the outline, and have a mouse, fingers and a keyboard.

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::AudioPlugin,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    options::GameOptions,
    record::{Folder, Record, SavedGame, Shelf},
    rules::{Item, Setup, Square},
    window::{
        GardenPlugin, art::Art, board::Board, platform::desktop_engine, playback::Stage,
        props::Prop, settings::Settings, ui::Outline,
    },
};

pub(super) const FRAME: f32 = 0.05;
/// Longer than any wait for the game, in frames.
const PATIENCE: usize = 4000;

pub(super) struct Player {
    pub(super) app: App,
    window: Entity,
    /// Deleted when the test ends.
    _folder: Option<TempDir>,
}

pub(super) fn options(setup: Setup) -> GameOptions {
    let Setup { size, roster, seed, real_dice } = setup;
    GameOptions { size: Some(size), roster: Some(roster), seed: Some(seed), real_dice, ..default() }
}

impl Player {
    pub(super) fn new(options: GameOptions) -> Self {
        let folder = TempDir::new().unwrap();
        let player = Self::keeping(Folder::at(folder.path().into()), options);
        Self { _folder: Some(folder), ..player }
    }

    /// At the game that these turns lead to. The first seat started, in a garden of `size`.
    pub(super) fn resuming(size: u8, gardeners: &str, turns: &str) -> Self {
        let dice = ["[6, 6]", "[1, 1]", "[1, 2]"][..gardeners.matches("name").count()].join(", ");
        let record = format!(
            r#"{{"format": 1, "size": {size}, "seed": 7, "gardeners": [{gardeners}],
                "roll_off": {{"restarts": 0, "dice": [{dice}]}}, "turns": [{turns}]}}"#
        );
        let game = Record::parse(&record).and_then(SavedGame::judged).unwrap();
        Self::new(GameOptions { resume: Some(game), ..default() })
    }

    pub(super) fn keeping(shelf: impl Shelf, options: GameOptions) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };

        let mut app = App::new();
        app.add_plugins(
            desktop_engine()
                .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<AudioPlugin>()
                .disable::<LogPlugin>(),
        )
        .add_plugins(GardenPlugin { options, shelf: Arc::new(shelf) })
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut player = Self { app, window, _folder: None };
        player.wait(0.2);
        player
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as usize).for_each(|_| self.app.update());
    }

    pub(super) fn sees(&mut self) -> Value {
        self.app.world_mut().run_system_cached(|outline: Outline| outline.to_json()).unwrap()
    }

    pub(super) fn reads(&mut self, words: &str) -> bool {
        self.sees()["texts"]
            .as_array()
            .unwrap()
            .iter()
            .any(|text| text.as_str().unwrap().contains(words))
    }

    /// Whether the board has such a sprite.
    pub(super) fn shows(&mut self, wanted: impl Fn(Art) -> bool) -> bool {
        let world = self.app.world_mut();
        world.query::<&Prop>().iter(world).any(|prop| wanted(prop.art))
    }

    /// Gives back how many seconds it took.
    pub(super) fn wait_until(&mut self, done: impl Fn(&Value) -> bool) -> f32 {
        for frames in 0..PATIENCE {
            if done(&self.sees()) {
                return frames as f32 * FRAME;
            }
            self.app.update();
        }
        panic!("still waiting at {}", self.sees());
    }

    pub(super) fn wait_for_a_turn(&mut self) -> Value {
        self.wait_until(|seen| !seen["awaiting"].is_null() || seen["screen"] == "Results");
        self.wait(2.0 * FRAME);
        self.sees()
    }

    pub(super) fn record(&self) -> Record {
        self.app.world().resource::<Record>().clone()
    }

    pub(super) fn stage(&self) -> &Stage {
        self.app.world().resource()
    }

    pub(super) fn board(&self) -> &Board {
        self.app.world().resource()
    }

    pub(super) fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub(super) fn square(&self, row: u8, column: u8) -> Vec2 {
        self.board().area_of(Item::Flower, Square::new(row, column)).centre()
    }

    pub(super) fn button(&mut self, label: &str) -> Vec2 {
        let seen = self.sees();
        let named = |control: &&Value| control["label"].as_str().unwrap().starts_with(label);
        let control = seen["controls"].as_array().unwrap().iter().find(named);
        point(&control.unwrap_or_else(|| panic!("no {label} in {seen}"))["at"])
    }

    pub(super) fn press(&mut self, label: &str) {
        let at = self.button(label);
        self.click(at);
        self.wait(3.0 * FRAME);
    }

    pub(super) fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.app.update();
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.app.update();
    }

    pub(super) fn click(&mut self, at: Vec2) {
        self.hover(at);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
    }

    pub(super) fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Down and up within one frame, as a quick tap is on a slow phone.
    pub(super) fn tap(&mut self, at: Vec2) {
        self.finger(0, TouchPhase::Started, at);
        self.finger(0, TouchPhase::Ended, at);
        self.wait(3.0 * FRAME);
    }

    pub(super) fn key(&mut self, key: Key) {
        let (key_code, text) = match &key {
            Key::Enter => (KeyCode::Enter, None),
            Key::Space => (KeyCode::Space, Some(" ".into())),
            Key::Tab => (KeyCode::Tab, None),
            Key::Character(letter) => {
                (KeyCode::Unidentified(NativeKeyCode::Unidentified), Some(letter.clone()))
            }
            _ => (KeyCode::Unidentified(NativeKeyCode::Unidentified), None),
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text, window) = (key.clone(), text.clone(), self.window);
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
            self.app.update();
        }
    }

    pub(super) fn types(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(Key::Character(letter.to_string().into())));
    }

    /// Rolls or plants in the first place, by mouse. False once the results show.
    pub(super) fn make_a_move(&mut self) -> bool {
        let seen = self.wait_for_a_turn();
        match seen["awaiting"].as_str() {
            Some("roll") => self.press("Roll"),
            Some(_) => self.click(point(&seen["places"][0]["at"])),
            None => return false,
        }
        true
    }

    pub(super) fn play_to_the_end(&mut self) {
        while self.make_a_move() {}
    }

    /// Bevy's winit backend sends each event both ways.
    fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.app.world_mut().write_message(event);
    }
}

pub(super) fn point(json: &Value) -> Vec2 {
    Vec2::from_array(serde_json::from_value(json.clone()).unwrap())
}

pub(super) const TWO_PEOPLE: &str = r#"{"name": "Poppy"}, {"name": "Basil"}"#;
