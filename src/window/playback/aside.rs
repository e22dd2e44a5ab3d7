//! In a challenge, and on a phone in a room, the person's garden stays on the board, and rivals play
//! quickly beside it.

use super::Stage;
use crate::rules::Seat;

/// The share of its usual time that the rival's turn takes.
const HASTE: f32 = 0.45;

impl Stage {
    /// The rival, while it plays in its small garden.
    pub(crate) fn aside(&self) -> Option<Seat> {
        (self.stays_on_board? != self.seat).then_some(self.seat)
    }

    /// Whose garden is on the board, unless another is being looked at.
    pub(crate) fn featured(&self) -> Seat {
        self.stays_on_board.unwrap_or(self.host)
    }

    /// How long something that takes `seconds` on the board takes in this turn.
    pub(crate) fn hurried(&self, seconds: f32) -> f32 {
        if self.aside().is_some() && self.ending.is_none() { seconds * HASTE } else { seconds }
    }
}
