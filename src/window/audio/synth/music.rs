//! Two tunes that take turns.
//!
//! The waltz is a question, its answer, and a music-box bridge. The stroll is a slower flute song
//! in four, over broken chords, that sets out in A minor and comes home to C.

use super::{
    pitch::*,
    timbre::{BASS, FLUTE, KALIMBA, MARIMBA, MUSIC_BOX, Timbre},
    voice::Note,
};

const GAIN: f32 = 0.028;
const SECTION_BARS: usize = 8;

pub(super) const TUNES: [Tune; 2] = [WALTZ, STROLL];
pub(super) const LOOP_SECONDS: f32 = WALTZ.seconds() + STROLL.seconds();

pub(super) struct Tune {
    eighth_seconds: f32,
    bar_eighths: u8,
    /// A melody note rings this far into the next one.
    overlap_seconds: f32,
    /// The melody's strength on a bar's first beat, and on the rest.
    accents: [f32; 2],
    backing: &'static [Backing],
    sections: &'static [(&'static Timbre, Section)],
}

/// A note of every bar: instrument, part of the chord, eighth, length in seconds, strength.
type Backing = (&'static Timbre, Part, u8, f32, f32);

#[derive(Clone, Copy)]
enum Part {
    Bass,
    Low,
    High,
}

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

const WALTZ: Tune = Tune {
    eighth_seconds: 0.3,
    bar_eighths: 6,
    overlap_seconds: 0.5,
    // Leaning on the downbeat gives the waltz its lilt.
    accents: [1.0, 0.8],
    backing: &[
        (&BASS, Part::Bass, 0, 1.8, 0.65),
        (&MARIMBA, Part::Low, 2, 0.7, 0.4),
        (&MARIMBA, Part::High, 2, 0.7, 0.4),
        (&MARIMBA, Part::Low, 4, 0.7, 0.3),
        (&MARIMBA, Part::High, 4, 0.7, 0.3),
    ],
    sections: &[(&KALIMBA, QUESTION), (&KALIMBA, ANSWER), (&MUSIC_BOX, BRIDGE)],
};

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

const STROLL: Tune = Tune {
    eighth_seconds: 0.34,
    bar_eighths: 8,
    // A flute holds its note, so a long overlap would sound two at once.
    overlap_seconds: 0.12,
    accents: [0.95, 0.87],
    backing: &[
        (&BASS, Part::Bass, 0, 2.0, 0.7),
        (&KALIMBA, Part::Low, 1, 0.9, 0.36),
        (&KALIMBA, Part::High, 2, 0.9, 0.4),
        (&KALIMBA, Part::Low, 3, 0.9, 0.29),
        (&BASS, Part::Bass, 4, 1.8, 0.48),
        (&KALIMBA, Part::Low, 5, 0.9, 0.31),
        (&KALIMBA, Part::High, 6, 1.8, 0.4),
    ],
    sections: &[(&FLUTE, SETTING_OUT), (&FLUTE, COMING_HOME)],
};

const SETTING_OUT: Section = [
    (A_MINOR, &[(A4, 1), (C5, 1), (E5, 3), (D5, 1), (C5, 2)]),
    (F_MAJOR, &[(A4, 1), (C5, 1), (F5, 3), (E5, 1), (C5, 2)]),
    (C_MAJOR, &[(E5, 2), (G5, 2), (E5, 1), (D5, 1), (C5, 2)]),
    (G_MAJOR, &[(D5, 6), (B4, 2)]),
    (A_MINOR, &[(A4, 1), (C5, 1), (E5, 3), (G5, 1), (A5, 2)]),
    (E_MINOR, &[(G5, 3), (E5, 1), (B4, 4)]),
    (D_MINOR, &[(D5, 1), (E5, 1), (F5, 2), (D5, 2), (A4, 2)]),
    (E_MINOR, &[(B4, 8)]),
];

const COMING_HOME: Section = [
    (F_MAJOR, &[(C5, 1), (F5, 1), (A5, 3), (G5, 1), (F5, 2)]),
    (C_OVER_E, &[(C5, 1), (E5, 1), (G5, 3), (E5, 1), (C5, 2)]),
    (D_MINOR, &[(A4, 1), (D5, 1), (F5, 3), (E5, 1), (D5, 2)]),
    (A_MINOR, &[(E5, 6), (C5, 2)]),
    (F_MAJOR, &[(A4, 1), (C5, 1), (F5, 3), (G5, 1), (A5, 2)]),
    (C_OVER_G, &[(G5, 3), (E5, 1), (C5, 4)]),
    (G_SEVENTH, &[(D5, 1), (E5, 1), (F5, 2), (D5, 2), (B4, 2)]),
    (C_MAJOR, &[(C5, 8)]),
];

impl Tune {
    const fn bar_seconds(&self) -> f32 {
        self.bar_eighths as f32 * self.eighth_seconds
    }

    pub(super) const fn seconds(&self) -> f32 {
        (self.sections.len() * SECTION_BARS) as f32 * self.bar_seconds()
    }

    pub(super) fn notes(&self, start_seconds: f32) -> Vec<Note> {
        let mut notes = Vec::new();
        let bars =
            self.sections.iter().flat_map(|(lead, bars)| bars.iter().map(move |bar| (*lead, bar)));
        for (index, (lead, (Chord(bass, [low, high]), melody))) in bars.enumerate() {
            let bar_start = start_seconds + index as f32 * self.bar_seconds();
            let mut play = |timbre, pitch: Pitch, eighth: u8, seconds, strength: f32| {
                notes.push(Note {
                    timbre,
                    start_seconds: bar_start + f32::from(eighth) * self.eighth_seconds,
                    seconds,
                    hz: pitch.hz(),
                    gain: GAIN * strength,
                });
            };
            for &(timbre, part, eighth, seconds, strength) in self.backing {
                let pitch = match part {
                    Part::Bass => bass,
                    Part::Low => low,
                    Part::High => high,
                };
                play(timbre, *pitch, eighth, seconds, strength);
            }
            let mut eighth = 0;
            for &(pitch, eighths) in *melody {
                let seconds = f32::from(eighths) * self.eighth_seconds + self.overlap_seconds;
                play(lead, pitch, eighth, seconds, self.accents[usize::from(eighth > 0)]);
                eighth += eighths;
            }
            debug_assert_eq!(eighth, self.bar_eighths, "the melody must fill bar {index}");
        }
        notes
    }
}

pub(super) fn notes() -> Vec<Note> {
    let mut notes = Vec::new();
    let mut start_seconds = 0.0;
    for tune in TUNES {
        notes.extend(tune.notes(start_seconds));
        start_seconds += tune.seconds();
    }
    notes
}
