//! Two people: their turns and the rematch.

use rand::Rng;

use super::deadline::AWAY;
use super::{
    Action, ArenaGame, ChannelId, Click, Effect, Ending, Event, Game, GameResult, Kind, Pace,
    Refusal, Tally, Timestamp, UserId, Warning,
};
use crate::i18n::Language;
use crate::rules::{Mark, Move};

/// How many duels of one pair count in a UTC day, so that two friends cannot farm any table.
pub const DUELS_PER_DAY: i64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    /// `None` while anyone may accept.
    pub guest: Option<UserId>,
    pub pace: Pace,
    /// The earlier games of this series, from the host's side.
    pub series: Tally,
    /// What the host gained and the guest lost, once a rated game is over.
    pub rating_change: Option<i64>,
    pub uncounted: Option<Uncounted>,
    pub arena: Option<ArenaGame>,
    pub rematch_by: Option<UserId>,
    /// The warning for the present turn, if the player to move is late.
    pub warning: Option<Warning>,
    /// Whether the last move was made in a channel that the player to move may not see.
    pub is_turn_hidden: bool,
    /// Where the guest accepted, until they show that they can see the duel's own channel.
    pub guest_channel: Option<ChannelId>,
    /// When each player last touched the game.
    pub host_seen: Timestamp,
    pub guest_seen: Timestamp,
    /// How many moves in a row have each come soon after the one before.
    pub quick_moves: i64,
    /// The host's language. The challenge itself is shown in the server's.
    pub host_language: Option<Language>,
}

/// Why a duel goes on no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Uncounted {
    DailyCap,
    /// A manager has hidden one of its players from the rankings.
    Hidden,
}

impl Game {
    pub const fn duel(&self) -> Option<Duel> {
        match self.kind {
            Kind::Duel(duel) => Some(duel),
            Kind::Solo(_) => None,
        }
    }

    pub fn guest(&self) -> Option<UserId> {
        self.duel()?.guest
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        let is_guest = self.guest() == Some(user);
        (user == self.host).then_some(self.host_mark).or(is_guest.then_some(self.host_mark.other()))
    }

    /// The person whom the game is waiting for, if it is anyone in particular.
    pub fn mover(&self) -> Option<UserId> {
        match self.duel() {
            _ if self.is_over() => None,
            Some(duel) if self.is_challenge() || self.turn() != self.host_mark => duel.guest,
            _ => Some(self.host),
        }
    }

    /// The series with this game counted, from the host's side.
    pub fn series(&self) -> Tally {
        let earlier = self.duel().unwrap_or_default().series;
        let this = self.outcome().map(|outcome| GameResult::of(self.host_mark, outcome));
        earlier + this.map(Tally::from).unwrap_or_default()
    }

    pub(super) fn act_in_duel(
        &mut self,
        duel: Duel,
        click: Click,
        rng: &mut impl Rng,
    ) -> Result<Effect, Refusal> {
        if self.is_challenge() {
            return self.answer_challenge(duel, click).map(Effect::from);
        }
        // Whoever taps it, the board is drawn again without that player's name.
        if self.mark_of(UserId::FORGOTTEN).is_some() {
            return Ok(Event::Unchanged.into());
        }
        let Some(mark) = self.mark_of(click.actor) else {
            let too_slow = click.action == Action::Accept;
            return Err(if too_slow { Refusal::ChallengeClosed } else { Refusal::NotYourDuel });
        };
        let event = match click.action {
            Action::Rematch if self.is_over() && duel.arena.is_none() => {
                return Ok(self.rematch(duel, click, rng));
            }
            _ if self.is_over() => Event::Unchanged,
            // It has been asked about, and holds whatever the opponent has played since.
            Action::Resign => self.forfeit(mark, Ending::Resigned),
            _ if click.step != self.step => Event::Unchanged,
            Action::Play(_) | Action::Browse if mark != self.turn() => {
                return Err(Refusal::NotYourTurn);
            }
            Action::Play(played) => self.play_in_duel(played, mark, click)?,
            Action::Claim => self.claim(duel, mark, click)?,
            Action::Leave => self.leave_no_show(mark, click.clock.now),
            Action::WarningShown => self.note_warning_shown(duel, click.clock.now),
            _ => Event::Unchanged,
        };
        Ok(event.into())
    }

    fn play_in_duel(&mut self, played: Move, mark: Mark, click: Click) -> Result<Event, Refusal> {
        let is_quick = click.clock.now < self.since + AWAY;
        let event = self.play(played, click.clock.now)?;
        let is_guest_at_home = mark != self.host_mark && click.channel == self.place.channel;
        let is_turn_hidden = click.channel != self.movers_channel();
        if let Kind::Duel(duel) = &mut self.kind {
            duel.guest_channel.take_if(|_| is_guest_at_home);
            duel.is_turn_hidden = is_turn_hidden;
            duel.quick_moves = if is_quick { duel.quick_moves + 1 } else { 0 };
        }
        Ok(event)
    }

    fn rematch(&mut self, duel: Duel, click: Click, rng: &mut impl Rng) -> Effect {
        let agreed = duel.rematch_by.is_some_and(|asker| asker != click.actor);
        let rematch_by = (!agreed).then_some(click.actor);
        let event = self.set_kind(Kind::Duel(Duel { rematch_by, ..duel }));
        let Duel { guest, pace, guest_channel, host_seen, guest_seen, .. } = duel;
        let next = Duel {
            guest,
            pace,
            guest_channel,
            host_seen,
            guest_seen,
            series: self.series(),
            ..Duel::default()
        };
        let successor = agreed.then(|| Self {
            host_mark: self.host_mark.other(),
            ..self.successor(Kind::Duel(next), click.clock.now, rng)
        });
        Effect { event, successor }
    }
}
