//! Choosing a way to play, and who is a little gardener, on the set-up screen.

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::player::{Player, link};
use crate::{
    rules::{Appetite, Level, Name, RabbitChoice},
    window::{art::Art, session::Plates},
};

fn label(player: &mut Player, id: &str) -> String {
    let seen = player.sees();
    let control = seen["controls"].as_array().unwrap().iter().find(|it| it["id"] == id);
    control.unwrap()["label"].as_str().unwrap().to_owned()
}

fn rename(player: &mut Player, name: &str) {
    player.press("rename");
    player.answers(name);
}

fn is_little(player: &Player) -> bool {
    player.plan().advantage(default()).little
}

fn mia() -> Name {
    "Mia".parse().unwrap()
}

#[test]
fn a_rabbit_is_remembered_and_has_as_many_bites_as_it_shows() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::at(&folder, default());
    player.presses(&["set-up", "size-3"]);
    assert_eq!(label(&mut player, "way-race"), "Race, chosen");
    player.press("rabbit-sleepy");

    let mut player = Player::at(&folder, default());
    player.press("set-up");
    player.wait_until(|seen| seen["controls"].to_string().contains("Sleepy: the rabbit wins"));
    let bites = player.app.world().resource::<Plates>().of(Appetite::Sleepy).unwrap();
    assert!(
        label(&mut player, "rabbit-sleepy").ends_with(&format!("bite {}, chosen", bites.get()))
    );
    assert!(player.picture(Art::PlateRound).is_some());
    player.presses(&["way-team", "play"]);
    assert_eq!(player.record().setup().kind.bites(), Some(bites));
}

#[test]
fn a_links_numbered_rabbit_is_none_of_the_three_and_can_be_met_alone() {
    let mut player = Player::new(link("size=3&team=1234"));
    player.press("set-up");
    assert!(player.reads("1234") && label(&mut player, "way-team").ends_with("chosen"));
    for id in ["rabbit-sleepy", "rabbit-hungry", "rabbit-greedy"] {
        assert!(!label(&mut player, id).contains("chosen"));
    }
    player.presses(&["remove-seat", "play"]);
    let setup = player.record().setup();
    assert_eq!((setup.roster.len(), setup.kind.bites().unwrap().get()), (1, 1234));
}

#[test]
fn someone_alone_gets_a_computer_to_race_for_as_long_as_it_is_a_race() {
    let mut player = Player::setting_up();
    assert!(!player.offers("remove-seat"));
    player.presses(&["size-3", "way-team", "seat-1", "remove-seat"]);
    assert_eq!(player.plan().settings.team, Some(RabbitChoice::Appetite(Appetite::Hungry)));
    assert!(!player.offers("remove-seat") && !player.offers("seat-1"));
    player.press("way-race");
    assert!(label(&mut player, "seat-1").contains("medium computer"));
    player.press("way-team");
    assert!(!player.offers("seat-1"));
    player.presses(&["way-race", "play"]);
    assert_eq!(player.record().setup().roster[1].bot, Some(Level::Medium));
}

#[test]
fn a_twist_behind_more_shows_from_outside() {
    let mut player = Player::setting_up();
    player.resize(360.0, 640.0);
    let twists = [Art::IconPond, Art::IconDice, Art::IconFence, Art::Sprout];
    assert!(twists.iter().all(|&art| player.picture(art).is_none()));
    player.presses(&["more", "real-dice", "seat-1", "fence", "seedlings", "dig-0-0", "close"]);
    assert!(twists.iter().all(|&art| player.picture(art).is_some()));
    assert!(label(&mut player, "seat-1").ends_with("with a fence, with seedlings"));
    player.presses(&["more", "larger", "close"]);
    assert!(player.reads("5 × 5") && label(&mut player, "more").contains("Real dice: on"));
}

#[test]
fn a_little_gardener_has_her_helps_and_a_computer_is_never_one() {
    let mut player = Player::setting_up();
    player.resize(360.0, 640.0);
    player.presses(&["size-3", "seat-1", "little", "face-nancy"]);
    assert!(!player.offers("little"));
    player.presses(&["close", "seat-0"]);
    player.tab_to("Little gardener");
    player.key(Key::Enter);
    player.presses(&["close", "more"]);
    assert!(player.reads("Fence: on") && !player.offers("fence") && !player.offers("seedlings"));
    player.presses(&["close", "play"]);
    let setup = player.record().setup();
    let has = Vec::from_iter(setup.roster.seats().map(|(seat, _)| {
        let it = &setup.advantages[seat];
        [it.little, it.fence, it.seedlings]
    }));
    assert_eq!(has, [[true; 3], [false; 3]]);
}

#[test]
fn the_switch_goes_with_its_person_to_another_device_and_not_with_their_seat() {
    let mut home = Player::setting_up();
    home.press("little");
    rename(&mut home, "Mia");
    assert!(is_little(&home));
    assert_eq!(home.cards(), ["Mia:0"]);
    for (name, expected) in [("Poppy", false), ("mia", true), ("Dad", false)] {
        rename(&mut home, name);
        assert_eq!(is_little(&home), expected, "{name}");
    }

    let mut tablet = Player::setting_up();
    tablet.opens(&home.album().to_json());
    tablet.press("close");
    if !tablet.offers("rename") {
        tablet.presses(&["home", "set-up"]);
    }
    rename(&mut tablet, "Mia");
    assert!(is_little(&tablet));
    tablet.press("little");
    rename(&mut home, "Mia");
    home.opens(&tablet.album().to_json());
    assert!(!is_little(&home) && !home.album().is_little(&mia()));
}

#[test]
fn a_game_played_as_a_little_gardener_is_remembered() {
    let mut player = Player::new(link("size=3&seed=7"));
    player.presses(&["set-up", "little"]);
    assert!(player.cards().is_empty());
    player.press("play");
    player.play_as(Level::Easy);
    let little = ["Poppy", "Basil"].map(|name| player.album().is_little(&name.parse().unwrap()));
    assert_eq!(little, [true, false]);
}
