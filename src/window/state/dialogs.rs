//! The dialogs that are open, and the notices that wait to be read.

use std::{collections::VecDeque, mem::discriminant};

use bevy::prelude::*;

use super::{Page, Pause, WindowSystems};
use crate::{
    rules::{Challenge, Face, Seat},
    storage::GameId,
};

pub(super) fn plugin(app: &mut App) {
    let pause = pause_for_dialogs.after(WindowSystems::Decide).before(WindowSystems::Decided);
    app.init_resource::<Dialogs>().add_systems(Update, pause);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dialog {
    Menu,
    Help,
    Language,
    SavedGames,
    Delete(GameId),
    /// There is no room for another game unless this one goes.
    MakeRoom(GameId),
    /// The chosen seat of a new game, where the set-up screen has no room for it.
    Seat,
    Rename(Seat),
    /// Digging them, where the set-up screen has no room for it.
    Ponds,
    /// What is about to be played.
    Challenge(Challenge),
    /// The head starts that the results offer.
    EvenUp,
    /// Of the album's member at this place.
    Awards(usize),
    PastGames,
    /// Of the review.
    Figures,
    RealDice([Option<Face>; 2]),
    /// Asks for a room's letters or link.
    Code,
    /// Asks for the link of a server to open a room on.
    Server,
    /// Asks for the name of someone who takes a seat in a room.
    Join,
    /// A room's garden.
    Garden,
    /// Reactions, and who is in the room.
    Room,
    Absence(Seat),
    /// The first of the notices.
    Notice,
}

impl Dialog {
    pub(crate) fn asks_for_text(self) -> bool {
        matches!(self, Self::Rename(_) | Self::Join) || self.asks_for_address()
    }

    pub(crate) fn asks_for_address(self) -> bool {
        matches!(self, Self::Code | Self::Server)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// The name under which a damaged file is kept, if it tells of one.
    pub(crate) set_aside: Option<String>,
}

impl From<String> for Notice {
    fn from(text: String) -> Self {
        Self { text, set_aside: None }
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

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.close_where(|open| discriminant(&open) == discriminant(&dialog));
        self.stack.push(dialog);
        self.page = Page::default();
    }

    pub(crate) fn tell(&mut self, notice: impl Into<Notice>) {
        self.notices.push_back(notice.into());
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

fn pause_for_dialogs(mut commands: Commands, dialogs: Res<Dialogs>, pause: Res<State<Pause>>) {
    let wanted = dialogs.top().map_or(Pause::Running, |_| Pause::Paused);
    if *pause != wanted {
        commands.set_state(wanted);
    }
}
