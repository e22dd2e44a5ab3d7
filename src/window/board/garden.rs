//! The soil, ponds and plants of the garden on show: sliding in, growing and blooming.

use std::f32::consts::PI;

use bevy::{platform::collections::HashMap, prelude::*};

use super::Board;
use crate::{
    game::{Fact, Growing, Plant},
    rules::{GardenSize, Item, Plot, Seat, Square},
    window::{
        art::{Art, Varieties},
        playback::{Beat, Stage},
        state::Screen,
        ui::{Area, Depth, MotionClock, Prop},
    },
};

/// The share of a planting's beat that it spends as a sprout.
const SPROUTING: f32 = 0.3;
/// A large garden's soil is laid in beds of this many squares a side, and cut off at the frame.
const BED: u8 = 8;

#[derive(Component, Clone, Copy)]
pub(super) struct InGarden {
    garden: (Seat, GardenSize),
    /// In squares.
    side: u8,
    at: Square,
    /// It fills only the quarter that lies so many halves across and down.
    quarter: Option<UVec2>,
    art: Art,
}

/// What a sprite stands for, unless it is soil or water.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Depicts {
    Plant(Plant),
    /// From this square, and so many a side.
    Lawn(Square, u8),
}

impl Depicts {
    /// A plant and the lawn under it, which is in one piece until the rabbit has been.
    fn all(growing: Growing, varieties: Varieties) -> impl Iterator<Item = (Self, Art)> {
        let Growing { plant, eaten } = growing;
        let (pieces, side) = if eaten == 0 { (1, plant.item.side()) } else { (usize::MAX, 1) };
        let lawn =
            growing.squares().take(pieces).map(move |at| (Self::Lawn(at, side), Art::lawn(at)));
        lawn.chain([(Self::Plant(plant), varieties.plant(plant.item, plant.looks, eaten))])
    }
}

pub(super) fn sync_garden(
    mut commands: Commands,
    stage: Res<Stage>,
    board: Res<Board>,
    varieties: Res<Varieties>,
    mut sprites: Query<(Entity, &mut InGarden, Option<&Depicts>)>,
    mut drawn_plot: Local<Plot>,
) {
    let (garden, plot) = ((board.seat, stage.setup.size()), &stage.setup.plot);
    let is_new_ground = std::mem::replace(&mut *drawn_plot, *plot) != *plot;
    let mut undrawn: HashMap<Depicts, Art> = stage
        .garden(garden.0)
        .plants
        .iter()
        .flat_map(|&growing| Depicts::all(growing, *varieties))
        .collect();
    let mut has_soil = false;
    for (sprite, mut placed, depicts) in &mut sprites {
        let stays = match depicts {
            _ if is_new_ground => false,
            _ if placed.garden != garden => is_sliding(&stage, &board),
            Some(depicts) => undrawn.remove(depicts).map(|art| placed.art = art).is_some(),
            None => {
                has_soil = true;
                true
            }
        };
        if !stays {
            commands.entity(sprite).despawn();
        }
    }

    let sprite = move |art: Art, side: u8, at: Square, depth: Depth| {
        let prop = Prop::new(art, Area::default(), depth);
        (InGarden { garden, side, at, quarter: None, art }, prop, DespawnOnExit(Screen::Play))
    };
    if !has_soil {
        let side = if garden.1.side() > BED { BED } else { 1 };
        let corners =
            garden.1.squares().filter(move |at| at.row % side == 0 && at.column % side == 0);
        let art = move |at: Square| if side == BED { Art::SoilBed } else { Art::soil(at) };
        commands.spawn_batch(corners.map(move |at| sprite(art(at), side, at, Depth::Soil)));
        let quarters = plot.ponds().flat_map(|at| {
            Art::pond(plot, at).map(|(art, halves)| {
                let (placed, prop, lifetime) = sprite(art, 1, at, Depth::Turf);
                (InGarden { quarter: Some(halves), ..placed }, prop, lifetime)
            })
        });
        let life =
            plot.ponds().filter_map(|at| Some(sprite(Art::pond_life(at)?, 1, at, Depth::Flower)));
        commands.spawn_batch(quarters.chain(life).collect::<Vec<_>>());
    }
    let new_plants = undrawn.into_iter().map(|(depicts, art)| {
        let (side, at, depth) = match depicts {
            Depicts::Lawn(at, side) => (side, at, Depth::Turf),
            Depicts::Plant(Plant { item: Item::Tree, at, .. }) => {
                (Item::Tree.side(), at, Depth::Tree)
            }
            Depicts::Plant(Plant { at, .. }) => (1, at, Depth::Flower),
        };
        (sprite(art, side, at, depth), depicts)
    });
    commands.spawn_batch(new_plants.collect::<Vec<_>>());
}

