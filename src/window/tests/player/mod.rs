//! Someone at the screen, who sees its outline.

mod games;
mod hands;
mod moves;

use std::{cell::Cell, sync::Arc, time::Duration};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
    winit::WinitPlugin,
};
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::SeedableRng;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    album::Album,
    options::GameOptions,
    plan::Plan,
    record::Record,
    rules::{Item, Square},
    storage::{Folder, Store, Writing},
    window::{
        GardenPlugin,
        art::Art,
        board::Board,
        platform::{
            TestProbe,
            desktop::{album_post, desktop_engine, device_fonts, socket},
            inbox_plugin,
        },
        playback::Stage,
        session::{FileOpened, Library},
        state::{Announcement, Preferences, Settings},
        ui::{Kind, Prop, TopLayer},
    },
    words::Words,
};
pub(super) use games::{
    A_FLOWER_TO_PLANT, TWO_PEOPLE, against, finished_game, link, options, resuming, seeded,
};

pub(super) const FRAME: f32 = 0.05;
/// Longer than any wait for the game, in frames.
const PATIENCE: usize = 4000;

thread_local! {
    /// How many this test has opened. It seeds each one's chance, so every run has the same dice.
    static WINDOWS: Cell<u64> = const { Cell::new(0) };
}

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
        .configure_sets(
            Update,
            socket::ReceiveSystems.run_if(not(resource_exists::<hands::Clicking>)),
        )
        .init_resource::<Heard>()
        .add_systems(Last, listen)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        WINDOWS.set(WINDOWS.get() + 1);
        let mut chance = world.query_filtered::<&mut WyRand, With<GlobalRng>>();
        *chance.single_mut(world).unwrap() = WyRand::seed_from_u64(WINDOWS.get());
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
        self.pictures(wanted).first().copied()
    }

    fn pictures(&mut self, wanted: Art) -> Vec<Vec2> {
        let find = |In(wanted): In<Art>, top: TopLayer| {
            let pieces = top.sheet().pieces().into_iter();
            pieces
                .filter(|piece| matches!(piece.kind, Kind::Picture(art, _) if art == wanted))
                .map(|piece| piece.area.centre())
                .collect::<Vec<_>>()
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

    /// As a file that was dropped on the window.
    pub(super) fn opens(&mut self, text: &str) {
        self.app.world_mut().write_message(FileOpened(Ok(text.to_owned())));
        self.wait(0.2);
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

    pub(super) fn album(&self) -> &Album {
        self.app.world().resource()
    }
}

fn control<'a>(seen: &'a Value, id: &str) -> Option<&'a Value> {
    seen["controls"].as_array().unwrap().iter().find(|control| control["id"] == id)
}

pub(super) fn point(json: &Value) -> Vec2 {
    Vec2::from_array(serde_json::from_value(json.clone()).unwrap())
}
