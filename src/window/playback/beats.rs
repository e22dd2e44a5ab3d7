//! How each fact is told, and for how long.

use crate::{
    game::Fact,
    rules::{Dice, Square},
    window::state::Speed,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The fact shows from the start of its beat.
    Fact(Fact),
    /// The roll-off's dice are in the air, and then down. `None` is the attempt that stands.
    Attempt {
        failure: Option<usize>,
        landed: bool,
    },
    /// The failed attempts that are not shown one by one.
    MoreAttempts,
    Tumble(Dice),
    Wake,
    /// To and from the square that it eats, if there is one.
    HopOut(Option<Square>),
    HopHome(Option<Square>),
    Curtain,
}

impl Beat {
    pub(crate) fn telling(fact: Fact) -> Vec<Self> {
        let visit = |at: Option<Square>, fact: Fact| {
            vec![Self::Wake, Self::HopOut(at), Self::Fact(fact), Self::HopHome(at)]
        };
        let attempt = |failure| [false, true].map(|landed| Self::Attempt { failure, landed });
        match fact {
            // Someone who plays alone has nobody to roll against.
            Fact::RolledOff(ref roll_off) if roll_off.dice.len() > 1 => {
                let shown = roll_off.first_failures.len();
                let more = (roll_off.restarts as usize > shown).then_some(Self::MoreAttempts);
                let failures = (0..shown).map(Some).flat_map(attempt);
                [Self::Fact(fact)]
                    .into_iter()
                    .chain(failures)
                    .chain(more)
                    .chain(attempt(None))
                    .collect()
            }
            Fact::Rolled { dice, .. } => vec![Self::Tumble(dice), Self::Fact(fact)],
            Fact::Eaten { at, .. } => visit(Some(at), fact),
            Fact::NothingToEat { .. } | Fact::FencedOut { .. } => visit(None, fact),
            _ if fact.ending().is_some() => vec![Self::Fact(fact), Self::Curtain],
            _ => vec![Self::Fact(fact)],
        }
    }

    pub(super) fn seconds(&self, speed: Speed) -> f32 {
        // The second figure is for what must be read, which even the instant speed leaves up.
        let (normal, least): (f32, f32) = match self {
            Self::Attempt { landed: false, .. } => (0.35, 0.0),
            Self::Attempt { failure: Some(_), .. } => (1.0, 0.0),
            Self::Attempt { failure: None, .. } => (2.0, 0.8),
            Self::MoreAttempts => (1.1, 0.0),
            Self::Tumble(_) => (0.55, 0.0),
            Self::Wake => (0.25, 0.0),
            Self::HopOut(_) => (0.6, 0.0),
            Self::HopHome(_) => (0.5, 0.0),
            Self::Fact(Fact::TurnBegan { .. }) => (0.3, 0.0),
            Self::Fact(Fact::Planted { .. }) => (0.55, 0.0),
            // A lost turn stays up after its beats, as a badge on its seat.
            Self::Fact(Fact::NoRoom { .. }) => (0.55, 0.1),
            Self::Fact(Fact::TurnLost { .. }) => (0.5, 0.5),
            Self::Fact(Fact::Eaten { .. } | Fact::NothingToEat { .. } | Fact::FencedOut { .. }) => {
                (0.75, 0.4)
            }
            Self::Fact(Fact::BecameFlower { .. }) => (0.8, 0.0),
            Self::Fact(Fact::Gift { .. }) => (0.45, 0.0),
            Self::Fact(fact) if fact.ending().is_some() => (2.6, 0.8),
            Self::Fact(_) | Self::Curtain => (0.0, 0.0),
        };
        speed.shorten(normal).max(least)
    }
}
