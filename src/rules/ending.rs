//! How a game is over.

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// That seat's garden was the first to be full.
    Won(Seat),
    /// Every garden is full.
    TeamWon,
    /// It has had its last bite.
    RabbitWon,
}

impl Ending {
    pub(crate) fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::TeamWon | Self::RabbitWon => None,
        }
    }

    /// As scripts read it, in every language.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Won(_) => "won",
            Self::TeamWon => "team_won",
            Self::RabbitWon => "rabbit_won",
        }
    }
}
