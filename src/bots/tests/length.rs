use super::*;

#[test]
fn typical_turns_are_those_of_fresh_games() {
    const GAMES: u32 = 80;
    let mut table = Table::default();
    for (side, seats) in [(3, 2), (3, 10), (4, 5), (6, 3)] {
        let turns_of = |seed: u32| {
            let setup = Setup::of_bots(side, &vec![Level::Medium; seats], seed);
            Told::of(&facts_of(&mut table, setup)).turns.len() as f64
        };
        let mean = (0..GAMES).map(turns_of).sum::<f64>() / f64::from(GAMES);
        let typical = f64::from(typical_turns(size(side), seats).unwrap());
        assert!((mean / typical - 1.0).abs() < 0.15, "{seats} on {side}: {mean}, not {typical}");
    }
}

#[test]
fn only_measured_games_have_typical_turns() {
    for (side, seats) in (3..=8).flat_map(|side| (0..=11).map(move |seats| (side, seats))) {
        let is_measured = [3, 4, 6].contains(&side) && (2..=10).contains(&seats);
        assert_eq!(typical_turns(size(side), seats).is_some(), is_measured);
    }
}
