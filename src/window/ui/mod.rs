//! How screens are drawn. A screen is a plain function from what is being shown to a list of
//! pieces, so a test can check any layout without a window. `layers` keeps Bevy UI nodes in step.

mod area;
mod buttons;
mod focus;
mod glyphs;
mod layers;
pub(super) mod lettering;
mod motion;
mod outline;
mod piece;
mod spawn;
mod viewport;
mod widgets;

use bevy::prelude::*;

pub(super) use area::Area;
pub(super) use buttons::ButtonPressed;
pub(super) use focus::Focused;
pub(super) use layers::{DialogLayer, ScreenLayer};
pub(super) use lettering::Style;
pub(super) use motion::Motion;
pub(super) use outline::{Outline, outline_changed};
pub(super) use piece::{Control, Kind, Plate, Sheet};
pub(super) use viewport::{Shape, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        lettering::plugin,
        glyphs::plugin,
        layers::plugin,
        buttons::plugin,
        focus::plugin,
        motion::plugin,
    ));
}
