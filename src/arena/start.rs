//! Reads the `starts` option.

use jiff::{Span, SpanRelativeTo};
use unicode_normalization::UnicodeNormalization;

use crate::discord::{Refusal, refusal};
use crate::i18n::{Language, MessageId, msg};
use crate::time::{ClockTime, DAY, TimeOfDay, Timestamp, Zone, read_time_of_day};

const MOST_DAYS_AHEAD: u32 = 90;
/// In these, `20h` is as likely to be a time of day as a wait.
const WRITE_20H: [&str; 5] = ["es", "fr", "hr", "pt-BR", "vi"];
const WEEKDAYS: [MessageId; 7] = [
    msg!("weekday-1"),
    msg!("weekday-2"),
    msg!("weekday-3"),
    msg!("weekday-4"),
    msg!("weekday-5"),
    msg!("weekday-6"),
    msg!("weekday-7"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub time: Timestamp,
    /// The time of day, if one was typed. The clocks may skip it on that day.
    pub local: Option<TimeOfDay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    OutOfRange,
    NoZone,
    /// It could be this time of day, or the wait that was typed.
    Ambiguous(TimeOfDay),
}

impl From<BadStart> for Refusal {
    fn from(bad: BadStart) -> Self {
        match bad {
            BadStart::Unreadable => refusal!("refusal-bad-start"),
            BadStart::OutOfRange => refusal!("refusal-start-range", days = MOST_DAYS_AHEAD),
            BadStart::NoZone => refusal!("refusal-no-zone"),
            BadStart::Ambiguous(time) => {
                let minutes =
                    Some(time.0 / 60 % 60).filter(|&it| it > 0).map(|it| format!("{it}m"));
                let wait = format!("`in {}h{}`", time.0 / 3600, minutes.unwrap_or_default());
                refusal!("refusal-ambiguous-start", time = format!("`{time}`"), wait = &wait)
            }
        }
    }
}

/// Reads a wait such as `90m`, a Discord timestamp, or a time on the server's clock.
pub fn read(
    typed: &str,
    zone: Option<&Zone>,
    language: Language,
    now: Timestamp,
) -> Result<Start, BadStart> {
    let typed = folded(typed);
    let writes_20h = WRITE_20H.contains(&language.to_string().as_str());
    if let Some(time) =
        read_time_of_day(&with_colon(&typed)).filter(|_| writes_20h && typed.contains('h'))
    {
        return Err(BadStart::Ambiguous(time));
    }
    let weekdays = WEEKDAYS.map(|id| folded(&language.text(id)));
    let start = match read_timestamp(&typed).or_else(|| read_wait(&typed, now)) {
        Some(time) => Start { time, local: None },
        None => {
            // Beside a day, `20h` can only be a time.
            let clock = ClockTime::read(&typed, &weekdays);
            let clock = clock.or_else(|| ClockTime::read(&with_colon(&typed), &weekdays));
            let clock = clock.ok_or(BadStart::Unreadable)?;
            let time =
                clock.next(zone.ok_or(BadStart::NoZone)?, now).ok_or(BadStart::OutOfRange)?;
            Start { time, local: Some(clock.time) }
        }
    };
    let is_in_range = now < start.time && start.time <= now + DAY * MOST_DAYS_AHEAD;
    if is_in_range { Ok(start) } else { Err(BadStart::OutOfRange) }
}

/// A Japanese keyboard types full-width digits and letters.
fn folded(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// Makes `20:00` of a last word `20h`, and `20:30` of `20h30`.
fn with_colon(typed: &str) -> String {
    match typed.rsplit_once('h') {
        Some((hours, "")) => format!("{}:00", hours.trim_end()),
        Some((hours, minutes)) => format!("{}:{}", hours.trim_end(), minutes.trim_start()),
        None => typed.to_owned(),
    }
}

fn read_timestamp(typed: &str) -> Option<Timestamp> {
    let inside = typed.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds = inside.split_once(':').map_or(inside, |(seconds, _style)| seconds);
    seconds.parse().ok().map(Timestamp)
}

fn read_wait(typed: &str, now: Timestamp) -> Option<Timestamp> {
    // jiff would take 20:00:00 for twenty hours, where a time of day is meant.
    let typed = Some(typed.trim_start_matches("in ")).filter(|typed| !typed.contains(':'))?;
    let wait = typed.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(Timestamp(now.0.saturating_add(wait.as_secs())))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const NOW: Timestamp = Timestamp(1_800_000_000);

    fn minutes_ahead(typed: &str) -> Result<i64, BadStart> {
        read(typed, None, Language::english(), NOW).map(|start| (start.time.0 - NOW.0) / 60)
    }

    #[test]
    fn a_start_is_read_as_people_type_it() {
        for (typed, minutes) in [
            ("90m", 90),
            (" 2H ", 120),
            ("９０ｍ", 90),
            ("3d", 4320),
            ("1h30m", 90),
            ("1.5h", 90),
            ("in 2 hours", 120),
            ("1 week", 10_080),
            ("90d", 129_600),
            ("<t:1800000600>", 10),
            ("<t:1800000600:F>", 10),
        ] {
            assert_eq!(minutes_ahead(typed), Ok(minutes), "{typed}");
        }
        for typed in ["", "90", "soon", "1 month", "<t:soon>"] {
            assert_eq!(minutes_ahead(typed), Err(BadStart::Unreadable), "{typed}");
        }
        for typed in ["0m", "-2h", "2h ago", "90d 1s", "<t:5>", "<t:1800000600000:R>"] {
            assert_eq!(minutes_ahead(typed), Err(BadStart::OutOfRange), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_wait_and_its_timestamp_mean_the_same(d in 0..89_i64, h in 0..24_i64, m in 1..60_i64) {
            let minutes = 1440 * d + 60 * h + m;
            prop_assert_eq!(minutes_ahead(&format!("{d}d {h}h{m}m")), Ok(minutes));
            prop_assert_eq!(minutes_ahead(&format!("<t:{}:R>", NOW.0 + 60 * minutes)), Ok(minutes));
        }

        #[test]
        fn any_text_is_refused_or_within_the_limits(
            typed in r"(<t:)?-?[0-9]{0,21}[.,]?[0-9]? ?[smhdwy>]?\PC{0,2}",
        ) {
            prop_assert!(minutes_ahead(&typed).ok().is_none_or(|it| (0..=129_600).contains(&it)));
        }
    }
}
