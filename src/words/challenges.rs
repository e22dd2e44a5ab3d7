//! The tour and the garden of the day.

use super::{Words, say};
use crate::{
    album::{Member, Stars},
    challenges::Season,
    game::Told,
    rules::{Challenge, Creature, Day, Item, Name, Plot, Square},
};

impl Words {
    /// "25 December 2026"
    pub(crate) fn day(&self, day: Day) -> String {
        let (year, month, day) = day.year_month_day();
        say!(self, "date", year = year.to_string(), month = month, day = day)
    }

    /// "Garden 3"
    pub(crate) fn challenge(&self, challenge: Challenge) -> String {
        match challenge {
            Challenge::Tour(garden) => say!(self, "tour-garden", number = garden.number()),
            Challenge::Daily(day) => say!(self, "daily-of", day = self.day(day)),
        }
    }

    /// What Nancy says before it is played.
    pub(crate) fn challenge_advice(&self, challenge: Challenge, by: &Member, today: Day) -> String {
        match challenge {
            _ if !by.may_play(challenge) => say!(self, "tour-locked"),
            Challenge::Tour(garden) => say!(self, "tour-lesson", garden = garden.number()),
            Challenge::Daily(day) if day == today => say!(self, "daily-advice"),
            Challenge::Daily(_) if challenge.counts_on(today) => say!(self, "daily-other-counts"),
            Challenge::Daily(_) => say!(self, "daily-other-for-fun"),
        }
    }

    pub(crate) fn nancy(&self) -> Name {
        self.creature(Creature::Nancy).parse().expect("it is a short word")
    }

    pub(crate) fn season(&self, season: Season) -> String {
        let season = match season {
            Season::Spring => "spring",
            Season::Summer => "summer",
            Season::Autumn => "autumn",
            Season::Winter => "winter",
        };
        say!(self, "season", season = season)
    }

    /// A garden's shape, for someone who cannot see it.
    pub(crate) fn plot(&self, plot: &Plot) -> String {
        say!(self, "plot", side = plot.size().side(), ponds = plot.ponds().count())
    }

    /// A few lines to paste into a chat. They show the garden and not the dice, which would spoil it.
    pub(crate) fn daily_report(
        &self,
        day: Day,
        told: &Told,
        stars: Stars,
        streak: usize,
    ) -> String {
        let (name, rounds) = (told.name(Challenge::seat()).as_str(), told.round);
        let rival = told.name(Challenge::seat().after(1, 2)).as_str();
        let result = match stars {
            Stars::None | Stars::Finished => {
                say!(self, "daily-lost", name = name, rival = rival, rounds = rounds)
            }
            Stars::Won | Stars::Perfect => {
                say!(self, "daily-won", name = name, rival = rival, rounds = rounds)
            }
        };
        let mut lines = vec![say!(self, "daily-heading", day = self.day(day)), result];
        lines.push("⭐".repeat(u8::from(stars).into()));
        let (map, plot) = (told.garden(Challenge::seat()).map(), told.setup.plot);
        let picture = |square: Square| match map.on(square) {
            Some(Item::Tree) => '🌳',
            Some(Item::Flower) => '🌷',
            None if plot.is_pond(square) => '🟦',
            None => '🟫',
        };
        let sides = || 0..plot.size().side();
        lines.extend(sides().map(|row| sides().map(|at| picture(Square::new(row, at))).collect()));
        lines.extend((streak > 1).then(|| say!(self, "streak", days = streak)));
        lines.join("\n")
    }
}
