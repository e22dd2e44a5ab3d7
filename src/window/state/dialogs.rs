//! The dialogs that are open, and the notices that wait to be read.

use std::{collections::VecDeque, mem::discriminant};

use bevy::prelude::*;

use super::Page;
use crate::{
    album::CardId,
    plan::Whom,
    rules::{Challenge, Face},
    storage::GameId,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    Help,
    Language,
    /// How much Nancy says aloud.
    Speech,
    SavedGames,
    Delete(GameId),
    /// There is no room for another game unless this one goes.
    MakeRoom(GameId),
    /// The chosen seat of a new game, where the set-up screen has no room for it.
    Seat,
    /// Only its face.
    Faces,
    /// The set-up's More.
    Twists,
    Rename(Whom),
    /// Asks for the name of whoever plays the tour and the garden of the day.
    NameChallenger,
    /// Asks for another name for someone in the album.
    RenameMember(CardId),
    /// Asks whether to give that member the name of this other one.
    Merge(CardId, CardId),
    Confirm(Confirm),
    /// A link's game has been begun before.
    GoOn(GameId),
    /// Digging them, where the set-up screen has no room for it.
    Ponds,
    /// What is about to be played.
    Challenge(Challenge),
    /// The head starts and little gardeners that the results offer.
    EvenUp,
    ResultsMore,
    /// Of someone in the album.
    Awards(CardId),
    /// Offers to rename or remove them.
    EditMember(CardId),
    /// The album's lists and its file, with whose pages are open.
    AlbumMore(Option<CardId>),
    PastGames,
    /// The album's copy on a server.
    Family,
    /// Asks for the link to it.
    FamilyLink,
    AboutFamily(FamilyQuestion),
    /// Of the review.
    Figures,
    RealDice([Option<Face>; 2]),
    /// Asks for a room's letters or link.
    Code,
    /// Asks for the link of a server to open a room on.
    Server,
    /// How to invite someone who is not on this Wi-Fi.
    FarAway,
    /// Asks for the public address of the server in this window.
    Tunnel,
    /// Asks for the name of someone who takes a seat in a room.
    Join,
    /// A room's way to play, and its garden.
    Garden,
    /// Reactions, and who is in the room.
    Room,
    Absence(Whom),
    /// The seats that have been handed over.
    OpenSeats,
    /// The first of the notices.
    Notice,
}

/// What is asked about before it is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Confirm {
    RemoveMember(CardId),
    LeaveRoom,
    GiveUp,
    CarryOn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FamilyQuestion {
    Join,
    ChangeKey,
    DeleteCopy,
    Stop,
    /// Much of the album is only in this browser.
    SaveAlbum,
    /// A Home Screen icon starts with an empty album.
    BringAlbum,
}

impl Dialog {
    pub(crate) fn asks_for_text(self) -> bool {
        matches!(self, Self::Rename(_) | Self::Join | Self::NameChallenger | Self::RenameMember(_))
            || self.asks_for_address()
    }

    pub(crate) fn asks_for_address(self) -> bool {
        matches!(self, Self::Code | Self::Server | Self::Tunnel | Self::FamilyLink)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) rescue: Option<Rescue>,
}

/// What a notice offers to save to a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rescue {
    /// A damaged file, by the name under which it is kept.
    SetAside(String),
    Game,
    Album,
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, rescue: None }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Dialogs {
    stack: Vec<Dialog>,
    notices: VecDeque<Notice>,
    /// Of the dialog on top.
    pub(crate) page: Page,
}

impl Dialogs {
    pub(crate) fn top(&self) -> Option<Dialog> {
        self.notice().map(|_| Dialog::Notice).or(self.stack.last().copied())
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    pub(crate) fn is_open(&self, wanted: impl Fn(Dialog) -> bool) -> bool {
        self.stack.iter().copied().any(wanted)
    }

    /// Notices too.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn count(&self) -> usize {
        self.stack.len() + self.notices.len()
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.close_where(|open| discriminant(&open) == discriminant(&dialog));
        self.stack.push(dialog);
        self.page = Page::default();
    }

    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        let notice: Notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    pub(crate) fn close_top(&mut self) {
        if self.notices.pop_front().is_none() {
            self.stack.pop();
        }
    }

    pub(crate) fn close_where(&mut self, done_with: impl Fn(Dialog) -> bool) {
        self.stack.retain(|&open| !done_with(open));
    }

    /// Notices stay, since nobody has read them.
    pub(crate) fn close_all(&mut self) {
        self.stack.clear();
    }
}

/// Play waits while one is open.
pub(crate) fn no_dialog(dialogs: Res<Dialogs>) -> bool {
    dialogs.top().is_none()
}
