//! Every challenge, played through the real game with care and without.

use std::collections::HashSet;

use bevy_rand::prelude::WyRand;
use rand::SeedableRng;

use super::*;
use crate::{
    album::Stars,
    bots::{NOTICEABLE, blocks_every_tree, decide, outlook},
    game::{Action, Offer, Table, Told},
    record::stable_hash,
    rules::{Item, Position, Square},
};

fn mia() -> Entrant {
    Entrant::person("Mia".parse().unwrap())
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// `choose` plants for the person.
pub(crate) fn play(
    table: &mut Table,
    setup: Setup,
    mut choose: impl FnMut(&Offer) -> Square,
) -> Told {
    let mut told = Told::of(&table.act(Action::start(setup)).unwrap());
    while told.ending.is_none() {
        let plant = |offer: Offer| match told.gardener(told.seat).bot {
            Some(level) => decide(level, &offer),
            None => choose(&offer),
        };
        let action = table.game().offer().map(plant).map_or(Action::Roll, Action::Plant);
        for fact in table.act(action).unwrap().iter() {
            told.apply(fact);
        }
    }
    told
}

fn best_play(table: &mut Table, setup: &Setup) -> Told {
    play(table, setup.clone(), |offer| decide(Level::Hard, offer))
}

/// Every place that loses no turn.
fn best_places(offer: &Offer) -> Vec<Square> {
    let turns_left = |at: Square| {
        let after = offer.position.with(offer.item, at);
        let rest = crate::bots::best_play(&after, offer.then.as_slice());
        outlook(&rest.iter().fold(after, |garden, &(item, at)| garden.with(item, at))).turns
    };
    let all: Vec<(Square, f64)> =
        offer.position.places(offer.item).map(|at| (at, turns_left(at))).collect();
    let least = all.iter().map(|&(_, turns)| turns).fold(f64::MAX, f64::min);
    all.into_iter().filter(|&(_, turns)| turns < least + 1e-6).map(|(at, _)| at).collect()
}

/// Equally good places can bring different bites, so this plays every choice among them.
fn every_best_line_wins(table: &mut Table, setup: &Setup) -> bool {
    let mut seen: HashSet<(u32, Option<Item>, Position)> = HashSet::new();
    let mut lines: Vec<Vec<Action>> = vec![vec![Action::start(setup.clone())]];
    while let Some(mut line) = lines.pop() {
        for action in line.iter() {
            drop(table.act(action.clone()).unwrap());
        }
        loop {
            let game = table.game();
            let (seat, round, winner) = (game.turn().seat, game.turn().round, game.winner());
            let action = match (game.offer(), game.gardener(seat).bot) {
                (_, Some(_)) if winner.is_some() => return false,
                _ if winner.is_some() => break,
                (None, _) => Action::Roll,
                (Some(offer), Some(level)) => Action::Plant(decide(level, &offer)),
                (Some(offer), None) => {
                    let is_new = |&at: &Square| {
                        seen.insert((round, offer.then, offer.position.with(offer.item, at)))
                    };
                    let mut new = best_places(&offer).into_iter().filter(is_new).map(Action::Plant);
                    let Some(first) = new.next() else { break };
                    lines.extend(new.map(|other| [&line[..], &[other]].concat()));
                    first
                }
            };
            table.act(action.clone()).unwrap();
            line.push(action);
        }
    }
    true
}

/// Of games in which the person plants anywhere, one for each of `seeds`.
fn careless_wins(table: &mut Table, setup: &Setup, seeds: std::ops::Range<u64>) -> usize {
    let wins = |&seed: &u64| {
        let mut seeds = WyRand::seed_from_u64(seed);
        let anywhere = |offer: &Offer| {
            decide(Level::Easy, &Offer { generator: WyRand::from_rng(&mut seeds), ..offer.clone() })
        };
        play(table, setup.clone(), anywhere).winner() == Some(Challenge::seat())
    };
    seeds.filter(wins).count()
}

#[test]
fn three_stars_can_be_won_in_every_garden_and_careless_planting_loses_the_later_ones() {
    let table = &mut Table::default();
    for garden in TourGarden::all() {
        let setup = Challenge::Tour(garden).setup(&mia(), &Name::nancy());
        let told = best_play(table, &setup);
        assert_eq!(told.turns[0].seat, Challenge::seat(), "{garden:?}");
        assert_eq!(Stars::earned(&told, false), Stars::Perfect, "{garden:?}");
        assert_eq!(Stars::earned(&told, true), Stars::Won);
        assert!(every_best_line_wins(table, &setup), "{garden:?}");
        let allowed = match garden.season() {
            Season::Spring => 25..=100,
            Season::Summer => 0..=50,
            Season::Autumn => 0..=20,
            Season::Winter => 0..=10,
        };
        let wins = careless_wins(table, &setup, 0..100);
        assert!(allowed.contains(&wins), "{garden:?}: {wins} of 100");
    }
}

#[test]
fn a_loss_earns_one_star_and_a_win_with_a_slip_two() {
    let (table, setup) = (
        &mut Table::default(),
        Challenge::Tour(TourGarden::all().nth(3).unwrap()).setup(&mia(), &Name::nancy()),
    );
    let mut earned: Vec<Stars> = Vec::new();
    for choice in 0..40 {
        let choose = |offer: &Offer| {
            let places: Vec<Square> = offer.position.places(offer.item).collect();
            places[choice % places.len()]
        };
        let told = play(table, setup.clone(), choose);
        earned.push(Stars::earned(&told, false));
        assert_eq!(earned[choice] > Stars::Finished, told.winner() == Some(Challenge::seat()));
    }
    assert!(earned.contains(&Stars::Finished) && earned.contains(&Stars::Won), "{earned:?}");
}

#[test]
fn every_gardens_shape_differs_and_both_get_the_same_dice() {
    let plots: Vec<Plot> = TourGarden::all().map(|garden| Challenge::Tour(garden).plot()).collect();
    assert!(plots.iter().enumerate().all(|(index, plot)| !plots[..index].contains(plot)));
    let told = best_play(
        &mut Table::default(),
        &Challenge::Daily(day("2027-01-01")).setup(&mia(), &Name::nancy()),
    );
    assert!(told.turns.chunks_exact(2).all(|round| round[0].dice == round[1].dice));
}

#[test]
fn best_play_wins_every_day_of_the_cycle_and_careless_play_usually_does_not() {
    let table = &mut Table::default();
    let days = (0..daily::CYCLE).map(|days| day("2026-12-01").after(days));
    let mut days: Vec<Day> = days.collect();
    // So that each shape is solved once.
    days.sort_by_key(|&day| daily::ground(day).0);
    for alike in days.chunk_by(|one, next| daily::ground(*one).0 == daily::ground(*next).0) {
        let mut careless = 0;
        for (&day, seed) in alike.iter().zip(0..) {
            let setup = Challenge::Daily(day).setup(&mia(), &Name::nancy());
            let told = best_play(table, &setup);
            assert_eq!([told.turns[0].seat, told.seat], [Challenge::seat(); 2], "{day:?}");
            // One day in eight, to keep the test quick.
            assert!(seed % 8 != 0 || every_best_line_wins(table, &setup), "{day:?}");
            careless += careless_wins(table, &setup, seed..seed + 1);
        }
        assert!(3 * careless < alike.len(), "{careless} of {} from {:?}", alike.len(), alike[0]);
    }
}

#[test]
fn the_garden_of_a_day_never_changes() {
    let grounds = (0..daily::CYCLE).map(|days| daily::ground(day("2026-12-25").after(days)));
    let all: Vec<String> = grounds.map(|(rows, seed)| format!("{rows} {seed}")).collect();
    assert_eq!(all[0], "oo--o/oo--o/oo--o/----o/----o 689926");
    assert_eq!(stable_hash(all.concat().as_bytes()), 18_289_288_559_975_919_178);
}

#[test]
fn a_set_up_says_which_challenge_it_is_whoever_plays() {
    let today = day("2026-12-25");
    let days = [0, -1, 1, -2000].map(|days| Challenge::Daily(today.after(days)));
    for challenge in TourGarden::all().map(Challenge::Tour).chain(days) {
        let rival = challenge.setup(&mia(), &Name::nancy()).roster[1].clone();
        let face = rival.face.filter(|&face| face != Creature::Nancy);
        for player in [mia(), Entrant { name: rival.name, bot: None, face }] {
            let mut setup = challenge.setup(&player, &Name::nancy());
            setup.seed = challenge.unstated_seed();
            assert_eq!(Challenge::recognise(&setup), Some(challenge));
            setup.advantages[Challenge::seat()].fence = true;
            assert_eq!(Challenge::recognise(&setup), None);
        }
    }
}

/// One for each way of choosing among equally good places.
fn best_games(table: &mut Table, setup: &Setup) -> Vec<Told> {
    let (mut games, mut openings) = (Vec::new(), vec![Vec::new()]);
    while let Some(opening) = openings.pop() {
        let mut chosen: Vec<Square> = Vec::new();
        games.push(play(table, setup.clone(), |offer| {
            let at = opening.get(chosen.len()).copied().unwrap_or_else(|| {
                let best = best_places(offer);
                openings.extend(best[1..].iter().map(|&other| [&chosen[..], &[other]].concat()));
                best[0]
            });
            chosen.push(at);
            at
        }));
    }
    games
}

#[test]
fn in_spring_best_play_loses_nothing_and_meets_the_rabbit_at_most_once_and_the_slip_costs_a_tree() {
    let table = &mut Table::default();
    for garden in Season::Spring.gardens() {
        let setup = Challenge::Tour(garden).setup(&mia(), &Name::nancy());
        for told in best_games(table, &setup) {
            let mine = Vec::from_iter(told.turns.iter().filter(|it| it.seat == Challenge::seat()));
            assert!(mine.len() >= 3 && !mine[0].planted.is_empty(), "{garden:?}");
            assert!(mine.iter().all(|turn| turn.lost.is_none()), "{garden:?}");
            assert!(mine.iter().filter(|turn| turn.meal.is_some()).count() <= 1, "{garden:?}");
        }
        let (item, slip) = garden.tip().slip;
        let tempted = play(table, setup.clone(), |offer| {
            let may_slip = offer.item == item && offer.position.check(item, slip).is_ok();
            let best = best_places(offer);
            if may_slip && !best.contains(&slip) { slip } else { best[0] }
        });
        let mut mine = tempted.turns.iter().filter(|it| it.seat == Challenge::seat());
        assert!(mine.any(|turn| turn.lost.is_some()), "{garden:?}");
    }
}

#[test]
fn a_game_on_a_first_seed_is_still_its_garden_and_can_earn_three_stars() {
    let table = &mut Table::default();
    let seeds = [2_011_036, 2_021_733, 2_030_705, 2_040_717, 2_050_067, 2_060_164];
    for (challenge, seed) in TourGarden::all().map(Challenge::Tour).zip(seeds.map(Seed)) {
        let now = challenge.setup(&mia(), &Name::nancy());
        assert_ne!(now.seed, seed);
        let stored = Setup { kind: GameKind::Race, seed, ..now.clone() };
        assert_eq!(Challenge::recognise(&stored), Some(challenge));
        let told = best_play(table, &Setup { seed, ..now });
        assert_eq!(Stars::earned(&told, false), Stars::Perfect, "{challenge:?}");
    }
}

#[test]
fn a_tip_shows_best_places_and_its_slip_costs_half_a_turn() {
    for garden in TourGarden::all() {
        let (tip, bare) = (garden.tip(), Position::empty(Challenge::Tour(garden).plot()));
        let mut cost_of_slip: f64 = 0.0;
        assert_ne!(tip.instead(), tip.slip.1);
        for item in [Item::Flower, Item::Tree] {
            let mut left = Vec::from_iter(tip.plants.iter().filter(|it| it.0 == item));
            let mut position = bare;
            while !left.is_empty() {
                let turns = |at: Square| outlook(&position.with(item, at)).turns;
                let least = position.places(item).map(turns).fold(f64::MAX, f64::min);
                if tip.slip.0 == item && position.check(item, tip.slip.1).is_ok() {
                    cost_of_slip = cost_of_slip.max(turns(tip.slip.1) - least);
                }
                assert!(left.iter().all(|it| position.check(item, it.1).is_ok()), "{garden:?}");
                left.sort_by(|a, b| turns(b.1).total_cmp(&turns(a.1)));
                let at = left.pop().unwrap().1;
                assert!(turns(at) < least + NOTICEABLE, "{garden:?}: {at}");
                position = position.with(item, at);
            }
        }
        assert!(cost_of_slip > 0.5, "{garden:?}: {cost_of_slip}");
    }
}

#[test]
fn nancy_warns_against_no_place_that_the_hand_or_a_hint_could_show() {
    let spring = Season::Spring.gardens().map(|it| Position::empty(Challenge::Tour(it).plot()));
    let plain = Position::empty("---/---/---".parse::<Plot>().unwrap());
    let mut warnings = 0;
    for bare in spring.chain([plain, plain.fenced_if(true)]) {
        let soil = Vec::from_iter(bare.plot().soil());
        for planted in 0..(1 << soil.len()) - 1 {
            let mut position = bare;
            for index in (0..soil.len()).filter(|index| planted >> index & 1 == 1) {
                position.fill(soil[index]);
            }
            for then in [None, Some(Item::Flower)] {
                let generator = WyRand::seed_from_u64(0);
                let offer = Offer { position, item: Item::Flower, then, looks: 0, generator };
                assert!(!blocks_every_tree(&offer, decide(Level::Hard, &offer)), "{position:?}");
                warnings += soil.iter().filter(|&&at| blocks_every_tree(&offer, at)).count();
            }
        }
    }
    assert!(warnings > 0);
}
