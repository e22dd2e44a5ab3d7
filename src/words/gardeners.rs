//! What gardeners are called.

use super::{Words, say};
use crate::rules::{Creature, Entrant, Level, Roster};

impl Words {
    /// "Hard"
    pub(crate) fn level(&self, level: Level) -> String {
        say!(self, "level", level = level.key())
    }

    /// "Poppy, Basil, Iris"
    pub(crate) fn line_up(&self, roster: &Roster) -> String {
        self.list(roster.iter().map(|entrant| entrant.name.to_string()))
    }

    pub(crate) fn list(&self, things: impl Iterator<Item = String>) -> String {
        let join = |earlier: String, next: String| {
            say!(self, "list-comma", earlier = earlier, next = next)
        };
        things.reduce(join).unwrap_or_default()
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
