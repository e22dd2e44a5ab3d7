//! A section's Markdown table. A missed budget is shown, and only a fault fails the run.

use std::time::Duration;

use crate::{Error, Result};

const ERRORS_SHOWN: usize = 5;

#[derive(Clone, Copy)]
pub enum Budget {
    None,
    Under(f64),
    RatioAtMost(f64),
    RatioAtLeast(f64),
}

pub struct Report {
    title: String,
    rows: Vec<String>,
    faults: Vec<String>,
}

impl Report {
    /// `baseline` heads the column that figures are compared with.
    pub fn new(title: String, baseline: &str) -> Self {
        let head = format!("| | Server | {baseline} | Ratio | Budget | Met |");
        Self { title, rows: vec![head, "|---|---|---|---|---|---|".to_owned()], faults: Vec::new() }
    }

    pub fn count(&mut self, what: &str, count: usize) {
        self.row(what, [count.to_string(), String::new(), String::new()], None);
    }

    pub fn figure(&mut self, what: &str, value: f64, baseline: Option<f64>, budget: Budget) {
        let ratio = baseline.map(|baseline| value / baseline);
        let verdict = match budget {
            Budget::None => None,
            Budget::Under(most) => Some((format!("Under {most}"), value < most)),
            Budget::RatioAtMost(most) => {
                Some((format!("Ratio at most {most}"), ratio.is_some_and(|it| it <= most)))
            }
            Budget::RatioAtLeast(least) => {
                Some((format!("Ratio at least {least:.2}"), ratio.is_some_and(|it| it >= least)))
            }
        };
        let ratio = ratio.map(|ratio| format!("{ratio:.2}")).unwrap_or_default();
        self.row(what, [rounded(value), baseline.map(rounded).unwrap_or_default(), ratio], verdict);
    }

    /// Fails the run unless there are none.
    pub fn faults(&mut self, what: &str, count: usize) {
        let verdict = Some(("0".to_owned(), count == 0));
        self.row(what, [count.to_string(), String::new(), String::new()], verdict);
        if count > 0 {
            self.faults.push(format!("{what}: {count}"));
        }
    }

    pub fn errors(&mut self, what: &str, errors: &[Error]) {
        self.faults(what, errors.len());
        self.faults.extend(errors.iter().take(ERRORS_SHOWN).map(|error| format!("  {error}")));
    }

    pub fn print(self) -> Result {
        println!("### {}\n\n{}\n", self.title, self.rows.join("\n"));
        if self.faults.is_empty() { Ok(()) } else { Err(self.faults.join("\n").into()) }
    }

    fn row(&mut self, what: &str, figures: [String; 3], verdict: Option<(String, bool)>) {
        let (budget, met) = verdict
            .map(|(budget, is_met)| (budget, if is_met { "Yes" } else { "**No**" }))
            .unwrap_or_default();
        self.rows.push(format!("| {what} | {} | {budget} | {met} |", figures.join(" | ")));
    }
}

/// In milliseconds, of sorted `waits`.
pub fn percentile(waits: &[Duration], percent: usize) -> f64 {
    let rank: usize = (waits.len() * percent).div_ceil(100).saturating_sub(1);
    waits.get(rank).map_or(f64::NAN, |wait: &Duration| 1000.0 * wait.as_secs_f64())
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0))
}
