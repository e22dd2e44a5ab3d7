//! The game's facts as sentences.

use super::{Words, item_key, outcome_key, say};
use crate::{
    game::{Fact, Meal, RollOff, Told, TurnLog},
    rules::{Bites, Dice, Item, Outcome, Seat, Setup, Square, roll_off},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// In a terminal, under a heading for each turn, with squares written as they are typed.
    Typed,
    /// For a screen reader.
    Spoken,
}

impl Words {
    /// `told` has been told the fact already. A typed roll-off takes several lines.
    pub(crate) fn narrate(&self, fact: &Fact, told: &Told, manner: Manner) -> Option<String> {
        let sentence: String = self.sentence(fact, told, manner)?;
        Some(match self.team_news(fact, told) {
            Some(news) => format!("{sentence} {news}"),
            None => sentence,
        })
    }

    /// What a fact also means in a team game.
    fn team_news(&self, fact: &Fact, told: &Told) -> Option<String> {
        let last: Bites = told.setup.kind.bites()?;
        let host: &str = told.name(told.host).as_str();
        match *fact {
            Fact::Rolled { outcome: Outcome::Rabbit, seat, .. } if told.host != seat => {
                Some(say!(self, "told-rabbit-goes-on", name = host))
            }
            Fact::TurnBegan { .. } => Some(say!(
                self,
                "spoken-bites-so-far",
                taken = told.bites.len(),
                bites = last.get()
            )),
            Fact::Eaten { .. } => {
                Some(say!(self, "told-bites", taken = told.bites.len(), bites = last.get()))
            }
            Fact::Planted { seat, .. } if told.squares_left(seat) == 0 => {
                Some(say!(self, "told-garden-safe", name = told.name(seat).as_str()))
            }
            _ => None,
        }
    }

    fn sentence(&self, fact: &Fact, told: &Told, manner: Manner) -> Option<String> {
        use Manner::{Spoken, Typed};
        let name = |seat: Seat| told.name(seat).as_str();
        Some(match (fact, manner) {
            (Fact::Began(_), _)
            | (
                Fact::TurnBegan { .. }
                | Fact::Won { .. }
                | Fact::TeamWon { .. }
                | Fact::RabbitWon { .. },
                Typed,
            ) => {
                return None;
            }
            (Fact::RolledOff(result), Typed) => self.roll_off_story(result, told),
            (Fact::RolledOff(result), Spoken) => {
                say!(self, "told-goes-first", name = name(result.starter()))
            }
            (&Fact::TurnBegan { seat, .. }, Spoken) => {
                say!(self, "spoken-turn", name = name(seat), left = told.squares_left(seat))
            }
            (&Fact::Rolled { seat, dice, outcome }, Typed) => {
                let (dice, outcome) = (dice.to_string(), outcome_key(outcome));
                say!(self, "typed-rolled", name = name(seat), dice = dice, outcome = outcome)
            }
            (&Fact::Rolled { seat, dice, outcome }, Spoken) => {
                let (total, outcome) = (dice.total().get(), outcome_key(outcome));
                say!(self, "spoken-rolled", name = name(seat), total = total, outcome = outcome)
            }
            (Fact::BecameFlower { .. }, _) => say!(self, "told-became-flower"),
            (&Fact::Gift { to, item, .. }, _) => {
                say!(self, "told-gift", item = item_key(item), name = name(to))
            }
            (&Fact::Offered { item, .. }, _) if told.setup.advantages[told.seat].little => {
                say!(self, "told-offered-little", item = item_key(item))
            }
            (&Fact::Offered { item, places, .. }, _) => {
                say!(self, "told-offered", item = item_key(item), places = places)
            }
            (&Fact::NoRoom { item, .. }, Typed) => {
                say!(self, "typed-no-room", item = item_key(item))
            }
            (&Fact::NoRoom { item, .. }, Spoken) => say!(self, "no-room", item = item_key(item)),
            (&Fact::TurnLost { seat }, Typed) => say!(self, "typed-turn-lost", name = name(seat)),
            (Fact::TurnLost { .. }, Spoken) => say!(self, "spoken-turn-lost"),
            (&Fact::Planted { item, at, .. }, Typed) => {
                let (item, at) = (item_key(item), at.to_string());
                say!(self, "typed-planted", name = name(told.seat), item = item, at = at)
            }
            (&Fact::Planted { item, at: Square { row, column }, .. }, Spoken) => {
                say!(self, "spoken-planted", item = item_key(item), row = row, column = column)
            }
            (&Fact::Eaten { item, at, .. }, Typed) => {
                say!(self, "typed-eaten", item = item_key(item), at = at.to_string())
            }
            (&Fact::Eaten { item, at: Square { row, column }, .. }, Spoken) => {
                say!(self, "spoken-eaten", item = item_key(item), row = row, column = column)
            }
            (Fact::FencedOut { .. }, _) => say!(self, "told-fenced-out"),
            (Fact::NothingToEat { .. }, Typed) => say!(self, "typed-nothing-to-eat"),
            (Fact::NothingToEat { .. }, Spoken) => say!(self, "spoken-nothing-to-eat"),
            (&Fact::Won { seat, rounds }, Spoken) => {
                say!(self, "spoken-won", name = name(seat), rounds = rounds)
            }
            (Fact::TeamWon { .. }, Spoken) => say!(self, "told-team-won"),
            (Fact::RabbitWon { .. }, Spoken) => say!(self, "told-rabbit-won"),
        })
    }

