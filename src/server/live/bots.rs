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
    net::{Rejection, fresh_chance},
    rules::{Level, Square},
    server::{hub::Hub, store::LogEnd},
};

pub(super) struct PendingChoice {
    /// It holds only while the log ends here.
    asked_at: LogEnd,
    answer: oneshot::Receiver<Square>,
}

pub(super) enum BotMove {
    Now(Box<Action>),
    At(Instant),
    /// It is nobody's turn, nobody is looking, or the bot is thinking.
    Nothing,
}

impl LiveRoom {
    /// `wake` is notified when a bot has finished thinking.
    pub(super) fn bot_move(
        &mut self,
        hub: &Arc<Hub>,
        wake: &Arc<Notify>,
    ) -> Result<BotMove, Rejection> {
        let has_sockets: bool = !self.subscribers.is_empty();
        let is_polled: bool =
            self.requested.is_some_and(|at: Instant| at.elapsed() < hub.timing.attention());
        let Some(level) = self.room.bot_in_play().filter(|_| has_sockets || is_polled) else {
            return Ok(BotMove::Nothing);
        };
        // A script has no pictures to wait for.
        let due: Instant = self.changed + hub.timing.bots_pause();
        if (has_sockets || self.attendance.has_sockets_elsewhere()) && Instant::now() < due {
            return Ok(BotMove::At(due));
        }
        let action: Option<Action> = match self.room.offer()? {
            None => Some(Action::RollWith { dice: None, chance: fresh_chance() }),
            Some(offer) if level == Level::Hard => self.think(hub, wake, offer).map(Action::Plant),
            Some(offer) => Some(Action::Plant(bots::decide(level, &offer))),
        };
        Ok(action.map(Box::new).map_or(BotMove::Nothing, BotMove::Now))
    }

    fn think(&mut self, hub: &Arc<Hub>, wake: &Arc<Notify>, offer: Offer) -> Option<Square> {
        if let Some(choice) = &mut self.choice
            && choice.asked_at == self.end
        {
            match choice.answer.try_recv() {
                Ok(square) => return Some(square),
                Err(oneshot::error::TryRecvError::Empty) => return None,
                Err(oneshot::error::TryRecvError::Closed) => {}
            }
        }
        let (reply, answer): (oneshot::Sender<Square>, oneshot::Receiver<Square>) =
            oneshot::channel();
        self.choice = Some(PendingChoice { asked_at: self.end, answer });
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
