//! Whose turn it is, and how far that turn has got.

use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::{
    Fact, Phase, Purpose,
    chance::ItemChance,
    flow::Answer,
    gardener::{Match, Seats, Tends},
    generator,
    rabbit::RaidedBy,
    twists::SameDice,
};
use crate::rules::{Dice, Item, Seat, TurnOrder};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::NextTurn), pass_the_dice);
}

/// On the match, once the roll-off has settled the order.
#[derive(Component)]
pub(super) struct TurnsGiven {
    order: TurnOrder,
    count: usize,
    /// For a lone turn.
    last: Option<usize>,
}

impl TurnsGiven {
    pub(super) fn none(order: TurnOrder) -> Self {
        Self { order, count: 0, last: None }
    }

    /// That turn is the only one that this table will give.
    pub(super) fn all_before(order: TurnOrder, turn: usize) -> Self {
        Self { order, count: turn - 1, last: Some(turn) }
    }
}

/// On the match.
#[derive(Component)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    /// From 1. Everyone has one turn a round, so it is also this seat's own turn number.
    pub(crate) round: u32,
    pub(crate) dice: Option<Dice>,
    /// The items of the roll that are not yet planted or lost.
    pub(crate) items: &'static [Item],
    pub(crate) planted: u8,
    pub(super) gardener: Entity,
    pub(super) garden: Entity,
    /// The rabbit that the dice would call, and the seat whose garden it raids.
    pub(super) rabbit: Entity,
    pub(super) raided: Seat,
}

impl Turn {
    /// The next item is a tree that fits nowhere.
    pub(super) fn swap_tree_for_flower(&mut self, answer: &mut Answer) {
        self.items = match self.items.get(1) {
            None => &[Item::Flower],
            Some(Item::Flower) => &[Item::Flower, Item::Flower],
            Some(Item::Tree) => &[Item::Flower, Item::Tree],
        };
        answer.tell(Fact::BecameFlower { seat: self.seat });
    }
}

fn pass_the_dice(
    mut commands: Commands,
    mut matches: Query<(Entity, &Match, &Seats, &mut TurnsGiven, Has<SameDice>)>,
    gardeners: Query<&Tends>,
    gardens: Query<&RaidedBy>,
    mut answer: Answer,
) -> Result {
    let (game, &Match { seed, .. }, seats, mut given, same_dice) = matches.single_mut()?;
    if given.last == Some(given.count) {
        answer.go_to(Phase::Idle);
        return Ok(());
    }
    given.count += 1;
    let (seat, round) = (given.order.seat_of(given.count), given.order.round_of(given.count));
    let gardener = seats[seat.index()];
    let garden = **gardeners.get(gardener)?;
    let rabbit = **gardens.get(garden)?;

    let this_turns = |purpose| -> WyRand { generator(seed, purpose, seat, round) };
    let dice =
        generator(seed, Purpose::Dice, if same_dice { Seat::default() } else { seat }, round);
    commands.entity(gardener).insert((dice, ItemChance::new(this_turns)));
    commands.entity(rabbit).insert(this_turns(Purpose::Rabbit));
    let turn = Turn {
        seat,
        round,
        dice: None,
        items: &[],
        planted: 0,
        gardener,
        garden,
        rabbit,
        raided: seat,
    };
    commands.entity(game).insert(turn);
    answer.tell(Fact::TurnBegan { seat, round });
    answer.go_to(Phase::Rolling);
    Ok(())
}
