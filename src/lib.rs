//! Crazy Nancy's Garden: a family dice game on Bevy. docs/architecture.md is the map of this crate.

// Each front end uses its own share of the inner modules. The full desktop build finds dead code.
#![cfg_attr(
    any(not(feature = "window"), not(feature = "server"), target_arch = "wasm32"),
    allow(dead_code, unused_imports)
)]

mod album;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bots;
mod challenges;
mod game;
mod net;
mod options;
mod plan;
mod record;
mod rules;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
mod storage;
#[cfg(not(target_arch = "wasm32"))]
mod terminal;
#[cfg(feature = "window")]
mod window;
mod words;

use std::process::ExitCode;

/// Does what the command line asks.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> ExitCode {
    #[cfg(feature = "window")]
    let open_window = |options, asked, words: &words::Words| {
        window::platform::run(options, asked, words).map_err(terminal::Failure::Refused)
    };
    #[cfg(not(feature = "window"))]
    let open_window = |_, _, words: &words::Words| {
        Err(terminal::Failure::Refused(words::say!(words, "terminal-no-window")))
    };
    terminal::run(open_window)
}

/// Plays the game on the page's canvas.
#[cfg(target_arch = "wasm32")]
pub fn run() -> ExitCode {
    window::platform::run();
    ExitCode::SUCCESS
}
