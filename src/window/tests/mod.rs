//! The whole window game, driven by pointer and key events, with no real window or GPU.

mod input;
mod keyboards;
mod layers;
mod layout;
mod player;
mod reuse;
mod saving;
mod scenes;
mod sharing_a_store;
mod sight;
mod slips;
mod speech;
mod turns;
