//! A timed tournament in one channel, and what a game in it is worth.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Duel, Ending, Event, Game, GameResult, Kind, Place, Timestamp, UserId};
use crate::rules::{Mark, Outcome, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArenaId(pub i64);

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
    /// Who set it up, and may end it even if they are no manager.
    pub organiser: Option<UserId>,
}

/// A duel's part in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaGame {
    pub arena: ArenaId,
    /// Whether it gives arena points. Only a pair's first few games do.
    pub counts: bool,
    /// Whether it ended after the podium had become final, and so gave none after all.
    pub is_late: bool,
    /// The side that won because the other left before both had moved.
    pub walkover: Option<Mark>,
}

impl Arena {
    pub const MINUTES: RangeInclusive<u64> = 5..=120;
    pub const DEFAULT_MINUTES: u64 = 20;
    /// Not Classic, where good players nearly always draw.
    pub const DEFAULT_VARIANT: Variant = Variant::Vanishing;
    pub const GAMES_PER_PAIR: i64 = 3;
    /// After this, a game whose player has never moved can be left for another.
    pub const FIRST_MOVE_TIME: Duration = Duration::from_secs(45);
    /// How long the games that are on at the end have to finish.
    const OVERTIME: Duration = Duration::from_mins(10);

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

impl ArenaGame {
    pub const fn new(arena: ArenaId) -> Self {
        Self { arena, counts: true, is_late: false, walkover: None }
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

impl Game {
    pub fn arena(&self) -> Option<ArenaGame> {
        self.duel()?.arena
    }

    pub fn arena_mut(&mut self) -> Option<&mut ArenaGame> {
        match &mut self.kind {
            Kind::Duel(Duel { arena, .. }) => arena.as_mut(),
            Kind::Solo(_) => None,
        }
    }

    /// The host's result, if this is a finished arena game that scores.
    pub fn arena_result(&self) -> Option<GameResult> {
        let part = self.arena().filter(|part| part.counts && !part.is_late)?;
        let outcome = self.outcome().or(part.walkover.map(Outcome::Win))?;
        Some(GameResult::of(self.host_mark, outcome))
    }

    /// If the player to move has made no move yet: from when their opponent may leave.
    pub fn no_show_time(&self) -> Option<Timestamp> {
        let is_unstarted = self.arena().is_some() && !self.is_over() && !self.have_both_moved();
        is_unstarted.then_some(self.since + Arena::FIRST_MOVE_TIME)
    }

    pub(super) fn leave_no_show(&mut self, mark: Mark, now: Timestamp) -> Event {
        let may_leave = mark != self.turn() && self.no_show_time().is_some_and(|time| now >= time);
        if may_leave { self.forfeit(self.turn(), Ending::TimedOut) } else { Event::Unchanged }
    }

    /// A game that is given up before both have moved has no outcome, but in an arena it still
    /// scores. Otherwise a strong opponent could be dodged for free.
    pub(super) fn note_walkover(&mut self, winner: Mark) {
        let winner = (!self.have_both_moved()).then_some(winner);
        if let Some(part) = self.arena_mut() {
            part.walkover = winner;
        }
    }
}
