//! How long a duel waits for a player, and what it takes to win on time.

use std::time::Duration;

use super::{
    ChannelId, Click, Clock, Duel, Ending, Event, Game, Kind, Phase, Refusal, Timestamp, UserId,
};
use crate::rules::Mark;

/// Someone who has not touched a game for this long is taken to have gone.
pub(super) const AWAY: Duration = Duration::from_mins(2);
/// A look at the board is stored as a touch only this often.
const TOUCH_GAP: Duration = Duration::from_secs(30);
/// A second claim within this time sends no second warning, so a double click pings once.
const SENDING_TIME: Duration = Duration::from_secs(4);

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    #[default]
    Live,
    Relaxed,
}

impl Pace {
    pub const fn challenge_time(self) -> Duration {
        match self {
            Self::Live => Duration::from_mins(10),
            Self::Relaxed => Duration::from_hours(24),
        }
    }

    const fn move_time(self) -> Duration {
        match self {
            Self::Live => Duration::from_mins(2),
            Self::Relaxed => Duration::from_hours(24),
        }
    }

    /// The extra time that a late player gets after a warning.
    const fn last_chance(self) -> Duration {
        match self {
            Self::Live => Duration::from_mins(1),
            Self::Relaxed => Duration::from_hours(1),
        }
    }
}

/// The message that shows a late player their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Sending(Timestamp),
    /// Discord has taken it. Only this starts the last chance.
    Shown(Timestamp),
}

impl Game {
    pub fn pace(&self) -> Pace {
        self.duel().unwrap_or_default().pace
    }

    /// When the challenge expires, or the move is due.
    pub fn deadline(&self) -> Timestamp {
        let pace = self.pace();
        self.since + if self.is_challenge() { pace.challenge_time() } else { pace.move_time() }
    }

    /// When a warned player's time is up. After an outage they get all of it again.
    pub fn last_deadline(&self, clock: Clock) -> Option<Timestamp> {
        let duel = self.duel()?;
        let (Warning::Sending(warned) | Warning::Shown(warned)) = duel.warning?;
        let time =
            if duel.is_turn_hidden { duel.pace.move_time() } else { duel.pace.last_chance() };
        Some(warned.max(clock.up_since) + time)
    }

    /// A channel that the player to move is known to see. The board may be clicked in others too.
    pub(super) fn movers_channel(&self) -> ChannelId {
        let guests = self.duel().and_then(|duel| duel.guest_channel);
        guests.filter(|_| self.turn() != self.host_mark).unwrap_or(self.place.channel)
    }

    /// When the move is due, or after a warning, when the last chance ends.
    pub fn due(&self, clock: Clock) -> Timestamp {
        let is_warned =
            matches!(self.duel().and_then(|duel| duel.warning), Some(Warning::Shown(_)));
        self.last_deadline(clock).filter(|_| is_warned).unwrap_or(self.deadline())
    }

    /// The first claim past the deadline asks for a warning, and only a later one wins.
    pub(super) fn claim(&mut self, duel: Duel, mark: Mark, click: Click) -> Result<Event, Refusal> {
        let now = click.clock.now;
        let due = self.due(click.clock);
        match duel.warning {
            _ if mark == self.turn() => Err(Refusal::OwnTurn),
            _ if now < due && !self.have_both_moved() => {
                Err(Refusal::NothingToClaim(now.until(due)))
            }
            _ if now < due => Err(Refusal::TooEarly(now.until(due))),
            Some(Warning::Shown(_)) => Ok(self.forfeit(mark.other(), Ending::TimedOut)),
            Some(Warning::Sending(sent)) if now < sent + SENDING_TIME => Err(Refusal::StillWarning),
            _ if click.channel != self.movers_channel() => {
                Err(Refusal::ClaimElsewhere(self.movers_channel()))
            }
            Some(Warning::Sending(_)) | None => {
                self.kind = Kind::Duel(Duel { warning: Some(Warning::Sending(now)), ..duel });
                Ok(Event::Warned)
            }
        }
    }

    pub(super) fn note_warning_shown(&mut self, duel: Duel, now: Timestamp) -> Event {
        match duel.warning {
            Some(Warning::Sending(_)) => {
                self.set_kind(Kind::Duel(Duel { warning: Some(Warning::Shown(now)), ..duel }))
            }
            Some(Warning::Shown(_)) | None => Event::Unchanged,
        }
    }

    /// Notes that a player of a duel is there. For a mere look, that is seldom worth a write.
    pub fn touch(&mut self, user: UserId, is_saved_anyway: bool, now: Timestamp) {
        let is_live = !self.is_over();
        let Kind::Duel(duel) = &mut self.kind else { return };
        let is_waiting = is_live || duel.rematch_by == Some(user);
        let seen = match user {
            _ if user == self.host => &mut duel.host_seen,
            _ if Some(user) == duel.guest && self.phase != Phase::Invited => &mut duel.guest_seen,
            _ => return,
        };
        if is_saved_anyway || (is_waiting && now >= *seen + TOUCH_GAP) {
            *seen = now;
        }
    }

    /// Whom to tell that the turn has passed to them. In a live duel that is only for a first move,
    /// since a challenge or a rematch may have been accepted long after it was offered.
    pub fn absent_mover(&self, now: Timestamp) -> Option<UserId> {
        let duel = self.duel().filter(|_| self.phase == Phase::Playing)?;
        let mover = self.mover()?;
        let is_absent = match duel.pace {
            Pace::Live => self.record.moves_by(self.turn()) == 0 && self.has_gone(mover, now),
            Pace::Relaxed => !duel.is_brisk(),
        };
        is_absent.then_some(mover)
    }

    /// Whom to tell that `actor` has ended a relaxed duel.
    pub fn absent_at_end(&self, actor: UserId, now: Timestamp) -> Option<UserId> {
        let duel = self.duel().filter(|duel| duel.pace == Pace::Relaxed && !self.is_challenge())?;
        let other = if actor == self.host { duel.guest? } else { self.host };
        (!duel.is_brisk() || self.has_gone(other, now)).then_some(other)
    }

    fn has_gone(&self, player: UserId, now: Timestamp) -> bool {
        let duel = self.duel().unwrap_or_default();
        now >= if player == self.host { duel.host_seen } else { duel.guest_seen } + AWAY
    }
}

impl Duel {
    /// Whether both players have just answered at once, and so must be watching. One quick answer
    /// shows nothing: the other player may have moved and left.
    const fn is_brisk(&self) -> bool {
        self.quick_moves >= 2
    }
}
