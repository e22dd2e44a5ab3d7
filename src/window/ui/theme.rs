//! The one palette. docs/art.md gives the contrast of each pairing.

use bevy::color::{Color, Mix};

use crate::rules::Creature;

const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(crate) const INK: Color = hex(0x4A2A20);
pub(crate) const QUIET: Color = hex(0x755240);
pub(crate) const WHITE: Color = hex(0xFFFFFF);
pub(crate) const CREAM: Color = hex(0xFFF9EA);
pub(crate) const CREAM_LIP: Color = hex(0xEBD5A8);
pub(crate) const PARCHMENT: Color = hex(0xF8E9C6);
pub(crate) const PALE_BLUE: Color = hex(0xD9EDF7);
pub(crate) const PALE_GREEN: Color = hex(0xE2F3C8);
pub(crate) const GREEN: Color = hex(0x2B7A3D);
pub(crate) const GOLD: Color = hex(0xFFCB3D);
pub(crate) const GOLD_LIP: Color = hex(0xEFA226);
pub(crate) const RED: Color = hex(0xD23B32);
pub(crate) const DARK_RED: Color = hex(0xA62820);
pub(crate) const WOOD: Color = hex(0xEDBB74);
pub(crate) const WOOD_LIP: Color = hex(0xCE914C);
pub(crate) const SAND: Color = hex(0xF6DCA4);
pub(crate) const BLOSSOM: Color = hex(0xFBB4C8);
pub(crate) const LAWN: Color = hex(0x97C95F);
pub(crate) const FOCUS: Color = hex(0x1450C8);
pub(crate) const SHADOW: Color = Color::srgba(0.15, 0.25, 0.1, 0.36);
pub(crate) const DIMMER: Color = Color::srgba(0.1, 0.14, 0.06, 0.72);

/// A creature's colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Livery {
    pub(crate) colour: Color,
    pub(crate) pale: Color,
    /// Of pips and labels on `colour`.
    pub(crate) lettering: Color,
}

impl Livery {
    /// For what is nobody's in particular.
    pub(crate) const RED: Self = Self { colour: RED, pale: PARCHMENT, lettering: WHITE };

    pub(crate) fn of(face: Creature) -> Self {
        let (colour, pale, lettering) = match face {
            Creature::Ladybird => (0xD63F36, 0xF6D3CB, WHITE),
            Creature::Frog => (0x2B8441, 0xE2F3C8, WHITE),
            // Its face's colour, since its spines' is that of the soil.
            Creature::Hedgehog => (0xEBCB9F, 0xFBF0DC, INK),
            Creature::Duck => (0x2C76C8, 0xC4E6FB, WHITE),
            Creature::Bee => (0xF7BE2B, 0xFDEFC9, INK),
            Creature::Snail => (0x8450BE, 0xE9D8FB, WHITE),
            Creature::Fox => (0xF58A33, 0xFDE4CA, INK),
            Creature::Mouse => (0xF7A3C0, 0xFDE9E9, INK),
            Creature::Mole => (0x147C80, 0xC8EDE8, WHITE),
            Creature::Owl => (0x353B6E, 0xD5DAF7, WHITE),
            Creature::Nancy => (0xBE2F8C, 0xF9DDEE, WHITE),
        };
        Self { colour: hex(colour), pale: hex(pale), lettering }
    }

    pub(crate) fn shade(self) -> Color {
        self.colour.mix(&INK, 0.35)
    }
}

/// The least size of anything to be pressed, in pixels.
pub(crate) const FINGER: f32 = 44.0;

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    #[test]
    fn every_creatures_lettering_has_the_contrast_that_wcag_asks_for() {
        for face in Creature::ALL {
            let Livery { colour, lettering, .. } = Livery::of(face);
            let ratio = (colour.luminance() + 0.05) / (lettering.luminance() + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{face:?}");
        }
    }
}
