//! The built program, run as a person or a script runs it.

#![cfg(not(target_arch = "wasm32"))]

mod analysis;
mod command_line;
mod home;
mod kills;
mod languages;
mod playing;
mod saving;
mod twists;
mod typing;