    pub(crate) fn goal(&self, setup: &Setup) -> String {
        match setup.is_team() {
            true => say!(self, "lesson-team-goal"),
            false => say!(self, "lesson-goal"),
        }
    }

    /// A few words on how a turn has gone so far.
    pub(crate) fn summary(&self, turn: &TurnLog) -> String {
        if !turn.gifts.is_empty() {
            return say!(self, "turn-gave");
        }
        let planted = turn.planted.first().map(|plant| plant.item);
        match (turn.meal, planted, turn.lost) {
            (Some(Meal::Ate { item, .. }), ..) => say!(self, "turn-nibbled", item = item_key(item)),
            (Some(Meal::FencedOut), ..) => say!(self, "turn-fenced-out"),
            (Some(Meal::Nothing), ..) => say!(self, "turn-found-nothing"),
            (None, None, Some(lost)) => say!(self, "turn-no-room", item = item_key(lost)),
            (None, Some(item), Some(lost)) if item == lost => {
                say!(self, "turn-room-for-one", item = item_key(item))
            }
            (None, Some(item), Some(_)) => say!(self, "turn-half-lost", item = item_key(item)),
            (None, None, None) if turn.outcome == Outcome::Rabbit => {
                say!(self, "turn-rabbit-wakes")
            }
            (None, None, None) => say!(self, "turn-choosing"),
            (None, Some(item), None) if turn.planted.len() == 1 => {
                say!(self, "turn-planted", outcome = item_key(item))
            }
            (None, Some(first), None) => {
                // A tree of the roll may have become a flower.
                let outcome: Outcome = match (first, turn.planted[1].item) {
                    (Item::Flower, Item::Flower) => Outcome::TwoFlowers,
                    (Item::Tree, Item::Tree) => Outcome::TwoTrees,
                    _ => Outcome::TreeAndFlower,
                };
                say!(self, "turn-planted", outcome = outcome_key(outcome))
            }
        }
    }

    fn roll_off_story(&self, result: &RollOff, told: &Told) -> String {
        let name = |seat: Seat| told.name(seat).as_str();
        let rolled = |(seat, dice): (Seat, Dice)| {
            say!(self, "typed-roll-off-roll", name = name(seat), total = dice.total().get())
        };
        let mut lines: Vec<String> = Vec::new();
        for attempt in &result.first_failures {
            lines.extend(roll_off::by_seat(attempt).map(rolled));
            lines.extend(roll_off::repeated(attempt).map(|seat| {
                let total = attempt[seat.index()].total().get();
                say!(self, "typed-roll-off-restart", name = name(seat), total = total)
            }));
        }
        if result.restarts as usize > result.first_failures.len() {
            lines.push(say!(self, "typed-roll-off-and-so-on", restarts = result.restarts));
        }
        lines.extend(roll_off::by_seat(&result.dice).map(rolled));
        lines.push(say!(self, "told-goes-first", name = name(result.starter())));
        lines.join("\n")
    }
}
