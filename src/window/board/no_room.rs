//! A tree with no room tries the likeliest gaps, and then shrugs or turns into a flower. It keeps to
//! bare squares, so that it never hides what has been planted.

use std::{cmp::Reverse, f32::consts::PI};

use bevy::prelude::*;

use super::Board;
use crate::{
    game::Fact,
    rules::{Item, Position, Square},
    window::{
        art::Art,
        playback::{Beat, Stage},
        state::Screen,
        ui::{Area, Depth, MotionClock, Prop},
    },
};

const GAPS_TRIED: usize = 2;
/// The share of the beat that it spends trying.
const TRYING: f32 = 0.8;
/// The share of the beat in which it shrinks, before the flower opens.
const SHRINKING: f32 = 0.5;

#[derive(Component)]
pub(super) struct TriedPlant;

/// A place that is too small for a tree.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    corner: Square,
    /// One of its squares that has nothing on it.
    bare: Square,
}

/// The places with most bare soil.
fn likeliest_gaps(position: &Position) -> Vec<Gap> {
    let size = position.size();
    let bare = |at: Square| {
        Item::Tree.covers(at).filter(|&part: &Square| position.check(Item::Flower, part).is_ok())
    };
    let on_grid = |&at: &Square| Item::Tree.covers(at).all(|part| size.contains(part));
    let mut corners: Vec<Square> = size.squares().filter(on_grid).collect();
    corners.sort_by_cached_key(|&at| Reverse(bare(at).count()));
    let gap = |corner: Square| Some(Gap { corner, bare: bare(corner).next()? });
    corners.into_iter().take(GAPS_TRIED).filter_map(gap).collect()
}

pub(super) fn try_the_gaps(
    mut commands: Commands,
    old: Query<Entity, With<TriedPlant>>,
    stage: Res<Stage>,
    board: Res<Board>,
    clock: Res<MotionClock>,
    mut gaps: Local<Vec<Gap>>,
) {
    for prop in &old {
        commands.entity(prop).despawn();
    }
    let (tried, (art, scale)): (f32, (Art, f32)) = match stage.beat {
        _ if board.seat != stage.host => return,
        Some(Beat::Fact(Fact::NoRoom { item: Item::Tree, .. })) => {
            let squeeze: f32 = (clock.0 / TRYING * GAPS_TRIED as f32 * PI).sin().abs();
            (clock.0 / TRYING, (Art::TreeShrug, 1.0 - 0.15 * squeeze))
        }
        Some(Beat::Fact(Fact::TurnLost { .. })) => (1.0, (Art::TreeShrug, 1.0)),
        Some(Beat::Fact(Fact::BecameFlower { .. })) => (1.0, turning_into_a_flower(clock.0)),
        _ => return,
    };
    if stage.is_changed() {
        *gaps = likeliest_gaps(&stage.garden(stage.host).position);
    }
    let trying: Option<&Gap> = gaps.get((tried * GAPS_TRIED as f32) as usize);
    let Some(gap) = trying.or(gaps.last()) else { return };
    let square: Area = board.area_of(Item::Flower, gap.bare);
    let mut parts: Vec<(Art, Area, Depth)> = vec![
        (Art::Glow, square, Depth::Marker),
        (art, square.centred(square.width * scale, square.height * scale), Depth::GhostPlant),
    ];
    if trying.is_some() {
        parts.push((Art::PlaceOutline, board.area_of(Item::Tree, gap.corner), Depth::Marker));
    }
    for (art, area, depth) in parts {
        let prop: Prop = Prop { clip: Some(board.soil), ..Prop::new(art, area, depth) };
        commands.spawn((prop, TriedPlant, DespawnOnExit(Screen::Play)));
    }
}

/// What shows, and how large.
fn turning_into_a_flower(progress: f32) -> (Art, f32) {
    if progress < SHRINKING {
        (Art::TreeShrug, 1.0 - EaseFunction::CubicIn.sample_clamped(progress / SHRINKING))
    } else {
        let opened: f32 = (progress - SHRINKING) / (1.0 - SHRINKING);
        (Art::IconFlower, 0.8 * EaseFunction::BackOut.sample_clamped(opened))
    }
}
