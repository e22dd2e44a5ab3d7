//! The garden waltz: a question, its answer, and a music-box bridge that leads back to the start.

use super::pitch::*;
use super::timbre::{BASS, KALIMBA, MARIMBA, MUSIC_BOX, Timbre};
use super::voice::Note;

const GAIN: f32 = 0.028;
const EIGHTH_SECONDS: f32 = 0.3;
const BAR_EIGHTHS: u8 = 6;
const BAR_SECONDS: f32 = BAR_EIGHTHS as f32 * EIGHTH_SECONDS;
const SECTION_BARS: usize = 8;
pub(super) const LOOP_SECONDS: f32 = (SECTIONS.len() * SECTION_BARS) as f32 * BAR_SECONDS;

/// A melody note rings this far into the next one.
const OVERLAP_SECONDS: f32 = 0.5;

/// The bass note, and the two notes that answer it.
struct Chord(Pitch, [Pitch; 2]);

const C_MAJOR: Chord = Chord(C3, [G3, E4]);
const C_OVER_E: Chord = Chord(E3, [G3, C4]);
const C_OVER_G: Chord = Chord(G2, [C4, E4]);
const D_MINOR: Chord = Chord(D3, [A3, F4]);
const E_MINOR: Chord = Chord(E3, [G3, B3]);
const E_MINOR_OVER_G: Chord = Chord(G2, [B3, E4]);
const F_MAJOR: Chord = Chord(F2, [A3, C4]);
const G_MAJOR: Chord = Chord(G2, [B3, D4]);
const G_OVER_B: Chord = Chord(B2, [G3, D4]);
const G_SEVENTH: Chord = Chord(G2, [B3, F4]);
const A_MINOR: Chord = Chord(A2, [C4, E4]);

/// A chord, and the melody over it as pitches with their lengths in eighth notes.
type Bar = (Chord, &'static [(Pitch, u8)]);
type Section = [Bar; SECTION_BARS];

const QUESTION: Section = [
    (C_MAJOR, &[(E5, 3), (G5, 1), (E5, 2)]),
    (G_OVER_B, &[(D5, 2), (G4, 4)]),
    (A_MINOR, &[(C5, 3), (E5, 1), (C5, 2)]),
    (E_MINOR_OVER_G, &[(B4, 2), (G4, 4)]),
    (F_MAJOR, &[(A4, 2), (C5, 1), (D5, 1), (F5, 2)]),
    (C_OVER_E, &[(G5, 3), (E5, 1), (C5, 2)]),
    (D_MINOR, &[(A4, 2), (F5, 2), (E5, 2)]),
    (G_MAJOR, &[(D5, 6)]),
];

const ANSWER: Section = [
    (C_MAJOR, &[(E5, 3), (G5, 1), (E5, 2)]),
    (G_OVER_B, &[(D5, 2), (G4, 2), (B4, 2)]),
    (A_MINOR, &[(C5, 3), (E5, 1), (A5, 2)]),
    (E_MINOR_OVER_G, &[(G5, 4), (E5, 2)]),
    (F_MAJOR, &[(F5, 2), (A5, 1), (G5, 1), (F5, 2)]),
    (C_OVER_G, &[(E5, 3), (C5, 1), (G4, 2)]),
    (G_SEVENTH, &[(A4, 1), (B4, 1), (F5, 2), (D5, 2)]),
    (C_MAJOR, &[(C5, 6)]),
];

const BRIDGE: Section = [
    (F_MAJOR, &[(A5, 4), (G5, 1), (F5, 1)]),
    (G_MAJOR, &[(G5, 2), (D5, 4)]),
    (E_MINOR, &[(G5, 4), (E5, 1), (D5, 1)]),
    (A_MINOR, &[(E5, 2), (C5, 4)]),
    (D_MINOR, &[(D5, 2), (F5, 2), (A5, 2)]),
    (A_MINOR, &[(C6, 3), (G5, 1), (E5, 2)]),
    (F_MAJOR, &[(A5, 2), (F5, 2), (C5, 2)]),
    (G_SEVENTH, &[(B4, 4), (D5, 2)]),
];

const SECTIONS: [(&Timbre, Section); 3] =
    [(&KALIMBA, QUESTION), (&KALIMBA, ANSWER), (&MUSIC_BOX, BRIDGE)];

pub(super) fn notes() -> Vec<Note> {
    let mut notes = Vec::new();
    let bars = SECTIONS.iter().flat_map(|(lead, bars)| bars.iter().map(move |bar| (*lead, bar)));
    for (index, (lead, (Chord(bass, [low, high]), melody))) in bars.enumerate() {
        let mut play = |timbre, pitch: Pitch, eighth: u8, seconds, strength: f32| {
            notes.push(Note {
                timbre,
                start_seconds: index as f32 * BAR_SECONDS + f32::from(eighth) * EIGHTH_SECONDS,
                seconds,
                hz: pitch.hz(),
                gain: GAIN * strength,
            });
        };
        play(&BASS, *bass, 0, BAR_SECONDS, 0.65);
        for (eighth, strength) in [(2, 0.4), (4, 0.3)] {
            play(&MARIMBA, *low, eighth, 0.7, strength);
            play(&MARIMBA, *high, eighth, 0.7, strength);
        }
        let mut eighth = 0;
        for &(pitch, eighths) in *melody {
            let seconds = f32::from(eighths) * EIGHTH_SECONDS + OVERLAP_SECONDS;
            // Leaning on the downbeat gives the waltz its lilt.
            let strength = if eighth == 0 { 1.0 } else { 0.8 };
            play(lead, pitch, eighth, seconds, strength);
            eighth += eighths;
        }
        debug_assert_eq!(eighth, BAR_EIGHTHS, "the melody must fill bar {index}");
    }
    notes
}
