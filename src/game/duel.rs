//! Two people: the challenge, the move deadline and the rematch.

use rand::Rng;

use super::time::{CHALLENGE_LIFE, MOVE_TIME};
use super::{
    Action, Click, Clock, Effect, Ending, Event, Game, GameResult, Kind, Phase, Refusal, Tally,
    Timestamp, UserId,
};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    /// `None` while anyone may accept.
    pub guest: Option<UserId>,
    /// The earlier games of this series, from the host's side.
    pub series: Tally,
    /// What the host gained and the guest lost, once a rated game is over.
    pub rating_change: Option<i64>,
    pub rematch_by: Option<UserId>,
}

impl Game {
    pub const fn duel(&self) -> Option<Duel> {
        match self.kind {
            Kind::Duel(duel) => Some(duel),
            Kind::Solo(_) => None,
        }
    }

    /// Whether it is a challenge, open or closed, that nobody has accepted.
    pub const fn is_challenge(&self) -> bool {
        use Ending::{Declined, Expired, Withdrawn};
        matches!(self.phase, Phase::Invited | Phase::Over(Declined | Withdrawn | Expired, _))
    }

    pub fn mark_of(&self, user: UserId) -> Option<Mark> {
        let is_guest = self.duel().is_some_and(|duel| duel.guest == Some(user));
        (user == self.host).then_some(self.host_mark).or(is_guest.then_some(self.host_mark.other()))
    }

    /// After an outage the player to move gets their full time again.
    pub fn move_deadline(&self, clock: Clock) -> Timestamp {
        self.since.max(clock.up_since) + MOVE_TIME
    }

    /// The series with this game counted, from the host's side.
    pub fn series(&self) -> Tally {
        let earlier = self.duel().unwrap_or_default().series;
        let this = self.outcome().map(|outcome| GameResult::of(self.host_mark, outcome));
        earlier + this.map(Tally::from).unwrap_or_default()
    }

    pub fn expire_challenge(&mut self, now: Timestamp) -> Event {
        let is_due = self.phase == Phase::Invited && now >= self.since + CHALLENGE_LIFE;
        if is_due { self.end(Ending::Expired, None) } else { Event::Unchanged }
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
        let Some(mark) = self.mark_of(click.actor) else {
            let too_slow = click.action == Action::Accept;
            return Err(if too_slow { Refusal::ChallengeClosed } else { Refusal::NotYourDuel });
        };
        let time_left = click.clock.now.until(self.move_deadline(click.clock));
        let event = match click.action {
            Action::Rematch if self.is_over() => return self.rematch(duel, click, rng),
            _ if self.is_over() || click.step != self.step => Event::Unchanged,
            Action::Play(_) | Action::Browse if mark != self.turn() => {
                return Err(Refusal::NotYourTurn);
            }
            Action::Play(played) => self.play(played, click.clock.now)?,
            Action::Resign => self.forfeit(mark, Ending::Resigned),
            Action::Claim if mark == self.turn() => return Err(Refusal::OwnTurn),
            Action::Claim if !time_left.is_zero() => return Err(Refusal::TooEarly(time_left)),
            Action::Claim => self.forfeit(mark.other(), Ending::TimedOut),
            _ => Event::Unchanged,
        };
        Ok(event.into())
    }

    fn answer_challenge(&mut self, duel: Duel, click: Click) -> Result<Event, Refusal> {
        let expired = self.expire_challenge(click.clock.now);
        let is_host = click.actor == self.host;
        let is_guest = duel.guest == Some(click.actor);
        let is_invited = is_guest || duel.guest.is_none();
        Ok(match click.action {
            _ if self.is_over() => expired,
            Action::Decline | Action::Withdraw if is_host => self.end(Ending::Withdrawn, None),
            Action::Decline | Action::Withdraw if is_guest => self.end(Ending::Declined, None),
            Action::Accept if is_host => return Err(Refusal::OwnChallenge),
            // An outdated challenge may show other options than the ones now on offer.
            Action::Accept if is_invited && click.step != self.step => Event::Unchanged,
            Action::Accept if is_invited => {
                self.kind = Kind::Duel(Duel { guest: Some(click.actor), ..duel });
                self.phase = Phase::Playing;
                self.advance(click.clock.now);
                Event::Accepted
            }
            Action::Accept | Action::Decline | Action::Withdraw => {
                return Err(Refusal::NotYourChallenge);
            }
            _ => Event::Unchanged,
        })
    }

    fn rematch(&mut self, duel: Duel, click: Click, rng: &mut impl Rng) -> Result<Effect, Refusal> {
        if self.mark_of(UserId::FORGOTTEN).is_some() {
            return Err(Refusal::OpponentGone);
        }
        let agreed = duel.rematch_by.is_some_and(|asker| asker != click.actor);
        let rematch_by = (!agreed).then_some(click.actor);
        let event = self.set_kind(Kind::Duel(Duel { rematch_by, ..duel }));
        let next = Kind::Duel(Duel { guest: duel.guest, series: self.series(), ..Duel::default() });
        let successor = agreed.then(|| Self {
            host_mark: self.host_mark.other(),
            ..self.successor(next, click.clock.now, rng)
        });
        Ok(Effect { event, successor })
    }
}
