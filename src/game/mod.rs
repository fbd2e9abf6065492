//! Who may do what, and how a game ends. Time and randomness are arguments.

mod arena;
mod calendar;
mod challenge;
mod daily;
mod deadline;
mod duel;
mod event;
mod ids;
mod ladder;
mod lesson;
mod levels;
mod lobby;
mod moderation;
mod name;
mod player;
mod post;
mod practice;
mod puzzle;
mod rating;
mod refusal;
mod retry;
mod schedule;
mod score;
mod season;
mod settings;
mod solo;
mod standing;
#[cfg(test)]
mod tests;
mod time;

use rand::Rng;

pub use arena::{Arena, ArenaGame, ArenaId};
pub use calendar::{Day, Month};
pub use daily::{Daily, GRACE, Streak};
pub use deadline::{Pace, Warning};
pub use duel::{DUELS_PER_DAY, Duel, Uncounted};
pub use event::{Effect, Event};
pub use ids::{ChannelId, GameId, Place, Scope, Slot, Step, UserId};
pub use ladder::Ladder;
pub use lesson::Lesson;
pub use lobby::{Entrant, LiveGame, Lobby, Seat};
pub use moderation::{Member, Restriction};
pub use name::{BadName, Name};
pub use player::{Player, Profile, Seating};
pub use post::{Announcements, ArenaStage, Obstacle, Post, PostId, PostTopic};
pub use practice::{GRADES, Practice, Skill};
pub use puzzle::{Attempt, Flaw, Miss, TRIES};
pub use rating::{Rating, RatingChange};
pub use refusal::Refusal;
pub use retry::Retry;
pub use schedule::ArenaPlan;
pub use score::{Against, Credit, GameResult, Tally};
pub use season::{NewBest, SeasonPoints, puzzle_points, win_points};
pub use settings::{ServerSettings, Setting};
pub use solo::{Mode, Solo};
pub use standing::{Ranked, SortKey, Standing, Standings};
pub use time::{Clock, Moment, Timestamp};

use crate::ai::Level;
use crate::i18n::Language;
use crate::rules::{IllegalMove, Mark, Move, Outcome, Record, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub language: Language,
    /// Who started it.
    pub host: UserId,
    pub host_mark: Mark,
    pub kind: Kind,
    pub phase: Phase,
    pub record: Record,
    pub step: Step,
    /// When the present turn, or the challenge, began.
    pub since: Timestamp,
    pub season_points: Option<SeasonPoints>,
    /// When it ended. Formats 1 and 2 did not note that.
    pub ended: Option<Moment>,
    /// Format 2 stored it at the end of a game. Any other gets it from its analysis.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Solo(Solo),
    Duel(Duel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Invited,
    Playing,
    /// With no outcome if it ended before both had moved.
    Over(Ending, Option<Outcome>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    PlayedOut,
    Resigned,
    TimedOut,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Changes nothing, but only a player may do it.
    Look,
    /// Changes nothing, but only the player to move may do it.
    Browse,
    Play(Move),
    /// Does nothing where it has to ask first. That takes `Resign`.
    Restart,
    SetMode(Mode),
    /// After a game against AiBot, starts the next at that level.
    TryLevel(Level),
    TakeHint,
    Accept,
    Decline,
    Withdraw,
    Resign,
    Claim,
    /// Discord has taken the warning that a claim asked for.
    WarningShown,
    Rematch,
    /// Ends an arena game whose other player has never moved, once they have had their time.
    Leave,
}

impl Action {
    /// Whether it is a reply to a challenge, or to the chance of a rematch.
    pub const fn answers_offer(self) -> bool {
        matches!(self, Self::Accept | Self::Decline | Self::Withdraw | Self::Rematch)
    }
}

/// Someone pressed a button on the board as it was at `step`.
#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub actor: UserId,
    pub step: Step,
    pub action: Action,
    pub channel: ChannelId,
    pub clock: Clock,
}

/// The options given for a new game.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameOptions {
    pub variant: Option<Variant>,
    pub host_mark: Option<Mark>,
    pub mode: Option<Mode>,
    pub pace: Option<Pace>,
}

