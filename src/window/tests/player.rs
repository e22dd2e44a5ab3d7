//! Someone at the screen: they see the outline, and have a mouse, fingers and a keyboard.

use std::{sync::Arc, time::Duration};

use bevy::{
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
    window::{PrimaryWindow, WindowEvent, WindowFocused},
    winit::WinitPlugin,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    album::Album,
    bots::decide,
    options::{GameOptions, NewGame, WantedGame},
    plan::{GameSettings, Plan, PlannedSeat},
    record::{Record, SavedGame},
    rules::{AdvantageRequest, Item, Level, Roster, SeatRequest, Seed, Setup, Square},
    storage::{Folder, Store, Writing},
    window::{
        GardenPlugin,
        art::Art,
        board::Board,
        platform::{
            TestProbe,
            desktop::{album_post, desktop_engine, device_fonts, socket},
            inbox_plugin, parse_link,
        },
        playback::Stage,
        session::{Awaited, FileOpened, Library},
        state::{Announcement, Preferences, Settings, Speed},
        ui::{Kind, Prop, TopLayer},
    },
    words::Words,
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

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn listen(mut announcements: MessageReader<Announcement>, mut heard: ResMut<Heard>) {
    heard.0.extend(announcements.read().map(|said| said.0.clone()));
}

/// Poppy starts, and a computer has the other seat.
pub(super) fn against(level: Level, size: i64) -> Setup {
    let seats = [SeatRequest::Person("Poppy".parse().unwrap()), SeatRequest::Bot(level)];
    Setup { roster: Roster::seating(&seats).unwrap(), ..Setup::of_people(size, 2, 7) }
}

pub(super) fn finished_game() -> Record {
    Record::parse(include_str!("../../../tests/fixtures/seed-7.json")).unwrap()
}

pub(super) fn options(setup: Setup) -> GameOptions {
    let Setup { plot, roster, seed, real_dice, advantages, .. } = setup;
    let settings = GameSettings { real_dice, ..GameSettings::default().with_plot(&plot) };
    let seats = roster.seats().map(|(seat, entrant)| {
        let fence = advantages[seat].fence;
        PlannedSeat::named(entrant.clone(), AdvantageRequest { fence, ..default() })
    });
    let plan = Plan { settings, seats: seats.collect() };
    WantedGame::New(NewGame { plan, has_garden: true, seed: Some(seed) }).into()
}

pub(super) fn seeded(seed: u32) -> GameOptions {
    WantedGame::New(NewGame { seed: Some(Seed(seed)), ..default() }).into()
}

pub(super) fn resuming(record: Record) -> GameOptions {
    WantedGame::Resume(SavedGame::judged(record).unwrap().into()).into()
}

pub(super) fn link(query: &str) -> GameOptions {
    parse_link(query, &Words::english()).unwrap()
}

impl Player {
    pub(super) fn new(options: GameOptions) -> Self {
        let folder = TempDir::new().unwrap();
        let player = Self::at(&folder, options);
        Self { _folder: Some(folder), ..player }
    }

    pub(super) fn setting_up() -> Self {
        let mut player = Self::new(default());
        player.press("set-up");
        player
    }

    /// At the game that these turns lead to. The first seat started, in a garden of `size`.
    pub(super) fn resuming(size: u8, gardeners: &str, turns: &str) -> Self {
        let dice = ["[6, 6]", "[1, 1]", "[1, 2]"][..gardeners.matches("name").count()].join(", ");
        let record = format!(
            r#"{{"format": 1, "size": {size}, "seed": 7, "gardeners": [{gardeners}],
                "roll_off": {{"restarts": 0, "dice": [{dice}]}}, "turns": [{turns}]}}"#
        );
        Self::new(resuming(Record::parse(&record).unwrap()))
    }

    /// Two people, of whom the first is asked for the move after these turns.
    pub(super) fn choosing(size: u8, turns: &str) -> Self {
        let mut player = Self::resuming(size, TWO_PEOPLE, turns);
        player.wait_for_a_turn();
        player
    }

    pub(super) fn at(folder: &TempDir, options: GameOptions) -> Self {
        Self::keeping(Folder::at(folder.path().into()), options)
    }

    pub(super) fn keeping(store: impl Store, options: GameOptions) -> Self {
        Self::writing(store, Writing::Here, options)
    }

    pub(super) fn writing(store: impl Store, writing: Writing, options: GameOptions) -> Self {
        Self::with(|_: &mut App| {}, store, writing, options)
    }

    /// With more of a platform.
    pub(super) fn with(
        more: impl Plugin,
        store: impl Store,
        writing: Writing,
        options: GameOptions,
    ) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };

        let mut app = App::new();
        app.add_plugins(
            desktop_engine()
                .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        )
        .add_plugins(GardenPlugin {
            options,
            store: Arc::new(store),
            writing,
            words: Words::english(),
        })
        .add_plugins((inbox_plugin, socket::plugin, album_post::plugin, device_fonts::plugin))
        .add_plugins(more)
        .init_resource::<Heard>()
        .add_systems(Last, listen)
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
        for _ in 0..(seconds / FRAME).round() as usize {
            self.app.update();
        }
    }

    pub(super) fn sees(&mut self) -> Value {
        self.app.world_mut().run_system_cached(|probe: TestProbe| probe.to_json()).unwrap()
    }

    /// All that a screen reader has said since this was last called.
    pub(super) fn hears(&mut self) -> String {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0).join(" ")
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

    /// Where the screen or dialog has such a picture, if it has.
    pub(super) fn picture(&mut self, wanted: Art) -> Option<Vec2> {
        let find = |In(wanted): In<Art>, top: TopLayer| {
            let mut pieces = top.sheet().pieces().into_iter();
            pieces
                .find(|piece| matches!(piece.kind, Kind::Picture(art, _) if art == wanted))
                .map(|piece| piece.area.centre())
        };
        self.app.world_mut().run_system_cached_with(find, wanted).unwrap()
    }

    pub(super) fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.wait(5.0 * FRAME);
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
        let is_over = |seen: &Value| seen["screen"] == "Results" && seen["ready"] == true;
        self.wait_until(|seen| !seen["awaiting"].is_null() || is_over(seen));
        self.wait(2.0 * FRAME);
        self.sees()
    }

    pub(super) fn record(&self) -> Record {
        self.app.world().resource::<Record>().clone()
    }

    /// Without its note of the real rolls that were taken back.
    pub(super) fn steps_played(&self) -> Record {
        self.record().cut(usize::MAX)
    }

    pub(super) fn stage(&self) -> &Stage {
        self.app.world().resource()
    }

    pub(super) fn board(&self) -> &Board {
        self.app.world().resource()
    }

    pub(super) fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    pub(super) fn prefers(&mut self) -> &mut Preferences {
        &mut self.app.world_mut().resource_mut::<Settings>().into_inner().preferences
    }

    /// As the first screen last listed them.
    pub(super) fn saved_games(&self) -> Vec<Record> {
        let library: &Library = self.app.world().resource();
        library.games.iter().map(|game| game.record.clone()).collect()
    }

    /// The first seat's.
    pub(super) fn garden(&self) -> String {
        self.record().judge().unwrap().gardens[0].to_string()
    }

    pub(super) fn square(&self, row: u8, column: u8) -> Vec2 {
        self.board().area_of(Item::Flower, Square::new(row, column)).centre()
    }

    pub(super) fn offers(&mut self, id: &str) -> bool {
        control(&self.sees(), id).is_some_and(|control| control["enabled"] == true)
    }

    pub(super) fn button(&mut self, id: &str) -> Vec2 {
        let seen = self.sees();
        point(&control(&seen, id).unwrap_or_else(|| panic!("no {id} in {seen}"))["at"])
    }

    /// Long enough after the last press that the next is not taken for a slip.
    pub(super) fn pause(&mut self) {
        self.wait_until(|seen| seen["ready"] == true);
    }

    pub(super) fn press(&mut self, id: &str) {
        self.pause();
        let at = self.button(id);
        self.click(at);
        self.wait(3.0 * FRAME);
    }

    pub(super) fn presses(&mut self, ids: &[&str]) {
        for id in ids.iter() {
            self.press(id);
        }
    }

    pub(super) fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            self.key(Key::Tab);
            if self.sees()["focus"].as_str().is_some_and(|focus| focus.starts_with(label)) {
                return;
            }
        }
        panic!("Tab never reached {label}");
    }

    pub(super) fn comes_back(&mut self) {
        self.send(WindowFocused { window: self.window, focused: true });
        self.wait(2.0 * FRAME);
    }

    pub(super) fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.app.update();
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.mouse_button(MouseButton::Left, state);
    }

    pub(super) fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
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
        let position = match key {
            Key::Enter => KeyCode::Enter,
            Key::Space => KeyCode::Space,
            Key::Tab => KeyCode::Tab,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(position, key);
    }

    pub(super) fn key_at(&mut self, position: KeyCode, key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.move_key(position, key.clone(), state);
            self.app.update();
        }
    }

    /// No frame follows.
    pub(super) fn move_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Space => Some(" ".into()),
            Key::Character(letter) => Some(letter.clone()),
            _ => None,
        };
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub(super) fn types(&mut self, text: &str) {
        for letter in text.chars() {
            self.key(Key::Character(letter.to_string().into()));
        }
    }

    pub(super) fn answers(&mut self, text: &str) {
        self.types(text);
        self.key(Key::Enter);
    }

    /// As a file that was dropped on the window.
    pub(super) fn opens(&mut self, text: &str) {
        self.app.world_mut().write_message(FileOpened(Ok(text.to_owned())));
        self.wait(0.2);
    }

    pub(super) fn makes_moves(&mut self, count: usize) {
        for _ in 0..count {
            self.make_a_move();
        }
    }

    /// Each card of the album, as `Name:wins`.
    pub(super) fn cards(&self) -> Vec<String> {
        let members = self.album().members();
        let mut cards =
            Vec::from_iter(members.iter().map(|it| format!("{}:{}", it.name(), it.wins())));
        cards.sort();
        cards
    }

    pub(super) fn plan(&self) -> Plan {
        self.settings().usual.plan()
    }

    /// Rolls or plants in the first place, by mouse. False once the results show.
    pub(super) fn make_a_move(&mut self) -> bool {
        let seen = self.wait_for_a_turn();
        match seen["awaiting"].as_str() {
            Some("roll") => self.press("roll"),
            Some(_) => self.click(point(&seen["places"][0]["at"])),
            None => return false,
        }
        true
    }

    /// With the places that `level` would choose.
    pub(super) fn play_as(&mut self, level: Level) {
        self.prefers().speed = Speed::Instant;
        while !self.wait_for_a_turn()["awaiting"].is_null() {
            match self.app.world().resource::<Awaited>().persons_offer() {
                Some(offer) => {
                    self.click(self.board().area_of(offer.item, decide(level, offer)).centre())
                }
                None => self.press("roll"),
            }
        }
    }

    pub(super) fn album(&self) -> &Album {
        self.app.world().resource()
    }

    pub(super) fn play_to_the_end(&mut self) {
        while self.make_a_move() {}
    }

    /// Until a notice comes up.
    pub(super) fn play_until_told(&mut self) {
        let is_told = |seen: &Value| control(seen, "close").is_some();
        loop {
            self.wait_until(|seen| is_told(seen) || !seen["awaiting"].is_null());
            if is_told(&self.sees()) {
                return;
            }
            self.make_a_move();
        }
    }

    /// Bevy's winit backend sends each event both ways.
    fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message::<WindowEvent>(event.clone().into());
        self.app.world_mut().write_message(event);
    }
}

fn control<'a>(seen: &'a Value, id: &str) -> Option<&'a Value> {
    seen["controls"].as_array().unwrap().iter().find(|control| control["id"] == id)
}

pub(super) fn point(json: &Value) -> Vec2 {
    Vec2::from_array(serde_json::from_value(json.clone()).unwrap())
}

pub(super) const TWO_PEOPLE: &str = r#"{"name": "Poppy"}, {"name": "Basil"}"#;
pub(super) const A_FLOWER_TO_PLANT: &str = r#"{"dice": [3, 4]}"#;
