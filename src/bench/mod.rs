//! What benches/ and examples/ run. It lives here because it needs the crate's insides.

mod exact_five;
mod mean;
mod solo;
mod strength;
mod tables;
mod thinking_time;
mod training;

pub use exact_five::exact_five;
pub use strength::strength;
pub use tables::rebuild_tables;
pub use thinking_time::thinking_time;

use crate::rules::GardenSize;
#[cfg(feature = "window")]
pub use crate::window::cost::cost;

fn size(side: u8) -> GardenSize {
    i64::from(side).try_into().expect("a legal size")
}
