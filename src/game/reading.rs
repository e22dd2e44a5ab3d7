//! How front ends and bots look at a match. The components stay private, so they cannot change one.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_rand::prelude::WyRand;

use super::{
    Phase, Plant, Purpose,
    garden::{CoveredBy, Covers, Garden, Plants, Tile, Tiles},
    gardener::{Gardener, Match, Seats, Tends, Winner},
    rabbit::{Rabbit, RaidedBy},
    turn_order::Turn,
};
use crate::rules::{Entrant, GardenMap, Item, Position, Seat, Seed};

type GardenParts = (&'static Garden, &'static Tiles, Option<&'static Plants>, &'static RaidedBy);

/// The match in play. Like [`Single`], it makes Bevy skip a system while there is none.
#[derive(SystemParam)]
pub(crate) struct Game<'w, 's> {
    phase: Res<'w, State<Phase>>,
    table: Single<'w, 's, (&'static Match, &'static Seats, &'static Turn)>,
    gardeners: Query<'w, 's, (&'static Gardener, &'static Tends, Has<Winner>)>,
    gardens: Query<'w, 's, GardenParts>,
    tiles: Query<'w, 's, (&'static Tile, &'static CoveredBy)>,
    plants: Query<'w, 's, (&'static Plant, &'static Covers)>,
    rabbits: Query<'w, 's, &'static Rabbit>,
}

/// The choice that the game is waiting for: all that a bot may know.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub(crate) position: Position,
    pub(crate) item: Item,
    /// The second item of the same roll, if it is still to come. It may have no room.
    pub(crate) then: Option<Item>,
    /// The [`Plant::looks`] that the item will have.
    pub(crate) looks: u8,
    /// For a bot's own chance. It says nothing about any roll.
    pub(crate) generator: WyRand,
}

/// A plant and what is left of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growing {
    pub(crate) entity: Entity,
    pub(crate) plant: Plant,
    /// A bit for each eaten quarter of a tree, in reading order from the lowest.
    pub(crate) eaten: u8,
}

const SPAWNED_TOGETHER: &str = "a match spawns each gardener with a garden and a rabbit";

impl Game<'_, '_> {
    pub(crate) fn phase(&self) -> Phase {
        *self.phase.get()
    }

    pub(crate) fn seed(&self) -> Seed {
        self.table.0.seed
    }

    pub(crate) fn seat_count(&self) -> usize {
        self.table.1.len()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seat_count())
    }

    /// The turn in play, or the one that won.
    pub(crate) fn turn(&self) -> &Turn {
        self.table.2
    }

    pub(crate) fn gardener(&self, seat: Seat) -> &Entrant {
        self.seated(seat).0
    }

    /// Whether the gardener in play rolls real dice and enters them.
    pub(crate) fn wants_real_dice(&self) -> bool {
        self.table.0.real_dice && self.gardener(self.turn().seat).bot.is_none()
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.seats().find(|&seat| self.seated(seat).2)
    }

    pub(crate) fn position(&self, seat: Seat) -> &Position {
        self.garden(seat).0.position()
    }

    pub(crate) fn map(&self, seat: Seat) -> GardenMap {
        let (garden, tiles, ..) = self.garden(seat);
        let size = garden.position().size();
        GardenMap::from_fn(size, |square| {
            let (_, &CoveredBy(plant)) = self.tiles.get(tiles.at(size, square)).ok()?;
            Some(self.plants.get(plant).ok()?.0.item)
        })
    }

    /// Oldest first.
    pub(crate) fn plants(&self, seat: Seat) -> impl Iterator<Item = Growing> {
        let entities = self.garden(seat).2.into_iter().flat_map(Plants::iter);
        entities.filter_map(|entity| {
            let (&plant, covers) = self.plants.get(entity).ok()?;
            let stands_on =
                |square| self.tiles.iter_many(covers.iter()).any(|(tile, _)| tile.0 == square);
            let parts = plant.item.covers(plant.at).enumerate();
            let eaten = parts.map(|(part, square)| u8::from(!stands_on(square)) << part).sum();
            Some(Growing { entity, plant, eaten })
        })
    }

    /// How many squares this garden's rabbit has eaten.
    pub(crate) fn meals(&self, seat: Seat) -> u32 {
        self.rabbits.get(**self.garden(seat).3).expect(SPAWNED_TOGETHER).meals
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        let turn = self.turn();
        let &item = turn.items.first().filter(|_| self.phase() == Phase::Planting)?;
        Some(Offer {
            position: *self.position(turn.seat),
            item,
            then: turn.items.get(1).copied(),
            looks: turn.item_looks(self.seed()),
            generator: turn.item_generator(self.seed(), Purpose::Bot),
        })
    }

    fn seated(&self, seat: Seat) -> (&Gardener, &Tends, bool) {
        self.gardeners.get(self.table.1[seat.index()]).expect(SPAWNED_TOGETHER)
    }

    fn garden(&self, seat: Seat) -> (&Garden, &Tiles, Option<&Plants>, &RaidedBy) {
        self.gardens.get(**self.seated(seat).1).expect(SPAWNED_TOGETHER)
    }
}
