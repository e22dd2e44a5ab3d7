//! Sprites, placed in the same top-left coordinates as the nodes in front of them.

use bevy::prelude::*;

use super::{
    Step,
    art::{Art, Textures},
    ui::{Area, Viewport},
};

pub(super) fn plugin(app: &mut App) {
    let rescale = touch_every_prop.run_if(resource_changed::<Viewport>);
    app.add_systems(Update, (rescale, place_sprites).chain().after(Step::Animate));
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Depth {
    Sky,
    Sunlight,
    Clouds,
    Hills,
    Lawn,
    Hedge,
    Fence,
    Grass,
    Soil,
    Marker,
    Tree,
    Flower,
    Rail,
    Post,
    Ghost,
    GhostPlant,
    Badge,
    Burrow,
    Rabbit,
    Particle,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub(super) struct Prop {
    pub(super) art: Art,
    pub(super) area: Area,
    pub(super) depth: Depth,
    pub(super) tint: Color,
    /// Clockwise, in radians.
    pub(super) turn: f32,
    pub(super) mirrored: bool,
    /// Only the part inside this is drawn.
    pub(super) clip: Option<Area>,
}

impl Prop {
    pub(super) fn new(art: Art, area: Area, depth: Depth) -> Self {
        Self { art, area, depth, tint: Color::WHITE, turn: 0.0, mirrored: false, clip: None }
    }
}

/// At another density the same prop needs another texture.
fn touch_every_prop(mut props: Query<&mut Prop>) {
    props.iter_mut().for_each(|mut prop| prop.set_changed());
}

fn place_sprites(
    mut props: Query<(&Prop, &mut Sprite, &mut Transform, &mut Visibility), Changed<Prop>>,
    mut textures: Textures,
) {
    for (prop, mut sprite, mut transform, mut visibility) in &mut props {
        let Some(shown) = prop.area.overlap(prop.clip.unwrap_or(prop.area)) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        let texture = textures.sprite(prop.art, prop.area.size());
        let texel = |point: Vec2| (point - prop.area.corner()) / prop.area.size() * texture.size;
        *sprite = Sprite {
            rect: Some(Rect::from_corners(texel(shown.corner()), texel(shown.at(1.0, 1.0)))),
            image: texture.image,
            color: prop.tint,
            flip_x: prop.mirrored,
            custom_size: Some(shown.size()),
            ..default()
        };
        let depth = f32::from(prop.depth as u8) + texture.rank as f32 / 1024.0;
        *transform = Transform::from_xyz(shown.centre().x, -shown.centre().y, depth)
            .with_rotation(Quat::from_rotation_z(-prop.turn));
    }
}
