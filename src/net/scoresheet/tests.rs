use bevy_rand::prelude::WyRand;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::*;
use crate::{
    bots,
    net::tests::seeded,
    record,
    rules::{Dice, Ending, Face, Item, Level, any_setup_with_twists, any_team},
};

/// The seed's own dice and an easy bot's places, so that each seat's moves are fixed.
fn next_move(offer: Option<Offer>) -> Action {
    offer.map_or(Action::Roll, |offer| Action::Plant(bots::decide(Level::Easy, &offer)))
}

/// At one table, in turn, to the end or for so many rounds.
fn played_in_turn(setup: &Setup) -> Record {
    let mut table = Table::with(record::plugin);
    table.act(Action::start(setup.clone())).unwrap();
    while !table.game().is_over() && table.game().turn().round <= ROUNDS {
        let action = next_move(table.game().offer());
        table.act(action).unwrap();
    }
    table.world().resource::<Record>().clone()
}

const ROUNDS: u32 = 30;

/// Whoever may move does so at random, or takes a step back, and the sheet is now and then stored.
fn played_in_any_order(game: &Record, is_at_once: bool, seed: u64) -> Scoresheet {
    let (mut sheet, mut table) = (Scoresheet::new(game, is_at_once), Table::default());
    let mut chance = WyRand::seed_from_u64(seed);
    loop {
        let awaited =
            Vec::from_iter(sheet.awaited().into_iter().filter(|&it| sheet.round_due(it) <= ROUNDS));
        let Some(&seat) = awaited.choose(&mut chance) else { return sheet };
        let action = next_move(sheet.offer(&mut table, seat));
        sheet.write(sheet.judge(&mut table, seat, action).unwrap().0);

        let other = *Vec::from_iter(sheet.seats()).choose(&mut chance).unwrap();
        while chance.random_ratio(1, 3) && sheet.slip(other).is_some() {
            let tasks = |sheet: &Scoresheet| {
                let others = sheet.awaited().into_iter().filter(|&it| it != other);
                Vec::from_iter(others.map(|it| (it, sheet.task(it))))
            };
            let before = tasks(&sheet);
            sheet.erase(other);
            assert!(!is_at_once || tasks(&sheet) == before, "an undo has touched another seat");
        }
        if chance.random_ratio(1, 50) {
            sheet = serde_json::from_str(&serde_json::to_string(&sheet).unwrap()).unwrap();
            sheet.record().0.judge().unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn any_order_of_a_rounds_moves_gives_the_record_of_playing_in_turn(setup in any_setup_with_twists(3..=5, 2..=6), order: u64) {
        let in_turn = played_in_turn(&Setup { same_dice: false, ..setup });
        let sheet = played_in_any_order(&in_turn, true, order);
        assert_eq!(sheet.record().0, in_turn);
        assert_eq!(sheet.last_step().map(|step| Ending::Won(step.seat)), in_turn.judge().unwrap().ending);
    }

    #[test]
    fn turns_laid_out_one_by_one_make_the_same_game(setup in prop_oneof![any_setup_with_twists(3..=5, 2..=6), any_team(3..=4, 1..=4)], order: u64) {
        let whole = played_in_turn(&Setup { same_dice: false, ..setup });
        let (sheet, standing) = (played_in_any_order(&whole, false, order), whole.judge().unwrap());
        assert_eq!(sheet.record(), (whole, Vec::new()));
        assert_eq!(Vec::from_iter(sheet.gardens.iter().map(GardenView::map)), standing.gardens);
        assert_eq!(sheet.last_step().is_some(), standing.ending.is_some());
    }
}

/// Three seats, in their turn order, each with one square left after eight rounds.
fn nearly_full() -> (Scoresheet, [Seat; 3]) {
    let facts = Table::default().act(Action::start(Setup::of_people(3, 3, 7))).unwrap();
    let mut sheet = Scoresheet::new(&Record::begun(&facts).unwrap(), true);
    let seats: [Seat; 3] = sheet.awaited().try_into().unwrap();
    for seat in seats.repeat(8) {
        take_turn(&mut sheet, seat, FLOWER);
    }
    (sheet, seats)
}

const FLOWER: Dice = Dice([Face::ALL[2], Face::ALL[3]]);
const TREE: Dice = Dice([Face::ALL[0], Face::ALL[0]]);

fn take_turn(sheet: &mut Scoresheet, seat: Seat, dice: Dice) {
    let table = &mut Table::default();
    sheet.write(sheet.judge(table, seat, Action::RollAs { dice, bite: None }).unwrap().0);
    while let Task::Plant { item: Item::Flower, first_fit, .. } = sheet.task(seat) {
        sheet.write(sheet.judge(table, seat, Action::Plant(first_fit)).unwrap().0);
    }
}

#[test]
fn of_two_gardens_that_fill_in_a_round_the_earlier_seats_wins() {
    let (mut sheet, [first, second, third]) = nearly_full();
    take_turn(&mut sheet, third, FLOWER);
    take_turn(&mut sheet, second, FLOWER);
    assert_eq!((sheet.awaited(), sheet.slip(second)), (vec![first], None));

    take_turn(&mut sheet, first, TREE);
    let (record, ahead) = sheet.record();
    assert_eq!(record.judge().unwrap().ending, Some(Ending::Won(second)));
    assert_eq!((sheet.awaited(), sheet.also_filled(), ahead.len()), (vec![], vec![third], 2));
}

#[test]
fn the_game_does_not_wait_for_seats_after_the_winner() {
    let (mut sheet, [first, ..]) = nearly_full();
    take_turn(&mut sheet, first, FLOWER);
    assert_eq!((sheet.awaited(), sheet.also_filled()), (vec![], vec![]));
    assert_eq!(sheet.record().0.turn_count(), 25);
}

/// On a simulated clock, the mean time from the end of one's turn to being able to roll again.
/// Five people each think for 3 to 9 seconds over every move.
fn seconds_waited(is_at_once: bool) -> f64 {
    let (table, mut chance) = (&mut Table::default(), WyRand::seed_from_u64(7));
    let mut waits: Vec<f64> = Vec::new();
    for seed in 0..10 {
        let facts = table.act(Action::start(Setup::of_people(4, 5, seed))).unwrap();
        let mut sheet = Scoresheet::new(&Record::begun(&facts).unwrap(), is_at_once);
        let (mut now, mut moves_at, mut finished_at) = (0.0, [None::<f64>; 5], [None::<f64>; 5]);
        while !sheet.awaited().is_empty() {
            for seat in sheet.awaited() {
                waits.extend(finished_at[seat.index()].take().map(|then| now - then));
                moves_at[seat.index()].get_or_insert_with(|| now + chance.random_range(3.0..9.0));
            }
            let due = |seat: &Seat| moves_at[seat.index()].unwrap();
            let seat =
                sheet.awaited().into_iter().min_by(|a, b| due(a).total_cmp(&due(b))).unwrap();
            now = moves_at[seat.index()].take().unwrap();
            let action = next_move(sheet.offer(table, seat));
            sheet.write(sheet.judge(table, seat, action).unwrap().0);
            finished_at[seat.index()] = (sheet.task(seat) == Task::Roll).then_some(now);
        }
    }
    waits.iter().sum::<f64>() / waits.len() as f64
}

#[test]
fn five_people_wait_under_a_fifth_as_long_at_once() {
    let (in_turn, at_once) = (seconds_waited(false), seconds_waited(true));
    println!("{at_once:.1} s at once, and {in_turn:.1} s in turn");
    assert!(at_once < in_turn / 5.0);
}
