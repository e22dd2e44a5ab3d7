//! What differs between a desktop and a browser: the window, storage, files and failures.

#[cfg(target_arch = "wasm32")]
mod browser;
mod control_ids;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod desktop;
mod engine;
mod inbox;
#[cfg(any(test, target_arch = "wasm32"))]
mod link;
mod picture;
mod probe;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::run;
#[cfg(test)]
pub(super) use {inbox::plugin as inbox_plugin, link::parse as parse_link, probe::TestProbe};

use super::state::Today;
use crate::record::Record;

/// By then the pipelines are compiled and the first screen has been drawn.
#[cfg(any(target_arch = "wasm32", feature = "bench"))]
pub(crate) const FIRST_FULL_FRAME: u32 = 3;

fn plugin(app: &mut App) {
    app.add_plugins((inbox::plugin, picture::plugin))
        .add_systems(First, (read_clock.before(TimeSystems), read_calendar));
}

/// Bevy's clock is the moment of the last render, so after a sleep it would jump a frame late and
/// swallow whatever had just begun.
fn read_clock(mut clock: ResMut<TimeUpdateStrategy>) {
    *clock = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn read_calendar(mut today: ResMut<Today>) {
    today.set_if_neq(Today::default());
}

fn album_file_name() -> String {
    format!("nancys-garden-album-{}.json", String::from(Today::default().0))
}

fn file_name(record: &Record, extension: &str) -> String {
    format!("nancys-garden-{}.{extension}", record.setup().seed.0)
}
