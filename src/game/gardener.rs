//! The match and the gardeners who sit at it. Despawning the match takes everything else with it.

use bevy::prelude::*;

use crate::rules::{Entrant, Seed};

#[derive(Component)]
pub(super) struct Match {
    pub(super) seed: Seed,
    pub(super) real_dice: bool,
}

#[derive(Component, Deref)]
pub(super) struct Gardener(pub(super) Entrant);

#[derive(Component)]
#[relationship(relationship_target = Seats)]
pub(super) struct SeatedAt(pub(super) Entity);

/// The gardeners, in seat order.
#[derive(Component, Deref)]
#[relationship_target(relationship = SeatedAt, linked_spawn)]
pub(super) struct Seats(Vec<Entity>);

#[derive(Component)]
#[relationship(relationship_target = Tends)]
pub(super) struct TendedBy(pub(super) Entity);

/// A gardener's one garden.
#[derive(Component, Deref)]
#[relationship_target(relationship = TendedBy, linked_spawn)]
pub(super) struct Tends(Entity);
