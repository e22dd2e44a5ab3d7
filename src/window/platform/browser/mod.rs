//! The game on a web page's canvas.

mod album;
mod languages;
mod page;
mod requests;
mod socket;
mod tab;
mod typing;

use std::{panic, sync::Arc};

use bevy::{
    audio::{AddAudioSource, AudioPlugin},
    diagnostic::FrameCount,
    gilrs::GilrsPlugin,
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};
use serde_json::json;

use self::page::LocalStorage;
use super::{FIRST_FULL_FRAME, engine::Engine, link};
use crate::{
    net::ServerUrl,
    storage::Writing,
    window::{
        GardenPlugin,
        art::Art,
        audio::{Sound, VoiceOrder},
        session::Servers,
        state::{Announcement, Dialogs, Settings},
        ui::{Languages, NoFullscreen},
    },
    words::{Words, say},
};

pub(crate) fn run() {
    panic::set_hook(Box::new(|info| page::fail(&info.to_string())));
    let (languages, words) = languages::at_start();
    let window = Window {
        title: say!(words, "ui-game-title"),
        canvas: Some("#garden".to_owned()),
        fit_canvas_to_parent: true,
        // The page stops what it must, and leaves the browser its own shortcuts.
        prevent_default_event_handling: false,
        // Bevy can draw at this size times the pixel ratio before it learns the canvas's own.
        resolution: (320, 320).into(),
        ..default()
    };
    let own = ServerUrl::typed(&page::own_server());
    let link = link::parse_on(own.as_ref(), &page::take_query(), &words);
    let options = link.clone().unwrap_or_default();
    let mut app = App::new();
    app.add_plugins((Engine(window), AudioPlugin::default(), GilrsPlugin))
        .add_plugins(GardenPlugin {
            options,
            store: Arc::new(LocalStorage),
            writing: Writing::Here,
            words: words.clone(),
        })
        .add_plugins((
            super::plugin,
            requests::plugin,
            tab::plugin,
            typing::plugin,
            socket::plugin,
            album::plugin,
            languages::plugin,
        ))
        .add_audio_source::<Sound>()
        .insert_resource(RenderErrorHandler(report_graphics_failure))
        .insert_resource(languages)
        .insert_resource(Servers { page: own, ..default() })
        .add_systems(PostUpdate, (announce, speak, report_sound, report_life));
    let world = app.world_mut();
    world.resource_mut::<Settings>().preferences.reduced_motion = page::prefers_reduced_motion();
    if !page::has_fullscreen() {
        world.init_resource::<NoFullscreen>();
    }
    if let Err(cause) = link {
        world.resource_mut::<Dialogs>().tell(say!(words, "ui-bad-link", cause = cause));
    }
    app.run();
}

/// A canvas is silent to a screen reader, so the page has a live region.
fn announce(mut announcements: MessageReader<Announcement>) {
    for Announcement(said) in announcements.read() {
        page::announce(said);
    }
}

fn speak(mut orders: MessageReader<VoiceOrder>) {
    for order in orders.read() {
        match order {
            VoiceOrder::List => page::list_voices(),
            VoiceOrder::Say { line, voice, text } => page::speak(*line, &voice.id, text),
            VoiceOrder::Hush => page::hush(),
        }
    }
}

fn report_sound(players: Query<(), With<AudioPlayer<Sound>>>, mut sounding: Local<Option<bool>>) {
    let now = !players.is_empty();
    if sounding.replace(now) != Some(now) {
        page::set_sounding(now);
    }
}

fn report_life(
    frames: Res<FrameCount>,
    words: Res<Words>,
    languages: Res<Languages>,
    mut is_ready: Local<bool>,
) {
    let is_legible = !languages.awaits_letters_of(&words);
    if frames.0 >= FIRST_FULL_FRAME && is_legible && !std::mem::replace(&mut *is_ready, true) {
        page::ready();
        page::fetch_sprites(
            &json!(Vec::from_iter(Art::all().into_iter().map(Art::name))).to_string(),
        );
    }
}

/// The site logs nothing, so the driver's own words are all that a report can quote.
fn report_graphics_failure(
    error: &RenderError,
    world: &mut World,
    _render_world: &mut World,
) -> RenderErrorPolicy {
    let words = world.resource::<Words>();
    page::fail(&format!("{}\n{}", say!(words, "ui-graphics-stopped"), error.description));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
