//! A duel before it is accepted.

use std::time::Duration;

use rand::{Rng, RngExt};

use super::Terms;
use super::rules::Action;
use crate::discord::{Caller, Refusal, refusal};
use crate::game::{Duel, Ending, Game, Pace, Phase};
use crate::i18n::Language;
use crate::ids::{Step, UserId};
use crate::rules::{Mark, Variant};
use crate::time::{Clock, DAY, Moment, Timestamp};

/// How long after its deadline a challenge is kept, so that its target can challenge back.
const CHALLENGE_KEPT: Duration = DAY.saturating_mul(7);

impl Game<Duel> {
    /// Whether it is a challenge, open or closed, that nobody has accepted.
    pub const fn is_challenge(&self) -> bool {
        use Ending::{Declined, Expired, Withdrawn};
        matches!(self.phase, Phase::Invited | Phase::Over(Declined | Withdrawn | Expired, _))
    }

    fn has_expired(&self, now: Timestamp) -> bool {
        match self.phase {
            Phase::Invited => now >= self.deadline(),
            phase => matches!(phase, Phase::Over(Ending::Expired, _)),
        }
    }

    pub fn expire_challenge(&mut self, clock: Clock) {
        if self.phase == Phase::Invited && clock.now >= self.deadline() {
            self.end(Ending::Expired, None, clock.moment);
        }
    }

    /// When it may be deleted, unless it has an outcome.
    pub fn expiry(&self) -> Option<Timestamp> {
        if self.is_challenge() {
            Some(self.deadline() + CHALLENGE_KEPT)
        } else {
            self.idle_expiry()
        }
    }

    /// Puts an open challenge on those terms, and says if the game is now on them. A duel that has
    /// begun keeps its own.
    pub fn offer(&mut self, terms: Terms, now: Moment) -> bool {
        let variant = terms.variant.unwrap_or(self.variant());
        let owner_mark = terms.own_mark.unwrap_or(self.owner_mark);
        let pace = terms.pace.unwrap_or(self.kind.pace);
        // X wins Vanishing by force, so the challenger does not get it for nothing.
        let is_by_lot = match terms.own_mark {
            Some(_) => false,
            None if terms.is_by_lot => true,
            None if variant == self.variant() => self.kind.is_by_lot,
            None => variant == Variant::Vanishing,
        };
        let present = (self.variant(), self.owner_mark, self.kind.pace, self.kind.is_by_lot);
        if (variant, owner_mark, pace, is_by_lot) == present {
            return true;
        }
        if self.phase != Phase::Invited {
            return false;
        }
        self.kind.is_by_lot = is_by_lot;
        self.kind.pace = pace;
        self.owner_mark = owner_mark;
        self.clear_board(variant, now);
        true
    }

    /// What `user` would ask of its owner in return. Whoever made an open challenge may be long
    /// gone, so they get a relaxed duel.
    pub fn terms_in_return(&self, user: UserId, now: Timestamp) -> Result<Terms, Refusal> {
        let pace = match self.guest {
            _ if !self.has_expired(now) => return Err(Refusal::unknown()),
            None => Pace::Relaxed,
            Some(guest) if guest == user => self.kind.pace,
            Some(_) => return Err(refusal!("refusal-not-your-challenge")),
        };
        Ok(Terms { variant: Some(self.variant()), pace: Some(pace), ..Terms::default() })
    }

    /// Whether it is open now, and of the variant and pace that those terms name, if any.
    pub fn is_on_offer(&self, wanted: Terms, now: Timestamp) -> bool {
        self.phase == Phase::Invited
            && now < self.deadline()
            && wanted.variant.is_none_or(|variant| variant == self.variant())
            && wanted.pace.is_none_or(|pace| pace == self.kind.pace)
    }

    pub fn answer_challenge(
        &mut self,
        caller: &Caller,
        step: Step,
        action: Action,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let now = caller.clock.moment;
        self.expire_challenge(caller.clock);
        let is_owner = caller.user == self.owner;
        let is_guest = self.guest == Some(caller.user);
        let is_invited = is_guest || self.guest.is_none();
        match action {
            _ if self.is_over() => {}
            Action::Decline | Action::Withdraw if is_owner => {
                self.end(Ending::Withdrawn, None, now)
            }
            Action::Decline | Action::Withdraw if is_guest => self.end(Ending::Declined, None, now),
            Action::Accept if is_owner => return Err(refusal!("refusal-own-challenge")),
            // An outdated challenge may show other terms than the ones now on offer.
            Action::Accept if is_invited && step != self.step => {}
            Action::Accept if is_invited => self.accept(caller, rng),
            Action::Accept | Action::Decline | Action::Withdraw => {
                return Err(refusal!("refusal-not-your-challenge"));
            }
            _ => {}
        }
        Ok(())
    }

    fn accept(&mut self, guest: &Caller, rng: &mut impl Rng) {
        if self.kind.is_by_lot {
            self.owner_mark = if rng.random() { Mark::X } else { Mark::O };
        }
        let here = guest.place.channel;
        // Only its owner can have posted an open challenge here, so both see this channel.
        if self.guest.is_none() {
            self.place.channel = here;
        }
        self.guest = Some(guest.user);
        self.kind.guest_channel = Some(here).filter(|_| here != self.place.channel);
        self.phase = Phase::Playing;
        self.advance(guest.clock.moment);
        // The players' own language if they share one, or else the server's.
        let owners = self.kind.owner_language.unwrap_or(self.language);
        let servers = guest.server_language.unwrap_or_else(Language::english);
        self.language = if owners == guest.language { owners } else { servers };
    }
}
