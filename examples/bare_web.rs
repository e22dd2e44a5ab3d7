//! The bare app on the game's own web page: the baseline of scripts/bench-cost in a browser.

#[path = "../src/bench/cost/bare.rs"]
mod bare;
#[path = "../src/window/platform/engine.rs"]
mod engine;

use bevy::prelude::*;

fn main() {
    let canvas = Some("#garden".to_owned());
    let window =
        Window { canvas, fit_canvas_to_parent: true, resolution: (320, 320).into(), ..default() };
    let mut app = App::new();
    app.add_plugins((engine::Engine(window), bare::plugin));
    #[cfg(target_arch = "wasm32")]
    app.add_systems(PostUpdate, page::report_life);
    app.run();
}

#[cfg(target_arch = "wasm32")]
mod page {
    use bevy::{diagnostic::FrameCount, prelude::Res};
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = gardenPage)]
    extern "C" {
        fn ready();
    }

    /// On the same frame as the game does.
    pub fn report_life(frames: Res<FrameCount>) {
        if frames.0 == 3 {
            ready();
        }
    }
}
