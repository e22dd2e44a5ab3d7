//! The built program, run as a person or a script runs it.

#![cfg(not(target_arch = "wasm32"))]

mod analysis;
mod command_line;
mod help_kept;
mod home;
#[cfg(target_os = "linux")]
mod in_a_terminal;
mod kills;
mod languages;
mod playing;
mod saving;
mod team;
mod twists;
mod typing;
