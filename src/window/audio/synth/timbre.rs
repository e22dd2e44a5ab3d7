//! The instruments, each a few sine waves that die away at their own rates.

pub(super) const PARTIALS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Partial {
    /// Frequency, as a multiple of the note's.
    pub(super) ratio: f32,
    pub(super) gain: f32,
    pub(super) half_life_seconds: f32,
}

/// How the frequency moves during a note.
#[derive(Clone, Copy)]
pub(super) enum Motion {
    Steady,
    /// Starts `octaves` away from the note and settles on it.
    Slide {
        octaves: f32,
        half_life_seconds: f32,
    },
    /// A slide that wobbles as it settles.
    Spring {
        octaves: f32,
        half_life_seconds: f32,
        wobble_hz: f32,
    },
    /// Leaps about at random: noise, but with a peak no higher than a tone's.
    Rough {
        octaves: f32,
    },
}

pub(super) struct Timbre {
    pub(super) attack_seconds: f32,
    pub(super) partials: [Partial; PARTIALS],
    pub(super) motion: Motion,
}

const fn partial(ratio: f32, gain: f32, half_life_seconds: f32) -> Partial {
    Partial { ratio, gain, half_life_seconds }
}

pub(super) const MARIMBA: Timbre = Timbre {
    attack_seconds: 0.004,
    partials: [partial(1.0, 1.0, 0.13), partial(4.0, 0.2, 0.035), partial(9.2, 0.03, 0.01)],
    motion: Motion::Steady,
};

pub(super) const KALIMBA: Timbre = Timbre {
    attack_seconds: 0.004,
    partials: [partial(1.0, 1.0, 0.28), partial(2.0, 0.16, 0.14), partial(5.9, 0.07, 0.02)],
    motion: Motion::Steady,
};

pub(super) const MUSIC_BOX: Timbre = Timbre {
    attack_seconds: 0.003,
    partials: [partial(1.0, 1.0, 0.36), partial(3.0, 0.12, 0.14), partial(5.4, 0.04, 0.04)],
    motion: Motion::Steady,
};

pub(super) const BASS: Timbre = Timbre {
    attack_seconds: 0.015,
    partials: [partial(1.0, 1.0, 0.45), partial(2.0, 0.5, 0.3), partial(3.0, 0.18, 0.18)],
    motion: Motion::Steady,
};

pub(super) const HUM: Timbre = Timbre {
    attack_seconds: 0.02,
    partials: [partial(1.0, 1.0, 0.25), partial(2.0, 0.45, 0.18), partial(3.0, 0.18, 0.1)],
    motion: Motion::Slide { octaves: 0.07, half_life_seconds: 0.025 },
};

pub(super) const WHISTLE: Timbre = Timbre {
    attack_seconds: 0.025,
    partials: [partial(1.0, 1.0, 0.3), partial(2.0, 0.14, 0.2), partial(3.0, 0.05, 0.1)],
    motion: Motion::Slide { octaves: -0.3, half_life_seconds: 0.04 },
};

pub(super) const BOING: Timbre = Timbre {
    attack_seconds: 0.006,
    partials: [partial(1.0, 1.0, 0.1), partial(2.0, 0.3, 0.07), partial(3.0, 0.1, 0.04)],
    motion: Motion::Spring { octaves: -0.8, half_life_seconds: 0.04, wobble_hz: 17.0 },
};

pub(super) const WOOD: Timbre = Timbre {
    attack_seconds: 0.0025,
    partials: [partial(1.0, 1.0, 0.011), partial(2.3, 0.55, 0.007), partial(3.9, 0.3, 0.004)],
    motion: Motion::Rough { octaves: 0.12 },
};

pub(super) const CRUNCH: Timbre = Timbre {
    attack_seconds: 0.003,
    partials: [partial(1.0, 1.0, 0.022), partial(3.1, 0.75, 0.016), partial(7.3, 0.4, 0.011)],
    motion: Motion::Rough { octaves: 0.9 },
};

pub(super) const FLUTE: Timbre = Timbre {
    attack_seconds: 0.06,
    partials: [partial(1.0, 1.0, 1.1), partial(2.0, 0.2, 0.7), partial(3.0, 0.07, 0.4)],
    motion: Motion::Slide { octaves: -0.02, half_life_seconds: 0.03 },
};

pub(super) const CHIRP: Timbre = Timbre {
    attack_seconds: 0.01,
    partials: [partial(1.0, 1.0, 0.12), partial(2.0, 0.18, 0.07), partial(3.0, 0.04, 0.04)],
    motion: Motion::Slide { octaves: -0.6, half_life_seconds: 0.025 },
};

pub(super) const LAUGH: Timbre = Timbre {
    attack_seconds: 0.012,
    partials: [partial(1.0, 1.0, 0.08), partial(2.0, 0.5, 0.06), partial(4.0, 0.14, 0.04)],
    motion: Motion::Slide { octaves: 0.25, half_life_seconds: 0.03 },
};

pub(super) const TWANG: Timbre = Timbre {
    attack_seconds: 0.005,
    partials: [partial(1.0, 1.0, 0.17), partial(2.0, 0.55, 0.13), partial(3.0, 0.3, 0.08)],
    motion: Motion::Spring { octaves: -0.7, half_life_seconds: 0.13, wobble_hz: 12.0 },
};

pub(super) const DRIP: Timbre = Timbre {
    attack_seconds: 0.003,
    partials: [partial(1.0, 1.0, 0.025), partial(2.0, 0.08, 0.012), partial(3.0, 0.03, 0.008)],
    motion: Motion::Slide { octaves: -0.7, half_life_seconds: 0.012 },
};

pub(super) const BREATH: Timbre = Timbre {
    attack_seconds: 0.02,
    partials: [partial(1.0, 1.0, 0.05), partial(2.0, 0.3, 0.04), partial(3.0, 0.1, 0.03)],
    motion: Motion::Rough { octaves: 0.25 },
};
