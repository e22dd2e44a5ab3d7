//! Each token's last finished game, for a device that slept through its end.

use serde::{Deserialize, Serialize};

use super::{Arrangement, HeldSeat, TokenHash};
use crate::{net::RoomResult, record::Record, rules::Seat, server::limits::RESULTS};

/// The oldest first. Each is the last of at least one token.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Results(Vec<FinishedGame>);

#[derive(Serialize, Deserialize)]
struct FinishedGame {
    /// The room's, for as long as this is its game.
    at: u64,
    record: Record,
    stand_in_won: bool,
    /// The seats whose tokens have finished no later game.
    players: Vec<(TokenHash, Seat)>,
}

impl Results {
    pub(super) fn add(&mut self, at: u64, record: Record, room: &Arrangement, stand_in_won: bool) {
        let players: Vec<(TokenHash, Seat)> = room
            .numbered()
            .filter_map(|(seat, held): (Seat, &HeldSeat)| Some((held.holder?, seat)))
            .collect();
        for game in &mut self.0 {
            game.players
                .retain(|&(token, _): &(TokenHash, Seat)| room.seats_of(token).next().is_none());
        }
        self.0.push(FinishedGame { at, record, stand_in_won, players });
        self.0.retain(|game: &FinishedGame| !game.players.is_empty());
        self.0.drain(..self.0.len().saturating_sub(RESULTS));
    }

    /// `at` is the room's.
    pub(super) fn of(&self, token: TokenHash, at: u64) -> Option<RoomResult> {
        self.0.iter().find_map(|game: &FinishedGame| {
            let own = |&(player, seat): &(TokenHash, Seat)| (player == token).then_some(seat);
            let you: Vec<Seat> = game.players.iter().filter_map(own).collect();
            (!you.is_empty()).then(|| RoomResult {
                you,
                stand_in_won: game.stand_in_won,
                record: (game.at != at).then(|| game.record.clone()),
            })
        })
    }
}
