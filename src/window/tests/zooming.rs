//! A zoomed garden on a phone, whose only free squares are in opposite corners.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::player::{FRAME, Player, resuming};
use crate::record::Record;

/// The first of two flowers is awaited. Ponds fill all but two squares in each of two corners.
fn on_a_phone() -> Player {
    let free = [[0, 0], [0, 1], [10, 10], [11, 11]];
    let squares = (0..144).map(|index| [index / 12, index % 12]);
    let ponds = Vec::from_iter(squares.filter(|square| !free.contains(square)));
    let record = format!(
        r#"{{"format": 2, "size": 12, "seed": 7, "ponds": {ponds:?},
            "gardeners": [{{"name": "Poppy"}}, {{"name": "Basil"}}],
            "roll_off": {{"restarts": 0, "dice": [[6, 6], [1, 1]]}},
            "turns": [{{"dice": [3, 4], "planted": [[0, 1]]}}, {{"dice": [3, 4], "planted": [[0, 1]]}},
                {{"dice": [2, 4]}}]}}"#
    );
    let mut player = Player::new(resuming(Record::parse(&record).unwrap()));
    player.resize(360.0, 740.0);
    player.wait_for_a_turn();
    player
}

fn is_in_view(player: &Player, row: u8, column: u8) -> bool {
    player.board().soil.contains(player.square(row, column))
}

#[test]
fn the_zoom_moves_on_from_a_corner_that_has_been_filled() {
    let mut player = on_a_phone();
    player.tap(player.square(0, 0));
    assert!(is_in_view(&player, 0, 0) && !is_in_view(&player, 11, 11));
    player.pause();
    player.tap(player.square(0, 0));
    let seen = player.wait_for_a_turn();
    assert_eq!(seen["places"].as_array().unwrap().len(), 2, "{seen}");
    assert!(player.board().is_zoomed() && is_in_view(&player, 10, 10));
}

#[test]
fn a_tap_that_zooms_in_on_no_place_shows_the_nearest() {
    let mut player = on_a_phone();
    player.tap(player.square(7, 7));
    assert!(player.board().is_zoomed() && is_in_view(&player, 10, 10));
}

#[test]
fn the_zoom_button_shows_a_place_and_a_drag_may_leave_it() {
    let mut player = on_a_phone();
    player.press("zoom");
    assert!(player.board().is_zoomed() && is_in_view(&player, 10, 10));

    let from = player.board().soil.centre();
    for (phase, by) in
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 110.0), (TouchPhase::Ended, 110.0)]
    {
        player.finger(0, phase, from + Vec2::splat(by));
        player.wait(FRAME);
    }
    player.wait(0.5);
    assert!(!is_in_view(&player, 10, 10) && !is_in_view(&player, 0, 0));
}
