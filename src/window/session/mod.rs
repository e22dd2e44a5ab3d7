//! Which game is on the table, and who moves in it.

mod aim;
mod attempt;
mod autosave;
mod bots;
mod challenger;
mod chart;
mod draft;
mod even_up;
mod fresh_game;
mod hint;
mod language;
mod length;
mod lesson;
mod library;
mod looking;
mod new_game;
mod online;
mod opening;
mod place;
mod replay;
mod review;
mod revisit;
mod score;
mod seats;
mod solving;
mod start;
mod table;
mod turns;
mod typing;
mod undo;

use bevy::prelude::*;

pub(crate) use aim::{Aim, Warned};
pub(crate) use attempt::Attempt;
pub(crate) use autosave::GameInPlay;
pub(crate) use challenger::Challenger;
pub(crate) use chart::Chart;
pub(crate) use draft::{Draft, Planned};
pub(crate) use even_up::{Evening, Offer};
pub(crate) use hint::WantsHint;
pub(crate) use language::Languages;
#[cfg(target_arch = "wasm32")]
pub(crate) use language::{FetchLanguage, LanguageFetched};
#[cfg(test)]
pub(crate) use length::SECONDS_A_TURN;
pub(crate) use length::minutes;
pub(crate) use lesson::Lesson;
pub(crate) use library::{Library, Listed};
pub(crate) use looking::LookingAt;
pub(crate) use new_game::{ChosenSeat, Invitation, resized};
pub(crate) use online::{LineEvent, LineOrder, Nudge, Servers, Visit};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use place::Place;
pub(crate) use replay::{Pace, Replaying};
pub(crate) use review::{Reviewing, Verdict};
#[cfg(target_arch = "wasm32")]
pub(crate) use start::Waiting;
pub(crate) use start::open_record;
#[cfg(feature = "bench")]
pub(crate) use table::show;
pub(crate) use turns::{Awaited, Controller, Controllers, Move};
pub(crate) use typing::{Question, Questions, TextRefused, Typed};
pub(crate) use undo::{TakeBacks, take_back};
pub(crate) use {opening::open_text, solving::Solving};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((new_game::plugin, library::plugin, start::plugin, table::plugin))
        .add_plugins((turns::plugin, aim::plugin, bots::plugin, hint::plugin, undo::plugin))
        .add_plugins((
            looking::plugin,
            lesson::plugin,
            replay::plugin,
            review::plugin,
            revisit::plugin,
        ))
        .add_plugins((
            solving::plugin,
            even_up::plugin,
            challenger::plugin,
            attempt::plugin,
            chart::plugin,
        ))
        .add_plugins((
            score::plugin,
            autosave::plugin,
            typing::plugin,
            online::plugin,
            language::plugin,
        ));
}
