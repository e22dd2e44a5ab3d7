//! The match as far as it has been told. Screens and sprites draw this, never the live match, so an
//! eaten plant stays until the rabbit gets there and no roll shows before its dice land.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use super::{Beat, Entry};
use crate::{
    game::{Action, Fact, Game, Offer, RollOff},
    rules::{Dice, Item, Name, Seat, Setup, Square},
    window::{
        Intent,
        art::{Portrait, Thumbnail},
    },
};

const DIARY_LENGTH: usize = 12;

#[derive(Clone, Debug, Default)]
pub(crate) enum Prompt {
    #[default]
    Nothing,
    /// With the action that makes the roll.
    Roll(Action),
    /// For a person to enter the dice that they rolled.
    RealDice,
    Place(Box<Offer>),
}

#[derive(Resource, Clone)]
pub(crate) struct Stage {
    pub(crate) setup: Setup,
    pub(crate) roll_off: Option<RollOff>,
    pub(crate) beat: Option<Beat>,
    pub(crate) prompt: Prompt,
    /// Undo or the correction of a roll, if either is possible.
    pub(crate) take_back: Option<Intent>,
    pub(crate) seat: Seat,
    pub(crate) round: u32,
    /// This turn's, once they have landed.
    pub(crate) dice: Option<Dice>,
    pub(crate) offered: Option<(Item, usize)>,
    pub(crate) winner: Option<Seat>,
    /// The latest turns, oldest first.
    pub(crate) diary: VecDeque<Entry>,
    /// Another gardener's garden, on the big board for a closer look. Play waits meanwhile.
    pub(crate) looking_at: Option<Seat>,
    /// By seat, each with its gardener's last move marked.
    gardens: Vec<Thumbnail>,
}

impl Stage {
    pub(crate) fn new(setup: Setup) -> Self {
        let empty =
            Thumbnail { portrait: Arc::new(Portrait::empty(setup.size)), marked: Vec::new() };
        Self {
            gardens: vec![empty; setup.roster.len()],
            setup,
            roll_off: None,
            beat: None,
            prompt: Prompt::Nothing,
            take_back: None,
            seat: Seat::default(),
            round: 1,
            dice: None,
            offered: None,
            winner: None,
            diary: VecDeque::new(),
            looking_at: None,
        }
    }

    pub(crate) fn begin(&mut self, beat: &Beat, game: &Game) {
        self.prompt = Prompt::Nothing;
        self.beat = Some(beat.clone());
        if let Beat::Fact(fact) = beat {
            self.show(fact);
            if let Fact::Planted { seat, .. } | Fact::Eaten { seat, .. } = *fact {
                self.refresh_garden(game, seat);
            }
        }
    }

    pub(super) fn show(&mut self, fact: &Fact) {
        match *fact {
            Fact::RolledOff(ref roll_off) => {
                self.seat = roll_off.starter();
                self.roll_off = Some((**roll_off).clone());
            }
            Fact::TurnBegan { seat, round } => {
                (self.seat, self.round, self.dice) = (seat, round, None)
            }
            Fact::Rolled { seat, dice } => {
                self.dice = Some(dice);
                self.gardens[seat.index()].marked.clear();
                if self.diary.len() == DIARY_LENGTH {
                    self.diary.pop_front();
                }
                self.diary.push_back(Entry::new(seat, dice));
            }
            Fact::Offered { item, places, .. } => self.offered = Some((item, places)),
            Fact::Planted { seat, item, at } => {
                self.offered = None;
                self.gardens[seat.index()].marked.push((item, at));
            }
            Fact::Won { seat, .. } => (self.winner, self.take_back) = (Some(seat), None),
            _ => {}
        }
        if let Some(entry) = self.diary.back_mut() {
            entry.note(fact);
        }
    }

    /// An action changes one garden once, so when its fact is told the components are up to date.
    pub(super) fn refresh_garden(&mut self, game: &Game, seat: Seat) {
        self.gardens[seat.index()].portrait = Arc::new(Portrait::of(game, seat));
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.gardens.len())
    }

    pub(crate) fn name(&self, seat: Seat) -> &Name {
        &self.setup.roster[seat.index()].name
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.setup.roster[self.seat.index()].bot.is_none()
    }

    /// The item that a person at the screen is being asked to place.
    pub(crate) fn persons_offer(&self) -> Option<&Offer> {
        match &self.prompt {
            Prompt::Place(offer) if self.is_persons_turn() && self.looking_at.is_none() => {
                Some(offer)
            }
            _ => None,
        }
    }

    pub(crate) fn look_at(&mut self, seat: Seat) {
        self.looking_at = (seat != self.seat).then_some(seat);
    }

    /// Whose garden is on the big board.
    pub(crate) fn on_board(&self) -> Seat {
        self.looking_at.unwrap_or(self.seat)
    }

    pub(crate) fn portrait(&self, seat: Seat) -> &Arc<Portrait> {
        &self.gardens[seat.index()].portrait
    }

    pub(crate) fn last_move(&self, seat: Seat) -> &[(Item, Square)] {
        &self.gardens[seat.index()].marked
    }

    pub(crate) fn thumbnail(&self, seat: Seat) -> Thumbnail {
        self.gardens[seat.index()].clone()
    }

    pub(crate) fn squares_left(&self, seat: Seat) -> usize {
        self.portrait(seat).position.squares_left()
    }

    /// Whether nobody is closer to winning, and somebody is further from it.
    pub(crate) fn leads(&self, seat: Seat) -> bool {
        let left = self.squares_left(seat);
        let others = || self.seats().map(|other| self.squares_left(other));
        others().all(|other| other >= left) && others().any(|other| other > left)
    }

    /// This turn's line of the diary, once the dice have landed.
    pub(crate) fn this_turn(&self) -> Option<&Entry> {
        self.dice.and(self.diary.back())
    }
}
