//! The score of each effect, and how one playing differs from the next.

use super::Effect;
use super::pitch::*;
use super::scatter::Scatter;
use super::timbre::*;
use super::voice::Note;

const DETUNE_CENTS: f32 = 6.0;
const TEMPO_SPREAD: f32 = 0.04;
const TRANSPOSITIONS: u32 = 3;

/// Instrument, pitch, start in seconds, length in seconds, strength.
type Row = (&'static Timbre, Pitch, f32, f32, f32);

pub(super) fn notes(effect: Effect, variation: u32) -> Vec<Note> {
    let (gain, rows) = score(effect);
    let steps = match effect {
        // The fanfare's harmony only resolves where it is written.
        Effect::Win => 0,
        _ => variation % TRANSPOSITIONS,
    };
    let mut scatter = Scatter::new(variation);
    let detune = (scatter.within(DETUNE_CENTS) / 1200.0).exp2();
    let stretch = 1.0 + scatter.within(TEMPO_SPREAD);
    rows.iter()
        .map(|&(timbre, pitch, start_seconds, seconds, strength)| Note {
            timbre,
            start_seconds: start_seconds * stretch,
            seconds,
            hz: pitch.up_pentatonic(steps).hz() * detune,
            gain: gain * strength,
        })
        .collect()
}

/// The gain that brings an effect to its proper loudness, and its notes.
fn score(effect: Effect) -> (f32, &'static [Row]) {
    match effect {
        Effect::Click => (0.065, CLICK),
        Effect::Dice => (0.16, DICE),
        Effect::Flower => (0.088, FLOWER),
        Effect::Tree => (0.095, TREE),
        Effect::Refusal => (0.094, REFUSAL),
        Effect::LostTurn => (0.094, LOST_TURN),
        Effect::Hop => (0.12, HOP),
        Effect::Munch => (0.135, MUNCH),
        Effect::Puzzled => (0.112, PUZZLED),
        Effect::NextTurn => (0.052, NEXT_TURN),
        Effect::Undo => (0.1, UNDO),
        Effect::Hint => (0.102, HINT),
        Effect::Win => (0.092, WIN),
    }
}

const CLICK: &[Row] = &[(&MARIMBA, G5, 0.0, 0.05, 1.0)];

const DICE: &[Row] = &[
    (&WOOD, G5, 0.0, 0.05, 0.8),
    (&WOOD, D5, 0.022, 0.05, 0.9),
    (&WOOD, A5, 0.047, 0.05, 0.85),
    (&WOOD, E5, 0.068, 0.05, 1.0),
    (&WOOD, C5, 0.094, 0.05, 0.95),
    (&WOOD, G5, 0.135, 0.05, 0.9),
    (&WOOD, D5, 0.165, 0.05, 0.8),
    (&WOOD, A5, 0.23, 0.05, 0.8),
    (&WOOD, E5, 0.265, 0.05, 0.65),
    (&WOOD, G5, 0.34, 0.05, 0.6),
    (&WOOD, D5, 0.395, 0.05, 0.45),
    (&WOOD, E5, 0.44, 0.05, 0.35),
    (&WOOD, G5, 0.473, 0.05, 0.25),
    (&WOOD, E5, 0.498, 0.05, 0.16),
];

const FLOWER: &[Row] = &[
    (&KALIMBA, E5, 0.0, 0.16, 0.7),
    (&KALIMBA, G5, 0.07, 0.18, 0.8),
    (&KALIMBA, C6, 0.14, 0.5, 1.0),
];

const TREE: &[Row] = &[
    (&BASS, C3, 0.0, 0.9, 0.55),
    (&MARIMBA, G3, 0.0, 0.3, 0.7),
    (&MARIMBA, C4, 0.1, 0.3, 0.8),
    (&MARIMBA, E4, 0.2, 0.35, 0.85),
    (&KALIMBA, G4, 0.3, 0.7, 0.7),
    (&KALIMBA, C5, 0.32, 0.7, 0.45),
];

const REFUSAL: &[Row] = &[(&HUM, E4, 0.0, 0.12, 1.0), (&HUM, C4, 0.17, 0.2, 1.0)];

const LOST_TURN: &[Row] = &[
    (&HUM, A4, 0.0, 0.2, 1.0),
    (&HUM, G4, 0.17, 0.2, 0.95),
    (&HUM, E4, 0.34, 0.2, 0.9),
    (&HUM, C4, 0.53, 0.4, 0.9),
];

const HOP: &[Row] = &[(&BOING, G4, 0.0, 0.32, 1.0)];

const MUNCH: &[Row] = &[
    (&CRUNCH, A4, 0.0, 0.08, 1.0),
    (&CRUNCH, D5, 0.028, 0.08, 0.75),
    (&CRUNCH, E4, 0.06, 0.08, 0.6),
    (&CRUNCH, G4, 0.22, 0.08, 1.0),
    (&CRUNCH, C5, 0.245, 0.08, 0.7),
    (&CRUNCH, D4, 0.28, 0.08, 0.6),
    (&CRUNCH, E4, 0.44, 0.08, 0.9),
    (&CRUNCH, A4, 0.47, 0.08, 0.7),
    (&CRUNCH, C4, 0.5, 0.1, 0.55),
];

const PUZZLED: &[Row] = &[
    (&MARIMBA, G4, 0.0, 0.16, 1.0),
    (&MARIMBA, E4, 0.14, 0.16, 0.9),
    (&WHISTLE, D5, 0.3, 0.36, 0.9),
];

const NEXT_TURN: &[Row] = &[(&MARIMBA, G4, 0.0, 0.1, 0.8), (&MARIMBA, C5, 0.06, 0.15, 1.0)];

const UNDO: &[Row] = &[
    (&MARIMBA, G5, 0.0, 0.1, 0.75),
    (&MARIMBA, D5, 0.06, 0.11, 0.85),
    (&MARIMBA, G4, 0.12, 0.24, 1.0),
];

const HINT: &[Row] = &[
    (&MUSIC_BOX, A5, 0.0, 0.3, 0.8),
    (&MUSIC_BOX, E6, 0.13, 0.6, 0.7),
    (&MUSIC_BOX, C6, 0.26, 0.55, 0.7),
];

const WIN: &[Row] = &[
    (&BASS, C3, 0.0, 0.6, 0.5),
    (&MARIMBA, G4, 0.0, 0.2, 0.9),
    (&MARIMBA, C5, 0.12, 0.2, 0.9),
    (&MARIMBA, E5, 0.24, 0.2, 0.9),
    (&KALIMBA, G5, 0.36, 0.3, 1.0),
    (&BASS, F3, 0.66, 0.35, 0.5),
    (&MARIMBA, C5, 0.66, 0.3, 0.4),
    (&KALIMBA, A5, 0.66, 0.22, 0.9),
    (&KALIMBA, F5, 0.84, 0.18, 0.8),
    (&BASS, G3, 1.02, 0.35, 0.5),
    (&MARIMBA, D5, 1.02, 0.3, 0.4),
    (&KALIMBA, G5, 1.02, 0.22, 0.9),
    (&KALIMBA, B5, 1.2, 0.2, 0.85),
    (&BASS, C3, 1.38, 1.15, 0.55),
    (&KALIMBA, E5, 1.4, 1.1, 0.35),
    (&KALIMBA, G5, 1.42, 1.1, 0.35),
    (&MUSIC_BOX, C6, 1.38, 1.15, 0.85),
    (&MUSIC_BOX, E6, 1.68, 0.8, 0.25),
    (&MUSIC_BOX, C6, 1.86, 0.65, 0.2),
];
