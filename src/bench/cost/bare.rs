//! The baseline: a Bevy app with the game's plugins that shows 25 sprites and a line of text, and
//! plays a tone. It uses nothing of the game, so that the web's baseline can be built from it alone.

use std::time::Duration;

use bevy::{audio::AudioPlugin, core_pipeline::tonemapping::Tonemapping, prelude::*};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default()).add_systems(Startup, spawn_scene);
}

fn spawn_scene(
    mut commands: Commands,
    mut fonts: ResMut<Assets<Font>>,
    mut tones: ResMut<Assets<Pitch>>,
) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    for cell in 0..25_u8 {
        let at = vec2(f32::from(cell % 5) - 2.0, f32::from(cell / 5) - 2.0) * 70.0;
        let sprite =
            Sprite::from_color(Color::hsl(f32::from(cell) * 14.0, 0.6, 0.6), Vec2::splat(64.0));
        commands.spawn((sprite, Transform::from_translation(at.extend(0.0))));
    }
    let font = fonts.add(Font::from_bytes(notosans::REGULAR_TTF.to_vec()));
    commands.spawn((Text::new("A bare Bevy app"), TextFont { font: font.into(), ..default() }));
    commands.spawn(AudioPlayer(tones.add(Pitch::new(440.0, Duration::from_millis(200)))));
}
