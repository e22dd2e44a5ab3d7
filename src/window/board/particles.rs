//! Sparkles for a planting, crumbs for a bite, hearts for a gift and petals for a win.

use std::f32::consts::TAU;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_rand::prelude::{GlobalRng, WyRand};
use rand::RngExt;

use super::Board;
use crate::{
    game::Fact,
    rules::Item,
    window::{
        art::Art,
        playback::{Beat, Cue, Stage},
        state::Settings,
        ui::{Area, Depth, Prop, theme},
    },
};

const GRAVITY: f32 = 420.0;
const PETAL_COLOURS: [Color; 4] = [theme::BLOSSOM, theme::GOLD, theme::WHITE, theme::PALE_BLUE];

#[derive(Component)]
pub(super) struct Particle {
    velocity: Vec2,
    spin: f32,
    seconds_left: f32,
}

pub(super) fn throw_particles(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    board: Res<Board>,
    stage: Res<Stage>,
    settings: Res<Settings>,
    mut chance: Single<&mut WyRand, With<GlobalRng>>,
) {
    let settings = &settings.preferences;
    for cue in cues.read().filter(|cue| !cue.skipped && !settings.reduced_motion) {
        let (art, from, count, seconds) = match cue.beat {
            _ if stage.aside().is_some() => continue,
            Beat::Fact(Fact::Planted { item, at, .. }) => {
                (Art::Sparkle, board.area_of(item, at), 7, 0.5)
            }
            Beat::Fact(Fact::Eaten { at, .. }) => {
                (Art::Crumb, board.area_of(Item::Flower, at), 9, 0.6)
            }
            Beat::Fact(Fact::BecameFlower { .. }) => (Art::Sparkle, board.soil, 14, 0.8),
            Beat::Fact(Fact::Gift { .. }) => (Art::Heart, board.soil, 9, 0.9),
            Beat::Fact(Fact::Won { .. } | Fact::TeamWon { .. }) => {
                (Art::Petal, board.soil, 90, 2.4)
            }
            Beat::Fact(Fact::RabbitWon { .. }) => (Art::Heart, board.soil, 24, 2.0),
            _ => continue,
        };
        let seconds = settings.speed.shorten(seconds);
        for tint in PETAL_COLOURS.into_iter().cycle().take(count).filter(|_| seconds > 0.0) {
            let start = from.at(chance.random_range(0.15..0.85), chance.random_range(0.2..0.8));
            let side = chance.random_range(0.7..1.3) * (from.width * 0.16).clamp(9.0, 26.0);
            let outwards =
                Vec2::from_angle(chance.random_range(0.0..TAU)) * chance.random_range(0.2..0.7);
            let tint = if art == Art::Petal { tint } else { Color::WHITE };
            commands.spawn((
                Prop { tint, ..Prop::new(art, Area::around(start, side, side), Depth::Particle) },
                Particle {
                    velocity: (outwards - vec2(0.0, 0.6)) * from.width.max(90.0),
                    spin: chance.random_range(-6.0..6.0),
                    seconds_left: seconds,
                },
            ));
        }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    time: Res<Time>,
    mut particles: Query<(Entity, &mut Particle, &mut Prop)>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    for (entity, mut particle, mut prop) in &mut particles {
        particle.seconds_left -= seconds;
        particle.velocity.y += GRAVITY * seconds;
        // Air slows them, so that petals drift down.
        particle.velocity *= 1.0 - (1.6 * seconds).min(1.0);
        let moved = particle.velocity * seconds;
        prop.area = prop.area.shifted(moved.x, moved.y);
        prop.rotation += particle.spin * seconds;
        prop.tint.set_alpha((particle.seconds_left * 5.0).clamp(0.0, 1.0));
        if particle.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    if !particles.is_empty() {
        redraws.write(RequestRedraw);
    }
}
