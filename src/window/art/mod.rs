//! Pictures as pixels: the embedded sprites, and small gardens painted from them.

mod cast;
mod catalogue;
mod pixels;
mod thumbnail;

pub(super) use cast::Mood;
pub(super) use catalogue::Art;
pub(super) use thumbnail::Thumbnail;
