//! How long a duel waits for a player, what it takes to win on time, and who has gone.

use std::time::Duration;

use crate::discord::{Caller, Refusal, Writer, channel_link, refusal};
use crate::game::{Duel, Ending, Game, Pace, Phase, Warning};
use crate::i18n::t;
use crate::ids::{ChannelId, UserId};
use crate::rules::Mark;
use crate::time::{Clock, Timestamp};

/// Someone who has not touched a game for this long is taken to have gone.
pub const AWAY: Duration = Duration::from_mins(2);

/// A look at the board is stored as a touch only this often.
const TOUCH_GAP: Duration = Duration::from_secs(30);

/// A second claim within this time sends no second warning, so a double click pings once.
const WARNING_IN_FLIGHT: Duration = Duration::from_secs(4);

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

impl Game<Duel> {
    /// When the challenge expires, or the move is due.
    pub fn deadline(&self) -> Timestamp {
        let pace = self.kind.pace;
        self.since + if self.is_challenge() { pace.challenge_time() } else { pace.move_time() }
    }

    /// When a warned player's time is up. After an outage they get all of it again.
    pub fn last_deadline(&self, clock: Clock) -> Option<Timestamp> {
        let duel = self.kind;
        let (Warning::Sending(warned) | Warning::Shown(warned)) = duel.warning?;
        let time =
            if duel.is_turn_hidden { duel.pace.move_time() } else { duel.pace.last_chance() };
        Some(warned.max(clock.up_since) + time)
    }

    /// A channel that the player to move is known to see. The board may be clicked in others too.
    pub fn movers_channel(&self) -> ChannelId {
        let guests = self.kind.guest_channel;
        guests.filter(|_| self.turn() != self.owner_mark).unwrap_or(self.place.channel)
    }

    /// When the move is due, or after a warning, when the last chance ends.
    pub fn due(&self, clock: Clock) -> Timestamp {
        let is_warned = matches!(self.kind.warning, Some(Warning::Shown(_)));
        self.last_deadline(clock).filter(|_| is_warned).unwrap_or(self.deadline())
    }

    /// The first claim past the deadline asks for a warning, and only a later one wins.
    pub fn claim(&mut self, mark: Mark, caller: &Caller) -> Result<(), Refusal> {
        // Or the late player would never see the warning.
        caller.check_visible()?;
        let now = caller.clock.now;
        let due = self.due(caller.clock);
        let channel = self.movers_channel();
        match self.kind.warning {
            _ if mark == self.turn() => return Err(refusal!("refusal-own-turn")),
            _ if now < due => return Err(too_early(now.until(due), self.have_both_moved())),
            Some(Warning::Shown(_)) => {
                self.forfeit(mark.other(), Ending::TimedOut, caller.clock.moment)
            }
            Some(Warning::Sending(sent)) if now < sent + WARNING_IN_FLIGHT => {
                return Err(refusal!("refusal-still-warning"));
            }
            _ if caller.place.channel != channel => {
                return Err(refusal!("refusal-claim-elsewhere", channel = channel_link(channel)));
            }
            Some(Warning::Sending(_)) | None => self.kind.warning = Some(Warning::Sending(now)),
        }
        Ok(())
    }

    /// Notes that a player is there. For a mere look, that is seldom worth a write.
    pub fn touch(&mut self, user: UserId, is_saved_anyway: bool, now: Timestamp) {
        let is_waiting =
            !self.is_over() || self.rematch_offer(now).is_some_and(|(asker, _)| asker == user);
        let duel = &mut self.kind;
        let seen = match user {
            _ if user == self.owner => &mut duel.owner_seen,
            _ if Some(user) == self.guest && self.phase != Phase::Invited => &mut duel.guest_seen,
            _ => return,
        };
        if is_saved_anyway || (is_waiting && now >= *seen + TOUCH_GAP) {
            *seen = now;
        }
    }

    /// Whom to tell that the turn has passed to them. In a live duel that is only for a first move,
    /// since a challenge or a rematch may have been accepted long after it was offered.
    pub fn absent_mover(&self, now: Timestamp) -> Option<UserId> {
        let duel = self.kind;
        let mover = self.mover().filter(|_| self.phase == Phase::Playing)?;
        let is_absent = match duel.pace {
            Pace::Live => self.record.moves_by(self.turn()) == 0 && self.has_gone(mover, now),
            Pace::Relaxed => !duel.is_brisk(),
        };
        is_absent.then_some(mover)
    }

    /// Whom to tell that `actor` has ended a relaxed duel.
    pub fn absent_at_end(&self, actor: UserId, now: Timestamp) -> Option<UserId> {
        let duel =
            Some(self.kind).filter(|duel| duel.pace == Pace::Relaxed && !self.is_challenge())?;
        let other = if actor == self.owner { self.guest? } else { self.owner };
        (!duel.is_brisk() || self.has_gone(other, now)).then_some(other)
    }

    fn has_gone(&self, player: UserId, now: Timestamp) -> bool {
        let duel = self.kind;
        now >= if player == self.owner { duel.owner_seen } else { duel.guest_seen } + AWAY
    }
}

impl Duel {
    /// Whether both players have just answered at once, and so must be watching. One quick answer
    /// shows nothing: the other player may have moved and left.
    const fn is_brisk(&self) -> bool {
        self.quick_moves >= 2
    }
}

fn too_early(left: Duration, would_win: bool) -> Refusal {
    let seconds = left.as_secs();
    Refusal::saying(move |Writer { language, .. }| {
        let wait = match seconds {
            ..=120 => t!(language, "refusal-too-early", seconds = seconds),
            121..=7200 => t!(language, "refusal-too-early-minutes", minutes = seconds / 60),
            7201.. => t!(language, "refusal-too-early-hours", hours = seconds / 3600),
        };
        if would_win { wait } else { format!("{wait} {}", t!(language, "claim-wins-nothing")) }
    })
}