fn is_sliding(stage: &Stage, board: &Board) -> bool {
    let is_new_garden: bool = match stage.beat {
        Some(Beat::Fact(Fact::TurnBegan { .. })) => true,
        Some(_) => stage.changes_garden,
        None => false,
    };
    is_new_garden && board.seat == stage.host && !board.side_by_side
}

pub(super) fn place_garden(
    stage: Res<Stage>,
    board: Res<Board>,
    clock: Res<MotionClock>,
    mut sprites: Query<(&InGarden, Option<&Depicts>, &mut Prop)>,
) {
    let progress = clock.0;
    let leaving = |placed: &InGarden| placed.garden.0 != board.seat;
    let slides = is_sliding(&stage, &board) && sprites.iter().any(|(placed, ..)| leaving(placed));
    let slid = if slides { EaseFunction::SmoothStep.sample_clamped(progress) } else { 1.0 };
    let newest = stage.garden(stage.host).plants.last().map(|growing| growing.plant);
    for (placed, depicts, mut prop) in &mut sprites {
        let (mut art, mut scale) = (placed.art, 1.0);
        match (&stage.beat, depicts) {
            _ if stage.aside().is_some() => {}
            (Some(Beat::Fact(Fact::Planted { .. })), Some(&Depicts::Plant(plant)))
                if Some(plant) == newest =>
            {
                (art, scale) = growth(placed, progress);
            }
            (
                Some(Beat::Fact(Fact::Won { .. } | Fact::TeamWon { .. })),
                Some(Depicts::Plant(_)),
            ) => {
                let diagonal =
                    f32::from(placed.at.row + placed.at.column) / f32::from(placed.garden.1.side());
                scale += 0.16
                    * (progress * 4.0 * PI - diagonal * 2.0).sin().max(0.0)
                    * (progress * PI).sin();
            }
            _ => {}
        }
        let full = board.area_in(placed.garden.0, placed.side, placed.at);
        let full = placed.quarter.map_or(full, |halves| full.quarter(halves));
        let rooted = full.at(0.5, 0.9) + vec2(0.0, 0.1 * full.height * scale);
        let shift = board.soil.width * (f32::from(!leaving(placed)) - slid);
        let area =
            Area::standing_on(rooted, full.width * scale, full.height * scale).shifted(shift, 0.0);
        let clip = Some(board.soil.shifted(shift, 0.0).overlap(board.soil).unwrap_or_default());
        let placed = Prop { art, area, clip, ..*prop };
        prop.set_if_neq(placed);
    }
}

fn growth(plant: &InGarden, progress: f32) -> (Art, f32) {
    if progress < SPROUTING {
        let sprouted = EaseFunction::CubicOut.sample_clamped(progress / SPROUTING);
        (Art::Sprout, sprouted * 0.9 / f32::from(plant.side))
    } else {
        let grown =
            EaseFunction::BackOut.sample_clamped((progress - SPROUTING) / (1.0 - SPROUTING));
        (plant.art, 0.45.lerp(1.0, grown))
    }
}
