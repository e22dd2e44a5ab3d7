//! Repeatable randomness, kept apart from the game's so that sound never changes a roll.

pub(super) struct Scatter(u64);

impl Scatter {
    pub(super) fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// The next value between `-spread` and `spread`.
    pub(super) fn within(&mut self, spread: f32) -> f32 {
        const LARGE_ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        // Folding the high half down stops neighbouring seeds from giving related values.
        self.0 = (self.0 ^ (self.0 >> 32)).wrapping_add(1).wrapping_mul(LARGE_ODD);
        spread * (self.0 as i64 as f32 / i64::MAX as f32)
    }
}
