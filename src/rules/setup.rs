//! What is settled before a match: its kind, the ground, who sits where, the seed and any twists.

use super::{Advantages, BadHeadStart, GameKind, GardenSize, Plot, Position, Roster, Seat, Seed};
#[cfg(test)]
use super::{Level, Name, SeatRequest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) kind: GameKind,
    /// Of every garden alike.
    pub(crate) plot: Plot,
    pub(crate) roster: Roster,
    pub(crate) seed: Seed,
    /// People roll their own dice and enter them.
    pub(crate) real_dice: bool,
    /// In each round, everyone gets its first roll.
    pub(crate) same_dice: bool,
    pub(crate) advantages: Advantages,
}

impl Setup {
    /// A race with no twist but the plot's ponds.
    pub(crate) fn new(plot: impl Into<Plot>, roster: Roster, seed: Seed) -> Self {
        Self {
            kind: GameKind::Race,
            plot: plot.into(),
            roster,
            seed,
            real_dice: false,
            same_dice: false,
            advantages: Advantages::default(),
        }
    }

    pub(crate) fn size(&self) -> GardenSize {
        self.plot.size()
    }

    pub(crate) fn is_team(&self) -> bool {
        self.kind.bites().is_some()
    }

    pub(crate) fn has_seedlings(&self) -> bool {
        Seat::all(self.roster.len()).any(|seat: Seat| self.advantages[seat].seedlings)
    }

    /// Whether it is anything but the handout's game.
    pub(crate) fn has_twists(&self) -> bool {
        self.is_team()
            || self.plot.has_ponds()
            || self.same_dice
            || self.advantages != Advantages::default()
    }

    /// A seat's garden with nothing in it, not even its head start.
    pub(crate) fn bare_garden(&self, seat: Seat) -> Position {
        self.advantages[seat].bare_garden(self.plot)
    }

    pub(crate) fn check_head_starts(&self) -> Result<(), (Seat, BadHeadStart)> {
        Seat::all(self.roster.len()).try_for_each(|seat| {
            self.advantages[seat].garden_on(self.plot).map(drop).map_err(|fault| (seat, fault))
        })
    }
}

#[cfg(test)]
impl Setup {
    /// People with the ready-made names.
    pub(crate) fn of_people(size: i64, seats: usize, seed: u32) -> Self {
        let people = Name::ready_made().map(SeatRequest::Person);
        let roster = Roster::seating(&people[..seats]).expect("a legal number of seats");
        Self::new(GardenSize::try_from(size).expect("a legal size"), roster, Seed(seed))
    }

    pub(crate) fn against_the_rabbit(self, bites: u32) -> Self {
        Self { kind: GameKind::Team(super::Bites::nearest(bites)), ..self }
    }

    pub(crate) fn of_bots(size: i64, levels: &[Level], seed: u32) -> Self {
        let seats: Vec<SeatRequest> = levels.iter().copied().map(SeatRequest::Bot).collect();
        let roster = Roster::seating(&seats).expect("a legal number of seats");
        Self { roster, ..Self::of_people(size, levels.len(), seed) }
    }
}
