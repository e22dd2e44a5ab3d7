//! The page fetches just what a visit's first screens show, beside the wasm.

use std::{collections::BTreeSet, fs, sync::Arc};

use bevy::prelude::*;

use super::player::{FRAME, Player, link};
use crate::window::{
    art::Varieties,
    ui::{Kind, Prop, TopLayer},
};

const WINDOWS: [(f32, f32); 3] = [(1280.0, 800.0), (390.0, 844.0), (844.0, 390.0)];

fn shown(top: TopLayer, props: Query<&Prop>) -> Vec<&'static str> {
    let mut names = Vec::from_iter(props.iter().map(|prop| prop.art.name()));
    for piece in top.sheet().pieces() {
        match &piece.kind {
            Kind::Picture(art, _) => names.push(art.name()),
            Kind::Garden(garden) => drop(garden.paint(64, Varieties::default(), |art, _| {
                names.push(art.name());
                Arc::default()
            })),
            _ => {}
        }
    }
    names
}

fn assert_lists(list: &str, query: &str, is_up: impl Fn(&serde_json::Value) -> bool) {
    let mut wanted = BTreeSet::new();
    for (width, height) in WINDOWS {
        let mut player = Player::new(link(query));
        player.prefers().taught = true;
        player.resize(width, height);
        loop {
            wanted.extend(player.app.world_mut().run_system_cached(shown).unwrap());
            if is_up(&player.sees()) {
                break;
            }
            player.wait(FRAME);
        }
    }
    let script =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page/first-sprites.js"))
            .unwrap();
    let body = script.split_once(list).unwrap().1.split_once("];").unwrap().0;
    let listed = BTreeSet::from_iter(body.split('"').skip(1).step_by(2));
    assert!(listed == wanted, "{list} should be {wanted:?}");
}

#[test]
fn for_a_plain_visit() {
    assert_lists("AT_HOME", "", |seen| seen["screen"] == "Home");
}

#[test]
fn for_a_link_to_a_game() {
    assert_lists("IN_A_GAME", "size=4&seed=7&gardener=Ann&gardener=Bo", |seen| {
        seen["awaiting"] == "roll"
    });
}
