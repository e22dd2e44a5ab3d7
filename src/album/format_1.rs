//! Reading an album of format 1, in which a person was a name.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Album, Card, CardId, GameKey, PastGame, Snapshot, Stars};
use crate::{
    game::{Fact, Table, Told},
    record::{self, stable_hash},
    rules::{Creature, Day, Name, Seat},
};

/// Of the records that are replayed for their gardens, so that large games do not hold up the start.
const MOST_BYTES_REPLAYED: usize = 300_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct OldAlbum {
    members: BTreeMap<Name, OldMember>,
    games: Vec<PastGame>,
    carried_over: bool,
    helped: BTreeSet<u64>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldMember {
    face: Option<Creature>,
    carried_wins: u32,
    results: BTreeMap<GameKey, String>,
    tour: BTreeMap<u8, Stars>,
    days: BTreeMap<Day, Stars>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl From<OldAlbum> for Album {
    fn from(OldAlbum { members, games, carried_over, helped, rest }: OldAlbum) -> Self {
        let mut album: Self = Self { carried_over, helped, rest, ..Self::default() };
        for (name, OldMember { face, carried_wins, results, tour, days, rest }) in members {
            // Nothing says which device counted them. An equal count is taken for a copy, and another is added.
            let source: u64 = stable_hash(format!("{carried_wins} {name}").as_bytes());
            let card: Card = Card {
                face: face.map(|face: Creature| (0, face)),
                played_as: BTreeSet::from([name.clone()]),
                carried_wins: (carried_wins > 0)
                    .then_some((source, carried_wins))
                    .into_iter()
                    .collect(),
                results,
                tour,
                days,
                rest,
                ..Card::called(name.clone())
            };
            album.add_card(CardId::of(&name, 0), &card);
        }
        for (stamp, mut game) in (1..).zip(games) {
            game.when.stamp = stamp;
            if let Ok(record) = game.record() {
                game.same_as = Some(GameKey::of(&record));
                game.challenge = record.setup().kind.challenge();
            }
            album.shelf.add(game);
        }
        album.take_snapshots();
        album
    }
}

impl Album {
    /// Format 1 has none, but its records give the gardens.
    fn take_snapshots(&mut self) {
        let mut table: Table = Table::default();
        let mut bytes_left: usize = MOST_BYTES_REPLAYED;
        for game in self.shelf.latest_first() {
            let mut told: Option<Told> = None;
            if game.bytes() <= bytes_left
                && let Ok(record) = game.record()
            {
                bytes_left -= game.bytes();
                let facts: Option<Vec<Fact>> = record::load(table.world(), &record).ok();
                told = facts.as_deref().map(Told::of);
            }
            for (seat, entrant) in game.gardeners.seats() {
                let is_theirs = |card: &&mut Card| {
                    card.has_played(game.key) && card.played_as.contains(&entrant.name)
                };
                let Some(card) = self.cards.values_mut().find(is_theirs) else { continue };
                let snapshot: Snapshot = match &told {
                    Some(told) if told.seats().any(|it: Seat| it == seat) => {
                        Snapshot::of(game.when, game.gardeners.clone(), told.garden(seat))
                    }
                    _ => Snapshot::blank(game.when, game.size, game.gardeners.clone()),
                };
                card.snapshots.add(game.key, &snapshot);
            }
        }
    }
}
