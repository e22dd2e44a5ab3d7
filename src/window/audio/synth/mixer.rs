//! Plays a list of notes as a stream, one small block at a time.

use super::voice::{BLOCK_SAMPLES, Block, Note, Voice, whole_blocks};

/// Mono sound at [`SAMPLE_RATE`](super::SAMPLE_RATE).
pub(crate) struct Samples {
    notes: Vec<Note>,
    notes_started: usize,
    voices: Vec<Voice>,
    clock_blocks: u32,
    loop_blocks: Option<u32>,
    block: Block,
    samples_taken: usize,
}

impl Samples {
    pub(super) fn once(mut notes: Vec<Note>) -> Self {
        notes.sort_by(|a, b| a.start_seconds.total_cmp(&b.start_seconds));
        Self {
            notes,
            notes_started: 0,
            voices: Vec::new(),
            clock_blocks: 0,
            loop_blocks: None,
            block: [0.0; BLOCK_SAMPLES],
            samples_taken: BLOCK_SAMPLES,
        }
    }

    pub(super) fn looped(notes: Vec<Note>, loop_seconds: f32) -> Self {
        Self { loop_blocks: Some(whole_blocks(loop_seconds)), ..Self::once(notes) }
    }

    fn is_over(&self) -> bool {
        self.loop_blocks.is_none()
            && self.notes_started == self.notes.len()
            && self.voices.is_empty()
    }

    fn mix_next_block(&mut self) {
        // Only the score rewinds: sounding voices ring on across the join.
        if self.loop_blocks == Some(self.clock_blocks) {
            self.clock_blocks = 0;
            self.notes_started = 0;
        }
        while let Some(&note) = self.notes.get(self.notes_started)
            && whole_blocks(note.start_seconds) <= self.clock_blocks
        {
            self.voices.push(Voice::new(note));
            self.notes_started += 1;
        }
        self.block = [0.0; BLOCK_SAMPLES];
        self.voices.retain_mut(|voice| {
            voice.add_next_block(&mut self.block);
            voice.is_sounding()
        });
        self.clock_blocks += 1;
        self.samples_taken = 0;
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == BLOCK_SAMPLES {
            if self.is_over() {
                return None;
            }
            self.mix_next_block();
        }
        let sample = self.block[self.samples_taken];
        self.samples_taken += 1;
        Some(sample)
    }
}
