//! What benches/ and examples/ run. It lives here because it needs the crate's insides.

#[cfg(feature = "window")]
mod cost;
mod exact_five;
mod mean;
mod solo;
mod solving;
mod strength;
mod tables;
mod thinking_time;
mod training;

#[cfg(feature = "window")]
pub use cost::cost;
pub use exact_five::exact_five;
pub use solving::solving;
pub use strength::strength;
pub use tables::rebuild_tables;
pub use thinking_time::thinking_time;

use crate::rules::GardenSize;

fn size(side: u8) -> GardenSize {
    i64::from(side).try_into().expect("a legal size")
}
