//! Measurements of the samples that a player would hear.

use std::{f32::consts::TAU, sync::LazyLock};

use super::{
    Effect::*,
    timbre::KALIMBA,
    voice::{BLOCK_SAMPLES, Note, whole_blocks},
    *,
};

const MAIN_EFFECTS: [Effect; 21] = [
    Dice, Flower, Tree, Refusal, LostTurn, Hop, Munch, Puzzled, Undo, Hint, Win, Squeak, Giggle,
    Boing, Sprinkle, Warning, Shutter, Star, Lullaby, Gift, Magic,
];
const QUIET_EFFECTS: [Effect; 3] = [Click, NextTurn, Flutter];
const VARIATIONS: [u32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 1000, 1 << 31, u32::MAX];
const SECOND: usize = SAMPLE_RATE as usize;

/// One pass of the music and the opening of the next.
static MUSIC: LazyLock<Vec<f32>> =
    LazyLock::new(|| music().take(loop_samples() + 4 * SECOND).collect());

fn loop_samples() -> usize {
    whole_blocks(music::LOOP_SECONDS) as usize * BLOCK_SAMPLES
}

fn tunes_as_heard() -> [&'static [f32]; 2] {
    let change = whole_blocks(music::TUNES[0].seconds()) as usize * BLOCK_SAMPLES;
    MUSIC[..loop_samples()].split_at(change).into()
}

fn all_effects() -> impl Iterator<Item = Effect> {
    MAIN_EFFECTS.into_iter().chain(QUIET_EFFECTS)
}

fn renderings(kind: Effect) -> [Vec<f32>; VARIATIONS.len()] {
    VARIATIONS.map(|variation| effect(kind, variation).collect())
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
}

/// The RMS of the loudest 100 ms in dBFS, to the nearest 10 ms.
fn loudness(samples: &[f32]) -> f32 {
    let mut energies: Vec<f32> = samples
        .chunks(SECOND / 100)
        .map(|chunk| chunk.iter().map(|sample| sample * sample).sum())
        .collect();
    energies.extend([0.0; 10]);
    let loudest = energies.windows(10).map(|window| window.iter().sum()).fold(0.0, f32::max);
    10.0 * (loudest / (SECOND / 10) as f32).log10()
}

fn loudness_range(kinds: &[Effect]) -> (f32, f32) {
    kinds
        .iter()
        .flat_map(|&kind| renderings(kind))
        .map(|samples| loudness(&samples))
        .fold((f32::MAX, f32::MIN), |(low, high), level| (low.min(level), high.max(level)))
}

fn effect_peak(kind: Effect) -> f32 {
    peak(&renderings(kind).concat())
}

fn strength_at(samples: &[f32], hz: f32) -> f32 {
    let (x, y) = samples.iter().enumerate().fold((0.0_f32, 0.0), |(x, y), (index, sample)| {
        let (sin, cos) = (TAU * hz * index as f32 / SECOND as f32).sin_cos();
        (x + sample * cos, y + sample * sin)
    });
    x.hypot(y)
}

#[test]
fn any_three_effects_over_the_music_cannot_clip() {
    let music_peak = peak(&MUSIC);
    for (index, tune) in tunes_as_heard().into_iter().enumerate() {
        println!("Tune {index}: peak {:.3}, {:.1} dBFS", peak(tune), loudness(tune));
    }
    for kind in all_effects() {
        let (peak, (low, high)) = (effect_peak(kind), loudness_range(&[kind]));
        println!("{kind:?}: peak {peak:.3}, {low:.1} to {high:.1} dBFS");
        assert!(3.0 * peak + music_peak < 1.0, "{kind:?}");
    }
}

#[test]
fn main_effects_are_evenly_loud_and_the_rest_sits_under_them() {
    let (low, high) = loudness_range(&MAIN_EFFECTS);
    assert!(high - low <= 3.0, "main effects span {low} to {high} dBFS");
    let (_, quiet) = loudness_range(&QUIET_EFFECTS);
    assert!(quiet <= low - 4.0, "quiet effects reach {quiet} dBFS");
    for tune in tunes_as_heard() {
        let under = low.midpoint(high) - loudness(tune);
        assert!((7.0..=9.0).contains(&under), "a tune is {under} dB under");
    }
}

