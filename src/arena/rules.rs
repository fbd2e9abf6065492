//! When an arena runs, and what a game in it is worth.

use std::time::Duration;

use crate::game::{Duel, Ending, Game, GameResult, Phase, Uncounted};
use crate::ids::{ArenaId, Place, UserId};
use crate::rules::{Mark, Outcome, Variant};
use crate::time::{Clock, TimeOfDay, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub id: ArenaId,
    pub place: Place,
    pub variant: Variant,
    pub starts: Timestamp,
    /// Before `starts`, if it was called off.
    pub ends: Timestamp,
    /// Whether it was set up ahead or to repeat, which asks the bot to post its start and end.
    pub is_scheduled: bool,
    /// Only if it is weekly: its end as planned. `ends` moves if it is ended early.
    pub weekly_end: Option<Timestamp>,
    /// Only if it is weekly: the id of the first in its series.
    pub series: Option<ArenaId>,
    /// The local time that its series keeps. Without it, that is the one of `starts`.
    pub starts_at: Option<TimeOfDay>,
    /// Who set it up, and may end it even if they are no manager.
    pub organiser: Option<UserId>,
}

impl Arena {
    pub const DEFAULT_MINUTES: u64 = 20;
    /// Not Classic, where good players nearly always draw.
    pub const DEFAULT_VARIANT: Variant = Variant::Vanishing;
    pub const GAMES_PER_PAIR: i64 = 3;
    /// After this, a game whose player has never moved can be left for another.
    pub const FIRST_MOVE_TIME: Duration = Duration::from_secs(45);
    /// How long the games that are on at the end have to finish.
    pub const OVERTIME: Duration = Duration::from_mins(10);

    pub fn is_over(&self, now: Timestamp) -> bool {
        now >= self.ends
    }

    pub fn is_running(&self, now: Timestamp) -> bool {
        self.starts <= now && !self.is_over(now)
    }

    pub fn is_called_off(&self) -> bool {
        self.ends < self.starts
    }

    /// From then on, no game changes the podium.
    pub fn final_time(&self) -> Timestamp {
        self.ends + Self::OVERTIME
    }
}

impl GameResult {
    pub const fn arena_points(self) -> i64 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}

impl Game<Duel> {
    /// The owner's result, if this is a finished arena game that scores.
    pub fn arena_result(&self) -> Option<GameResult> {
        let part = self.kind.arena.filter(|part| part.counts && !part.is_late);
        let part = part.filter(|_| self.kind.uncounted != Some(Uncounted::Hidden))?;
        let outcome = self.outcome().or(part.walkover.map(Outcome::Win))?;
        Some(GameResult::of(self.owner_mark, outcome))
    }

    /// If the player to move has made no move yet: from when their opponent may leave.
    pub fn no_show_time(&self) -> Option<Timestamp> {
        (!self.is_over() && !self.have_both_moved()).then_some(self.since + Arena::FIRST_MOVE_TIME)
    }

    pub fn leave_no_show(&mut self, user: UserId, clock: Clock) {
        // After an outage they get all of their time again.
        let due = self.no_show_time().map(|time| time.max(clock.up_since + Arena::FIRST_MOVE_TIME));
        if self.mover() != Some(user) && due.is_some_and(|time| clock.now >= time) {
            self.forfeit(self.turn(), Ending::TimedOut, clock.moment);
        }
    }

    /// A game that `user` has just ended before both had moved has no outcome, but in an arena it
    /// still scores. Otherwise a strong opponent could be dodged for free.
    pub fn walkover_winner(&self, user: UserId) -> Option<Mark> {
        match self.phase {
            Phase::Over(Ending::Resigned, None) => self.mark_of(user).map(Mark::other),
            Phase::Over(Ending::TimedOut, None) => Some(self.turn().other()),
            _ => None,
        }
    }
}
