//! A day of the calendar.

use std::{fmt, str::FromStr};

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::half_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(NaiveDate);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadDay;

impl Day {
    /// 1 for the first day of the year 1.
    pub(crate) fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    pub(crate) fn after(self, days: i32) -> Self {
        let date = NaiveDate::from_num_days_from_ce_opt(self.number() + days);
        Self(date.expect("a year of four digits is far from the calendar's ends"))
    }

    pub(crate) fn year_month_day(self) -> (i32, u32, u32) {
        (self.0.year(), self.0.month(), self.0.day())
    }
}

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

impl FromStr for Day {
    type Err = BadDay;

    fn from_str(text: &str) -> Result<Self, BadDay> {
        let text: String = text.trim().chars().map(half_width).collect();
        let date: NaiveDate = text.parse().map_err(|_| BadDay)?;
        // Otherwise 26-12-25 would be a day in ancient Rome.
        (1000..=9999).contains(&date.year()).then_some(Self(date)).ok_or(BadDay)
    }
}

impl TryFrom<String> for Day {
    type Error = BadDay;

    fn try_from(text: String) -> Result<Self, BadDay> {
        text.parse()
    }
}

/// As YYYY-MM-DD, in every language.
impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.0.to_string()
    }
}

/// A key, for serde. No player is shown it.
impl fmt::Display for BadDay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("bad-day")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_a_real_one_with_its_year_first() {
        let read = |text: &str| text.parse::<Day>().map(String::from);
        assert_eq!(read(" ２０２８-2-29\r\n").as_deref(), Ok("2028-02-29"));
        for refused in ["2027-02-29", "26-12-25", "25-12-2026", "2026/12/25", "", "+99999-01-01"] {
            assert_eq!(read(refused), Err(BadDay), "{refused}");
        }
    }
}
