//! The one fold of facts into gardens and turns. The window, the terminal and the review all show
//! this, and never the entities, so they may lag behind the match by any number of moves.

use std::sync::Arc;

use super::{Fact, GardenView, Plant, RollOff};
use crate::rules::{
    Creature, Dice, Ending, Entrant, Item, Name, Outcome, Position, Seat, Setup, Square, team,
};

/// One turn, from its roll on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurnLog {
    pub(crate) seat: Seat,
    pub(crate) round: u32,
    pub(crate) dice: Dice,
    pub(crate) outcome: Outcome,
    /// In the roller's own garden.
    pub(crate) planted: Vec<Plant>,
    /// In others', each with whose.
    pub(crate) gifts: Vec<(Seat, Plant)>,
    /// A tree of the roll fitted nowhere, and became a flower.
    pub(crate) became_flower: bool,
    /// An item that had no room.
    pub(crate) lost: Option<Item>,
    /// Nothing of the roll fitted.
    pub(crate) turn_lost: bool,
    /// Once the rabbit has been.
    pub(crate) meal: Option<Meal>,
    /// Whose garden the rabbit goes to, if the dice call it.
    pub(crate) raided: Seat,
    /// The next turn has begun, or this one ended the game.
    pub(crate) finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meal {
    Nothing,
    FencedOut,
    Ate { item: Item, at: Square },
}

impl TurnLog {
    /// What this turn made of the position before it.
    pub(crate) fn played_on(&self, before: Position) -> Position {
        let plant = |position: Position, plant: &Plant| position.with(plant.item, plant.at);
        let mut after = self.planted.iter().fold(before, plant);
        if let Some(Meal::Ate { at, .. }) = self.meal {
            after.clear(at);
        }
        after
    }

    fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Planted { seat, item, at, looks } if seat == self.seat => {
                self.planted.push(Plant { item, at, looks })
            }
            Fact::Planted { seat, item, at, looks } => {
                self.gifts.push((seat, Plant { item, at, looks }))
            }
            Fact::BecameFlower { .. } => self.became_flower = true,
            Fact::NoRoom { item, .. } => self.lost = Some(item),
            Fact::TurnLost { .. } => self.turn_lost = true,
            Fact::Eaten { item, at, .. } => self.meal = Some(Meal::Ate { item, at }),
            Fact::NothingToEat { .. } => self.meal = Some(Meal::Nothing),
            Fact::FencedOut { .. } => self.meal = Some(Meal::FencedOut),
            Fact::TurnBegan { .. }
            | Fact::Won { .. }
            | Fact::TeamWon { .. }
            | Fact::RabbitWon { .. } => self.finished = true,
            Fact::Began(_)
            | Fact::RolledOff(_)
            | Fact::Rolled { .. }
            | Fact::Gift { .. }
            | Fact::Offered { .. } => {}
        }
    }
}

/// A match as far as it has been told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Told {
    pub(crate) setup: Setup,
    pub(crate) roll_off: Option<RollOff>,
    /// Whose turn it is, or was at the end.
    pub(crate) seat: Seat,
    /// Whose garden is in play: the roller's, or that of a gift or of the rabbit's visit.
    pub(crate) host: Seat,
    pub(crate) round: u32,
    /// This turn's, once rolled.
    pub(crate) dice: Option<Dice>,
    /// The item that waits to be planted, and in how many places it fits.
    pub(crate) offered: Option<(Item, usize)>,
    pub(crate) ending: Option<Ending>,
    /// The plant that each of the rabbit's bites was from, in any garden. Oldest first.
    pub(crate) bites: Vec<Plant>,
    /// Oldest first.
    pub(crate) turns: Vec<TurnLog>,
    /// By seat. Shared, so that a picture of one can tell cheaply whether it is still true.
    gardens: Vec<Arc<GardenView>>,
}

impl Told {
    pub(crate) fn new(setup: Setup) -> Self {
        let garden = |seat: Seat| Arc::new(GardenView::at_start(&setup, seat));
        Self {
            gardens: Seat::all(setup.roster.len()).map(garden).collect(),
            setup,
            roll_off: None,
            seat: Seat::default(),
            host: Seat::default(),
            round: 1,
            dice: None,
            offered: None,
            ending: None,
            bites: Vec::new(),
            turns: Vec::new(),
        }
    }

