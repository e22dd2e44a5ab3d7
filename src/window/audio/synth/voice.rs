//! Turns one note into samples.

use std::f32::consts::TAU;

use super::{
    SAMPLE_RATE,
    scatter::Scatter,
    timbre::{Motion, PARTIALS, Partial, Timbre},
};

/// Notes start, stop and bend only between blocks, which leaves plain arithmetic for each sample.
pub(super) const BLOCK_SAMPLES: usize = 32;
pub(super) type Block = [f32; BLOCK_SAMPLES];

const SAMPLE_SECONDS: f32 = 1.0 / SAMPLE_RATE as f32;
const BLOCK_SECONDS: f32 = BLOCK_SAMPLES as f32 * SAMPLE_SECONDS;

/// The closing share of a note, over which it fades to nothing.
const RELEASE_SHARE: f32 = 0.4;

/// Dropping a partial this quiet saves work and keeps it from becoming a slow subnormal number.
const INAUDIBLE: f32 = 1e-5;

pub(super) fn whole_blocks(seconds: f32) -> u32 {
    (seconds / BLOCK_SECONDS) as u32
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) timbre: &'static Timbre,
    pub(super) start_seconds: f32,
    pub(super) seconds: f32,
    pub(super) hz: f32,
    pub(super) gain: f32,
}

impl Note {
    pub(super) fn end_seconds(&self) -> f32 {
        self.start_seconds + self.seconds
    }
}

/// A note that is sounding.
pub(super) struct Voice {
    note: Note,
    oscillators: [Oscillator; PARTIALS],
    scatter: Scatter,
    age_blocks: u32,
    length_blocks: u32,
}

impl Voice {
    pub(super) fn new(note: Note) -> Self {
        Self {
            note,
            oscillators: note.timbre.partials.map(|partial| Oscillator::new(partial, &note)),
            scatter: Scatter::new(note.hz.to_bits()),
            age_blocks: 0,
            length_blocks: whole_blocks(note.seconds),
        }
    }

    pub(super) fn is_sounding(&self) -> bool {
        self.age_blocks < self.length_blocks
    }

    pub(super) fn add_next_block(&mut self, block: &mut Block) {
        let from = self.envelope(self.age_blocks);
        let to = self.envelope(self.age_blocks + 1);
        let age_seconds = self.age_blocks as f32 * BLOCK_SECONDS;
        for oscillator in &mut self.oscillators {
            if oscillator.is_audible() {
                if let Some(octaves) = bend(self.note.timbre.motion, age_seconds, &mut self.scatter)
                {
                    oscillator.tune(self.note.hz * octaves.exp2());
                }
                oscillator.add_to(block, from, to);
            }
        }
        self.age_blocks += 1;
    }

    /// Zero at both ends of the note, with rounded corners, so that nothing clicks.
    fn envelope(&self, age_blocks: u32) -> f32 {
        let (age, length) = (age_blocks as f32, self.length_blocks as f32);
        let attack = age * BLOCK_SECONDS / self.note.timbre.attack_seconds;
        let release = (length - age) / (length * RELEASE_SHARE);
        let open = attack.min(release).clamp(0.0, 1.0);
        open * open * (3.0 - 2.0 * open)
    }
}

/// Octaves away from the written note, or `None` where there is never a need to retune.
fn bend(motion: Motion, age_seconds: f32, scatter: &mut Scatter) -> Option<f32> {
    match motion {
        Motion::Steady => None,
        Motion::Slide { octaves, half_life_seconds } => {
            Some(octaves * remaining(age_seconds, half_life_seconds))
        }
        Motion::Spring { octaves, half_life_seconds, wobble_hz } => {
            let wobble = (TAU * wobble_hz * age_seconds).cos();
            Some(octaves * remaining(age_seconds, half_life_seconds) * (0.6 + 0.4 * wobble))
        }
        Motion::Rough { octaves } => Some(scatter.within(octaves)),
    }
}

fn remaining(seconds: f32, half_life_seconds: f32) -> f32 {
    (-seconds / half_life_seconds).exp2()
}

/// A point spiralling in to the origin: its height is a decaying sine wave.
struct Oscillator {
    partial: Partial,
    point: (f32, f32),
    /// The complex number that turns and shrinks `point` by one sample's worth.
    step: (f32, f32),
}

impl Oscillator {
    fn new(partial: Partial, note: &Note) -> Self {
        let mut oscillator =
            Self { partial, point: (note.gain * partial.gain, 0.0), step: (0.0, 0.0) };
        oscillator.tune(note.hz);
        oscillator
    }

    fn tune(&mut self, note_hz: f32) {
        let (sin, cos) = (TAU * note_hz * self.partial.ratio * SAMPLE_SECONDS).sin_cos();
        let shrink = remaining(SAMPLE_SECONDS, self.partial.half_life_seconds);
        self.step = (cos * shrink, sin * shrink);
    }

    fn is_audible(&self) -> bool {
        self.point.0.abs() + self.point.1.abs() > INAUDIBLE
    }

    fn add_to(&mut self, block: &mut Block, from_level: f32, to_level: f32) {
        let (mut x, mut y) = self.point;
        let (cos, sin) = self.step;
        let mut level = from_level;
        let slope = (to_level - from_level) / BLOCK_SAMPLES as f32;
        for sample in block {
            *sample += y * level;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
            level += slope;
        }
        self.point = (x, y);
    }
}
