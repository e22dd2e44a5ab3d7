//! Nancy's tour: six gardens in each of four seasons. Each has a lesson in `tour-lesson`.

use crate::rules::{Creature, Level, Seed, TourGarden};

/// Each shape, with a seed that lets best play win. docs/challenges.md says how they were chosen.
const GARDENS: [(&str, u32); TourGarden::COUNT] = [
    ("--o/--o/-oo", 3_110_720),
    ("o-o/---/--o", 3_255_326),
    ("---/---/ooo", 3_329_355),
    ("o--/---/---", 3_405_419),
    ("oooo/----/----/oooo", 3_505_547),
    ("--oo/--oo/oo--/oo--", 3_608_084),
    ("--oo/--oo/----/----", 2_070_842),
    ("o--o/----/----/o--o", 2_080_382),
    ("--oo/----/----/oo--", 2_090_218),
    ("-o--/----/----/--o-", 2_103_106),
    ("ooooo/--o--/--o--/-----/ooooo", 2_110_600),
    ("----/-o--/----/----", 2_120_332),
    ("o---/----/----/---o", 2_130_189),
    ("----/----/----/oooo", 2_140_303),
    ("oo-oo/o---o/-----/o---o/oo-oo", 2_150_107),
    ("--ooo/---oo/o---o/oo---/ooo--", 2_160_076),
    ("o-o-o/-----/-----/o---o/oo-oo", 2_170_514),
    ("----/--o-/--o-/----", 2_180_040),
    ("oooooo/oooooo/------/------/oooooo/oooooo", 2_190_149),
    ("--ooo/--ooo/--ooo/-----/-----", 2_200_220),
    ("o--oo/o----/--o--/----o/oo--o", 2_210_003),
    ("ooooo/-----/-----/-----/ooooo", 2_220_017),
    ("--o--/-----/o---o/o---o/ooooo", 2_230_412),
    ("oo--oo/oo--oo/o----o/o----o/oo--oo/oo--oo", 2_240_169),
];

/// What the gardens of spring had at first. Stored games are still known by them.
const FIRST_SEEDS: [u32; 6] = [2_011_036, 2_021_733, 2_030_705, 2_040_717, 2_050_067, 2_060_164];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl TourGarden {
    pub(crate) fn season(self) -> Season {
        Season::ALL[usize::from(self.number() - 1) * Season::ALL.len() / Self::COUNT]
    }

    pub(super) fn ground(self) -> (&'static str, Seed) {
        let (rows, seed) = GARDENS[usize::from(self.number() - 1)];
        (rows, Seed(seed))
    }

    pub(super) fn first_seed(self) -> Seed {
        match FIRST_SEEDS.get(usize::from(self.number() - 1)) {
            Some(&seed) => Seed(seed),
            None => self.ground().1,
        }
    }
}

impl Season {
    pub(crate) const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    pub(crate) fn gardens(self) -> impl Iterator<Item = TourGarden> {
        TourGarden::all().filter(move |garden| garden.season() == self)
    }

    pub(super) fn rival(self) -> (Level, Creature) {
        match self {
            Self::Spring => (Level::Easy, Creature::Snail),
            Self::Summer => (Level::Medium, Creature::Duck),
            Self::Autumn => (Level::Hard, Creature::Hedgehog),
            Self::Winter => (Level::Hard, Creature::Nancy),
        }
    }
}
