//! One person's daily puzzles: the last two days' attempts, and their streak.

use std::time::Duration;

use super::attempt::Attempt;
use crate::time::{Day, Timestamp};

/// How long after midnight the day before's puzzle can still be finished.
pub const GRACE: Duration = Duration::from_hours(1);
/// A streak outlasts one day without a solve in any this many.
const DAYS_PER_REST: i64 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub today: Attempt,
    pub yesterday: Attempt,
    /// Up to the day before yesterday at least. The last two days can be solved in either order,
    /// so they are added to it only when it is read.
    pub earlier: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// How many days were solved in the run that ends on `last_solved`.
    pub days: i64,
    pub best: i64,
    /// In all.
    pub solved: i64,
    pub last_solved: Option<Day>,
    /// The last day without a solve that this run has outlasted.
    pub rest_day: Option<Day>,
}

impl Daily {
    pub fn new(day: Day) -> Self {
        let blank = Attempt::default;
        Self { day, today: blank(), yesterday: blank(), earlier: Streak::default() }
    }

    /// Moved on to a later day. An earlier one, from a click that arrives late, changes nothing.
    pub fn on(self, day: Day) -> Self {
        if day <= self.day {
            self
        } else if day.previous() == self.day {
            let earlier = self.earlier.after(self.day.previous(), &self.yesterday);
            Self { day, today: Attempt::default(), yesterday: self.today, earlier }
        } else {
            Self { earlier: self.streak(), ..Self::new(day) }
        }
    }

    /// `wanted`, if its puzzle can still be played, or else today.
    pub fn open_day(&self, wanted: Option<Day>, now: Timestamp) -> Day {
        let is_in_grace = |&day: &Day| day == self.day.previous() && now < day.end() + GRACE;
        wanted.filter(is_in_grace).unwrap_or(self.day)
    }

    /// `day` is today or yesterday.
    pub fn attempt(&mut self, day: Day) -> &mut Attempt {
        if day == self.day { &mut self.today } else { &mut self.yesterday }
    }

    pub fn streak(&self) -> Streak {
        self.earlier.after(self.day.previous(), &self.yesterday).after(self.day, &self.today)
    }

    /// The streak's days, for as long as the next puzzle that can be solved would add to them.
    pub fn current_streak(&self, now: Timestamp) -> i64 {
        let streak = self.streak();
        let next = match self.open_day(Some(self.day.previous()), now) {
            day if day != self.day && !self.yesterday.is_over() && !self.today.is_solved() => day,
            _ if self.today.is_over() => self.day.next(),
            _ => self.day,
        };
        if streak.goes_on_to(next) { streak.days } else { 0 }
    }
}

impl Streak {
    /// With that day's attempt counted, unless it is already.
    fn after(self, day: Day, attempt: &Attempt) -> Self {
        if !attempt.is_solved() || self.last_solved >= Some(day) {
            return self;
        }
        let (days, rest_day) = match self.last_solved {
            Some(last) if last.next() == day => (self.days + 1, self.rest_day),
            _ if self.goes_on_to(day) => (self.days + 1, Some(day.previous())),
            _ => (1, None),
        };
        let best = self.best.max(days);
        Self { days, best, solved: self.solved + 1, last_solved: Some(day), rest_day }
    }

    fn goes_on_to(self, day: Day) -> bool {
        let Some(last) = self.last_solved else { return false };
        let missed = last.next();
        let may_rest = self.rest_day.is_none_or(|rest| missed.0 - rest.0 >= DAYS_PER_REST);
        day <= missed || (day == missed.next() && may_rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Move;

    fn solved() -> Attempt {
        Attempt { moves: vec![Move::numbered(0)], ..Attempt::default() }
    }

    /// `x` is a day with a solve. The streak is as it shows at the end of the last day.
    fn after(days: &str) -> (i64, i64) {
        let mut daily = Daily::new(Day(0));
        for (day, mark) in (0..).map(Day).zip(days.chars()) {
            daily = daily.on(day);
            if mark == 'x' {
                daily.today = solved();
            }
        }
        (daily.current_streak(daily.day.end() - Duration::from_secs(1)), daily.streak().best)
    }

    #[test]
    fn a_streak_outlasts_one_day_in_any_seven() {
        let cases = [
            ("x.x", (2, 2)),
            ("xx..", (2, 2)),
            ("xx...", (0, 2)),
            ("xx..x", (1, 2)),
            ("x.xxxxx.x", (1, 6)),
            ("x.xxxxxx.x", (8, 8)),
            ("x.x..", (0, 2)),
            ("x.x.x.x", (2, 2)),
        ];
        for (days, streak) in cases {
            assert_eq!(after(days), streak, "{days}");
        }
    }

    #[test]
    fn yesterdays_puzzle_counts_even_after_todays() {
        let mut daily = Daily { today: solved(), ..Daily::new(Day(0)) }.on(Day(1)).on(Day(2));
        *daily.attempt(Day(2)) = solved();
        assert_eq!(daily.streak().rest_day, Some(Day(1)));
        *daily.attempt(Day(1)) = solved();
        let streak = daily.on(Day(9)).streak();
        assert_eq!((streak.days, streak.solved, streak.rest_day), (3, 3, None));
    }
}
