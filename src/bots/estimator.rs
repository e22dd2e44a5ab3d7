//! Learned values for gardens too large to solve: a sum of weights, one for each feature.

use super::{
    features::Features,
    packed::{Layout, Packed},
    search::Values,
};
use crate::rules::{GardenSize, Item, Position};

/// A stored weight is an `i16` in these units. Sums of such weights are exact in an `f32`, so
/// every machine makes the same choice and mirrored places tie.
const WEIGHT_A_TURN: f32 = 256.0;

pub(crate) struct Estimator {
    pub(crate) features: Features,
    pub(crate) weights: Vec<f32>,
}

impl Estimator {
    /// Weights that `bytes` does not reach are zero.
    pub(crate) fn from_bytes(size: GardenSize, bytes: &[u8]) -> Self {
        let features = Features::new(size);
        let decode = |&stored: &[u8; 2]| f32::from(i16::from_le_bytes(stored)) / WEIGHT_A_TURN;
        let mut weights: Vec<f32> = bytes.as_chunks().0.iter().map(decode).collect();
        weights.resize(features.weights(), 0.0);
        Self { features, weights }
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.features.layout()
    }

    #[cfg(feature = "bench")]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let encode = |weight: &f32| ((weight * WEIGHT_A_TURN).round() as i16).to_le_bytes();
        self.weights.iter().flat_map(encode).collect()
    }
}

impl Values for Estimator {
    fn pack(&self, position: &Position) -> Packed {
        self.layout().pack(position)
    }

    fn plantings(&self, garden: Packed, item: Item) -> impl Iterator<Item = Packed> {
        self.layout().plantings(garden, item)
    }

    fn has_seedlings(&self) -> bool {
        false
    }

    fn turns_left(&self, garden: Packed) -> f64 {
        if garden == self.layout().full() {
            return 0.0;
        }
        let mut turns = 0.0;
        self.features.select(garden, |weight| turns += self.weights[weight]);
        // However strange a garden is to the weights, filling it takes a turn.
        f64::from(turns).max(1.0)
    }
}
