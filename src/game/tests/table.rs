//! What a table promises beyond the rules.

use std::thread;

use super::*;

fn started() -> Table {
    let mut table = Table::default();
    table.act(Action::start(Setup::of_people(3, 2, 7))).unwrap();
    table
}

#[test]
fn a_match_goes_on_unchanged_on_another_thread() {
    let mut moved = started();
    let elsewhere = thread::spawn(move || moved.act(Action::Roll)).join().unwrap();
    assert_eq!(elsewhere, started().act(Action::Roll));
}

#[test]
fn old_messages_do_not_pile_up() {
    let mut table = started();
    for _ in 0..1000 {
        assert_eq!(plant(&mut table, 0, 0), Err(Refusal::RollFirst));
    }
    assert!(table.world().resource::<Messages<Refusal>>().len() < 100);
}

#[test]
#[should_panic(expected = "Encountered an error in system")]
fn a_broken_match_panics_where_it_might_have_refused() {
    let mut table = started();
    let world = table.world();
    let game = world.query_filtered::<Entity, With<Turn>>().single(world).unwrap();
    world.entity_mut(game).remove::<Turn>();
    let _ = table.act(Action::Roll);
}

#[cfg(feature = "dev")]
#[test]
fn an_inspector_finds_a_name_on_every_entity_of_a_match() {
    let mut table = started();
    roll(&mut table, 7);
    plant(&mut table, 1, 2).unwrap();
    let world = table.world();
    let names: Vec<&str> = world.query::<&Name>().iter(world).map(Name::as_str).collect();
    let count = |kind: &str| names.iter().filter(|name| name.starts_with(kind)).count();
    let kinds = ["Match", "Gardener ", "Garden ", "Rabbit", "Tile", "Flower at 1 2"];
    assert_eq!(kinds.map(count), [1, 2, 2, 2, 18, 1]);
}
