//! The one way to read a match from outside. It cannot change one.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_rand::prelude::WyRand;

use super::{
    Phase,
    chance::ItemChance,
    garden::{CoveredBy, Garden, PlantedAs, Tiles},
    gardener::{Gardener, Match, Seats, Tends},
    planting::host,
    team::{Gift, Team},
    turn_order::Turn,
    twists::SameDice,
    win::Ended,
};
use crate::rules::{Ending, Entrant, GardenMap, Item, Position, Seat, team::next_not_full};

/// The match in play. Like [`Single`], it makes Bevy skip a system while there is none.
#[derive(SystemParam)]
pub(crate) struct Game<'w, 's> {
    phase: Res<'w, State<Phase>>,
    current: Single<'w, 's, MatchParts>,
    gardeners: Query<'w, 's, GardenerParts>,
    gardens: Query<'w, 's, GardenParts>,
    tiles: Query<'w, 's, &'static CoveredBy>,
    plants: Query<'w, 's, &'static PlantedAs>,
}

#[derive(QueryData)]
struct MatchParts {
    setup: &'static Match,
    seats: &'static Seats,
    turn: &'static Turn,
    is_team: Has<Team>,
    gift: Option<&'static Gift>,
    same_dice: Option<&'static SameDice>,
    ended: Option<&'static Ended>,
}

#[derive(QueryData)]
struct GardenerParts {
    entrant: &'static Gardener,
    garden: &'static Tends,
    /// From the gardener's first turn.
    chance: Option<&'static ItemChance>,
}

#[derive(QueryData)]
struct GardenParts {
    garden: &'static Garden,
    tiles: &'static Tiles,
}

/// The choice that the game is waiting for: all that a bot may know.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    /// Of the garden that the item is for. In a team, it has seedlings while a tree with no room here
    /// would come back as a flower.
    pub(crate) position: Position,
    pub(crate) item: Item,
    /// The second item of the same roll, if it is still to come and may be for this garden. It may have
    /// no room.
    pub(crate) then: Option<Item>,
    /// The [`Plant::looks`](super::Plant::looks) that the item will have.
    pub(crate) looks: u8,
    /// For a bot's own chance. It says nothing about any roll.
    pub(crate) generator: WyRand,
}

const SPAWNED_TOGETHER: &str = "a match spawns each gardener with a garden";

impl Game<'_, '_> {
    pub(crate) fn phase(&self) -> Phase {
        *self.phase.get()
    }

    pub(crate) fn seat_count(&self) -> usize {
        self.current.seats.len()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seat_count())
    }

    /// The turn in play, or the last.
    pub(crate) fn turn(&self) -> &Turn {
        self.current.turn
    }

    /// Whose garden the item in hand is for: the roller's, unless it is a gift.
    pub(crate) fn host(&self) -> Seat {
        host(self.turn(), self.current.gift).0
    }

    pub(crate) fn gardener(&self, seat: Seat) -> &Entrant {
        self.seated(seat).entrant
    }

    /// Whether the gardener in play rolls real dice and enters them.
    pub(crate) fn wants_real_dice(&self) -> bool {
        let Turn { seat, round, .. } = *self.turn();
        let is_rolled = self.current.same_dice.is_some_and(|same| same.of_round(round).is_some());
        self.current.setup.real_dice && self.gardener(seat).bot.is_none() && !is_rolled
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.current.ended.map(|ended: &Ended| **ended)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    #[cfg(test)]
    pub(crate) fn winner(&self) -> Option<Seat> {
        self.ending()?.winner()
    }

    pub(crate) fn position(&self, seat: Seat) -> &Position {
        self.garden(seat).garden.position()
    }

    pub(crate) fn map(&self, seat: Seat) -> GardenMap {
        let GardenPartsItem { garden, tiles } = self.garden(seat);
        let size = garden.position().size();
        GardenMap::from_fn(*garden.position().plot(), |square| {
            let &CoveredBy(plant) = self.tiles.get(tiles.at(size, square)).ok()?;
            Some(self.plants.get(plant).expect("only a plant covers a tile").item)
        })
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        let turn = self.turn();
        let &item = turn.items.first().filter(|_| self.phase() == Phase::Planting)?;
        let chance = self.seated(turn.seat).chance.expect("it comes with the dice");
        let offer: Offer = Offer {
            position: *self.position(self.host()),
            item,
            then: turn.items.get(1).copied(),
            looks: chance.looks(),
            generator: chance.for_a_bot(),
        };
        Some(if self.current.is_team { self.among_friends(offer) } else { offer })
    }

    /// The second item starts again from the roller's garden, so it need not follow the first.
    fn among_friends(&self, offer: Offer) -> Offer {
        let gardens: Vec<&Position> = self.seats().map(|seat: Seat| self.position(seat)).collect();
        let host: Seat = self.host();
        let takes_flowers: bool = next_not_full(self.turn().seat, &gardens) == Some(host);
        let takes_a_tree = |seat: Seat| seat != host && gardens[seat.index()].has_room(Item::Tree);
        Offer {
            position: offer.position.seedlings_if(takes_flowers && !self.seats().any(takes_a_tree)),
            then: offer.then.filter(|&item: &Item| takes_flowers || item == Item::Tree),
            ..offer
        }
    }

    fn seated(&self, seat: Seat) -> GardenerPartsItem<'_, '_> {
        self.gardeners.get(self.current.seats[seat.index()]).expect(SPAWNED_TOGETHER)
    }

    fn garden(&self, seat: Seat) -> GardenPartsItem<'_, '_> {
        self.gardens.get(**self.seated(seat).garden).expect(SPAWNED_TOGETHER)
    }
}
