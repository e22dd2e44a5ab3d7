//! Beat the rabbit and seedlings: the known answers, and properties of whole team games.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    game::{Meal, Phase},
    rules::{
        Ending,
        Item::{self, Flower, Tree},
        Position, any_team,
    },
};

/// The first seat is to roll. The last takes a turn first, in which the rabbit finds nothing, so
/// that the first's begins with the gardens as `rows` has them.
fn team(rows: [&str; 2], bites: u32) -> Table {
    let mut table = Table::default();
    start_with_roll_off(&mut table, Setup::of_people(3, 2, 0).against_the_rabbit(bites), &[2, 12]);
    roll(&mut table, 5);
    for (index, rows) in rows.into_iter().enumerate() {
        fill_in(&mut table, seat(index), &rows.parse().unwrap());
    }
    table.world().run_schedule(OnEnter(Phase::Rolling));
    table
}

fn after_rolling(table: &mut Table, total: u8) -> Vec<Fact> {
    roll(table, total).split_off(1)
}

fn offered(garden: usize, item: Item, places: usize) -> Fact {
    Fact::Offered { seat: seat(garden), item, places }
}

fn gift(item: Item) -> Fact {
    Fact::Gift { seat: seat(0), to: seat(1), item }
}

fn became_flower() -> Fact {
    Fact::BecameFlower { seat: seat(0) }
}

#[test]
fn a_tree_with_no_room_at_home_is_a_gift() {
    let mut table = team(["---/-f-/---", "---/---/---"], 9);
    assert_eq!(after_rolling(&mut table, 4), [gift(Tree), offered(1, Tree, 4)]);
    plant(&mut table, 1, 1).unwrap();
    assert_eq!(table.game().map(seat(1)).to_string(), "---/-tt/-tt");
}

#[test]
fn trees_that_fit_in_no_garden_become_flowers() {
    let mut table = team(["---/-f-/---", "---/-f-/---"], 9);
    assert_eq!(after_rolling(&mut table, 12), [became_flower(), offered(0, Flower, 8)]);
    assert_eq!(plant(&mut table, 0, 0).unwrap()[1..], [became_flower(), offered(0, Flower, 7)]);
}

#[test]
fn a_flower_fills_the_first_garden_and_the_other_goes_to_the_second() {
    let mut table = team(["fff/fff/ff-", "f--/---/---"], 9);
    assert_eq!(after_rolling(&mut table, 6), [offered(0, Flower, 1)]);
    assert_eq!(plant(&mut table, 2, 2).unwrap()[1..], [gift(Flower), offered(1, Flower, 8)]);
}

#[test]
fn the_rabbit_passes_a_full_garden_by_and_wins_at_its_last_bite() {
    let eaten = Fact::Eaten { seat: seat(1), item: Flower, at: Square::new(0, 0) };
    for (bites, then) in
        [(2, Fact::TurnBegan { seat: seat(1), round: 2 }), (1, Fact::RabbitWon { rounds: 1 })]
    {
        let mut table = team(["fff/fff/fff", "f--/---/---"], bites);
        assert_eq!(after_rolling(&mut table, 5), [eaten.clone(), then]);
    }
}

#[test]
fn an_empty_garden_gives_no_bite() {
    let mut table = team(["---/---/---", "f--/---/---"], 1);
    assert_eq!(after_rolling(&mut table, 10)[0], Fact::NothingToEat { seat: seat(0) });
    assert!(!table.game().is_over());
}

#[test]
fn the_team_wins_between_two_items() {
    let mut table = team(["fff/fff/fff", "fff/fff/ff-"], 1);
    roll(&mut table, 6);
    assert_eq!(plant(&mut table, 2, 2).unwrap()[1..], [Fact::TeamWon { rounds: 1 }]);
    assert_eq!(table.act(Action::Roll), Err(Refusal::AlreadyWon));
}

#[test]
fn seedlings_turn_a_tree_with_no_room_into_a_flower_and_can_win_with_it() {
    let (mut table, mut setup) = (Table::default(), Setup::of_people(3, 2, 0));
    setup.advantages[seat(0)].seedlings = true;
    start_with_roll_off(&mut table, setup, &[12, 2]);
    fill_in(&mut table, seat(0), &"fff/fff/f--".parse().unwrap());
    assert_eq!(after_rolling(&mut table, 12), [became_flower(), offered(0, Flower, 2)]);
    assert_eq!(plant(&mut table, 2, 1).unwrap()[1..], [became_flower(), offered(0, Flower, 1)]);
    assert_eq!(plant(&mut table, 2, 2).unwrap()[1..], [Fact::Won { seat: seat(0), rounds: 1 }]);
}

/// The gardens from the roller's on, up to and without that of `seat`.
fn passed_over(told: &Told, seat: Seat) -> Vec<Position> {
    let seats = told.seats().count();
    let round = (0..seats).map(|turns| told.seat.after(turns, seats));
    round.take_while(|&it| it != seat).map(|it| told.garden(it).position).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(248),
        failure_persistence: None,
        ..default()
    })]

    #[test]
    fn a_whole_team_game_keeps_every_rule(
        setup in any_team(3..=6, 1..=10),
        choices in prop::collection::vec(0..1000_usize, 1..50),
    ) {
        let (mut table, mut choices) = (Table::default(), choices.iter().cycle());
        let facts = play_out(&mut table, setup.clone(), |places| choices.next().unwrap() % places);
        let last_bite = usize::from(setup.kind.bites().unwrap().get());
        let mut told = Told::new(setup.clone());
        for fact in &facts {
            prop_assert_eq!(told.ending, None);
            match *fact {
                Fact::Offered { seat, item, .. } => {
                    prop_assert!(passed_over(&told, seat).iter().all(|it| !it.has_room(item)));
                }
                Fact::BecameFlower { .. } => {
                    prop_assert!(told.seats().all(|it| !told.garden(it).position.has_room(Tree)));
                }
                Fact::Eaten { seat, .. } | Fact::NothingToEat { seat } | Fact::FencedOut { seat } => {
                    prop_assert!(passed_over(&told, seat).iter().all(Position::is_full));
                    prop_assert!(told.squares_left(seat) > 0 && told.host == seat);
                    prop_assert_eq!(matches!(fact, Fact::FencedOut { .. }), setup.advantages[seat].fence);
                }
                Fact::NoRoom { .. } | Fact::TurnLost { .. } | Fact::Won { .. } => prop_assert!(false, "{fact:?}"),
                _ => {}
            }
            told.apply(fact);
        }

        for turn in &told.turns[..told.turns.len() - 1] {
            prop_assert_eq!(turn.planted.len() + turn.gifts.len(), turn.outcome.items().len());
        }
        let gifts: usize = told.turns.iter().map(|turn| turn.gifts.len()).sum();
        prop_assert_eq!(gifts, facts.iter().filter(|it| matches!(it, Fact::Gift { .. })).count());
        let bites = told.turns.iter().filter(|turn| matches!(turn.meal, Some(Meal::Ate { .. }))).count();
        prop_assert!(bites == told.bites.len() && bites <= last_bite);
        let is_all_full = told.seats().all(|seat| told.squares_left(seat) == 0);
        prop_assert_eq!(told.ending == Some(Ending::TeamWon), is_all_full);
        prop_assert_eq!(told.ending == Some(Ending::RabbitWon), bites == last_bite);
        prop_assert_eq!(told.ending, table.game().ending());
        for seat in told.seats() {
            prop_assert_eq!(&**told.garden(seat), &garden_of_entities(&mut table, seat));
        }
    }
}
