//! Nothing is told by colour alone.

use image::imageops::{self, FilterType};

use super::player::{Player, TWO_PEOPLE};
use crate::{rules::Creature, window::art::Art};

/// The sprite as small as a phone shows it, in one ink: `threshold` picks the pixels that are inked.
fn stencil(art: Art, threshold: impl Fn([u8; 2]) -> bool) -> Vec<bool> {
    let small = imageops::resize(&art.decode(), 24, 24, FilterType::Triangle);
    imageops::grayscale_alpha(&small).pixels().map(|pixel| threshold(pixel.0)).collect()
}

fn share_that_differs(a: &[bool], b: &[bool]) -> f32 {
    a.iter().zip(b).filter(|(a, b)| a != b).count() as f32 / a.len() as f32
}

fn outline([_, alpha]: [u8; 2]) -> bool {
    alpha > 127
}

fn dark_parts([grey, alpha]: [u8; 2]) -> bool {
    alpha > 127 && grey < 150
}

#[test]
fn the_emblems_differ_in_outline_and_in_grey() {
    let emblems: Vec<Art> = Creature::ALL.map(Art::emblem).into();
    for (threshold, least) in [(outline as fn([u8; 2]) -> bool, 0.03), (dark_parts, 0.1)] {
        let stencils: Vec<Vec<bool>> = emblems.iter().map(|&art| stencil(art, threshold)).collect();
        for (seat, stencil) in stencils.iter().enumerate() {
            for (other, earlier) in stencils[..seat].iter().enumerate() {
                let share = share_that_differs(stencil, earlier);
                assert!(share > least, "seats {other} and {seat} differ by {share}");
            }
        }
    }
}

#[test]
fn a_refused_place_has_another_shape_than_a_legal_one() {
    let mut player = Player::resuming(3, TWO_PEOPLE, r#"{"dice": [3, 3], "planted": [[1, 1]]}"#);
    player.wait_for_a_turn();
    let marks =
        [[Art::GhostFlowerLegal, Art::BadgeTick], [Art::GhostFlowerRefused, Art::BadgeCross]];
    for (line, expected) in [(0, [true, false]), (1, [false, true])] {
        player.hover(player.square(line, line));
        for part in 0..2 {
            assert_eq!(marks.map(|mark| player.shows(|art| art == mark[part])), expected);
        }
    }
    let [legal, refused] =
        marks.map(|[ghost, _]| stencil(ghost, |[grey, alpha]| alpha > 127 && grey > 200));
    assert!(share_that_differs(&legal, &refused) > 0.3);
}
