//! The wooden edging, and the things on the grass below it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::Board;
use crate::window::{
    art::Art,
    state::Screen,
    ui::{Area, Depth, Prop},
};

#[derive(Component)]
pub(super) struct Edging;

impl Board {
    pub(super) fn burrow(&self) -> Area {
        let height = (self.meadow.height * 1.02).min(118.0);
        let width = height * 400.0 / 263.0;
        Area::new(self.meadow.right() - width, self.meadow.bottom() - height, width, height)
    }
}

pub(super) fn build_frame(
    mut commands: Commands,
    old: Query<Entity, With<Edging>>,
    board: Res<Board>,
) {
    old.iter().for_each(|prop| commands.entity(prop).despawn());
    let (frame, rail) = (board.frame, board.rail());
    let middles = frame.inset(rail / 2.0, rail / 2.0);
    let mut props = vec![Prop::new(Art::Burrow, board.burrow(), Depth::Burrow)];

    let planks = (middles.width / (rail * 3.2)).round().max(1.0);
    // A hair longer than their spacing, so that no lawn shows between two planks.
    let length = middles.width / planks + 0.5;
    for plank in 0..planks as u8 {
        let along = (f32::from(plank) + 0.5) / planks;
        let sides = [
            (along, 0.0, 0.0),
            (along, 1.0, 0.0),
            (0.0, along, -FRAC_PI_2),
            (1.0, along, -FRAC_PI_2),
        ];
        props.extend(sides.map(|(across, down, rotation)| Prop {
            rotation,
            ..Prop::new(
                Art::EdgingRail,
                Area::around(middles.at(across, down), length, rail + 1.0),
                Depth::Rail,
            )
        }));
    }
    let underside = Area::around(frame.at(0.5, 1.0), frame.width - rail * 0.9, rail * 0.7);
    let shade = Color::srgb(0.72, 0.58, 0.5);
    props.push(Prop { tint: shade, ..Prop::new(Art::EdgingRail, underside, Depth::Soil) });
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let post = Area::around(middles.at(across, down), rail * 1.32, rail * 1.32);
        props.push(Prop::new(Art::EdgingPost, post, Depth::Post));
        if down > 0.0 {
            let foot = post.shifted(0.0, rail * 0.26);
            props.push(Prop { tint: shade, ..Prop::new(Art::EdgingPost, foot, Depth::Marker) });
        }
    }

    let meadow = board.meadow;
    if meadow.width > 4.5 * meadow.height {
        let unit = meadow.height.min(125.0) / 125.0;
        let ornaments = [
            (Art::WateringCan, 0.1, 0.88, vec2(127.0, 70.0)),
            (Art::Toadstool, 0.245, 0.96, vec2(43.0, 40.0)),
            (Art::SteppingStone, 0.33, 0.48, vec2(48.0, 23.0)),
            (Art::SteppingStone, 0.41, 0.68, vec2(52.0, 25.0)),
            (Art::SteppingStone, 0.5, 0.88, vec2(56.0, 27.0)),
        ];
        props.extend(ornaments.map(|(art, across, down, size)| {
            let area = Area::standing_on(meadow.at(across, down), size.x * unit, size.y * unit);
            Prop::new(art, area, Depth::Burrow)
        }));
    }
    commands.spawn_batch(props.into_iter().map(|prop| (prop, Edging, DespawnOnExit(Screen::Play))));
}
