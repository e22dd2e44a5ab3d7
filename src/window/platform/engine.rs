//! The parts of Bevy that the game uses. `DefaultPlugins` would link the rest into the download too,
//! even disabled. This file uses nothing of the game, so that the bare baseline can share it.

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
};

pub(crate) struct Engine(pub(crate) Window);

impl PluginGroup for Engine {
    fn build(self) -> PluginGroupBuilder {
        // Bevy would wake a laptop's second GPU, which a few sprites do not need.
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let render_creation = WgpuSettings { power_preference, ..default() }.into();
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
            .add(RenderPlugin { render_creation, ..default() })
            .add(ImagePlugin::default())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(bevy::sprite::SpritePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(bevy::text::TextPlugin)
            .add(bevy::ui::UiPlugin)
            .add(bevy::ui_render::UiRenderPlugin)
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
