//! The toolkit, which never reads the match. A screen is a plain function from what is being shown to a
//! sheet of pieces, so a test can check any layout without a window. `layers` keeps Bevy UI nodes in step.

mod area;
mod buttons;
mod focus;
mod layers;
mod motion;
mod piece;
mod props;
mod sleep;
mod spawn;
mod text;
mod textures;
pub(super) mod theme;
mod toys;
mod viewport;
mod widgets;
mod widgets_in_colour;

use bevy::prelude::*;

pub(super) use area::Area;
pub(super) use buttons::ButtonPressed;
pub(super) use focus::{Focused, Refocus};
pub(super) use layers::{DialogLayer, ScreenLayer, TopLayer};
pub(super) use motion::{Motion, MotionClock};
pub(super) use piece::{Control, Kind, Piece, Plate, Sheet};
pub(super) use props::{Depth, Prop};
pub(super) use sleep::Stirred;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use text::has_letter;
#[cfg(target_arch = "wasm32")]
pub(super) use text::{FetchLanguage, LanguageFetched};
pub(super) use text::{Languages, Letters, Size, Style, Typeface, lettering};
#[cfg(target_arch = "wasm32")]
pub(super) use textures::fill_in_blanks;
pub(super) use toys::{Poke, Poked, Toy};
#[cfg(target_arch = "wasm32")]
pub(super) use viewport::Magnification;
pub(super) use viewport::{NoFullscreen, Shape, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        viewport::plugin,
        text::plugin,
        textures::plugin,
        props::plugin,
        layers::plugin,
        buttons::plugin,
        focus::plugin,
        motion::plugin,
        sleep::plugin,
        toys::plugin,
    ));
}
