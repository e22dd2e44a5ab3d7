//! The sockets that a room has on this server.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::{
    addresses::JoinLink,
    limits::{SOCKETS_A_TOKEN, WATCHERS},
    room::{Arrangement, TokenHash},
    wire,
};
use crate::{
    net::{Rejection, Reply},
    words::Language,
};

/// Dropping one closes its socket, once what is queued has gone.
pub(super) struct Subscriber {
    pub(super) protocol: u32,
    pub(super) token: Option<TokenHash>,
    pub(super) link: Arc<JoinLink>,
    pub(super) language: Language,
    pub(super) outbox: mpsc::Sender<Utf8Bytes>,
}

/// The oldest first.
#[derive(Default)]
pub(super) struct Subscribers(Vec<Subscriber>);

impl Subscribers {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One for each socket that is still open.
    pub(super) fn tokens(&mut self) -> Vec<Option<TokenHash>> {
        self.forget_closed();
        self.0.iter().map(|it: &Subscriber| it.token).collect()
    }

    /// A token always gets in, even before its last socket is known to be dead.
    pub(super) fn admit(&mut self, new: Subscriber, room: &Arrangement) -> Result<(), Rejection> {
        self.forget_closed();
        let is_watcher = |it: &&Subscriber| !it.token.is_some_and(|it: TokenHash| room.knows(it));
        if is_watcher(&&new) && self.0.iter().filter(is_watcher).count() >= WATCHERS {
            return Err(Rejection::WatchersFull);
        }
        let is_twin = |other: &Subscriber| other.token.is_some() && other.token == new.token;
        if self.0.iter().filter(|other: &&Subscriber| is_twin(other)).count() >= SOCKETS_A_TOKEN
            && let Some(oldest) = self.0.iter().position(is_twin)
        {
            let oldest: Subscriber = self.0.remove(oldest);
            let _ = oldest.outbox.try_send(wire::bye(&Rejection::Replaced, oldest.language));
        }
        self.0.push(new);
        Ok(())
    }

    pub(super) fn tell_all(&mut self, reply: &Reply) {
        let text: Utf8Bytes = wire::text(reply);
        self.tell_each(|_| text.clone());
    }

    /// One whose queue is full is let go. It gets the whole state when it comes back.
    pub(super) fn tell_each(&mut self, text_for: impl Fn(&Subscriber) -> Utf8Bytes) {
        self.0.retain(|it: &Subscriber| it.outbox.try_send(text_for(it)).is_ok());
    }

    pub(super) fn dismiss_all(&mut self, reason: &Rejection) {
        self.tell_each(|it: &Subscriber| wire::bye(reason, it.language));
        self.0.clear();
    }

    pub(super) fn dismiss_older_than(&mut self, protocol: u32) {
        for old in self.0.extract_if(.., |it: &mut Subscriber| it.protocol < protocol) {
            let _ = old.outbox.try_send(wire::bye(&Rejection::OldClient, old.language));
        }
    }

    fn forget_closed(&mut self) {
        self.0.retain(|it: &Subscriber| !it.outbox.is_closed());
    }
}
