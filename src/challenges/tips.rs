//! Each tour garden's tip as a picture. `tour-lesson` says the same in words.

use crate::rules::{
    GardenMap,
    Item::{self, Flower, Tree},
    Position, Square, TourGarden,
};

/// The garden planted as Nancy advises, and the slip that she warns of.
const TIPS: [(&str, Item, [u8; 2]); TourGarden::COUNT] = [
    ("tto/tto/foo", Flower, [1, 0]),
    ("ofo/ttf/tto", Flower, [1, 1]),
    ("ftt/ftt/ooo", Flower, [1, 1]),
    ("ott/ftt/fff", Flower, [1, 1]),
    ("oooo/tttt/tttt/oooo", Tree, [1, 1]),
    ("ffoo/ffoo/oott/oott", Flower, [2, 2]),
    ("ttoo/ttoo/tttt/tttt", Tree, [1, 0]),
    ("offo/tttt/tttt/offo", Flower, [1, 1]),
    ("ttoo/tt--/--tt/oott", Tree, [1, 1]),
    ("fott/fftt/ttff/ttof", Flower, [1, 2]),
    ("ooooo/ttott/ttott/fffff/ooooo", Flower, [2, 1]),
    ("fftt/fott/tttt/tttt", Flower, [2, 2]),
    ("o-tt/tttt/tt--/---o", Tree, [1, 1]),
    ("ffff/tttt/tttt/oooo", Flower, [1, 1]),
    ("oofoo/ott-o/ftt-f/o---o/oofoo", Flower, [2, 2]),
    ("ttooo/ttfoo/offfo/ooftt/ooott", Flower, [1, 1]),
    ("ofofo/tt-tt/tt-tt/o---o/oofoo", Flower, [1, 1]),
    ("ttff/ttof/ttof/ttff", Flower, [1, 1]),
    ("oooooo/oooooo/tttttt/tttttt/oooooo/oooooo", Tree, [2, 1]),
    ("ttooo/ttooo/ttooo/ttftt/ffftt", Flower, [3, 1]),
    ("offoo/offtt/ttott/tttto/ootto", Flower, [1, 3]),
    ("ooooo/f---f/tt-tt/tt-tt/ooooo", Flower, [2, 1]),
    ("ttott/ttftt/ott-o/ott-o/ooooo", Flower, [1, 1]),
    ("oottoo/oottoo/otttto/otttto/oottoo/oottoo", Tree, [2, 2]),
];

pub(crate) struct Tip {
    /// Good places, which do not overlap.
    pub(crate) plants: Vec<(Item, Square)>,
    /// A tempting place that costs turns.
    pub(crate) slip: (Item, Square),
}

impl TourGarden {
    pub(crate) fn tip(self) -> Tip {
        let (rows, item, slip): (&str, Item, [u8; 2]) = TIPS[usize::from(self.number() - 1)];
        let map: GardenMap = rows.parse().expect("a test reads every tip");
        let mut garden: Position = Position::empty(*map.plot());
        let mut plants: Vec<(Item, Square)> = Vec::new();
        for at in map.size().squares() {
            if let Some(item) = map.on(at).filter(|_| !garden.is_planted(at)) {
                garden = garden.with(item, at);
                plants.push((item, at));
            }
        }
        Tip { plants, slip: (item, slip.into()) }
    }
}

impl Tip {
    /// The good place that is nearest to the slip.
    pub(crate) fn instead(&self) -> Square {
        let (slipped, slip): (Item, Square) = self.slip;
        let steps = |at: Square| at.row.abs_diff(slip.row) + at.column.abs_diff(slip.column);
        let alike = self.plants.iter().filter(|plant: &&(Item, Square)| plant.0 == slipped);
        alike
            .min_by_key(|plant: &&(Item, Square)| steps(plant.1))
            .expect("a test reads every tip")
            .1
    }
}
