//! The mean of a sample, and how far to trust it.

use std::fmt;

pub(super) struct Mean {
    mean: f64,
    /// Half the width of the 95% interval.
    margin: f64,
}

impl Mean {
    pub(super) fn of(sample: &[f64]) -> Self {
        let count = sample.len() as f64;
        let mean = sample.iter().sum::<f64>() / count;
        let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
        Self { mean, margin: 1.96 * (squares / (count - 1.0) / count).sqrt() }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = out.precision().unwrap_or(2);
        write!(out, "{:.decimals$} ± {:.decimals$}", self.mean, self.margin)
    }
}
