//! Each level on 5 x 5, against an exact solve that is kept for the next run.

use std::{io, path::Path};

fn main() -> io::Result<()> {
    nancys_garden::bench::exact_five(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("exact-five.bin"))
}
