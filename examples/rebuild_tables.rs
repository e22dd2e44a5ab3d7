//! Rewrites assets/solver/.

use std::{io, path::Path};

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/solver");
    nancys_garden::bench::rebuild_tables(&folder)
}
