//! The English file is sound, and the sentences that only the window uses read as they should.

use std::{fs, path::Path};

use fluent_bundle::{FluentBundle, FluentResource};

use super::{Cause, Manner, Words, language::ENGLISH};
use crate::{
    game::{Action, Table, Told},
    rules::{BadCreature, Creature, Dice, Misfit, Outcome, Setup, Square},
};

fn source_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn the_english_file_parses_and_has_no_id_twice() {
    let resource = FluentResource::try_new(ENGLISH.to_owned()).map_err(|(_, errors)| errors);
    assert_eq!(FluentBundle::default().add_resource(resource.unwrap()), Ok(()));
}

#[test]
fn every_message_is_used() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let entries = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids = entries.filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let is_used = |id: &str| {
        source.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(ids.filter(|id| !is_used(id)).collect::<Vec<&str>>(), [""; 0]);
}

#[test]
fn dice_and_refusals_stand_alone() {
    let words = Words::english();
    assert_eq!(words.dice_reading(Dice::totalling(7)), "1 + 6 = 7: a flower");
    assert_eq!(words.roll_table_line(Outcome::Tree), "2, 4 or 8: a tree.");
    assert_eq!(words.roll_table_line(Outcome::TwoTrees), "12: two trees.");
    assert_eq!(words.would_win(&Vec::from_iter(Outcome::Rabbit.totals())), "5 or 10 would win!");
    assert_eq!(words.misfit(Misfit::Taken(Square::new(1, 1))), "Square 1 1 is taken");
}

#[test]
fn every_creature_has_its_name_and_is_listed_when_a_face_is_refused() {
    let words = Words::english();
    assert_eq!(words.creature(Creature::Fox), "Fox");
    for creature in Creature::ALL {
        assert_eq!(words.creature(creature).parse(), Ok(creature));
        assert!(BadCreature.clause(&words).contains(creature.key()));
    }
}

#[test]
fn a_turn_is_spoken_fact_by_fact() {
    let (setup, words) = (Setup::of_people(3, 2, 7), Words::english());
    let (mut table, mut told) = (Table::default(), Told::new(setup.clone()));
    let roll = Action::RollAs { dice: Dice::totalling(12), bite: None };
    let mut spoken: Vec<String> = Vec::new();
    for action in [Action::start(setup), roll, Action::Plant(Square::new(0, 1))] {
        for fact in table.act(action).unwrap() {
            told.apply(&fact);
            spoken.extend(words.narrate(&fact, &told, Manner::Spoken));
        }
    }
    let expected = [
        "Poppy goes first.",
        "Poppy’s turn, with 9 squares left.",
        "Poppy rolled 12: two trees.",
        "A tree fits in 4 places.",
        "Planted a tree at row 0, column 1.",
        "There is no room for a tree.",
        "Basil’s turn, with 9 squares left.",
    ];
    assert_eq!(spoken, expected);
}
