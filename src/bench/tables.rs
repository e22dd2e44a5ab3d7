//! Making the files of assets/solver/.

use std::{fs, io, path::Path};

use super::{size, training};
use crate::{
    bots::{exact_table, packed::Layout},
    rules::GardenSize,
};

/// Solves the small sizes and trains the others. Every run writes the same bytes.
///
/// # Errors
/// If a file cannot be written in `folder`.
pub fn rebuild_tables(folder: &Path) -> io::Result<()> {
    for side in GardenSize::MIN.side()..=Layout::LARGEST_SIDE {
        let bytes = if side <= exact_table::LARGEST_SIDE {
            exact_table::bytes_for(size(side))
        } else {
            training::train(size(side)).to_bytes()
        };
        let path = folder.join(format!("{side}.bin"));
        fs::write(&path, &bytes)?;
        println!("{}: {} bytes", path.display(), bytes.len());
    }
    Ok(())
}