impl Game {
    pub fn new(
        place: Place,
        language: Language,
        host: UserId,
        kind: Kind,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> Self {
        Self {
            id: GameId::random(rng),
            place,
            language,
            host,
            host_mark: Mark::X,
            kind,
            phase: if matches!(kind, Kind::Duel(_)) { Phase::Invited } else { Phase::Playing },
            record: Record::new(Variant::default()),
            step: Step::default(),
            since: now,
            season_points: None,
            ended: None,
            lesson: None,
        }
    }

    /// Applies a click, and says what happened.
    /// A click on an outdated board changes nothing and is no error: the board is just drawn again.
    pub fn act(&mut self, click: Click, rng: &mut impl Rng) -> Result<Effect, Refusal> {
        match self.kind {
            Kind::Solo(solo) => self.act_alone(solo, click, rng),
            Kind::Duel(duel) => self.act_in_duel(duel, click, rng),
        }
    }

    /// Starts afresh with other options. `None` if that would cost somebody a game under way.
    pub fn apply(&mut self, options: GameOptions, now: Timestamp) -> Option<Event> {
        let duel = match self.kind {
            Kind::Solo(solo) => return self.apply_alone(solo, options, now),
            Kind::Duel(duel) => duel,
        };
        let variant = options.variant.unwrap_or(self.variant());
        let host_mark = options.host_mark.unwrap_or(self.host_mark);
        let pace = options.pace.unwrap_or(duel.pace);
        if variant == self.variant() && host_mark == self.host_mark && pace == duel.pace {
            return Some(Event::Unchanged);
        }
        if self.phase != Phase::Invited {
            return None;
        }
        self.kind = Kind::Duel(Duel { pace, ..duel });
        self.host_mark = host_mark;
        self.clear_board(variant, now);
        Some(Event::Updated)
    }

    /// Plays for whoever is to move.
    pub fn play(&mut self, next: Move, now: Timestamp) -> Result<Event, IllegalMove> {
        self.record.play(next)?;
        self.advance(now);
        Ok(match self.record.position().outcome() {
            Some(outcome) => self.end(Ending::PlayedOut, Some(outcome)),
            None => Event::Moved,
        })
    }

    /// Ends the game early, as a loss for that side if both have moved.
    fn forfeit(&mut self, loser: Mark, ending: Ending) -> Event {
        self.note_walkover(loser.other());
        self.end(ending, self.have_both_moved().then_some(Outcome::Win(loser.other())))
    }

    pub fn have_both_moved(&self) -> bool {
        self.record.moves().len() >= 2
    }

    const fn end(&mut self, ending: Ending, outcome: Option<Outcome>) -> Event {
        self.phase = Phase::Over(ending, outcome);
        Event::Ended
    }

    fn set_kind(&mut self, kind: Kind) -> Event {
        let is_new = std::mem::replace(&mut self.kind, kind) != kind;
        if is_new { Event::Updated } else { Event::Unchanged }
    }

    fn clear_board(&mut self, variant: Variant, now: Timestamp) {
        self.record = Record::new(variant);
        self.advance(now);
    }

    fn advance(&mut self, now: Timestamp) {
        self.step = self.step.next();
        self.since = now;
        if let Kind::Duel(duel) = &mut self.kind {
            duel.warning = None;
        }
    }

    fn successor(&self, kind: Kind, now: Timestamp, rng: &mut impl Rng) -> Self {
        Self {
            host_mark: self.host_mark,
            phase: Phase::Playing,
            record: Record::new(self.variant()),
            ..Self::new(self.place, self.language, self.host, kind, now, rng)
        }
    }

    pub const fn variant(&self) -> Variant {
        self.record.variant()
    }

    pub fn turn(&self) -> Mark {
        self.record.position().turn()
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(..))
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(_, outcome) => outcome,
            Phase::Invited | Phase::Playing => None,
        }
    }

    /// When it ended, or else when its last move was made.
    pub fn end_moment(&self) -> Moment {
        self.ended.unwrap_or(self.since.into())
    }

    /// A variant is explained until the player to move has made a move. Classic needs no rule.
    pub fn needs_its_rule(&self) -> bool {
        self.variant() != Variant::Classic
            && !self.is_over()
            && self.record.moves_by(self.turn()) == 0
    }

    /// No other live game may have the same slot.
    pub fn slot(&self) -> Slot {
        let channel = self.place.channel;
        match self.kind {
            Kind::Solo(_) => Slot::Solo(channel, self.host),
            Kind::Duel(Duel { guest: Some(guest), arena: Some(game), .. }) => {
                Slot::Arena(game.arena, self.host.min(guest), self.host.max(guest))
            }
            Kind::Duel(Duel { guest: Some(guest), .. }) if !self.is_challenge() => {
                Slot::duel(channel, self.host, guest)
            }
            Kind::Duel(duel) => Slot::Challenge(channel, self.host, duel.guest),
        }
    }

    /// When it may be deleted. A game with an outcome is kept.
    pub fn expiry(&self) -> Option<Timestamp> {
        let expiry = match self.is_challenge() {
            true => self.deadline() + time::CHALLENGE_KEPT,
            false => self.since + time::IDLE_LIFE,
        };
        self.outcome().is_none().then_some(expiry)
    }

    /// What its outcome adds to the tallies, the host's first.
    pub fn credits(&self) -> Vec<Credit> {
        let Some(outcome) = self.outcome() else { return Vec::new() };
        let result = GameResult::of(self.host_mark, outcome);
        let credit =
            |user, against, result| Credit { user, variant: self.variant(), against, result };
        match self.kind {
            Kind::Solo(Solo { mode: Mode::Bot(level), hinted, .. })
                if !hinted || result == GameResult::Loss =>
            {
                vec![credit(self.host, Against::Bot(level), result)]
            }
            Kind::Duel(Duel { guest: Some(guest), uncounted: None, .. }) => vec![
                credit(self.host, Against::People, result),
                credit(guest, Against::People, result.opposite()),
            ],
            Kind::Solo(_) | Kind::Duel(_) => Vec::new(),
        }
    }
}
