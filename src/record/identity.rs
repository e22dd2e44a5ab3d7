//! Telling one game from another.

use super::{Record, steps::Deed};
use crate::{
    game::{Action, Fact, Purpose, Table, generator},
    rules::{Advantage, Dice, Face, Setup, Square},
};

impl Record {
    /// The same for every position of one game. Stored files keep it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut bytes = vec![self.setup.size().side()];
        bytes.extend(self.setup.seed.0.to_le_bytes());
        for entrant in self.setup.roster.iter() {
            for text in [entrant.name.as_str(), entrant.bot.map_or("", |level| level.key())] {
                bytes.extend(text.bytes().chain([0]));
            }
        }
        bytes.extend(self.roll_off.restarts.to_le_bytes());
        bytes.extend(self.roll_off.dice.iter().flat_map(|dice| dice.0.map(Face::pips)));
        if self.setup.has_twists() {
            bytes.extend(twist_bytes(&self.setup));
        }
        stable_hash(&bytes)
    }

    /// The same only for the same moves of the same game. The album keeps it, so it must never change.
    pub(crate) fn fingerprint_with_moves(&self) -> u64 {
        let mut bytes: Vec<u8> = self.fingerprint().to_le_bytes().to_vec();
        for step in &self.steps {
            let square: Option<Square> = match step.deed {
                Deed::Roll { dice, bite } => {
                    bytes.extend(dice.0.map(Face::pips));
                    bite
                }
                Deed::Plant { at } => Some(at),
            };
            bytes.extend(square.map_or([u8::MAX; 2], <[u8; 2]>::from));
        }
        stable_hash(&bytes)
    }

    /// Whether this is the game of `earlier`, at the same step or a later one. Faces do not count,
    /// since a `save.json` may have lost them.
    pub(crate) fn starts_with(&self, earlier: &Self) -> bool {
        let roster = &earlier.setup.roster;
        Setup { roster: roster.clone(), ..self.setup() } == earlier.setup
            && self.setup.roster.is_line_up(roster)
            && self.roll_off == earlier.roll_off
            && self.steps.starts_with(&earlier.steps)
    }

    /// Whether a new game with this set-up would have the same roll-off and the same rolls.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        allow(dead_code, reason = "only the page shares links")
    )]
    pub(crate) fn has_seeds_dice(&self) -> bool {
        let order = self.turn_order();
        let seeded = |turn| {
            let (seat, round) = (order.seat_of(turn), order.round_of(turn));
            Dice::roll(&mut generator(self.setup.seed, Purpose::Dice, seat, round))
        };
        let has_seeds_rolls = self.steps.iter().all(|step| match step.deed {
            Deed::Roll { dice, .. } => dice == seeded(step.turn),
            Deed::Plant { .. } => true,
        });
        has_seeds_rolls && self.has_seeds_roll_off()
    }

    fn has_seeds_roll_off(&self) -> bool {
        let opening = Table::default().act(Action::start(self.setup()));
        let is_ours = |fact: &Fact| matches!(fact, Fact::RolledOff(result) if result.dice == self.roll_off.dice);
        opening.is_ok_and(|facts| facts.iter().any(is_ours))
    }
}

fn twist_bytes(setup: &Setup) -> Vec<u8> {
    // No square has this row.
    const END_OF_LIST: u8 = u8::MAX;
    let mut bytes = vec![u8::from(setup.same_dice)];
    bytes.extend(setup.plot.ponds().flat_map(<[u8; 2]>::from));
    for (seat, _) in setup.roster.seats() {
        let Advantage { fence, seedlings, head_start, .. } = &setup.advantages[seat];
        bytes.extend([END_OF_LIST, u8::from(*fence) | u8::from(*seedlings) << 1]);
        bytes.extend(head_start.plants().flat_map(|(item, at)| [at.row, at.column, item.side()]));
    }
    if let Some(bites) = setup.kind.bites() {
        bytes.push(END_OF_LIST);
        bytes.extend(bites.get().to_le_bytes());
    }
    bytes
}

/// FNV-1a. The standard library's hashes may change from one release to the next.
pub(crate) fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix)
}
