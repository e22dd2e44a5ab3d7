//! Every sound in the game, synthesised as it plays. See `docs/sound.md`.

mod effects;
mod mixer;
mod music;
mod pitch;
mod scatter;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

pub(crate) use mixer::Samples;

pub(crate) const SAMPLE_RATE: u32 = 44_100;

/// No variation of any effect lasts longer than this.
pub(crate) const LONGEST_EFFECT_SECONDS: f32 = 2.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Click,
    Dice,
    Flower,
    Tree,
    Refusal,
    LostTurn,
    Hop,
    Munch,
    Puzzled,
    NextTurn,
    Undo,
    Hint,
    Win,
    /// The rabbit has won, and dozes off.
    Lullaby,
    Gift,
    /// A tree turns into a flower.
    Magic,
    /// The rabbit is poked.
    Squeak,
    /// Nancy is poked.
    Giggle,
    /// A toadstool or a face is poked.
    Boing,
    /// The watering can pours.
    Sprinkle,
    /// The butterfly takes off.
    Flutter,
    /// Nancy's kind "uh-oh".
    Warning,
    /// A picture is taken.
    Shutter,
    /// A star or an award appears.
    Star,
}

/// One playing of an effect. The same `variation` always gives the same samples.
pub(crate) fn effect(effect: Effect, variation: u32) -> Samples {
    let notes = effects::notes(effect, variation);
    debug_assert!(notes.iter().all(|note| note.end_seconds() <= LONGEST_EFFECT_SECONDS));
    Samples::once(notes)
}

/// The background tunes in turn, without end.
pub(crate) fn music() -> Samples {
    Samples::looped(music::notes(), music::LOOP_SECONDS)
}
