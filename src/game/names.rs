//! Names for the entities of a match, so that an inspector shows what each is.

use bevy::prelude::*;

use super::{
    garden::{Garden, PlantedAs, Tile},
    gardener::{Gardener, Match},
    rabbit::Rabbit,
};

pub(super) fn plugin(app: &mut App) {
    name_each::<Match>(app, |game| format!("Match with seed {}", game.seed));
    name_each::<Gardener>(app, |gardener| format!("Gardener {}", gardener.name));
    name_each::<Garden>(app, |garden| format!("Garden {}", garden.position().size()));
    name_each::<Tile>(app, |tile| format!("Tile {}", tile.0));
    name_each::<PlantedAs>(app, |plant| format!("{:?} at {}", plant.item, plant.at));
    name_each::<Rabbit>(app, |_| "Rabbit".to_owned());
}

fn name_each<C: Component>(app: &mut App, name: fn(&C) -> String) {
    app.add_observer(move |added: On<Add, C>, all: Query<&C>, mut commands: Commands| -> Result {
        commands.entity(added.entity).insert(Name::new(name(all.get(added.entity)?)));
        Ok(())
    });
}
