//! The moves of bots and stand-ins. A hard bot thinks in a task of its own, so the room goes on
//! answering meanwhile.

use std::sync::Arc;

use tokio::{
    sync::{Notify, oneshot},
    time::Instant,
};

use super::LiveRoom;
use crate::{
    bots,
    game::{Action, Offer},
    net::fresh_chance,
    rules::{Item, Level, Position, Seat, Square},
    server::hub::Hub,
};

/// A garden, the item in hand and the one to come.
type Question = (Position, Item, Option<Item>);

pub(super) struct PendingChoice {
    /// The answer holds for as long as this is asked, whatever other seats do meanwhile.
    question: Question,
    answer: oneshot::Receiver<Square>,
}

pub(super) enum BotMove {
    Now(Seat, Box<Action>),
    At(Instant),
    /// It is nobody's turn, nobody is looking, or the bot is thinking.
    Nothing,
}

impl LiveRoom {
    /// `wake` is notified when a bot has finished thinking.
    pub(super) fn bot_move(&mut self, hub: &Arc<Hub>, wake: &Arc<Notify>) -> BotMove {
        let has_sockets: bool = !self.subscribers.is_empty();
        let is_polled: bool =
            self.requested.is_some_and(|at: Instant| at.elapsed() < hub.timing.attention());
        let Some((seat, level)) = self.room.bot_in_play().filter(|_| has_sockets || is_polled)
        else {
            return BotMove::Nothing;
        };
        // A script has no pictures to wait for.
        let is_watched: bool = has_sockets || self.attendance.has_sockets_elsewhere();
        let due: Instant = self.changed + hub.timing.bots_pause();
        if is_watched && !self.room.hurries_bots() && Instant::now() < due {
            return BotMove::At(due);
        }
        let action: Option<Action> = match self.room.offer(seat) {
            None => Some(Action::RollWith { dice: None, chance: fresh_chance() }),
            Some(offer) if level == Level::Hard => self.think(hub, wake, offer).map(Action::Plant),
            Some(offer) => Some(Action::Plant(bots::decide(level, &offer))),
        };
        action.map_or(BotMove::Nothing, |action: Action| BotMove::Now(seat, Box::new(action)))
    }

    fn think(&mut self, hub: &Arc<Hub>, wake: &Arc<Notify>, offer: Offer) -> Option<Square> {
        let question: Question = (offer.position, offer.item, offer.then);
        if let Some(choice) = &mut self.choice
            && choice.question == question
        {
            match choice.answer.try_recv() {
                Ok(square) => return Some(square),
                Err(oneshot::error::TryRecvError::Empty) => return None,
                Err(oneshot::error::TryRecvError::Closed) => {}
            }
        }
        let (reply, answer): (oneshot::Sender<Square>, oneshot::Receiver<Square>) =
            oneshot::channel();
        self.choice = Some(Box::new(PendingChoice { question, answer }));
        let (hub, wake): (Arc<Hub>, Arc<Notify>) = (hub.clone(), wake.clone());
        tokio::spawn(async move {
            if let Ok(square) = hub.thinker.decide(offer).await
                && reply.send(square).is_ok()
            {
                wake.notify_one();
            }
        });
        None
    }
}
