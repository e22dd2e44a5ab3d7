//! The whole window game, driven by pointer and key events, with no real window or GPU.

mod input;
mod layout;
mod player;
mod reuse;
mod saving;
mod sight;
mod turns;
