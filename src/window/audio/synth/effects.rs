//! The score of each effect, and how one playing differs from the next.

use super::{Effect, pitch::*, scatter::Scatter, timbre::*, voice::Note};

const DETUNE_CENTS: f32 = 6.0;
const TEMPO_SPREAD: f32 = 0.04;
const TRANSPOSITIONS: u32 = 3;

/// Instrument, pitch, start in seconds, length in seconds, strength.
type Row = (&'static Timbre, Pitch, f32, f32, f32);

pub(super) fn notes(effect: Effect, variation: u32) -> Vec<Note> {
    let (gain, rows) = score(effect);
    let steps = match effect {
        // Their harmony only resolves where it is written.
        Effect::Win | Effect::Lullaby => 0,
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
        Effect::Lullaby => (0.078, LULLABY),
        Effect::Gift => (0.085, GIFT),
        Effect::Magic => (0.088, MAGIC),
        Effect::Squeak => (0.115, SQUEAK),
        Effect::Giggle => (0.136, GIGGLE),
        Effect::Boing => (0.092, BOUNCE),
        Effect::Sprinkle => (0.152, SPRINKLE),
        Effect::Flutter => (0.06, FLUTTER),
        Effect::Warning => (0.098, WARNING),
        Effect::Shutter => (0.135, SHUTTER),
        Effect::Star => (0.08, STAR),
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

/// As contented as the fanfare, at a sleeper's pace.
const LULLABY: &[Row] = &[
    (&BASS, C3, 0.0, 0.7, 0.5),
    (&MUSIC_BOX, E5, 0.0, 0.4, 0.85),
    (&MUSIC_BOX, E5, 0.2, 0.4, 0.7),
    (&MUSIC_BOX, G5, 0.42, 0.6, 0.9),
    (&BASS, G3, 0.84, 0.5, 0.45),
    (&MUSIC_BOX, A5, 0.84, 0.4, 0.8),
    (&MUSIC_BOX, G5, 1.05, 0.4, 0.75),
    (&MUSIC_BOX, D5, 1.26, 0.4, 0.75),
    (&BASS, C3, 1.52, 1.0, 0.55),
    (&KALIMBA, E5, 1.54, 0.95, 0.3),
    (&MUSIC_BOX, C5, 1.52, 1.0, 0.9),
];

/// "Ta-da", up a sixth.
const GIFT: &[Row] = &[
    (&KALIMBA, G4, 0.0, 0.14, 0.8),
    (&KALIMBA, E5, 0.13, 0.5, 1.0),
    (&MUSIC_BOX, C6, 0.15, 0.5, 0.45),
];

/// Down as the tree shrinks, and up as the flower opens.
const MAGIC: &[Row] = &[
    (&MARIMBA, E5, 0.0, 0.12, 0.8),
    (&MARIMBA, C5, 0.1, 0.12, 0.8),
    (&MARIMBA, G4, 0.2, 0.16, 0.8),
    (&MUSIC_BOX, C6, 0.4, 0.3, 0.8),
    (&MUSIC_BOX, E6, 0.47, 0.45, 0.8),
];

const SQUEAK: &[Row] = &[(&CHIRP, C6, 0.0, 0.1, 0.85), (&CHIRP, E6, 0.13, 0.17, 1.0)];

const GIGGLE: &[Row] = &[
    (&LAUGH, E5, 0.0, 0.09, 0.8),
    (&LAUGH, A5, 0.11, 0.09, 1.0),
    (&LAUGH, G5, 0.215, 0.09, 1.0),
    (&LAUGH, G5, 0.32, 0.09, 0.9),
    (&LAUGH, E5, 0.43, 0.09, 0.85),
    (&LAUGH, D5, 0.545, 0.09, 0.7),
    (&LAUGH, G5, 0.7, 0.16, 0.75),
];

/// Lower, longer and wobblier than the rabbit's hop.
const BOUNCE: &[Row] = &[(&TWANG, D4, 0.0, 0.6, 1.0)];

const SPRINKLE: &[Row] = &[
    (&DRIP, G5, 0.0, 0.09, 0.6),
    (&DRIP, D6, 0.07, 0.09, 0.7),
    (&DRIP, A5, 0.115, 0.09, 0.85),
    (&DRIP, E6, 0.18, 0.09, 0.8),
    (&DRIP, C6, 0.22, 0.09, 1.0),
    (&DRIP, G5, 0.275, 0.09, 0.9),
    (&DRIP, D6, 0.31, 0.09, 0.85),
    (&DRIP, A5, 0.38, 0.09, 0.9),
    (&DRIP, E6, 0.425, 0.09, 0.7),
    (&DRIP, C6, 0.5, 0.09, 0.75),
    (&DRIP, E5, 0.59, 0.09, 0.6),
    (&DRIP, D6, 0.7, 0.09, 0.45),
    (&DRIP, A5, 0.84, 0.09, 0.35),
];

const FLUTTER: &[Row] = &[
    (&BREATH, E5, 0.0, 0.06, 0.6),
    (&BREATH, G5, 0.07, 0.06, 0.8),
    (&BREATH, E5, 0.14, 0.06, 0.9),
    (&BREATH, A5, 0.21, 0.06, 1.0),
    (&BREATH, G5, 0.28, 0.06, 1.0),
    (&BREATH, C6, 0.35, 0.06, 0.85),
    (&BREATH, A5, 0.42, 0.06, 0.7),
    (&BREATH, D6, 0.49, 0.06, 0.5),
    (&MUSIC_BOX, E6, 0.56, 0.3, 0.35),
];

/// A falling minor third, as in a sung "uh-oh": higher and slower than a refusal.
const WARNING: &[Row] =
    &[(&HUM, C5, 0.0, 0.13, 1.0), (&HUM, A4, 0.24, 0.42, 0.85), (&FLUTE, A5, 0.24, 0.42, 0.2)];

const SHUTTER: &[Row] = &[
    (&WOOD, C6, 0.0, 0.04, 1.0),
    (&CRUNCH, G5, 0.018, 0.07, 0.6),
    (&WOOD, G5, 0.11, 0.05, 1.0),
    (&CRUNCH, D5, 0.128, 0.09, 0.9),
    (&CRUNCH, A4, 0.158, 0.12, 0.8),
    (&WOOD, C5, 0.18, 0.09, 0.7),
];

const STAR: &[Row] = &[
    (&MUSIC_BOX, G5, 0.0, 0.25, 0.6),
    (&MUSIC_BOX, C6, 0.05, 0.3, 0.7),
    (&MUSIC_BOX, E6, 0.1, 0.45, 0.7),
    (&MUSIC_BOX, G6, 0.15, 0.65, 0.6),
    (&KALIMBA, C5, 0.15, 0.5, 0.45),
];
