//! The parts of Bevy that the game uses. `DefaultPlugins` would link the rest into the download too,
//! even disabled. This file uses nothing of the game, so that the bare baseline can share it.

use bevy::{app::PluginGroupBuilder, prelude::*};

pub(crate) struct Engine(pub(crate) Window);

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        let plugins = PluginGroupBuilder::start::<Self>()
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(bevy::input_focus::InputFocusPlugin)
            .add(bevy::input_focus::InputDispatchPlugin)
            .add(WindowPlugin { primary_window: Some(self.0), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::audio::AudioPlugin::default())
            .add(bevy::state::app::StatesPlugin)
            .add(bevy::ui_widgets::ButtonPlugin)
            .add_group(DefaultPickingPlugins);
        // In a browser the page has the text field, and shows errors.
        #[cfg(not(target_arch = "wasm32"))]
        let plugins = plugins
            .add_before::<TaskPoolPlugin>(bevy::log::LogPlugin {
                level: bevy::log::Level::ERROR,
                ..default()
            })
            .add(bevy::ui_widgets::EditableTextInputPlugin);
        plugins
    }
}
