//! The notes of C major, the key of every sound.

/// Scale steps above middle C, so a note outside the key cannot be written.
#[derive(Clone, Copy)]
pub(super) struct Pitch(i8);

const MIDDLE_C_HZ: f32 = 261.625_56;
const SCALE_SEMITONES: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE: i8 = SCALE_SEMITONES.len() as i8;

pub(super) const F2: Pitch = Pitch(-11);
pub(super) const G2: Pitch = Pitch(-10);
pub(super) const A2: Pitch = Pitch(-9);
pub(super) const B2: Pitch = Pitch(-8);
pub(super) const C3: Pitch = Pitch(-7);
pub(super) const D3: Pitch = Pitch(-6);
pub(super) const E3: Pitch = Pitch(-5);
pub(super) const F3: Pitch = Pitch(-4);
pub(super) const G3: Pitch = Pitch(-3);
pub(super) const A3: Pitch = Pitch(-2);
pub(super) const B3: Pitch = Pitch(-1);
pub(super) const C4: Pitch = Pitch(0);
pub(super) const D4: Pitch = Pitch(1);
pub(super) const E4: Pitch = Pitch(2);
pub(super) const F4: Pitch = Pitch(3);
pub(super) const G4: Pitch = Pitch(4);
pub(super) const A4: Pitch = Pitch(5);
pub(super) const B4: Pitch = Pitch(6);
pub(super) const C5: Pitch = Pitch(7);
pub(super) const D5: Pitch = Pitch(8);
pub(super) const E5: Pitch = Pitch(9);
pub(super) const F5: Pitch = Pitch(10);
pub(super) const G5: Pitch = Pitch(11);
pub(super) const A5: Pitch = Pitch(12);
pub(super) const B5: Pitch = Pitch(13);
pub(super) const C6: Pitch = Pitch(14);
pub(super) const D6: Pitch = Pitch(15);
pub(super) const E6: Pitch = Pitch(16);
pub(super) const G6: Pitch = Pitch(18);

impl Pitch {
    pub(super) fn hz(self) -> f32 {
        let semitones = SCALE_SEMITONES[self.degree()];
        let octaves = f32::from(self.0.div_euclid(OCTAVE)) + f32::from(semitones) / 12.0;
        MIDDLE_C_HZ * octaves.exp2()
    }

    /// Climbs past F and B, the two notes most likely to clash with the music.
    pub(super) fn up_pentatonic(self, steps: u32) -> Self {
        (0..steps).fold(self, |pitch, _| {
            let next = Self(pitch.0 + 1);
            let clashes = [F4.degree(), B4.degree()].contains(&next.degree());
            Self(next.0 + i8::from(clashes))
        })
    }

    fn degree(self) -> usize {
        self.0.rem_euclid(OCTAVE) as usize
    }
}
