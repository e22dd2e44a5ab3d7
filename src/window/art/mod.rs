//! Pictures as pixels: the sprites, and small gardens painted from them.

mod cast;
mod catalogue;
mod pixels;
mod ponds;
mod source;
mod thumbnail;
mod varieties;

pub(super) use cast::Mood;
pub(super) use catalogue::Art;
pub(super) use thumbnail::Thumbnail;
pub(super) use varieties::{Varieties, Variety};
