//! How full each garden was, turn by turn.

use crate::{game::Told, rules::Position};

/// By seat: the squares planted at the start and after each of its finished turns.
pub(crate) fn race(told: &Told) -> Vec<Vec<usize>> {
    let (size, seats) = (told.setup.size, told.setup.roster.len());
    let mut positions = vec![Position::empty(size); seats];
    let mut race = vec![vec![0]; seats];
    for turn in told.finished_turns() {
        let position = &mut positions[turn.seat.index()];
        *position = turn.played_on(*position);
        race[turn.seat.index()].push(size.area() - position.squares_left());
    }
    race
}
