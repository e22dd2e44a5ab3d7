//! What is drawn over the garden to help choose a place.

use bevy::prelude::*;

use super::Board;
use crate::{
    game::Offer,
    rules::{Item, Square},
    window::{
        art::{Art, Varieties},
        playback::Stage,
        session::{Aim, Awaited},
        state::Screen,
        ui::{Area, Depth, Prop},
    },
};

/// With more places than this, they are everywhere and markers would only hide the soil.
const MOST_MARKERS: usize = 120;

#[derive(Component)]
pub(super) struct Overlay;

pub(super) fn draw_overlay(
    mut commands: Commands,
    old: Query<Entity, With<Overlay>>,
    stage: Res<Stage>,
    awaited: Res<Awaited>,
    board: Res<Board>,
    aim: Res<Aim>,
    varieties: Res<Varieties>,
) {
    let mut props: Vec<Prop> = Vec::new();
    if let Some(offer) = awaited.persons_offer() {
        let ribbon: Option<Color> = stage.receiver().map(|_| stage.livery(stage.seat).colour);
        props.extend(markers(&board, offer, aim.cursor, ribbon));
    }
    if let Some(offer) = awaited.offer() {
        props.extend(
            aim.cursor.into_iter().flat_map(|at| ghost(&board, offer, at, &aim, *varieties)),
        );
        if let Some(hint) = &aim.hint {
            let area = board.area_of(offer.item, hint.at);
            props.push(badge(&board, Art::BadgeHint, area.at(0.08, 0.08)));
            props.push(on_soil(&board, Art::RingMark, area, Depth::Marker));
        }
    }
    let seat = board.seat;
    if stage.gardener(seat).bot.is_some() && stage.beat.is_none() {
        let corners = stage
            .last_move(seat)
            .into_iter()
            .map(|plant| board.area_of(plant.item, plant.at).at(0.88, 0.12));
        props.extend(corners.map(|corner| badge(&board, Art::BadgeLast, corner)));
    }
    for prop in &old {
        commands.entity(prop).despawn();
    }
    commands
        .spawn_batch(props.into_iter().map(|prop| (prop, Overlay, DespawnOnExit(Screen::Play))));
}

/// Those of a gift wear a bow of `ribbon`.
fn markers(
    board: &Board,
    offer: &Offer,
    cursor: Option<Square>,
    ribbon: Option<Color>,
) -> Vec<Prop> {
    let item = offer.item;
    let places: Vec<Square> = offer.position.places(item).take(MOST_MARKERS + 1).collect();
    if places.len() > MOST_MARKERS {
        return Vec::new();
    }
    let overlap =
        |a: Square, b: Square| item.covers(a).any(|shared| item.covers(b).any(|it| it == shared));
    let (marker, share) = match item {
        Item::Tree => (Art::TargetTree, 0.85),
        Item::Flower => (Art::TargetFlower, 0.6),
    };
    let side = board.square_side() * share;
    let mut props: Vec<Prop> = Vec::new();
    for &at in places.iter().filter(|&&at| cursor.is_none_or(|cursor| !overlap(at, cursor))) {
        let area = board.area_of(item, at);
        props.push(on_soil(board, marker, area.centred(side, side), Depth::Marker));
        if let Some(tint) = ribbon {
            let bow: Area =
                Area::around(area.centred(side, side).at(0.5, 0.13), side * 0.53, side * 0.42);
            props.push(Prop { tint, ..on_soil(board, Art::GiftBow, bow, Depth::Ghost) });
        }
        if item == Item::Tree && places.iter().all(|&other| other == at || !overlap(at, other)) {
            props.push(on_soil(board, Art::PlaceOutline, area, Depth::Marker));
        }
    }
    props
}

fn ghost(board: &Board, offer: &Offer, at: Square, aim: &Aim, varieties: Varieties) -> Vec<Prop> {
    let area = board.area_of(offer.item, at);
    let [legal, refused] = match offer.item {
        Item::Flower => [Art::GhostFlowerLegal, Art::GhostFlowerRefused],
        Item::Tree => [Art::GhostTreeLegal, Art::GhostTreeRefused],
    };
    if aim.misfit(offer).is_some() {
        return vec![
            on_soil(board, refused, area, Depth::Ghost),
            badge(board, Art::BadgeCross, area.centre()),
        ];
    }
    let plant = varieties.plant(offer.item, offer.looks, 0);
    let verdict = if aim.is_unwise(offer) { Art::IconNoRoom } else { Art::BadgeTick };
    let within_ring = area.centred(area.width * 0.82, area.height * 0.82);
    let mut props = vec![
        on_soil(board, legal, area, Depth::Ghost),
        Prop {
            tint: Color::WHITE.with_alpha(0.82),
            ..on_soil(board, plant, within_ring, Depth::GhostPlant)
        },
        badge(board, verdict, area.at(0.9, 0.1)),
    ];
    if aim.tapped {
        // "Tap it again", for a child who cannot read yet.
        props.push(Prop::new(Art::Pointer, Area::hand_at(area.at(0.6, 0.6), 56.0), Depth::Badge));
    }
    props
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
