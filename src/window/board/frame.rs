//! The edging, in its gardener's colour, any fence or hedge, and the burrow.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::Board;
use crate::window::{
    art::Art,
    state::Screen,
    ui::{Area, Depth, Prop, theme::Livery},
};

#[derive(Component)]
pub(super) struct Edging;

impl Board {
    /// A phone has room only for the rabbit.
    pub(super) fn burrow(&self) -> Option<Area> {
        let mut meadow = self.meadow;
        let width = meadow.width * 0.7;
        let has_room = meadow.width > meadow.height;
        has_room.then(|| meadow.cut_right(width, 0.0).cut_bottom(width / Art::Burrow.aspect(), 0.0))
    }
}

/// What closes a full garden: bushes of about `side` round `frame`, and then their roses.
pub(crate) fn hedge(frame: Area, side: f32) -> Vec<(Art, Area)> {
    let middles: Area = frame.inset(side * 0.35, side * 0.35);
    let a_side: u8 = (middles.width / (side * 1.5)).round().max(1.0) as u8 * 2;
    let [mut bushes, mut roses]: [Vec<(Art, Area)>; 2] = default();
    for step in 0..a_side {
        let along: f32 = f32::from(step) / f32::from(a_side);
        for (across, down) in [(along, 0.0), (1.0, along), (1.0 - along, 1.0), (0.0, 1.0 - along)] {
            let bush: Area = Area::around(middles.at(across, down), side, side);
            bushes.push((Art::HedgeBush, bush));
            if step.is_multiple_of(2) {
                roses.push((Art::HedgeRose, bush.inset(side * 0.18, side * 0.18)));
            }
        }
    }
    [bushes, roses].concat()
}

pub(super) fn build_frame(
    mut commands: Commands,
    old: Query<Entity, With<Edging>>,
    board: Res<Board>,
) {
    for prop in &old {
        commands.entity(prop).despawn();
    }
    let (frame, rail) = (board.frame, board.rail());
    let middles = frame.inset(rail / 2.0, rail / 2.0);
    let mut livery: Livery = Livery::of(board.face);
    if board.is_resting {
        livery.colour = livery.pale;
    }
    let burrow = board.burrow().map(|area| Prop::new(Art::Burrow, area, Depth::Burrow));
    let mut props = Vec::from_iter(burrow);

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
            tint: livery.colour,
            ..Prop::new(
                Art::EdgingRail,
                Area::around(middles.at(across, down), length, rail + 1.0),
                Depth::Rail,
            )
        }));
    }
    let underside = Area::around(frame.at(0.5, 1.0), frame.width - rail * 0.9, rail * 0.7);
    let shade = livery.shade();
    props.push(Prop { tint: shade, ..Prop::new(Art::EdgingRail, underside, Depth::Soil) });
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let post = Area::around(middles.at(across, down), rail * 1.32, rail * 1.32);
        props.push(Prop { tint: livery.colour, ..Prop::new(Art::EdgingPost, post, Depth::Post) });
        props.push(Prop::new(
            Art::emblem(board.face),
            post.inset(rail * 0.22, rail * 0.22),
            Depth::Badge,
        ));
        if down > 0.0 {
            let foot = post.shifted(0.0, rail * 0.26);
            props.push(Prop { tint: shade, ..Prop::new(Art::EdgingPost, foot, Depth::Marker) });
        }
    }

    if board.is_gated {
        for (art, area) in hedge(frame, rail * 1.5) {
            let depth: Depth = if art == Art::HedgeBush { Depth::Ghost } else { Depth::GhostPlant };
            props.push(Prop::new(art, area, depth));
        }
        let width: f32 = rail * 4.2;
        let ground: Vec2 = frame.at(0.5, 1.0) + vec2(0.0, rail * 0.4);
        let gate: Area = Area::standing_on(ground, width, width / Art::GardenGate.aspect());
        props.push(Prop::new(Art::GardenGate, gate, Depth::Badge));
    } else if board.is_fenced {
        let panels = frame.inset(rail * 0.9, 0.0).shifted(0.0, rail * 0.3).fence(rail * 1.65);
        props.extend(panels.map(|panel| Prop::new(Art::GardenFence, panel, Depth::Post)));
    }

    commands.spawn_batch(props.into_iter().map(|prop| (prop, Edging, DespawnOnExit(Screen::Play))));
}
