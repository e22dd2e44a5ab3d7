//! The English file is sound, and the sentences that only the window uses read as they should.

use std::{fs, path::Path};

use super::{Cause, Language, Manner, Words};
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
fn every_message_is_used() {
    let (project, english) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), Language::default().text().unwrap());
    let source = ["src", "build.rs", "web/index.html"]
        .map(|path| source_under(&project.join(path)))
        .concat();
    let entries = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let ids = entries.filter_map(|line| Some(line.split_once('=')?.0.trim()));
    let is_used = |id: &str| {
        source.contains(&format!("\"{id}\""))
            || source.contains(&format!("\"{id} = \""))
            || english.contains(&format!("{{ {id} }}"))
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

#[test]
fn a_tag_counts_by_its_first_part() {
    for tag in ["es", "ES", "es-MX", "es_ES.UTF-8", " es;q=0.9"] {
        assert_eq!(tag.parse().map(Language::tag), Ok("es"));
    }
    assert_eq!(Language::among(["C", "est", "zh-Hans-CN", "de"]).name(), "简体中文");
    assert_eq!(Language::among(["", "tlh"]).tag(), "en");
}

#[test]
fn a_translation_has_its_own_decimal_mark_and_english_for_what_it_lacks() {
    let words =
        Words::read(Language::among(["de"]), "decimal = { $whole },{ $fraction }\nlevel = {");
    assert_eq!([words.decimal(-1.257, 2), words.decimal(12.4, 0)], ["-1,26", "12"]);
    assert_eq!(words.creature(Creature::Fox), "Fox");
}
