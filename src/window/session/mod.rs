//! Which game is on the table, and who moves in it. Each feature has a folder of the same name
//! in `screens/`.

mod album;
mod copying;
mod family;
mod online;
mod play;
mod results;
mod review;
mod saves;
mod set_up;
mod solving;
mod start;
mod table;

use bevy::prelude::*;

pub(crate) use album::OpenTab;
pub(crate) use copying::CopyLink;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use family::BrowserStorage;
pub(crate) use family::{AlbumAnswer, AlbumPost, CopyStatus, FamilyCopy, Invitation, SyncAlbum};
pub(crate) use online::{
    Arrived, Hosted, Hosting, HostingNews, Nudge, Outage, Party, RoomWait, Servers, SocketEvent,
    SocketOrder, StartHosting, Visit,
};
pub(crate) use play::{
    Aim, Awaited, Controller, Controllers, Hand, Lesson, Little, LookingAt, Move, TakeBacks,
    TakingBack, WantsHint, WantsTakeBack, Warned,
};
pub(crate) use results::{
    Attempt, EvenUpOffers, GameEnded, HeadStartOffer, LittleOffer, Standings,
};
pub(crate) use review::{Chart, Pace, Replaying, Reviewing, Verdict};
#[cfg(test)]
pub(crate) use saves::Listed;
pub(crate) use saves::{GameInPlay, Library};
#[cfg(test)]
pub(crate) use set_up::SECONDS_A_TURN;
pub(crate) use set_up::{
    Challenger, ChosenSeat, Draft, Planned, Plates, Question, Questions, TextRefused, Typed,
    minutes,
};
pub(crate) use solving::Solving;
#[cfg(target_arch = "wasm32")]
pub(crate) use start::Place;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use start::PlaceNow;
#[cfg(target_arch = "wasm32")]
pub(crate) use start::Waiting;
pub(crate) use start::{FileOpened, LaunchOptions};
pub(crate) use table::ShowPosition;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((set_up::plugin, start::plugin, table::plugin, play::plugin, saves::plugin))
        .add_plugins((
            results::plugin,
            review::plugin,
            album::plugin,
            online::plugin,
            family::plugin,
            copying::plugin,
            solving::plugin,
        ));
}
