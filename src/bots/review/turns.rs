//! The finished turns of a match, as its facts tell them.

use crate::{
    game::Fact,
    rules::{Item, Outcome, Position, Seat, Setup, Square},
};

/// One turn, from its roll to its last fact.
pub(super) struct PlayedTurn {
    pub(super) seat: Seat,
    pub(super) round: u32,
    pub(super) outcome: Outcome,
    /// Its `Planted` and `Eaten` facts.
    pub(super) changes: Vec<Fact>,
}

impl PlayedTurn {
    pub(super) fn planted(&self) -> impl Iterator<Item = (Item, Square)> {
        self.changes.iter().filter_map(|fact| match *fact {
            Fact::Planted { item, at, .. } => Some((item, at)),
            _ => None,
        })
    }

    pub(super) fn played_on(&self, mut position: Position) -> Position {
        for fact in &self.changes {
            match *fact {
                Fact::Planted { item, at, .. } => position = position.with(item, at),
                Fact::Eaten { at, .. } => position.clear(at),
                _ => {}
            }
        }
        position
    }
}

pub(super) fn setup(facts: &[Fact]) -> Option<&Setup> {
    match facts.first()? {
        Fact::Began(setup) => Some(setup),
        _ => None,
    }
}

/// A turn is finished once the next begins or the game is won.
pub(super) fn finished_turns(facts: &[Fact]) -> Vec<PlayedTurn> {
    let mut finished: Vec<PlayedTurn> = Vec::new();
    let mut in_play: Option<PlayedTurn> = None;
    let mut round = 0;
    for fact in facts {
        match *fact {
            Fact::TurnBegan { round: now, .. } | Fact::Won { rounds: now, .. } => {
                finished.extend(in_play.take());
                round = now;
            }
            Fact::Rolled { seat, dice } => {
                let outcome = Outcome::of(dice.total());
                in_play = Some(PlayedTurn { seat, round, outcome, changes: Vec::new() });
            }
            Fact::Planted { .. } | Fact::Eaten { .. } => {
                if let Some(turn) = &mut in_play {
                    turn.changes.push(fact.clone());
                }
            }
            _ => {}
        }
    }
    finished
}

/// By seat: the squares planted at the start and after each of its finished turns.
pub(crate) fn race(facts: &[Fact]) -> Vec<Vec<usize>> {
    let Some(setup) = setup(facts) else {
        return Vec::new();
    };
    let mut positions = vec![Position::empty(setup.size); setup.roster.len()];
    let mut race = vec![vec![0]; setup.roster.len()];
    for turn in finished_turns(facts) {
        let position = &mut positions[turn.seat.index()];
        *position = turn.played_on(*position);
        race[turn.seat.index()].push(setup.size.area() - position.squares_left());
    }
    race
}
