//! A server's time zone, and its times of day.

use std::fmt;
use std::str::FromStr;

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{self, TimeZone};
use jiff::{SignedDuration, ToSpan};
use unicode_normalization::UnicodeNormalization;

use super::Timestamp;

/// These have zones of their own, but people mean a zone with summer time, or one of several.
const MISLEADING: [&str; 7] = ["CET", "EET", "MET", "WET", "EST", "MST", "HST"];
/// What people mean by the commonest abbreviations, and by places that have no zone named after them.
const ABBREVIATIONS: [(&str, &[&str]); 11] = [
    ("cst cdt ct", &["America/Chicago", "Asia/Shanghai", "America/Havana"]),
    ("est edt et", &["America/New_York", "America/Toronto", "America/Panama"]),
    ("mst mdt mt", &["America/Denver", "America/Phoenix"]),
    ("pst pdt pt", &["America/Los_Angeles", "Asia/Manila"]),
    ("cet cest met", &["Europe/Berlin", "Europe/Paris", "Europe/Warsaw"]),
    ("eet eest", &["Europe/Athens", "Europe/Helsinki", "Europe/Kyiv"]),
    ("bst wet", &["Europe/London", "Europe/Lisbon"]),
    ("aest aedt australia", &["Australia/Sydney", "Australia/Brisbane"]),
    ("china beijing", &["Asia/Shanghai"]),
    ("ist india delhi mumbai", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ("jst kst", &["Asia/Tokyo", "Asia/Seoul"]),
];
const SUGGESTIONS: usize = 3;

#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

/// Seconds since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct TimeOfDay(pub i64);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// By its name or its city, in any case. Otherwise the names that come nearest.
    pub fn find(typed: &str) -> Result<Self, Vec<String>> {
        let typed = plain(typed);
        if let Some((_, meant)) =
            ABBREVIATIONS.iter().find(|it| it.0.split(' ').any(|it| it == typed))
        {
            return Err(meant.iter().map(|&name| name.to_owned()).collect());
        }
        // `Etc/GMT+2` is two hours behind, the opposite of what anyone who types it means.
        let is_clear = |name: &String| {
            !MISLEADING.contains(&name.as_str()) && !name.contains(char::is_numeric)
        };
        let mut names =
            Vec::from_iter(tz::db().available().map(|it| it.to_string()).filter(is_clear));
        let city = |name: &str| plain(name.rsplit('/').next().unwrap_or(name));
        let mut found = Vec::from_iter(names.iter().filter(|name| plain(name) == typed));
        if found.is_empty() {
            found.extend(names.iter().filter(|name| city(name) == typed));
        }
        // A city may have several names for one zone, such as Asia/Istanbul and Europe/Istanbul.
        let zones = Vec::from_iter(found.iter().filter_map(|name| name.parse::<Self>().ok()));
        match zones.split_last() {
            Some((zone, others)) if others.iter().all(|it| it.keeps_time_with(zone)) => {
                Ok(zone.clone())
            }
            Some(_) => Err(found.into_iter().cloned().collect()),
            None if typed.contains(['+', '-']) && typed.ends_with(char::is_numeric) => {
                Err(by_offset(&typed))
            }
            None => {
                let distance = |text: String| strsim::damerau_levenshtein(&text, &typed);
                names.retain(|name| name.contains('/'));
                names.sort_by_cached_key(|name| distance(plain(name)).min(distance(city(name))));
                names.truncate(SUGGESTIONS);
                Err(names)
            }
        }
    }

    fn keeps_time_with(&self, other: &Self) -> bool {
        let [winter, summer] = [1_800_000_000, 1_815_000_000].map(Timestamp);
        [winter, summer].into_iter().all(|time| self.local(time) == other.local(time))
    }

    pub fn local(&self, time: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_second(time.0).unwrap_or_default())
    }

    pub fn time_of_day(&self, time: Timestamp) -> TimeOfDay {
        self.local(time).time().into()
    }

    /// A time that the clocks skip comes as much later, and of one that they repeat, the first.
    pub fn at(&self, date: Date, time: TimeOfDay) -> Timestamp {
        let local = date.to_datetime(Time::midnight() + SignedDuration::from_secs(time.0));
        Timestamp(self.0.to_timestamp(local).map_or(i64::MAX, |time| time.as_second()))
    }

    /// Each time at which the clocks show `time`, from the local day before `from`.
    pub fn each_day_at(&self, time: TimeOfDay, from: Timestamp) -> impl Iterator<Item = Timestamp> {
        let yesterday = self.local(from).date().saturating_sub(1.day());
        yesterday.series(1.day()).map(move |date| self.at(date, time))
    }
}

/// For text such as `utc+2`: well-known zones, nearest to that offset in January first.
fn by_offset(typed: &str) -> Vec<String> {
    let hours = typed.trim_start_matches(char::is_alphabetic).split(':').next();
    let wanted = hours.and_then(|hours| hours.parse::<i8>().ok()).map_or(0, i32::from) * 3600;
    let offset =
        |zone: Zone| zone.0.to_offset(jiff::Timestamp::constant(1_800_000_000, 0)).seconds();
    let mut names =
        Vec::from_iter(ABBREVIATIONS.iter().flat_map(|it| it.1).map(|&it| it.to_owned()));
    names.sort_by_cached_key(|name| {
        name.parse().map_or(u32::MAX, |zone| offset(zone).abs_diff(wanted))
    });
    names.truncate(SUGGESTIONS);
    names
}

/// `São Paulo` and `Sao_Paulo` come out the same.
fn plain(name: &str) -> String {
    let letters = name.trim().nfkd().filter(char::is_ascii);
    letters.map(|it| if it == ' ' { '_' } else { it.to_ascii_lowercase() }).collect()
}

impl FromStr for Zone {
    type Err = jiff::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        TimeZone::get(name).map(Self)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}

impl From<Time> for TimeOfDay {
    fn from(time: Time) -> Self {
        Self(time.duration_since(Time::midnight()).as_secs())
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_found_as_people_type_it() {
        let find = |typed| Zone::find(typed).map(|zone| zone.to_string());
        for (typed, name) in [
            ("europe/BERLIN", "Europe/Berlin"),
            (" berlin ", "Europe/Berlin"),
            ("New York", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("istanbul", "Europe/Istanbul"),
            ("utc", "UTC"),
        ] {
            assert_eq!(find(typed), Ok(name.to_owned()));
        }
        for (typed, nearest) in [
            ("CST", "America/Chicago"),
            ("EST", "America/New_York"),
            ("UTC+2", "Europe/Athens"),
            ("Berlni", "Europe/Berlin"),
        ] {
            assert_eq!(find(typed).unwrap_err()[0], nearest);
        }
        assert!(find("GMT+2").is_err() && find("").is_err());
    }
}
