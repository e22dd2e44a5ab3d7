//! The one palette. docs/art.md gives the contrast of each pairing.

use bevy::color::Color;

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
pub(crate) const PALE_GREEN: Color = hex(0xCFE8A0);
pub(crate) const GREEN: Color = hex(0x2B7A3D);
pub(crate) const GOLD: Color = hex(0xFFCB3D);
pub(crate) const GOLD_LIP: Color = hex(0xEFA226);
pub(crate) const RED: Color = hex(0xD23B32);
pub(crate) const DARK_RED: Color = hex(0xA62820);
pub(crate) const WOOD: Color = hex(0xEDBB74);
pub(crate) const WOOD_LIP: Color = hex(0xCE914C);
pub(crate) const BLOSSOM: Color = hex(0xFBB4C8);
pub(crate) const LAWN: Color = hex(0x97C95F);
pub(crate) const FOCUS: Color = hex(0x1450C8);
pub(crate) const SHADOW: Color = Color::srgba(0.15, 0.25, 0.1, 0.36);
pub(crate) const DIMMER: Color = Color::srgba(0.1, 0.14, 0.06, 0.72);

/// By seat, matching the emblems.
pub(crate) const SEAT_COLOURS: [Color; 10] = [
    hex(0xD63F36),
    hex(0x2F8A45),
    hex(0x9A5B24),
    hex(0x2C76C8),
    hex(0xF7BE2B),
    hex(0x8450BE),
    hex(0xF58A33),
    hex(0xF7A3C0),
    hex(0x147C80),
    hex(0x353B6E),
];

/// The least size of anything to be pressed, in pixels.
pub(crate) const FINGER: f32 = 44.0;
