//! What is drawn over the garden to help choose a place.

use bevy::prelude::*;

use super::Board;
use crate::{
    game::Offer,
    rules::{Item, Misfit, Square},
    window::{
        Screen,
        art::Art,
        input::Aim,
        playback::{Prompt, Stage},
        props::{Depth, Prop},
        ui::Area,
    },
};

/// With more places than this, they are everywhere and markers would only hide the soil.
const MOST_MARKERS: usize = 120;

#[derive(Component, Default)]
pub(super) struct Marker;

#[derive(Component, Default)]
pub(super) struct Ghost;

fn replace<Kind: Component + Default>(
    commands: &mut Commands,
    old: &Query<Entity, With<Kind>>,
    props: Vec<Prop>,
) {
    old.iter().for_each(|prop| commands.entity(prop).despawn());
    let tagged = |prop: Prop| (prop, Kind::default(), DespawnOnExit(Screen::Play));
    commands.spawn_batch(props.into_iter().map(tagged));
}

fn badge_side(board: &Board) -> f32 {
    (board.square_side() * 0.34).clamp(board.square_side().min(20.0), 42.0)
}

fn badge(board: &Board, art: Art, centre: Vec2) -> Prop {
    let area = Area::around(centre, badge_side(board), badge_side(board));
    Prop { clip: Some(board.frame), ..Prop::new(art, area, Depth::Badge) }
}

fn on_soil(board: &Board, art: Art, area: Area, depth: Depth) -> Prop {
    Prop { clip: Some(board.soil), ..Prop::new(art, area, depth) }
}

pub(super) fn mark_places(
    mut commands: Commands,
    old: Query<Entity, With<Marker>>,
    (stage, board): (Res<Stage>, Res<Board>),
) {
    let mut props: Vec<Prop> = Vec::new();
    if let Some(Offer { position, item, .. }) = stage.persons_offer()
        && position.count_places(*item) <= MOST_MARKERS
    {
        let places: Vec<Square> = position.places(*item).collect();
        for &at in &places {
            let area = board.area_of(*item, at);
            // Flowers fit on every empty square, so their markers are quieter.
            let side = badge_side(&board) * if *item == Item::Tree { 0.95 } else { 0.66 };
            props.push(on_soil(&board, Art::PlacePlus, area.centred(side, side), Depth::Marker));
            let apart = |other: &Square| {
                other.row.abs_diff(at.row).max(other.column.abs_diff(at.column)) != 1
            };
            if *item == Item::Tree && places.iter().all(apart) {
                props.push(on_soil(&board, Art::PlaceOutline, area, Depth::Marker));
            }
        }
    }
    let seat = stage.on_board();
    if stage.setup.roster[seat.index()].bot.is_some() && stage.beat.is_none() {
        for &(item, at) in stage.last_move(seat) {
            props.push(badge(&board, Art::BadgeLast, board.area_of(item, at).at(0.88, 0.12)));
        }
    }
    replace(&mut commands, &old, props);
}

pub(super) fn show_ghost(
    mut commands: Commands,
    old: Query<Entity, With<Ghost>>,
    (stage, board, aim): (Res<Stage>, Res<Board>, Res<Aim>),
) {
    let mut props: Vec<Prop> = Vec::new();
    if let (Prompt::Place(offer), None) = (&stage.prompt, stage.looking_at) {
        if let Some(at) = aim.cursor {
            props.extend(ghost(&board, offer, at, aim.misfit(offer)));
        }
        if let Some(hint) = &aim.hint {
            let area = board.area_of(offer.item, hint.at);
            props.push(badge(&board, Art::BadgeHint, area.at(0.08, 0.08)));
            if aim.cursor != Some(hint.at) {
                props.push(on_soil(&board, Art::RingMark, area, Depth::Marker));
            }
        }
    }
    replace(&mut commands, &old, props);
}

fn ghost(board: &Board, offer: &Offer, at: Square, misfit: Option<Misfit>) -> Vec<Prop> {
    let area = board.area_of(offer.item, at);
    let [legal, refused] = match offer.item {
        Item::Flower => [Art::GhostFlowerLegal, Art::GhostFlowerRefused],
        Item::Tree => [Art::GhostTreeLegal, Art::GhostTreeRefused],
    };
    if misfit.is_some() {
        let cross = badge(board, Art::BadgeCross, area.centre());
        return vec![on_soil(board, refused, area, Depth::Ghost), cross];
    }
    let plant = Art::plant(offer.item, offer.looks, 0);
    let within_ring = area.centred(area.width * 0.82, area.height * 0.82);
    vec![
        on_soil(board, legal, area, Depth::Ghost),
        Prop {
            tint: Color::WHITE.with_alpha(0.82),
            ..on_soil(board, plant, within_ring, Depth::GhostPlant)
        },
        badge(board, Art::BadgeTick, area.at(0.93, 0.07)),
    ]
}
