//! What a room passes on and does not store: who is there, signs of life and reactions.

use tokio::time::Instant;

use super::LiveRoom;
use crate::{
    net::{Presence, Reaction, Rejection, Reply},
    rules::Seat,
    server::{
        attendance::{Connected, Waits},
        hub::Hub,
        neighbours::{News, ServerId},
        room::{Arrangement, TokenHash},
    },
};

impl LiveRoom {
    /// False for a token that the room does not know, whose signs mean nothing.
    pub(super) fn note_sign(&mut self, hub: &Hub, token: TokenHash) -> bool {
        let is_known: bool = self.room.arrangement().knows(token);
        if is_known {
            self.attendance.note_own_sign(token, self.room.arrangement(), Instant::now());
            hub.tell_neighbours(self.code, News::SignOfLife(token));
        }
        is_known
    }

    /// A sign of life that is not a command.
    pub(crate) fn note_press(&mut self, hub: &Hub, token: TokenHash) {
        if self.note_sign(hub, token) {
            self.update_presence(hub, false);
        }
    }

    /// A request counts as being there for a while, so that bots move and a script stays the host.
    pub(crate) fn note_request(&mut self, token: Option<TokenHash>) {
        self.requested = Some(Instant::now());
        if let Some(token) = token {
            self.attendance.note_request(token, self.room.arrangement(), Instant::now());
        }
    }

    /// It is shown over the sender's first seat.
    pub(crate) fn react(
        &mut self,
        hub: &Hub,
        by: TokenHash,
        picture: Reaction,
    ) -> Result<(), Rejection> {
        self.note_press(hub, by);
        let seat: Seat =
            self.room.arrangement().seats_of(by).next().ok_or(Rejection::NotYourSeat)?;
        self.subscribers.tell_all(&Reply::Reaction { seat, picture });
        hub.tell_neighbours(self.code, News::Reaction(seat, picture));
        Ok(())
    }

    /// Says whether the sender has yet to hear who is here.
    pub(super) fn hear(&mut self, from: ServerId, news: News) -> bool {
        let now: Instant = Instant::now();
        match news {
            News::Stored => self.is_behind = true,
            News::Reaction(seat, picture) => {
                self.subscribers.tell_all(&Reply::Reaction { seat, picture });
            }
            News::SignOfLife(token) => {
                self.attendance.note_sign(token, self.room.arrangement(), now);
            }
            News::Here { connected, v, waits } => {
                if v == self.room.v() {
                    self.attendance.note_waits(waits, now);
                }
                return self.attendance.note_elsewhere(from, connected, now);
            }
        }
        false
    }

    /// Tells the subscribers and other servers of any change, and says whether there was one.
    pub(super) fn update_presence(&mut self, hub: &Hub, is_wanted_elsewhere: bool) -> bool {
        let awaited: &[Seat] = &self.room.awaited();
        let room: &Arrangement = self.room.arrangement();
        let now: Instant = Instant::now();
        let connected: Connected = Connected::of(&self.subscribers.tokens(), room);
        let presence: Presence = self.attendance.presence(&connected, room, awaited, now);

        let announcement: Option<(Connected, bool)> = Some((connected.clone(), presence.host_idle));
        if announcement != self.announced || is_wanted_elsewhere {
            self.announced = announcement;
            let waits: Waits = self.attendance.waits(room, awaited, now);
            hub.tell_neighbours(self.code, News::Here { connected, v: self.room.v(), waits });
        }
        let has_changed: bool = presence != self.presence;
        if has_changed {
            self.presence = presence.clone();
            self.subscribers.tell_all(&Reply::Here(presence));
        }
        has_changed
    }
}
