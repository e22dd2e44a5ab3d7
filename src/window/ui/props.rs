//! Sprites, placed in the same top-left coordinates as the nodes in front of them.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::{Area, Viewport, textures::Textures};
use crate::window::{art::Art, state::WindowSystems};

pub(super) fn plugin(app: &mut App) {
    let rescale = touch_every_prop.run_if(resource_changed::<Viewport>);
    app.add_systems(Update, (rescale, place_sprites).chain().after(WindowSystems::Animate));
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Depth {
    Sky,
    Sunlight,
    Clouds,
    Hills,
    Lawn,
    Hedge,
    Fence,
    Grass,
    Soil,
    Turf,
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

/// It gets its sprite when it first comes into view, which spreads the cost of a garden that slides in.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prop {
    pub(crate) art: Art,
    pub(crate) area: Area,
    pub(crate) depth: Depth,
    pub(crate) tint: Color,
    /// Clockwise, in radians.
    pub(crate) rotation: f32,
    pub(crate) mirrored: bool,
    /// Only the part inside this is drawn.
    pub(crate) clip: Option<Area>,
}

impl Prop {
    pub(crate) fn new(art: Art, area: Area, depth: Depth) -> Self {
        Self { art, area, depth, tint: Color::WHITE, rotation: 0.0, mirrored: false, clip: None }
    }

    /// `None` if all of it is clipped away.
    fn looks(&self, textures: &mut Textures) -> Option<(Sprite, Transform)> {
        let shown = self.area.overlap(self.clip.unwrap_or(self.area))?;
        let texture = textures.sprite(self.art, self.area.size());
        let texel = |point: Vec2| (point - self.area.corner()) / self.area.size() * texture.size;
        let sprite = Sprite {
            rect: Some(Rect::from_corners(texel(shown.corner()), texel(shown.at(1.0, 1.0)))),
            image: texture.image,
            color: self.tint,
            flip_x: self.mirrored,
            custom_size: Some(shown.size()),
            ..default()
        };
        let depth = f32::from(self.depth as u8) + texture.rank as f32 / 1024.0;
        let transform = Transform::from_xyz(shown.centre().x, -shown.centre().y, depth);
        Some((sprite, transform.with_rotation(Quat::from_rotation_z(-self.rotation))))
    }
}

/// At another density the same prop needs another texture.
fn touch_every_prop(mut props: Query<&mut Prop>) {
    for mut prop in props.iter_mut() {
        prop.set_changed();
    }
}

type Drawn<'a> = (&'a mut Sprite, &'a mut Transform, &'a mut Visibility);

fn place_sprites(
    mut commands: Commands,
    mut props: Query<(Entity, &Prop, Option<Drawn>), Changed<Prop>>,
    mut textures: Textures,
) {
    let mut newly_shown: Vec<(Entity, (Sprite, Transform, NoFrustumCulling))> = Vec::new();
    for (entity, prop, drawn) in &mut props {
        match (prop.looks(&mut textures), drawn) {
            (Some(looks), Some((mut sprite, mut transform, mut visibility))) => {
                (*sprite, *transform) = looks;
                visibility.set_if_neq(Visibility::Inherited);
            }
            // It is clipped already, so Bevy need not work out its bounds.
            (Some((sprite, transform)), None) => {
                newly_shown.push((entity, (sprite, transform, NoFrustumCulling)));
            }
            (None, Some((.., mut visibility))) => {
                visibility.set_if_neq(Visibility::Hidden);
            }
            (None, None) => {}
        }
    }
    if !newly_shown.is_empty() {
        commands.try_insert_batch(newly_shown);
    }
}
