//! A room is now and then stored whole, so that coming back to it reads only the end of its log.
//! The log stays the truth: a checkpoint that cannot be read, or is not of that log, is passed over.

use std::sync::Arc;

use super::LiveRoom;
use crate::{
    net::Rejection,
    server::{
        hub::Hub,
        room::Room,
        store::{LogEnd, RoomId},
    },
};

const EVENTS_BETWEEN: i64 = 100;
/// Raise it when a field of `Room` changes its meaning.
const LAYOUT: u32 = 1;

impl LiveRoom {
    /// Catching up then finds out whether the log passes through it.
    pub(super) async fn start_from_checkpoint(&mut self, hub: &Hub) -> Result<(), Rejection> {
        let text: String = hub.store.checkpoint(self.id).await?;
        if let Ok((LAYOUT, end, room)) = serde_json::from_str::<(u32, LogEnd, Room)>(&text) {
            (self.end, self.checkpointed, self.room) = (end, end.v, room);
        }
        Ok(())
    }

    /// Nobody waits for it, and a failure costs only a longer reading.
    pub(super) fn store_checkpoint_if_due(&mut self, hub: &Arc<Hub>) {
        if self.end.v < self.checkpointed + EVENTS_BETWEEN {
            return;
        }
        // A later event tries again, so that a busy database piles none up in memory.
        let Ok(place) = hub.checkpoints.clone().try_acquire_owned() else { return };
        self.checkpointed = self.end.v;
        let text: String =
            serde_json::to_string(&(LAYOUT, self.end, &self.room)).expect("a room is plain data");
        let (hub, id): (Arc<Hub>, RoomId) = (hub.clone(), self.id);
        tokio::spawn(async move {
            let _ = hub.store.set_checkpoint(id, text).await;
            drop(place);
        });
    }
}
