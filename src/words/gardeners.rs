//! What gardeners are called.

use super::{Words, say};
use crate::rules::{Creature, Entrant, Level};

impl Words {
    /// "Hard"
    pub(crate) fn level(&self, level: Level) -> String {
        say!(self, "level", level = level.key())
    }

    /// "Fox"
    pub(crate) fn creature(&self, creature: Creature) -> String {
        say!(self, "creature", creature = creature.key())
    }

    /// "Poppy", or "Basil (hard bot)"
    pub(crate) fn title(&self, gardener: &Entrant) -> String {
        let name = gardener.name.as_str();
        match gardener.bot {
            Some(level) => say!(self, "bot-title", name = name, level = level.key()),
            None => name.to_owned(),
        }
    }
}
