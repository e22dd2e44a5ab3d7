//! The commands that weigh positions, games and bots. docs/bots.md is their manual.

pub(super) mod advise;
pub(super) mod review;
pub(super) mod simulate;

use std::io::{self, Write};

use serde::Serialize;

pub(super) fn print_json(result: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, result)?;
    writeln!(out)
}
