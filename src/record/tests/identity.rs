//! What tells one game from another, and where its turns lie.

use super::*;
use crate::game::Told;

#[test]
fn a_fingerprint_is_fixed_by_how_the_game_began() {
    let fingerprint = |text: &str| Record::parse(text).unwrap().fingerprint();
    assert_eq!(fingerprint(UNFINISHED), 0xFB02_7C17_DC4F_80F6);
    assert_eq!(Record::parse(UNFINISHED).unwrap().cut(1).fingerprint(), fingerprint(UNFINISHED));
    for (old, new) in
        [(": 3", ": 4"), (": 7", ": 8"), ("Poppy", "Pop"), ("hard", "easy"), ("[4, 6]", "[6, 4]")]
    {
        assert_ne!(fingerprint(&UNFINISHED.replace(old, new)), fingerprint(UNFINISHED), "{new}");
    }
}

#[test]
fn a_record_knows_whether_its_dice_are_the_seeds() {
    let (seeded, _) = whole_game(Setup::of_people(4, 3, 7), 0);
    assert!(seeded.has_seeds_dice());

    let mut table = table_with(&seeded.cut(0));
    let is_seeds = |dice: Dice| seeded.action(0) == Some(Action::RollAs { dice, bite: None });
    let dice = Dice::all().find(|&dice| !is_seeds(dice)).unwrap();
    table.act(Action::RollAs { dice, bite: None }).unwrap();
    assert!(!record_of(&mut table).has_seeds_dice());

    let mut other_roll_off = seeded.cut(0);
    other_roll_off.roll_off.dice.reverse();
    assert!(!other_roll_off.has_seeds_dice());
}

#[test]
fn turns_and_rounds_are_found_among_the_steps() {
    let record = Record::parse(UNFINISHED).unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|turn| record.first_step_of(turn)), [0, 3, 4, 5, 7]);
    assert_eq!([0, 4, 5].map(|steps| record.cut(steps).round()), [1, 1, 2]);
}

#[test]
fn a_turn_can_be_reopened_just_after_its_roll() {
    let (record, facts) = whole_game(Setup::of_people(4, 3, 7), 1);
    let turns = Told::of(&facts).turns;
    for (index, turn) in turns.iter().enumerate().filter(|(_, turn)| !turn.planted.is_empty()) {
        let told =
            Told::of(&load(Table::default().world(), &record.before_placing(index)).unwrap());
        assert_eq!((told.seat, told.dice), (turn.seat, Some(turn.dice)));
        assert_eq!(told.offered.map(|(item, _)| item), Some(turn.planted[0].item));
        assert!(told.turns[..index] == turns[..index] && told.turns[index].planted.is_empty());
    }
    assert_eq!(record.before_placing(turns.len()), record);
}
