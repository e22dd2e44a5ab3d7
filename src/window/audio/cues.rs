//! Which sound goes with what.

use super::synth::Effect;
use crate::{
    game::Fact,
    rules::Item,
    window::{
        playback::{Beat, Cue},
        session::Nudge,
        state::{
            Intent, Screen,
            intent::{Nav, SetUp, Turn},
        },
        ui::{Poke, Toy},
    },
};

pub(super) fn effect_of_cue(cue: &Cue) -> Option<Effect> {
    Some(match cue.beat {
        Beat::Fact(Fact::Won { .. } | Fact::TeamWon { .. }) => Effect::Win,
        Beat::Fact(Fact::RabbitWon { .. }) => Effect::Lullaby,
        _ if cue.skipped => return None,
        Beat::Curtain => Effect::Star,
        Beat::Tumble(_) | Beat::Attempt { landed: false, .. } | Beat::MoreAttempts => Effect::Dice,
        Beat::Attempt { failure: Some(_), .. } => Effect::Puzzled,
        Beat::Attempt { failure: None, .. } => Effect::Hint,
        Beat::HopOut(_) | Beat::HopHome(_) => Effect::Hop,
        Beat::Fact(Fact::TurnBegan { .. }) => Effect::NextTurn,
        Beat::Fact(Fact::Planted { item: Item::Flower, .. }) => Effect::Flower,
        Beat::Fact(Fact::Planted { item: Item::Tree, .. }) => Effect::Tree,
        Beat::Fact(Fact::Gift { .. }) => Effect::Gift,
        Beat::Fact(Fact::BecameFlower { .. }) => Effect::Magic,
        Beat::Fact(Fact::TurnLost { .. }) => Effect::LostTurn,
        Beat::Fact(Fact::Eaten { .. }) => Effect::Munch,
        Beat::Fact(Fact::NothingToEat { .. } | Fact::FencedOut { .. }) => Effect::Puzzled,
        _ => return None,
    })
}

pub(super) fn effect_of_intent(intent: &Intent) -> Option<Effect> {
    match intent {
        // It has the sound of what follows from it.
        _ if intent.is_move() => None,
        Intent::Turn(Turn::TakeBack(_)) => Some(Effect::Undo),
        Intent::Turn(Turn::Hint) => Some(Effect::Hint),
        Intent::Nav(Nav::GoTo(Screen::Picture)) => Some(Effect::Shutter),
        Intent::SetUp(SetUp::Face(..)) => Some(Effect::Boing),
        Intent::SetUp(SetUp::Dig(_)) => Some(Effect::Sprinkle),
        _ => Some(Effect::Click),
    }
}

pub(super) fn effect_of_nudge(nudge: &Nudge) -> Effect {
    match nudge {
        Nudge::YourTurn => Effect::Star,
        Nudge::Reaction => Effect::Boing,
    }
}

pub(super) fn effect_of_poke(Poke(toy): &Poke) -> Effect {
    match toy {
        Toy::Nancy => Effect::Giggle,
        Toy::Rabbit => Effect::Squeak,
        Toy::Face | Toy::Toadstool => Effect::Boing,
        Toy::Butterfly => Effect::Flutter,
        Toy::WateringCan => Effect::Sprinkle,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Seat, Square};

    fn heard(fact: Fact, skipped: bool) -> Vec<Effect> {
        let cues = Beat::telling(fact).into_iter().map(|beat| Cue { beat, skipped });
        cues.filter_map(|cue| effect_of_cue(&cue)).collect()
    }

    #[test]
    fn each_event_has_its_sounds_and_only_an_ending_is_heard_when_hurried() {
        let (seat, item, at) = (Seat::default(), Item::Tree, Square::new(0, 0));
        let (bite, win) = (Fact::Eaten { seat, item, at }, Fact::Won { seat, rounds: 3 });
        assert_eq!(heard(Fact::Planted { seat, item, at, looks: 0 }, false), [Effect::Tree]);
        assert_eq!(heard(bite.clone(), false), [Effect::Hop, Effect::Munch, Effect::Hop]);
        assert_eq!(heard(bite, true), []);
        assert_eq!(heard(win, true), [Effect::Win]);
        assert_eq!(heard(Fact::Gift { seat, to: seat.after(1, 2), item }, false), [Effect::Gift]);
        assert_eq!(heard(Fact::BecameFlower { seat }, false), [Effect::Magic]);
        assert_eq!(heard(Fact::TeamWon { rounds: 3 }, true), [Effect::Win]);
        assert_eq!(heard(Fact::RabbitWon { rounds: 3 }, true), [Effect::Lullaby]);
    }
}
