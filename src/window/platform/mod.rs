//! What differs between a desktop and a browser: the window, storage, files and failures.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
#[cfg(not(target_arch = "wasm32"))]
mod file_dialogs;
#[cfg(target_arch = "wasm32")]
mod page;

use std::sync::{Arc, Mutex};

use bevy::{
    audio::AddAudioSource,
    core_pipeline::mip_generation::DownsampleShaders,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::run_in_browser;
#[cfg(any(test, feature = "bench"))]
pub(super) use desktop::desktop_engine;
#[cfg(feature = "bench")]
pub(super) use desktop::game_app;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::run;

use super::{Step, audio::Sound};
use crate::record::Record;

const TITLE: &str = "Crazy Nancy’s Garden";
/// By then the pipelines are compiled and the first screen has been drawn.
#[cfg(any(target_arch = "wasm32", feature = "bench"))]
pub(super) const FIRST_FULL_FRAME: u32 = 3;

fn plugin(app: &mut App) {
    let proxy = Mutex::new((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let wake = move || {
        // It fails only once the window has closed, when there is nothing left to wake.
        let _ = proxy.lock().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    };
    drop_mipmap_shaders(app.world_mut());
    app.add_audio_source::<Sound>()
        .insert_resource(Inbox { errands: default(), wake: Arc::new(wake) })
        .add_systems(First, read_clock.before(TimeSystems))
        .add_systems(Update, run_errands.in_set(Step::Listen));
}

/// Bevy keeps one for each texture format, two megabytes in all, and the game has no mipmaps.
fn drop_mipmap_shaders(world: &mut World) {
    for shader in world.resource::<DownsampleShaders>().general.clone().values() {
        world.resource_mut::<Assets<Shader>>().remove(shader);
    }
}

/// Bevy's clock is the moment of the last render, so after a sleep it would jump a frame late and
/// swallow whatever had just begun.
fn read_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

type Errand = Box<dyn FnOnce(&mut World) + Send>;

/// How a file dialog or the web page, which answer in their own time, reach a game that may be asleep.
#[derive(Resource, Clone)]
struct Inbox {
    errands: Arc<Mutex<Vec<Errand>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    fn post(&self, errand: impl FnOnce(&mut World) + Send + 'static) {
        self.errands.lock().expect("nothing panics while it is locked").push(Box::new(errand));
        (self.wake)();
    }
}

fn run_errands(mut commands: Commands, inbox: Res<Inbox>) {
    for errand in inbox.errands.lock().expect("nothing panics while it is locked").drain(..) {
        commands.queue(errand);
    }
}

fn file_name(record: &Record) -> String {
    format!("nancys-garden-{}.json", record.setup().seed)
}
