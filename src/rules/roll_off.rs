//! Judging an attempt to decide who goes first. An attempt lists the dice rolled so far, by seat.

use super::{Dice, Seat};

/// The earlier seat whose total the attempt's last roll repeats.
pub(crate) fn repeated(attempt: &[Dice]) -> Option<Seat> {
    let (last, earlier) = attempt.split_last()?;
    by_seat(earlier).find(|(_, dice)| dice.total() == last.total()).map(|(seat, _)| seat)
}

/// Who goes first after an attempt that stood.
pub(crate) fn starter(attempt: &[Dice]) -> Seat {
    by_seat(attempt).max_by_key(|(_, dice)| dice.total()).map(|(seat, _)| seat).unwrap_or_default()
}

pub(crate) fn by_seat(attempt: &[Dice]) -> impl Iterator<Item = (Seat, Dice)> {
    Seat::all(attempt.len()).zip(attempt.iter().copied())
}
