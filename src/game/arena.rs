//! A timed tournament in one channel: who plays whom, and what a game is worth.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;

use super::{
    Duel, Ending, Event, Game, GameResult, Kind, Phase, Place, Timestamp, Uncounted, UserId,
};
use crate::i18n::Language;
use crate::rules::{Mark, Record, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub id: ArenaId,
    pub place: Place,
    pub variant: Variant,
    pub ends: Timestamp,
}

/// A duel's part in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaGame {
    pub arena: ArenaId,
    /// Whether the pair had yet to use up its games.
    pub counts: bool,
}

/// What pairing knows of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub user: UserId,
    /// How many more games they have begun than their opponents have.
    pub starts: i64,
    pub last_opponent: Option<UserId>,
    pub waits_until: Option<Timestamp>,
}

impl Arena {
    pub const MINUTES: RangeInclusive<u64> = 5..=120;
    pub const DEFAULT_MINUTES: u64 = 20;
    /// Good Classic play draws.
    pub const DEFAULT_VARIANT: Variant = Variant::Vanishing;
    pub const GAMES_PER_PAIR: i64 = 3;
    pub const WAIT: Duration = Duration::from_mins(3);
    /// After this, a game whose player has never moved can be left for another.
    pub const FIRST_MOVE_TIME: Duration = Duration::from_secs(45);

    pub fn is_over(&self, now: Timestamp) -> bool {
        now >= self.ends
    }

    /// Whoever has begun fewer games begins this one.
    pub fn game(
        &self,
        [host, guest]: [Entrant; 2],
        counts: bool,
        language: Language,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Game {
        let arena = Some(ArenaGame { arena: self.id, counts });
        let duel = Duel { guest: Some(guest.user), arena, guest_seen: now, ..Duel::default() };
        Game {
            host_mark: if host.starts <= guest.starts { Mark::X } else { Mark::O },
            phase: Phase::Playing,
            record: Record::new(self.variant),
            ..Game::new(self.place, language, host.user, Kind::Duel(duel), now, rng)
        }
    }
}

impl Entrant {
    pub const fn new(user: UserId) -> Self {
        Self { user, starts: 0, last_opponent: None, waits_until: None }
    }

    pub fn is_waiting(&self, now: Timestamp) -> bool {
        self.waits_until.is_some_and(|until| now < until)
    }

    /// The longest waiter, but not the last opponent while others are playing and will soon be
    /// free. Someone who asks again takes anyone.
    pub fn pick(&self, others: &[Self], others_are_playing: bool, now: Timestamp) -> Option<Self> {
        let is_repeat = |other: &Self| {
            self.last_opponent == Some(other.user) || other.last_opponent == Some(self.user)
        };
        let waiting =
            others.iter().filter(|other| other.user != self.user && other.is_waiting(now));
        let best = *waiting.min_by_key(|other| (is_repeat(other), other.waits_until))?;
        let holds_out = is_repeat(&best) && others_are_playing && !self.is_waiting(now);
        (!holds_out).then_some(best)
    }

    /// Once that game of theirs has begun.
    pub fn paired(self, game: &Game, opponent: UserId) -> Self {
        let starts = self.starts + if game.mark_of(self.user) == Some(Mark::X) { 1 } else { -1 };
        Self { starts, last_opponent: Some(opponent), waits_until: None, ..self }
    }
}

impl Game {
    pub fn arena(&self) -> Option<ArenaGame> {
        self.duel()?.arena
    }

    /// What a finished arena game gives its host and its guest.
    pub fn arena_points(&self) -> Option<[i64; 2]> {
        let duel = self.duel().filter(|duel| duel.uncounted != Some(Uncounted::Hidden))?;
        duel.arena.filter(|arena| arena.counts)?;
        Some(match GameResult::of(self.host_mark, self.outcome()?) {
            GameResult::Win => [2, 0],
            GameResult::Draw => [1, 1],
            GameResult::Loss => [0, 2],
        })
    }

    /// From when the other player may leave, because the one to move has never done so.
    pub fn no_show_time(&self) -> Option<Timestamp> {
        let is_unstarted =
            self.arena().is_some() && !self.is_over() && self.record.moves().len() < 2;
        is_unstarted.then_some(self.since + Arena::FIRST_MOVE_TIME)
    }

    pub(super) fn leave_no_show(&mut self, mark: Mark, now: Timestamp) -> Event {
        let may_leave = mark != self.turn() && self.no_show_time().is_some_and(|time| now >= time);
        if may_leave { self.forfeit(self.turn(), Ending::TimedOut) } else { Event::Unchanged }
    }
}
