//! Why a set-up with twists is refused.

use super::{Cause, Words, say};
use crate::{
    options::BadOptions,
    rules::{BadAdvantage, BadDay, BadHeadStart, BadPlot, Plot},
};

impl Cause for BadPlot {
    fn clause(&self, words: &Words) -> String {
        match *self {
            Self::OffGrid(at) => say!(words, "cause-pond-off-grid", at = at.to_string()),
            Self::TooLittleSoil(soil) => {
                say!(words, "cause-too-little-soil", least = Plot::LEAST_SOIL, soil = soil)
            }
        }
    }
}

impl Cause for BadHeadStart {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::Misfit(misfit) => misfit.clause(words),
            Self::FillsGarden => say!(words, "cause-head-start-fills"),
        }
    }
}

impl Cause for BadAdvantage {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::Stray => say!(words, "cause-advantage-stray"),
            Self::LittleComputer => say!(words, "cause-little-computer"),
            Self::NotTurns => say!(words, "cause-head-start-turns"),
        }
    }
}

impl Cause for BadDay {
    fn clause(&self, words: &Words) -> String {
        say!(words, "cause-day")
    }
}

impl Cause for BadOptions {
    fn clause(&self, words: &Words) -> String {
        match self {
            Self::Roster(fault) => fault.clause(words),
            Self::SizeAndGarden => say!(words, "cause-size-and-garden"),
            Self::HeadStart(fault) => say!(words, "cause-head-start-too-large", most = fault.most),
            Self::DailyAndMore => say!(words, "cause-daily-and-more"),
        }
    }
}