#[test]
fn effects_start_and_end_in_silence() {
    for kind in all_effects() {
        for samples in renderings(kind) {
            assert!(peak(&samples[..3]) < 0.003, "{kind:?} starts with a click");
            assert!(peak(&samples[samples.len() - 16..]) < 0.0005, "{kind:?} is cut off");
        }
    }
}

#[test]
fn effects_keep_to_their_lengths() {
    for kind in all_effects() {
        let allowed = match kind {
            Click | NextTurn => 0.0..=0.25,
            Dice | Munch => 0.5..=0.65,
            Squeak | Shutter => 0.25..=0.35,
            LostTurn | Giggle | Boing | Sprinkle | Flutter | Warning | Star => 0.5..=1.0,
            Win | Lullaby => 2.3..=LONGEST_EFFECT_SECONDS,
            _ => 0.25..=1.2,
        };
        for samples in renderings(kind) {
            let seconds = samples.len() as f32 / SECOND as f32;
            assert!(allowed.contains(&seconds), "{kind:?} lasts {seconds} s");
        }
    }
}

#[test]
fn variations_differ_and_repeat_exactly() {
    for kind in all_effects() {
        let takes = renderings(kind);
        assert!(takes == renderings(kind), "{kind:?} is not repeatable");
        for (index, take) in takes.iter().enumerate() {
            assert!(!takes[..index].contains(take), "{kind:?} has twins");
        }
    }
}

#[test]
fn every_note_is_in_c_major() {
    let effect_notes = all_effects()
        .flat_map(|kind| VARIATIONS.map(|variation| effects::notes(kind, variation)))
        .flatten();
    for note in effect_notes.chain(music::notes()) {
        let above_a = 12.0 * (note.hz / 440.0).log2();
        let nearest = above_a.round();
        let is_white_key = [0, 2, 3, 5, 7, 8, 10].contains(&(nearest as i32).rem_euclid(12));
        assert!(is_white_key && (above_a - nearest).abs() < 0.1, "{} Hz", note.hz);
    }
}

#[test]
fn a_voice_sounds_at_its_written_pitch() {
    let note = Note { timbre: &KALIMBA, start_seconds: 0.0, seconds: 0.5, hz: 440.0, gain: 1.0 };
    let samples: Vec<f32> = Samples::once(vec![note]).collect();
    for near_miss in [439.0, 441.0, 220.0, 880.0] {
        assert!(strength_at(&samples, note.hz) > strength_at(&samples, near_miss));
    }
}

#[test]
fn the_music_joins_as_if_a_second_player_took_over() {
    let tail: Vec<f32> = Samples::once(music::notes()).skip(loop_samples()).collect();
    assert!(peak(&tail) > 0.002, "nothing rings across the join");
    for (index, heard) in MUSIC[loop_samples()..].iter().enumerate() {
        let expected = MUSIC[index] + tail.get(index).unwrap_or(&0.0);
        assert!((heard - expected).abs() < 1e-6, "sample {index} after the join");
    }
}

#[test]
fn the_music_plays_each_tune_in_turn() {
    for (tune, heard) in music::TUNES.iter().zip(tunes_as_heard()) {
        assert!((25 * SECOND..=45 * SECOND).contains(&heard.len()));
        let alone: Vec<f32> = Samples::once(tune.notes(0.0)).collect();
        // A note may start a block apart in the two, so levels are compared and not samples.
        for (second, (a, b)) in heard.chunks_exact(SECOND).zip(alone.chunks(SECOND)).enumerate() {
            let (heard, alone) = (loudness(a), loudness(b));
            assert!((heard - alone).abs() < 1.0, "second {second}: {heard} and {alone} dBFS");
        }
    }
}

#[test]
fn the_music_never_falls_silent() {
    for (second, samples) in MUSIC.chunks_exact(SECOND).enumerate() {
        assert!(loudness(samples) > -46.0, "second {second}");
    }
}
