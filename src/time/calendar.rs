//! Days and months, in UTC.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, date};

const EPOCH: Date = date(1970, 1, 1);

/// Counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Day(pub i64);

/// Counted from January of the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Month(i32);

impl Day {
    pub const fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn last_of_month(self) -> Self {
        Self(self.0 + i64::from(self.date().days_in_month() - self.date().day()))
    }

    pub fn month(self) -> Month {
        self.date().into()
    }

    fn date(self) -> Date {
        jiff::Span::new().try_days(self.0).map_or(Date::MAX, |days| EPOCH.saturating_add(days))
    }
}

impl Month {
    pub const fn previous(self) -> Self {
        Self(self.0 - 1)
    }
}

impl From<Date> for Month {
    fn from(date: Date) -> Self {
        Self(12 * i32::from(date.year()) + i32::from(date.month()) - 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let days =
            text.parse().and_then(|date: Date| date.since(EPOCH)).map(|span| span.get_days());
        days.map(|days| Self(days.into())).or(Err("write a real date as YYYY-MM-DD"))
    }
}

/// As `2026-12`, which is stored, and sorts as months do.
impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.0.div_euclid(12), self.0.rem_euclid(12) + 1)
    }
}

impl FromStr for Month {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        format!("{text}-01").parse::<Date>().map(Self::from)
    }
}
