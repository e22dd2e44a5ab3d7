//! Gamepads, through the raw events that Bevy's own backend sends.

use bevy::{
    input::gamepad::{
        GamepadButton::*, GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use super::player::{A_FLOWER_TO_PLANT, FRAME, Player, link, seeded};
use crate::window::{
    state::Speed,
    ui::{Kind, TopLayer, theme::INK},
};

impl Player {
    fn plugs_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connects(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        );
        pad
    }

    fn connects(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(RawGamepadEvent::from(event.clone()));
        self.app.world_mut().write_message(event);
        self.wait(2.0 * FRAME);
    }

    fn pushes(&mut self, pad: Entity, button: GamepadButton) {
        self.pause();
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::from(event));
            self.wait(2.0 * FRAME);
        }
    }

    fn leans(&mut self, pad: Entity, across: f32, seconds: f32) {
        let event = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, across);
        self.app.world_mut().write_message(RawGamepadEvent::from(event));
        self.wait(seconds);
    }

    fn chooses(&mut self, pad: Entity, id: &str) {
        for _ in 0..60 {
            let seen = self.sees();
            let controls = seen["controls"].as_array().unwrap();
            if controls.iter().any(|it| it["id"] == id && it["label"] == seen["focus"]) {
                return self.pushes(pad, South);
            }
            self.pushes(pad, RightTrigger);
        }
        panic!("the pad never reached {id} in {}", self.sees());
    }

    /// Whether the pad could make the next move.
    fn moves_with(&mut self, pad: Entity) -> bool {
        self.wait_for_a_turn();
        let before = self.record();
        // The first may only show the ghost, and the second be warned.
        (0..3).any(|_| {
            self.pushes(pad, South);
            self.record() != before
        })
    }

    fn plays_a_turn_with(&mut self, pad: Entity) {
        self.wait_for_a_turn();
        let seat = self.stage().seat;
        while !self.wait_for_a_turn()["awaiting"].is_null() && self.stage().seat == seat {
            assert!(self.moves_with(pad));
        }
    }

    fn prompts(&mut self) -> usize {
        let count = |top: TopLayer| {
            let is_disc = |kind: &Kind| matches!(kind, Kind::Plate(it) if it.fill == INK && it.radius == f32::MAX);
            top.sheet()
                .0
                .iter()
                .filter(|it| is_disc(&it.kind) && it.area.size() == Vec2::splat(28.0))
                .count()
        };
        self.app.world_mut().run_system_cached(count).unwrap()
    }
}

#[test]
fn one_pad_passed_round_plays_a_whole_evening() {
    let mut player = Player::new(seeded(7));
    let (pad, _in_a_drawer) = (player.plugs_in(), player.plugs_in());
    player.pushes(pad, Start);
    player.chooses(pad, "speed-instant");
    player.pushes(pad, East);
    assert_eq!(player.settings().preferences.speed, Speed::Instant);
    for id in ["set-up", "size-3", "rename"] {
        player.chooses(pad, id);
    }
    assert!(player.reads("Hazel") && !player.reads("Basil"), "the other seat has that name");
    player.chooses(pad, "name-1");
    player.chooses(pad, "play");
    while player.wait_for_a_turn()["screen"] == "Play" {
        assert!(player.moves_with(pad));
    }
    assert!(player.cards().iter().any(|card| card.starts_with("Hazel")));
    player.chooses(pad, "rematch");
    assert!(player.moves_with(pad));
}

#[test]
fn with_a_pad_each_nobody_moves_for_another_and_unplugging_loses_nothing() {
    let mut player = Player::new(link("size=6&seed=7&gardener=Ann&gardener=Bo"));
    player.prefers().speed = Speed::Instant;
    let (first, second) = (player.plugs_in(), player.plugs_in());
    player.plays_a_turn_with(first);
    // Until the second is touched, the first could be going round.
    player.plays_a_turn_with(first);
    player.plays_a_turn_with(first);
    player.plays_a_turn_with(second);
    assert!(!player.moves_with(second) && player.hears().contains("on another controller"));
    assert!(player.reads("on another controller"));
    player.plays_a_turn_with(first);
    assert!(!player.moves_with(first));

    let before = player.record();
    player.connects(second, GamepadConnection::Disconnected);
    assert_eq!(player.record(), before);
    player.plays_a_turn_with(first);
    player.plays_a_turn_with(first);
    let again = player.plugs_in();
    player.plays_a_turn_with(again);
    assert!(!player.moves_with(again));
}

#[test]
fn a_stick_repeats_while_it_leans_and_a_drifting_one_does_nothing() {
    let mut player = Player::choosing(12, A_FLOWER_TO_PLANT);
    let pad = player.plugs_in();
    let column = |player: &mut Player| player.sees()["cursor"][1].as_u64();
    player.leans(pad, 0.3, 1.0);
    assert_eq!(column(&mut player), None);
    player.pushes(pad, DPadRight);
    player.pushes(pad, DPadRight);
    assert_eq!(column(&mut player), Some(1));
    player.leans(pad, 0.9, 0.3);
    assert_eq!(column(&mut player), Some(2));
    player.leans(pad, 0.8, 0.7);
    player.leans(pad, 0.0, 1.0);
    assert_eq!(column(&mut player), Some(6));
}

#[test]
fn prompts_show_from_a_pads_press_until_a_keys() {
    let mut player = Player::choosing(4, A_FLOWER_TO_PLANT);
    let pad = player.plugs_in();
    assert_eq!(player.prompts(), 0);
    player.pushes(pad, North);
    assert_eq!(player.prompts(), 3, "on Plant, Hint and Menu");
    player.types("x");
    assert_eq!(player.prompts(), 0);
}

#[test]
fn a_tv_starts_in_the_wide_view_and_has_its_own_choice() {
    let mut player = Player::choosing(4, "");
    let is_wide = |player: &mut Player| player.sees()["controls"].to_string().contains(": on\"");
    assert!(!is_wide(&mut player));
    player.resize(1920.0, 1080.0);
    let wide_board = player.board().soil;
    assert!(is_wide(&mut player));
    player.press("wide-view-on-tv");
    assert!(!is_wide(&mut player) && player.board().soil != wide_board);
    assert!(!player.settings().preferences.wide_view);
}
