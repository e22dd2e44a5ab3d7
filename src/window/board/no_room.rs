//! A tree with no room tries the likeliest gaps, and shrugs.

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

#[derive(Component)]
pub(super) struct TriedPlant;

/// The places with most bare soil.
fn likeliest_gaps(position: &Position) -> Vec<Square> {
    let size = position.size();
    let bare = |at: Square| {
        Item::Tree.covers(at).filter(|&part| position.check(Item::Flower, part).is_ok()).count()
    };
    let on_grid = |&at: &Square| Item::Tree.covers(at).all(|part| size.contains(part));
    let mut gaps: Vec<Square> = size.squares().filter(on_grid).collect();
    gaps.sort_by_cached_key(|&at| Reverse(bare(at)));
    gaps.truncate(GAPS_TRIED);
    gaps
}

pub(super) fn try_the_gaps(
    mut commands: Commands,
    old: Query<Entity, With<TriedPlant>>,
    stage: Res<Stage>,
    board: Res<Board>,
    clock: Res<MotionClock>,
    mut gaps: Local<Vec<Square>>,
) {
    for prop in &old {
        commands.entity(prop).despawn();
    }
    let tried = match stage.beat {
        _ if board.seat != stage.seat => return,
        Some(Beat::Fact(Fact::NoRoom { item: Item::Tree, .. })) => clock.0 / TRYING,
        Some(Beat::Fact(Fact::TurnLost { .. })) => 1.0,
        _ => return,
    };
    if stage.is_changed() {
        *gaps = likeliest_gaps(&stage.garden(stage.seat).position);
    }
    let attempt = tried * GAPS_TRIED as f32;
    let props = match gaps.get(attempt as usize) {
        Some(&at) => {
            let gap = board.area_of(Item::Tree, at);
            let squeezed = gap.inset(gap.width * (0.05 + 0.12 * (attempt.fract() * PI).sin()), 0.0);
            let on_soil =
                |art, area, depth| Prop { clip: Some(board.soil), ..Prop::new(art, area, depth) };
            vec![
                on_soil(Art::GhostTreeRefused, gap, Depth::Ghost),
                on_soil(Art::TreeShrug, squeezed, Depth::GhostPlant),
            ]
        }
        None => {
            let middle = |share: f32| {
                Area::around(
                    board.soil.centre(),
                    board.soil.width * share,
                    board.soil.width * share,
                )
            };
            vec![
                Prop::new(Art::Glow, middle(1.0), Depth::Ghost),
                Prop::new(Art::TreeShrug, middle(0.66), Depth::GhostPlant),
            ]
        }
    };
    commands
        .spawn_batch(props.into_iter().map(|prop| (prop, TriedPlant, DespawnOnExit(Screen::Play))));
}
