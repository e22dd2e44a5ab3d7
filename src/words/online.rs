//! What a server says when it refuses, and what is wrong with a link.

use super::{Cause, Words, say};
use crate::{
    net::{BadAddress, Code, LARGEST_SIDE, Reaction, Rejection, ServerUrl},
    rules::Roster,
};

impl Words {
    pub(crate) fn rejection(&self, rejection: &Rejection) -> String {
        let because = |cause: &dyn Cause| say!(self, "no-because", cause = cause.clause(self));
        match *rejection {
            Rejection::Malformed(ref detail) => {
                say!(self, "no-malformed", detail = detail.as_str())
            }
            Rejection::TooLarge { most_bytes } => say!(self, "no-too-large", most = most_bytes),
            Rejection::NoHello => say!(self, "no-hello"),
            Rejection::NoAt => say!(self, "no-at"),
            Rejection::NoDice => say!(self, "no-dice"),
            Rejection::NoToken => say!(self, "no-token"),
            Rejection::OldClient => say!(self, "no-old-client"),
            Rejection::OtherOrigin => say!(self, "no-other-origin"),
            Rejection::UnknownName => say!(self, "no-unknown-name"),
            Rejection::NotLocal => say!(self, "no-not-local"),
            Rejection::NoUpgrade => say!(self, "no-upgrade"),
            Rejection::NoRoom => say!(self, "no-such-room"),
            Rejection::NoRoute => say!(self, "no-such-route"),
            Rejection::NoAlbum => say!(self, "no-such-album"),
            Rejection::NoSuchSeat => say!(self, "no-such-seat"),
            Rejection::SeatsFull => say!(self, "no-seats-full", most = Roster::MOST),
            Rejection::WatchersFull => say!(self, "no-watchers-full"),
            Rejection::LogFull => say!(self, "no-log-full"),
            Rejection::ServerFull => say!(self, "no-server-full"),
            Rejection::Name(ref fault) => self.bad_name(fault),
            Rejection::Roster(ref fault) => because(fault),
            Rejection::Plot(ref fault) => because(fault),
            Rejection::Rules(ref refusal) => because(refusal),
            Rejection::GardenTooLarge => say!(self, "no-garden-too-large", most = LARGEST_SIDE),
            Rejection::TeamAtOnce => say!(self, "no-team-at-once"),
            Rejection::Started => say!(self, "no-started"),
            Rejection::HostOnly => say!(self, "no-host-only"),
            Rejection::NotYourSeat => say!(self, "no-not-your-seat"),
            Rejection::NotAway => say!(self, "no-not-away"),
            Rejection::NotOpen => say!(self, "no-not-open"),
            Rejection::NotABot => say!(self, "no-not-a-bot"),
            Rejection::NotYourTurn => say!(self, "no-not-your-turn"),
            Rejection::NothingToUndo => say!(self, "no-nothing-to-undo"),
            Rejection::Stale => say!(self, "no-stale"),
            Rejection::TooManyMessages => say!(self, "no-too-many-messages"),
            Rejection::TooManyRooms => say!(self, "no-too-many-rooms"),
            Rejection::TooManyGuesses => say!(self, "no-too-many-guesses"),
            Rejection::TooManySockets => say!(self, "no-too-many-sockets"),
            Rejection::Unavailable => say!(self, "no-unavailable"),
            Rejection::Damaged => say!(self, "no-damaged"),
            Rejection::Restarting => say!(self, "no-restarting"),
            Rejection::Replaced => say!(self, "no-replaced"),
        }
    }

    /// `None` if a link to that server works anywhere.
    pub(crate) fn reach_of(&self, server: &ServerUrl) -> Option<String> {
        server.is_local().then(|| say!(self, "far-local-link"))
    }

    pub(crate) fn reaction(&self, picture: Reaction) -> String {
        match picture {
            Reaction::Wave => say!(self, "reaction-wave"),
            Reaction::Heart => say!(self, "reaction-heart"),
            Reaction::Laugh => say!(self, "reaction-laugh"),
            Reaction::Wow => say!(self, "reaction-wow"),
            Reaction::Clap => say!(self, "reaction-clap"),
        }
    }
}

impl Cause for BadAddress {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::NotALink => say!(words, "cause-not-a-link"),
            Self::NotACode => say!(words, "cause-not-a-code", letters = Code::LENGTH),
            Self::Incomplete => say!(words, "cause-incomplete-link"),
            Self::Local => say!(words, "cause-local-link"),
            Self::NoKey => say!(words, "cause-no-family-key"),
        }
    }
}
