//! The whole window game, driven by pointer and key events, with no real window or GPU.

mod album;
mod album_book;
mod challenges;
mod characters;
mod earned;
mod ending;
mod first_sprites;
mod input;
mod keyboards;
mod languages;
mod layout;
mod little;
mod nancy;
#[cfg(feature = "server")]
mod online;
mod pads;
mod people;
mod player;
mod poor_stores;
mod released;
mod results;
mod reuse;
mod saving;
mod scenes;
mod setting_up;
mod sharing_a_store;
mod sight;
mod slips;
mod speech;
mod team;
mod tour;
mod turns;
mod twists;
mod voice;
mod ways;
mod zooming;
