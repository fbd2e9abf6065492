//! A duel before it is accepted.

use super::{
    Action, Click, Duel, Ending, Event, Game, GameOptions, Kind, Pace, Phase, Refusal, Timestamp,
    UserId,
};
use crate::i18n::Language;

impl Game {
    /// Whether it is a challenge, open or closed, that nobody has accepted.
    pub const fn is_challenge(&self) -> bool {
        use Ending::{Declined, Expired, Withdrawn};
        matches!(self.phase, Phase::Invited | Phase::Over(Declined | Withdrawn | Expired, _))
    }

    pub fn expire_challenge(&mut self, now: Timestamp) -> Event {
        let is_due = self.phase == Phase::Invited && now >= self.deadline();
        if is_due { self.end(Ending::Expired, None) } else { Event::Unchanged }
    }

    /// Gives an open challenge its whole time again.
    pub fn renew_challenge(&mut self, now: Timestamp) {
        if self.phase == Phase::Invited {
            self.since = now;
        }
    }

    /// What `user` would ask of its host in return. An open challenge's host may be long gone, so
    /// they get a relaxed duel.
    pub fn challenge_back(&self, user: UserId) -> Result<GameOptions, Refusal> {
        let pace = match self.guest() {
            None => Pace::Relaxed,
            Some(guest) if guest == user => self.pace(),
            Some(_) => return Err(Refusal::NotYourChallenge),
        };
        Ok(GameOptions {
            variant: Some(self.variant()),
            pace: Some(pace),
            ..GameOptions::default()
        })
    }

    /// Whether it is open now, and of the variant and pace that those options name, if any.
    pub fn is_on_offer(&self, wanted: GameOptions, now: Timestamp) -> bool {
        self.phase == Phase::Invited
            && now < self.deadline()
            && wanted.variant.is_none_or(|variant| variant == self.variant())
            && wanted.pace.is_none_or(|pace| pace == self.pace())
    }

    /// Once both players are known: their own language if they share one, or else the server's.
    pub fn settle_language(&mut self, guests: Language, servers: Language) {
        let hosts = self.duel().and_then(|duel| duel.host_language).unwrap_or(self.language);
        self.language = if hosts == guests { hosts } else { servers };
    }

    pub(super) fn answer_challenge(&mut self, duel: Duel, click: Click) -> Result<Event, Refusal> {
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
            Action::Accept if is_invited => self.accept(duel, click),
            Action::Accept | Action::Decline | Action::Withdraw => {
                return Err(Refusal::NotYourChallenge);
            }
            _ => Event::Unchanged,
        })
    }

    fn accept(&mut self, duel: Duel, click: Click) -> Event {
        // Only its host can have posted an open challenge here, so both see this channel.
        if duel.guest.is_none() {
            self.place.channel = click.channel;
        }
        let guest_channel = Some(click.channel).filter(|&here| here != self.place.channel);
        self.kind = Kind::Duel(Duel { guest: Some(click.actor), guest_channel, ..duel });
        self.phase = Phase::Playing;
        self.advance(click.clock.now);
        Event::Accepted
    }
}