    /// # Panics
    /// Unless the first fact is `Began`.
    pub(crate) fn of(facts: &[Fact]) -> Self {
        let [Fact::Began(setup), rest @ ..] = facts else {
            panic!("a match is told from its beginning");
        };
        let mut told = Self::new((**setup).clone());
        for fact in rest.iter() {
            told.apply(fact);
        }
        told
    }

    pub(crate) fn apply(&mut self, fact: &Fact) {
        if let Some(turn) = self.turns.last_mut() {
            turn.apply(fact);
        }
        match *fact {
            Fact::Began(ref setup) => *self = Self::new((**setup).clone()),
            Fact::RolledOff(ref roll_off) => {
                self.seat = roll_off.starter();
                self.host = self.seat;
                self.roll_off = Some((**roll_off).clone());
            }
            Fact::TurnBegan { seat, round } => {
                self.seat = seat;
                self.host = seat;
                self.round = round;
                self.dice = None;
            }
            Fact::Rolled { seat, dice, outcome } => {
                self.dice = Some(dice);
                let raided: Seat = self.raided_by_roll_of(seat);
                if outcome == Outcome::Rabbit {
                    self.host = raided;
                }
                self.turns.push(TurnLog {
                    seat,
                    round: self.round,
                    dice,
                    outcome,
                    planted: Vec::new(),
                    gifts: Vec::new(),
                    became_flower: false,
                    lost: None,
                    turn_lost: false,
                    meal: None,
                    raided,
                    finished: false,
                });
            }
            Fact::Gift { to, .. } => self.host = to,
            Fact::Offered { seat, item, places } => {
                self.host = seat;
                self.offered = Some((item, places));
            }
            Fact::Planted { seat, .. } => {
                self.offered = None;
                Arc::make_mut(&mut self.gardens[seat.index()]).apply(fact);
            }
            Fact::Eaten { seat, at, .. } => {
                self.bites.extend(self.gardens[seat.index()].plant_on(at));
                Arc::make_mut(&mut self.gardens[seat.index()]).apply(fact);
            }
            Fact::Won { .. } | Fact::TeamWon { .. } | Fact::RabbitWon { .. } => {
                self.ending = fact.ending()
            }
            Fact::BecameFlower { .. }
            | Fact::NoRoom { .. }
            | Fact::TurnLost { .. }
            | Fact::NothingToEat { .. }
            | Fact::FencedOut { .. } => {}
        }
    }

    /// Known from the roll, so that the rabbit can be shown setting out before it bites.
    fn raided_by_roll_of(&self, seat: Seat) -> Seat {
        let gardens: Vec<&Position> =
            self.gardens.iter().map(|it: &Arc<GardenView>| &it.position).collect();
        team::next_not_full(seat, &gardens).unwrap_or(seat)
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.ending?.winner()
    }

    pub(crate) fn garden(&self, seat: Seat) -> &Arc<GardenView> {
        &self.gardens[seat.index()]
    }

    /// In a round played at once, where each seat's facts are told apart.
    pub(crate) fn take_garden_from(&mut self, other: &Self, seat: Seat) {
        self.gardens[seat.index()] = other.garden(seat).clone();
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.gardens.len())
    }

    pub(crate) fn gardener(&self, seat: Seat) -> &Entrant {
        &self.setup.roster[seat.index()]
    }

    pub(crate) fn name(&self, seat: Seat) -> &Name {
        &self.gardener(seat).name
    }

    pub(crate) fn face(&self, seat: Seat) -> Creature {
        self.setup.roster.face(seat)
    }

    pub(crate) fn squares_left(&self, seat: Seat) -> usize {
        self.garden(seat).position.squares_left()
    }

    /// The turn in play, once its dice have landed.
    pub(crate) fn this_turn(&self) -> Option<&TurnLog> {
        self.dice.and(self.turns.last())
    }

    /// The latest that this seat has rolled for, which may be the one in play.
    pub(crate) fn last_turn_of(&self, seat: Seat) -> Option<&TurnLog> {
        self.turns.iter().rfind(|turn| turn.seat == seat)
    }

    pub(crate) fn finished_turns(&self) -> impl Iterator<Item = &TurnLog> {
        self.turns.iter().take_while(|turn| turn.finished)
    }

    /// Whether nobody is closer to winning a race, and somebody is further from it.
    pub(crate) fn leads(&self, seat: Seat) -> bool {
        let left = self.squares_left(seat);
        let others = || self.seats().map(|other| self.squares_left(other));
        !self.setup.is_team()
            && others().all(|other| other >= left)
            && others().any(|other| other > left)
    }
}
