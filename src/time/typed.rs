//! Times of day and dates, as people type them.

use jiff::civil::{Date, Time, Weekday};

use super::Timestamp;
use super::zone::{TimeOfDay, Zone};

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A time of day, perhaps on a weekday or a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockTime {
    day: Option<NamedDay>,
    pub time: TimeOfDay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NamedDay {
    Weekday(Weekday),
    Date(Date),
    /// Counted from today.
    InDays(i64),
}

impl ClockTime {
    /// Reads lower-case text such as `8pm`, `fri 20:00` or `2027-01-08 20:00`. `weekdays` has the
    /// names of each day in the typist's language, from Monday, with commas between them.
    pub fn read(typed: &str, weekdays: &[String; 7]) -> Option<Self> {
        // In Danish, `on` is Wednesday.
        let is_filler = |word: &&str| {
            ["at", "on", "next", "every", "@"].contains(word) && read_day(word, weekdays).is_none()
        };
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty() && !is_filler(word));
        let typed = Vec::from_iter(words).join(" ");
        if let Some(time) = read_time_of_day(&typed) {
            return Some(Self { day: None, time });
        }
        // The day may come first or last, and not every language puts a space after it.
        let read = |day: &str, time: &str| {
            let time = read_time_of_day(time.strip_prefix('t').unwrap_or(time))?;
            Some(Self { day: Some(read_day(day.trim(), weekdays)?), time })
        };
        let cuts = typed.char_indices().map(|(at, _)| typed.split_at(at));
        let splits_a_number = |first: &str, last: &str| {
            first.ends_with(char::is_numeric) && last.starts_with(char::is_numeric)
        };
        let mut cuts = cuts.filter(|&(first, last)| !splits_a_number(first, last));
        cuts.find_map(|(first, last)| read(first, last).or_else(|| read(last, first)))
    }

    /// When it next comes. A date may have passed.
    pub fn next(self, zone: &Zone, now: Timestamp) -> Option<Timestamp> {
        let today = zone.local(now).date();
        let mut ahead = zone.each_day_at(self.time, now).filter(|&time| time > now);
        match self.day {
            None => ahead.next(),
            Some(NamedDay::Weekday(day)) => ahead.find(|&time| zone.local(time).weekday() == day),
            Some(NamedDay::Date(date)) => Some(zone.at(date, self.time)),
            Some(NamedDay::InDays(days)) => {
                Some(zone.at(today.saturating_add(jiff::Span::new().days(days)), self.time))
            }
        }
    }
}

/// Reads lower-case text such as `20:00`, `20.00`, `8pm`, `8:30 p.m.` or `noon`.
pub fn read_time_of_day(typed: &str) -> Option<TimeOfDay> {
    let typed = typed.trim().replace(".m.", "m").replace(".m", "m");
    let (digits, half_days) = match (typed.strip_suffix("am"), typed.strip_suffix("pm")) {
        _ if typed == "noon" => ("12:00", None),
        _ if typed == "midnight" => ("0:00", None),
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(1)),
        _ => (typed.as_str(), None),
    };
    let number = |text: &str| {
        text.parse::<u8>().ok().filter(|_| text.len() <= 2).and_then(|it| i8::try_from(it).ok())
    };
    let (hour, minute) = match digits.trim().split([':', '.']).collect::<Vec<_>>()[..] {
        // A bare number could as well be a wait.
        [hour] if half_days.is_some() => (number(hour)?, 0),
        [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => {
            (number(hour)?, number(minute)?)
        }
        _ => return None,
    };
    let hour = match half_days {
        Some(halves) => (1..=12).contains(&hour).then_some(hour % 12 + 12 * halves)?,
        None => hour,
    };
    Time::new(hour, minute, 0, 0).ok().map(TimeOfDay::from)
}

/// The typist's own names come first. English ones may be cut down to three letters.
fn read_day(typed: &str, weekdays: &[String; 7]) -> Option<NamedDay> {
    let typed = typed.trim_end_matches('.');
    let own = weekdays.iter().position(|names| names.split(',').any(|name| name.trim() == typed));
    let english = || {
        WEEKDAYS
            .iter()
            .position(|name| typed.len() >= 3 && name.starts_with(typed.trim_end_matches('s')))
    };
    match (own.or_else(english), typed) {
        (Some(day), _) => Weekday::from_monday_zero_offset(day as i8).ok().map(NamedDay::Weekday),
        (None, "today" | "tonight") => Some(NamedDay::InDays(0)),
        (None, "tomorrow") => Some(NamedDay::InDays(1)),
        (None, _) => {
            let mut formats = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"].into_iter();
            formats.find_map(|format| Date::strptime(format, typed).ok()).map(NamedDay::Date)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In Berlin, on Friday 2027-03-26 at noon. The clocks go forward that Sunday.
    fn meant(typed: &str) -> Option<String> {
        let zone: Zone = "Europe/Berlin".parse().ok()?;
        let weekdays =
            ["mo", "di", "mi", "do", "freitag, fr, 金曜日", "sa", "so"].map(str::to_owned);
        let time = ClockTime::read(typed, &weekdays)?.next(&zone, Timestamp(1_806_058_800))?;
        Some(zone.local(time).strftime("%d %H:%M").to_string())
    }

    #[test]
    fn a_time_is_read_as_people_type_it() {
        let tonight = "20:00|20.00|8pm|8 p.m.|8:00 pm|at 20:00:00|fri 20:00|friday, at 8pm|8pm on fridays|\
            fr. 20:00|金曜日20:00|today 20:00|2027-03-26 20:00|2027-03-26t20:00|2027/3/26 8pm|26.03.2027 20:00";
        for typed in tonight.split('|') {
            assert_eq!(meant(typed).as_deref(), Some("26 20:00"), "{typed}");
        }
        for (typed, time) in [
            ("9:30", "27 09:30"),
            ("12am", "27 00:00"),
            ("noon", "27 12:00"),
            ("fri 11:00", "02 11:00"),
            ("tomorrow 1pm", "27 13:00"),
            ("so 2:30", "28 03:30"),
            ("2027-03-29 10:00", "29 10:00"),
        ] {
            assert_eq!(meant(typed).as_deref(), Some(time), "{typed}");
        }
        for typed in
            ["", "20", "24:00", "13pm", "20:0", "fri", "f 20:00", "2027-02-30 20:00", "1.5h"]
        {
            assert_eq!(meant(typed), None, "{typed}");
        }
    }
}
