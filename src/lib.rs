//! Crazy Nancy's Garden: a family dice game on Bevy. docs/architecture.md is the map of this crate.

// Each front end uses its own share of the inner modules. The full desktop build finds dead code.
#![cfg_attr(any(not(feature = "window"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod bots;
mod game;
mod options;
mod record;
mod rules;
