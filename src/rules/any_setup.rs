//! Set-ups with any twists, for property tests.

use proptest::prelude::*;

use super::{Advantage, Item, Plot, Setup, Square};

/// `sides` bounds the gardens' size. About a quarter of their squares are ponds.
pub(crate) fn any_setup_with_twists(
    sides: std::ops::RangeInclusive<i64>,
    seats: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Setup> {
    let advantage = (any::<[bool; 2]>(), prop::collection::vec(any::<(bool, usize)>(), 0..4));
    let twists = (any::<[u64; 2]>(), any::<bool>(), prop::collection::vec(advantage, 0..4));
    (sides, seats, any::<u32>(), twists).prop_map(|(side, seats, seed, twists)| {
        let ([one, other], same_dice, advantages) = twists;
        let plain = Setup::of_people(side, seats, seed);
        let size = plain.size();
        let is_pond = |&at: &Square| (one & other) >> (size.index_of(at) % 64) & 1 == 1;
        let plot = Plot::new(size, size.squares().filter(is_pond)).unwrap_or(plain.plot);
        let advantages = advantages.into_iter().take(seats);
        let advantages = advantages.map(|(switches, plants)| advantage_on(plot, switches, &plants));
        Setup { plot, same_dice, advantages: advantages.collect(), ..plain }
    })
}

/// The same as a team game, whose rabbit may be anything from sure to win to sure to lose.
pub(crate) fn any_team(
    sides: std::ops::RangeInclusive<i64>,
    seats: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = Setup> {
    (any_setup_with_twists(sides, seats), 1..=8_u32).prop_map(|(setup, bites_each)| {
        let bites = bites_each * setup.roster.len() as u32;
        setup.against_the_rabbit(bites)
    })
}

/// Each of `plants` says whether it is a tree, and picks among its places.
fn advantage_on(plot: Plot, [fence, seedlings]: [bool; 2], plants: &[(bool, usize)]) -> Advantage {
    let mut advantage = Advantage { fence, seedlings, ..Advantage::default() };
    for &(is_tree, choice) in plants {
        let (garden, mut more) = (advantage.garden_on(plot).unwrap(), advantage.clone());
        let (item, list) = match is_tree {
            true => (Item::Tree, &mut more.head_start.trees),
            false => (Item::Flower, &mut more.head_start.flowers),
        };
        list.extend(garden.places(item).nth(choice % garden.count_places(item).max(1)));
        if more.garden_on(plot).is_ok() {
            advantage = more;
        }
    }
    advantage
}
