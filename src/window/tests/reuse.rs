//! What is kept from frame to frame looks as it would if made anew, and does not pile up.

use std::collections::HashMap;

use bevy::{prelude::*, text::FontAtlasSet};

use super::player::{FRAME, Player, options};
use crate::{
    rules::Setup,
    window::ui::{Control, ScreenLayer, Viewport},
};

/// The least that Bevy gives each size of each font.
const ATLAS_BYTES: u64 = 512 * 512 * 4;

/// A line for each node under `node`, in the order that they are drawn.
fn describe(world: &World, node: Entity) -> Vec<String> {
    let it = world.entity(node);
    let text =
        (it.get::<Text>(), it.get::<TextFont>(), it.get::<TextColor>(), it.get::<TextLayout>());
    let picture = it.get::<ImageNode>().map(|picture| (picture.image.id(), picture.color));
    let paint = (it.get::<BackgroundColor>(), it.get::<TextShadow>(), picture);
    let role = (it.get::<Control>(), it.get::<Pickable>(), it.get::<AccessibleLabel>());
    let tilt = it.get::<UiTransform>().map(|transform| transform.rotation);
    let line = format!("{:?} {text:?} {paint:?} {role:?} {tilt:?}", it.get::<Node>());
    let children = it.get::<Children>().into_iter().flatten();
    [line].into_iter().chain(children.flat_map(|&child| describe(world, child))).collect()
}

#[test]
fn a_reused_node_is_the_same_as_a_new_one() {
    let mut player = Player::new(options(Setup::of_people(4, 6, 7)));
    // Nancy would sway between the two looks.
    player.prefers().reduced_motion = true;
    player.wait(6.0);
    let world = player.app.world_mut();
    let layer = world.query_filtered::<Entity, With<ScreenLayer>>().single(world).unwrap();
    let lettering = |player: &mut Player| -> HashMap<Entity, String> {
        let world = player.app.world_mut();
        world
            .query::<(Entity, &Text)>()
            .iter(world)
            .map(|(node, text)| (node, text.0.clone()))
            .collect()
    };
    let mut rewritten = 0;
    for _ in 0..20 {
        let before = lettering(&mut player);
        player.make_a_move();
        player.wait_for_a_turn();
        let after = lettering(&mut player);
        rewritten += before
            .iter()
            .filter(|&(node, old)| after.get(node).is_some_and(|new| new != old))
            .count();
        let nodes = |player: &Player| player.app.world().get::<Children>(layer).unwrap().to_vec();
        let (reused, old_nodes) = (describe(player.app.world(), layer), nodes(&player));
        player.app.world_mut().resource_mut::<Viewport>().set_changed();
        player.wait(FRAME);
        assert!(nodes(&player).iter().all(|node| !old_nodes.contains(node)));
        assert_eq!(reused, describe(player.app.world(), layer));
    }
    assert!(rewritten > 20, "{rewritten} texts were rewritten in place");
}

#[test]
fn a_whole_game_is_lettered_from_few_atlases() {
    let mut player = Player::new(options(Setup::of_people(3, 2, 7)));
    while player.make_a_move() {
        let world = player.app.world();
        let bytes = world.resource::<FontAtlasSet>().total_bytes(world.resource());
        assert!((100_000..ATLAS_BYTES * 12).contains(&bytes), "{bytes} bytes");
    }
}

#[test]
fn pictures_for_other_windows_are_dropped() {
    let mut player = Player::new(default());
    let mut pixels_kept_at = |width: f32| {
        player.resize(width, width * 0.625);
        let images = player.app.world().resource::<Assets<Image>>().iter();
        images.map(|(_, image)| image.size().element_product()).sum::<u32>()
    };
    let at_first = pixels_kept_at(1280.0);
    let most = (7..25).map(|step: u8| pixels_kept_at(f32::from(step) * 100.0)).max().unwrap();
    let afterwards = pixels_kept_at(1280.0);
    assert!(afterwards < most && afterwards <= at_first + 1280 * 800 * 3 / 2, "{afterwards}");
}
