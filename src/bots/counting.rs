//! The turns left in a garden of any size, from two counts: the trees that fit together, and the
//! squares beside them. It is exact but for the room that the rabbit's bites open for more trees.

use super::{odds::chances, room};
use crate::rules::{Item, Outcome, Position};

/// The rabbit gets so many squares ahead of the flowers less than once in a million games.
const MOST_SETBACK: usize = 20;
/// In turns.
const TOLERANCE: f64 = 1e-7;

#[derive(Clone, Copy, PartialEq)]
struct Room {
    trees: usize,
    /// The empty squares that those trees would leave.
    singles: usize,
}

impl Room {
    fn of(position: &Position) -> Self {
        let trees: usize =
            room::most_trees(position).unwrap_or_else(|| room::trees_that_fit(position));
        Self { trees, singles: position.squares_left() - trees * tree_area() }
    }

    fn squares(self) -> usize {
        self.trees * tree_area() + self.singles
    }

    /// The same, if `item` has no room.
    fn after(self, item: &Item) -> Self {
        match (item, self.trees, self.singles) {
            (Item::Flower, _, 1..) => Self { singles: self.singles - 1, ..self },
            (Item::Flower, 1.., 0) => Self { trees: self.trees - 1, singles: tree_area() - 1 },
            (Item::Tree, 1.., _) => Self { trees: self.trees - 1, ..self },
            (_, 0, _) => self,
        }
    }
}

pub(super) fn tree_area() -> usize {
    Item::Tree.area().into()
}

pub(super) fn turns_by_counting(position: &Position) -> f64 {
    let start: Room = Room::of(position);
    table(position, start.trees, start.singles)[start.trees][start.singles]
}

/// The turns left by trees, then by singles, up to so many of each, in a garden like `position`.
pub(super) fn table(position: &Position, most_trees: usize, most_singles: usize) -> Vec<Vec<f64>> {
    let (soil, most_singles): (usize, usize) =
        (position.plot().soil_area(), most_singles + MOST_SETBACK);
    let plant = |room: Room, item: &Item| -> Room {
        room.after(if position.has_seedlings() && room.trees == 0 { &Item::Flower } else { item })
    };
    let after = |room: Room, outcome: Outcome| -> Room {
        let can_bite: bool =
            !position.is_fenced() && room.squares() < soil && room.singles < most_singles;
        match outcome {
            Outcome::Rabbit if can_bite => Room { singles: room.singles + 1, ..room },
            _ => outcome.items().iter().fold(room, plant),
        }
    };
    // No roll adds a tree, so each row is settled before the next.
    let mut turns: Vec<Vec<f64>> = Vec::new();
    for trees in 0..=most_trees {
        turns.push(vec![0.0; most_singles + 1]);
        let mut largest_change: f64 = f64::INFINITY;
        while largest_change > TOLERANCE {
            largest_change = 0.0;
            for singles in usize::from(trees == 0)..=most_singles {
                let room: Room = Room { trees, singles };
                let value: f64 = one_turn_back(room, &turns, after);
                largest_change = largest_change.max((value - turns[trees][singles]).abs());
                turns[trees][singles] = value;
            }
        }
    }
    turns
}

/// A roll that changes nothing is only rolled again, so it is left out of the average.
fn one_turn_back(room: Room, turns: &[Vec<f64>], after: impl Fn(Room, Outcome) -> Room) -> f64 {
    let (mut sum, mut chance_of_change): (f64, f64) = (1.0, 0.0);
    for &(outcome, chance) in chances() {
        let next: Room = after(room, outcome);
        if next != room {
            sum += chance * turns[next.trees][next.singles];
            chance_of_change += chance;
        }
    }
    sum / chance_of_change
}
